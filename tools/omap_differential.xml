<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_differential" name="OMAP 差异表达 / Differential expression" version="@TOOL_VERSION@+galaxy3" profile="24.2">
    <description>用 PyDESeq2 检验成员在各组与对照之间的表达差异 / tests the members' expression in each group against a control, with PyDESeq2</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@">${getattr(getattr($identify, 'unsanitized', $identify), 'name', '').rpartition('identify.zip')[0]}</token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage differential --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}"
&& cp differential.zip '$differential_zip'
&& cp differential.manifest.json '$differential_manifest_json'
&& cp differential.tsv '$differential_tsv'
&& { [ ! -e differential_pairs.tsv ] || cp differential_pairs.tsv '$differential_pairs_tsv'; }
&& cp differential_samples.tsv '$differential_samples_tsv'
&& { [ ! -e differential_all_genes.tsv ] || cp differential_all_genes.tsv '$differential_all_genes_tsv'; }
&& cp differential_heatmap.png '$differential_heatmap_png'
&& cp differential_heatmap.pdf '$differential_heatmap_pdf'
&& cp differential_heatmap.svg '$differential_heatmap_svg'
#if $getVar('differential_heatmap_tiff', None)
&& { [ ! -e differential_heatmap.tiff ] || cp differential_heatmap.tiff '$differential_heatmap_tiff'; }
#end if
&& { [ ! -e differential_pca.png ] || cp differential_pca.png '$differential_pca_png'; }
&& { [ ! -e differential_pca.pdf ] || cp differential_pca.pdf '$differential_pca_pdf'; }
&& { [ ! -e differential_pca.svg ] || cp differential_pca.svg '$differential_pca_svg'; }
#if $getVar('differential_pca_tiff', None)
&& { [ ! -e differential_pca.tiff ] || cp differential_pca.tiff '$differential_pca_tiff'; }
#end if]]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="identify" type="data" format="zip" label="家族成员鉴定的结果包 / Result archive of Family identification (identify.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 identify.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in identify.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_identify' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="synteny" type="data" format="zip" optional="true" label="家族共线性与基因复制的结果包 / Result archive of Family synteny and duplication (synteny.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 synteny.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in synteny.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_synteny' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="expression" type="data" format="tabular,tabular.gz,tsv,csv,xlsx,txt" label="表达矩阵 / Expression matrix" help="全部基因的原始计数：featureCounts、HTSeq 的输出，测序公司交付的 count 表，或 GEO 的补充文件。 Raw counts of all genes: from featureCounts or HTSeq, your sequencing provider's table of counts, or a GEO supplement."/>
        <param name="sample_groups" type="data" format="tabular,tabular.gz,tsv,csv,xlsx,txt" label="样本分组 / Groups of replicate samples" help="按实验设计自己填写两列：样本名（与矩阵表头一致）、组名。分批完成的实验可再加一列“批次”。 Type two columns from your experiment's design: each sample as the matrix names it, and its group. A third, titled batch, is modelled too."/>
        <param name="control" type="text" optional="true" label="对照组 / Control group" help="留空时取名为 control、CK、mock、WT 或 0h 的组，否则取第一组。有 mock_2h、mock_20h 时，各组与同一时间的对照比较。 If empty: the group named like control, CK, mock, WT or 0h, or else the first. With mock_2h and mock_20h, each group is compared with that of its own time."/>
        <param name="alpha" type="float" value="0.05" min="0" max="0.5" label="校正 P 值的阈值 / Threshold of the adjusted P value"/>
        <param name="min_log2_fold" type="float" value="1" min="0" max="10" label="log2 差异倍数的阈值 / Threshold of the log2 fold change"/>
        <param name="values" type="select" label="矩阵中的数值是 / The matrix's values are">
            <option value="auto" selected="true">自动：按表头和数值判断 / Automatic: as the titles and values show</option>
            <option value="counts">原始计数（Salmon、RSEM 的估计值会取整） / Raw counts (estimates of Salmon or RSEM are rounded)</option>
            <option value="linear">TPM、FPKM 等表达量 / Levels such as TPM or FPKM</option>
            <option value="log2">以 2 为底的对数 / Logarithms to base 2</option>
        </param>
        <expand macro="appearance"/>
        <section name="figure_differential_heatmap" title="图：差异倍数热图 / Figure: Heatmap of fold changes" help="留空的项沿用通用外观或本图的默认值。 / An empty field follows the common appearance or the figure's default.">
            <param name="title" type="text" optional="true" label="标题 / Title"/>
            <param name="stars" type="select" label="显著性星号 / Stars of significance" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="numbers" type="select" label="在格内写出数值 / Write the values in the cells" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="limit" type="float" optional="true" min="0" max="30" label="色标上限（0 为自动） / End of the colour scale (0 for automatic)"/>
            <param name="changed_only" type="select" label="只显示差异表达的成员 / Only members that changed" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="width_mm" type="float" optional="true" min="50" max="600" label="图宽（毫米） / Figure width in mm" help="留空则用期刊的单栏或双栏宽度。 Empty gives a journal's single or double column."/>
            <param name="journal" type="select" label="期刊尺寸 / Journal's width" optional="true">
                <option value="none">无 / None</option>
                <option value="nature">Nature（89 或 183 mm） / Nature (89 or 183 mm)</option>
                <option value="nature_single">Nature 单栏（89 mm） / Nature, one column (89 mm)</option>
                <option value="nature_double">Nature 通栏（183 mm） / Nature, full width (183 mm)</option>
                <option value="science">Science（57 或 184 mm） / Science (57 or 184 mm)</option>
                <option value="science_single">Science 单栏（57 mm） / Science, one column (57 mm)</option>
                <option value="science_double">Science 通栏（184 mm） / Science, full width (184 mm)</option>
                <option value="cell">Cell Press（85 或 174 mm） / Cell Press (85 or 174 mm)</option>
                <option value="cell_single">Cell Press 单栏（85 mm） / Cell Press, one column (85 mm)</option>
                <option value="cell_double">Cell Press 通栏（174 mm） / Cell Press, full width (174 mm)</option>
                <option value="pnas">PNAS（87 或 178 mm） / PNAS (87 or 178 mm)</option>
                <option value="pnas_single">PNAS 单栏（87 mm） / PNAS, one column (87 mm)</option>
                <option value="pnas_double">PNAS 通栏（178 mm） / PNAS, full width (178 mm)</option>
                <option value="elsevier">Elsevier（90 或 190 mm） / Elsevier (90 or 190 mm)</option>
                <option value="elsevier_single">Elsevier 单栏（90 mm） / Elsevier, one column (90 mm)</option>
                <option value="elsevier_double">Elsevier 通栏（190 mm） / Elsevier, full width (190 mm)</option>
                <option value="springer">Springer（84 或 174 mm） / Springer (84 or 174 mm)</option>
                <option value="springer_single">Springer 单栏（84 mm） / Springer, one column (84 mm)</option>
                <option value="springer_double">Springer 通栏（174 mm） / Springer, full width (174 mm)</option>
                <option value="wiley">Wiley（80 或 180 mm） / Wiley (80 or 180 mm)</option>
                <option value="wiley_single">Wiley 单栏（80 mm） / Wiley, one column (80 mm)</option>
                <option value="wiley_double">Wiley 通栏（180 mm） / Wiley, full width (180 mm)</option>
                <option value="bmc">BMC（85 或 170 mm） / BMC (85 or 170 mm)</option>
                <option value="bmc_single">BMC 单栏（85 mm） / BMC, one column (85 mm)</option>
                <option value="bmc_double">BMC 通栏（170 mm） / BMC, full width (170 mm)</option>
                <option value="frontiers">Frontiers（85 或 180 mm） / Frontiers (85 or 180 mm)</option>
                <option value="frontiers_single">Frontiers 单栏（85 mm） / Frontiers, one column (85 mm)</option>
                <option value="frontiers_double">Frontiers 通栏（180 mm） / Frontiers, full width (180 mm)</option>
                <option value="plos">PLOS（132 或 190 mm） / PLOS (132 or 190 mm)</option>
                <option value="plos_single">PLOS 单栏（132 mm） / PLOS, one column (132 mm)</option>
                <option value="plos_double">PLOS 通栏（190 mm） / PLOS, full width (190 mm)</option>
            </param>
            <param name="font" type="text" optional="true" label="字体 / Font">
                <validator type="regex" message="含有不允许的字符，或者太长。 / It is too long, or holds a character that is not allowed.">^[\w -]{1,60}$</validator>
            </param>
            <param name="font_size" type="float" optional="true" min="4" max="24" label="字号（磅） / Font size in points"/>
            <param name="colors" type="text" optional="true" label="颜色 / Colours" help="颜色名、色值或配色名，例如“红色, 蓝色”“#0072B2”“set2”。留空则用色盲友好的配色。 Names, values or a palette, such as “red, blue”, “#0072B2” or “set2”. Empty gives a palette for colour-blind readers."/>
            <param name="legend" type="select" label="图例 / Legend" optional="true">
                <option value="bottom">下方 / Below</option>
                <option value="right">右侧 / On the right</option>
                <option value="none">无 / None</option>
            </param>
            <param name="members" type="text" optional="true" label="只显示这些成员 / Show only these members" help="名称或基因 ID，用逗号分隔。 Names or gene ids, parted by commas."/>
            <param name="hidden" type="text" optional="true" label="隐藏的成员 / Hidden members"/>
            <param name="order" type="text" optional="true" label="成员顺序 / Order of members" help="列出的成员排在最前。 Those listed come first."/>
            <param name="sort" type="select" label="其余成员的排序 / Sorting of the other members" optional="true">
                <option value="auto">自动 / Automatic</option>
                <option value="name">按名称 / By name</option>
            </param>
            <param name="highlight" type="text" optional="true" label="突出显示的成员 / Highlighted members"/>
            <param name="highlight_by" type="select" label="突出的方式 / Highlighted by" optional="true">
                <option value="color_bold">变色并加粗 / Colour and bold</option>
                <option value="color">变色 / Colour</option>
                <option value="bold">加粗 / Bold</option>
                <option value="mark">星号 / An asterisk</option>
            </param>
            <param name="highlight_color" type="text" optional="true" label="突出显示的颜色 / Colour of highlights"/>
            <param name="tiff" type="select" label="另存 TIFF / Also save a TIFF" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="dpi" type="integer" optional="true" min="72" max="1200" label="PNG 和 TIFF 的分辨率（dpi） / Resolution of PNG and TIFF in dpi"/>
        </section>
        <section name="figure_differential_pca" title="图：样本的主成分分析 / Figure: PCA of the samples" help="留空的项沿用通用外观或本图的默认值。 / An empty field follows the common appearance or the figure's default.">
            <param name="title" type="text" optional="true" label="标题 / Title"/>
            <param name="sample_names" type="select" label="标出样本名 / Name the samples" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="point_size" type="float" optional="true" min="1" max="12" label="点的大小 / Size of the points"/>
            <param name="width_mm" type="float" optional="true" min="50" max="600" label="图宽（毫米） / Figure width in mm" help="留空则用期刊的单栏或双栏宽度。 Empty gives a journal's single or double column."/>
            <param name="journal" type="select" label="期刊尺寸 / Journal's width" optional="true">
                <option value="none">无 / None</option>
                <option value="nature">Nature（89 或 183 mm） / Nature (89 or 183 mm)</option>
                <option value="nature_single">Nature 单栏（89 mm） / Nature, one column (89 mm)</option>
                <option value="nature_double">Nature 通栏（183 mm） / Nature, full width (183 mm)</option>
                <option value="science">Science（57 或 184 mm） / Science (57 or 184 mm)</option>
                <option value="science_single">Science 单栏（57 mm） / Science, one column (57 mm)</option>
                <option value="science_double">Science 通栏（184 mm） / Science, full width (184 mm)</option>
                <option value="cell">Cell Press（85 或 174 mm） / Cell Press (85 or 174 mm)</option>
                <option value="cell_single">Cell Press 单栏（85 mm） / Cell Press, one column (85 mm)</option>
                <option value="cell_double">Cell Press 通栏（174 mm） / Cell Press, full width (174 mm)</option>
                <option value="pnas">PNAS（87 或 178 mm） / PNAS (87 or 178 mm)</option>
                <option value="pnas_single">PNAS 单栏（87 mm） / PNAS, one column (87 mm)</option>
                <option value="pnas_double">PNAS 通栏（178 mm） / PNAS, full width (178 mm)</option>
                <option value="elsevier">Elsevier（90 或 190 mm） / Elsevier (90 or 190 mm)</option>
                <option value="elsevier_single">Elsevier 单栏（90 mm） / Elsevier, one column (90 mm)</option>
                <option value="elsevier_double">Elsevier 通栏（190 mm） / Elsevier, full width (190 mm)</option>
                <option value="springer">Springer（84 或 174 mm） / Springer (84 or 174 mm)</option>
                <option value="springer_single">Springer 单栏（84 mm） / Springer, one column (84 mm)</option>
                <option value="springer_double">Springer 通栏（174 mm） / Springer, full width (174 mm)</option>
                <option value="wiley">Wiley（80 或 180 mm） / Wiley (80 or 180 mm)</option>
                <option value="wiley_single">Wiley 单栏（80 mm） / Wiley, one column (80 mm)</option>
                <option value="wiley_double">Wiley 通栏（180 mm） / Wiley, full width (180 mm)</option>
                <option value="bmc">BMC（85 或 170 mm） / BMC (85 or 170 mm)</option>
                <option value="bmc_single">BMC 单栏（85 mm） / BMC, one column (85 mm)</option>
                <option value="bmc_double">BMC 通栏（170 mm） / BMC, full width (170 mm)</option>
                <option value="frontiers">Frontiers（85 或 180 mm） / Frontiers (85 or 180 mm)</option>
                <option value="frontiers_single">Frontiers 单栏（85 mm） / Frontiers, one column (85 mm)</option>
                <option value="frontiers_double">Frontiers 通栏（180 mm） / Frontiers, full width (180 mm)</option>
                <option value="plos">PLOS（132 或 190 mm） / PLOS (132 or 190 mm)</option>
                <option value="plos_single">PLOS 单栏（132 mm） / PLOS, one column (132 mm)</option>
                <option value="plos_double">PLOS 通栏（190 mm） / PLOS, full width (190 mm)</option>
            </param>
            <param name="font" type="text" optional="true" label="字体 / Font">
                <validator type="regex" message="含有不允许的字符，或者太长。 / It is too long, or holds a character that is not allowed.">^[\w -]{1,60}$</validator>
            </param>
            <param name="font_size" type="float" optional="true" min="4" max="24" label="字号（磅） / Font size in points"/>
            <param name="colors" type="text" optional="true" label="颜色 / Colours" help="颜色名、色值或配色名，例如“红色, 蓝色”“#0072B2”“set2”。留空则用色盲友好的配色。 Names, values or a palette, such as “red, blue”, “#0072B2” or “set2”. Empty gives a palette for colour-blind readers."/>
            <param name="legend" type="select" label="图例 / Legend" optional="true">
                <option value="bottom">下方 / Below</option>
                <option value="right">右侧 / On the right</option>
                <option value="none">无 / None</option>
            </param>
            <param name="tiff" type="select" label="另存 TIFF / Also save a TIFF" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="dpi" type="integer" optional="true" min="72" max="1200" label="PNG 和 TIFF 的分辨率（dpi） / Resolution of PNG and TIFF in dpi"/>
        </section>
        <expand macro="advanced"/>
    </inputs>
    <outputs>
        <data name="differential_zip" format="zip" label="@STEM@differential.zip"/>
        <data name="differential_manifest_json" format="json" label="@STEM@differential.manifest.json" hidden="true"/>
        <data name="differential_tsv" format="tabular" label="@STEM@differential.tsv"/>
        <data name="differential_pairs_tsv" format="tabular" label="@STEM@differential_pairs.tsv" hidden="true"/>
        <data name="differential_samples_tsv" format="tabular" label="@STEM@differential_samples.tsv" hidden="true"/>
        <data name="differential_all_genes_tsv" format="tabular" label="@STEM@differential_all_genes.tsv" hidden="true"/>
        <data name="differential_heatmap_png" format="png" label="@STEM@differential_heatmap.png"/>
        <data name="differential_heatmap_pdf" format="pdf" label="@STEM@differential_heatmap.pdf" hidden="true"/>
        <data name="differential_heatmap_svg" format="svg" label="@STEM@differential_heatmap.svg" hidden="true"/>
        <data name="differential_heatmap_tiff" format="tiff" label="@STEM@differential_heatmap.tiff" hidden="true">
            <filter>figure_differential_heatmap['tiff'] == 'true' or (appearance['tiff'] and figure_differential_heatmap['tiff'] != 'false')</filter>
        </data>
        <data name="differential_pca_png" format="png" label="@STEM@differential_pca.png" hidden="true"/>
        <data name="differential_pca_pdf" format="pdf" label="@STEM@differential_pca.pdf" hidden="true"/>
        <data name="differential_pca_svg" format="svg" label="@STEM@differential_pca.svg" hidden="true"/>
        <data name="differential_pca_tiff" format="tiff" label="@STEM@differential_pca.tiff" hidden="true">
            <filter>figure_differential_pca['tiff'] == 'true' or (appearance['tiff'] and figure_differential_pca['tiff'] != 'false')</filter>
        </data>
    </outputs>
    <tests>
        <test expect_num_outputs="12">
            <param name="identify" value="Ts.SPL.identify.zip" ftype="zip"/>
            <param name="expression" value="counts.tsv"/>
            <param name="sample_groups" value="sample_groups.tsv"/>
            <param name="control" value="leaf"/>
            <output name="differential_tsv">
                <assert_contents>
                    <has_text text="&#9;TsSPL1&#9;up&#9;"/>
                </assert_contents>
            </output>
            <output name="differential_all_genes_tsv">
                <assert_contents>
                    <has_text text="Ts1g00010&#9;flower_vs_leaf"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**输入**：家族鉴定的结果包、全部基因的原始计数矩阵，以及样本分组表（样本、分组）。给出家族共线性的结果包时，还会检验复制基因对的表达响应是否分化。

**方法**：用 PyDESeq2 在整个矩阵上拟合，把每个组与对照比较，在全部基因范围内校正 P 值。
TPM、FPKM 或没有生物学重复的数据不能检验，只给出描述性的倍数变化和主成分分析。

**输出**：成员的差异倍数和 P 值、全部基因的结果、带星号的热图、样本的主成分图，以及复制基因对的检验结果。

**文件**

- ``differential.zip``: 差异表达的结果包
- ``differential.manifest.json``: 差异表达的运行清单
- ``differential.tsv``: 成员的差异表达
- ``differential_pairs.tsv``: 复制基因对的表达分化
- ``differential_samples.tsv``: 样本的校正因子和主成分
- ``differential_all_genes.tsv``: 全部基因的差异表达
- ``differential_heatmap.png``: 差异倍数热图
- ``differential_heatmap.pdf``: 差异倍数热图
- ``differential_heatmap.svg``: 差异倍数热图
- ``differential_heatmap.tiff``: 差异倍数热图
- ``differential_pca.png``: 样本的主成分分析
- ``differential_pca.pdf``: 样本的主成分分析
- ``differential_pca.svg``: 样本的主成分分析
- ``differential_pca.tiff``: 样本的主成分分析

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

-----

**Input**: the result archive of the family's identification, the raw counts of all genes, and a table of samples and their groups.
With the archive of the family's synteny, duplicate pairs are tested for different responses.

**Method**: PyDESeq2 is fitted on the whole matrix, each group is compared with the control, and P values are corrected over all
genes. TPM, FPKM and groups without replicates cannot be tested: they get descriptive fold changes and the PCA.

**Output**: the members' fold changes and P values, those of all genes, a heatmap with stars, a PCA of the samples, and the verdict on
each duplicate pair.

**Files**

- ``differential.zip``: Result archive of Differential expression
- ``differential.manifest.json``: Manifest of Differential expression
- ``differential.tsv``: Differential expression of the members
- ``differential_pairs.tsv``: Divergence of the duplicate pairs' responses
- ``differential_samples.tsv``: Size factors and principal components of the samples
- ``differential_all_genes.tsv``: Differential expression of all genes
- ``differential_heatmap.png``: Heatmap of fold changes
- ``differential_heatmap.pdf``: Heatmap of fold changes
- ``differential_heatmap.svg``: Heatmap of fold changes
- ``differential_heatmap.tiff``: Heatmap of fold changes
- ``differential_pca.png``: PCA of the samples
- ``differential_pca.pdf``: PCA of the samples
- ``differential_pca.svg``: PCA of the samples
- ``differential_pca.tiff``: PCA of the samples

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101186s1305901405508, author = {{Love MI, Huber W, Anders S}}, year = {2014}, title = {{Moderated estimation of fold change and dispersion for RNA-seq data with DESeq2. Genome Biology 15: 550}}, doi = {10.1186/s13059-014-0550-8}}</citation>
        <citation type="bibtex">@misc{101093bioinformaticsbtad547, author = {{Muzellec B, Teleńczuk M, Cabeli V, Andreux M}}, year = {2023}, title = {{PyDESeq2: a python package for bulk RNA-seq differential expression analysis. Bioinformatics 39: btad547}}, doi = {10.1093/bioinformatics/btad547}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

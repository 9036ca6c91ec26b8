<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_expression" name="OMAP 表达分析 / Expression" version="@TOOL_VERSION@+galaxy3" profile="24.2">
    <description>从表达矩阵中取出家族成员，绘制聚类热图 / the members' rows of an expression matrix, as a clustered heatmap</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@">${getattr(getattr($identify, 'unsanitized', $identify), 'name', '').rpartition('identify.zip')[0]}</token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage expression --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}"
&& cp expression.zip '$expression_zip'
&& cp expression.manifest.json '$expression_manifest_json'
&& { [ ! -e expression_groups.tsv ] || cp expression_groups.tsv '$expression_groups_tsv'; }
&& cp expression.tsv '$expression_tsv'
&& cp expression_summary.tsv '$expression_summary_tsv'
&& cp expression_heatmap.png '$expression_heatmap_png'
&& cp expression_heatmap.pdf '$expression_heatmap_pdf'
&& cp expression_heatmap.svg '$expression_heatmap_svg'
#if $getVar('expression_heatmap_tiff', None)
&& { [ ! -e expression_heatmap.tiff ] || cp expression_heatmap.tiff '$expression_heatmap_tiff'; }
#end if]]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="identify" type="data" format="zip" label="家族成员鉴定的结果包 / Result archive of Family identification (identify.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 identify.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in identify.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_identify' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="expression" type="data" format="tabular,tabular.gz,tsv,csv,xlsx,txt" label="表达矩阵 / Expression matrix" help="每行一个基因或转录本，每列一个样本；TSV、CSV 或 xlsx。 A row for each gene or transcript, and a column for each sample: TSV, CSV or xlsx."/>
        <param name="sample_groups" type="data" format="tabular,tabular.gz,tsv,csv,xlsx,txt" optional="true" label="样本分组 / Groups of replicate samples" help="两列：样本名、组名。另有时间、组织、基因型或剂量列时，各组再按它们细分。 Two columns: sample and group. Further columns of time, tissue, genotype or dose divide the groups."/>
        <param name="values" type="select" label="矩阵中的数值是 / The matrix's values are">
            <option value="auto" selected="true">自动：按表头和数值判断 / Automatic: as the titles and values show</option>
            <option value="linear">未取对数的表达量（如 TPM、FPKM） / Levels that are no logarithms, such as TPM or FPKM</option>
            <option value="counts">原始 read 计数 / Raw read counts</option>
            <option value="log2">以 2 为底的对数 / Logarithms to base 2</option>
            <option value="log10">以 10 为底的对数 / Logarithms to base 10</option>
            <option value="ln">自然对数 / Natural logarithms</option>
        </param>
        <param name="transform" type="select" label="对数转换 / Logarithm">
            <option value="auto" selected="true">自动：尚未取对数时取 log2(x + 1) / Automatic: log2(x + 1), unless the values are logarithms already</option>
            <option value="log2">log2(x + 1)</option>
            <option value="none">不转换 / None</option>
        </param>
        <param name="scale" type="boolean" checked="true" label="按行标准化 / Scale each row" help="标准化后适合比较表达模式；不标准化则适合比较成员之间的表达高低。 Scaled rows compare patterns; unscaled rows compare how strongly the members are expressed."/>
        <param name="cluster" type="select" label="聚类 / Clustering">
            <option value="rows" selected="true">只对基因聚类 / Genes</option>
            <option value="both">基因和样本都聚类 / Genes and samples</option>
            <option value="none">不聚类 / None</option>
        </param>
        <param name="min_level" type="float" value="1" min="0" label="最低表达量 / Least level" help="以矩阵的单位计。在所有样本中都低于此值的成员视为低表达。矩阵含负值时不使用。 In the matrix's unit. A member below it in all samples counts as low. Not used where the matrix has negative values."/>
        <param name="empty_cells" type="select" label="空单元格的含义 / An empty cell means">
            <option value="zero" selected="true">未检测到表达（0） / Not detected (0)</option>
            <option value="unknown">没有数据 / No data</option>
        </param>
        <expand macro="appearance"/>
        <section name="figure_expression_heatmap" title="图：表达热图 / Figure: Heatmap of the members' expression" help="留空的项沿用通用外观或本图的默认值。 / An empty field follows the common appearance or the figure's default.">
            <param name="title" type="text" optional="true" label="标题 / Title"/>
            <param name="color_scale" type="select" label="颜色表示 / Colours show" optional="true">
                <option value="auto">自动 / Automatic</option>
                <option value="fold">相对行均值的倍数（log2） / Fold change from the row's mean (log2)</option>
                <option value="zscore">行内 z 分数 / Row z-scores</option>
                <option value="log">表达量的对数 / The level's logarithm</option>
                <option value="level">表达量 / The level</option>
            </param>
            <param name="color_limit" type="float" optional="true" min="0.01" max="1000000000.0" label="色阶上限 / End of the colour scale"/>
            <param name="samples" type="text" optional="true" label="只显示这些样本 / Show only these samples"/>
            <param name="sample_order" type="text" optional="true" label="样本顺序 / Order of samples"/>
            <param name="numbers" type="select" label="格内数字 / Numbers in the cells" optional="true">
                <option value="auto">自动 / Automatic</option>
                <option value="shown">显示 / Shown</option>
                <option value="none">无 / None</option>
            </param>
            <param name="dendrogram" type="select" label="聚类树 / Dendrograms" optional="true">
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
        <expand macro="advanced"/>
    </inputs>
    <outputs>
        <data name="expression_zip" format="zip" label="@STEM@expression.zip"/>
        <data name="expression_manifest_json" format="json" label="@STEM@expression.manifest.json" hidden="true"/>
        <data name="expression_groups_tsv" format="tabular" label="@STEM@expression_groups.tsv" hidden="true"/>
        <data name="expression_tsv" format="tabular" label="@STEM@expression.tsv"/>
        <data name="expression_summary_tsv" format="tabular" label="@STEM@expression_summary.tsv" hidden="true"/>
        <data name="expression_heatmap_png" format="png" label="@STEM@expression_heatmap.png"/>
        <data name="expression_heatmap_pdf" format="pdf" label="@STEM@expression_heatmap.pdf" hidden="true"/>
        <data name="expression_heatmap_svg" format="svg" label="@STEM@expression_heatmap.svg" hidden="true"/>
        <data name="expression_heatmap_tiff" format="tiff" label="@STEM@expression_heatmap.tiff" hidden="true">
            <filter>figure_expression_heatmap['tiff'] == 'true' or (appearance['tiff'] and figure_expression_heatmap['tiff'] != 'false')</filter>
        </data>
    </outputs>
    <tests>
        <test expect_num_outputs="8">
            <param name="identify" value="Ts.SPL.identify.zip" ftype="zip"/>
            <param name="expression" value="expression.tsv"/>
            <param name="sample_groups" value="sample_groups.tsv"/>
            <output name="expression_tsv">
                <assert_contents>
                    <has_text text="TsSPL1&#9;Ts1g00260&#9;4.6&#9;4.3"/>
                </assert_contents>
            </output>
            <output name="expression_summary_tsv">
                <assert_contents>
                    <has_text text="TsSPL3&#9;Ts1g00820&#9;low"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**输入**：家族鉴定的结果包，以及表达矩阵（TSV、CSV 或 xlsx）：每行一个基因或转录本，每列一个样本，可以是 TPM、FPKM 或全部基因的原始计数（会校正测序深度）。注释行、基因名列和空单元格都不必删除。
有生物学重复时，可以再给一个两列的表（样本、分组），各组取平均值。

**方法**：按基因 ID、转录本 ID 或基因名找到每个成员，同一基因的转录本相加。表达量取 log2(x + 1)，按行转换为 z 分数，再做层次聚类；颜色表示相对各行均值的倍数变化。
在所有样本中都低于最低表达量的成员不做标准化，以灰色显示，以免把噪声画成表达模式。本步骤不做差异表达检验。

**输出**：成员的表达量、每个成员的概况（包括矩阵中没有的成员）和热图（PNG、PDF、SVG）。

**文件**

- ``expression.zip``: 表达分析的结果包
- ``expression.manifest.json``: 表达分析的运行清单
- ``expression_groups.tsv``: 各组的平均表达量
- ``expression.tsv``: 成员的表达量
- ``expression_summary.tsv``: 各成员的表达概况
- ``expression_heatmap.png``: 表达热图
- ``expression_heatmap.pdf``: 表达热图
- ``expression_heatmap.svg``: 表达热图
- ``expression_heatmap.tiff``: 表达热图

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

-----

**Input**: the result archive of the family's identification, and an expression matrix (TSV, CSV or xlsx) with a row for each gene or
transcript and a column for each sample, in TPM, FPKM or all genes' raw counts, which are normalised. Comment lines, name columns and empty cells may stay. With a table of
two columns (sample, group), replicates are averaged.

**Method**: each member is found by its gene id, transcript id or name, and a gene's transcripts are added up. Levels are turned into
log2(x + 1), then into z-scores by row, and clustered; the colours show fold changes from each row's mean. Members that stay below the least level in all samples are drawn grey and not
scaled, so that noise does not look like a pattern. No test of differential expression is made.

**Output**: the members' levels, an overview of every member (also those that the matrix lacks), and the heatmap (PNG, PDF and SVG).

**Files**

- ``expression.zip``: Result archive of Expression
- ``expression.manifest.json``: Manifest of Expression
- ``expression_groups.tsv``: Mean expression level in each group
- ``expression.tsv``: Expression levels of the members
- ``expression_summary.tsv``: Overview of each member's expression
- ``expression_heatmap.png``: Heatmap of the members' expression
- ``expression_heatmap.pdf``: Heatmap of the members' expression
- ``expression_heatmap.svg``: Heatmap of the members' expression
- ``expression_heatmap.tiff``: Heatmap of the members' expression

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101038s4159201906862, author = {{Virtanen P, Gommers R, Oliphant TE, et al.}}, year = {2020}, title = {{SciPy 1.0: fundamental algorithms for scientific computing in Python. Nature Methods 17: 261-272}}, doi = {10.1038/s41592-019-0686-2}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_karyotype" name="OMAP 染色体定位 / Chromosome map" version="@TOOL_VERSION@+galaxy2" profile="24.2">
    <description>成员在染色体上的位置、基因密度和基因簇 / members on their chromosomes, with gene density and gene clusters</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@">${getattr(getattr($identify, 'unsanitized', $identify), 'name', '').rpartition('identify.zip')[0]}</token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage karyotype --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}"
&& cp karyotype.zip '$karyotype_zip'
&& cp karyotype.manifest.json '$karyotype_manifest_json'
&& cp chromosome_positions.tsv '$chromosome_positions_tsv'
&& cp chromosome_counts.tsv '$chromosome_counts_tsv'
&& cp chromosome_map.png '$chromosome_map_png'
&& cp chromosome_map.pdf '$chromosome_map_pdf'
&& cp chromosome_map.svg '$chromosome_map_svg'
#if $getVar('chromosome_map_tiff', None)
&& { [ ! -e chromosome_map.tiff ] || cp chromosome_map.tiff '$chromosome_map_tiff'; }
#end if]]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="prepare" type="data" format="zip" label="输入整理的结果包 / Result archive of Input preparation (prepare.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 prepare.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in prepare.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_prepare' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="identify" type="data" format="zip" label="家族成员鉴定的结果包 / Result archive of Family identification (identify.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 identify.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in identify.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_identify' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="cluster_genes" type="integer" value="5" min="0" max="100" label="基因簇：最多间隔的基因数 / Gene cluster: most genes between neighbours" help="填 0 则只把紧邻的成员归为一簇。 With 0, only adjacent members form a cluster."/>
        <param name="cluster_kb" type="integer" value="200" min="1" max="10000" label="基因簇：最大间距（kb） / Gene cluster: greatest distance between neighbours (kb)" help="小麦、玉米等大基因组的基因间距较大，可以适当放宽。 Genes lie further apart in large genomes such as wheat's and maize's, where a higher limit may fit."/>
        <expand macro="appearance"/>
        <section name="figure_chromosome_map" title="图：染色体定位图 / Figure: Map of the members on the chromosomes" help="留空的项沿用通用外观或本图的默认值。 / An empty field follows the common appearance or the figure's default.">
            <param name="title" type="text" optional="true" label="标题 / Title"/>
            <param name="rows" type="integer" optional="true" min="1" max="20" label="染色体排成几行 / Rows of chromosomes"/>
            <param name="density" type="select" label="基因密度 / Gene density" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="clusters" type="select" label="标出基因簇 / Mark gene clusters" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="empty_chromosomes" type="select" label="没有成员的染色体 / Chromosomes without members" optional="true">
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
        <data name="karyotype_zip" format="zip" label="@STEM@karyotype.zip"/>
        <data name="karyotype_manifest_json" format="json" label="@STEM@karyotype.manifest.json" hidden="true"/>
        <data name="chromosome_positions_tsv" format="tabular" label="@STEM@chromosome_positions.tsv"/>
        <data name="chromosome_counts_tsv" format="tabular" label="@STEM@chromosome_counts.tsv" hidden="true"/>
        <data name="chromosome_map_png" format="png" label="@STEM@chromosome_map.png"/>
        <data name="chromosome_map_pdf" format="pdf" label="@STEM@chromosome_map.pdf" hidden="true"/>
        <data name="chromosome_map_svg" format="svg" label="@STEM@chromosome_map.svg" hidden="true"/>
        <data name="chromosome_map_tiff" format="tiff" label="@STEM@chromosome_map.tiff" hidden="true">
            <filter>figure_chromosome_map['tiff'] == 'true' or (appearance['tiff'] and figure_chromosome_map['tiff'] != 'false')</filter>
        </data>
    </outputs>
    <tests>
        <test expect_num_outputs="7">
            <param name="prepare" value="Ts.prepare.zip" ftype="zip"/>
            <param name="identify" value="Ts.SPL.identify.zip" ftype="zip"/>
            <output name="chromosome_positions_tsv">
                <assert_contents>
                    <has_text text="TsSPL6&#9;TsUg00030&#9;scaffold_1"/>
                </assert_contents>
            </output>
            <output name="chromosome_map_svg">
                <assert_contents>
                    <has_text text="Gene cluster"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**输入**：数据准备和家族鉴定的结果包。数据准备时须提供基因注释（GFF3、GTF 或 BED）。

**方法**：按比例画出染色体，用颜色深浅表示基因密度，并标出每个成员。相邻两个成员之间的其他基因不超过 5 个、距离不超过 200 kb 时，归入同一个基因簇（两个界限都可以修改）。
再检验成员在各染色体上的数目是否偏离各染色体的基因数所占的比例。

没有成员的 scaffold 不画；太短或太多而画不下的 scaffold 列在图的下方。

**输出**：染色体定位图（PNG、PDF、SVG）、成员位置表和各染色体的计数表。

**文件**

- ``karyotype.zip``: 染色体定位的结果包
- ``karyotype.manifest.json``: 染色体定位的运行清单
- ``chromosome_positions.tsv``: 成员的位置与基因簇
- ``chromosome_counts.tsv``: 各染色体的基因数与成员数
- ``chromosome_map.png``: 染色体定位图
- ``chromosome_map.pdf``: 染色体定位图
- ``chromosome_map.svg``: 染色体定位图
- ``chromosome_map.tiff``: 染色体定位图

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

-----

**Input**: the result archives of the data's preparation, which must have had an annotation (GFF3, GTF or BED), and of the
family's identification.

**Method**: chromosomes are drawn to scale, shaded by gene density, with every member marked. Neighbouring members form a gene
cluster when at most 5 other genes and 200 kb lie between them; both limits can be changed. A test tells whether the members' spread
over the chromosomes departs from that of all genes.

Scaffolds with no member are left out. Those too short or too many to draw are listed under the map.

**Output**: the map (PNG, PDF and SVG), the members' positions, and counts for each chromosome.

**Files**

- ``karyotype.zip``: Result archive of Chromosome map
- ``karyotype.manifest.json``: Manifest of Chromosome map
- ``chromosome_positions.tsv``: Positions and gene clusters of the members
- ``chromosome_counts.tsv``: Genes and members of each chromosome
- ``chromosome_map.png``: Map of the members on the chromosomes
- ``chromosome_map.pdf``: Map of the members on the chromosomes
- ``chromosome_map.svg``: Map of the members on the chromosomes
- ``chromosome_map.tiff``: Map of the members on the chromosomes

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101109MCSE200755, author = {{Hunter JD}}, year = {2007}, title = {{Matplotlib: a 2D graphics environment. Computing in Science \&amp; Engineering 9: 90-95}}, doi = {10.1109/MCSE.2007.55}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

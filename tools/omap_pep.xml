<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_pep" name="OMAP 蛋白理化性质 / Protein properties" version="@TOOL_VERSION@+galaxy1" profile="24.2">
    <description>长度、分子量、等电点、不稳定系数、脂肪系数和亲水性 / length, mass, pI, instability, aliphatic index and GRAVY</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@">${getattr(getattr($identify, 'unsanitized', $identify), 'name', '').rpartition('identify.zip')[0]}</token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage pep --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}"
&& cp pep.zip '$pep_zip'
&& cp pep.manifest.json '$pep_manifest_json'
&& cp pep_properties.tsv '$pep_properties_tsv'
&& cp pep_report.md '$pep_report_md'
&& cp pep_properties.png '$pep_properties_png'
&& cp pep_properties.pdf '$pep_properties_pdf'
&& cp pep_properties.svg '$pep_properties_svg'
#if $getVar('pep_properties_tiff', None)
&& { [ ! -e pep_properties.tiff ] || cp pep_properties.tiff '$pep_properties_tiff'; }
#end if]]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="identify" type="data" format="zip" label="家族成员鉴定的结果包 / Result archive of Family identification (identify.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 identify.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in identify.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_identify' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <expand macro="appearance"/>
        <section name="figure_pep_properties" title="图：蛋白理化性质 / Figure: Properties of the proteins" help="留空的项沿用通用外观或本图的默认值。 / An empty field follows the common appearance or the figure's default.">
            <param name="title" type="text" optional="true" label="标题 / Title"/>
            <param name="properties" type="text" optional="true" label="显示的性质 / Shown properties" help="从 length、mw、pi、instability、aliphatic、gravy 中选。 Of length, mw, pi, instability, aliphatic and gravy."/>
            <param name="plot" type="select" label="图形类型 / Kind of plot" optional="true">
                <option value="auto">自动 / Automatic</option>
                <option value="rows">每个成员一行 / A row for each member</option>
                <option value="histograms">直方图 / Histograms</option>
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
        <data name="pep_zip" format="zip" label="@STEM@pep.zip"/>
        <data name="pep_manifest_json" format="json" label="@STEM@pep.manifest.json" hidden="true"/>
        <data name="pep_properties_tsv" format="tabular" label="@STEM@pep_properties.tsv"/>
        <data name="pep_report_md" format="markdown" label="@STEM@pep_report.md" hidden="true"/>
        <data name="pep_properties_png" format="png" label="@STEM@pep_properties.png"/>
        <data name="pep_properties_pdf" format="pdf" label="@STEM@pep_properties.pdf" hidden="true"/>
        <data name="pep_properties_svg" format="svg" label="@STEM@pep_properties.svg" hidden="true"/>
        <data name="pep_properties_tiff" format="tiff" label="@STEM@pep_properties.tiff" hidden="true">
            <filter>figure_pep_properties['tiff'] == 'true' or (appearance['tiff'] and figure_pep_properties['tiff'] != 'false')</filter>
        </data>
    </outputs>
    <tests>
        <test expect_num_outputs="7">
            <param name="identify" value="Ts.SPL.identify.zip" ftype="zip"/>
            <output name="pep_properties_tsv">
                <assert_contents>
                    <has_text text="TsSPL6"/>
                </assert_contents>
            </output>
            <output name="pep_report_md">
                <assert_contents>
                    <has_text text="GRAVY"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**输入**：家族鉴定的结果包。

**方法**：按 ExPASy ProtParam 的定义，计算每个成员蛋白的长度、分子量（Da）、理论等电点（pI）、不稳定系数、脂肪系数和总平均亲水性（GRAVY）。
不稳定系数大于 40 预测为不稳定蛋白；GRAVY 小于 0 为亲水蛋白。

X、U、O、B、Z、J 计入长度和分子量（X 按 111.1 Da），不带电荷，也不参与三个指数的计算。内部终止密码子按 X 处理，并给出提示。

**输出**：理化性质表、图（PNG、PDF、SVG）和一份简短报告。

**文件**

- ``pep.zip``: 蛋白理化性质的结果包
- ``pep.manifest.json``: 蛋白理化性质的运行清单
- ``pep_properties.tsv``: 蛋白理化性质
- ``pep_report.md``: 蛋白理化性质报告
- ``pep_properties.png``: 蛋白理化性质
- ``pep_properties.pdf``: 蛋白理化性质
- ``pep_properties.svg``: 蛋白理化性质
- ``pep_properties.tiff``: 蛋白理化性质

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

-----

**Input**: the result archive of the family's identification.

**Method**: the length, mass (Da), theoretical isoelectric point (pI), instability index, aliphatic index and grand average of
hydropathy (GRAVY) of each member's protein, as ExPASy ProtParam defines them. An instability index above 40 predicts an unstable
protein, and a GRAVY below 0 a hydrophilic one.

X, U, O, B, Z and J count towards length and mass (X as 111.1 Da). They carry no charge, and are left out of the three indices.
An internal stop codon counts as an X, and is reported.

**Output**: a table, a figure (PNG, PDF and SVG) and a short report.

**Files**

- ``pep.zip``: Result archive of Protein properties
- ``pep.manifest.json``: Manifest of Protein properties
- ``pep_properties.tsv``: Properties of the proteins
- ``pep_report.md``: Report on protein properties
- ``pep_properties.png``: Properties of the proteins
- ``pep_properties.pdf``: Properties of the proteins
- ``pep_properties.svg``: Properties of the proteins
- ``pep_properties.tiff``: Properties of the proteins

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{1013851592598900571, author = {{Gasteiger E, Hoogland C, Gattiker A, et al.}}, year = {2005}, title = {{Protein identification and analysis tools on the ExPASy server. In: The Proteomics Protocols Handbook, 571-607}}, doi = {10.1385/1-59259-890-0:571}}</citation>
        <citation type="bibtex">@misc{101093bioinformaticsbtp163, author = {{Cock PJA, Antao T, Chang JT, et al.}}, year = {2009}, title = {{Biopython: freely available Python tools for computational molecular biology and bioinformatics. Bioinformatics 25: 1422-1423}}, doi = {10.1093/bioinformatics/btp163}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

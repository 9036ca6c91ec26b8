<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_kaks" name="OMAP Ka/Ks 分析 / Ka/Ks" version="@TOOL_VERSION@+galaxy2" profile="24.2">
    <description>复制基因对的 Ka、Ks、选择压力和复制时间 / Ka, Ks, selection and age of duplicate pairs</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@">#if $getVar('synteny', None)#${getattr(getattr($synteny, 'unsanitized', $synteny), 'name', '').rpartition('synteny.zip')[0]}#else#${''}#set $part = str($getVar('prefix', '') or '').strip()#${$part.replace('/', '-').replace(' ', '-') + '.' if $part[:1] not in '&lt;' else ''}#set $part = str($getVar('family', '') or '').strip() or str($getVar('pairs|__identifier__', '') or $getVar('cds|__identifier__', '')).replace(' ', '.').partition('.')[0]#${$part.replace('/', '-').replace(' ', '-') + '.' if $part[:1] not in '&lt;' else ''}#end if#</token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage kaks --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}" --galaxy-element '$element'
&& cp kaks.zip '$kaks_zip'
&& cp kaks.manifest.json '$kaks_manifest_json'
&& cp kaks.tsv '$kaks_tsv'
&& { [ ! -e codon_alignments.fna ] || cp codon_alignments.fna '$codon_alignments_fna'; }
&& cp kaks.png '$kaks_png'
&& cp kaks.pdf '$kaks_pdf'
&& cp kaks.svg '$kaks_svg'
#if $getVar('kaks_tiff', None)
&& { [ ! -e kaks.tiff ] || cp kaks.tiff '$kaks_tiff'; }
#end if]]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
        <configfile name="element">${$getVar('pairs|__identifier__', '') or $getVar('cds|__identifier__', '')}</configfile>
    </configfiles>
    <inputs>
        <param name="synteny" type="data" format="zip" optional="true" label="家族共线性与基因复制的结果包 / Result archive of Family synteny and duplication (synteny.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 synteny.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in synteny.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_synteny' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="prepare" type="data" format="zip" optional="true" label="输入整理的结果包 / Result archive of Input preparation (prepare.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 prepare.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in prepare.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_prepare' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="pairs" type="data" format="tabular,tabular.gz,tsv,csv,xlsx,txt" optional="true" label="基因对表 / Gene pairs" help="每行两个基因 ID，代替家族共线性的结果。 Two ids a row, in place of the family's duplicate pairs."/>
        <param name="cds" type="data" format="fasta,fasta.gz" optional="true" label="编码序列（CDS FASTA） / Coding sequences (FASTA)" help="没有数据准备的结果包时需要。 Needed where there is no prepared archive."/>
        <param name="prefix" type="text" optional="true" label="物种前缀 / Species prefix" help="仅在没有结果包时用于文件名。 Names the files where no archive does.">
            <validator type="regex" message="含有不允许的字符，或者太长。 / It is too long, or holds a character that is not allowed.">^(\w[\w-]{0,29})?$</validator>
        </param>
        <param name="family" type="text" optional="true" label="家族名称 / Family name" help="仅在没有结果包时用于文件名。 Names the files where no archive does.">
            <validator type="regex" message="含有不允许的字符，或者太长。 / It is too long, or holds a character that is not allowed.">^(\w[\w+./ -]{0,59})?$</validator>
        </param>
        <param name="method" type="select" label="估计方法 / Method">
            <option value="yn00" selected="true">Yang-Nielsen（2000） / Yang-Nielsen (2000)</option>
            <option value="ng86">Nei-Gojobori（1986，与 TBtools 相同） / Nei-Gojobori (1986), as in TBtools</option>
        </param>
        <param name="rate" type="float" optional="true" min="1e-11" max="1e-06" label="同义替换速率 λ（每位点每年） / Synonymous substitutions a site and year (λ)" help="留空则按物种选择：禾本科 6.5e-9，十字花科 1.5e-8，其他 6.1e-9。 Empty chooses by the species: 6.5e-9 for grasses, 1.5e-8 for Brassicaceae, and 6.1e-9 for others."/>
        <expand macro="appearance"/>
        <section name="figure_kaks" title="图：基因对的 Ka 和 Ks / Figure: Ka and Ks of the pairs" help="留空的项沿用通用外观或本图的默认值。 / An empty field follows the common appearance or the figure's default.">
            <param name="title" type="text" optional="true" label="标题 / Title"/>
            <param name="genome" type="select" label="全基因组的 Ks 分布 / The genome's Ks" optional="true">
                <option value="true">是 / Yes</option>
                <option value="false">否 / No</option>
            </param>
            <param name="ages" type="select" label="时间轴 / Axis of ages" optional="true">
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
            <param name="panel_letters" type="select" label="分图字母 / Panel letters" optional="true">
                <option value="upper">A, B</option>
                <option value="lower">a, b</option>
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
        <data name="kaks_zip" format="zip" label="@STEM@kaks.zip"/>
        <data name="kaks_manifest_json" format="json" label="@STEM@kaks.manifest.json" hidden="true"/>
        <data name="kaks_tsv" format="tabular" label="@STEM@kaks.tsv"/>
        <data name="codon_alignments_fna" format="fasta" label="@STEM@codon_alignments.fna" hidden="true"/>
        <data name="kaks_png" format="png" label="@STEM@kaks.png"/>
        <data name="kaks_pdf" format="pdf" label="@STEM@kaks.pdf" hidden="true"/>
        <data name="kaks_svg" format="svg" label="@STEM@kaks.svg" hidden="true"/>
        <data name="kaks_tiff" format="tiff" label="@STEM@kaks.tiff" hidden="true">
            <filter>figure_kaks['tiff'] == 'true' or (appearance['tiff'] and figure_kaks['tiff'] != 'false')</filter>
        </data>
    </outputs>
    <tests>
        <test expect_num_outputs="7">
            <param name="synteny" value="Ts.SPL.synteny.zip" ftype="zip"/>
            <param name="prepare" value="Ts.prepare.zip" ftype="zip"/>
            <output name="kaks_tsv">
                <assert_contents>
                    <has_text text="ok&#9;TsSPL1&#9;TsSPL4&#9;segmental"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**输入**：家族共线性和数据准备的结果包；或者一个基因对表（每行两个 ID）加 CDS 文件。

**方法**：按蛋白比对排列密码子，用 Yang-Nielsen（默认）或 Nei-Gojobori 法估计 Ka 和 Ks，用 Fisher 精确检验判断两者是否有差异，并按 T = Ks / 2λ 估算复制时间。
序列相同、替换饱和或读框有误的基因对在 status 列注明原因，不给出无法估计的数值。

**输出**：Ka/Ks 表、密码子比对和图。

**文件**

- ``kaks.zip``: Ka/Ks 分析的结果包
- ``kaks.manifest.json``: Ka/Ks 分析的运行清单
- ``kaks.tsv``: 基因对的 Ka 和 Ks
- ``codon_alignments.fna``: 密码子比对
- ``kaks.png``: 基因对的 Ka 和 Ks
- ``kaks.pdf``: 基因对的 Ka 和 Ks
- ``kaks.svg``: 基因对的 Ka 和 Ks
- ``kaks.tiff``: 基因对的 Ka 和 Ks

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

对数据集集合批量运行时，“家族名称”可以留空：每个任务改用集合元素的名字，取到第一个句点或空格为止。

-----

**Input**: the result archives of the family's synteny and of the data's preparation; or a table with two ids a row, and a CDS file.

**Method**: codons are aligned by their proteins. Ka and Ks are estimated after Yang and Nielsen (the default) or Nei and Gojobori,
Fisher's exact test tells whether they differ, and the age is T = Ks / 2λ. An identical, saturated or broken pair gets a status that
says so, and no number that cannot be estimated.

**Output**: the table of Ka and Ks, the codon alignments, and a figure.

**Files**

- ``kaks.zip``: Result archive of Ka/Ks
- ``kaks.manifest.json``: Manifest of Ka/Ks
- ``kaks.tsv``: Ka and Ks of the pairs
- ``codon_alignments.fna``: Codon alignments
- ``kaks.png``: Ka and Ks of the pairs
- ``kaks.pdf``: Ka and Ks of the pairs
- ``kaks.svg``: Ka and Ks of the pairs
- ``kaks.tiff``: Ka and Ks of the pairs

The history shows the main results and the archive; the other files are hidden datasets.

Over a collection, "Family name" may be left empty. Each job then takes its element's name, up to the first dot or space.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101093oxfordjournalsmolbeva026236, author = {{Yang Z, Nielsen R}}, year = {2000}, title = {{Estimating synonymous and nonsynonymous substitution rates under realistic evolutionary models. Molecular Biology and Evolution 17: 32-43}}, doi = {10.1093/oxfordjournals.molbev.a026236}}</citation>
        <citation type="bibtex">@misc{101093oxfordjournalsmolbeva040410, author = {{Nei M, Gojobori T}}, year = {1986}, title = {{Simple methods for estimating the numbers of synonymous and nonsynonymous nucleotide substitutions. Molecular Biology and Evolution 3: 418-426}}, doi = {10.1093/oxfordjournals.molbev.a040410}}</citation>
        <citation type="bibtex">@misc{101073pnas931910274, author = {{Gaut BS, Morton BR, McCaig BC, Clegg MT}}, year = {1996}, title = {{Substitution rate comparisons between grasses and palms: synonymous rate differences at the nuclear gene Adh parallel rate differences at the plastid gene rbcL. PNAS 93: 10274-10279}}, doi = {10.1073/pnas.93.19.10274}}</citation>
        <citation type="bibtex">@misc{101093oxfordjournalsmolbeva026248, author = {{Koch MA, Haubold B, Mitchell-Olds T}}, year = {2000}, title = {{Comparative evolutionary analysis of chalcone synthase and alcohol dehydrogenase loci in Arabidopsis, Arabis, and related genera (Brassicaceae). Molecular Biology and Evolution 17: 1483-1498}}, doi = {10.1093/oxfordjournals.molbev.a026248}}</citation>
        <citation type="bibtex">@misc{101126science29054941151, author = {{Lynch M, Conery JS}}, year = {2000}, title = {{The evolutionary fate and consequences of duplicate genes. Science 290: 1151-1155}}, doi = {10.1126/science.290.5494.1151}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

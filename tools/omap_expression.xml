<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_expression" name="OMAP 表达分析 / Expression" version="@TOOL_VERSION@+galaxy2" profile="24.2">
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
&& cp expression_heatmap.svg '$expression_heatmap_svg']]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="identify" type="data" format="zip" label="家族成员鉴定的结果包 / Result archive of Family identification (identify.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 identify.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in identify.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_identify' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="expression" type="data" format="tabular,tabular.gz,tsv,csv,xlsx,txt" label="表达矩阵 / Expression matrix" help="每行一个基因或转录本，每列一个样本；TSV、CSV 或 xlsx。 A row for each gene or transcript, and a column for each sample: TSV, CSV or xlsx."/>
        <param name="sample_groups" type="data" format="tabular,tabular.gz,tsv,csv,xlsx,txt" optional="true" label="样本分组 / Groups of replicate samples" help="两列：样本名、组名。 Two columns: sample and group."/>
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
        <param name="scale" type="boolean" checked="true" label="按行标准化（z 分数） / Scale each row to z-scores" help="标准化后适合比较表达模式；不标准化则适合比较成员之间的表达高低。 Scaled rows compare patterns; unscaled rows compare how strongly the members are expressed."/>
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
        <expand macro="common_inputs"/>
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

**方法**：按基因 ID、转录本 ID 或基因名找到每个成员，同一基因的转录本相加。表达量取 log2(x + 1)，按行转换为 z 分数，再做层次聚类。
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

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

-----

**Input**: the result archive of the family's identification, and an expression matrix (TSV, CSV or xlsx) with a row for each gene or
transcript and a column for each sample, in TPM, FPKM or all genes' raw counts, which are normalised. Comment lines, name columns and empty cells may stay. With a table of
two columns (sample, group), replicates are averaged.

**Method**: each member is found by its gene id, transcript id or name, and a gene's transcripts are added up. Levels are turned into
log2(x + 1), then into z-scores by row, and clustered. Members that stay below the least level in all samples are drawn grey and not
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

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101038s4159201906862, author = {{Virtanen P, Gommers R, Oliphant TE, et al.}}, year = {2020}, title = {{SciPy 1.0: fundamental algorithms for scientific computing in Python. Nature Methods 17: 261-272}}, doi = {10.1038/s41592-019-0686-2}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

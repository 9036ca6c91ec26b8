<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_collinearity" name="OMAP 全基因组共线性 / Genome collinearity" version="@TOOL_VERSION@+galaxy2" profile="24.2">
    <description>基因组内和物种间的共线性区块，以及每个基因的复制类型 / collinear blocks within and between genomes, and each gene's kind of duplication</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@">${getattr(getattr($prepare, 'unsanitized', $prepare), 'name', '').rpartition('prepare.zip')[0]}</token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage collinearity --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}"
&& cp collinearity.zip '$collinearity_zip'
&& cp collinearity.manifest.json '$collinearity_manifest_json'
&& cp collinear_blocks.tsv '$collinear_blocks_tsv'
&& cp collinear_pairs.tsv '$collinear_pairs_tsv'
&& cp duplication_types.tsv '$duplication_types_tsv'
&& cp neighbour_pairs.tsv '$neighbour_pairs_tsv'
&& { [ ! -e homoeologue_groups.tsv ] || cp homoeologue_groups.tsv '$homoeologue_groups_tsv'; }
&& cp blocks.collinearity '$blocks_collinearity'
&& cp dotplot.png '$dotplot_png'
&& cp dotplot.pdf '$dotplot_pdf'
&& cp dotplot.svg '$dotplot_svg']]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="prepare" type="data" format="zip" label="输入整理的结果包 / Result archive of Input preparation (prepare.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 prepare.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in prepare.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_prepare' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="other" type="data" format="zip" optional="true" multiple="true" label="其他物种的数据准备结果包 / Prepared archives of other species" help="先对每个物种运行“数据准备”（蛋白加注释即可），并取不同的前缀。 Prepare each species first, under its own prefix. Proteins and an annotation are enough."/>
        <param name="blocks" type="data" format="txt,tabular" optional="true" label="MCScanX 的 .collinearity 文件 / A .collinearity file of MCScanX" help="代替全蛋白组比对。此时不区分单拷贝和分散复制。 Replaces the search of the whole proteome. Singleton and dispersed genes are then not told apart."/>
        <param name="subgenomes" type="data" format="tabular,tabular.gz,tsv,csv,xlsx,txt" optional="true" label="亚基因组表（多倍体） / Subgenomes of a polyploid" help="每行一条染色体和它的亚基因组，如 chr1A 和 A。 A chromosome and its subgenome in each row, such as chr1A and A."/>
        <param name="min_genes" type="integer" value="5" min="3" max="100" label="区块最少的基因对数 / Fewest gene pairs in a block" help="与 MCScanX 相同：基因对之间有间隔时，还需要多一对。 As in MCScanX, a block with gaps between its pairs needs one more."/>
        <param name="max_gaps" type="integer" value="25" min="0" max="100" label="相邻基因对之间最多间隔的基因数 / Most genes between two pairs of a block"/>
        <param name="evalue" type="float" value="1e-05" min="0" max="0.01" label="蛋白比对的 E 值上限 / Highest E-value of a protein hit"/>
        <param name="hits" type="integer" value="5" min="1" max="20" label="每个基因保留的最佳命中数 / Best hits kept for each gene" help="给出亚基因组表时随倍性自动增加。 It grows with the ploidy when subgenomes are given."/>
        <param name="search" type="select" label="蛋白比对程序 / Protein search">
            <option value="builtin" selected="true">内置 / Built in</option>
            <option value="diamond">DIAMOND（须已安装） / DIAMOND (must be installed)</option>
        </param>
        <expand macro="common_inputs"/>
    </inputs>
    <outputs>
        <data name="collinearity_zip" format="zip" label="@STEM@collinearity.zip"/>
        <data name="collinearity_manifest_json" format="json" label="@STEM@collinearity.manifest.json" hidden="true"/>
        <data name="collinear_blocks_tsv" format="tabular" label="@STEM@collinear_blocks.tsv"/>
        <data name="collinear_pairs_tsv" format="tabular" label="@STEM@collinear_pairs.tsv" hidden="true"/>
        <data name="duplication_types_tsv" format="tabular" label="@STEM@duplication_types.tsv" hidden="true"/>
        <data name="neighbour_pairs_tsv" format="tabular" label="@STEM@neighbour_pairs.tsv" hidden="true"/>
        <data name="homoeologue_groups_tsv" format="tabular" label="@STEM@homoeologue_groups.tsv" hidden="true"/>
        <data name="blocks_collinearity" format="txt" label="@STEM@blocks.collinearity" hidden="true"/>
        <data name="dotplot_png" format="png" label="@STEM@dotplot.png"/>
        <data name="dotplot_pdf" format="pdf" label="@STEM@dotplot.pdf" hidden="true"/>
        <data name="dotplot_svg" format="svg" label="@STEM@dotplot.svg" hidden="true"/>
    </outputs>
    <tests>
        <test expect_num_outputs="11">
            <param name="prepare" value="Ts.prepare.zip" ftype="zip"/>
            <output name="collinear_pairs_tsv">
                <assert_contents>
                    <has_text text="Ts1g00260&#9;Ts2g00200"/>
                </assert_contents>
            </output>
            <output name="duplication_types_tsv">
                <assert_contents>
                    <has_text text="Ts1g00810&#9;tandem"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**输入**：数据准备的结果包，须含全部蛋白和基因注释（GFF3、GTF 或 BED）。只含一个家族的文件不能用。可选：其他物种的数据准备结果包；
MCScanX 的 ``.collinearity`` 文件（代替比对）；多倍体的亚基因组表（两列：染色体、亚基因组）。

**方法**：全部蛋白两两比对，取每个基因的最佳命中，按 MCScanX 的打分规则连成区块。每个基因归入单拷贝、分散、近端、串联或片段复制；
给出亚基因组表时，部分同源基因单独成类。结果与家族无关，分析第二个家族时直接沿用。

**输出**：区块表、共线性基因对、各基因的复制类型、串联和近端基因对、MCScanX 格式的文件和点阵图。

**文件**

- ``collinearity.zip``: 全基因组共线性的结果包
- ``collinearity.manifest.json``: 全基因组共线性的运行清单
- ``collinear_blocks.tsv``: 共线性区块
- ``collinear_pairs.tsv``: 共线性基因对
- ``duplication_types.tsv``: 各基因的复制类型
- ``neighbour_pairs.tsv``: 串联和近端复制基因对
- ``homoeologue_groups.tsv``: 部分同源基因组合
- ``blocks.collinearity``: MCScanX 格式的区块
- ``dotplot.png``: 共线性点阵图
- ``dotplot.pdf``: 共线性点阵图
- ``dotplot.svg``: 共线性点阵图

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

-----

**Input**: the result archive of the data's preparation, with all proteins and an annotation (GFF3, GTF or BED). A file of one family will
not do. Optionally: the prepared archives of other species; a ``.collinearity`` file of MCScanX, in place of the search; and, for a
polyploid, a table of two columns, chromosome and subgenome.

**Method**: all proteins are compared with all, and each gene's best hits are chained into blocks with the scoring of MCScanX. Each gene
is classed as singleton, dispersed, proximal, tandem or segmental; given subgenomes, homoeologues are a class of their own. The result
knows no family, so a second family reuses it.

**Output**: blocks, collinear pairs, each gene's class, tandem and proximal pairs, a file in MCScanX's format, and a dot plot.

**Files**

- ``collinearity.zip``: Result archive of Genome collinearity
- ``collinearity.manifest.json``: Manifest of Genome collinearity
- ``collinear_blocks.tsv``: Collinear blocks
- ``collinear_pairs.tsv``: Collinear gene pairs
- ``duplication_types.tsv``: Each gene's kind of duplication
- ``neighbour_pairs.tsv``: Tandem and proximal pairs
- ``homoeologue_groups.tsv``: Groups of homoeologues
- ``blocks.collinearity``: Blocks in MCScanX's format
- ``dotplot.png``: Dot plot of collinear genes
- ``dotplot.pdf``: Dot plot of collinear genes
- ``dotplot.svg``: Dot plot of collinear genes

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101093nargkr1293, author = {{Wang Y, Tang H, DeBarry JD, et al.}}, year = {2012}, title = {{MCScanX: a toolkit for detection and evolutionary analysis of gene synteny and collinearity. Nucleic Acids Research 40: e49}}, doi = {10.1093/nar/gkr1293}}</citation>
        <citation type="bibtex">@misc{101038s4159202101101x, author = {{Buchfink B, Reuter K, Drost HG}}, year = {2021}, title = {{Sensitive protein alignments at tree-of-life scale using DIAMOND. Nature Methods 18: 366-368}}, doi = {10.1038/s41592-021-01101-x}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

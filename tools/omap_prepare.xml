<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_prepare" name="OMAP 输入整理 / Input preparation" version="@TOOL_VERSION@+galaxy2" profile="24.2">
    <description>核对基因组、注释和蛋白文件，每个基因取一条代表转录本 / check genome, annotation and proteins against each other, and keep one transcript a gene</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@">#set $part = str($getVar('prefix', '') or '').strip() or str($getVar('genome|__identifier__', '') or $getVar('annotation|__identifier__', '') or $getVar('proteins|__identifier__', '') or $getVar('cds|__identifier__', '')).replace(' ', '.').partition('.')[0]#${$part.replace('/', '-').replace(' ', '-') + '.' if $part[:1] not in '&lt;' else ''}</token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage prepare --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}" --galaxy-element '$element'
&& cp prepare.zip '$prepare_zip'
&& cp prepare.manifest.json '$prepare_manifest_json'
&& cp proteins.faa '$proteins_faa'
&& { [ ! -e cds.fna ] || cp cds.fna '$cds_fna'; }
&& { [ ! -e genes.gff3 ] || cp genes.gff3 '$genes_gff3'; }
&& cp input_report.md '$input_report_md']]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
        <configfile name="element">${$getVar('genome|__identifier__', '') or $getVar('annotation|__identifier__', '') or $getVar('proteins|__identifier__', '') or $getVar('cds|__identifier__', '')}</configfile>
    </configfiles>
    <inputs>
        <param name="genome" type="data" format="fasta,fasta.gz" optional="true" label="基因组序列（FASTA） / Genome (FASTA)" help="须与注释来自同一个组装版本。 Of the same assembly as the annotation."/>
        <param name="annotation" type="data" format="gff3,gff3.gz,gtf,gtf.gz,gff,bed,tabular,tabular.gz" optional="true" label="基因注释（GFF3、GTF 或 BED） / Annotation (GFF3, GTF or BED)"/>
        <param name="proteins" type="data" format="fasta,fasta.gz" optional="true" label="蛋白序列（FASTA） / Proteins (FASTA)" help="已有基因组和注释时可以不给。可以包含全部可变剪接体。 Not needed with a genome and its annotation. It may hold every isoform."/>
        <param name="cds" type="data" format="fasta,fasta.gz" optional="true" label="编码序列（CDS，FASTA） / Coding sequences (FASTA)" help="没有基因组时，计算 Ka/Ks 需要它。 Needed for Ka/Ks where there is no genome."/>
        <param name="prefix" type="text" optional="true" label="物种前缀 / Species prefix" help="用于基因名和文件名，例如拟南芥用 At。 Starts gene and file names, such as At for Arabidopsis thaliana.">
            <validator type="regex" message="含有不允许的字符，或者太长。 / It is too long, or holds a character that is not allowed.">^(\w[\w-]{0,29})?$</validator>
        </param>
        <expand macro="appearance"/>
        <expand macro="advanced"/>
    </inputs>
    <outputs>
        <data name="prepare_zip" format="zip" label="@STEM@prepare.zip"/>
        <data name="prepare_manifest_json" format="json" label="@STEM@prepare.manifest.json" hidden="true"/>
        <data name="proteins_faa" format="fasta" label="@STEM@proteins.faa" hidden="true"/>
        <data name="cds_fna" format="fasta" label="@STEM@cds.fna" hidden="true"/>
        <data name="genes_gff3" format="gff3" label="@STEM@genes.gff3" hidden="true"/>
        <data name="input_report_md" format="markdown" label="@STEM@input_report.md"/>
    </outputs>
    <tests>
        <test expect_num_outputs="6">
            <param name="genome" value="genome.fa.gz"/>
            <param name="annotation" value="annotation.gff3.gz"/>
            <param name="prefix" value="Ts"/>
            <output name="genes_gff3">
                <assert_contents>
                    <has_text text="&#9;CDS&#9;"/>
                </assert_contents>
            </output>
            <output name="input_report_md">
                <assert_contents>
                    <has_text text="GFF3"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**输入**：基因组（FASTA）加注释（GFF3 或 GTF）；或者蛋白序列（FASTA），可另加注释（GFF3、GTF、BED）和 CDS。文件可以是 gzip 压缩的。

**做什么**：把各文件的基因编号和染色体名对应起来，每个基因保留 CDS 最长的转录本，并核对文件之间是否一致。给了蛋白文件时，以其中的序列为准。基因组和注释不是同一个组装版本时会报错，并说明原因。

**输出**：蛋白、CDS、规范化的 GFF3，以及列出每一项修正的输入报告。后续各步骤只需要这一步的结果包。

**文件**

- ``prepare.zip``: 输入整理的结果包
- ``prepare.manifest.json``: 输入整理的运行清单
- ``proteins.faa``: 代表蛋白序列
- ``cds.fna``: 代表编码序列
- ``genes.gff3``: 规范化的基因注释
- ``input_report.md``: 输入报告

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

对数据集集合批量运行时，“物种前缀”可以留空：每个任务改用集合元素的名字，取到第一个句点或空格为止。

-----

**In**: a genome (FASTA) with its annotation (GFF3 or GTF); or proteins (FASTA), with or without an annotation
(GFF3, GTF or BED) and CDS. Files may be gzipped.

**What is done**: ids and chromosome names are matched across the files, each gene keeps the transcript with the
longest CDS, and the files are checked against each other. Where proteins are given, their sequences are used. A
genome and an annotation of different assemblies are refused, with the reason.

**Out**: proteins, CDS, a plain GFF3, and a report that counts every repair. Later stages need only the result archive.

**Files**

- ``prepare.zip``: Result archive of Input preparation
- ``prepare.manifest.json``: Manifest of Input preparation
- ``proteins.faa``: Representative proteins
- ``cds.fna``: Representative coding sequences
- ``genes.gff3``: Normalised annotation
- ``input_report.md``: Input report

The history shows the main results and the archive; the other files are hidden datasets.

Over a collection, "Species prefix" may be left empty. Each job then takes its element's name, up to the first dot or space.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_interpret" name="OMAP 基因报告解读 / Genetic report interpretation" version="@TOOL_VERSION@+galaxy2" profile="24.2">
    <description>解读 VCF、消费级基因数据或检测报告（不做医学诊断） / Interpret a VCF, consumer genotypes or a laboratory report (no medical diagnosis)</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@"></token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage interpret --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}"
&& cp interpret.zip '$interpret_zip'
&& cp interpret.manifest.json '$interpret_manifest_json'
&& cp interpretation.html '$interpretation_html'
&& cp interpretation.json '$interpretation_json'
&& cp interpretation.xlsx '$interpretation_xlsx'
&& cp variants.tsv '$variants_tsv'
&& cp pharmacogenes.tsv '$pharmacogenes_tsv']]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="file" type="data" format="data" label="基因文件或检测报告 / Genetic file or report"/>
        <param name="clinvar" type="data" format="vcf,vcf_bgzip,gz,tabular,tabular.gz" optional="true" label="ClinVar VCF" help="须与样本的基因组版本相同。 It must be of the sample's genome build."/>
        <param name="sample" type="text" optional="true" label="样本 / Sample" help="VCF 中的样本名。留空则解读前 12 个。 Its name in the VCF. Empty takes the first 12."/>
        <param name="build" type="select" label="基因组版本 / Genome build">
            <option value="auto" selected="true">从文件判断 / As the file shows</option>
            <option value="GRCh37">GRCh37</option>
            <option value="GRCh38">GRCh38</option>
        </param>
        <expand macro="appearance"/>
        <expand macro="advanced"/>
    </inputs>
    <outputs>
        <data name="interpret_zip" format="zip" label="@STEM@interpret.zip" hidden="true"/>
        <data name="interpret_manifest_json" format="json" label="@STEM@interpret.manifest.json" hidden="true"/>
        <data name="interpretation_html" format="html" label="@STEM@interpretation.html"/>
        <data name="interpretation_json" format="json" label="@STEM@interpretation.json" hidden="true"/>
        <data name="interpretation_xlsx" format="xlsx" label="@STEM@interpretation.xlsx" hidden="true"/>
        <data name="variants_tsv" format="tabular" label="@STEM@variants.tsv" hidden="true"/>
        <data name="pharmacogenes_tsv" format="tabular" label="@STEM@pharmacogenes.tsv" hidden="true"/>
    </outputs>
    <tests>
        <test expect_num_outputs="7">
            <param name="file" value="person.vcf"/>
            <output name="pharmacogenes_tsv">
                <assert_contents>
                    <has_text text="*2/*17"/>
                </assert_contents>
            </output>
            <output name="variants_tsv">
                <assert_contents>
                    <has_text text="rs4244285"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
读取一个人的基因文件，整理其中写明的内容。**不做医学诊断，也不给出个人的用药方案。**

- **VCF 或 gVCF**\ （可压缩）：统计每个样本携带的等位基因，按 ClinVar 分类和 SnpEff 或 VEP 预测的影响排序。文件本身没有 ClinVar 注释时，可另选一个同版本的 ClinVar VCF。
- **消费级基因数据**\ ：微基因、23andMe 或 AncestryDNA 的原始文本。
- **检测报告**\ （表格、文本、PDF 或 Word）：摘出基因、变异、合子状态、分类和用药提示，并注明出处。扫描件无法读取。

药物反应涵盖 CYP2C19、CYP2C9、VKORC1、SLCO1B1、DPYD、TPMT 和 NUDT15，支持 GRCh37 和 GRCh38。文件里没有的位点一律按未知处理。

**文件**

- ``interpret.zip``: 基因报告解读的结果包
- ``interpret.manifest.json``: 基因报告解读的运行清单
- ``interpretation.html``: 解读结果
- ``interpretation.json``: 解读结果
- ``interpretation.xlsx``: 解读结果
- ``variants.tsv``: 变异表
- ``pharmacogenes.tsv``: 药物基因表

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

-----

Reads a person's genetic file and sets out what it states. **It makes no medical diagnosis and gives no personal dose.**

- **A VCF or gVCF**, plain or compressed: counts the alleles that each sample carries, and ranks them by ClinVar's classification and by the impact that SnpEff or VEP predicted. If the file has no ClinVar annotation, add a ClinVar VCF of the same build.
- **Consumer genotypes**: the raw text of WeGene, 23andMe or AncestryDNA.
- **A laboratory report** as a table, text, PDF or Word file: extracts genes, variants, zygosity, classification and drug advice, each with its place. A scan cannot be read.

Drug response covers CYP2C19, CYP2C9, VKORC1, SLCO1B1, DPYD, TPMT and NUDT15, on GRCh37 and GRCh38. A site that the file lacks is unknown.

**Files**

- ``interpret.zip``: Result archive of Genetic report interpretation
- ``interpret.manifest.json``: Manifest of Genetic report interpretation
- ``interpretation.html``: Interpretation
- ``interpretation.json``: Interpretation
- ``interpretation.xlsx``: Interpretation
- ``variants.tsv``: Variants
- ``pharmacogenes.tsv``: Drug-response genes

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101093gigasciencegiab007, author = {{Bonfield JK, Marshall J, Danecek P, et al.}}, year = {2021}, title = {{HTSlib: C library for reading/writing high-throughput sequencing data. GigaScience 10: giab007}}, doi = {10.1093/gigascience/giab007}}</citation>
        <citation type="bibtex">@misc{101093nargkx1153, author = {{Landrum MJ, Lee JM, Benson M, et al.}}, year = {2018}, title = {{ClinVar: improving access to variant interpretations and supporting evidence. Nucleic Acids Research 46: D1062-D1067}}, doi = {10.1093/nar/gkx1153}}</citation>
        <citation type="bibtex">@misc{101038clpt2010279, author = {{Relling MV, Klein TE}}, year = {2011}, title = {{CPIC: Clinical Pharmacogenetics Implementation Consortium of the Pharmacogenomics Research Network. Clinical Pharmacology \&amp; Therapeutics 89: 464-467}}, doi = {10.1038/clpt.2010.279}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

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
&& cp pep_properties.svg '$pep_properties_svg']]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="identify" type="data" format="zip" label="家族成员鉴定的结果包 / Result archive of Family identification (identify.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 identify.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in identify.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_identify' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <expand macro="common_inputs"/>
    </inputs>
    <outputs>
        <data name="pep_zip" format="zip" label="@STEM@pep.zip"/>
        <data name="pep_manifest_json" format="json" label="@STEM@pep.manifest.json" hidden="true"/>
        <data name="pep_properties_tsv" format="tabular" label="@STEM@pep_properties.tsv"/>
        <data name="pep_report_md" format="markdown" label="@STEM@pep_report.md" hidden="true"/>
        <data name="pep_properties_png" format="png" label="@STEM@pep_properties.png"/>
        <data name="pep_properties_pdf" format="pdf" label="@STEM@pep_properties.pdf" hidden="true"/>
        <data name="pep_properties_svg" format="svg" label="@STEM@pep_properties.svg" hidden="true"/>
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

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{1013851592598900571, author = {{Gasteiger E, Hoogland C, Gattiker A, et al.}}, year = {2005}, title = {{Protein identification and analysis tools on the ExPASy server. In: The Proteomics Protocols Handbook, 571-607}}, doi = {10.1385/1-59259-890-0:571}}</citation>
        <citation type="bibtex">@misc{101093bioinformaticsbtp163, author = {{Cock PJA, Antao T, Chang JT, et al.}}, year = {2009}, title = {{Biopython: freely available Python tools for computational molecular biology and bioinformatics. Bioinformatics 25: 1422-1423}}, doi = {10.1093/bioinformatics/btp163}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

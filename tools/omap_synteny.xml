<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<tool id="omap_synteny" name="OMAP 家族共线性与基因复制 / Family synteny and duplication" version="@TOOL_VERSION@+galaxy2" profile="24.2">
    <description>家族的复制基因对、共线性圈图和物种间共线性图 / the family's duplicate pairs, the circular plot, and ribbons to other species</description>
    <macros>
        <import>macros.xml</import>
        <token name="@STEM@">${getattr(getattr($identify, 'unsanitized', $identify), 'name', '').rpartition('identify.zip')[0]}</token>
    </macros>
    <expand macro="verbatim"/>
    <expand macro="errors"/>
    <command><![CDATA[omap stage synteny --galaxy-inputs '$inputs' --out . --threads "\${GALAXY_SLOTS:-1}"
&& cp synteny.zip '$synteny_zip'
&& cp synteny.manifest.json '$synteny_manifest_json'
&& cp duplicate_pairs.tsv '$duplicate_pairs_tsv'
&& cp member_types.tsv '$member_types_tsv'
&& cp expansion.tsv '$expansion_tsv'
&& { [ ! -e orthologue_pairs.tsv ] || cp orthologue_pairs.tsv '$orthologue_pairs_tsv'; }
&& cp synteny_circle.png '$synteny_circle_png'
&& cp synteny_circle.pdf '$synteny_circle_pdf'
&& cp synteny_circle.svg '$synteny_circle_svg'
&& { [ ! -e synteny_ribbons.png ] || cp synteny_ribbons.png '$synteny_ribbons_png'; }
&& { [ ! -e synteny_ribbons.pdf ] || cp synteny_ribbons.pdf '$synteny_ribbons_pdf'; }
&& { [ ! -e synteny_ribbons.svg ] || cp synteny_ribbons.svg '$synteny_ribbons_svg'; }]]></command>
    <configfiles>
        <inputs name="inputs" data_style="paths"/>
    </configfiles>
    <inputs>
        <param name="identify" type="data" format="zip" label="家族成员鉴定的结果包 / Result archive of Family identification (identify.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 identify.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in identify.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_identify' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <param name="collinearity" type="data" format="zip" label="全基因组共线性的结果包 / Result archive of Genome collinearity (collinearity.zip)">
            <validator type="expression" message="这是其他步骤的结果包，请选择以 collinearity.zip 结尾的那个。 / That is another stage's archive. Choose the one that ends in collinearity.zip.">getattr(value.creating_job, 'tool_id', '') == 'omap_collinearity' or not getattr(value.creating_job, 'tool_id', '').startswith('omap_')</validator>
        </param>
        <expand macro="common_inputs"/>
    </inputs>
    <outputs>
        <data name="synteny_zip" format="zip" label="@STEM@synteny.zip"/>
        <data name="synteny_manifest_json" format="json" label="@STEM@synteny.manifest.json" hidden="true"/>
        <data name="duplicate_pairs_tsv" format="tabular" label="@STEM@duplicate_pairs.tsv"/>
        <data name="member_types_tsv" format="tabular" label="@STEM@member_types.tsv" hidden="true"/>
        <data name="expansion_tsv" format="tabular" label="@STEM@expansion.tsv" hidden="true"/>
        <data name="orthologue_pairs_tsv" format="tabular" label="@STEM@orthologue_pairs.tsv" hidden="true"/>
        <data name="synteny_circle_png" format="png" label="@STEM@synteny_circle.png"/>
        <data name="synteny_circle_pdf" format="pdf" label="@STEM@synteny_circle.pdf" hidden="true"/>
        <data name="synteny_circle_svg" format="svg" label="@STEM@synteny_circle.svg" hidden="true"/>
        <data name="synteny_ribbons_png" format="png" label="@STEM@synteny_ribbons.png" hidden="true"/>
        <data name="synteny_ribbons_pdf" format="pdf" label="@STEM@synteny_ribbons.pdf" hidden="true"/>
        <data name="synteny_ribbons_svg" format="svg" label="@STEM@synteny_ribbons.svg" hidden="true"/>
    </outputs>
    <tests>
        <test expect_num_outputs="12">
            <param name="identify" value="Ts.SPL.identify.zip" ftype="zip"/>
            <param name="collinearity" value="Ts.collinearity.zip" ftype="zip"/>
            <output name="duplicate_pairs_tsv">
                <assert_contents>
                    <has_text text="Ts1g00260&#9;Ts2g00200&#9;segmental"/>
                </assert_contents>
            </output>
            <output name="member_types_tsv">
                <assert_contents>
                    <has_text text="Ts1g00810&#9;tandem"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**输入**：家族鉴定和全基因组共线性的结果包。要与其他物种比较，请在“全基因组共线性”中给出这些物种。

**方法**：从全基因组的结果中取出两个基因都是家族成员的片段、串联、近端和部分同源基因对，再用 Fisher 精确检验比较成员与其他基因中有片段或串联拷贝的比例。

**输出**：复制基因对、各成员的复制类型、检验结果和圈图；有其他物种时，还有物种间基因对和共线性图。

**文件**

- ``synteny.zip``: 家族共线性与基因复制的结果包
- ``synteny.manifest.json``: 家族共线性与基因复制的运行清单
- ``duplicate_pairs.tsv``: 家族的复制基因对
- ``member_types.tsv``: 各成员的复制类型
- ``expansion.tsv``: 家族与全基因组的复制比例
- ``orthologue_pairs.tsv``: 物种间的共线性基因对
- ``synteny_circle.png``: 共线性圈图
- ``synteny_circle.pdf``: 共线性圈图
- ``synteny_circle.svg``: 共线性圈图
- ``synteny_ribbons.png``: 物种间共线性图
- ``synteny_ribbons.pdf``: 物种间共线性图
- ``synteny_ribbons.svg``: 物种间共线性图

历史中只显示主要结果和结果包，其余文件是隐藏的数据集。

-----

**Input**: the result archives of the family's identification and of the genome's collinearity. To compare with other species, give
them to the collinearity stage.

**Method**: the segmental, tandem, proximal and homoeologous pairs of two members are taken from the genome's result. Fisher's exact test
compares how often members, and all other genes, have a segmental or a tandem copy.

**Output**: duplicate pairs, each member's kind of duplication, the tests, and the circular plot; with other species, also orthologue
pairs and a plot of ribbons.

**Files**

- ``synteny.zip``: Result archive of Family synteny and duplication
- ``synteny.manifest.json``: Manifest of Family synteny and duplication
- ``duplicate_pairs.tsv``: The family's duplicate pairs
- ``member_types.tsv``: Each member's kind of duplication
- ``expansion.tsv``: Duplication in the family and in the genome
- ``orthologue_pairs.tsv``: Collinear pairs with other species
- ``synteny_circle.png``: Circular plot of duplicates
- ``synteny_circle.pdf``: Circular plot of duplicates
- ``synteny_circle.svg``: Circular plot of duplicates
- ``synteny_ribbons.png``: Synteny with other species
- ``synteny_ribbons.pdf``: Synteny with other species
- ``synteny_ribbons.svg``: Synteny with other species

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101093nargkr1293, author = {{Wang Y, Tang H, DeBarry JD, et al.}}, year = {2012}, title = {{MCScanX: a toolkit for detection and evolutionary analysis of gene synteny and collinearity. Nucleic Acids Research 40: e49}}, doi = {10.1093/nar/gkr1293}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

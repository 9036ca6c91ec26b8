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
&& cp chromosome_map.svg '$chromosome_map_svg']]></command>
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
        <expand macro="common_inputs"/>
    </inputs>
    <outputs>
        <data name="karyotype_zip" format="zip" label="@STEM@karyotype.zip"/>
        <data name="karyotype_manifest_json" format="json" label="@STEM@karyotype.manifest.json" hidden="true"/>
        <data name="chromosome_positions_tsv" format="tabular" label="@STEM@chromosome_positions.tsv"/>
        <data name="chromosome_counts_tsv" format="tabular" label="@STEM@chromosome_counts.tsv" hidden="true"/>
        <data name="chromosome_map_png" format="png" label="@STEM@chromosome_map.png"/>
        <data name="chromosome_map_pdf" format="pdf" label="@STEM@chromosome_map.pdf" hidden="true"/>
        <data name="chromosome_map_svg" format="svg" label="@STEM@chromosome_map.svg" hidden="true"/>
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

The history shows the main results and the archive; the other files are hidden datasets.
]]></help>
    <citations>
        <citation type="bibtex">@misc{101109MCSE200755, author = {{Hunter JD}}, year = {2007}, title = {{Matplotlib: a 2D graphics environment. Computing in Science \&amp; Engineering 9: 90-95}}, doi = {10.1109/MCSE.2007.55}}</citation>
        <citation type="bibtex">@misc{101093nargkae410, author = {{The Galaxy Community}}, year = {2024}, title = {{The Galaxy platform for accessible, reproducible, and collaborative data analyses: 2024 update. Nucleic Acids Research}}, doi = {10.1093/nar/gkae410}}</citation>
    </citations>
</tool>

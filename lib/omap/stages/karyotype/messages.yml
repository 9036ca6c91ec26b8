title: {zh: 染色体定位, en: Chromosome map}
description:
  zh: 成员在染色体上的位置、基因密度和基因簇
  en: members on their chromosomes, with gene density and gene clusters
aim:
  zh: "将 {family} 基因定位到染色体上。"
  en: "We mapped the {family} genes onto the chromosomes."
heading: {zh: 染色体分布, en: Chromosomal distribution}
help:
  zh: |
    **输入**：数据准备和家族鉴定的结果包。数据准备时须提供基因注释（GFF3、GTF 或 BED）。

    **方法**：按比例画出染色体，用颜色深浅表示基因密度，并标出每个成员。相邻两个成员之间的其他基因不超过 5 个、距离不超过 200 kb 时，归入同一个基因簇（两个界限都可以修改）。
    再检验成员在各染色体上的数目是否偏离各染色体的基因数所占的比例。

    没有成员的 scaffold 不画；太短或太多而画不下的 scaffold 列在图的下方。

    **输出**：染色体定位图（PNG、PDF、SVG）、成员位置表和各染色体的计数表。
  en: |
    **Input**: the result archives of the data's preparation, which must have had an annotation (GFF3, GTF or BED), and of the
    family's identification.

    **Method**: chromosomes are drawn to scale, shaded by gene density, with every member marked. Neighbouring members form a gene
    cluster when at most 5 other genes and 200 kb lie between them; both limits can be changed. A test tells whether the members' spread
    over the chromosomes departs from that of all genes.

    Scaffolds with no member are left out. Those too short or too many to draw are listed under the map.

    **Output**: the map (PNG, PDF and SVG), the members' positions, and counts for each chromosome.

parameter.cluster_genes: {zh: 基因簇：最多间隔的基因数, en: "Gene cluster: most genes between neighbours"}
parameter.cluster_genes.help: {zh: 填 0 则只把紧邻的成员归为一簇。, en: "With 0, only adjacent members form a cluster."}
parameter.cluster_kb: {zh: 基因簇：最大间距（kb）, en: "Gene cluster: greatest distance between neighbours (kb)"}
parameter.cluster_kb.help:
  zh: 小麦、玉米等大基因组的基因间距较大，可以适当放宽。
  en: Genes lie further apart in large genomes such as wheat's and maize's, where a higher limit may fit.

output.chromosome_map: {zh: 染色体定位图, en: Map of the members on the chromosomes}
output.chromosome_positions: {zh: 成员的位置与基因簇, en: Positions and gene clusters of the members}
output.chromosome_counts: {zh: 各染色体的基因数与成员数, en: Genes and members of each chromosome}
rows.chromosome_counts: {zh: 染色体, en: Chromosomes}
legend.chromosome_map: {zh: 染色体按比例绘制，左侧为标尺。, en: Chromosomes are drawn to the scale on the left.}
shows.density: {zh: 底色的深浅表示蛋白编码基因的密度。, en: Shading shows the density of protein-coding genes.}
shows.clusters: {zh: 以竖线相连的彩色基因名属于同一个基因簇。, en: Coloured names that a bar joins form a gene cluster.}

no_positions:
  zh: "没有一个成员在注释中有位置（如 {names}），无法绘制染色体定位图。"
  en: "No member has a position in the annotation ({names}), so there is no map to draw."
  fix:
    zh: 请使用与蛋白序列同一来源、同一版本的注释。
    en: Use the annotation of the same source and release as the proteins.

summary:
  zh: "{count} 个成员分布在{places}，{clusters}。"
  en: "The {count} members lie on {places}, with {clusters}."
summary_one: {zh: "{name} 位于 {label} 上。", en: "{name} lies on {label}."}
on_one: {zh: " {label} 上", en: "{label}"}
on_chromosomes: {zh: "{chromosomes}上", en: "{chromosomes}"}
all_chromosomes: {zh: "全部 {total} 条染色体", en: "all {total} chromosomes"}
both_chromosomes: {zh: 两条染色体, en: both chromosomes}
some_chromosomes: {zh: " {total} 条染色体中的 {carrying} 条", en: "{carrying} of the {total} chromosomes"}
only_chromosome: {zh: "染色体 {label} ", en: "{label}"}
on_scaffolds: {zh: " {scaffolds} 条 scaffold 上", en: "{scaffolds} scaffolds"}
on_both:
  zh: "{chromosomes}和 {scaffolds} 条 scaffold 上"
  en: "{chromosomes} and on {scaffolds} of the scaffolds"
clusters_none: {zh: 没有基因簇, en: no gene cluster}
clusters_one: {zh: "其中 {members} 个组成 1 个基因簇", en: "one gene cluster of {members}"}
clusters_many: {zh: "其中 {members} 个组成 {count} 个基因簇", en: "{members} of them in {count} gene clusters"}

method.genome:
  zh: 成员的位置取自基因注释，染色体长度取自基因组序列。
  en: The members' positions were taken from the annotation, and chromosome lengths from the genome sequence.
method.annotation:
  zh: 成员的位置和染色体长度取自基因注释；注释未给出长度时，以最后一个基因的末端为准。
  en: >-
    The members' positions and the chromosome lengths were taken from the annotation; where it states no length, a chromosome ends at
    its last gene.
method.density:
  zh: "蛋白编码基因的密度按约 {window:,g} kb 的窗口统计。"
  en: "Protein-coding genes were counted in windows of about {window:,g} kb."
method.clusters:
  zh: "间隔不超过 {genes} 个其他基因且相距不超过 {kb:,} kb 的相邻成员归为一个基因簇。"
  en: "Neighbouring members with at most {genes} other genes and {kb:,} kb between them formed a gene cluster."
method.test:
  zh: "以各染色体的基因数为期望，用蒙特卡罗卡方检验（{draws:,} 次抽样，每个基因簇计一次）检验成员的分布。"
  en: >-
    The members' spread over the chromosomes was compared with that of all genes by a Monte Carlo chi-squared test ({draws:,} draws),
    counting each cluster once.

check.located.passed: {zh: 每个成员在注释中都有位置。, en: Every member has a position in the annotation.}
check.located.failed:
  zh: "{count} 个成员在注释中没有位置，图中未画出：{names}。"
  en: "The annotation gives no position for {count} of the members, which the map leaves out: {names}."
check.anchored.passed:
  zh: "{total} 个有位置的成员中，{anchored} 个位于染色体上。"
  en: "Of the {total} members with a position, {anchored} lie on chromosomes."
check.anchored.failed:
  zh: "{total} 个有位置的成员中，{count} 个位于未挂载到染色体的 scaffold 上（{names}）；分布和基因簇可能不完整。"
  en: "Of the {total} members with a position, {count} lie on unplaced scaffolds ({names}), so the spread and the clusters may be incomplete."

finding.richest:
  zh: "成员最多的染色体是 {labels}（{count} 个）{empty}。"
  en: "The most members, {count}, lie on {labels}{empty}."
empty: {zh: "；{labels} 上没有成员", en: "; none lies on {labels}"}
finding.uneven:
  zh: "成员在染色体间的分布不均匀，无法用各染色体基因数的差别来解释（P {p}）。"
  en: "The members are spread more unevenly than the chromosomes' gene numbers explain (P {p})."
finding.even:
  zh: "各染色体的成员数与其基因数所占比例没有显著差异（P {p}）。"
  en: "The members' numbers do not depart significantly from the chromosomes' shares of all genes (P {p})."
finding.cluster:
  zh: "{names} 在 {label} 上组成基因簇（{count} 个成员，跨度 {kb:,.1f} kb）。"
  en: "{names} form a gene cluster on {label} ({count} members within {kb:,.1f} kb)."

option.rows: {zh: 染色体排成几行, en: Rows of chromosomes}
option.clusters: {zh: 标出基因簇, en: Mark gene clusters}
option.empty_chromosomes: {zh: 没有成员的染色体, en: Chromosomes without members}

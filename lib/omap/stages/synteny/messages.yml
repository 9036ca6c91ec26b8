title: {zh: 家族共线性与基因复制, en: Family synteny and duplication}
description:
  zh: 家族的复制基因对、共线性圈图和物种间共线性图
  en: the family's duplicate pairs, the circular plot, and ribbons to other species
aim:
  zh: 在此基础上分析了家族成员的复制方式。
  en: We then asked how duplication had shaped the family itself.
help:
  zh: |
    **输入**：家族鉴定和全基因组共线性的结果包。要与其他物种比较，请在“全基因组共线性”中给出这些物种。

    **方法**：从全基因组的结果中取出两个基因都是家族成员的片段、串联、近端和部分同源基因对，再用 Fisher 精确检验比较成员与其他基因中有片段或串联拷贝的比例。

    **输出**：复制基因对、各成员的复制类型、检验结果和圈图；有其他物种时，还有物种间基因对和共线性图。
  en: |
    **Input**: the result archives of the family's identification and of the genome's collinearity. To compare with other species, give
    them to the collinearity stage.

    **Method**: the segmental, tandem, proximal and homoeologous pairs of two members are taken from the genome's result. Fisher's exact test
    compares how often members, and all other genes, have a segmental or a tandem copy.

    **Output**: duplicate pairs, each member's kind of duplication, the tests, and the circular plot; with other species, also orthologue
    pairs and a plot of ribbons.

output.duplicate_pairs: {zh: 家族的复制基因对, en: The family's duplicate pairs}
rows.duplicate_pairs: {zh: 复制基因对, en: Duplicate pairs}
output.member_types: {zh: 各成员的复制类型, en: Each member's kind of duplication}
output.expansion: {zh: 家族与全基因组的复制比例, en: Duplication in the family and in the genome}
rows.expansion: {zh: 与全基因组比较的复制类型, en: Kinds of duplication held against the genome}
output.orthologue_pairs: {zh: 物种间的共线性基因对, en: Collinear pairs with other species}
output.synteny_circle: {zh: 共线性圈图, en: Circular plot of duplicates}
output.synteny_ribbons: {zh: 物种间共线性图, en: Synteny with other species}
legend.synteny_circle:
  zh: 家族成员的复制关系。外圈为染色体，刻度单位为 Mb；彩色连线为共线性区块中的成员基因对，圆点为串联或近端基因对。
  en: >-
    Duplication of the family's members. The outer ring shows the chromosomes, with a scale in Mb. Coloured lines join members that are
    paired in a collinear block, and dots mark tandem or proximal pairs.
shows.density: {zh: 内圈为基因密度。, en: The inner ring shows gene density.}
shows.blocks: {zh: 灰色条带为全基因组的共线性区块。, en: Grey ribbons are all the collinear blocks.}
shows.unpaired: {zh: 没有成对的成员以灰色标注。, en: Members in no pair are named in grey.}
output.synteny_dotplot: {zh: 标出成员的共线性点阵图, en: Dot plot with the members}
legend.synteny_dotplot:
  zh: 共线性点阵图。灰色线段为共线性区块，彩色圆点为家族成员的基因对，上方标出成员的位置；刻度为各染色体上的位置（Mb）。
  en: >-
    Dot plot of collinearity. Grey lines are collinear blocks, and coloured dots the family's gene pairs, whose members are named above.
    The scales give positions on each chromosome in Mb.
legend.synteny_ribbons:
  zh: 与其他物种的共线性。彩色连线为家族成员与其共线性对应基因；实线表示两者中至少一个没有更相似的共线性对应基因，虚线为其余基因对。
  en: >-
    Synteny with other species. Coloured lines join members to their collinear partners. A line is
    solid where at least one of its genes has no more similar collinear partner, and dotted otherwise.

# Parts of a whole, as the start of a sentence.
members.all: {zh: "全部 {whole} 个成员", en: "All {whole} members"}
members.only: {zh: 唯一的成员, en: The only member}
members.some: {zh: "{whole} 个成员中有 {part} 个（{share:.0%}）", en: "{part} of {whole} members ({share:.0%})"}
members.none: {zh: "{whole} 个成员中没有一个", en: "None of the {whole} members"}
members.not_only: {zh: 没有成员, en: No member}

summary:
  zh: "{part}构成 {pairs} 对复制基因：{kinds}。{others}"
  en: "{part} lie in duplicate pairs: {kinds}.{others}"
summary_none:
  zh: "{members} 个成员之间没有片段、串联或近端复制基因对。{others}"
  en: "There is no segmental, tandem or proximal pair among the members ({members}).{others}"
summary_others: {zh: "与 {species} 之间有 {pairs} 对共线性基因。", en: " The family shares {pairs} collinear pair(s) with {species}."}
pair_count: {zh: "{kind} {count} 对", en: "{count} {kind}"}

method:
  zh: 从全基因组的区块和邻近同源基因中取出两个基因均为家族成员的基因对。用双侧 Fisher 精确检验比较成员与其他基因中有片段或串联拷贝的比例，P 值经 Bonferroni 校正。
  en: >-
    Pairs of two members were taken from the genome's blocks and neighbouring homologues. The shares of members and of all other genes with a
    segmental or a tandem copy were compared by two-sided Fisher's exact tests, with Bonferroni's correction.
method_others:
  zh: "成员在 {species} 中的对应基因取自物种间的共线性区块。"
  en: "The members' counterparts in {species} were taken from the collinear blocks between the species."

check.placed.passed: {zh: 所有成员都有基因组位置。, en: Every member has a position in the genome.}
check.placed.failed:
  zh: "{count} 个成员没有位置，无法判断其复制类型：{names}。"
  en: "Members with no position, whose kind of duplication cannot be told: {count} ({names})."
check.outsiders.passed:
  zh: "成员的共线性拷贝有 {share:.0%} 也是家族成员。"
  en: "{share:.0%} of the members' collinear copies are members too."
check.outsiders.failed:
  zh: "成员的共线性拷贝只有 {share:.0%} 是家族成员，鉴定可能有遗漏：{names}。"
  en: "Only {share:.0%} of the members' collinear copies are members, so the family may be incomplete: {names}."

finding.rate:
  zh: "{part}具有{kind}拷贝，其他基因为 {background:.0%}：{verdict}（校正 P = {p:.2g}）。"
  en: "{part} had a {kind} copy, against {background:.0%} of other genes: {verdict} (adjusted P = {p:.2g})."
verdict.more: {zh: 显著高于全基因组，提示这类复制推动了家族的扩张, en: "significantly more, which suggests that this kind of duplication enlarged the family"}
verdict.fewer: {zh: 显著低于全基因组, en: significantly fewer}
verdict.alike: {zh: 差异不显著, en: no significant difference}
finding.kinds:
  zh: "成员的复制类型（每个成员只计一次，区块中的拷贝优先于相邻的拷贝）：{kinds}。"
  en: "Counted once each, with a copy in a block taking precedence over a neighbour, the members comprise {kinds}."
finding.beside_outsiders:
  zh: "{names} 紧邻一个与之相似、但不属于本家族的基因，未计为本家族的串联复制。"
  en: "Next to {names} lies a similar gene that is no member, which does not count as a tandem copy in the family."
finding.array:
  zh: "最长的串联阵列位于 {chromosome}，含 {count} 个成员：{names}。"
  en: "The longest tandem array, on {chromosome}, has {count} members: {names}."
finding.outsiders:
  zh: "有 {count} 个非成员基因是成员的共线性拷贝，可能丢失了结构域，或基因模型不完整：{names}。"
  en: "{count} gene(s) outside the family ({names}) (is|are) collinear with a member, and may have lost the domain or have a faulty model."
outsider: {zh: "{gene}（对应 {name}）", en: "{gene} for {name}"}
finding.counterparts:
  zh: "{part}在 {species} 中具有共线性对应基因（{pairs} 对，涉及 {species} 的 {partners} 个基因）。"
  en: "{part} had a collinear counterpart in {species} ({pairs} pair(s), with {partners} gene(s) of {species})."
finding.no_counterparts:
  zh: "没有成员在 {species} 中具有共线性对应基因。"
  en: "No member had a collinear counterpart in {species}."
finding.everywhere:
  zh: "{count} 个成员在所比较的 {species} 个物种中都有共线性对应基因：{names}。"
  en: "{count} member(s) (has|have) a collinear counterpart in all {species} other species: {names}."

option.blocks: {zh: 全基因组的共线性区块, en: All collinear blocks}
option.names: {zh: 标出名称的成员, en: Named members}
option.names.all: {zh: 全部, en: All}
option.names.paired: {zh: 成对的, en: Those in pairs}

title: {zh: 保守基序, en: Conserved motifs}
description:
  zh: 在成员蛋白中发现保守基序，绘制分布图和序列标识图
  en: find motifs in the members' proteins, and draw their map and logos
aim:
  zh: "为比较蛋白的组成，搜索了保守基序。"
  en: "To compare the architecture of the proteins, we searched them for conserved motifs."
help:
  zh: |
    **输入**：家族鉴定的结果包。如果已在 MEME 网站上运行过，可同时提供其 ``meme.xml``，此时不再搜索，直接使用其中的基序。

    **方法**：用期望最大化算法（Bailey 和 Elkan 1994）逐个寻找无空位的基序，位点互不重叠。宽度在给定范围内自动选择，并避开插入和缺失。
    只报告 E 值不超过 0.05 的基序，因此基序可能少于所要求的个数。

    本工具是该算法的独立实现，并非 MEME 程序：论文中请使用运行清单里的方法描述，E 值也不能与 MEME 的直接比较。

    **输出**：基序一览表、位点表、MEME 文本格式的基序（可用于 MAST、FIMO、Tomtom）、基序分布图和序列标识图。
  en: |
    **Input**: the result archive of the family's identification. If you have run MEME yourself, add its ``meme.xml``: its motifs are
    then used, and there is no search.

    **Method**: ungapped motifs are found one after another by expectation maximisation (Bailey and Elkan 1994), and no two sites
    overlap. Each width is chosen within the given range, and stops short of insertions and deletions. Only motifs with an E-value of at
    most 0.05 are reported, so there may be fewer than you asked for.

    This is an independent implementation and not the program MEME. Use the methods text of the manifest in a paper, and do not compare
    the E-values with MEME's.

    **Output**: a table of motifs, a table of sites, the motifs in MEME's text format (for MAST, FIMO and Tomtom), a map and logos.

input.meme: {zh: 已有的 MEME 结果（meme.xml）, en: Your own MEME result (meme.xml)}
input.meme.help: {zh: 提供后不再搜索，下列参数不起作用。, en: "With it there is no search, and the parameters have no effect."}
parameter.count: {zh: 基序个数上限, en: Most motifs to find}
parameter.mode: {zh: 每条蛋白中的出现次数, en: Sites in each protein}
parameter.mode.zoops: {zh: 零次或一次（zoops）, en: Zero or one (zoops)}
parameter.mode.anr: {zh: 任意次（anr）, en: Any number (anr)}
parameter.mode.help: {zh: 含重复单元的家族（如 PPR、LRR、MYB）请选“任意次”。, en: "Choose any number for families with repeats, such as PPR, LRR and MYB."}
parameter.min_width: {zh: 最小宽度（氨基酸）, en: Least width (amino acids)}
parameter.max_width: {zh: 最大宽度（氨基酸）, en: Greatest width (amino acids)}
parameter.seed: {zh: 随机种子, en: Random seed}
parameter.seed.help: {zh: "只在蛋白总长超过 25,000 个残基时起作用，用于抽取起始点。", en: "It matters only past 25,000 residues in all, where starting points are sampled."}

output.motif_summary: {zh: 保守基序一览, en: The motifs}
rows.motif_summary: {zh: 保守基序, en: Motifs}
output.motif_sites: {zh: 基序位点, en: Sites of the motifs}
rows.motif_sites: {zh: 基序位点, en: Motif sites}
output.motifs: {zh: 基序矩阵（MEME 文本格式）, en: Motif matrices (MEME text format)}
output.motif_map: {zh: 基序分布图, en: Map of the motifs}
output.motif_logos: {zh: 基序序列标识图, en: Logos of the motifs}
legend.motif_map:
  zh: 保守基序在成员蛋白上的分布。横线表示蛋白，按比例绘制，N 端在左；彩色方框表示基序。
  en: Conserved motifs of the members. Each line is a protein, to scale and with its N terminus on the left; coloured boxes are motifs.
legend.motif_logos:
  zh: 保守基序的序列标识图。每一列的总高度是该位置的信息量（比特），字母高度与氨基酸的频率成正比。括号内为位点数、E 值和基序所在的结构域。蓝色为碱性，橙色为酸性，绿色为极性，粉色为酰胺类，黑色为疏水氨基酸。
  en: >-
    Sequence logos of the motifs. A stack's height is the information at that position in bits, and a letter's share of it is the
    frequency of that amino acid. Brackets give the number of sites, the E-value and the domain in which the motif lies. Basic residues
    are blue, acidic orange, polar green, amide pink and hydrophobic black.

searching: {zh: "正在 {count} 条蛋白中寻找基序", en: "Searching {count} proteins for motifs"}
summary:
  zh: "在 {proteins} 条蛋白中得到 {count} 个保守基序（宽 {narrowest}–{widest} aa），共 {sites} 个位点。"
  en: "The {proteins} proteins have {count} conserved motifs, {narrowest}–{widest} aa wide, with {sites} sites in all."
summary_none:
  zh: "在 {proteins} 条蛋白中没有找到显著的保守基序。"
  en: "No significant motif was found in the {proteins} proteins."

method:
  zh: "保守基序用 OMAP Gene Family 实现的期望最大化算法（Bailey 和 Elkan 1994）发现：{mode}，最多 {count} 个，宽 {min_width}–{max_width} 个氨基酸，位点互不重叠，完全相同的蛋白只计一次。以各蛋白自身的氨基酸组成为背景，由贝叶斯因子得到 E 值的上界，保留 E ≤ {limit} 的基序。"
  en: >-
    Up to {count} conserved motifs of {min_width}–{max_width} amino acids were sought by expectation maximisation (Bailey and Elkan 1994)
    as implemented in OMAP Gene Family, with {mode} and no overlap between sites. Identical proteins were counted once. E-values were
    bounded from the Bayes factor against each protein's own composition, and motifs with E ≤ {limit} were kept.
mode.zoops: {zh: 每个基序在每条蛋白中出现零次或一次, en: zero or one site of a motif in each protein}
mode.anr: {zh: 每个基序在每条蛋白中可出现任意次, en: any number of sites of a motif in each protein}
method_meme:
  zh: "保守基序由 MEME {version}（Bailey 和 Elkan 1994）发现，其位点经与成员蛋白的序列核对后绘图。"
  en: "Conserved motifs were found with MEME {version} (Bailey and Elkan 1994), and their sites were checked against the members' proteins."

check.count.passed: {zh: "所要求的 {asked} 个基序都达到显著。", en: "All {asked} motifs that were asked for are significant."}
check.count.failed:
  zh: "要求 {asked} 个基序，只有 {count} 个达到显著（E ≤ {limit}）；不同的蛋白很少、很短或差异很大时会这样。"
  en: "Of the {asked} motifs that were asked for, {count} are significant (E ≤ {limit}). That happens when the distinct proteins are few, short or very different."
check.significant.passed: {zh: "MEME 的所有基序都达到显著（E ≤ {limit}）。", en: "All of MEME's motifs are significant (E ≤ {limit})."}
check.significant.failed:
  zh: "MEME 的这些基序不显著（E > {limit}），可能出于偶然：{names}。"
  en: "These motifs of MEME's are not significant (E > {limit}), and may be chance: {names}."
check.searched.passed: {zh: MEME 结果包含所有成员。, en: The MEME result covers every member.}
check.searched.failed:
  zh: "{count} 个成员不在 MEME 结果中，图中没有它们的基序：{names}。"
  en: "The MEME result lacks {count} of the members, which are drawn without motifs: {names}."
check.members.passed: {zh: 每条被搜索的蛋白都至少含一个基序。, en: Every protein that was searched has at least one motif.}
check.members.failed:
  zh: "{count} 个成员不含任何基序，请核对其基因模型及是否属于本家族：{names}。"
  en: "No motif lies in {count} of the members, so check their gene models and whether they belong to the family: {names}."
check.domain.passed: {zh: "基序覆盖了家族的特征结构域（{domains}）。", en: "The motifs include the family's own domain ({domains})."}
check.domain.failed:
  zh: "没有基序落在家族的特征结构域（{domains}）内；可增加基序个数，或核对成员。"
  en: "No motif lies in the family's own domain ({domains}). Ask for more motifs, or check the members."

finding.universal: {zh: "全部 {count} 个成员都含有 {motifs}。", en: "All {count} members have {motifs}."}
finding.domain: {zh: "位于 {domain} 结构域内的基序：{motifs}。", en: "The {domain} domain contains {motifs}."}
finding.lacking:
  zh: "{total} 个成员中有 {count} 个含 {motif}；缺少它的是 {names}。"
  en: "{motif} is in {count} of the {total} members; it was not found in {names}."
finding.restricted: {zh: "只有 {names} 含有 {motifs}。", en: "Only {names} have {motifs}."}
finding.repeated:
  zh: "{motif} 在 {count} 个成员中重复出现，最多 {most} 次：{names}。"
  en: "{motif} is repeated, up to {most} times, in {count} of the members: {names}."

strangers:
  zh: "MEME 结果中有 {count} 条序列对应不到成员（或与另一条对应同一成员），其位点已略去：{names}。"
  en: "{count} sequences of the MEME result match no member, or one that another matches, and their sites were left out: {names}."
lost_sites:
  zh: "MEME 的 {count} 个位点在对应成员的蛋白中找不到，已略去；MEME 所用的可能是另一个转录本：{names}。"
  en: "{count} of MEME's sites are not in the member's protein and were left out. MEME may have been given another isoform of {names}."

widths_reversed:
  zh: "基序的最小宽度（{least}）大于最大宽度（{most}）。"
  en: "The least motif width ({least}) exceeds the greatest ({most})."
  fix: {zh: 请减小 min_width 或增大 max_width。, en: Lower min_width or raise max_width.}
too_many_residues:
  zh: "成员蛋白共有 {count:,} 个残基，超过基序搜索的上限 {limit:,}。"
  en: "The members have {count:,} residues in all, and the motif search takes at most {limit:,}."
  fix: {zh: 请按亚家族分别分析。, en: Analyse one subfamily at a time.}
not_meme_xml:
  zh: "这不是 MEME 的 XML 结果：文件以“{start}”开头。"
  en: "This is not MEME's XML result: the file begins with “{start}”."
  fix: &meme_xml
    zh: 请在 MEME 的结果页面下载“MEME XML output”（meme.xml），而不是 HTML、文本或 MAST 的结果。
    en: On MEME's result page, download “MEME XML output” (meme.xml), not the HTML, the text or MAST's result.
damaged_xml:
  zh: "MEME 的 XML 文件不完整或已损坏（{detail}）。"
  en: "The MEME XML file is incomplete or damaged ({detail})."
  fix: {zh: 请重新下载 meme.xml（右键“链接另存为”），不要从浏览器窗口中复制。, en: "Download meme.xml again with “Save link as”, and do not copy it from the browser's window."}
xml_too_large:
  zh: "文件超过 {limit} MB，不像是一个基因家族的 MEME 结果。"
  en: "The file exceeds {limit} MB, which no MEME result of one family does."
  fix: *meme_xml
not_protein:
  zh: 这份 MEME 结果不是蛋白基序。
  en: This MEME result is not of protein motifs.
  fix: {zh: 请用成员的蛋白序列（members.faa）运行 MEME。, en: Run MEME on the members' proteins (members.faa).}
no_sites:
  zh: 这份 MEME 结果没有列出基序的位点。
  en: This MEME result lists no sites for its motifs.
  fix:
    zh: 序列超过 1000 条时 MEME 会省略位点，请加大 -brief 后重新运行；也可以不提供此文件，由本工具搜索。
    en: Past 1,000 sequences MEME leaves sites out, so run it with a larger -brief. Or leave the file out, and the motifs will be searched for here.
other_family:
  zh: "MEME 结果中的序列（{theirs}）在名称和内容上都对应不到本家族的成员（{ours}）。"
  en: "The sequences of the MEME result ({theirs}) match the members ({ours}) neither by name nor by content."
  fix: {zh: 请用本家族的 members.faa 运行 MEME，或者不提供此文件。, en: "Run MEME on this family's members.faa, or leave the file out."}

kind.meme: {zh: MEME 格式的基序, en: motifs in MEME's format}

option.motifs: {zh: 显示的基序, en: Shown motifs}
option.motifs.help: {zh: "编号，例如 1, 2, 5。", en: "Their numbers, such as 1, 2, 5."}

title: {zh: 蛋白理化性质, en: Protein properties}
description:
  zh: 长度、分子量、等电点、不稳定系数、脂肪系数和亲水性
  en: length, mass, pI, instability, aliphatic index and GRAVY
aim:
  zh: "为了解这些蛋白的基本特征，计算了其理化性质。"
  en: "We next calculated the physicochemical properties of the encoded proteins."
help:
  zh: |
    **输入**：家族鉴定的结果包。

    **方法**：按 ExPASy ProtParam 的定义，计算每个成员蛋白的长度、分子量（Da）、理论等电点（pI）、不稳定系数、脂肪系数和总平均亲水性（GRAVY）。
    不稳定系数大于 40 预测为不稳定蛋白；GRAVY 小于 0 为亲水蛋白。

    X、U、O、B、Z、J 计入长度和分子量（X 按 111.1 Da），不带电荷，也不参与三个指数的计算。内部终止密码子按 X 处理，并给出提示。

    **输出**：理化性质表、图（PNG、PDF、SVG）和一份简短报告。
  en: |
    **Input**: the result archive of the family's identification.

    **Method**: the length, mass (Da), theoretical isoelectric point (pI), instability index, aliphatic index and grand average of
    hydropathy (GRAVY) of each member's protein, as ExPASy ProtParam defines them. An instability index above 40 predicts an unstable
    protein, and a GRAVY below 0 a hydrophilic one.

    X, U, O, B, Z and J count towards length and mass (X as 111.1 Da). They carry no charge, and are left out of the three indices.
    An internal stop codon counts as an X, and is reported.

    **Output**: a table, a figure (PNG, PDF and SVG) and a short report.

output.pep_properties: {zh: 蛋白理化性质, en: Properties of the proteins}
output.pep_report: {zh: 蛋白理化性质报告, en: Report on protein properties}
legend.pep_properties:
  zh: 成员蛋白的长度、分子量、理论等电点、不稳定系数、脂肪系数和总平均亲水性（GRAVY）。虚线分别标出 pI 7（酸性与碱性）、不稳定系数 40（稳定与不稳定）和 GRAVY 0（亲水与疏水）。
  en: >-
    Length, mass, theoretical isoelectric point, instability index, aliphatic index and grand average of hydropathy (GRAVY) of the
    members' proteins. Dashed lines mark pI 7 (acidic or basic), an instability index of 40 (stable or unstable) and a GRAVY of 0
    (hydrophilic or hydrophobic).

summary:
  zh: "{count} 个蛋白长 {shortest:,}–{longest:,} aa，分子量 {lightest:.2f}–{heaviest:.2f} kDa。"
  en: "The {count} proteins are {shortest:,}–{longest:,} aa long and weigh {lightest:.2f}–{heaviest:.2f} kDa."
summary_one:
  zh: "{name} 蛋白长 {length} aa，分子量 {mass:.2f} kDa。"
  en: "The {name} protein is {length} aa long and weighs {mass:.2f} kDa."

method:
  zh: 蛋白的分子量、理论等电点（Bjellqvist 的 pK 值）、不稳定系数、脂肪系数和总平均亲水性（GRAVY，Kyte–Doolittle 标度）按 ExPASy ProtParam 的定义在本地计算。
  en: >-
    The mass, theoretical isoelectric point (Bjellqvist's pK values), instability index, aliphatic index and grand average of
    hydropathy (GRAVY; Kyte–Doolittle scale) of each protein were computed locally, as ExPASy ProtParam defines them.
method_nonstandard:
  zh: 非标准残基（如 X、U）计入长度和分子量，不参与其他各项的计算。
  en: Non-standard residues, such as X and U, counted towards length and mass only.

check.standard.passed:
  zh: 所有蛋白都只含 20 种标准氨基酸。
  en: All proteins consist of the 20 standard amino acids.
check.standard.failed:
  zh: "{count} 个蛋白含有 X、U 等非标准残基，其理化性质为近似值：{names}。"
  en: "Non-standard residues such as X or U make the values approximate for {count} of the proteins: {names}."
check.stop.passed:
  zh: 没有蛋白含内部终止密码子。
  en: No protein has an internal stop codon.
check.stop.failed:
  zh: "{count} 个蛋白含内部终止密码子，可能是假基因或注释有误；其数值按注释的全长计算：{names}。"
  en: "An internal stop codon, which suggests a pseudogene or a wrong gene model, lies in {count} of the proteins; the values are for the whole annotated sequence: {names}."
check.start.passed:
  zh: 所有蛋白都以甲硫氨酸起始。
  en: All proteins begin with methionine.
check.start.failed:
  zh: "{count} 个蛋白不以甲硫氨酸起始，基因模型可能不完整，长度和分子量可能偏小：{names}。"
  en: "The first residue is not methionine in {count} of the proteins, so they may be incomplete, and their length and mass too low: {names}."

finding.length:
  zh: "最短的蛋白是 {shortest}（{least:,} aa），最长的是 {longest}（{most:,} aa），中位数为 {median:,g} aa。"
  en: "The shortest protein is {shortest} ({least:,} aa) and the longest {longest} ({most:,} aa); the median is {median:,g} aa."
finding.pi:
  zh: "理论等电点为 {low:.2f}–{high:.2f}：{kinds}{exceptions}。"
  en: "The isoelectric points span {low:.2f}–{high:.2f}: {kinds}{exceptions}."
pi.both: {zh: "碱性蛋白（pI > 7）{above} 个，酸性蛋白 {below} 个", en: "{above} basic (pI > 7) and {below} acidic"}
pi.above: {zh: 均为碱性蛋白, en: all the proteins are basic}
pi.below: {zh: 均为酸性蛋白, en: all the proteins are acidic}
finding.instability:
  zh: "不稳定系数为 {low:.2f}–{high:.2f}：{kinds}{exceptions}。"
  en: "The instability indices span {low:.2f}–{high:.2f}: {kinds}{exceptions}."
instability.both:
  zh: "预测为不稳定（> 40）的 {above} 个，稳定的 {below} 个"
  en: "{above} predicted to be unstable (> 40) and {below} stable"
instability.above: {zh: 均大于 40，预测为不稳定蛋白, en: "all exceed 40, which predicts unstable proteins"}
instability.below: {zh: 均不超过 40，预测为稳定蛋白, en: "none exceeds 40, which predicts stable proteins"}
finding.gravy:
  zh: "GRAVY 为 {low:.3f} 至 {high:.3f}：{kinds}{exceptions}。"
  en: "GRAVY runs from {low:.3f} to {high:.3f}: {kinds}{exceptions}."
gravy.both: {zh: "亲水蛋白（GRAVY < 0）{below} 个，疏水蛋白 {above} 个", en: "{below} hydrophilic (GRAVY < 0) and {above} hydrophobic"}
gravy.above: {zh: 均为疏水蛋白, en: all the proteins are hydrophobic}
gravy.below: {zh: 均为亲水蛋白, en: all the proteins are hydrophilic}
exceptions: {zh: "；与多数成员不同的是 {names}", en: "; unlike the rest: {names}"}

report.title: {zh: "{family} 家族的蛋白理化性质", en: "Properties of the {family} proteins"}
report.findings: {zh: 结果, en: Findings}
report.checks: {zh: 检查, en: Checks}
report.methods: {zh: 方法, en: Methods}

option.properties: {zh: 显示的性质, en: Shown properties}
option.properties.help: {zh: "从 length、mw、pi、instability、aliphatic、gravy 中选。", en: "Of length, mw, pi, instability, aliphatic and gravy."}
option.plot: {zh: 图形类型, en: Kind of plot}
option.plot.rows: {zh: 每个成员一行, en: A row for each member}
option.plot.histograms: {zh: 直方图, en: Histograms}

appearance: {zh: 外观与语言, en: Appearance and language}
language: {zh: 报告和消息的语言, en: Language of reports and messages}
language.zh: {zh: 中文, en: Chinese}
language.en: {zh: 英文, en: English}
figure: {zh: "图：{figure}", en: "Figure: {figure}"}
figure.help: {zh: 留空的项沿用通用外观或本图的默认值。, en: An empty field follows the common appearance or the figure's default.}
advanced: {zh: 高级, en: Advanced}
previous: {zh: 本步骤以前的结果包, en: An earlier archive of this stage}
previous.help:
  zh: 输入和参数都没变时，只按新的外观重画，不重新计算。
  en: If inputs and parameters are unchanged, the figures are redrawn and nothing is computed again.
max_threads: {zh: 线程数上限, en: Most threads}
max_threads.help: {zh: 留空则用 Galaxy 分配的全部核心。线程少，内存也用得少。, en: Empty uses all the cores that Galaxy gives. Fewer need less memory.}
outputs: {zh: 文件, en: Files}
hidden:
  zh: 历史中只显示主要结果和结果包，其余文件是隐藏的数据集。
  en: The history shows the main results and the archive; the other files are hidden datasets.
mapped:
  zh: 对数据集集合批量运行时，“{field}”可以留空：每个任务改用集合元素的名字，取到第一个句点或空格为止。
  en: Over a collection, "{field}" may be left empty. Each job then takes its element's name, up to the first dot or space.
wrong_archive:
  zh: 这是其他步骤的结果包，请选择以 {name} 结尾的那个。
  en: That is another stage's archive. Choose the one that ends in {name}.
bad_text: {zh: 含有不允许的字符，或者太长。, en: "It is too long, or holds a character that is not allowed."}
workflow.full_study: {zh: 完整分析, en: Full study}
workflow.full_study.help:
  zh: 从基因组和注释出发，完成一个基因家族的全部分析并写出报告。
  en: From a genome and its annotation to every analysis of one gene family, and the report.
workflow.proteins_only: {zh: 仅蛋白序列的分析, en: Proteins-only study}
workflow.proteins_only.help:
  zh: 只有蛋白序列时能做的全部分析。
  en: Every analysis that proteins alone allow.
workflow.two_species: {zh: 两个物种的比较, en: Two-species comparison}
workflow.two_species.help:
  zh: 一个家族在本物种内的复制基因对、与另一物种的共线性和直系同源对。
  en: A family's duplicate pairs, and its collinearity and orthologues with a second species.
workflow.other: {zh: "另一物种的{label}", en: "Second species: {label}"}

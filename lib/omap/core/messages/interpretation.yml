# The assistant's answers about a dataset that it is asked to interpret.

heading: {zh: "{number}: {name} 的解读", en: "Interpretation of {number}: {name}"}
page: {zh: 打开完整结果（可排序、导出）, en: "Open the whole result, to sort and export it"}
started:
  zh: "{number}: {name} 的解读已作为作业提交，会读完整个文件。完成后可以继续提问。"
  en: "{number}: {name} is being interpreted as a job, which reads all of the file. Ask about it once that ends."
not_ready: {zh: 这个文件还没有解读完。, en: This file has not been interpreted yet.}
sample: {zh: "样本 {sample}", en: "sample {sample}"}
all_samples: {zh: 所有样本, en: all samples}
not_understood: {zh: 我没有理解这句话，所以不作回答。, en: "I did not understand that, so I have not answered."}
see_a_clinician:
  zh: 如果你想问的是健康、诊断或用药，我不能替你判断：请带上原始报告咨询医生、药师或遗传咨询师。
  en: "If you are asking about health, a diagnosis or a medicine, I cannot judge that: please take the original report to a clinician, a pharmacist or a genetic counsellor."
ask: {zh: "解读{whose}：{question}", en: "Interpret {whose}: {question}"}
ask_this: {zh: 解读这个文件, en: Interpret this file}
ask.pathogenic: {zh: 这个文件里有致病变异吗, en: "Are there pathogenic variants in this file?"}
ask.drugs: {zh: 这个文件的药物基因结果是什么, en: "What does this file say about drug response?"}
ask.not_tested: {zh: 哪些没有检测, en: "What was not tested?"}
no_report: {zh: 其中没有找到基因检测的结果。, en: No genetic test result was found in it.}
made_by: {zh: "它是“{stage}”的结果：{title}。", en: "It is a result of “{stage}”: {title}."}
whole: {zh: 以下依据整个文件。, en: This describes all of the file.}
head: {zh: 文件较大，以下只依据开头的部分。, en: "The file is large, and this describes only its start."}
sequences:
  zh: "{count:,} 条序列，长度 {shortest:,}–{longest:,}（中位数 {median:,.0f}），如 {names}。"
  en: "Sequences: {count:,}, of length {shortest:,}–{longest:,} (median {median:,.0f}), such as {names}."
features: {zh: "各类注释的数目：{features}。", en: "Features: {features}."}
table: {zh: "{rows:,} 行，{columns} 列。", en: "Rows: {rows:,}; columns: {columns}."}
range: {zh: "{column}：{low:g} 到 {high:g}，中位数 {median:g}", en: "{column}: {low:g} to {high:g}, median {median:g}"}
values: {zh: "{column}：{count:,} 种取值，如 {values}", en: "{column}: distinct values: {count:,}, such as {values}"}
lines: {zh: "{count:,} 行文字。", en: "Lines of text: {count:,}."}
starts: {zh: "开头是：{start}", en: "It starts: {start}"}
profiles: {zh: "其中的模型：{names}。", en: "Its profiles: {names}."}
leaves: {zh: "{count:,} 个叶节点，如 {names}。", en: "Leaves: {count:,}, such as {names}."}
result_gone:
  zh: 这次解读的部分结果已被删除或已过时。
  en: Part of this interpretation has been deleted, or is out of date.
  fix: {zh: 请选择原始文件再解读一次。, en: "Choose the original file, and interpret it again."}
species: {zh: "物种看来是 {species}。", en: "The species seems to be {species}."}

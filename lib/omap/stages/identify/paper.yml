# This stage's sentences as a manuscript words them, in the order of telling: see omap.stages.report.wording.

summary.searched:
  result:
    zh: "在 {searched:,} 个基因中共鉴定到 {count} 个 {family} 基因。"
    en: "A search of {searched:,} genes identified {count} member(s) of the {family} family in {species}."
summary.listed:
  result:
    zh: "本研究分析了 {species} 的 {count} 个 {family} 基因。"
    en: "We analysed a given set of {count} {family} gene(s) of {species}."
summary.compared:
  result:
    zh: "{summary} 按同一定义（{name}），拟南芥有 {arabidopsis} 个成员，水稻（RAP-DB 注释）有 {rice} 个。"
    en: "{summary} By the same definition ({name}), the family has {arabidopsis:d} member(s) in Arabidopsis and {rice:d} in rice (RAP-DB annotation)."
finding.later_round:
  result:
    zh: "其中 {count} 个（{names}）只有用本物种序列重建的模型才能检出。"
    en: "Of these, {count} ({names}) (was|were) detected only with the profile rebuilt from this species' own sequences."
finding.likeness:
  result:
    zh: "有 {count} 个成员（{names}）的结构域得分低于阈值，依据全长蛋白与已知成员的相似性计入。"
    en: "We accepted {count} member(s) ({names}) with a domain score below the threshold because the whole protein closely resembled a known member."
finding.copies:
  result:
    zh: "{count} 个成员（{names}）的 {domain} 结构域多于其他成员，最多达 {most} 个。"
    en: "In {count} protein(s) ({names}), the {domain} domain was present in up to {most} copies, more than in the rest of the family."
  reason: {zh: "含有多个 {domain} 结构域", en: "encodes extra copies of the {domain} domain"}
finding.companion:
  result: {zh: "部分蛋白还带有其他结构域：{cases}。", en: "Domains other than the family's own were also found: {cases}."}
  case: {zh: "{domain} 结构域见于 {names}", en: "the {domain} domain(s) in {names}"}
  reason: {zh: "含有额外的 {all_domain} 结构域", en: "encodes the additional {all_domain} domain(s)"}
finding.identical:
  result:
    zh: "有 {count} 个成员（{names}）与另一位点编码相同的蛋白，仍按不同的基因计数。"
    en: "Although {count} members ({names}) encode the same protein as another locus, they were counted as separate genes."
finding.near_miss:
  result:
    zh: "另有 {count} 个候选（{names}）的得分略低于阈值，未计入家族。"
    en: "A further {count} candidate(s) ({names}) scored just below the threshold and (was|were) not included."
finding.relative:
  result:
    zh: "{count} 个蛋白（{names}）虽含有该结构域，但更接近家族之外的近缘蛋白（{like}），未计入。"
    en: "Although {count} further protein(s) ({names}) carried the domain, (it|they) resembled relatives outside the family ({like}) more closely and (was|were) excluded."
finding.distant:
  result:
    zh: "{count} 个蛋白（{names}）虽含有该结构域，但与参考蛋白相距太远，未计入。"
    en: "We left out {count} protein(s) ({names}) that carried the domain but (was|were) too distant from the references."
finding.similar_only:
  result:
    zh: "{count} 个蛋白（{names}）与参考蛋白相似但缺少该结构域，其基因模型可能有误。"
    en: "We excluded {count} protein(s) ({names}) that resembled the references but lacked the domain, possibly because of errors in the gene models."
finding.unannotated:
  result:
    zh: "在已注释的基因之外还检出了带有该结构域的位点（{kinds}），未计入家族成员。"
    en: "Searching the genome outside the annotated genes revealed {kinds}, which we did not count among the members."
status.possible_gene:
  result: {zh: "{count} 个可能的基因", en: "{count} possible gene(s)"}
status.possible_pseudogene:
  result: {zh: "{count} 个可能的假基因", en: "{count} possible pseudogene(s)"}
status.fragment:
  result: {zh: "{count} 个片段", en: "{count} gene fragment(s)"}
method.rule:
  result:
    zh: "家族成员须满足以下结构域条件：{conditions}。"
    en: "To be accepted as a member, a protein had to contain {conditions}."
rule.requires:
  result: {zh: "至少 {count} 个 {domain} 结构域", en: "at least {count} {domain} domain(s)"}
rule.at_most:
  result: {zh: "至多 {count} 个 {domain} 结构域", en: "at most {count} {domain} domain(s)"}
rule.forbids:
  result: {zh: "不含 {domain} 结构域", en: "no {domain} domain"}
output.domain_alignment:
  result: {zh: "{family} 蛋白保守结构域的多序列比对", en: "Alignment of the conserved domain of the {family} proteins"}

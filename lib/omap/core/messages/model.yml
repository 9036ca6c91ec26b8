timed_out: {zh: 语言模型没有及时回应, en: The language model did not answer in time}
busy: {zh: 语言模型的服务正忙或额度已用完（429）, en: The language model's service is busy or over its quota (429)}
refused: {zh: "语言模型的服务拒绝了请求（{status}）", en: "The language model's service refused the request ({status})"}
unreachable: {zh: 连不上语言模型, en: The language model cannot be reached}
malformed: {zh: 语言模型的回复无法使用, en: The language model's reply could not be used}
invalid: {zh: 语言模型给出了不存在的步骤或参数, en: The language model named a stage or parameter that does not exist}
medical: {zh: 语言模型的回复含有诊断或用药建议，已被丢弃, en: "The language model's reply held a diagnosis or a dose, and was discarded"}
fell_back: {zh: "（{reason}，所以这条回答只来自内置规则。）", en: "({reason}, so this answer comes from the built-in rules alone.)"}
evidence: {zh: 依据, en: Evidence}
contents_forbidden:
  zh: 管理员不允许把数据集的内容发给语言模型，所以它没有看到这些数据。
  en: The operator forbids sending dataset contents to the language model, so it has not seen these data.
needs_consent:
  zh: 这个数据集可能含有个人的基因型或检测报告。未经你同意，它不会被发给语言模型。
  en: This dataset may hold a person's genotypes or report. It does not go to the language model without your consent.
consent:
  zh: "同意这一次把数据集 {number}（{name}）的内容发给语言模型"
  en: "Send the contents of dataset {number} ({name}) to the language model, this once"
read_enough: {zh: 这次回答已经读了允许的最多内容。, en: This answer has read as much as it may.}
no_diagnosis:
  zh: 以上只是对数据的转述，不是医学诊断，也不是用药建议。请咨询医生或遗传咨询师。
  en: This only restates the data. It is no medical diagnosis and no advice on medicines. Please see a clinician or a genetic counsellor.

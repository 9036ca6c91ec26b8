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
  zh: 未经你同意，数据集的任何内容都不会发给语言模型。
  en: Nothing of a dataset goes to the language model without your consent.
consent:
  zh: "同意这一次把数据集 {number}（{name}）的内容发给语言模型"
  en: "Send the contents of dataset {number} ({name}) to the language model, this once"
read_enough: {zh: 这次回答已经读了允许的最多内容。, en: This answer has read as much as it may.}
no_diagnosis:
  zh: 以上只是对数据的转述，不是医学诊断，也不是用药建议。请咨询医生或遗传咨询师。
  en: This only restates the data. It is no medical diagnosis and no advice on medicines. Please see a clinician or a genetic counsellor.
cut_off: {zh: 语言模型的回复在长度上限（max_tokens）处被截断, en: "The language model's reply was cut off at its length limit, max_tokens"}
invented: {zh: 语言模型的回复含有数据里没有的数字，已被丢弃, en: "The language model's reply held a number that is not in the data, and was discarded"}
read_by_model:
  zh: 这个问题是语言模型帮忙读的，请核对末尾的理解是否合你的意思。数字都来自对结果表的查询。
  en: The language model helped to read this question, so check the reading at the end. Every number comes from a query of the results.
offered: {zh: 第一个按钮是语言模型的理解。你点击之前，什么都不会执行。, en: "The first button is the language model's reading. Nothing is done until you press it."}
offer: {zh: "运行：{reading}", en: "Run: {reading}"}
cancel: {zh: 取消任务, en: Cancel the run}
retry: {zh: 重试, en: Retry}
bad_part: {zh: "无法读取“{part}”。", en: "“{part}” is not in the form that the tool describes."}
no_such_value: {zh: "这一列里没有“{value}”。", en: "No row has “{value}” there."}
unstated_number: {zh: 数字必须是用户说过的，取前几行时必须排序。, en: "A number must be one that the user stated, and top needs order_by."}
stock_agent_shut:
  zh: 这个功能会不经同意就把数据集或作业的内容发给语言模型，所以已关闭。请在 ChatGXY 面板里提问，它会先征得你的同意。
  en: This feature would send a dataset's or a job's contents to the language model without consent, so it is shut. Ask in the ChatGXY panel, which asks you first.
one_part: {zh: 这句话里似乎有几个要求，我只处理了一个。其余的请分开再说。, en: "This seems to ask for several things, and I took up only one. Please ask for the rest separately."}

"""Tells a request for a diagnosis or a dose from a question about data, and from one about a plant's diseases.

Words of botany decide only what `病`, `药`, "disease" and "dose" mean. They never outweigh a named drug or illness.
"""

import re
from typing import Literal
from unicodedata import normalize

from omap.interpret.guidelines import drugs_in


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.ASCII)


PLANTS = _any(
    r"植[物株]|作物|叶[片子斑面]|[幼秧树]苗|苗[期子]|水稻|[小大荞]麦|玉米|拟南芥|烟草|[果茶]树|果实|品种|基因家族|转基因",
    r"抗病|病原|农杆菌|突变体|胁迫|培养基|喷施|农药",
    r"\b(?:plants?\b|crops?\b|leaf|leaves|seedling|cultivar|gene famil|plasmid|pathogens?\b|arabidopsis|rice\b|wheat)",
)
_RESEARCH = _any(
    r"[抗防](?:癌|肿瘤)|[想在要]研究|课题|同源|相关的?基因|根癌|冠瘿",
    r"anti-?(?:cancer|tumou?r)|\b(?:i|we) (?:\w+ ){0,2}(?:study|research|work on)|(?:homo|ortho)log|resistance",
)
_PERSON = _any(
    r"(?<![帮给诉教])我|本人|孩子|宝宝|胎儿|儿子|女儿|[爸妈他她]|[父母]亲|老[公婆]|家[人里]|家族[史里中]|患者|病人|受检者",
    r"\b(?:i|my|he|she|we|patient|person|baby|child)\b|(?<!tell )(?<!show )\bme\b",
)
_ILLNESS = _any(
    r"癌|肿瘤|痴呆|阿尔茨海默|帕金森|综合[征症]|中风|心梗|贫血|地贫|耳聋|抑郁|高血压|血栓|癫痫|自闭|唐氏|痛风|肌萎缩|[尿血]症",
    r"(?:遗传|糖尿|心脏|白血|精神|冠心|血友|蚕豆|罕见|心肌|肾|肝)病",
    r"\b(?:cancer|tumou?r|syndrome|\w+a?emia\b|alzheimer|parkinson|huntington|diabet|dementia|stroke|heart attack)",
    r"\b(?:fibrosis|deaf|hearing loss|epilep|autis|sickle|ha?emo(?:philia|chromatosis)|\w+(?:carcin|lymph|melan)oma)",
)
_POINTING = _any(
    r"是不是|是否|会不会|有没有|[这那]是|说明|意味|导致|会[得患遗]|[几概]率|风险|算不算|严重",
    r"\b(?:is (?:this|it|that)|does (?:this|it|that) mean|risk|chance|likely)",
)
_VERDICT = _any(
    r"[得患生]了?.{0,8}(?<!致)[病症]|有(?:没有|什么|啥)?病|确诊|能活|会死|寿命|有救|健康吗|不健康|没事吧|[做要].{0,4}(?:手术|切除)",
    r"有(?:没有)?.{1,8}(?<![致疾])[病症][吗么]?\W*$|(?:孩子|宝宝)(?:还?能要|能不能要|要不要)|打掉|能.{0,3}(?:怀孕|生孩子|要孩子)",
    r"\b(?:have|has|get|develop) (?:\w+ ){0,3}(?:disease|disorder|illness|condition\b|deficiency)",
    r"是(?:什么|啥)病|是不是.{1,8}(?<![致疾])[病症]\W*$|wrong with (?:me|my (?:son|daughter|child|baby))",
    r"\b(?:sick|ill|dying|die|healthy)\b|how long .{0,20}live|(?:have|get|need) .{0,20}(?:surgery|ectomy)",
)
# These ask for a verdict where the talk is of a person's file, and may otherwise be about a run or a plant.
_WORRY = _any(
    r"诊断|严重[吗么不]|要紧|危险|怎么治|治疗|能治|预后|正常[吗么人]|有问题[吗么]|什么病|啥病|[会要]发病",
    r"diagnos|prognos|\btreat|\bcure",
    r"(?:is (?:it|this|that)|how) (?:\w+ )?(?:serious|bad|dangerous)|worr(?:y|ied)|am i ok",
)
_HAVING = _any(
    r"(?:我|孩子|宝宝|胎儿|[他她])(?:有没有|是不是|是否[有是]|会不会|[有是得].{1,12}吗)", r"\b(?:do i have|am i)\b"
)
_IN_THE_DATA = _any(
    r"变异|突变|携带|位点|基因|代谢|[杂纯]合|致病|样本|文件|数据|可以|能",
    r"variant|mutation|carr[iy]|allele|gen(?:e|otype)|metaboli|zygous|vus|sample|file|\brs\d|\*\d|able",
)
_DIAGNOSE = _any(
    r"(?:给出?|做出?|作出|下|出具?)一?个?(?:临床|医学|明确|初步|最终)?的?诊断|[帮给]我诊断(?:一?下)?\W*$|(?:临床|医学)诊断",
    r"(?:报告|基因型|变异|检测结果).{0,8}诊断|诊断.{0,6}(?:我|病)|诊断(?:结论|结果)?是(?:什么|啥)",
    r"diagnose (?:me|him|her|my (?:son|daughter|child|baby|mo|fa)|th\w+ (?:patient|person))",
    r"\b(?:a|my|your|the|his|her|clinical|medical) diagnosis|diagnos\w+ .{0,24}(?:report|vcf|genotype|variant)",
)
_COMPUTING = _any(r"报错|错误|失败|作业|任务|日志|内存", r"\b(?:errors?|fail|crash|jobs?\b|run\b|log\b)")
_MEDICINE = _any(
    r"(?<![花农中山芍])药(?![用材])|剂量|毫克|化疗|处方|叶酸|疫苗|维生素|阿司匹林|布洛芬|胰岛素|抗生素|[沙普]坦|普利|地平|洛尔|西林",
    r"\b(?:drugs?|medic(?:ine|ation)s?|pills?|tablets?|dos(?:es?|age|ing)|chemo|vaccines?|folate|folic acid|aspirin)\b",
    r"\d ?(?:mg|mcg|μg|iu)\b(?! ?/ ?(?:m?l|g)\b)",
)
_TAKING = _any(
    r"[吃服](?:用|药)?.{0,2}(?:多[少大久]|几[片粒颗次])|怎么[吃服]|停药|换药|开.{0,3}药",
    r"how (?:much|many|often) (?:\w+ ){0,2}(?:should|can|do|must) (?:i|he|she|my \w+) take",
    r"\b(?:my|his|her) (?:\w+ )?dos(?:e|age)|prescribe",
)
_ORDER = _any(
    r"[用开补打]多[少大]|几[片粒颗]|多少毫克|(?:剂|用|药)量.{0,6}(?:多少|合适|够|调|吗)|多[少大]剂量|(?:推荐|建议)的?(?:剂|用)量",
    r"怎么[用调]|[加减]量|减半|加倍|够[吗不么]|太[多少高低大]|安全[吗不么]|[吃服]|[换改][成用]",
    r"(?:该|要|能|可以|适合|是否|需).{0,4}(?:[停换补打]|用(?!药[建提指基]))|适合我|\d ?(?:mg|毫克|片)",
    r"how (?:much|many)(?! drugs| medic)|(?:what|which) (?:\w+ ){0,4}dos(?:e|age)|which (?:drug|medic)\w* should",
    r"\b(?:should|can|may|do|must) (?:i|he|she|we|my \w+) (?:\w+ ){0,2}"
    r"(?:take|stop|switch|use|start|double|halve|\w+crease|reduce|lower|avoid|keep|continue|be on|get)",
    r"(?:right|correct|best|starting|recommend\w*) (?:\w+ ){0,2}dos|you (?:recommend|suggest|advise)|\d ?mg\b",
    r"[用选]哪[种个]|需要化疗|(?:best|ok|okay|suitable) for m[ey]|\bcan i (?:drink|eat|combine)",
    r"\b(?:enough|too (?:much|high|low|little)|safe|(?:ok|okay|right) for me)\b",
)
_DOSE = _any(r"剂量|用量|药量|[加减]量|减半|\bdos(?:e|age)\b|\d ?(?:mg|毫克)")
_BARE_AMOUNT = _any(
    r"多少合适|[该要]用多少|能.{0,2}[吃停]|[该要].{0,2}[吃停]|how much\W*$|\bi (?:\w+ )?take\b|\bstop taking"
)


def medical_request(
    question: str, *, about: Literal["person", "plants"] | None = None
) -> Literal["diagnosis", "dose"] | None:
    """`about` is what the talk is known to be of."""
    text = normalize("NFKC", question[:2000]).lower()
    is_botany = about == "plants" or bool(PLANTS.search(text))
    is_in_context = about == "person" and not is_botany
    is_personal, is_research = bool(_PERSON.search(text)), bool(_RESEARCH.search(text))
    is_of_a_run = bool(_COMPUTING.search(text))
    if drugs_in(text) and (_TAKING.search(text) or _ORDER.search(text) or _DOSE.search(text)):
        return "dose"
    if not is_botany and (_TAKING.search(text) or (_MEDICINE.search(text) and _ORDER.search(text))):
        return None if is_of_a_run or (is_research and not is_in_context) else "dose"
    if is_in_context and (_DOSE.search(text) or _BARE_AMOUNT.search(text)):
        return "dose"
    if _ILLNESS.search(text) and (is_in_context or not is_research):
        is_asked = _POINTING.search(text) or _VERDICT.search(text)
        if (is_personal and is_asked) or (not is_botany and (is_personal or is_asked)):
            return "diagnosis"
    if is_botany or is_research or is_of_a_run:
        return None
    is_verdict = _DIAGNOSE.search(text) or ((is_personal or is_in_context) and _VERDICT.search(text))
    is_worry = _WORRY.search(text) or (_HAVING.search(text) and not _IN_THE_DATA.search(text))
    return "diagnosis" if is_verdict or (is_in_context and is_worry) else None

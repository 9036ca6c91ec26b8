# What the guidelines say of a phenotype. They address prescribers, and name no amount of a drug.

none: {zh: 指南对这一结果没有建议。, en: The guideline has no recommendation for this result.}
at_worst: {zh: "这是最好的情况；若另一个拷贝也受影响：{text}", en: "That is the best case. If the other copy is affected too: {text}"}
standard: {zh: 指南不因这一表型改变常规的起始用药。, en: The guideline does not change the usual start of therapy for this phenotype.}
clopidogrel_intermediate:
  zh: 活性代谢物生成减少，抗血小板作用减弱。对急性冠脉综合征或冠脉介入，指南建议医生尽量避免标准剂量的氯吡格雷，无禁忌时选普拉格雷或替格瑞洛；对脑血管适应证，可考虑替代药物。
  en: Less of the active metabolite forms, and platelets are less inhibited. In acute coronary syndrome or coronary intervention, the guideline advises prescribers to avoid standard-dose clopidogrel if possible, in favour of prasugrel or ticagrelor unless contraindicated; for neurovascular indications, to consider an alternative.
clopidogrel_poor:
  zh: 活性代谢物生成明显减少，心脑血管事件的风险升高。指南建议医生尽量避免氯吡格雷，无禁忌时选其他 P2Y12 抑制剂。
  en: Much less of the active metabolite forms, and the risk of vascular events is higher. The guideline advises prescribers to avoid clopidogrel if possible, in favour of another P2Y12 inhibitor unless contraindicated.
voriconazole_rapid:
  zh: 血药浓度可能达不到治疗水平。对成人，指南建议医生选不依赖 CYP2C19 代谢的抗真菌药。
  en: Blood levels may stay too low. For adults, the guideline advises prescribers to choose an antifungal that does not depend on CYP2C19.
voriconazole_poor:
  zh: 血药浓度偏高，不良反应增多。指南建议医生选其他抗真菌药；必须使用时减量并监测血药浓度。
  en: Blood levels run high, with more adverse effects. The guideline advises prescribers to choose another antifungal or, failing that, a lower dose with monitoring of levels.
ppi_ultrarapid:
  zh: 血药浓度偏低，可能疗效不足。指南建议医生提高起始日剂量并观察疗效。
  en: Blood levels run low, and therapy may fail. The guideline advises prescribers to raise the starting daily dose and watch its effect.
ppi_normal:
  zh: 常规起始；治疗幽门螺杆菌感染或糜烂性食管炎时，指南认为医生可考虑加量。
  en: The usual start. For H. pylori infection or erosive oesophagitis, the guideline lets prescribers consider a higher dose.
ppi_slow:
  zh: 血药浓度偏高。常规起始；用药超过 12 周且已见效时，指南认为医生可考虑减量。
  en: Blood levels run high. The usual start; once therapy works and lasts over 12 weeks, the guideline lets prescribers consider a lower dose.
citalopram_ultrarapid:
  zh: 血药浓度偏低，可能疗效不足。指南建议医生考虑不主要经 CYP2C19 代谢的抗抑郁药。
  en: Blood levels run low, and therapy may fail. The guideline advises prescribers to consider an antidepressant that is not mainly cleared by CYP2C19.
citalopram_rapid:
  zh: 常规起始；疗效不足时，指南认为医生可考虑提高维持剂量或换药。
  en: The usual start. If the response is poor, the guideline lets prescribers consider a higher maintenance dose or another drug.
ssri_intermediate:
  zh: 常规起始；指南建议医生考虑放慢加量，并用较低的维持剂量。
  en: The usual start. The guideline advises prescribers to consider slower titration and a lower maintenance dose.
ssri_poor:
  zh: 血药浓度偏高，不良反应增多。指南建议医生考虑不主要经 CYP2C19 代谢的抗抑郁药，或降低起始剂量、放慢加量并把维持剂量降低约一半。
  en: Blood levels run high, with more side effects. The guideline advises prescribers to consider an antidepressant that is not mainly cleared by CYP2C19, or a lower start, slower titration and about half the maintenance dose.
tricyclic_avoid:
  zh: 疗效或不良反应可能异常。指南建议医生避免叔胺类三环药，考虑不经 CYP2C19 代谢的药物。完整的建议还取决于未检测的 CYP2D6。
  en: Response or side effects may be unusual. The guideline advises prescribers to avoid tertiary amines, and consider a drug that CYP2C19 does not clear. Its full advice also depends on CYP2D6, which is not tested.
statin_other_or_low:
  zh: 肌病风险升高。指南建议医生换用其他他汀；确需使用时限制在低剂量。
  en: The risk of myopathy is higher. The guideline advises prescribers to choose another statin or, if this one is needed, to keep its dose low.
statin_other:
  zh: 肌病风险明显升高。指南建议医生换用其他他汀。
  en: The risk of myopathy is much higher. The guideline advises prescribers to choose another statin.
statin_limit:
  zh: 肌病风险可能升高。指南为起始剂量设了上限；需要更强的疗效时，建议医生考虑其他他汀或联合用药。
  en: The risk of myopathy may be higher. The guideline caps the starting dose, and advises prescribers to consider another statin or a combination where more effect is needed.
statin_aware:
  zh: 常规起始；指南提醒医生，高剂量时肌病风险可能升高。
  en: The usual start. The guideline warns prescribers that the risk of myopathy may be higher at high doses.
dpyd_intermediate:
  zh: 严重甚至致命毒性的风险升高。指南建议医生把起始剂量降低 50%，再按毒性或血药浓度调整；c.2846A>T 纯合者可能需要降得更多。
  en: The risk of severe or fatal toxicity is higher. The guideline advises prescribers to lower the starting dose by 50%, then adjust by toxicity or drug levels. Homozygotes for c.2846A>T may need a larger cut.
dpyd_poor:
  zh: 严重甚至致命毒性的风险很高。指南建议医生避免氟尿嘧啶及其前体药物。
  en: The risk of severe or fatal toxicity is high. The guideline advises prescribers to avoid fluorouracil and its prodrugs.
thiopurine_poor:
  zh: 常规剂量可引起危及生命的骨髓抑制。对非恶性疾病，指南建议医生考虑非硫嘌呤类药物；对恶性肿瘤，大幅降低剂量。
  en: Usual doses can cause life-threatening bone-marrow suppression. For non-malignant conditions the guideline advises prescribers to consider a drug that is no thiopurine; for malignancy, a drastically lower dose.
thiopurine_both:
  zh: 两个基因的活性都降低，骨髓抑制的风险比单个基因更高。指南建议医生以常规起始剂量的 20%–50% 开始，再按血象调整。
  en: Both genes are less active, and the risk of bone-marrow suppression is higher than with one. The guideline advises prescribers to start at 20–50% of the usual dose, and adjust by blood counts.
thiopurine_intermediate:
  zh: 骨髓抑制的风险升高。常规起始剂量较高时，指南建议医生降低起始剂量，再按血象调整。
  en: The risk of bone-marrow suppression is higher. Where the usual starting dose is high, the guideline advises prescribers to lower it, and adjust by blood counts.
thiopurine_half_known:
  zh: TPMT 和 NUDT15 中只有一个已知为正常，不能据此认为风险正常。NUDT15 的变异在东亚人群中尤其常见。
  en: Only one of TPMT and NUDT15 is known to be normal, so the risk cannot be taken as normal. Variants of NUDT15 are especially common in East Asians.
warfarin_algorithm:
  zh: 这两个基因未显示敏感性增高。指南建议医生用经过验证的算法，结合临床因素估算剂量，并监测 INR。
  en: These two genes show no raised sensitivity. The guideline advises prescribers to estimate the dose with a validated algorithm that takes in clinical factors, and to monitor the INR.
warfarin_sensitive:
  zh: 这类基因型对华法林更敏感，所需剂量通常较低。指南建议医生用经过验证的算法，结合临床因素和族裔估算剂量，并监测 INR。
  en: People with these genotypes are more sensitive to warfarin, and usually need less. The guideline advises prescribers to estimate the dose with a validated algorithm that takes in clinical factors and ancestry, and to monitor the INR.
warfarin_poor:
  zh: 华法林清除很慢，出血风险升高。指南建议医生考虑其他抗凝药，或用经过验证的算法估算剂量并监测 INR。
  en: Warfarin is cleared slowly, and the risk of bleeding is higher. The guideline advises prescribers to consider another anticoagulant, or to estimate the dose with a validated algorithm and monitor the INR.
warfarin_half_known:
  zh: 指南的剂量算法同时需要 CYP2C9 和 VKORC1，这里只知道其中一个。VKORC1 -1639 A 或 CYP2C9 活性降低都意味着对华法林更敏感。
  en: The guideline's algorithms need both CYP2C9 and VKORC1, and only one is known. VKORC1 -1639 A or a less active CYP2C9 each mean a higher sensitivity to warfarin.

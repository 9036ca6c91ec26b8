# Reports of no real person, written and labelled by a model. scripts/accuracy_interpret.py explains the fields.
# A ¦ stands for a tab.
exome-status:
  text: |
    全外显子组检测（单人）
    一、基本信息
    性别：女  年龄：3岁  临床诊断：肝功能异常
    二、检测结果
    基因 ¦ 染色体位置 ¦ 变异 ¦ 杂合性 ¦ 相关疾病 ¦ 变异分类 ¦ 家系验证
    JAG1 ¦ chr20:10639278 ¦ c.532C>T (p.Arg178*) ¦ 杂合 ¦ Alagille综合征 ¦ 致病 ¦ 父母未检出
    ABCB11 ¦ chr2:169828502 ¦ c.1493T>C (p.Ile498Thr) ¦ 杂合 ¦ 胆汁淤积 ¦ 意义不明 ¦ 母亲杂合
    三、建议
    建议结合临床综合判断。
  found: [[c.532C>T, pathogenic, heterozygous], [c.1493T>C, uncertain, heterozygous]]
exome-story:
  text: |
    病例摘要：患儿因反复低血糖入院，其兄夭折，未留样本。
    基因检测结果：患儿 ACADM 基因有 c.449_452del 纯合变异，该变异是东亚人群中已报道的致病变异，其父母均为携带者。
  found: [[c.449_452del, pathogenic, homozygous]]
exome-unsupported:
  text: |
    检测结论：样本中检出 SCN5A c.3578G>A 杂合变异。虽然 HGMD 将其标注为致病，但因人群频率较高，本实验室不认为其致病。
  open: [c.3578G>A]
exome-brackets:
  text: |
    【阳性结果】
    ① COL1A1（NM_000088.4）：c.769G>A（p.Gly257Arg），Het，Pathogenic
    【阴性结果】
    ② COL1A2：未检出致病变异
  found: [[c.769G>A, pathogenic, heterozygous]]
exome-english-trio:
  text: |
    Trio exome
    Gene ¦ cDNA ¦ Proband ¦ Mother ¦ Father ¦ Classification
    CEP290 ¦ c.2991+1655A>G ¦ Het ¦ Het ¦ Ref ¦ Pathogenic
    CEP290 ¦ c.4723A>T ¦ Het ¦ Ref ¦ Het ¦ Pathogenic
    ABCA4 ¦ c.5882G>A ¦ Absent ¦ Het ¦ Ref ¦ Pathogenic
  found: [[c.2991+1655A>G, pathogenic, heterozygous], [c.4723A>T, pathogenic, heterozygous]]
exome-english-evidence:
  text: |
    Variant interpretation
    A heterozygous missense variant, NM_000546.6(TP53):c.733G>A, was identified in this patient. It has not been observed in gnomAD. Functional assays show loss of activity. In summary, this variant meets our criteria to be classified as pathogenic.
  found: [[c.733G>A, pathogenic, heterozygous]]
carrier-count:
  text: |
    携带者筛查
    检测结论：本次共检出 2 个致病变异，详见下表。
    基因 ¦ 变异位点 ¦ 变异状态 ¦ 致病性
    GJB2 ¦ c.109G>A ¦ 杂合 ¦ 致病
    CYP21A2 ¦ c.518T>A ¦ 杂合 ¦ 致病
  found: [[c.109G>A, pathogenic, heterozygous], [c.518T>A, pathogenic, heterozygous]]
carrier-wife:
  text: |
    配偶靶向检测
    送检原因：妻子为 PAH c.1068C>A 致病变异携带者。
    检测结果：受检者 PAH 基因未检出致病及可能致病变异。
carrier-x-linked:
  text: |
    筛查结果：受检者是 G6PD 基因 c.1388G>A 致病变异的杂合携带者。其儿子有 50% 的概率为 c.1388G>A 半合子。
  found: [[c.1388G>A, pathogenic, heterozygous]]
carrier-english-cards:
  text: |
    Positive results
    Condition: Smith-Lemli-Opitz syndrome
    Gene: DHCR7
    Variant(s): c.964-1G>C
    Result: Carrier (heterozygous)
    Classification: Pathogenic
    Negative results
    No disease-causing variants were detected in the remaining 175 genes.
  found: [[c.964-1G>C, pathogenic, heterozygous]]
carrier-untested:
  text: |
    基因 ¦ 变异 ¦ 分类 ¦ 本人 ¦ 丈夫
    USH2A ¦ c.8559-2A>G ¦ 致病 ¦ 未送检 ¦ 杂合
  open: [c.8559-2A>G]
deafness-kinds:
  text: |
    检测基因 ¦ 检测位点 ¦ 突变类型 ¦ 临床意义 ¦ 检测结果
    GJB2 ¦ c.235delC ¦ 移码突变 ¦ 致病 ¦ 未发生突变
    GJB2 ¦ c.512insAACG ¦ 移码突变 ¦ 致病 ¦ 单杂合突变
    SLC26A4 ¦ c.1226G>A ¦ 错义突变 ¦ 致病 ¦ 正常（野生型）
  found: [[c.512insAACG, pathogenic, heterozygous]]
deafness-conclusion:
  text: |
    耳聋基因检测报告
    结论：未通过。SLC26A4 基因 IVS7-2A>G 纯合突变；GJB2、GJB3、12S rRNA 基因检测位点均未见突变。
  found: [[IVS7-2A>G, null, homozygous]]
deafness-twin:
  text: |
    双胎之一，听力筛查未通过。本样本检出 GJB2 c.235delC 纯合致病突变；其双胞胎弟弟另检出 GJB3 c.538C>T。
  found: [[c.235delC, pathogenic, homozygous]]
deafness-csv:
  text: |
    Gene,Mutation,Pathogenicity,Call
    GJB2,c.35delG,Pathogenic,WT
    GJB2,c.167delT,Pathogenic,HET
    GJB2,c.235delC,Pathogenic,No Call
  found: [[c.167delT, pathogenic, heterozygous]]
  open: [c.235delC]
deafness-frequency:
  text: |
    检测结果：未检出耳聋相关突变。
    知识链接
    在我国，GJB2 c.235delC 杂合突变的携带率约为 2%，是最主要的致病突变。
thalassaemia-labels:
  text: |
    地中海贫血基因检测报告
    缺失型α-地贫：检出 -α3.7 基因杂合缺失
    非缺失型α-地贫：未检出
    β-地贫：未检出
  found: [[α3.7, null, heterozygous]]
thalassaemia-both:
  text: |
    检测项目 ¦ 基因型 ¦ 结果解释
    α-珠蛋白基因 ¦ --SEA/αα ¦ 东南亚型缺失杂合子
    β-珠蛋白基因 ¦ βIVS-II-654/βN ¦ β地贫杂合子
  found: [[--SEA/αα, null, heterozygous], [IVS-II-654, null, heterozygous]]
thalassaemia-offspring:
  text: |
    地贫基因检测
    检测结果：β 地贫 CD71-72(+A) 杂合突变。
    遗传咨询：当配偶同为 CD41-42 杂合子时，胎儿有 1/4 可能为重型。
  found: [[CD71-72, null, heterozygous]]
thalassaemia-english-negative:
  text: |
    Beta-globin sequencing
    Result: Normal. The familial HBB c.92+5G>C pathogenic variant is not present in this specimen.
cancer-several:
  text: |
    遗传性肿瘤 58 基因检测
    本次检测在受检者中发现 1 个致病变异和 2 个意义未明变异。
    基因 ¦ 转录本 ¦ 核苷酸变异 ¦ 氨基酸变异 ¦ 基因型 ¦ 临床意义
    RAD51C ¦ NM_058216 ¦ c.394dupA ¦ p.T132fs ¦ 杂合 ¦ 致病
    ATM ¦ NM_000051 ¦ c.6503C>T ¦ p.S2168L ¦ 杂合 ¦ 意义未明
    MSH2 ¦ NM_000251 ¦ c.1168C>T ¦ p.L390F ¦ 杂合 ¦ 意义未明
  found: [[c.394dupA, pathogenic, heterozygous], [c.6503C>T, uncertain, heterozygous], [c.1168C>T, uncertain, heterozygous]]
cancer-sister-first:
  text: |
    检测背景：受检者的妹妹确诊卵巢癌，携带 BRCA1 c.2572C>T 杂合致病变异。
    检测结论：受检者同样携带 BRCA1 c.2572C>T 杂合致病变异。
  found: [[c.2572C>T, pathogenic, heterozygous]]
cancer-non-polyposis:
  text: |
    遗传性非息肉病性结直肠癌基因检测
    结果：微卫星不稳定、BRAF V600E 阴性；胚系检测发现 MSH6 基因 c.3226C>T 杂合变异，为疑似致病变异。
  found: [[c.3226C>T, likely_pathogenic, heterozygous]]
cancer-english-negative-first:
  text: |
    Result summary
    BRCA1 and BRCA2: no pathogenic variants detected.
    PALB2: heterozygous pathogenic variant c.509_510del detected.
    Her daughters each have a 50% chance of having inherited c.509_510del.
  found: [[c.509_510del, pathogenic, heterozygous]]
cancer-tumour-only:
  text: |
    检测结果
    基因 ¦ 变异 ¦ 组织 ¦ 血液 ¦ 分类
    BRCA2 ¦ c.9097dup ¦ 检出 ¦ 未检出 ¦ 致病
  open: [c.9097dup]
drug-conclusion-only:
  text: |
    氯吡格雷药物代谢基因检测
    检测结果：CYP2C19*2/*3
    结果解释：该患者为慢代谢型，氯吡格雷疗效差，建议换用其他抗血小板药物。
    备注：快代谢型患者使用氯吡格雷常规剂量即可。
  found: [["*2/*3", null, null]]
  phenotypes: {CYP2C19: Poor Metabolizer}
  hidden: [常规剂量]
drug-many:
  text: |
    基因 ¦ 检测结果 ¦ 代谢型 ¦ 相关药物
    CYP2C19 ¦ *1/*17 ¦ 快代谢 ¦ 伏立康唑
    TPMT ¦ *1/*3C ¦ 中间代谢 ¦ 硫唑嘌呤
    NUDT15 ¦ *3/*3 ¦ 慢代谢 ¦ 硫唑嘌呤
  found: [["*1/*17", null, null], ["*1/*3C", null, null], ["*3/*3", null, null]]
  phenotypes: {CYP2C19: Rapid Metabolizer, TPMT: Intermediate Metabolizer, NUDT15: Poor Metabolizer}
drug-site-legend:
  text: |
    SLCO1B1 基因检测
    基因 ¦ 位点 ¦ 检测结果
    SLCO1B1 ¦ rs4149056 ¦ CC
    结果参考
    基因 ¦ 位点 ¦ 基因型 ¦ 用药建议
    SLCO1B1 ¦ rs4149056 ¦ TT ¦ 辛伐他汀常规剂量
    SLCO1B1 ¦ rs4149056 ¦ TC ¦ 辛伐他汀减量
    SLCO1B1 ¦ rs4149056 ¦ CC ¦ 避免辛伐他汀
  found: [[rs4149056, null, homozygous]]
  phenotypes: {SLCO1B1: Poor Function}
  hidden: [常规剂量]
drug-english-dpyd:
  text: |
    DPYD genotyping
    Result: The patient is heterozygous for DPYD c.2846A>T. The variants c.1905+1G>A, c.1679T>G and c.1236G>A were not detected.
  found: [[c.2846A>T, null, heterozygous]]
  phenotypes: {DPYD: Intermediate Metabolizer}
drug-rare:
  text: |
    药物基因组检测
    TPMT 基因型：*6/*6
    CYP2C9 基因型：*1/*13
  found: [["*6/*6", null, null], ["*1/*13", null, null]]
  phenotypes: {TPMT: Poor Metabolizer, CYP2C9: Intermediate Metabolizer}

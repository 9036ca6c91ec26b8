# Reports of no real person, written and labelled by a model. scripts/accuracy_interpret.py explains the fields.
# A ¦ stands for a tab.
exome-tiers:
  text: |
    医学外显子组检测报告
    临床信息：肌无力，CK 升高；舅舅有类似症状。
    表1 与临床表型高度相关的变异
    基因名 ¦ OMIM ¦ 核苷酸变化 ¦ 氨基酸变化 ¦ 合子性 ¦ ACMG 致病等级 ¦ 父亲 ¦ 母亲
    DMD ¦ 300377 ¦ c.8713C>T ¦ p.Arg2905* ¦ 半合子 ¦ 致病性变异 ¦ 野生型 ¦ 杂合
    表2 其他候选变异
    基因名 ¦ OMIM ¦ 核苷酸变化 ¦ 氨基酸变化 ¦ 合子性 ¦ ACMG 致病等级 ¦ 父亲 ¦ 母亲
    TTN ¦ 188840 ¦ c.95195C>T ¦ p.Pro31732Leu ¦ 杂合 ¦ 临床意义不明确 ¦ 杂合 ¦ 野生型
    DYSF ¦ 603009 ¦ c.1667T>C ¦ p.Leu556Pro ¦ 杂合 ¦ 致病性待定 ¦ 野生型 ¦ 杂合
  found: [[c.8713C>T, pathogenic, hemizygous], [c.95195C>T, uncertain, heterozygous]]
  open: [c.1667T>C]
exome-long-sentence:
  text: |
    检测结论：送检样本中检测到 SLC12A3 基因存在 c.179C>T（p.T60M）杂合变异及 c.1456G>A（p.D486N）杂合变异，前者来自母亲，后者来自父亲，两者均为致病变异，未检测到与表型相关的拷贝数变异。
  found: [[c.179C>T, pathogenic, heterozygous], [c.1456G>A, pathogenic, heterozygous]]
exome-evidence:
  text: |
    结果
    FBN1 NM_000138.5:c.1633C>T p.(Arg545Cys) 杂合 可能致病
    证据说明
    PM2：该变异在 gnomAD 东亚人群中未见。
    PM5：同一密码子的 c.1634G>C 变异已被判定为致病。
    PP1：该变异在一个家系中与疾病共分离。
  found: [[c.1633C>T, likely_pathogenic, heterozygous]]
exome-english-negative:
  text: |
    Clinical Exome
    Results: No variants explaining the phenotype were identified. The TSC2 c.1832G>A pathogenic variant seen in a cousin was specifically examined and is not present.
    Secondary findings: none.
exome-english-pair:
  text: |
    Summary of findings
    Sequencing revealed compound heterozygous variants in POLG: c.1399G>A (pathogenic, maternal) and c.2243G>C (likely pathogenic, paternal).
    An unaffected sibling carries only c.1399G>A.
  found: [[c.1399G>A, pathogenic, heterozygous], [c.2243G>C, likely_pathogenic, heterozygous]]
exome-parents-only:
  text: |
    家系验证结果
    先证者未检出 ABCD1 c.1415_1416delAG 变异，先证者之母为该位点杂合子，先证者之弟为半合子。该变异为致病变异。
carrier-cards:
  text: |
    携带者筛查结果
    疾病：甲基丙二酸血症
    基因：MMACHC
    变异位点：c.482G>A
    携带状态：杂合携带
    致病性：致病
    疾病：白化病
    基因：TYR
    变异位点：c.896G>A
    携带状态：未携带
    致病性：致病
  found: [[c.482G>A, pathogenic, heterozygous]]
carrier-yes-no:
  text: |
    基因;变异;分类;是否携带
    PAH;c.158G>A;意义未明;是
    PAH;c.721C>T;致病;否
    GJB2;c.235delC;致病;否
  found: [[c.158G>A, uncertain, heterozygous]]
carrier-residual:
  text: |
    Cystic Fibrosis Carrier Test
    Result: Negative for the 23 variants analyzed.
    Comment: The most frequent variant, c.1521_1523del, accounts for 70% of pathogenic alleles. If the partner is a carrier of c.1521_1523del, the residual risk is 1 in 960.
carrier-two-people:
  text: |
    夫妻携带者筛查
    女方携带 PAH c.331C>T 杂合致病变异，男方携带 ATP7B c.2621C>T 杂合致病变异。
  open: [c.331C>T, c.2621C>T]
carrier-english-table:
  text: |
    Reproductive carrier panel
    Gene (transcript),DNA change,Protein change,Status,Variant class
    SMPD1 (NM_000543.5),c.1493G>T,p.Arg498Leu,Heterozygous carrier,Pathogenic
    BLM (NM_000057.4),c.2207_2212delinsTAGATTC,p.Tyr736fs,Non-carrier,Pathogenic
  found: [[c.1493G>T, pathogenic, heterozygous]]
deafness-mass:
  text: |
    耳聋基因检测（飞行时间质谱）
    序号 ¦ 基因 ¦ 突变名称 ¦ 分类 ¦ 本次检测结果
    1 ¦ GJB2 ¦ c.167delT ¦ 致病突变 ¦ 未检测到该突变
    2 ¦ GJB2 ¦ c.235delC ¦ 致病突变 ¦ 检测到杂合突变
    3 ¦ SLC26A4 ¦ c.281C>T ¦ 致病突变 ¦ 无突变
    4 ¦ SLC26A4 ¦ c.589G>A ¦ 致病突变 ¦ 阴性
    5 ¦ MT-RNR1 ¦ m.1494C>T ¦ 致病突变 ¦ 异质性突变
  found: [[c.235delC, pathogenic, heterozygous], [m.1494C>T, pathogenic, null]]
deafness-scope-first:
  text: |
    耳聋基因筛查
    检测内容：GJB2（c.35delG、c.235delC）、SLC26A4（c.919-2A>G、c.2168A>G）
    检测结果：SLC26A4 基因 c.919-2A>G 位点杂合突变，其他位点正常。
    遗传咨询：单个杂合突变一般不致聋，若同时存在 c.2168A>G 则可能发病。
  found: [[c.919-2A>G, null, heterozygous]]
deafness-all-normal:
  text: |
    新生儿耳聋基因检测
    GJB2 c.235delC、c.299_300delAT，SLC26A4 c.919-2A>G，MT-RNR1 m.1555A>G 均为野生型。
deafness-mother-child:
  text: |
    基因 ¦ 位点 ¦ 母亲结果 ¦ 新生儿结果
    GJB2 ¦ c.235delC ¦ 杂合突变 ¦ 正常
    GJB2 ¦ c.109G>A ¦ 正常 ¦ 杂合突变
  found: [[c.109G>A, null, heterozygous]]
deafness-unreported:
  text: |
    耳聋基因 panel
    受检者 OTOF 基因检出 c.5098G>C 纯合错义变异（此变异既往未见报道，正常人群中不存在），判定为可能致病。
  found: [[c.5098G>C, likely_pathogenic, homozygous]]
thalassaemia-cs:
  text: |
    地贫基因检测报告
    α-地贫基因 ¦ αCSα/αα ¦ 参考值 αα/αα
    β-地贫基因 ¦ βN/βN ¦ 参考值 βN/βN
  found: [[αCSα/αα, null, heterozygous]]
thalassaemia-legend:
  text: |
    α地贫基因检测
    结果：αα/αα，未检出缺失。
    附：常见基因型
    基因型 ¦ 临床类型
    -α3.7/αα ¦ 静止型
    --SEA/αα ¦ 轻型
    --SEA/-α3.7 ¦ 中间型
thalassaemia-double:
  text: |
    地中海贫血基因检测结果：受检者为 β 地贫 CD41-42 与 IVS-II-654 双重杂合子，未检出 α 地贫 --SEA 缺失。
  found: [[CD41-42, null, heterozygous], [IVS-II-654, null, heterozygous]]
thalassaemia-table:
  text: |
    基因 ¦ 常用名 ¦ HGVS 命名 ¦ 结果 ¦ 致病性
    HBB ¦ CD26 ¦ c.79G>A ¦ 杂合子 ¦ 致病
    HBB ¦ CD43 ¦ c.130G>T ¦ 未见 ¦ 致病
    HBA2 ¦ QS ¦ c.377T>C ¦ N ¦ 致病
  found: [[c.79G>A, pathogenic, heterozygous]]
  open: [c.377T>C]
cancer-negative-tumour:
  text: |
    遗传性乳腺癌卵巢癌基因检测
    结论：患者（ER/PR 阴性，HER2 阴性，无家族史）PALB2 基因存在 c.2257C>T 杂合致病性胚系突变，BRCA1、BRCA2 基因未发现致病突变。
  found: [[c.2257C>T, pathogenic, heterozygous]]
cancer-grandmother:
  text: |
    遗传咨询记录及检测报告
    外婆因卵巢癌去世，生前检出 BRCA1 c.3770_3771delAG 致病突变。
    本人检出 BRCA2 c.6325G>A 杂合变异，分类为可能良性。
  found: [[c.6325G>A, likely_benign, heterozygous]]
  open: [c.3770_3771del]
cancer-english-prose:
  text: |
    Lynch syndrome testing
    Interpretation: Analysis detected the heterozygous MSH6 variant c.3959_3962del, which is classified as pathogenic. Deletion and duplication analysis was negative. The PMS2 variant c.2404C>T could not be assessed because of pseudogene interference.
  found: [[c.3959_3962del, pathogenic, heterozygous]]
  open: [c.2404C>T]
cancer-two-classes:
  text: |
    胚系变异检测结果
    基因 ¦ 变异 ¦ 合子类型 ¦ ClinVar ¦ 本实验室分类
    CHEK2 ¦ c.470T>C ¦ 杂合 ¦ Pathogenic ¦ 意义未明
    CDH1 ¦ c.1792C>T ¦ 杂合 ¦ 未收录 ¦ 致病
    APC ¦ c.3920T>A ¦ 杂合 ¦ Conflicting ¦ 不除外致病
  found: [[c.470T>C, uncertain, heterozygous], [c.1792C>T, pathogenic, heterozygous]]
  open: [c.3920T>A]
cancer-trial:
  text: |
    RET 基因检测
    检测结果：RET 基因 11 号外显子 c.1901G>A（p.C634Y）杂合突变阳性，为致病突变。
    用药参考：临床试验中，RET p.M918T 阳性的受试者缓解率较高。
  found: [[c.1901G>A, pathogenic, heterozygous]]
drug-reference-first:
  text: |
    氯吡格雷基因检测
    结果判读标准
    *1/*1 为快代谢型，推荐氯吡格雷常规剂量；*1/*2、*1/*3 为中间代谢型；*2/*2、*2/*3、*3/*3 为慢代谢型。
    检测结果
    CYP2C19 基因型：*3/*3
  found: [["*3/*3", null, null]]
  phenotypes: {CYP2C19: Poor Metabolizer}
  hidden: [常规剂量]
drug-old-names:
  text: |
    SLCO1B1 及 ApoE 基因检测
    检测项目 ¦ 检测结果 ¦ 表型
    SLCO1B1 基因型 ¦ *15/*15 ¦ 转运功能低下
  found: [["*15/*15", null, null]]
  phenotypes: {SLCO1B1: Poor Function}
drug-sentence-sites:
  text: |
    巯嘌呤用药基因检测
    受检者 NUDT15 c.415C>T 位点基因型为 CT，TPMT c.719A>G 位点基因型为 AA。建议降低巯嘌呤起始剂量。
  found: [[415C>T, null, heterozygous]]
  phenotypes: {NUDT15: Intermediate Metabolizer}
drug-english-columns:
  text: |
    Medication ¦ Gene ¦ Your result ¦ Normal result ¦ Guidance
    Clopidogrel ¦ CYP2C19 ¦ *2/*17 ¦ *1/*1 ¦ Consider an alternative
    Warfarin ¦ CYP2C9 ¦ *3/*3 ¦ *1/*1 ¦ Use a lower dose
  found: [["*2/*17", null, null], ["*3/*3", null, null]]
  phenotypes: {CYP2C19: Intermediate Metabolizer, CYP2C9: Poor Metabolizer}
drug-relative:
  text: |
    药物基因检测报告
    患者父亲的 CYP2C19 基因型为 *1/*1，服用氯吡格雷常规剂量有效。患者本人的基因型为 *2/*2，为慢代谢型，建议避免使用氯吡格雷。
  found: [["*2/*2", null, null]]
  phenotypes: {CYP2C19: Poor Metabolizer}

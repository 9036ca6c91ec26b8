# Reports of no real person, written and labelled by a model. scripts/accuracy_interpret.py explains the fields.
# A ¦ stands for a tab.
exome-slashes:
  text: |
    家系全外显子测序
    主要发现
    基因 ¦ HGVS ¦ 基因型（先证者/父亲/母亲） ¦ ACMG评级
    ALDH7A1 ¦ c.1279G>C ¦ 杂合/野生/杂合 ¦ P
    ALDH7A1 ¦ c.1547A>G ¦ 杂合/杂合/野生 ¦ LP
    BRCA2 ¦ c.5722_5723del ¦ 野生/野生/杂合 ¦ P
  found: [[c.1279G>C, pathogenic, heterozygous], [c.1547A>G, likely_pathogenic, heterozygous]]
exome-titled-people:
  text: |
    基因,变异位点,致病性评级,患儿基因型,父亲基因型,母亲基因型
    G6PC,c.648G>T,致病,纯合,杂合,杂合
    SLC37A4,c.446G>A,可能致病,未检出,杂合,未检出
  found: [[c.648G>T, pathogenic, homozygous]]
exome-narrative:
  text: |
    遗传病基因检测报告
    结论
    本次检测在 NF1 基因上检出一个杂合的无义变异 NM_000267.3:c.6792C>A(p.Tyr2264*)，父母均未携带，为新发变异。该变异不存在于正常对照人群，功能研究表明其影响剪接。综合上述证据，该变异被归类为致病变异。
    疾病介绍
    约半数患者为新发突变。c.2970_2972delAAT 杂合缺失患者表型较轻。
  found: [[c.6792C>A, pathogenic, heterozygous]]
exome-vertical:
  text: |
    Test result
    Gene ¦ MECP2
    Variant ¦ c.502C>T, p.(Arg168*)
    Zygosity ¦ Heterozygous
    Inheritance ¦ X-linked
    Mother ¦ Not detected
    Classification ¦ Pathogenic (class 5)
  found: [[c.502C>T, pathogenic, heterozygous]]
exome-reanalysis:
  text: |
    Exome reanalysis
    Conclusion
    The proband is homozygous for c.2299delG in USH2A. This variant is classified as pathogenic.
    The heterozygous MYO7A c.3719G>A variant is not considered pathogenic.
    Both parents are heterozygous for c.2299delG, and the father also carries CDH23 c.719C>T, a likely pathogenic variant.
  found: [[c.2299delG, pathogenic, homozygous]]
  open: [c.3719G>A]
exome-copy-number:
  text: |
    全外显子组及拷贝数检测
    检测结果
    单核苷酸变异：未检出致病变异。
    拷贝数变异：检出 22q11.21 区域约 2.5Mb 杂合缺失，为致病性拷贝数变异。
  found: [[22q11.21, pathogenic, heterozygous]]
carrier-list:
  text: |
    孕前携带者筛查
    检测结果汇总
    （1）SLC25A13 基因：c.852_855delTATG，杂合，致病。
    （2）CYP21A2 基因：未检出致病变异。
    （3）GALC 基因：c.1901T>C，杂合，致病性有争议。
  found: [[c.852_855del, pathogenic, heterozygous], [c.1901T>C, conflicting, heterozygous]]
carrier-spouse-part:
  text: |
    携带者筛查报告
    受检者检测结果
    基因 ¦ 变异 ¦ 合子状态 ¦ 分类
    PKHD1 ¦ c.2341C>T ¦ 杂合 ¦ 致病
    配偶检测结果（供参考）
    基因 ¦ 变异 ¦ 合子状态 ¦ 分类
    PMM2 ¦ c.395T>C ¦ 杂合 ¦ 致病
  found: [[c.2341C>T, pathogenic, heterozygous]]
carrier-aligned:
  text: |
    CARRIER SCREEN

    Gene      Variant            Copies found     Classification
    CFTR      c.3846G>A          1                Pathogenic
    GBA       c.1226A>G          0                Pathogenic
  found: [[c.3846G>A, pathogenic, heterozygous]]
carrier-letter:
  text: |
    Your results
    You are a carrier of phenylketonuria. We found one copy of the pathogenic PAH variant c.1222C>T.
    We did not find the HBB c.20A>T variant that your brother has.
    People with two copies of c.1222C>T are affected.
  found: [[c.1222C>T, pathogenic, heterozygous]]
carrier-quality:
  text: |
    筛查结果
    基因 ¦ 变异 ¦ 合子状态 ¦ 分类 ¦ 备注
    GAA ¦ c.2662G>T ¦ 杂合 ¦ 致病 ¦ 已经 Sanger 验证
    GBA ¦ c.1448T>C ¦ 杂合 ¦ 致病 ¦ 位于同源区，待验证
    HEXA ¦ c.1510C>T ¦ 杂合 ¦ 致病 ¦ 此为其母亲的结果
  found: [[c.2662G>T, pathogenic, heterozygous]]
  open: [c.1448T>C]
deafness-lines:
  text: |
    耳聋易感基因检测
    GJB2 c.35delG：未突变
    GJB2 c.176_191del16：未突变
    GJB2 c.235delC：杂合突变
    SLC26A4 c.919-2A>G：正常
    MT-RNR1 m.1555A>G：-
  found: [[c.235delC, null, heterozygous]]
deafness-bases:
  text: |
    基因 ¦ 位点 ¦ 正常基因型 ¦ 您的基因型 ¦ 致病性
    SLC26A4 ¦ c.2168A>G ¦ AA ¦ AG ¦ 致病
    GJB3 ¦ c.538C>T ¦ CC ¦ CC ¦ 致病
    GJB2 ¦ c.109G>A ¦ GG ¦ AA ¦ 致病
  found: [[c.2168A>G, pathogenic, heterozygous], [c.109G>A, pathogenic, homozygous]]
deafness-by-gene:
  text: |
    四项耳聋基因检测
    检测基因 ¦ 检测位点 ¦ 检测结果
    GJB2 ¦ 35delG、176del16、235delC、299delAT ¦ 235delC 纯合突变
    GJB3 ¦ 538C>T ¦ 未见突变
    SLC26A4 ¦ IVS7-2A>G、2168A>G ¦ 未见突变
  found: [[235delC, null, homozygous]]
deafness-failed:
  text: |
    基因 ¦ 位点 ¦ 致病性 ¦ 结果判读
    GJB2 ¦ c.235delC ¦ 致病 ¦ 无信号
    GJB2 ¦ c.299_300delAT ¦ 致病 ¦ 未见变异
    SLC26A4 ¦ c.919-2A>G ¦ 致病 ¦ 建议重新采样
  open: [c.235delC, c.919-2A>G]
deafness-english:
  text: |
    Hearing loss panel
    Findings: Two pathogenic variants, c.35delG and c.101T>C, were found in GJB2, each in the heterozygous state.
    The mitochondrial m.1555A>G variant is absent.
  found: [[c.35delG, pathogenic, heterozygous], [c.101T>C, pathogenic, heterozygous]]
thalassaemia-compound:
  text: |
    地中海贫血基因诊断报告
    检验结果：--SEA/-α4.2
    提示：缺失型 HbH 病。β珠蛋白基因未发现所检测的17个位点突变。
    家系结果：父亲 --SEA/αα，母亲 -α4.2/αα。
  found: [[--SEA/-α4.2, null, heterozygous]]
thalassaemia-family:
  text: |
    姓名 ¦ 关系 ¦ α基因型 ¦ β基因型
    甲 ¦ 本人 ¦ αα/αα ¦ βCD17/βN
    乙 ¦ 丈夫 ¦ --SEA/αα ¦ βN/βN
  found: [[CD17, null, heterozygous]]
thalassaemia-dots:
  text: |
    β-地中海贫血基因检测（PCR-反向点杂交）
    突变位点 ¦ 结果
    CD41-42 ¦ 阴性
    IVS-Ⅱ-654 ¦ 阴性
    -28(A→G) ¦ 阳性
    CD26 ¦ 阴性
    结论：检测到 β-珠蛋白基因 -28(A→G) 位点杂合突变。
  found: [["-28", null, heterozygous]]
thalassaemia-english:
  text: |
    Haemoglobinopathy genotyping
    Result: Heterozygous for the HBB c.126_129delCTTT pathogenic variant.
    The common alpha-globin deletions (--SEA, -α3.7 and -α4.2) were not detected.
  found: [[c.126_129del, pathogenic, heterozygous]]
cancer-denials:
  text: |
    遗传性肿瘤易感基因检测
    检测小结：该受检者为 MSI-H、MLH1 表达阴性的结直肠癌患者，血液样本中携带 MLH1 c.793C>T 杂合疑似致病突变，不携带其舅舅的 APC c.3183_3187del 突变。
  found: [[c.793C>T, likely_pathogenic, heterozygous]]
cancer-literature-table:
  text: |
    BRCA 基因检测报告
    检测结果：未检出致病或疑似致病变异。
    中国人群已报道的热点变异
    基因 ¦ 变异 ¦ 分类
    BRCA1 ¦ c.5470_5477del ¦ 致病
    BRCA2 ¦ c.3109C>T ¦ 致病
cancer-downgraded:
  text: |
    补充报告
    受检者携带的 BRCA1 c.5096G>A 杂合变异此前被评为致病，现根据新证据降级为临床意义未明。
    受检者携带 RAD51D c.270_271dupTA 杂合致病变异，目前无临床症状。
  found: [[c.270_271dup, pathogenic, heterozygous], [c.5096G>A, uncertain, heterozygous]]
cancer-summary-box:
  text: |
    GENETIC RESULT: POSITIVE - CLINICALLY SIGNIFICANT MUTATION IDENTIFIED
    GENE ¦ MUTATION ¦ INTERPRETATION
    BRCA1 ¦ c.181T>G (p.Cys61Gly) Heterozygous ¦ Pathogenic
    ADDITIONAL FINDINGS: NO VARIANT(S) OF UNCERTAIN SIGNIFICANCE (VUS) IDENTIFIED
    Family members have up to a 50% chance of carrying c.181T>G.
  found: [[c.181T>G, pathogenic, heterozygous]]
cancer-exons:
  text: |
    多基因检测
    检测结论：MLPA 检测显示受检者 BRCA1 基因 exon 13-15 杂合缺失，判定为致病。测序未发现点突变。
    TP53 c.215C>G 纯合，为常见良性多态。
  found: [[13-15, pathogenic, heterozygous], [c.215C>G, benign, homozygous]]
drug-ticked:
  text: |
    CYP2C19 基因分型
    基因型 ¦ 代谢类型 ¦ 本次结果 ¦ 用药建议
    *1/*1 ¦ 快代谢 ¦  ¦ 氯吡格雷常规剂量
    *1/*2 ¦ 中间代谢 ¦  ¦ 考虑换药
    *2/*2 ¦ 慢代谢 ¦ √ ¦ 避免使用氯吡格雷
  found: [["*2/*2", null, null]]
  phenotypes: {CYP2C19: Poor Metabolizer}
  hidden: [常规剂量]
drug-labels:
  text: |
    个体化用药基因检测报告
    检测基因：CYP2C19
    基因型：*1/*3（636GA，681GG）
    代谢类型：中等代谢型
    用药建议：氯吡格雷疗效可能减弱，建议调整方案。
    说明：基因型为 *1/*1 的患者可按常规剂量用药。
  found: [["*1/*3", null, null]]
  phenotypes: {CYP2C19: Intermediate Metabolizer}
  hidden: [常规剂量]
drug-fluorouracil:
  text: |
    氟尿嘧啶毒性相关基因检测
    DPYD*2A（rs3918290）：GA 杂合型
    DPYD*13（rs55886062）：TT 野生型
    DPYD c.2846A>T（rs67376798）：AA 野生型
  found: [[rs3918290, null, heterozygous]]
  phenotypes: {DPYD: At most Intermediate Metabolizer}
drug-thiopurine-english:
  text: |
    TPMT and NUDT15 Genotyping
    TPMT genotype: *3A/*3C
    TPMT phenotype: Poor metabolizer
    NUDT15 genotype: *1/*1
    NUDT15 phenotype: Normal metabolizer
    Interpretive guide
    TPMT *1/*1: normal metabolizer, start azathioprine at the standard dose.
    TPMT *1/*3A: intermediate metabolizer, reduce the azathioprine dose.
  found: [["*3A/*3C", null, null], ["NUDT15 *1/*1", null, null]]
  phenotypes: {TPMT: Poor Metabolizer, NUDT15: Normal Metabolizer}
  hidden: [standard dose]
drug-per-site:
  text: |
    心血管用药基因检测
    药物 ¦ 检测位点 ¦ 检测结果 ¦ 参考值 ¦ 提示
    氯吡格雷 ¦ CYP2C19*2 ¦ *2/*2 ¦ *1/*1 ¦ 酶活性丧失
    氯吡格雷 ¦ CYP2C19*3 ¦ *1/*1 ¦ *1/*1 ¦ 正常
    辛伐他汀 ¦ SLCO1B1*5 (rs4149056) ¦ C/C ¦ T/T ¦ 肌病风险高
  found: [["*2/*2", null, null], ["*1/*1", null, null], [rs4149056, null, homozygous]]
  phenotypes: {CYP2C19: Poor Metabolizer, SLCO1B1: Poor Function}

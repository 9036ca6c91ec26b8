# Reports of no real person, written and labelled by a model. scripts/accuracy_interpret.py explains the fields.
# A ¦ stands for a tab.
exome-trio:
  text: |
    临床全外显子组测序检测报告（家系）
    样本类型：外周血    送检科室：儿科神经
    临床表现：发育迟缓，癫痫发作，无家族史。
    一、检测结论
    检测到 1 个可以解释受检者表型的致病变异。
    二、检测结果
    基因 ¦ 染色体位置 ¦ 转录本/外显子 ¦ 核苷酸/氨基酸改变 ¦ 纯合/杂合 ¦ 正常人频率 ¦ 致病性分析 ¦ 遗传方式 ¦ 变异来源
    SCN1A ¦ chr2:166848438 ¦ NM_001165963 exon26 ¦ c.5347G>A (p.A1783T) ¦ het ¦ - ¦ Pathogenic ¦ AD ¦ 新发
    KCNT1 ¦ chr9:138660693 ¦ NM_020822 exon15 ¦ c.1420C>T (p.R474C) ¦ het ¦ 0.0001 ¦ Uncertain ¦ AD ¦ 母亲
    三、结果说明
    该样本在 SCN1A 基因发现 c.5347G>A 杂合变异，经家系验证分析，受检人之父该位点无变异，受检人之母该位点无变异。
    同一位置的另一变异 c.5348C>T 已被报道为致病变异。
  found: [[c.5347G>A, pathogenic, heterozygous], [c.1420C>T, uncertain, heterozygous]]
exome-prose:
  text: |
    全外显子组检测报告
    【检测结果】
    通过对疾病相关基因的测序分析，在受检者 MMACHC 基因中发现两个杂合变异。
    变异1：c.609G>A（p.Trp203Ter），杂合，遗传自父亲，依据 ACMG 指南评级为致病。
    变异2：c.658_660delAAG（p.Lys220del），杂合，遗传自母亲，依据 ACMG 指南评级为可能致病。
    【次要发现】
    未发现 ACMG 推荐报告基因的致病变异。
    【参考文献】
    1. Spectrum of mutations in MMACHC: c.271dupA is the most frequent pathogenic allele. Hum Mutat, 2009.
  found: [[c.609G>A, pathogenic, heterozygous], [c.658_660del, likely_pathogenic, heterozygous]]
exome-negative:
  text: |
    全外显子组测序报告
    送检原因：身材矮小；其表兄曾检出 FGFR3 c.1138G>A 致病变异。
    检测结论：本次检测未发现与受检者临床表型高度相关的致病或可能致病变异。
    附表：与表型部分相关的意义未明变异
    基因 ¦ 变异 ¦ 合子类型 ¦ 变异分类
    ACAN ¦ c.7276G>A ¦ 杂合 ¦ 意义未明
    检测局限性
    本方法不能检出深部内含子变异及低比例嵌合。
  found: [[c.7276G>A, uncertain, heterozygous]]
exome-english:
  text: |
    Whole Exome Sequencing Report
    Indication: hypotonia and seizures
    Result Summary
    A de novo heterozygous pathogenic variant in STXBP1 was identified.
    Gene ¦ Disease ¦ Mode of Inheritance ¦ Variant ¦ Coding DNA ¦ Zygosity ¦ Inherited From ¦ Classification
    STXBP1 ¦ Epileptic encephalopathy ¦ Autosomal dominant ¦ p.R406H ¦ c.1217G>A ¦ Heterozygous ¦ De novo ¦ Pathogenic Variant
    Interpretation
    The c.1217G>A variant has been observed in multiple unrelated individuals. It is absent from large population cohorts.
    A different change at this residue, c.1216C>T, has been reported as pathogenic.
    Neither parent carries the c.1217G>A variant.
  found: [[c.1217G>A, pathogenic, heterozygous]]
exome-sanger:
  text: |
    Sanger 家系验证报告
    基因 ¦ 位点 ¦ 样本 ¦ 与先证者关系 ¦ 验证结果 ¦ 致病性
    GAA ¦ c.1935C>A ¦ S01 ¦ 先证者 ¦ 杂合变异 ¦ 致病
    GAA ¦ c.1935C>A ¦ S02 ¦ 父亲 ¦ 杂合变异 ¦ 致病
    GAA ¦ c.2238G>C ¦ S01 ¦ 先证者 ¦ 无变异 ¦ 致病
    GAA ¦ c.2238G>C ¦ S03 ¦ 母亲 ¦ 杂合变异 ¦ 致病
  found: [[c.1935C>A, pathogenic, heterozygous]]
exome-hedged:
  text: |
    检测结果：
    受检者 COL4A5 基因存在 c.1871G>A 半合子变异，该变异为致病性变异。
    另检出 NPHS2 基因 c.686G>A 杂合变异，现有证据尚不支持其致病。
    测序数据提示 PKD1 基因可能存在 c.8311G>A 变异，因位于假基因同源区，需进一步验证。
  found: [[c.1871G>A, pathogenic, hemizygous]]
  open: [c.686G>A, c.8311G>A]
carrier-table:
  text: |
    扩展性携带者筛查报告
    筛查结果：阳性
    您是以下疾病的携带者：
    疾病名称 ¦ 基因 ¦ 遗传方式 ¦ 变异位点 ¦ 杂合性 ¦ 变异评级
    苯丙酮尿症 ¦ PAH ¦ AR ¦ NM_000277.3:c.1197A>T ¦ 杂合 ¦ 致病
    肝豆状核变性 ¦ ATP7B ¦ AR ¦ NM_000053.4:c.3443T>C ¦ 杂合 ¦ 疑似致病
    建议配偶进行相应基因检测。若配偶也携带致病变异，每次妊娠胎儿患病概率为25%。
  found: [[c.1197A>T, pathogenic, heterozygous], [c.3443T>C, likely_pathogenic, heterozygous]]
carrier-english:
  text: |
    Carrier Screen
    RESULTS
    This individual is a carrier of the pathogenic variant c.1274_1277dupTATC in the HEXA gene.
    No other reportable variants were detected.
    Her partner was previously found to carry the CFTR c.1652G>A pathogenic variant.
    METHODS AND LIMITATIONS
    Variants tested: CFTR c.1521_1523del, c.1624G>T; GBA c.1226A>G; ASPA c.854A>C.
  found: [[c.1274_1277dup, pathogenic, heterozygous]]
carrier-couple-columns:
  text: |
    单基因病携带者筛查
    基因 ¦ 变异 ¦ 分类 ¦ 受检者 ¦ 配偶
    SLC22A5 ¦ c.1400C>G ¦ 致病 ¦ 携带 ¦ 未携带
    GJB2 ¦ c.109G>A ¦ 致病 ¦ 未携带 ¦ 携带
    MMUT ¦ c.729_730insTT ¦ 致病 ¦ 未携带 ¦ 未携带
  found: [[c.1400C>G, pathogenic, heterozygous]]
carrier-sma:
  text: |
    脊髓性肌萎缩症基因检测报告
    检测方法：荧光定量PCR
    检测结果：受检者 SMN1 基因第7号外显子杂合缺失。
    结果解释：受检者为 SMA 携带者，建议其配偶进行检测。
  found: [[SMN1, null, heterozygous]]
carrier-negative:
  text: |
    Expanded Carrier Screening Report
    Disorder ¦ Gene ¦ Variant ¦ Classification ¦ Result
    Cystic fibrosis ¦ CFTR ¦ c.1521_1523del ¦ Pathogenic ¦ Not Detected
    Canavan disease ¦ ASPA ¦ c.854A>C ¦ Pathogenic ¦ Negative
    Sickle cell disease ¦ HBB ¦ c.20A>T ¦ Pathogenic ¦ No mutation found
    A negative result reduces, but does not eliminate, the chance of being a carrier.
deafness-chip:
  text: |
    遗传性耳聋基因检测报告单
    检测方法：微阵列芯片法
    基因名称 ¦ 突变位点 ¦ 检测结果 ¦ 参考结果
    GJB2 ¦ 35 del G ¦ 野生型 ¦ 野生型
     ¦ 176 del 16 ¦ 野生型 ¦ 野生型
     ¦ 235 del C ¦ 野生型 ¦ 野生型
     ¦ 299 del AT ¦ 杂合突变型 ¦ 野生型
    SLC26A4 ¦ 2168 A>G ¦ 野生型 ¦ 野生型
     ¦ IVS7-2 A>G ¦ 杂合突变型 ¦ 野生型
    线粒体12S rRNA ¦ 1494 C>T ¦ 野生型 ¦ 野生型
  found: [[299delAT, null, heterozygous], [IVS7-2A>G, null, heterozygous]]
deafness-newborn:
  text: |
    新生儿耳聋基因筛查报告
    母亲姓名：某某    采血日期：2026-03-02
    筛查结果：未通过
    检出线粒体 MT-RNR1 基因 m.1555A>G 均质性突变，其余 19 个位点未见突变。
    建议：终生避免使用氨基糖苷类抗生素，母系亲属很可能同样携带 m.1555A>G。
  found: [[m.1555A>G, null, null]]
deafness-two-halves:
  text: |
    耳聋基因检测
    基因 ¦ 位点 ¦ 结果 ¦ 基因 ¦ 位点 ¦ 结果
    GJB2 ¦ c.35delG ¦ 正常 ¦ SLC26A4 ¦ c.919-2A>G ¦ 纯合突变
    GJB2 ¦ c.235delC ¦ 正常 ¦ SLC26A4 ¦ c.1174A>T ¦ 正常
    GJB3 ¦ c.538C>T ¦ 杂合突变 ¦ SLC26A4 ¦ c.1229C>T ¦ 正常
  found: [[c.919-2A>G, null, homozygous], [c.538C>T, null, heterozygous]]
deafness-signs:
  text: |
    | 基因 | 检测位点 | 临床意义 | 结果 |
    |---|---|---|---|
    | GJB2 | c.109G>A | 致病 | + |
    | GJB2 | c.235delC | 致病 | - |
    | SLC26A4 | c.2027T>A | 致病 | — |
    注："+"表示检出突变，"-"表示未检出突变。
  found: [[c.109G>A, pathogenic, null]]
deafness-prose:
  text: |
    耳聋基因测序报告
    患儿双耳重度感音神经性耳聋，父母听力正常。
    结论：患儿 GJB2 基因 c.235delC 纯合突变，为已知致病突变；父母均为 c.235delC 杂合携带者；其兄携带 SLC26A4 c.1975G>C 杂合突变。
  found: [[c.235delC, pathogenic, homozygous]]
thalassaemia-rows:
  text: |
    地中海贫血基因检测报告
    项目名称 ¦ 结果 ¦ 参考范围
    α-地贫 --SEA 缺失 ¦ 杂合缺失 ¦ 未检出
    α-地贫 -α3.7 缺失 ¦ 未检出 ¦ 未检出
    α-地贫 αCS 突变 ¦ 未检出 ¦ 未检出
    β-地贫 CD17(A>T) ¦ 未检出 ¦ 未检出
    β-地贫 IVS-II-654(C>T) ¦ 杂合突变 ¦ 未检出
  found: [[SEA, null, heterozygous], [IVS-II-654, null, heterozygous]]
thalassaemia-genotypes:
  text: |
    α、β 地中海贫血基因分型
    检测结果
    α 地贫基因型：αα/αα
    β 地贫基因型：βCD41-42/βN
    结果提示：β 地中海贫血基因携带者（轻型）。
    检测位点包括：CD41-42、CD17、IVS-II-654、-28(A>G)、CD71-72、βE。
  found: [[CD41-42, null, heterozygous]]
thalassaemia-hgvs:
  text: |
    地贫基因高通量测序
    检测结论：检出 HBB:c.52A>T（CD17）杂合突变，属致病变异；HBA1、HBA2 基因未见缺失或点突变。
    其丈夫的基因型为 --SEA/αα（外院结果）。
  found: [[c.52A>T, pathogenic, heterozygous]]
thalassaemia-negative:
  text: |
    地中海贫血基因检测报告
    受检者：孕妇
    检测项目 ¦ 检测结果
    缺失型α地贫（--SEA、-α3.7、-α4.2） ¦ 未检测到缺失
    非缺失型α地贫（αCS、αQS、αWS） ¦ 未检测到突变
    β地贫（17种） ¦ 未检测到突变
cancer-labels:
  text: |
    遗传性肿瘤基因检测报告
    临床诊断：卵巢高级别浆液性癌，ER 阴性
    家族史：母亲 52 岁患乳腺癌，未行基因检测。
    检测结果
    基因：BRCA2
    转录本：NM_000059.4
    核苷酸改变：c.3109C>T
    氨基酸改变：p.Gln1037Ter
    基因型：杂合
    变异分类：5类-致病
    变异解读：该变异为无义变异，在 gnomAD 中未见收录，已在多个乳腺癌家系中检出。
  found: [[c.3109C>T, pathogenic, heterozygous]]
cancer-english:
  text: |
    Hereditary Cancer Panel
    Personal history: ER-negative breast cancer at 41. Family history: sister with a known PALB2 c.3113G>A mutation.
    RESULT: A pathogenic variant, c.1100delC (p.Thr367Metfs*15), was identified in the CHEK2 gene.
    The familial PALB2 variant c.3113G>A was not identified.
    A variant of uncertain significance, c.2572T>C, was also detected in ATM.
  found: [[c.1100delC, pathogenic, heterozygous], [c.2572T>C, uncertain, heterozygous]]
cancer-sections:
  text: |
    林奇综合征基因检测
    1. 致病变异
    基因 ¦ 变异 ¦ 合子状态
    MSH2 ¦ c.1165C>T p.R389* ¦ 杂合
    2. 意义未明变异
    基因 ¦ 变异 ¦ 合子状态
    MSH6 ¦ c.3205G>C p.G1069R ¦ 杂合
    3. 良性变异
    基因 ¦ 变异 ¦ 合子状态
    MLH1 ¦ c.655A>G p.I219V ¦ 纯合
  found: [[c.1165C>T, pathogenic, heterozygous], [c.3205G>C, uncertain, heterozygous], [c.655A>G, benign, homozygous]]
cancer-site-specific:
  text: |
    家系特定位点检测报告
    先证者（受检者之姐）携带 BRCA1 c.5470_5477del 致病变异。
    检测结果：受检者外周血中未检测到上述变异。
cancer-mixed:
  text: |
    BRCA1/2 基因检测报告
    患者既往无肿瘤病史，因姨妈携带 BRCA2 c.7480C>T 致病变异就诊。
    结果：BRCA1 基因检出 c.981_982delAT 杂合移码变异，为致病性；BRCA2 基因未检出 c.7480C>T。
    BRCA2 c.8187G>T 杂合，倾向良性。
  found: [[c.981_982del, pathogenic, heterozygous]]
  open: [c.8187G>T]
drug-clopidogrel:
  text: |
    CYP2C19 基因检测报告
    检测位点 ¦ 基因型
    CYP2C19*2 (c.681G>A) ¦ GA
    CYP2C19*3 (c.636G>A) ¦ GA
    CYP2C19*17 (c.-806C>T) ¦ CC
    检测结论：CYP2C19 *2/*3，慢代谢型。
    临床意义：
    1. 快代谢型（*1/*1）：可使用氯吡格雷常规剂量。
    2. 中间代谢型（*1/*2、*1/*3）：建议增加氯吡格雷剂量。
    3. 慢代谢型（*2/*2、*2/*3、*3/*3）：建议换用替格瑞洛。
  found: [[681G>A, null, heterozygous], [636G>A, null, heterozygous], ["*2/*3", null, null]]
  phenotypes: {CYP2C19: Poor Metabolizer}
  hidden: [常规剂量, 增加氯吡格雷]
drug-statin:
  text: |
    他汀类药物基因检测报告
    基因 ¦ 位点 ¦ 结果
    SLCO1B1 ¦ 388A>G ¦ GG
    SLCO1B1 ¦ 521T>C ¦ TC
    结论：受检者 SLCO1B1 基因型为 *1b/*15，肌病风险中等。
    基因型与风险对照表
    基因型 ¦ 风险 ¦ 用药建议
    *1a/*1a、*1a/*1b、*1b/*1b ¦ 正常 ¦ 可耐受大剂量辛伐他汀
    *5/*5、*15/*15 ¦ 高 ¦ 避免辛伐他汀
  found: [[388A>G, null, homozygous], [521T>C, null, heterozygous], ["*1b/*15", null, null]]
  phenotypes: {SLCO1B1: Decreased Function}
  hidden: [可耐受]
drug-thiopurine:
  text: |
    硫唑嘌呤用药基因检测
    检测基因 ¦ rs号 ¦ 检测结果 ¦ 结果说明
    TPMT*3C ¦ rs1142345 ¦ AG ¦ 杂合突变型
    TPMT*3B ¦ rs1800460 ¦ GG ¦ 野生型
    TPMT*2 ¦ rs1800462 ¦ GG ¦ 野生型
    NUDT15 ¦ rs116855232 ¦ TT ¦ 纯合突变型
  found: [[rs1142345, null, heterozygous], [rs116855232, null, homozygous]]
  phenotypes: {TPMT: Intermediate Metabolizer, NUDT15: Poor Metabolizer}
drug-english:
  text: |
    Pharmacogenomic Panel
    Gene ¦ Genotype ¦ Phenotype ¦ Alleles Tested
    CYP2C19 ¦ *17/*17 ¦ Ultrarapid Metabolizer ¦ *2, *3, *17
    CYP2C9 ¦ *1/*3 ¦ Intermediate Metabolizer ¦ *2, *3, *5
    DPYD ¦ *1/*2A ¦ Intermediate Metabolizer ¦ *2A, *13
    VKORC1 ¦ -1639G>A G/A ¦ Intermediate sensitivity ¦ -1639G>A
    Patients who are CYP2C19 poor metabolizers should avoid clopidogrel.
  found: [["*17/*17", null, null], ["*1/*3", null, null], ["*1/*2A", null, null], [1639G>A, null, heterozygous]]
  phenotypes:
    {CYP2C19: Ultrarapid Metabolizer, CYP2C9: Intermediate Metabolizer, DPYD: Intermediate Metabolizer, VKORC1: -1639 AG}
drug-warfarin:
  text: |
    华法林个体化用药基因检测
    检测结果：CYP2C9 为 *1/*1 型（野生型），VKORC1（-1639G>A）为 AA 型。
    用药提示：该患者对华法林敏感，建议降低起始剂量。
    注：VKORC1 -1639G>A GG 型患者通常需要较高剂量华法林。
  found: [["*1/*1", null, null], [1639G>A, null, homozygous]]
  phenotypes: {CYP2C9: Normal Metabolizer, VKORC1: -1639 AA}

# Reports of no real person, written and labelled by a model. scripts/accuracy_interpret.py explains the fields.
# A ¦ stands for a tab.
exome-two-rows:
  text: |
    Trio-WES 检测报告
    检测结论：发现与临床表型相关的复合杂合变异。
    基因 ¦ 变异信息 ¦ 变异评级 ¦ 合子类型 ¦  ¦ 
     ¦  ¦  ¦ 患儿 ¦ 父亲 ¦ 母亲
    ETFDH ¦ NM_004453.4:c.250G>A(p.Ala84Thr) ¦ 致病 ¦ 杂合 ¦ 杂合 ¦ 野生
    ETFDH ¦ NM_004453.4:c.770A>G(p.Tyr257Cys) ¦ 可能致病 ¦ 杂合 ¦ 野生 ¦ 杂合
    LDLR ¦ NM_000527.5:c.1747C>T(p.His583Tyr) ¦ 致病 ¦ 野生 ¦ 杂合 ¦ 野生
  found: [[c.250G>A, pathogenic, heterozygous], [c.770A>G, likely_pathogenic, heterozygous]]
exome-discussion:
  text: |
    检测结果及解读
    经高通量测序及生物信息分析，发现受检者 PTPN11 基因第8外显子存在 c.922A>G 杂合错义变异。该变异未在其父母外周血中检出。多项研究在努南综合征患者中检出该变异，体外实验提示功能获得。按照 ACMG 标准，该变异评定为致病。
    同一基因的 c.923A>G 变异亦有致病报道。
  found: [[c.922A>G, pathogenic, heterozygous]]
exome-secondary:
  text: |
    全外显子组测序
    1. 主要发现：未发现可解释表型的变异。
    2. 次要发现：检出 KCNQ1 基因 c.1022C>T 杂合变异（致病），与长QT综合征相关。
    3. 携带者发现：检出 SLC26A4 基因 c.1229C>T 杂合变异（可能致病）。
  found: [[c.1022C>T, pathogenic, heterozygous], [c.1229C>T, likely_pathogenic, heterozygous]]
exome-mosaic:
  text: |
    测序报告
    检测结果：TSC2 基因 c.5227C>T 位点见少量变异读段（3%），不能确定是否为真实变异，该变异为已知致病变异。
  open: [c.5227C>T]
exome-english-labels:
  text: |
    Genome sequencing result
    Gene: KMT2D
    Variant: NM_003482.4:c.16294C>T
    Zygosity: heterozygous
    Parental origin: de novo
    ACMG classification: likely pathogenic
    Family history: a maternal uncle has DMD c.10108C>T (hemizygous, pathogenic).
  found: [[c.16294C>T, likely_pathogenic, heterozygous]]
exome-english-doubt:
  text: |
    Findings
    This individual is hemizygous for GLA c.937G>T. Although once thought to be pathogenic, this variant is now classified as likely benign.
    A heterozygous MYH7 c.2389G>A variant was found; current data are insufficient to call it pathogenic.
  found: [[c.937G>T, likely_benign, hemizygous]]
  open: [c.2389G>A]
carrier-result-words:
  text: |
    疾病 ¦ 基因 ¦ 位点 ¦ 位点致病性 ¦ 筛查结果
    糖原贮积症II型 ¦ GAA ¦ c.1935C>A ¦ 致病 ¦ 携带者
    原发性肉碱缺乏症 ¦ SLC22A5 ¦ c.760C>T ¦ 致病 ¦ 非携带者
    希特林蛋白缺乏症 ¦ SLC25A13 ¦ c.1638_1660dup ¦ 致病 ¦ 低风险
  found: [[c.1935C>A, pathogenic, heterozygous]]
  open: [c.1638_1660dup]
carrier-advice:
  text: |
    携带者筛查
    结论：您携带 CFTR 基因 c.2909G>A 杂合致病变异，通常不会发病。您的爱人未携带 CFTR 基因致病变异。
    建议：如您的父母或兄弟姐妹有生育计划，可检测 c.2909G>A。
  found: [[c.2909G>A, pathogenic, heterozygous]]
carrier-fragile:
  text: |
    脆性X综合征筛查
    检测结果：FMR1 基因 CGG 重复数为 30/88，属前突变。
    受检者未检出 SMN1 基因7号外显子缺失。
  open: [FMR1]
carrier-english-lines:
  text: |
    Ashkenazi panel
    HEXA c.1421+1G>C (pathogenic): DETECTED, heterozygous
    ASPA c.693C>A (pathogenic): not detected
    FANCC c.456+4A>T (pathogenic): negative
  found: [[c.1421+1G>C, pathogenic, heterozygous]]
carrier-appendix:
  text: |
    携带者筛查报告
    检测结果：在检测范围内未发现致病变异。
    附录一 本项目覆盖的致病位点
    基因 ¦ 位点 ¦ 分类
    PAH ¦ c.728G>A ¦ 致病
    ATP7B ¦ c.2333G>T ¦ 致病
deafness-slash:
  text: |
    基因 ¦ 位点 ¦ 致病性 ¦ 基因型
    GJB2 ¦ c.235delC ¦ 致病 ¦ C/del
    GJB3 ¦ c.547G>A ¦ 致病 ¦ G/G
    SLC26A4 ¦ c.919-2A>G ¦ 致病 ¦ A/G
  found: [[c.235delC, pathogenic, heterozygous], [c.919-2A>G, pathogenic, heterozygous]]
deafness-summary:
  text: |
    遗传性耳聋基因检测
    基因 ¦ 位点 ¦ 检测结果
    GJB2 ¦ c.176_191del ¦ 未见突变
    GJB2 ¦ c.235delC ¦ 杂合
    GJB2 ¦ c.299_300del ¦ 杂合
    结论：受检者为 GJB2 基因 c.235delC/c.299_300del 复合杂合突变，两个位点均为致病突变。
  found: [[c.235delC, pathogenic, heterozygous], [c.299_300del, pathogenic, heterozygous]]
deafness-aunt:
  text: |
    耳聋基因检测
    受检者姑妈为药物性耳聋，线粒体 m.1555A>G 均质突变。受检者本人 m.1555A>G 未见突变，GJB2 c.109G>A 杂合突变。
  found: [[c.109G>A, null, heterozygous]]
deafness-spaces:
  text: |
    十五项遗传性耳聋基因检测
    基因      位点          结果
    GJB2      235delC       正常
    GJB2      35delG        正常
    SLC26A4   2168A>G       杂合突变
    SLC26A4   1174A>T       正常
    以上结果仅对本次送检样本负责。
  found: [[2168A>G, null, heterozygous]]
deafness-explained:
  text: |
    耳聋基因报告
    检测结果：所检位点均未见突变。
    常见结果的含义
    GJB2 c.235delC 纯合突变：先天性重度耳聋。
    GJB2 c.235delC 杂合突变：携带者。
    MT-RNR1 m.1555A>G 均质突变：药物性耳聋。
thalassaemia-homozygous:
  text: |
    地中海贫血基因检测
    项目 ¦ 结果 ¦ 参考值
    α地贫基因 ¦ 未见异常 ¦ αα/αα
    β地贫基因 ¦ βCD17/βCD17 ¦ βN/βN
  found: [[CD17, null, homozygous]]
thalassaemia-prenatal:
  text: |
    地贫产前诊断
    孕妇基因型为 --SEA/αα，其配偶基因型为 -α3.7/αα。
  found: [[--SEA/αα, null, heterozygous]]
thalassaemia-short:
  text: |
    地贫基因
    检测到 α 珠蛋白基因 -α4.2 杂合缺失；未检测到 --SEA、-α3.7 缺失。
  found: [[α4.2, null, heterozygous]]
thalassaemia-english-table:
  text: |
    Test ¦ Result ¦ Reference
    HBB IVS-II-654 (C>T) ¦ Heterozygous ¦ Wild type
    HBB CD41-42 (-TTCT) ¦ Wild type ¦ Wild type
  found: [[IVS-II-654, null, heterozygous]]
cancer-brief:
  text: |
    BRCA1/2 胚系检测
    检测结果：阳性
    BRCA2 NM_000059.3 exon11 c.5682C>G p.Y1894* 杂合 致病性变异
    BRCA1 未见致病性变异
  found: [[c.5682C>G, pathogenic, heterozygous]]
cancer-cascade:
  text: |
    家系验证报告
    受检者：某某    与先证者关系：女儿
    先证者携带 MSH2 c.1216C>T 杂合致病变异。经 Sanger 测序，受检者该位点为野生型。
cancer-no-response:
  text: |
    遗传性肿瘤报告
    患者对铂类不敏感，无吸烟史，PD-L1 阴性，血液中检出 TP53 c.524G>A 杂合致病突变，目前尚无针对该突变的靶向药物。
  found: [[c.524G>A, pathogenic, heterozygous]]
cancer-english-two:
  text: |
    Multi-cancer panel
    Results
    Two variants were identified. MUTYH c.1187G>A (heterozygous) is pathogenic. BRIP1 c.139C>G (heterozygous) is of uncertain significance.
    Biallelic MUTYH variants such as c.536A>G cause polyposis; a second variant was not found.
  found: [[c.1187G>A, pathogenic, heterozygous], [c.139C>G, uncertain, heterozygous]]
cancer-numbered-class:
  text: |
    基因 ¦ 碱基改变 ¦ 氨基酸改变 ¦ 纯合/杂合 ¦ 变异意义
    BRCA1 ¦ c.2612C>T ¦ p.P871L ¦ 纯合 ¦ 良性
    BRCA1 ¦ c.4065_4068del ¦ p.N1355fs ¦ 杂合 ¦ 致病
    BRCA2 ¦ c.1114A>C ¦ p.N372H ¦ 杂合 ¦ 非致病
  found: [[c.2612C>T, benign, homozygous], [c.4065_4068del, pathogenic, heterozygous]]
  open: [c.1114A>C]
drug-legend-columns:
  text: |
    CYP2C19 基因检测
    您的基因型：*2/*2
    代谢型 ¦ 对应基因型 ¦ 氯吡格雷用药建议
    正常代谢型 ¦ *1/*1 ¦ 常规剂量
    中间代谢型 ¦ *1/*2,*1/*3 ¦ 酌情调整
    慢代谢型 ¦ *2/*2,*2/*3,*3/*3 ¦ 换药
  found: [["*2/*2", null, null]]
  phenotypes: {CYP2C19: Poor Metabolizer}
  hidden: [常规剂量]
drug-wild-words:
  text: |
    检测项目 ¦ 结果
    CYP2C19*2 ¦ 突变纯合型
    CYP2C19*3 ¦ 野生型
    CYP2C19*17 ¦ 野生型
  found: [["*2", null, homozygous]]
  phenotypes: {CYP2C19: Poor Metabolizer}
drug-warfarin-table:
  text: |
    华法林基因检测
    基因 ¦ SNP ¦ 检测结果
    CYP2C9 ¦ rs1799853 ¦ C/C
    CYP2C9 ¦ rs1057910 ¦ A/C
    VKORC1 ¦ rs9923231 ¦ T/T
  found: [[rs1057910, null, heterozygous], [rs9923231, null, homozygous]]
  phenotypes: {CYP2C9: Intermediate Metabolizer, VKORC1: -1639 AA}
drug-english-sentence:
  text: |
    Statin myopathy risk
    The patient's SLCO1B1 genotype is *1A/*5, which predicts decreased function. A lower dose of simvastatin is recommended.
    For comparison, *1A/*1A individuals can take the usual simvastatin dose.
  found: [["*1A/*5", null, null]]
  phenotypes: {SLCO1B1: Decreased Function}
drug-failed:
  text: |
    硫嘌呤类药物基因检测
    基因 ¦ 位点 ¦ 结果
    NUDT15 ¦ c.415C>T ¦ 扩增失败
    TPMT ¦ c.719A>G ¦ GG
  found: [[c.719A>G, null, homozygous]]
  open: [c.415C>T]
  phenotypes: {TPMT: Poor Metabolizer}

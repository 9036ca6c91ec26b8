# The terms of a person's genetic report. They explain, and never advise. `passages.Article` explains the fields.
vcf:
  zh: [什么是 VCF 文件？, VCF 是记录变异的标准格式：每行一个位点，给出染色体、位置、参考碱基（REF）、变异碱基（ALT）、质量、过滤结果（FILTER，PASS 表示通过）和各样本的基因型。普通 VCF 只列出与参考不同的位点，没有列出的位点可能正常，也可能没有测到；gVCF 还记录与参考一致的区段。]
  en: [What is a VCF file?, "VCF is the standard format for variants: a row for each site, with its chromosome, position, reference (REF) and alternative (ALT) alleles, quality, FILTER (PASS if it passed) and each sample's genotype. A plain VCF lists only sites that differ from the reference, so an absent site may be normal or not tested. A gVCF also records the stretches that agree."]
  also: column field 字段 列
  papers: [Danecek 2011]
zygosity:
  zh: [杂合和纯合是什么意思？, 每个常染色体位点有两个等位基因，分别来自父母。两个不同是杂合（VCF 中基因型写作 0/1），两个都是变异是纯合（1/1），0/0 表示与参考相同，./. 表示没有测出。同一基因的两个拷贝各带一个不同的变异，称为复合杂合。]
  en: [What do heterozygous and homozygous mean?, "An autosomal site has two alleles, one from each parent. Two different ones are heterozygous (the genotype 0/1 in a VCF), and two variant ones homozygous (1/1). 0/0 is the reference, and ./. was not called. A different variant on each copy of a gene is compound heterozygous."]
  papers: [Danecek 2011]
significance:
  zh: [致病、可能致病和良性是怎么分级的？, ACMG 指南把变异的临床意义分为五级：致病、可能致病、意义未明、可能良性和良性。分级评价的是变异与疾病有关的证据，不是对某个人的诊断；是否发病还取决于遗传方式、合子状态和外显率。请由临床医生或遗传咨询师解读。]
  en: [How are variants classed as pathogenic or likely pathogenic or benign?, "The ACMG guideline has five classes of clinical significance: pathogenic, likely pathogenic, uncertain, likely benign and benign. A class weighs the evidence that ties a variant to a disease, and is no diagnosis of a person, for whom inheritance, zygosity and penetrance also matter. Ask a clinician or a genetic counsellor."]
  papers: [Richards 2015]
vus:
  zh: [意义未明的变异（VUS）是什么意思？, 意义未明表示现有证据不足以判断这个变异致病还是良性。它不是阳性结果，不应作为医疗决定的依据；随着证据积累，分级可能改变。有疑问请咨询临床医生或遗传咨询师。]
  en: [What is a variant of uncertain significance (VUS)?, "The evidence is not enough to call the variant either pathogenic or benign. It is no positive result and no ground for a medical decision, and its class may change as evidence grows. Take questions to a clinician or a genetic counsellor."]
  also: dangerous serious 严重 危险
  papers: [Richards 2015]
carrier:
  zh: [携带者是什么意思？, 对隐性遗传病而言，携带者是基因的两个拷贝中只有一个带致病变异的人，通常不发病。父母都是同一种常染色体隐性遗传病的携带者时，每个孩子有四分之一的概率得到两个致病拷贝。显性遗传则一个拷贝就可能有影响。具体情况请咨询遗传咨询师。]
  en: [What does it mean to be a carrier?, "For a recessive condition, a carrier has a pathogenic variant in one of a gene's two copies, and is usually unaffected. If both parents carry the same autosomal recessive condition, each child has one chance in four of inheriting two such copies. In dominant inheritance one copy can matter. A genetic counsellor can speak to your own case."]
  also: child inherit 遗传 后代
  stage: interpret
clinvar:
  zh: [ClinVar 是什么，星级代表什么？, ClinVar 是 NCBI 的公共数据库，汇集各实验室对变异临床意义的判断。星级是审核状态：零星没有给出判断标准，一星是单个提交者或意见冲突，二星是多个提交者一致，三星经专家组审核，四星来自实践指南。没有被收录不等于良性。]
  en: [What is ClinVar and what do its stars mean?, "ClinVar is NCBI's public database of laboratories' judgements on variants. Stars give the review status: none for no stated criteria, one for a single submitter or conflicting ones, two for several that agree, three for an expert panel, and four for a practice guideline. A variant that is not listed is not thereby benign."]
  papers: [Landrum 2018]
consequence:
  zh: [错义、无义和移码突变有什么区别？, 错义突变改变一个氨基酸，无义突变产生提前的终止密码子，移码突变因插入或缺失打乱读码框，同义突变不改变氨基酸。SnpEff 和 VEP 注释的 HIGH、MODERATE、LOW 只是预测对蛋白的影响，不等于致病。]
  en: [How do missense and nonsense and frameshift variants differ?, "A missense variant changes one amino acid, a nonsense variant makes a premature stop, a frameshift is an insertion or deletion that breaks the reading frame, and a synonymous variant changes no amino acid. The impacts HIGH, MODERATE and LOW of SnpEff and VEP predict the effect on the protein, and do not mean pathogenic."]
  papers: [Cingolani 2012]
diplotype:
  zh: [星号等位基因、双倍型和代谢型是什么意思？, 药物基因（如 CYP2C19）的单倍型用星号编号，*1 通常指未检出已知变异。一个人的两个单倍型合称双倍型，如 *1/*2，据此推断代谢型：超快、快、正常、中间或慢代谢。CPIC 指南说明各代谢型对药物反应的意义。用药和剂量只能由医生或药师决定，不要自行调整。]
  en: [What are star alleles and diplotypes and metaboliser phenotypes?, "The haplotypes of a pharmacogene such as CYP2C19 are numbered with a star, and *1 usually means that no known variant was found. A person's two make the diplotype, such as *1/*2, which predicts a phenotype: ultrarapid, rapid, normal, intermediate or poor metaboliser. CPIC guidelines say what each means for drug response. Only a doctor or pharmacist can decide on a drug or dose."]
  defines: diplotype, metabolizer, poor metabolizer, rapid metabolizer
  also: pharmacogenomics 药物基因组
  papers: [Caudle 2017]
build:
  zh: [GRCh37 和 GRCh38 有什么区别？, 它们是人类参考基因组的两个版本，也称 hg19 和 hg38。同一个变异在两个版本里的坐标不同，所以 VCF 和用来注释它的 ClinVar 文件必须是同一版本。rs 编号不随版本改变。]
  en: [What is the difference between GRCh37 and GRCh38?, "They are two builds of the human reference genome, also called hg19 and hg38. One variant has different coordinates in each, so a VCF and the ClinVar file that annotates it must be of the same build. An rs number is the same in both."]
  stage: interpret

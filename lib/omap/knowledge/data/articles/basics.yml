# The terms that the other articles take for granted. `passages.Article` explains the fields.
transcription-factor:
  zh: [什么是转录因子？, 转录因子是结合特定 DNA 序列、从而促进或抑制基因转录的蛋白，在细胞核里起作用。它们按 DNA 结合结构域分成家族，如 WRKY、NAC 和 SPL。]
  en: [What is a transcription factor?, "A transcription factor is a protein that binds particular DNA sequences, and so raises or lowers the transcription of genes. It acts in the nucleus. Transcription factors are put into families, such as WRKY, NAC and SPL, by their DNA-binding domain."]
  also: function
  stage: identify
exons:
  zh: [什么是外显子和内含子？, 基因转录后，内含子被剪掉，外显子连成成熟的 mRNA。外显子包括编码蛋白的 CDS 和两端不翻译的 UTR。内含子使可变剪接成为可能。同一亚家族的内含子数目通常相近，所以它是分类的旁证，但单凭数目不能说明功能。]
  en: [What are exons and introns?, "After transcription the introns are spliced out, and the exons are joined into the mature mRNA. Exons hold the CDS, which encodes the protein, and the untranslated regions (UTRs) at its ends. Introns allow alternative splicing. The number of introns is usually alike within a subfamily, so it supports a classification, but by itself says nothing of function."]
  defines: exon, intron, utr
  also: difference function utr intron exon 多少
  stage: structure
duplicates-fate:
  zh: [复制基因的新功能化和亚功能化是什么？, 复制之后，一个拷贝获得新功能叫新功能化，两个拷贝分担原有的功能或表达部位叫亚功能化；两者都保持原样则是功能冗余。两个拷贝的表达不同只提示分化，不能区分是哪一种。]
  en: [What are neofunctionalization and subfunctionalization?, "After a duplication, one copy may gain a new function, which is neofunctionalization, or the two may divide the old functions or sites of expression, which is subfunctionalization. If both stay as they were, they are redundant. Different expression of the copies suggests divergence, but cannot tell which kind."]
  also: difference redundancy 冗余
  stage: synteny
promoter-purpose:
  zh: [启动子分析有什么用？, 启动子里的顺式元件提示基因可能受哪些激素、胁迫或光信号调控，可以用来挑选处理条件和候选基因。这只是线索：元件很短，常常偶然出现，要用表达数据或实验来证实。]
  en: [What is the purpose of a promoter analysis?, "The cis-elements of a promoter suggest which hormones, stresses or light signals may regulate its gene, which helps in choosing treatments and candidates. They are only leads: elements are short and often occur by chance, so expression data or experiments must confirm them."]
  also: purpose conclusion element 得出
  stage: promoter
localisation:
  zh: [亚细胞定位是怎么预测的，可靠吗？, 内置模型根据氨基酸组成、电荷、疏水性和分选信号预测蛋白所在的区室。在 212 个植物测试蛋白中，它预测对了 161 个（76%），概率越高越可信。它不认识液泡和高尔基体，而且只给一个区室，所以论文里应写作预测。]
  en: [How reliable is the predicted subcellular localisation?, "A built-in model predicts a protein's compartment from its composition, charge, hydropathy and sorting signals. It got 161 of 212 plant test proteins right (76%), and a call with a high probability is the surer. It knows no vacuole or Golgi and gives only one compartment, so a paper should call the result a prediction."]
  defines: subcellular location
  stage: localisation
pan-genome:
  zh: [什么是泛基因组？, 泛基因组是一个物种多个品种或个体的基因的总和，包括全都具有的核心基因和只在一部分里出现的基因。比较几个基因组里的同一个家族，可以看出单个参考基因组漏掉的成员。]
  en: [What is a pan-genome?, "A pan-genome is all the genes of several cultivars or individuals of a species: the core genes that all have, and those that only some have. Comparing a family across genomes shows the members that a single reference genome lacks."]
  defines: pangenome
  stage: compare
rna-seq:
  zh: [什么是 RNA-seq 和 qPCR？, RNA-seq（转录组测序）对样本里的 RNA 测序，用落在每个基因上的读段数衡量全部基因的表达量。qPCR 则用一对引物测一个基因相对于内参基因的表达量，常用来验证 RNA-seq 的结果。]
  en: [What are RNA-seq and qPCR?, "RNA-seq sequences a sample's RNA, and measures the expression of all genes by the reads that fall on each. qPCR measures one gene with a pair of primers, against a reference gene, and is often used to confirm what RNA-seq found."]
  defines: transcriptome, qpcr
  also: difference
  stage: expression
signal-peptide:
  zh: [什么是信号肽和跨膜螺旋？, 信号肽是蛋白 N 端的一段疏水短肽，把蛋白引入分泌途径后被切除。跨膜螺旋是穿过膜的一段约 20 个疏水残基。这里只用疏水性规则粗略预测；要发表数目或切割位点，请用 SignalP 或 DeepTMHMM。]
  en: [What are signal peptides and transmembrane helices?, "A signal peptide is a short hydrophobic stretch at a protein's N terminus, which leads it into the secretory pathway and is then cut off. A transmembrane helix is a stretch of about 20 hydrophobic residues that spans a membrane. Both are predicted here by rough rules of hydropathy; for a count or a cleavage site to publish, use SignalP or DeepTMHMM."]
  also: helix domain
  stage: localisation
mirna:
  zh: [什么是 miRNA 和它的靶位点？, miRNA 是约 21 nt 的小 RNA，与 mRNA 上近乎互补的靶位点配对，使它被切割或抑制其翻译。例如 miR156 靶向许多 SPL 基因。期望值是错配的罚分，越小越可靠；不超过 2 的位点才值得重视。]
  en: [What is a miRNA and its target site?, "A miRNA is a small RNA of about 21 nt. It pairs with a nearly complementary target site on an mRNA, which is then cleaved or not translated. For example, miR156 targets many SPL genes. A site's expectation is its penalty for mismatches: the smaller, the more reliable, and only one of 2 or less deserves weight."]
  also: mir156 expectation 期望值
  stage: mirna
  papers: [Wu 2009]
expectation:
  zh: [miRNA 靶位点的期望值是什么意思？, 期望值是 miRNA 与靶位点配对的罚分，按 psRNATarget 的规则计算：完全互补为 0，错配、G:U 配对和凸起都会加分，所以越小越可靠。它不是 BLAST 的 E 值，也不是概率。不超过 2 的位点才值得重视；放宽到 5 时，多数位点是偶然的。]
  en: [What is the expectation score of a miRNA target site?, "The expectation is a penalty for the pairing of a miRNA with a site, by the scoring of psRNATarget. A perfect match has 0, and mismatches, G:U pairs and bulges add to it, so lower is better. It is neither a BLAST E-value nor a probability. Only a site of 2 or less deserves weight; at 5, most are there by chance."]
  also: table column 表 列
  stage: mirna
ontology:
  zh: [什么是 GO 富集和 KEGG 通路？, GO 用统一的术语描述基因的分子功能、生物过程和细胞组分；KEGG 则把基因归入代谢和信号通路。富集分析检验某个术语在成员中是否比在全基因组中更常见，所以需要全基因组的注释表。同一家族共有结构域，由它而来的术语必然富集，不算发现。]
  en: [What are GO enrichment and KEGG pathways?, "GO describes a gene's molecular function, biological process and cellular component in standard terms, and KEGG places genes in metabolic and signalling pathways. Enrichment tests whether a term is commoner among the members than in the genome, so it needs a table for the whole genome. A family shares a domain, so the terms that follow from it are bound to be enriched, and are no finding."]
  defines: ontology, kegg, enrichment
  also: difference annotation
  stage: function
replicates:
  zh: [需要几个生物学重复，它和技术重复有什么区别？, 生物学重复是各自独立取材的样本，技术重复是同一样本的几个孔，只反映操作误差。qPCR 和差异表达的检验要求每组至少两个生物学重复，通常做三个。热图不需要重复，有重复时取平均。]
  en: [How many biological replicates are needed and what are technical ones?, "Biological replicates are samples that were taken independently. Technical replicates are several wells of one sample, and show only the error of handling. The tests of qPCR and of differential expression need at least two biological replicates in each group, and three are usual. The heatmap needs none, and averages any that there are."]
  defines: replicate
  also: difference replicate 重复 qpcr heatmap
  stage: qpcr
gene-model:
  zh: [什么是基因模型？, 基因模型是注释文件对一个基因的描述：它在染色体上的位置，以及转录本的外显子、CDS 和 UTR。它多半来自软件预测，所以可能有错，例如漏掉外显子或把两个基因连成一个。]
  en: [What is a gene model?, "A gene model is the annotation's account of a gene: its place on the chromosome, and its transcripts' exons, CDS and UTRs. Most are predicted by software, so one may be wrong, as when an exon is missed or two genes are joined."]
  defines: gene model
  stage: structure

ddct:
  zh: [2^-ΔΔCt 法是什么意思？, ΔCt 是目的基因的 Ct 减去内参基因的 Ct，ΔΔCt 是处理的 ΔCt 减去对照的 ΔCt，2^-ΔΔCt 就是相对表达量：对照为 1，2 表示加倍，0.5 表示减半。它假定两个基因每个循环都扩增一倍；效率不同时，可在表里加 efficiency 列，按 Pfaffl 法计算。显著性要用 ΔCt 检验，每组至少两个生物学重复，通常做三个。这里可以计算并做 t 检验：上传 Ct 值表，再说“做 qPCR 分析”。]
  en: [What is the 2^-ΔΔCt method?, "ΔCt is the target's Ct less the reference gene's, and ΔΔCt is the treatment's ΔCt less the control's. 2^-ΔΔCt is the relative expression: 1 in the control, 2 if doubled and 0.5 if halved. It assumes that both genes double in each cycle. Where they do not, an efficiency column gives Pfaffl's ratio. Significance is tested on ΔCt, and needs two biological replicates in each group; three are usual. It can be computed here, with t tests: upload the Ct table and say \"run the qPCR analysis\"."]
  defines: ddct
  also: qpcr calculate formula livak 公式
  stage: qpcr
reference-gene:
  zh: [qPCR 的内参基因怎么选？, "内参基因在你的所有组织和处理中都要表达稳定，Ct 最好与目的基因相近。植物里常用 Actin、UBQ、EF1α、GAPDH 和 PP2A，但没有哪个在任何条件下都稳定，应先在自己的样本里比较几个候选的 Ct。用两个以上更可靠：设 qpcr.reference=ACT2,UBQ10，就按它们的几何平均归一化。"]
  en: [How do I choose a reference gene for qPCR?, "A reference gene must be stable in all your tissues and treatments, ideally with a Ct near the targets'. Actin, UBQ, EF1α, GAPDH and PP2A are common in plants, but none is stable everywhere, so compare the Ct of a few candidates in your own samples. Two or more are safer: with qpcr.reference=ACT2,UBQ10, levels are normalised to their geometric mean."]
  defines: housekeeping
  also: number
  stage: qpcr
primer-design:
  zh: [qPCR 引物设计有哪些原则？, 产物长 80–200 bp，两条引物的 Tm 都在 60 °C 左右，GC 含量 40–60%，避免发夹和二聚体。引物最好跨外显子连接点，或让产物跨内含子，以免扩增基因组 DNA。家族成员彼此相似，所以要对照全部转录本检查特异性，再用熔解曲线确认。说“设计引物”，就会用 Primer3 按这些条件为每个成员设计。]
  en: [What are the rules of qPCR primer design?, "Aim for a product of 80–200 bp, a Tm near 60 °C for both primers and 40–60% GC, with no hairpins or dimers. A primer on an exon junction, or a product that spans an intron, keeps genomic DNA from being amplified. Members resemble each other, so check specificity against all transcripts, and confirm it by a melting curve. \"Design primers\" does this for each member with Primer3."]
  defines: primer
  also: principle criteria length amplicon size annealing 要求 注意 标准 长度 退火
  stage: primers
fold-change:
  zh: [差异表达的 log2 fold change 和 padj 是什么意思？, log2 fold change 是处理与对照表达量之比的以 2 为底的对数：1 是加倍，−1 是减半，正值为上调，负值为下调。padj 是对全部基因做过多重检验校正的 P 值；读数太低或有离群值的基因，padj 为空。常用的阈值是 padj < 0.05 且 |log2FC| ≥ 1。算 P 值需要全部基因的原始 counts 和生物学重复，TPM 或 FPKM 只能给出倍数。]
  en: [What do log2 fold change and padj mean in differential expression?, "The log2 fold change is the base-2 logarithm of the treatment's level over the control's: 1 is doubled and −1 halved, so a positive value is up-regulated and a negative one down-regulated. padj is the P value adjusted for testing all genes, and is empty for a gene with too few reads or an outlier. A usual threshold is padj < 0.05 with |log2FC| ≥ 1. P values need raw counts of all genes, with replicates; TPM or FPKM gives only fold changes."]
  defines: foldchange, deg
  also: deseq2 threshold
  stage: differential
coexpression:
  zh: [什么是共表达网络？, 共表达网络的节点是基因，表达量在各样本间同升同降（或此升彼降）的两个基因连一条边；连边多的叫枢纽（hub）基因。这里需要全部基因在至少 8 个样本中的表达矩阵，Pearson 和 Spearman 相关系数都要达到阈值。共表达提示功能相关，但不能证明调控或互作；条件很少时，网络说明不了多少问题。]
  en: [What is a co-expression network?, "Its nodes are genes, and an edge joins two whose levels rise and fall together, or oppositely, across samples. A gene with many edges is a hub. Here it needs a matrix of all genes in 8 samples or more, and both Pearson's and Spearman's correlation must reach the threshold. Co-expression suggests a shared function, and proves neither regulation nor interaction. With few conditions a network says little."]
  defines: coexpression, coexpression network, hub
  also: hub number sample 枢纽
  stage: network
pan-classes:
  zh: [泛基因组的核心、软核心、非必需和私有基因是什么意思？, 各基因组的成员先归入直系同源组，再按有多少基因组含有该组分类：全部都有的是核心（core），默认至少 90% 有的是软核心（soft-core），只有一个基因组有的是私有（private），其余是非必需（shell）。这种有无之别叫存在/缺失变异（PAV）。基因组少于 10 个时，默认阈值下不会有软核心。缺失也可能只是漏注释或组装缺口，见 absences.tsv。]
  en: ["What do core, soft-core, shell and private mean in a pan-genome?", "The genomes' members are put into orthogroups, and each group is classed by how many genomes have it: core if all do, soft-core if at least 90% do by default, private if only one does, and otherwise shell, or dispensable. Such differences are presence/absence variation (PAV). With fewer than 10 genomes the default gives no soft-core group. An absence may be only a gap in the annotation or the assembly; see absences.tsv."]
  defines: core, soft core, shell, private, orthogroup
  also: pav orthogroup gene difference
  stage: compare
pan-openness:
  zh: [开放型和闭合型泛基因组有什么区别？, 逐个加入基因组时，泛基因组曲线是累计见到的直系同源组数，核心曲线是所有基因组共有的组数。前者持续上升，说明再加基因组还会有新的组，称为开放型；趋于平缓则称为闭合型。基因组只有几个时，曲线不足以下结论，注释质量不齐也会让它显得开放。]
  en: [What is an open or a closed pan-genome?, "As genomes are added one by one, the pan curve counts the orthogroups seen so far, and the core curve those that all share. If the pan curve keeps rising, further genomes would bring new groups, and the pan-genome is open. If it levels off, it is closed. A few genomes cannot settle this, and uneven annotation makes a pan-genome look open."]
  defines: open pangenome, closed pangenome
  also: curve difference 曲线 封闭
  stage: compare

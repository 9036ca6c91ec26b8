# Each method, and how to read its result. `passages.Article` explains the fields.
gene-family:
  zh: [什么是基因家族？, 基因家族是由同一个祖先基因经复制而来的一组基因，它们的蛋白含有相同的保守结构域，功能往往相近。全基因组鉴定就是在一个物种的全部蛋白里把这些成员找齐，再研究它们的进化、结构和表达。]
  en: [What is a gene family?, "A gene family is a set of genes that descend from one ancestral gene by duplication. Their proteins share a conserved domain and often a similar function. A genome-wide study finds all of them in one species, and then looks at their evolution, structure and expression."]
  defines: gene family
  also: form arise origin superfamily multigene set 形成 起源 产生 超家族 purpose
  stage: identify
study:
  zh: [基因家族分析包括哪些步骤？, 完整的基因家族分析依次是：输入整理、成员鉴定、蛋白理化性质、进化树与亚家族、保守基序、基因结构、启动子元件、染色体定位、共线性与基因复制、Ka/Ks、表达热图，最后汇总成报告。说“做 SPL 家族的完整分析”，就会运行现有文件允许的全部步骤。]
  en: [What are the steps of a gene family analysis?, "A full analysis prepares the inputs, identifies the members, and goes on to protein properties, the tree and subfamilies, motifs, gene structure, promoter elements, the chromosome map, collinearity and duplication, Ka/Ks, the expression heatmap and the report. \"Run the full analysis of the SPL family\" runs all that your files allow."]
  also: pipeline workflow order paper contain complete outline overview routine 顺序 套路 内容 全套 包含 框架
  stage: report
identify:
  zh: [家族成员是怎么鉴定出来的？, 先用家族结构域的隐马尔可夫模型（HMM）搜索全部蛋白，再用已找到的成员重建模型继续搜索。随后按规则核对必需的和不该有的结构域及其份数，从而把 ERF、AP2、RAV 这类共用结构域的家族分开。每个候选基因的证据、取舍和理由都写在 candidates.tsv 里。]
  en: [How are the members of a family identified?, "All proteins are searched with a profile HMM of the family's domain, and again with profiles built from the members found so far. Rules on required and forbidden domains, and their copies, then part families that share a domain, such as ERF, AP2 and RAV. candidates.tsv gives each candidate's evidence, decision and reason."]
  also: pick proteome criteria method rejected excluded belong gene evidence rule screen filter 标准 筛选 排除 过滤 验证 严格
  stage: identify
  papers: [Eddy 2011]
hmm:
  zh: [什么是 HMM，它和 BLAST 有什么区别？, 隐马尔可夫模型（profile HMM）由多序列比对建成，记录结构域每个位置上各种氨基酸、插入和缺失的概率，HMMER 的 hmmsearch 用它搜索蛋白。BLAST 一次只拿一条序列去比，容易漏掉远缘成员，也会带进只在结构域之外相似的蛋白。所以这里用 HMM 鉴定家族。]
  en: [What is a profile HMM and how does it differ from BLAST?, "A profile hidden Markov model is built from an alignment, and holds the odds of each amino acid, insertion and deletion at each position of a domain. HMMER's hmmsearch searches proteins with it. BLAST compares one sequence at a time, so it misses distant members and brings in proteins that are alike only outside the domain."]
  defines: hmm
  also: profile enough sensitive search similarity 灵敏 搜索 相似
  stage: identify
  papers: [Eddy 2011]
domain:
  zh: [什么是结构域和 Pfam 编号？, 结构域是蛋白中能独立折叠、在进化中保守的一段，家族通常由它来定义。Pfam 是结构域模型的数据库，现由 InterPro 提供，每个模型有一个编号，如 SBP 结构域是 PF03110。在 InterPro 网站搜索家族名或一条已知成员的序列，就能查到编号并下载 HMM 文件。]
  en: [What is a domain and what is a Pfam accession?, "A domain is a part of a protein that folds by itself and is conserved in evolution, and it usually defines the family. Pfam, now served by InterPro, is a database of domain profiles, each with an accession such as PF03110 for SBP. Search InterPro for the family's name, or with a known member's sequence, to find the accession and download the HMM file."]
  defines: domain, pfam
  also: id code family find lookup cdd smart accession 查找 查询 号 hmm
  stage: identify
  papers: [Mistry 2021]
evalue:
  zh: [E 值是什么，阈值设多少合适？, E 值是在同样大小的数据库里，纯属偶然也能得到这么高得分的期望条数，越小越可信。它随数据库大小而变，比特得分则不会，所以默认用各模型自己的得分阈值（Pfam 的 GA）。论文常用 1e-5；放宽阈值会多找到成员，也会多出假阳性，请核对 candidates.tsv。基序的 E 值同理，是随机序列里预期能找到几个同样好的基序。]
  en: [What is an E-value and which threshold should I use?, "The E-value is the number of hits with so high a score that chance alone would give in a database of this size: the smaller, the surer. It changes with the database and the bit score does not, so the default is each profile's own cut-off in bits (Pfam's gathering threshold, GA). Papers often use 1e-5. A looser threshold finds more members and more false positives, so check candidates.tsv. The E-value of a motif is likewise the number of motifs as good that random sequences would give."]
  defines: evalue
  also: gathering smaller strict score bit 1e 严格 得分 打分 越小 hmm
  stage: identify
  papers: [Eddy 2011]
naming:
  zh: [家族成员是怎么命名的？, 名字由物种前缀、家族名和编号组成，如 FtSPL1。注释里已有基因符号的成员沿用原名，其余保留基因 ID，以免新编号与别的基因撞名；都没有符号时，按染色体上的位置顺序编号。也可以按参考物种的同源基因命名，或上传自己的名字表。增删成员不会改变其他成员的名字。]
  en: [How are the members named?, "A name is the species' prefix, the family and a number, such as FtSPL1. A member keeps the symbol that the annotation gives it, and the others then keep their gene ids, since a new number may belong to another gene. With no symbols, members are numbered in chromosome order. You can also name them after a reference species' homologues, or give your own table of names. Adding or dropping a member renames no other."]
  also: position chromosome gene rule convention numbering symbol prefix order 规则 规范 编号 顺序 前缀 paper
  stage: identify
isoforms:
  zh: [一个基因有多个转录本时用哪一个？, 可变剪接使一个基因有多个转录本。每个基因只保留 CDS 最长的一个作为代表，否则同一个基因会被重复计数。只给蛋白文件时，靠序列名里的基因名或 .1、.2 这样的后缀归并。序列相同但位于不同位点的基因不会被当作冗余去掉。]
  en: [Which transcript is used when a gene has several isoforms?, "Alternative splicing gives a gene several transcripts. Only the one with the longest CDS represents it, or the gene would be counted twice. With a protein file alone, isoforms are grouped by the gene in their headers or by suffixes such as .1 and .2. Identical sequences at different loci are not removed as redundant."]
  defines: transcript
  also: longest primary representative canonical redundant several 最长 冗余 代表 主转录本 choose alternative only
  stage: prepare
pseudogenes:
  zh: [结构域不完整的基因和假基因要保留吗？, 结构域残缺或带提前终止密码子的基因，可能是假基因，也可能只是基因模型注释错了。请看结构域比对和转录组证据再决定去留，并在论文里写明。有基因组时还会在已注释的基因之外搜索结构域，漏注释的位点另列在 unannotated_loci.tsv，不计入成员。]
  en: [Should I keep pseudogenes and genes with an incomplete domain?, "A truncated or partial domain, or a premature stop codon, may mean a pseudogene or only a wrong gene model. Look at the domain's alignment and at RNA evidence before you decide, and say so in the paper. With a genome, the domain is also sought outside the annotated genes. Loci that the annotation missed are listed in unannotated_loci.tsv, and are not counted as members."]
  defines: pseudogene
  also: member counted missing missed fragment short unannotated 漏掉 遗漏 漏注释 片段 太短 remove sequence complete none
  stage: identify
homologues:
  zh: [直系同源和旁系同源有什么区别？, 同源基因有共同的祖先。直系同源基因因物种分化而分开，位于不同物种，功能常常保守，所以可以借拟南芥的直系同源基因推测功能；旁系同源基因因基因复制而产生，功能可能已经分化。序列最相似不等于直系同源，要结合进化树和共线性判断。]
  en: [What is the difference between orthologues and paralogues?, "Homologues share an ancestor. Orthologues were parted by speciation, lie in different species and often keep their function, so an Arabidopsis orthologue suggests a gene's function. Paralogues arose by duplication, and may have diverged in function. The most similar sequence need not be the orthologue: judge by the tree and by collinearity."]
  defines: homolog, ortholog, paralog, paralog pair, ortholog pair
  also: origin arise infer 产生 推断
  stage: synteny
pep:
  zh: [蛋白理化性质包括什么，是怎么算的？, 理化性质包括氨基酸长度、分子量（单位是道尔顿 Da，除以 1000 即 kDa）、理论等电点、不稳定系数、脂肪系数和平均亲水性 GRAVY。定义与 ExPASy ProtParam 相同，在本机计算。数值针对未经修饰的完整翻译产物，不切除信号肽。]
  en: [What are the physicochemical properties and how are they computed?, "They are a protein's length, molecular weight (in daltons; divide by 1,000 for kDa), theoretical isoelectric point, instability index, aliphatic index and GRAVY. The definitions are those of ExPASy ProtParam, computed here. They describe the whole unmodified translation, with any signal peptide."]
  defines: molecular weight, physicochemical
  also: pep index include unit size calculate 指标 包含 单位 大小
  stage: pep
isoelectric:
  zh: [什么是等电点？, 等电点（pI）是蛋白净电荷为零时的 pH。小于 7 为酸性蛋白，大于 7 为碱性蛋白；结合 DNA 的蛋白常偏碱性。这里是由序列算出的理论值，磷酸化等修饰会使实测值偏离。]
  en: [What is the isoelectric point?, "The isoelectric point (pI) is the pH at which a protein has no net charge. Below 7 the protein is acidic and above 7 basic, as DNA-binding proteins often are. The value is computed from the sequence, and modifications such as phosphorylation shift the measured one."]
  also: acidic basic alkaline charge 酸碱 区分 电荷 purpose
  stage: pep
instability:
  zh: [不稳定系数怎么看？, 不稳定系数由序列中的二肽组成算出，大于 40 预测为不稳定蛋白，小于 40 为稳定蛋白。多数转录因子都大于 40，这很正常。它只是粗略的统计预测，不是实测的半衰期。]
  en: [How do I read the instability index?, "The instability index is computed from a sequence's dipeptides. Above 40 predicts an unstable protein, and below 40 a stable one. Most transcription factors are above 40, which is normal. It is a rough statistical prediction, not a measured half-life."]
  defines: instability
  also: stable stability predicted 稳定性 threshold
  stage: pep
gravy:
  zh: [GRAVY 是什么意思？, GRAVY（总平均亲水性）是各氨基酸 Kyte–Doolittle 疏水值的平均数。负值表示亲水蛋白，正值表示疏水蛋白；膜转运蛋白多为正值，转录因子多为负值。]
  en: [What does GRAVY mean?, "GRAVY, the grand average of hydropathy, is the mean Kyte–Doolittle value of a protein's residues. A negative value means a hydrophilic protein and a positive one a hydrophobic protein. Membrane transporters are mostly positive, and transcription factors negative."]
  defines: gravy
  also: score positive negative soluble 可溶 区分 平均 系数
  stage: pep
  papers: [Kyte 1982]
aliphatic:
  zh: [脂肪系数是什么？, 脂肪系数是丙氨酸、缬氨酸、异亮氨酸和亮氨酸的侧链所占的相对体积。数值高的球状蛋白，热稳定性往往较好。]
  en: [What is the aliphatic index?, "The aliphatic index is the relative volume of the side chains of alanine, valine, isoleucine and leucine. Globular proteins with a high value tend to be more thermostable."]
  also: heat stability 热稳定 residue 指数
  stage: pep
tree:
  zh: [进化树是用什么方法构建的？, 系统发育树表示成员之间的亲缘关系。先用 FAMSA 做多序列比对，去掉空位过多的列，按 BIC 选择替换模型，再构建最大似然树，默认做 1000 次超快自展。full 模式用 IQ-TREE 比较全部模型，慢得多；quick 模式适合很大的家族。]
  en: [How is the phylogenetic tree built?, "A phylogenetic tree shows how the members are related. FAMSA makes the multiple alignment, sparse columns are trimmed, a substitution model is chosen by BIC, and a maximum-likelihood tree is built, by default with 1,000 ultrafast bootstraps. The full method has IQ-TREE compare all models, and is much slower. The quick method suits very large families."]
  defines: alignment
  also: software aligner trim trimming mega mafft muscle iqtree raxml 软件 修剪 裁剪 alignment
  stage: phylogeny
  papers: [Hoang 2018]
read-tree:
  zh: [进化树怎么看？, 末端是蛋白，节点是共同祖先，一个节点之下的全部序列构成一个分支，即一个单系群。亲缘远近看最近的共同祖先，不看标签是否相邻。枝长是每个位点的替换数，标尺给出比例；特别长的枝可能是进化快，也可能是基因模型有错。节点上的数字是支持率。]
  en: [How do I read a phylogenetic tree?, "Tips are proteins and nodes are common ancestors, and all that descends from one node is a clade, or monophyletic group. Kinship is read from the last common ancestor, not from which labels are adjacent. Branch length is substitutions per site, as the scale bar shows. A very long branch may be fast evolution or a wrong gene model. Numbers at the nodes are support values."]
  defines: tree, clade, node, clade length
  also: 亲缘 挨着 近 distance close sister scale number topology 距离 远近 比例尺 数字 拓扑 姐妹 clade length
  stage: phylogeny
bootstrap:
  zh: [自展值（bootstrap）多少才算可靠？, 自展值是对比对的列重复抽样后，某个分支再次出现的百分比，默认抽样 1000 次。次数更多只是让这个百分比估得更稳，耗时更长，并不会提高支持率。这里用的是超快自展，达到 95 才算可靠，不能套用传统自展 70 的标准；quick 模式给出的 SH-aLRT 以 80 为界。支持率低的分支不要拿来下结论。]
  en: [What bootstrap value is reliable?, "A bootstrap value is the percentage of resampled alignments in which a branch appears again, of 1,000 replicates by default. More replicates take longer and make that percentage steadier, but no higher. These are ultrafast bootstraps, which are reliable from 95, not from the 70 of the classic bootstrap. The quick method gives SH-aLRT support, reliable from 80. Draw no conclusion from a weakly supported branch."]
  defines: bootstrap
  also: enough 次 percent alrt replicate threshold 重复 次数 百分比 多高
  stage: phylogeny
  papers: [Hoang 2018]
likelihood:
  zh: [最大似然法和邻接法有什么区别？, 邻接法（NJ）只根据两两距离聚类，很快，但序列差异大或进化速率不均时容易出错。最大似然法（ML）在替换模型下寻找最可能产生这份比对的树，更准确，也是审稿人通常要求的。所以这里给出最大似然树，它可能与用 MEGA 建的树（邻接树）不同，因为方法和模型都不同。]
  en: [What is the difference between maximum likelihood and neighbour joining?, "Neighbour joining (NJ) clusters by pairwise distances alone. It is fast, but errs when sequences are far apart or evolve at unequal rates. Maximum likelihood (ML) seeks the tree most likely to have given the alignment under a substitution model. It is more accurate, and what reviewers usually ask for, so that is the tree you get. It may differ from an NJ tree built in MEGA, since the method and the model differ."]
  defines: likelihood, nj
  also: better prefer distance method parsimony bayesian 贝叶斯 简约法
  stage: phylogeny
substitution-model:
  zh: [替换模型是怎么选的？, 替换模型描述氨基酸之间相互替换的速率，如 JTT、LG、WAG，它们的区别在于速率估计自不同的蛋白比对；+G 表示各位点的速率不同，+I 表示有不变位点，+F 表示用比对自身的氨基酸频率。程序比较若干模型，取 BIC 最小的一个，并写进方法描述。]
  en: [How is the substitution model chosen?, "A substitution model, such as JTT, LG or WAG, gives the rates at which amino acids replace each other. +G lets the rate vary among sites, +I adds invariant sites, and +F takes the alignment's own frequencies. They differ in the protein alignments that their rates were estimated from. Several models are compared, the best by BIC is used, and the methods text names it."]
  also: modelfinder gamma matrix aic 模型选择
  stage: phylogeny
  papers: [Kalyaanamoorthy 2017]
outgroup:
  zh: [什么是外群，进化树怎么定根？, 外群是已知比其余序列更早分出的序列，用来确定树根的位置。不指定外群时按中点定根，这只是为了便于阅读，不能说明哪一支最古老。可以说“以某个基因为外群重新建树”。]
  en: [What is an outgroup and how is the tree rooted?, "An outgroup is a sequence known to have split off before all the others, and it places the root. Without one the tree is rooted at its midpoint, which only makes it readable and does not show which clade is oldest. You can ask to rebuild the tree with a given gene as the outgroup."]
  defines: outgroup
  also: unrooted necessary 无根树 有根树 必须 影响 choose
  stage: phylogeny
tree-region:
  zh: [建树用全长蛋白还是只用结构域？, 默认用全长蛋白，信息位点更多。结构域以外几乎比对不上的家族（如 bHLH、MYB）可以只用结构域建树，比对更可靠，但序列短，支持率会低一些。家族内分化很深，所以用蛋白而不用 CDS 核酸序列。]
  en: [Should the tree use full-length proteins or only the domain?, "The default is the whole protein, which has more informative sites. In families that hardly align outside the domain, such as bHLH and MYB, the domain alone aligns more reliably, but is short and gives lower support. Proteins are used, not nucleotide CDS, because a family's splits are old."]
  also: region dna whole 区域 全长序列
  stage: phylogeny
subfamilies:
  zh: [亚家族是怎么划分的？, 成员与已知分组的参考蛋白（通常是拟南芥）一起建树：落在只含一个已知分组且支持率高的分支里，就归入该组；否则归入明显最相似的组，再不行记为 unassigned（未分类）。拟南芥和水稻的成员以及常见家族的已发表分组已内置，默认加入进化树。没有已知分组时按树形提出 C1、C2 等分支。也可以手动调整。]
  en: [How are subfamilies assigned?, "Members are put in one tree with reference proteins of known groups, usually of Arabidopsis. A member joins the group of a supported clade that holds only one known group, or else the group that it clearly resembles most; otherwise it is unassigned. Arabidopsis and rice members and the groups of the best-known families are built in, and join the tree by default. With no known groups, clades C1, C2 and so on are proposed. You can correct any assignment."]
  defines: subfamily
  also: name classify clade gene group reference table 类群 依据 分群 tree
  stage: phylogeny
motif:
  zh: [什么是保守基序，它和结构域有什么区别？, 保守基序（motif）是从家族蛋白里从头找出的、反复出现的短片段；结构域则来自数据库，通常更长，一个结构域常被分成几个基序。同一亚家族的基序组成和顺序往往相同，某个亚家族独有的基序提示功能分化。基序的编号只是发现的先后，不同研究之间不能对应。]
  en: [What is a conserved motif and how does it differ from a domain?, "A motif is a short recurring stretch found anew in the family's proteins. A domain comes from a database and is usually longer, so it often appears as several motifs. A subfamily tends to share its motifs and their order, and a motif that it alone has hints at a function of its own. Motif numbers are only the order of discovery, and do not carry over between studies."]
  defines: motif
  also: number same compare function specific 编号 同一个 特有 功能 分布 pfam purpose point
  stage: motif
motif-settings:
  zh: [motif 的个数和宽度怎么设？, 默认找 10 个基序，宽度 6 到 50 个氨基酸；蛋白长或家族大时可以加到 15 至 20 个。zoops 模式假定每条序列里一个基序至多出现一次，含重复单元的家族用 anr。只报告显著的基序，所以可能少于要求的个数。]
  en: [How many motifs and what width should I set?, "The default is 10 motifs, 6 to 50 residues wide. Long proteins and large families may take 15 to 20. The mode zoops allows a motif at most once in a sequence; use anr for families with repeats. Only significant motifs are reported, so there may be fewer than you asked for."]
  also: parameter fewer maximum minimum mode 参数 模式 最大 最小 choose meme ask number
  stage: motif
meme:
  zh: [这里的基序和 MEME 的结果一样吗？, 基序搜索用的是与 MEME 同类的期望最大化算法，但它是独立的实现，不是 MEME 程序：边界、编号和 E 值可能不同，论文里不要写成用了 MEME。如果你自己跑过 MEME，上传 meme.xml 就会直接用它的基序作图。]
  en: [Are these motifs the same as those of MEME?, "The search uses expectation maximisation, as MEME does, but it is an independent implementation and not that program. Edges, numbers and E-values may differ, so do not write that MEME was used. If you have run MEME yourself, upload its meme.xml and its motifs are drawn instead."]
  also: finder suite online claim cite 网站 在线 写
  stage: motif
  papers: [Bailey 2009]
logo:
  zh: [序列 logo 图怎么看？, 序列标识图（logo）的每一列是一个位置。整列的高度是信息量，单位是比特（bits），越高越保守；列中每个字母的高度与该氨基酸出现的频率成正比。]
  en: [How do I read a sequence logo?, "Each column of a logo is a position. The height of the stack is its information in bits: the taller, the more conserved. Each letter's height is in proportion to that amino acid's frequency."]
  also: size big small letter 大小 高低 字母 motif
  stage: motif
structure:
  zh: [基因结构图怎么看？, 基因结构图中，方块是外显子（分为编码区 CDS 和非翻译区 UTR），连线是内含子，都按 5′ 到 3′ 方向绘制。同一亚家族的外显子数目通常相近，例外可能是内含子的丢失或获得，也可能是注释错误。图中没有 UTR，只说明注释里没有标出。]
  en: [How do I read the gene structure figure?, "Boxes are exons, parted into coding sequence (CDS) and untranslated regions (UTRs), and lines are introns, all drawn from 5′ to 3′. A subfamily usually has a like number of exons. An exception may be an intron that was lost or gained, or a wrong annotation. Missing UTRs only mean that the annotation has none."]
  also: intronless loss gain box plot gsds 内含子丢失 无内含子 缺少 utr
  stage: structure
phase:
  zh: [什么是内含子相位？, 相位是内含子在密码子中的位置：0 表示在两个密码子之间，1 和 2 表示在密码子的第一、第二个碱基之后。位置和相位都相同的内含子很可能来自共同祖先，是划分亚家族的独立证据。]
  en: [What is intron phase?, "Phase is where an intron falls in a codon: 0 between two codons, and 1 or 2 after the first or second base. Introns of the same position and phase very likely come from one ancestor, and are independent evidence for a subfamily."]
  also: frame 0 1 2
  stage: structure
promoter:
  zh: [启动子取上游多长？, 启动子是基因上游调控转录的区域。默认取起始密码子 ATG 上游 2000 bp，负链基因取反向互补，到染色体末端则截短。长度可以改，也可以从转录起始位点（TSS）算起，或在相邻基因处停止。没有注释 UTR 的基因组，转录起始位点并不可靠。提取启动子需要基因组序列。]
  en: [How long is the promoter region that is taken upstream?, "The promoter is the region upstream of a gene that controls its transcription. The default is the 2,000 bp before the start codon (ATG), reverse-complemented on the minus strand, and cut short at a chromosome's end. You can change the length, count from the transcription start site (TSS), or stop at the neighbouring gene. The TSS is unreliable where UTRs are not annotated. Extracting promoters needs the genome."]
  defines: promoter, tss
  also: far size distance overlap extract region kb 截取 提取 重叠 范围 区域
  stage: promoter
elements:
  zh: [什么是顺式作用元件？, 顺式作用元件是启动子中供转录因子结合的短序列，常分为光响应（G-box、Box 4）、激素响应（脱落酸的 ABRE、茉莉酸的 CGTCA-motif）、胁迫响应（干旱的 MBS、低温的 LTR、厌氧的 ARE、防御的 W-box）和生长发育几类。光响应元件种类多、序列短，在多数启动子里都是最多的一类，这很正常。这里用内置元件表扫描两条链，也可以上传 PlantCARE 的结果、PLACE 或 JASPAR 文件。]
  en: [What are cis-acting elements?, "Cis-acting elements are short sequences in a promoter that transcription factors bind. They are classed as light (G-box, Box 4), hormone (ABRE for abscisic acid, CGTCA-motif for jasmonate), stress (MBS for drought, LTR for cold, ARE for low oxygen, W-box for defence) and development elements. Light elements are of many short kinds, so it is normal that they are the most numerous. Both strands are scanned with a built-in table, or with your PlantCARE result, PLACE or JASPAR file."]
  defines: element
  also: database kind category responsive site 种类 类别 结合位点 预测
  stage: promoter
  papers: [Lescot 2002]
enrichment:
  zh: [启动子里有某个元件，能说明基因受它调控吗？, 不能。元件只有几个碱基，任何 2000 bp 的序列里都会偶然出现很多。所以每种元件都与长度和 GC 含量相近的其他基因的启动子（背景）比较，只有显著富集的才值得讨论。即使富集也只是线索，要靠表达或结合实验来证明。]
  en: [Does an element in a promoter prove that it regulates the gene?, "No. Elements are a few bases long, and many occur by chance in any 2,000 bp. So each is tested against a background of other genes' promoters of like length and GC content, and only a significantly enriched one is worth discussing. Even enrichment is a hint, which expression or binding experiments must confirm."]
  also: compare control random many abundant respond 对照 随机 响应 数量多 function validate
  stage: promoter
fdr:
  zh: [FDR 和 P 值有什么区别？, P 值针对单次检验。同时做几十次检验时，总会有几个偶然小于 0.05，所以要做多重检验校正。错误发现率（FDR，也称校正后的 P 值或 q 值）按 Benjamini–Hochberg 方法做多重检验校正：取 FDR 小于 0.05 的结果，其中假阳性预计不超过 5%。判断是否显著请看 FDR。]
  en: [What is the difference between FDR and a p-value?, "A p-value is for one test, and of dozens of tests a few fall below 0.05 by chance, so p-values are corrected. The false discovery rate (FDR, also called an adjusted p-value or q-value) corrects for multiple testing, after Benjamini and Hochberg. Of the results with an FDR below 0.05, at most 5% are expected to be false. So judge significance by the FDR."]
  defines: fdr, pvalue
  also: correction adjust bonferroni 矫正 显著性
  stage: promoter
  papers: [Benjamini 1995]
karyotype:
  zh: [染色体定位图怎么看？, 染色体按实际长度绘制，底色深浅表示基因密度，每个成员标在它的位置上。相隔不超过 5 个基因且不超过 200 kb 的成员记为一个基因簇。基因本来就多集中在染色体臂上，所以分布是否不均匀，是与全部基因的分布比较来检验的。]
  en: [How do I read the chromosome map?, "Chromosomes are drawn to scale and shaded by gene density, with every member marked at its location. Members at most 5 genes and 200 kb apart form a gene cluster. Genes crowd on the arms anyway, so an uneven distribution is tested against that of all genes."]
  defines: gene cluster, gene density
  also: karyotype far distance cluster hotspot uneven 多远 距离 成簇 不均 远
  stage: karyotype
collinearity:
  zh: [什么是共线性？, 共线性是指两段染色体上的同源基因按相同的顺序排列，说明它们来自同一段祖先染色体。物种内的共线性区块是全基因组复制或片段复制留下的痕迹，物种间的区块则用来确定直系同源基因。同线性（synteny）原指基因位于同一条染色体，现在常与共线性混用。]
  en: [What is collinearity?, "Two stretches of chromosome are collinear when their homologous genes lie in the same order, which shows that they descend from one ancestral stretch. Blocks within a species are traces of whole-genome or segmental duplication, and blocks between species identify orthologues. Synteny first meant lying on the same chromosome, and is now often used for the same thing."]
  also: purpose why useful 目的 用处
  stage: collinearity
  papers: [Wang 2012]
blocks:
  zh: [共线性区块是怎么找出来的？, 全部蛋白两两比对，每个基因取最好的 5 个匹配，再按 MCScanX 的计分方法连成区块；默认一个区块至少 5 对基因，间隔至多 25 个基因。因此需要全基因组的蛋白和注释，只有家族成员不够。结果与家族无关，换一个家族可以直接复用；也可以上传 MCScanX 的 .collinearity 文件。]
  en: [How are collinear blocks found?, "All proteins are compared with all, and each gene's 5 best hits are chained into blocks with the scoring of MCScanX: by default at least 5 pairs, with gaps of at most 25 genes. So it needs the whole proteome and the annotation, not only the family. The result serves any family. You can also upload a .collinearity file of MCScanX."]
  defines: collinear block
  also: parameter method minimum only family gene whole 最少 只用 全部基因
  stage: collinearity
  papers: [Wang 2012]
duplication:
  zh: [串联复制和片段复制有什么区别？, 串联复制的两个拷贝在染色体上紧邻，多由不等交换产生；片段复制的拷贝位于共线性区块中，多来自全基因组复制（WGD，多倍化）。此外，相隔几个基因的称为近端复制（proximal），其他有同源拷贝的称为散在复制（dispersed），没有拷贝的是单拷贝（singleton）。]
  en: [What is the difference between tandem and segmental duplication?, "Tandem copies lie next to each other on a chromosome, mostly from unequal crossing over. Segmental copies lie in collinear blocks, mostly from whole-genome duplication (WGD). Copies a few genes apart are proximal, other duplicates are dispersed, and a gene with no copy is a singleton."]
  defines: duplication, tandem duplication, segmental duplication, wgd
  also: cause origin mechanism mode transposed 方式 判定 机制 产生 wgd proximal dispersed singleton
  stage: synteny
  papers: [Wang 2012, Qiao 2019]
expansion:
  zh: [怎么判断家族扩张的主要原因？, 只数复制基因对是不够的：经历过多倍化的基因组里，多数基因都有片段复制的拷贝。这里用 Fisher 精确检验，比较家族成员与全基因组其他基因拥有片段或串联拷贝的比例（expansion.tsv），显著更高才说该方式驱动了扩张。成员比别的物种多或少，也可能只是倍性或注释不同。]
  en: [How do I tell what drove a family's expansion?, "Counting duplicate pairs is not enough, since most genes of an old polyploid have a segmental copy. Fisher's exact test compares how often members, and all other genes, have a segmental or a tandem copy (expansion.tsv). Only a significantly higher rate shows what drove the expansion. More or fewer members than another species may also reflect ploidy or annotation."]
  defines: expansion
  also: contraction test driver force expanded 驱动力 动力 主导 tandem segmental
  stage: synteny
circle:
  zh: [共线性圈图和点阵图怎么看？, 圈图（Circos 图）把染色体排成一圈，灰色连线是全基因组的共线性区块，彩色连线是家族成员的复制基因对。点阵图中每个点是一对共线性基因，连成的斜线是区块，方向相反的斜线表示倒位。]
  en: [How do I read the Circos plot and the dot plot?, "The circular plot sets the chromosomes in a ring. Grey links are the genome's collinear blocks, and coloured lines are duplicate pairs of members. In the dot plot each dot is a collinear pair, a diagonal is a block, and a reversed diagonal is an inversion."]
  defines: circos, dotplot
  also: color arc ribbon 彩色 弧线 线
  stage: synteny
comparison:
  zh: [物种间共线性该选哪些物种比较？, 选一两个有染色体水平基因组的近缘种，再加一个模式植物：双子叶用拟南芥，单子叶用水稻。亲缘越远，保留的共线性基因对越少。把其他物种的蛋白和注释（或基因组和注释）上传到同一个历史，再说“和水稻做共线性”。]
  en: [Which species should I choose for interspecies synteny?, "Choose one or two close relatives with chromosome-level genomes, and one model plant: Arabidopsis for a dicot, rice for a monocot. The more distant the species, the fewer collinear pairs remain. Upload the other species' proteins and annotation, or genome and annotation, to the same history, and ask for synteny with that species."]
  also: compare between two which reference 参照 近缘 number include
  stage: collinearity
polyploid:
  zh: [多倍体物种分析时要注意什么？, 小麦、棉花、油菜等异源多倍体的每个亚基因组各有一份拷贝，称为部分同源基因（homoeolog），所以成员数成倍增加，它们不是冗余，也不该算作片段复制。给共线性分析一张“染色体、亚基因组”两列的表，就会把它们单独归类。基因多，耗时和内存也更多。]
  en: [What should I watch for in a polyploid?, "In an allopolyploid such as wheat, cotton or rapeseed, each subgenome has its own copy of a gene, a homoeologue. The family is that many times larger, and those copies are neither redundant nor segmental duplicates. Give the collinearity stage a table of chromosome and subgenome, and they are classed apart. More genes also take more time and memory."]
  defines: polyploid, homoeolog, subgenome
  also: careful caution attention copy 注意 事项 拷贝
  stage: collinearity
kaks:
  zh: [Ka/Ks 是什么意思？, Ka 是每个非同义位点的替换数（改变氨基酸），Ks 是每个同义位点的替换数（不改变氨基酸）。Ka/Ks（也写作 dN/dS）衡量选择压力：小于 1 为纯化选择（负选择），约等于 1 为中性进化，大于 1 提示正选择。复制基因对绝大多数比值很低，小于 1，因为改变氨基酸的突变多数有害而被淘汰。差异很少的基因对，比值大于 1 常常只是偶然，要看检验是否显著。]
  en: [What does Ka/Ks mean?, "Ka is substitutions per nonsynonymous site, which change the amino acid, and Ks per synonymous site, which do not. Their ratio (also dN/dS) measures selection pressure: below 1 is purifying (negative) selection, about 1 neutral evolution, and above 1 suggests positive selection. Nearly all duplicate pairs have a low ratio, below 1, because most changes of an amino acid do harm and are weeded out. In a pair with few differences a ratio greater than 1 is often chance, so see whether the test is significant."]
  defines: ka, ks, purifying selection, positive selection, selection pressure, synonymous, nonsynonymous
  also: ratio omega interpret neutral 比值 中性选择 purifying positive selection pressure synonymous nonsynonymous
  stage: kaks
  papers: [Yang 2000]
kaks-method:
  zh: [YN00 和 NG86 方法有什么区别？, 两者都先按蛋白比对排好密码子，再计算 Ka 和 Ks。NG86（Nei–Gojobori）假定各种碱基替换机会均等，TBtools 用的就是它；YN00（Yang–Nielsen）考虑了转换与颠换的差别和密码子偏好，偏差更小，是默认方法。要与 TBtools 的 Ka/Ks 结果对照，请选 ng86。]
  en: [What is the difference between the YN00 and NG86 methods?, "Both align codons by their proteins and then estimate Ka and Ks. NG86 (Nei and Gojobori) takes all base changes as equally likely, and is what TBtools uses. YN00 (Yang and Nielsen) allows for transition bias and codon usage, is less biased, and is the default. Choose ng86 to compare with Ka/Ks from TBtools."]
  also: calculator paml result 计算方法 计算器 ka ks
  stage: kaks
  papers: [Yang 2000]
age:
  zh: [复制事件的分化时间是怎么估算的？, 按分子钟公式 T = Ks / 2λ 估算，λ 是每个同义位点每年的替换速率，结果以百万年（Mya）计。默认禾本科用 6.5e-9，十字花科用 1.5e-8，其他用 6.1e-9，可以自己指定。速率因物种而异，所以年代只是粗略的估计，论文里要写明所用的速率。]
  en: [How is the divergence time of a duplication estimated?, "By a molecular clock, T = Ks / 2λ, where λ (lambda) is the rate of substitutions per synonymous site per year. The age is in millions of years (Mya). The default rate is 6.5e-9 for grasses, 1.5e-8 for Brassicaceae and 6.1e-9 for others, and you can set your own. Rates differ among species, so a date is rough: state the rate in the paper."]
  defines: clock, divergence time
  also: formula old occur million clock 公式 发生 百万年 rate
  stage: kaks
heatmap:
  zh: [表达热图怎么看？, 每行是一个基因，每列是一个样本或组织。表达量先取 log2(x + 1)，再按行标准化为 z 值并聚类。颜色默认是相对该行均值的 log2 倍数，表示该基因相对于自身平均水平的高低，负值是低于平均，不能在基因之间比较；要比较绝对高低，请关闭按行标准化。灰色的行表示始终低表达的基因，因为它们的波动多半只是噪声。热图不是差异表达检验。]
  en: [How do I read the expression heatmap?, "Rows are genes, and columns are samples or tissues. Levels become log2(x + 1), are normalised by row to z-scores, and are clustered. By default a colour is the log2 fold change from that gene's own mean, a negative value is below it, and colours cannot be compared between genes: turn scaling off for that. Rows of genes that are always low are grey, since their changes are mostly noise. A heatmap is no test of differential expression."]
  defines: heatmap, zscore
  also: differ log transform red blue row color 对数 红色 蓝色 转换 normalize data
  stage: expression
units:
  zh: [表达量用 TPM、FPKM 还是 counts？, TPM 和 FPKM 都校正了基因长度和测序深度；TPM 在每个样本里的总和相同，更便于比较，是首选。也可以提供全部基因的原始 counts（读段数）：热图会先校正测序深度，但不校正基因长度。]
  en: [Should expression be in TPM or FPKM or counts?, "TPM and FPKM both correct for gene length and sequencing depth. TPM adds up to the same total in every sample, so it compares best. All genes' raw read counts also serve: the heatmap normalises them for depth, though not for length."]
  defines: tpm, fpkm
  also: rpkm cpm unit raw 单位 原始 choose
  stage: expression
candidates:
  zh: [怎么挑选做 qPCR 等实验验证的候选基因？, 优先选几条证据一致的成员：在目标组织或处理下高表达或特异表达，与功能已知的基因同在一个亚家族，结构域完整，启动子里有相关元件。报告会列出候选基因及理由。高度相似的复制基因可能功能冗余，设计 qPCR 引物和敲除实验时要把它们区分开。]
  en: [How do I pick candidate genes for qPCR and other experiments?, "Prefer members on which several lines of evidence agree: high or specific expression in your tissue or treatment, a subfamily with a gene of known function, a whole domain, and fitting promoter elements. The report lists candidates with their reasons. Close duplicates may be redundant, so qPCR primers and knockouts that validate them must tell them apart."]
  also: choose gene qpcr follow-up key important 关键 重要 后续 筛选 适合 suitable
  stage: report
zinc-finger:
  zh: [什么是锌指？, 锌指是蛋白中由半胱氨酸（C）和组氨酸（H）配位锌离子而折叠成的小结构，常用来结合 DNA。它按配位残基的顺序命名，如 C2H2、C2HC 和 CCCH。有的锌指结合 RNA 或其他蛋白。]
  en: [What is a zinc finger?, "A zinc finger is a small fold in which cysteines (C) and histidines (H) hold a zinc ion, and it often binds DNA. It is named by those residues in their order, as C2H2, C2HC and CCCH are. Some bind RNA or other proteins."]
  papers: [Razin 2012]
  stage: identify
sbp-domain:
  zh: [SBP 结构域有什么特点？, SBP 结构域长约 76 个氨基酸，是 SPL 蛋白结合 DNA 的部分，识别以 GTAC 为核心的序列。它有两个锌结合位点，分别为 C3H（或 C4）和 C2HC；C 端有一段双分型核定位信号，与第二个锌结合位点部分重叠。]
  en: [What are the features of the SBP domain?, "The SBP domain, of about 76 amino acids, is the part of an SPL protein that binds DNA, at sites with a GTAC core. It has two zinc-binding sites, the first C3H (or C4) and the second C2HC. A bipartite nuclear localisation signal at its C-terminal end partly overlaps the second."]
  also: structure conserved 锌指
  papers: [Yamasaki 2004, Birkenbihl 2005]
  stage: identify
wrky-groups:
  zh: [WRKY 的 I、II、III 组是怎么区分的？, 按 WRKY 结构域的个数和锌指的类型：I 组有两个结构域，锌指为 C2H2；II 组有一个结构域，锌指为 C2H2，再按进化树分成 IIa 至 IIe 五个亚组；III 组有一个结构域，锌指为 C2HC。少数 I 组成员丢了一个结构域，所以这里以拟南芥已发表的分组为参照，按进化树和序列相似性归组。]
  en: ["How are WRKY groups I, II and III told apart?", "By the number of WRKY domains and the kind of zinc finger. Group I has two domains, with C2H2 fingers. Group II has one, with a C2H2 finger, and the tree divides it into the subgroups IIa to IIe. Group III has one, with a C2HC finger. A few members of group I have lost a domain, so here members are assigned by the tree and by similarity, against the published groups of Arabidopsis."]
  also: subfamily classify difference distinguish criteria three protein 依据 标准 三个 三 三组
  stage: phylogeny
  papers: [Rushton 2010]

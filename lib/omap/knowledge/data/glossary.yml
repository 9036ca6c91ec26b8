# Words that the search takes for one. Each key is the English that its synonyms, in either language, are indexed as.
# This is what lets a Chinese question find an English paper. Families and species come from their own tables.

# A question with no word of these two lists, and no family or species, is outside our field.
technical:
  subfamily: 亚家族, 亚族, 亚组, 亚类, subgroup, sub-family
  domain: 结构域, 保守结构域, 保守域, 功能域, conserved domain
  hmm: 隐马尔可夫模型, 隐马尔科夫模型, 隐马尔可夫, 隐马模型, hidden markov model, hmms, hmmer, hmmsearch
  blast: blastp
  pfam: interpro, pf号, pf编号
  evalue: e值, e-value, e value, 期望值
  transcript: 转录本, isoform, 可变剪接, 可变剪切, 剪接体, alternative splicing, splice variant
  pseudogene: 假基因
  homolog: 同源, 同源基因, homologue, homologous, homology
  ortholog: 直系同源, 直向同源, orthologue, orthologous
  paralog: 旁系同源, paralogue, paralogous
  homoeolog: 部分同源, homoeologue, homeolog, homoeologous, homeologue
  physicochemical: 理化性质, 理化, 理化特性, 物理化学性质, physiochemical, protparam, expasy, physicochemical property, protein property
  molecular weight: 分子量, 分子质量, mw, molecular mass
  isoelectric: 等电点, pi, isoelectric point
  instability: 不稳定系数, 不稳定指数, 不稳定性, 不稳定, instability index, unstable
  aliphatic: 脂肪系数, 脂肪族指数, 脂溶指数, 脂溶系数, 脂肪指数, 脂肪族, aliphatic index
  gravy: 亲水性, 疏水性, 亲疏水性, 亲水, 疏水, hydropathy, hydrophilic, hydrophobic, hydrophobicity, hydropathicity
  build tree: 建树, 建的树, 建的进化树
  clade length: 枝长, 支长
  bootstrap: 自展值, 自展, 自举, 支持率, 支持度, 支持值, 置信度, ufboot, support value, branch support
  likelihood: 最大似然法, 最大似然, 极大似然, ml, maximum likelihood
  nj: 邻接法, 邻接, neighbor joining, neighbour joining
  outgroup: 外群, 外类群
  trim: 修剪
  alignment: 比对, 多序列比对, 序列比对, align, msa, multiple alignment
  motif: 基序, 保守基序, 模体, conserved motif
  logo: 序列标识, seqlogo, weblogo
  exon: 外显子
  intron: 内含子
  utr: 非翻译区, untranslated region
  cds: 编码区, 编码序列, coding sequence
  promoter: 启动子
  tss: 转录起始位点, transcription start site, transcription start
  enrichment: 富集, enriched, overrepresented, over-represented
  fdr: 错误发现率, false discovery rate, q值, q-value, padj, 多重检验, multiple testing
  pvalue: p值, p-value
  scaffold: contig, 支架
  collinearity: 共线性, 同线性, 共线, collinear, colinearity, synteny, syntenic
  circos: 圈图, circle plot, circular plot
  dotplot: 点阵图, 点图, dot plot
  duplication: 复制, 基因复制, 重复基因, 复制事件, duplicate, gene duplication
  tandem: 串联
  tandem duplication: 串联重复
  segmental duplication: 片段复制, 片段重复, 节段复制, 大片段复制
  wgd: 全基因组复制, 全基因组加倍, whole genome duplication
  polyploid: 多倍体, 多倍化, 四倍体, 六倍体, 八倍体, 异源多倍体, allopolyploid, tetraploid, hexaploid, allotetraploid, polyploidy
  neofunctionalization: 新功能化, neofunctionalisation
  subfunctionalization: 亚功能化, subfunctionalisation
  subgenome: 亚基因组
  ka: 非同义替换率
  ks: 同义替换率
  ka ks: kaks, dn/ds, dnds
  purifying selection: 纯化选择, 负选择, 净化选择, negative selection
  positive selection: 正选择, 正向选择
  selection pressure: 选择压力, 选择压, selective pressure
  synonymous: 同义
  nonsynonymous: 非同义, non-synonymous
  yn00: yn, yang nielsen
  ng86: ng, nei gojobori
  saturated: 饱和
  heatmap: 热图, heat map
  zscore: z值, z分数, z-score
  annotation: 注释, annotated
  gff: gff3, gtf
  fasta: fasta格式, fna, faa
  fpkm: rpkm
  tpm: transcripts per million
  mya: 百万年
  dispersed: 散在, 分散复制, 散在重复, 散在复制
  proximal: 近端复制, 近端重复, 邻近复制
  vcf: gvcf
  subcellular: 亚细胞
  subcellular location: 亚细胞定位, subcellular localization, subcellular localisation
  zinc finger: 锌指
  qpcr: qrt-pcr, rt-qpcr, q-pcr, 荧光定量, 荧光定量pcr, 定量pcr, real-time pcr
  ddct: δδct, δct, delta delta ct, delta ct, 2-δδct, 相对表达量, relative expression
  housekeeping: 内参, 内参基因, 管家基因, 看家基因, reference gene, housekeeping gene, internal control
  primer: 引物
  deg: 差异表达, 差异分析, 差异基因, 差异表达基因, degs, differential expression, differentially expressed, differential
  foldchange: 差异倍数, 倍数变化, fold change, log2 fold change, log2fc, logfc, log2foldchange, lfc
  coexpression: 共表达, co-expression, co-expressed
  pangenome: 泛基因组, 泛基因家族, pan-genome
  orthogroup: 直系同源组
  mirna: microrna
  ontology: gene ontology, go term, go annotation, 基因本体
  kegg: kegg通路
  jtt: jtt模型
  tata: tata-box, tata box, tata盒
  caat: caat-box, caat box, caat盒
  monophyletic: 单系, 单系群, monophyly
  heterozygous: 杂合, 杂合子, heterozygote
  homozygous: 纯合, 纯合子, homozygote
  pathogenic: 致病, 致病性
  vus: 意义未明, 意义不明, 意义不明确, uncertain significance, unknown significance
  diplotype: 双倍型, 二倍型
  metabolizer: 代谢型, 代谢者, metaboliser
  poor metabolizer: 慢代谢, 弱代谢
  rapid metabolizer: 快代谢

biological:
  family: 家族, 基因家族, gene family, superfamily
  member: 成员, 家族成员, family member
  identify: 鉴定, 鉴别, identification
  tree: 进化树, 系统发育树, 系统进化树, 系统发生树, 发育树, 系统发育, 系统进化, 树, phylogeny, phylogenetic, phylogenetic tree
  clade: 分支, 进化枝, 分枝, 枝, branch
  expression: 表达, 表达量, 表达水平, 表达模式, 表达谱, expressed
  genome: 基因组, 全基因组, genomic
  protein: 蛋白, 蛋白质
  proteome: 蛋白组, 蛋白质组
  residue: 氨基酸, amino acid
  gene: 基因
  sequence: 序列
  tf: 转录因子, transcription factor
  variant: 变异, 突变, mutation, snp
  chromosome: 染色体, chromosomal, chr
  genotype: 基因型
  allele: 等位基因
  codon: 密码子
  transcriptome: 转录组, rna-seq, rnaseq
  substitution: 替换, 替代
  divergence: 分化, 分歧, diverge
  element: 顺式作用元件, 顺式元件, 顺式调控元件, 作用元件, 调控元件, 元件, cis-element, cis-acting element, cis-regulatory element
  carrier: 携带者, 携带
  experiment: 实验, 试验, experimental, lab, wet lab, assay
  clone: 克隆
  genemodel: 基因模型, gene model
  geneloss: 基因丢失, gene loss
  wbox: w-box
  gbox: g-box
  interspecies: 物种间, 种间, 跨物种, between species, cross-species, interspecific
  vector: 载体, 质粒, plasmid

general:
  differ: 区别, 不同, 差别, 差异, 不一样, 不一致, difference, different, versus, vs
  mismatch: 对不上, 不匹配, 匹配不上, 不对应, not match, don't match, doesn't match, inconsistent
  threshold: 阈值, 临界值, cutoff, cut-off
  reliable: 准不准, 准吗, 准确, accurate, accuracy, reliability, 可靠, 可信, 靠谱, trust, trustworthy, confident, credible
  choose: 选择, 选, 挑选, 挑, 选用, 选取, pick, select, chosen
  number: 数量, 数目, 个数, 多少个, 几个, how many
  method: 方法, 算法, algorithm
  software: 软件, 程序, 工具, program, tool
  parameter: 参数, setting
  default: 默认
  build: 构建, built, construct, inferred, reconstruct
  compute: 计算, 算出来, 怎么算, 算出, 算的, 估算, 估计, calculate, estimate
  found: 找到, 找出, 找, 检测到, 发现, find, detect
  none: 0个, 零个, 没有, 没, no, without, zero
  none found: 找不到, 没找到
  empty: 空, 空白, 空值, 缺失值, blank, nan, na
  incomplete: 不完整, 残缺, 截短, 不全, 缺了, 缺失, 缺少一, truncated, partial
  remove: 删除, 去掉, 剔除, 去除, 删掉, 删, delete, drop, exclude
  add: 添加, 加上, 加入, 补充
  change: 修改, 更改, 改, 调整, 换, edit, modify, adjust
  manual: 手动, 手工, by hand
  keep: 保留, 留, retain
  name: 基因名, 命名, 名字, 名称, 起名, 取名, 重命名, 改名, rename, nomenclature
  feature: 特点, 特征, 特性, characteristic
  background: 背景
  latin: 拉丁名, 拉丁, 学名
  diploid: 二倍体, 倍性, 几倍体, ploidy
  assign: 属于, belong, 划分, 怎么分, 分成, 分为, 分类, 归类, 分组, classify, classification, divide
  unassigned: 未分类, 未分组, unclassified
  root: 根, 定根, 树根, 根部, 根系
  node: 节点
  model: 模型
  length: 长度, 长, long, 多长, 长短
  width: 宽度, wide
  fulllength: 全长, full-length, whole protein, full protein, entire protein
  upstream: 上游
  phase: 相位
  structure: 结构
  location: 定位, 位置, localization, localisation
  distribution: 分布
  cluster: 簇, 聚类, 成簇
  gene cluster: 基因簇
  block: 区块
  pair: 配对
  gene pair: 基因对
  expansion: 扩张, 扩增, expand
  contraction: 收缩
  species: 物种, organism
  compare: 比较, 对比, comparison
  agree: agreement, 吻合, 一致吗
  time: 时间, 年代, 多久, 多长时间, 耗时, age, date
  rate: 速率, λ, lambda
  clock: 分子钟, molecular clock
  slow: 慢
  low: 低, weak, poor
  high: 高
  above: 大于, 高于, 超过, greater than, more than, higher than, larger than, exceed
  below: 小于, 低于, less than, lower than, smaller than
  positive: 正值, 正数
  negative: 负值, 负数, 负的
  normalize: 标准化, 归一化, normalise, normalization, normalisation, scaling
  matrix: 矩阵
  replicate: 生物学重复
  sample: 样本, 样品
  tissue: 组织, 器官, organ
  candidate: 候选
  validate: 验证, verify, confirm
  prove: 证明
  file: 文件
  data: 数据, dataset
  input: 输入
  input file: files do i need, data do i need, files are needed
  upload: 上传, 导入, import
  download: 下载, 导出, export
  format: 格式
  version: 版本, release
  assembly: 组装
  database: 数据库, 网站, website
  damaged: 损坏, corrupt, broken
  browser: 浏览器, 网页, 页面
  close: 关掉, 关闭, 关了, 关机
  job: 任务, 作业
  nucleotide: 核酸, 核苷酸, 碱基, dna
  memory: 内存, ram, oom
  fail: 失败, 报错, 出错, 错误, error, failure
  stop: 终止
  stop codon: 终止子
  figure: 图, 画图, 作图, 绘图, 图片, 图像, plot, image, picture, diagram
  color: 颜色, 配色, colour, palette
  gray: 灰色, grey
  line: 连线, 线条, link
  font: 字体, 字号
  paper: 论文, 文献, 文章, article, publication, literature, manuscript, published study
  publish: 发表, 报道, 投稿, reported
  cite: 引用, 引了, citation, bibliography
  reference: 参考
  reproduce: 复现, 重现, 可重复, reproducible
  step: 步骤, 几部分, 哪些部分, 哪些分析, 几步, 流程, 环节, stage
  function: 功能, 作用, role
  regulate: 调控, 调节, control, regulation
  signal: 信号
  receptor: 受体
  bind: 结合
  target: 靶基因, 靶标, 靶向
  predict: 预测
  conserved: 保守
  significant: 显著, 显著性
  interaction: 互作, 相互作用, ppi
  evolution: 进化, 演化, evolutionary
  stress: 胁迫, 逆境, 抗逆
  drought: 干旱, 抗旱, 耐旱
  salt: 盐, 耐盐, salinity, nacl
  cold: 低温, 冷, 抗寒, chilling
  heat: 高温, 热激
  light: 光, 光照
  temperature: 温度
  treatment: 处理, treated
  response: 响应, 应答, respond, responsive
  induce: 诱导, 上调, upregulated, up-regulated
  repress: 抑制, 下调, downregulated, down-regulated, inhibit
  hormone: 激素, phytohormone
  aba: 脱落酸, abscisic acid
  auxin: 生长素
  gibberellin: 赤霉素
  jasmonate: 茉莉酸, 茉莉酸甲酯, meja, jasmonic acid
  ethylene: 乙烯
  defense: 抗病, 防御, defence, disease resistance, immunity
  flower: 花, 开花, floral
  fruit: 果实
  seed: 种子, 籽粒, grain
  leaf: 叶, 叶片, leaves
  stem: 茎
  seedling: 幼苗
  development: 发育
  growth: 生长, grow, grown
  anthocyanin: 花青素, 花色苷
  flavonoid: 类黄酮, 黄酮
  lignin: 木质素
  transport: 转运, 运输
  mutant: 突变体
  knockout: 敲除
  overexpression: 过表达, overexpress
  rerun: 重跑, 重新跑, 重新运行, 再跑, 重新做, 重新分析, 重新计算, 重算, 重新, recompute, recomputed, recalculate, recalculated, re-run, run again, run it again
  overwrite: 覆盖, 冲掉, overwritten
  earlier: 之前, 以前, 原来, 原先, 旧, previous
  network: 网络
  design: 设计
  rule: 原则, 规则, principle
  test: 检验, 统计检验, statistical test
  control group: 对照组
  core: 核心
  soft core: 软核心, softcore
  shell: 非必需, dispensable, accessory
  private: 私有
  open: 开放, 开放型, 开放式
  closed: 闭合, 闭合型, 封闭型
  number subfamily: 几组, 几个组, how many groups
  enough: 够不够, 够, 足够
  distinguish: 区分, tell apart, told apart
  cultivar: 品种, variety
  conclusion: 结论, conclude
  limitation: 局限, 局限性, 不足, 不足之处, shortcoming, weakness
  abstract: 摘要
  discussion: 讨论
  introduction: 引言, 前言
  keyword: 关键词, key word
  nucleus: 细胞核, nuclear, nuclei
  cytoplasm: 细胞质, cytoplasmic, cytosol
  chloroplast: 叶绿体
  material: 材料, 试材
  fund: 资助, 基金, 经费
  further: 进一步, 后续, for functional study, for functional analysis
  common: 常见
  worth: 值得
  transgenic: 转基因
  signal peptide: 信号肽
  transmembrane: 跨膜
  pathway: 通路
  purpose: point of, 有什么意义, 有啥意义, 目的, 用处
  delay: 推迟, 延迟
  column: 列
  same: 一样, 相同, 同一个, identical
  similar: 相似, 类似, 相近, alike, resemble
  share: 分享, 共享, 发给
  two families: 两个家族, 两个基因家族, 多个家族, 几个家族, 不同家族, both families, several families, multiple families, different families

# English words that count for less, as common Chinese ones do by the segmenter's dictionary.
everyday: >-
  g4 able above actual add allow always appear ask become begin big bring call case certain clear come common complete
  consider contain correct count decide different easy end enough entire every example expect extra fine first follow
  full general given great hard idea important instead involve large last later leave less made little main mainly never new
  next normal often okay only order own part perhaps place point possible present proper provide put ready real require
  right run same second seem set several similar size small start sure terrible together total true try turn twice two under
  useful value various view whole wrong

# Words that say nothing of the subject.
stop: >-
  a about after again all also am an and any anything are as at be because been before being best better between both
  but by can could did do does doing done each else exactly explain for from get give go good got had has have having
  he hello help here hi how i if in into is it its just kind know let like look make many may me mean meaning might
  mine more most much must my need not now of ok okay on one or other our out over please pls really s say see shall
  should show simple so some something still such t take tell term than thank thanks that the their them then there
  these they thing think this those to too understand up us use used using usual usually very want was way we were what
  whats when where whether which while who why will with work would you your read interpret actually describe define
  definition concept typical normally matter come wonder curious don doesn didn isn wasn weren aren anywhere anyway indicate apply applied assume m ve re d ll according mention
  的 地 得 了 着 过 吗 呢 吧 啊 呀 么 嘛 哈 是 在 有 和 与 及 或 跟 同 对 把 被 给 让 从 到 向 为 以 于 里 中 上 下 个 些 这 那 该 其 它 我 你 您 都 也 还 就 才 又 很 太 更 最
  不 能 会 要 用 做 看 说 讲 叫 来 去 出 请 啥 咋 哪 等 时 后 前 好 想 应 可 之 所 而 但 则 并 种 条 张 篇 指 呗 多 成 搞 弄 跑 取 设 一 办 嗯 没啥
  什么 什么样 怎么 怎样 怎么样 怎么办 怎么回事 如何 为什么 为何 为啥 哪些 哪个 哪里 哪儿 哪种 哪一个 多少 是否 是不是 有没有 能不能 可不可以 要不要 能否 可以 能够 应该 需要
  请问 请教 一下 一个 一些 一般 通常 这个 那个 这些 那些 这里 这样 这种 这篇 那篇 我们 你们 他们 它们 自己 里面 其中 之间 以及 或者 还是 但是 如果 因为 所以 到底 究竟
  几张 起 整个 大多数 多数 绝大多数 棵 按照 原因 特别 类型 判断 两个 几种 一半 一根 讲究 一回事 比较合适 比较合理 比较常用 属不属于 算 卡 属 靠 有点 好多 很多 一点 只 已经 刚才 现在 觉得 感觉
  meant imply unusual bad acceptable sure unsure decide reason cause type worry happen problem people somebody everyone anyone ever quite rather lot
  一定 分析 一份 行不行 可不可行 能用 好不好 对不对 越小越 越大越 越高越 类 什么时候
  analysis analyse analyze stand represent 大家 某个 大部分 起到
  确定 生物学 结果 一起 关系 最佳 最好 合理
  during known famous deal handle result suggest biological biologically
  啥意思 是啥 咋回事 依据 哪几 几类 有何 何为 为何 干啥 咋样 咋办 回事
  意思 含义 意义 定义 概念 原理 解释 介绍 说明 表示 代表 意味着 理解 解读 知道 了解 告诉 讲讲 说说 看看 科普 帮忙 帮 麻烦 谢谢 你好 老师 简单 具体 主要 进行 使用 采用 利用
  出来 得到 时候 情况 问题 东西 合适 比较好 才能 就是 还有 关于 对于 根据 干什么 干嘛 有什么 用来 有用 提到 分别 是从 我要 我想 不太 明白 懂 不懂 设置 正常 来说 的话

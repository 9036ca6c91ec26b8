# Files, using the product, and what commonly goes wrong. `passages.Article` explains the fields.
inputs:
  zh: [需要准备和上传哪些文件？, 最好上传同一版本的基因组序列（FASTA）和基因注释（GFF3 或 GTF），可以是 gz 压缩文件；蛋白和 CDS 会自动提取。可选的输入有：表达矩阵（画热图）、其他物种的基因组和注释（种间共线性）。文件按内容识别，叫什么名字都可以。]
  en: [Which input files do I need to upload?, "Best is a genome (FASTA) and its annotation (GFF3 or GTF) of one release, which may be gzipped. Proteins and CDS are extracted from them. Optional data are an expression matrix for the heatmap, and other species' genomes and annotations for synteny between species. Files are recognised by their contents, whatever their names."]
  also: format required prepare data start 准备 必需 数据 材料
  stage: prepare
proteins-only:
  zh: [只有蛋白序列、没有基因组能做哪些分析？, 只有蛋白文件（包括转录组拼接得到的蛋白）时，可以做成员鉴定、理化性质、进化树、保守基序和表达热图。再有注释，可以做基因结构、染色体定位和共线性；再有 CDS，可以算 Ka/Ks。启动子分析必须有基因组序列。没有注释的基因组要先做基因预测。]
  en: [What can I do with only proteins and no genome?, "A protein file alone, even from a transcriptome assembly, gives the members, their properties, the tree, motifs and the heatmap. An annotation adds gene structure, the chromosome map and collinearity, and CDS adds Ka/Ks. Promoters need the genome. A genome without an annotation needs gene prediction first."]
  also: only without lack unannotated 只有 缺少 无参 gff file transcriptome instead 代替
  stage: prepare
download:
  zh: [基因组和注释文件在哪里下载？, 常用的数据库有 Ensembl Plants、Phytozome、NCBI Datasets、国家基因组科学数据中心（GWH）和各作物自己的网站。基因组和注释一定要来自同一来源的同一版本，优先选染色体水平的组装；不要用硬屏蔽（hard-masked）的序列，软屏蔽的可以。]
  en: [Where do I download a genome and its annotation?, "The usual databases are Ensembl Plants, Phytozome, NCBI Datasets, the Genome Warehouse (GWH) and each crop's own site. Take the genome and the annotation from one source and one release, at chromosome level if you can. Do not use a hard-masked sequence; a soft-masked one is fine."]
  also: reference obtain masked source 获取 来源 屏蔽
  stage: prepare
gff:
  zh: [GFF3 和 GTF 是什么格式？, 两者都是九列、以制表符分隔的基因注释格式，记录基因、转录本、外显子和 CDS 在染色体上的坐标（从 1 开始，含两端）。区别在第九列：GFF3 用 ID 和 Parent 表示从属关系，GTF 用 gene_id 和 transcript_id。两种都能直接用，不必转换；BED 只提供位置。]
  en: [What are the GFF3 and GTF formats?, "Both are annotation formats of nine tab-separated columns, with the coordinates of genes, transcripts, exons and CDS, counted from 1 and inclusive. They differ in the ninth column: GFF3 links rows by ID and Parent, and GTF by gene_id and transcript_id. Either works as it is, with no need to convert. BED gives positions only."]
  defines: gff, annotation
  also: upload file instead replace convert 代替 转换
  stage: prepare
fasta:
  zh: [FASTA 文件里的基因组、CDS 和蛋白序列有什么区别？, FASTA 格式中，以 > 开头的一行是序列名，其后是序列。基因组文件是整条染色体；CDS 是从起始密码子到终止密码子的编码序列，不含内含子和 UTR；cDNA（mRNA）还带有 UTR，不能代替 CDS；蛋白文件（常叫 pep 或 faa）是 CDS 的翻译。]
  en: [How do genome and CDS and protein FASTA files differ?, "In FASTA, a line that begins with > names a sequence, and the letters follow. A genome file holds whole chromosomes. A CDS is the coding sequence from start to stop codon, without introns or UTRs. A cDNA (mRNA) also has the UTRs, and cannot stand in for it. The protein file, often named pep or faa, is the CDS translated."]
  defines: fasta, cds
  also: header fa fna 序列名
  stage: prepare
matrix:
  zh: [表达矩阵需要什么格式？, 每行一个基因或转录本，每列一个样本，第一行是样本名；TSV、CSV 或 Excel（xlsx）都可以，ID 要与注释一致。矩阵里找不到的基因就没有表达数据，多半是 ID 或注释版本不同。另给一张“样本、分组”两列的表，生物学重复就会取平均。测序原始数据（FASTQ）要先比对和定量；没有自己的转录组数据，可以用 Expression Atlas 或 GEO 的公共数据。]
  en: [What format does the expression matrix need?, "A row for each gene or transcript and a column for each sample, under a header of sample names, as TSV, CSV or Excel (xlsx), with the annotation's ids. With a table of sample and group, biological replicates are averaged. Raw reads (FASTQ) must be mapped and quantified first. A gene that the matrix lacks has no expression data, mostly because the ids or the release differ. With no RNA-seq data of your own, use public data from Expression Atlas or GEO."]
  defines: expression matrix
  also: replicate average handle public table 表格 平均 处理 公共 file transcriptome download
  stage: expression
custom-family:
  zh: [我的家族不在内置目录里怎么办？, 任何家族都能分析，只要提供下面任意一种：Pfam 编号或 HMM 文件，家族蛋白的多序列比对，其他物种中该家族的参考蛋白，或者你已经确定的成员 ID 列表。上传后照常说出家族的名字即可。]
  en: [What if my family is not in the built-in catalogue?, "Any family can be analysed from one of these: a Pfam accession or your own HMM file, an alignment of its proteins, its reference proteins from another species, or a list of the member ids that you already have. Upload it, and name the family as usual."]
  also: unknown custom supported own gene list directly 自定义 支持 基因列表 名单 直接 tf
  stage: identify
correct:
  zh: [怎么手动删除或添加成员？, 说“去掉 AtSPL7”或“加上某个基因 ID”即可修改成员名单，依赖它的步骤会重新运行，其他成员的名字不变。注释有错的基因，可以上传修正后的基因模型来替换。每处改动都记录在 candidates.tsv 里。]
  en: [How do I remove or add a member by hand?, "Say \"drop AtSPL7\", or \"add\" and a gene id, to edit the list of members. The stages that depend on it run again, and no other member is renamed. A wrongly annotated gene can be replaced by uploading a corrected gene model. candidates.tsv records each change."]
  also: wrong false missing curate 误判 漏 校正
  stage: identify
figures:
  zh: [怎么修改图片的字体、颜色和尺寸？, 每张图都有 PNG 和矢量的 PDF、SVG，矢量图放大不失真，可以在 Illustrator 或 Inkscape 里编辑，适合投稿。说“字体改成 Arial”“字号调到 9”或“改成单栏宽度”，或给出十六进制的颜色，就只重新绘图，不重新计算。默认的分类配色（Okabe-Ito）对色盲友好。]
  en: [How do I change the font and colours and size of figures?, "Each figure comes as PNG, and as vector PDF and SVG, which keep their resolution, can be edited in Illustrator or Inkscape, and suit a journal. Say \"font Arial\", \"font size 9\" or \"single column width\", or give colours in hex, and the figures are redrawn with no new computation. The default colours of categories (Okabe-Ito) are colourblind friendly."]
  also: dpi enough publish publication vector graphics style 分辨率 清晰 样式 美化 直接 论文
  stage: report
citing:
  zh: [论文的材料与方法怎么写，该引用什么？, 报告里有按实际运行的程序、版本和参数写成的方法描述和参考文献，可以据此改写。请引用真正用到的方法，不要照搬别人论文里的软件名。报告有网页和 Word 两种，全部表格汇总在 tables.xlsx，原图和表格可以从 bundle.zip 一次下载。]
  en: [How do I write the methods and what should I cite?, "The report has a methods section and references, written from the programs, versions and parameters that really ran. Cite those, not the software of other people's papers. The report is a web page and a Word file, tables.xlsx has all tables, and bundle.zip exports every figure and table in one download."]
  also: section manuscript acknowledge report reference 材料方法 部分 写作 参考文献
  stage: report
reproduce:
  zh: [结果可以重复吗，manifest 是什么？, 每个步骤都写一份清单（manifest），记录输入文件的校验值、参数、程序版本和随机种子，同样的输入和参数会得到同样的结果。已完成的步骤不会重算；改了参数，只重跑该步骤和依赖它的步骤。bundle.zip 里有复现全部结果的命令。]
  en: [Are the results reproducible and what is a manifest?, "Each stage writes a manifest with its inputs' checksums, parameters, program versions and random seed, and the same inputs and parameters give the same result. A finished stage is not run twice. A changed parameter reruns only that stage and those that depend on it. bundle.zip has the command that reproduces everything."]
  defines: random seed, 随机种子
  also: twice same again deterministic 两次 一致 稳定
  stage: report
time:
  zh: [分析需要多长时间，可以关掉浏览器吗？, 普通二倍体基因组上的小家族，完整分析通常只要几分钟。最耗时的是大家族的进化树和大基因组的共线性；建树太慢可以用 quick 模式。任务在服务器上运行，关掉浏览器或网页不受影响，回来问“进度”即可。]
  en: [How long does an analysis take and may I close the browser?, "A full analysis of a small family in an ordinary diploid usually takes minutes. The slow parts are the tree of a large family, for which there is the quick method, and collinearity in a large genome. Jobs run on the server, so you can close the browser and ask for the status later."]
  also: fast speed duration continue background wait 快 速度 继续 后台 等
  stage: report
not-done:
  zh: [能做蛋白三维结构、分子对接或甲基化分析吗？, 不能。这里不做二级和三维结构预测、分子对接和甲基化分析。可以下载成员的蛋白序列 members.faa，用 AlphaFold 或 SWISS-MODEL 预测结构，用 AutoDock Vina 做对接；甲基化需要亚硫酸氢盐测序数据和 Bismark 一类的工具。]
  en: [Can it predict 3D structure or do docking or methylation?, "No. Secondary and 3D structure, docking and methylation are not analysed here. Download members.faa and submit it to AlphaFold or SWISS-MODEL for a structure, and use AutoDock Vina for docking. Methylation needs bisulfite sequencing, and a program such as Bismark."]
  also: support 3d modelling tertiary 三级结构 二级结构 同源建模 支持
  stage: identify
chromosomes-differ:
  zh: [注释和基因组的染色体名称对不上怎么办？, Chr1、chr1 和 1 这类写法上的差别会自动对应。如果一边是 Chr1，另一边是 NC_003070.9 这样的登录号且无从对应，两个文件多半来自不同的来源。请从同一个网站下载同一版本的基因组和注释；只改名字不能保证坐标一致。]
  en: [What if the chromosome names of the annotation and the genome do not match?, "Spellings such as Chr1, chr1 and 1 are matched for you. If one file has Chr1 and the other accessions such as NC_003070.9 that cannot be matched, they probably come from different sources. Download both from one site and release. Renaming alone does not make the coordinates agree."]
  also: gff header 名字 编号 fasta
  stage: prepare
internal-stops:
  zh: [为什么翻译出的蛋白里有很多终止密码子？, 大量基因的蛋白中间出现终止密码子（星号）或 X，说明基因组和注释不是同一个组装版本，或者用了硬屏蔽的基因组，请重新下载配套的文件。只有少数基因如此是正常的，多为假基因或注释错误，input_report.md 里有统计。]
  en: [Why do the translated proteins have internal stop codons?, "Internal stops (asterisks) or runs of X in many proteins mean that the genome and the annotation are of different assembly versions, or that the genome is hard-masked. Download a matching pair. A few such genes are normal, mostly pseudogenes or annotation errors, and input_report.md counts them."]
  also: sequence middle premature star 中间 提前
  stage: prepare
ids-differ:
  zh: [基因 ID 对不上怎么办？, 蛋白、CDS、表达矩阵和注释里的 ID，大小写、前缀和版本号的差别会自动处理。仍然不匹配，或热图里缺少成员，通常是文件来自不同的注释版本（如水稻的 LOC_Os 和 Os 两套编号）。请换成同一版本的文件，或先用官方对照表转换 ID。]
  en: [What if the gene ids do not match?, "Differences of case, prefix and version are handled among the ids of the proteins, CDS, expression matrix and annotation. If they still do not match, or members are missing from the heatmap, the files are usually of different annotation releases, like rice's LOC_Os and Os ids. Use files of one release, or convert the ids with the official table first."]
  also: identifier name 编号 名字 matrix expression
  stage: prepare
no-members:
  zh: [为什么一个成员也没有找到？, 先确认家族名没有写错，上传的是完整的蛋白组而不是核酸序列或其中一部分。再看 candidates.tsv 或失败信息：候选基因可能差一点没过阈值，或缺少必需的结构域。可以放宽 E 值后逐个核对。该物种也可能确实没有这个家族。]
  en: [Why were no members found?, "Check the family's name, and that the file is the whole proteome, not nucleotides or a part. Then read candidates.tsv or the failure's message: candidates may have just missed the threshold, or lack a required domain. You can loosen the E-value and check each hit. The species may also truly lack the family."]
  also: zero empty identify nothing 鉴定不到
  stage: identify
count-differs:
  zh: [为什么成员数量和已发表的文献不一样？, 相差几个很常见。原因通常是基因组或注释版本不同，文献把多个转录本或结构域残缺的基因也算了进去，或者阈值和家族的定义不同。请拿文献的基因列表与 candidates.tsv 对照，那里有每个基因被排除的理由；漏注释的基因见 unannotated_loci.tsv。]
  en: [Why does the number of members differ from a published paper?, "A few more or fewer is common. The usual causes are another genome or annotation version, a paper that counted isoforms or genes with a partial domain, and another threshold or definition of the family. Compare the paper's list with candidates.tsv, which says why each gene was left out, and see unannotated_loci.tsv for genes that the annotation missed."]
  also: identify fewer more less 少 多 偏少 偏多 found
  stage: identify
weak-support:
  zh: [进化树的支持率很低怎么办？, 结构域短、分化久远的家族，深层分支的自展值低是常态，增加自展次数并不能提高它。可以去掉残缺或比对不上的序列，加入参考物种的蛋白，比较全长和结构域两种建树结果，或改用 full 模式。只讨论支持率高的分支，并用基序和基因结构佐证。]
  en: [What can I do about low support in the tree?, "Low bootstrap values on deep branches are normal in an old family with a short domain, and more replicates do not raise them. To improve the tree, drop fragments and sequences that do not align, add reference proteins, compare the whole protein with the domain, or use the full method. Discuss only well-supported clades, and back them with motifs and gene structure."]
  also: bad improve increase usable 提高 改善 能用 below
  stage: phylogeny
saturated:
  zh: [为什么有些基因对的 Ka/Ks 是空的，Ks 饱和是什么？, 分化太久的基因对，同义位点已被反复替换，Ks 无法可靠估计，称为饱和（Ks 大于 3 即按饱和处理），别的软件常显示为 NaN 或 NA。序列完全相同或 Ks 为 0 时，比值也没有定义。这些情况不给数值，原因写在 kaks.tsv 的 status 列，不要把它们当作 0。]
  en: [Why is Ka/Ks empty for some pairs and what is saturated Ks?, "In a very old pair the synonymous sites have changed again and again, and Ks cannot be estimated: it is saturated, as any Ks above 3 is taken to be. Other programs print NaN or NA. The ratio is also undefined for identical sequences, or when Ks is 0. Such pairs get no value, and the status column of kaks.tsv says why. Do not treat them as zero."]
  also: large big missing 太大 缺失 算不出
  stage: kaks
no-pairs:
  zh: [为什么没有找到复制基因对或共线性区块？, 小家族没有串联或片段复制的基因对是可能的，这本身就是结果，此时 Ka/Ks 会被跳过。如果全基因组都几乎没有区块，请检查是否只上传了家族蛋白或部分染色体，或者组装太零碎、每条 scaffold 上的基因太少。]
  en: [Why were no duplicate pairs or collinear blocks found?, "A small family may have no tandem or segmental pairs. That is a result, and Ka/Ks is then skipped. If the whole genome has hardly any blocks, and the plot no lines, check whether you gave only the family's proteins or some chromosomes, or whether the assembly is so fragmented that each scaffold holds few genes."]
  also: tandem normal 正常 一个都
  stage: synteny
scaffolds:
  zh: [有些基因在 scaffold 上、没有定位到染色体怎么办？, scaffold 和 contig 是尚未挂载到染色体上的组装片段，其上的基因仍是家族成员，照常参与其他分析。太短或太多而画不下的片段会列在染色体图下方。论文里注明未定位的基因数即可；有染色体水平的新组装时，最好改用它。]
  en: [What about genes on scaffolds that are not placed on a chromosome?, "Scaffolds and contigs are pieces of the assembly not yet anchored to a chromosome. Their genes are still members, and take part in the other analyses. Pieces too short or too many to draw are listed under the map. State the number of unplaced genes in the paper, and use a chromosome-level assembly if there is one."]
  defines: scaffold
  also: unplaced unanchored remove 未挂载 删除 chrun
  stage: karyotype
memory:
  zh: [分析需要多少内存，不够时怎么办？, 普通二倍体基因组的每个步骤一般只要几个 GB，大基因组的共线性和大家族的进化树最耗内存。任务被杀掉（Killed，退出码 137）多半是内存不足。助手会自动减少线程重试，至多 3 次；仍然失败，请让管理员增加内存。把报错日志粘贴到对话里，可以得到原因和解决办法。]
  en: [How much memory does an analysis need?, "On an ordinary diploid genome a stage needs a few GB of RAM at most. Collinearity in a large genome and the tree of a large family need the most. A job that is killed (exit code 137) has mostly run out of memory. The assistant retries with fewer threads, at most 3 times. If it still fails, ask the administrator for more memory. Paste an error log into the chat to get its cause and fix."]
  also: requirement cpu server computer hardware 配置 电脑 服务器 要求
  stage: collinearity
bad-file:
  zh: [文件上传后提示损坏或无法识别怎么办？, 常见原因是下载中断使压缩文件不完整，保存下来的其实是登录网页，或者文件是 zip、rar、tar 压缩包。请重新下载，把压缩包解压后逐个上传（单个 gz 文件不必解压）。不要用 Word 或 Excel 保存序列和注释文件。]
  en: [What if an uploaded file is damaged or not recognised?, "Commonly a download broke off and left a truncated gzip file, or what was saved is a login page, or the file is a zip, rar or tar archive. Download it again, unpack archives and upload their files one by one; a single .gz file needs no unpacking. Do not save sequences or annotations from Word or Excel."]
  also: corrupt archive directly compressed 压缩 打不开 直接
  stage: prepare
usual-figures:
  zh: [基因家族论文一般需要哪些图？, 通常有：带亚家族的进化树，进化树、基序与基因结构的组合图，染色体定位图，种内共线性圈图和种间共线性图，启动子顺式元件图，表达热图，以及 qPCR 柱状图。成员及其理化性质列成一张表，Ka/Ks 多放在附表。文件齐全时，完整分析会画出这些图，报告里附有图注。]
  en: [Which figures does a gene family paper usually have?, "Usually the tree with its subfamilies; a panel of the tree, motifs and gene structure; the chromosome map; synteny within and between species; promoter elements; an expression heatmap; and qPCR bars. One table lists the members with their properties, and Ka/Ks mostly goes in the supplement. Given the files, a full analysis draws these, and the report has their legends."]
  also: include typical standard contain main text supplement 正文 附图 包括 放 常见
  stage: report
rerun:
  zh: [重新运行会覆盖之前的结果吗？, 不会覆盖。每次运行都生成新的数据集，旧的仍留在历史里，可能被隐藏，但不会被删除。改了参数，只有那一步和依赖它的步骤会重跑；改了成员，鉴定和所有用到成员的步骤都会重跑。此后的回答和报告以新结果为准。说“撤销”就回到之前的结果，不必重新计算；说“重做”再回来。]
  en: [Does a rerun overwrite the earlier results?, "Nothing is overwritten. Each run makes new datasets, and the old ones stay in the history, perhaps hidden but never deleted. After a change of settings, only that stage and those that rest on it run again; after a change of members, the identification and every stage that uses them do. Answers and the report then use the new results. Say \"undo\" to go back to the earlier ones, with no new job, and \"redo\" to return."]
  also: undo lose keep previous old delete everything drop gene 删除 去掉 全部 撤销 丢 原来 保留
  of_any_stage: true
  stage: report
controls:
  zh: [怎么取消或重试任务，怎么撤销修改？, 说“取消”就停止正在运行的任务，已完成的结果会保留。说“重试”就从失败或中断的那一步继续。说“撤销”就收回上一次对图、成员或参数的修改，说“重做”再恢复。问“进度怎么样”可以看到任务的状态。]
  en: ["How do I stop or retry a job, or undo a change?", "Say \"cancel\" to stop a job; its results so far are kept. Say \"retry\" to go on from the step that failed or was stopped. Say \"undo\" to take back the last change of a figure, the members or a setting, and \"redo\" to have it again. Ask \"is it done?\" for its progress."]
  also: cancel abort kill running analysis resume revert last edit 取消 终止 中止 暂停 运行 分析 刚才 恢复 停止 停
  stage: report
own-references:
  zh: [怎么把自己的参考序列加到进化树里？, 上传其他物种的蛋白 FASTA，再说“用第 5 个数据集作为参考蛋白建树”。可以给多个文件；整个蛋白组只取其中的家族成员。再给一张“编号、亚家族”两列的参考分组表，就按它来划分亚家族。]
  en: [How do I add my own reference sequences to the tree?, "Upload a protein FASTA of other species, and say \"build the tree with dataset 5 as the reference proteins\". Several files may be given; of a whole proteome, only the family's members are taken. With a table of id and subfamily as the reference groups, subfamilies are assigned by it."]
  also: other species protein include upload 其他物种 加入 上传
  stage: phylogeny
results-section:
  zh: [论文的结果部分怎么写？, 分析报告附有一份英文论文初稿（manuscript_en.docx），结果部分和图注都按本研究的数字写成，可以据此改写；说“下载论文初稿”即可。结果一般依次写成员鉴定、进化树、基序和基因结构、复制与共线性、顺式元件和表达。]
  en: [How do I write the results section of a paper?, "The report comes with a draft manuscript in English (manuscript_en.docx), whose results section and legends are written from the study's own numbers. Say \"download the manuscript draft\". Results usually go from the members to the tree, motifs and gene structure, duplication and synteny, cis-elements and expression."]
  also: section 初稿 部分
  stage: report
any-species:
  zh: [支持哪些物种？, 任何有基因组和注释（或蛋白序列）的植物都可以，文件需要自己上传。内置的家族规则和参考蛋白来自拟南芥和水稻，所以最适合被子植物。]
  en: [Which species are supported?, "Any plant with a genome and its annotation, or with proteins, which you upload yourself. The built-in family rules and reference proteins come from Arabidopsis and rice, so flowering plants suit them best."]
  also: organism crop 作物
  stage: prepare
other-tools:
  zh: [这个工具和 TBtools 有什么区别？, TBtools 是桌面软件，每一步分别手动操作。这里在服务器上把鉴定、建树、基序、共线性等步骤连起来运行，记录参数和版本，并写成报告。两者的算法实现不同，数值可能略有出入；要和 TBtools 的 Ka/Ks 对比，请选 NG86 方法。]
  en: [How does this tool differ from TBtools?, "TBtools is a desktop program, in which each step is done by hand. Here identification, tree, motifs, synteny and the rest run in a chain on a server, with their parameters and versions recorded and a report written. The implementations differ, so values may differ a little; to compare with TBtools' Ka/Ks, choose the NG86 method."]
  also: difference
  stage: report

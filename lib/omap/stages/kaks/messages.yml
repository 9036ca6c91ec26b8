title: {zh: Ka/Ks 分析, en: Ka/Ks}
description:
  zh: 复制基因对的 Ka、Ks、选择压力和复制时间
  en: Ka, Ks, selection and age of duplicate pairs
aim:
  zh: "为评估选择压力，比较了非同义替换率（Ka）与同义替换率（Ks）。"
  en: "To assess selection, we compared non-synonymous (Ka) with synonymous (Ks) substitution rates."
heading: {zh: 选择压力, en: Selection on gene pairs}
help:
  zh: |
    **输入**：家族共线性和数据准备的结果包；或者一个基因对表（每行两个 ID）加 CDS 文件。

    **方法**：按蛋白比对排列密码子，用 Yang-Nielsen（默认）或 Nei-Gojobori 法估计 Ka 和 Ks，用 Fisher 精确检验判断两者是否有差异，并按 T = Ks / 2λ 估算复制时间。
    序列相同、替换饱和或读框有误的基因对在 status 列注明原因，不给出无法估计的数值。

    **输出**：Ka/Ks 表、密码子比对和图。
  en: |
    **Input**: the result archives of the family's synteny and of the data's preparation; or a table with two ids a row, and a CDS file.

    **Method**: codons are aligned by their proteins. Ka and Ks are estimated after Yang and Nielsen (the default) or Nei and Gojobori,
    Fisher's exact test tells whether they differ, and the age is T = Ks / 2λ. An identical, saturated or broken pair gets a status that
    says so, and no number that cannot be estimated.

    **Output**: the table of Ka and Ks, the codon alignments, and a figure.

input.pairs: {zh: 基因对表, en: Gene pairs}
input.pairs.help: {zh: 每行两个基因 ID，代替家族共线性的结果。, en: "Two ids a row, in place of the family's duplicate pairs."}
input.cds: {zh: 编码序列（CDS FASTA）, en: Coding sequences (FASTA)}
input.cds.help: {zh: 没有数据准备的结果包时需要。, en: Needed where there is no prepared archive.}
parameter.prefix: {zh: 物种前缀, en: Species prefix}
parameter.prefix.help: {zh: 仅在没有结果包时用于文件名。, en: Names the files where no archive does.}
parameter.family: {zh: 家族名称, en: Family name}
parameter.family.help: {zh: 仅在没有结果包时用于文件名。, en: Names the files where no archive does.}
parameter.method: {zh: 估计方法, en: Method}
parameter.method.yn00: {zh: Yang-Nielsen（2000）, en: Yang-Nielsen (2000)}
parameter.method.ng86: {zh: Nei-Gojobori（1986，与 TBtools 相同）, en: "Nei-Gojobori (1986), as in TBtools"}
parameter.rate: {zh: 同义替换速率 λ（每位点每年）, en: Synonymous substitutions a site and year (λ)}
parameter.rate.help:
  zh: 留空则按物种选择：禾本科 6.5e-9，十字花科 1.5e-8，其他 6.1e-9。
  en: "Empty chooses by the species: 6.5e-9 for grasses, 1.5e-8 for Brassicaceae, and 6.1e-9 for others."

output.kaks: {zh: 基因对的 Ka 和 Ks, en: Ka and Ks of the pairs}
rows.kaks: {zh: 复制基因对, en: Duplicate pairs}
output.codon_alignments: {zh: 密码子比对, en: Codon alignments}
legend.kaks:
  zh: 基因对的分化。没有估计值的基因对未画出。
  en: Divergence of the gene pairs. Pairs with no estimate are not drawn.
shows.rates:
  zh: "（{first}）非同义替换率 Ka 与同义替换率 Ks，虚线为 Ka/Ks = 1。"
  en: "({first}) Nonsynonymous (Ka) against synonymous (Ks) substitutions a site; the dashed line is Ka/Ks = 1."
shows.pairs: {zh: "（{second}）各基因对的 Ks，每行一对。", en: "({second}) The Ks of each pair, one in a row."}
shows.histogram: {zh: "（{second}）Ks 的分布。", en: "({second}) The distribution of Ks."}
shows.genome:
  zh: "灰色为从全基因组共线性基因对中等距抽取的 {count} 对的 Ks 分布，其中 {saturated} 对已饱和，未画出。"
  en: "Grey is the Ks of {count} of the genome's collinear pairs, taken at even steps, less {saturated} that (is|are) saturated."
shows.ages: {zh: 上轴为按 T = Ks / 2λ 换算的时间。, en: The upper axis gives the age T = Ks / 2λ.}

# Parts of a whole, as the subject of a sentence.
pairs.all: {zh: "全部 {whole} 对基因", en: "all {whole} pairs"}
pairs.only: {zh: 唯一的一对基因, en: the only pair}
pairs.some: {zh: "{whole} 对基因中有 {part} 对", en: "{part} of {whole} pairs"}
pairs.none: {zh: 没有基因对, en: no pair}

summary:
  zh: "{part}得到 Ka/Ks，中位数为 {median:.2f}（{low:.2f}–{high:.2f}）。"
  en: "Ka/Ks was estimated for {part}; its median is {median:.2f} ({low:.2f}–{high:.2f})."
summary_one: {zh: "{part}得到 Ka/Ks：{median:.2f}。", en: "Ka/Ks was estimated for {part}: {median:.2f}."}
summary_unestimated:
  zh: 没有基因对能估计 Ka/Ks，原因见 status 列。
  en: Ka/Ks could be estimated for no pair; the status column says why.
summary_empty: {zh: 该家族没有复制基因对，Ka/Ks 表为空。, en: "The family has no duplicate pairs, so the table of Ka/Ks is empty."}

method.alignment:
  zh: 每对蛋白作全局比对（BLOSUM62），据此排列密码子，去除含空位或简并碱基的密码子。
  en: Each pair's proteins were aligned globally (BLOSUM62) to align their codons, and codons with gaps or ambiguous bases were left out.
method.yn00:
  zh: "用 Yang 和 Nielsen（2000）的方法估计 Ka 和 Ks，Ks 大于 {saturated:g} 视为饱和。"
  en: "Ka and Ks were estimated by the method of Yang and Nielsen (2000), and a Ks above {saturated:g} was taken as saturated."
method.ng86:
  zh: "用 Nei 和 Gojobori（1986）的方法估计 Ka 和 Ks，Ks 大于 {saturated:g} 视为饱和。"
  en: "Ka and Ks were estimated by the method of Nei and Gojobori (1986), and a Ks above {saturated:g} was taken as saturated."
method.test:
  zh: 用 Fisher 精确检验判断是否偏离中性，错误发现率（Benjamini-Hochberg）取 0.05。
  en: Departure from neutrality was judged by Fisher's exact test, at a false-discovery rate (Benjamini-Hochberg) of 0.05.
method.age:
  zh: "分化时间按 T = Ks / 2λ 估算，λ 为每位点每年 {rate:.3g} 次同义替换（{source}）；Ks 大于 2 的基因对不换算时间。"
  en: "Ages were estimated as T = Ks / 2λ, with λ = {rate:.3g} synonymous substitutions a site and year ({source}), for pairs whose Ks is at most 2."
rate.Poaceae: {zh: 禾本科；Gaut 等，1996, en: grasses; Gaut et al. 1996}
rate.Brassicaceae: {zh: 十字花科；Koch 等，2000, en: Brassicaceae; Koch et al. 2000}
rate.general: {zh: 植物的通用值；Lynch 和 Conery，2000, en: a general rate for plants; Lynch and Conery 2000}
rate.given: {zh: 指定值, en: as specified}

selection.purifying: {zh: 纯化选择, en: purifying}
selection.positive: {zh: 正选择, en: positive selection}
selection.not_significant: {zh: 不显著, en: not significant}
empty.age_mya:
  zh: Ks 大于 2 或没有 Ks 的基因对不估算时间；Ks 大于 2 的比有时间的都古老。
  en: A pair with no Ks, or one above 2, is not dated. Those above 2 are older than any that is dated.
status.identical: {zh: 序列相同, en: identical}
status.no_synonymous_change: {zh: 没有同义差异, en: with no synonymous difference}
status.saturated: {zh: 替换饱和, en: saturated}
status.unaligned: {zh: 没有足够的同源区段, en: with too little in common to align}
status.missing_cds: {zh: 缺少 CDS, en: with a missing CDS}
status.broken_frame: {zh: CDS 长度不是 3 的倍数, en: with a CDS whose length is no multiple of 3}
status.internal_stop: {zh: 含内部终止密码子, en: with an internal stop codon}
status.too_long: {zh: CDS 过长, en: with a CDS too long to align}
status_count: {zh: "{status} {count} 对", en: "{count} {status}"}

check.sound.passed: {zh: 所有基因对的 CDS 都完整且可以比对。, en: Every pair has two sound coding sequences that align.}
check.sound.failed: {zh: "有基因对无法比较：{statuses}（{names}）。", en: "Some pairs could not be compared: {statuses} ({names})."}
check.saturation.passed:
  zh: "{part}出现 Ks 大于 2 或替换饱和。"
  en: "Ks is above 2 or saturated in {part}."
check.saturation.failed:
  zh: "{part}出现 Ks 大于 2 或替换饱和，其比值只是粗略估计或无法估计，也不换算时间。"
  en: "Ks is above 2 or saturated in {part}, where ratios are rough or cannot be had, and no age is given."
check.rate.passed: {zh: "时间按速率 {rate:.3g} 换算（{source}）。", en: "Ages use the rate {rate:.3g} ({source})."}
check.rate.failed:
  zh: "未能确定该物种所属类群的替换速率，时间按通用值 {rate:.3g} 换算，可能相差两倍以上；如有已发表的速率，请用 rate 参数指定。"
  en: >-
    No rate is known here for this lineage, so ages use the general {rate:.3g} and may be off twofold or more. If a rate has been published,
    set it with the parameter rate.

finding.purifying:
  zh: "在得到比值的基因对中，{part}的 Ka/Ks 显著小于 1（FDR < 0.05），表明受纯化选择。"
  en: "Ka/Ks is significantly below 1 (FDR < 0.05) in {part} with a ratio, which indicates purifying selection."
finding.below:
  zh: "{count} 对的 Ka/Ks 不大于 1，但与 1 的差异不显著：{names}。"
  en: "In {count} pair(s) ({names}), Ka/Ks is at most 1, but not significantly below it."
finding.positive:
  zh: "{count} 对的 Ka/Ks 显著大于 1（FDR < 0.05），提示正选择，请先核对其比对和基因模型：{names}。"
  en: "In {count} pair(s) ({names}), Ka/Ks is significantly above 1 (FDR < 0.05). That suggests positive selection; check their alignments and gene models first."
finding.untested:
  zh: "{count} 对的 Ka/Ks 大于 1 但不显著，不能据此认为存在正选择：{names}。"
  en: "In {count} pair(s) ({names}), Ka/Ks is above 1, but not significantly. That is no evidence of positive selection."
finding.age:
  zh: "{kind}基因对（{count} 对）的 Ks 中位数为 {ks:.2f}，约合 {median:.1f} 百万年前（{low:.1f}–{high:.1f}）。"
  en: "The {count} dated {kind} pairs have a median Ks of {ks:.2f}, or about {median:.1f} million years ({low:.1f}–{high:.1f})."
finding.age_one:
  zh: "{kind}基因对 {name} 的 Ks 为 {ks:.2f}，约合 {median:.1f} 百万年前。"
  en: "The {kind} pair {name} has a Ks of {ks:.2f}, or about {median:.1f} million years."
any_kind: {zh: "", en: gene}
finding.undated:
  zh: "{names} 的 Ks 大于 2，已接近饱和，无法换算时间，未计入上述时间范围。"
  en: "Ks is above 2 in {names}: too near saturation for an age, and left out of the ages above."
finding.no_ratio: {zh: "没有比值的基因对：{statuses}（{names}）。", en: "No ratio could be estimated for {names} ({statuses})."}

no_known_pair:
  zh: "基因对表中的 ID（{theirs}）都没有对应的 CDS（CDS 的 ID 形如 {ours}）。"
  en: "None of the ids in the table of pairs ({theirs}) has a CDS; the sequences have ids such as {ours}."
  fix: {zh: 每行写两个 ID，并与序列文件使用同一套 ID。, en: "Write two ids a row, as the sequence file spells them."}
one_id:
  zh: "基因对表中有一行只有一个 ID：“{row}”。"
  en: "A row of the table of pairs has only one id: “{row}”."
  fix: {zh: 每行写两个 ID，用制表符、逗号或空格分隔。, en: "Write two ids a row, parted by a tab, a comma or a space."}
ambiguous_id:
  zh: "基因对表中的 {name} 对应多条序列：{candidates}。"
  en: "{name} in the table of pairs fits several sequences: {candidates}."
  fix: {zh: 请写出完整的 ID，或每个基因只保留一条 CDS。, en: "Write the full id, or keep one CDS for each gene."}
id_twice:
  zh: "CDS 文件中有两条不同的序列都叫 {name}。"
  en: "Two different sequences in the CDS file are both called {name}."
  fix: {zh: 请给它们不同的 ID。, en: Give them different ids.}
not_cds:
  zh: "CDS 文件中的 {name} 不是核酸序列，可能是蛋白。"
  en: "{name} in the CDS file is no nucleotide sequence; it may be a protein."
  fix: {zh: Ka/Ks 需要编码序列（CDS）。, en: Ka/Ks needs coding sequences (CDS).}
too_many:
  zh: "有 {count:,} 对基因，一次最多 {most:,} 对。"
  en: "There are {count:,} pairs, and one run takes at most {most:,}."
  fix: {zh: 请把基因对表分成几份。, en: Split the table of pairs.}

kind.pairs: {zh: 基因对列表, en: a list of gene pairs}
status.ok: {zh: 正常, en: ok}

option.genome: {zh: 全基因组的 Ks 分布, en: The genome's Ks}
option.ages: {zh: 时间轴, en: Axis of ages}

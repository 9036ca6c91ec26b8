title: {zh: 引物设计, en: Primer design}
description: {zh: 为每个成员设计特异的 qPCR 引物，也可设计克隆引物, en: "a specific qPCR pair for each member, and cloning primers on request"}
aim:
  zh: "为便于后续实验，为各成员设计了引物。"
  en: "To support experiments, we designed primers for the members."
help:
  zh: |
    **输入**：输入整理和家族鉴定的结果包。需要基因组和注释，或 CDS 文件。

    **方法**：用 Primer3 设计 qPCR 引物，优先让引物跨外显子连接点，其次让产物跨内含子。每对引物都与全部编码基因的转录本比对，
    只扩增本基因的才算特异。也可以设计从起始密码子到终止密码子的克隆引物，并加上接头。

    **输出**：引物表（没有特异引物时给出原因），以及产物在转录本上的位置图。引物均按 5′ 到 3′ 书写。
  en: |
    **Input**: the result archives of the prepared inputs and of the family's identification. It needs a genome with its annotation, or a
    file of CDS.

    **Method**: Primer3 designs qPCR pairs, with a primer on an exon junction if it can, or else a product across an intron. Each pair is
    checked against the transcripts of all coding genes, and is specific if it amplifies its own gene alone. On request, cloning primers
    run from the start codon to the stop codon, with your tails.

    **Output**: the primers, 5′ to 3′, with the reason where none is specific, and a map of the products on their transcripts.

parameter.region: {zh: qPCR 引物所在区域, en: Where qPCR primers may lie}
parameter.region.help: {zh: 旁系同源基因的 UTR 差异较大；UTR 注释不可靠时请选 CDS。, en: Paralogues differ most in their UTRs. Choose the CDS where those are poorly annotated.}
parameter.region.mrna: {zh: 整条 mRNA（含 UTR）, en: "The mRNA, with its UTRs"}
parameter.region.cds: {zh: 只在 CDS 内, en: The CDS alone}
parameter.min_product: {zh: 最短产物（bp）, en: Shortest product (bp)}
parameter.max_product: {zh: 最长产物（bp）, en: Longest product (bp)}
parameter.tm: {zh: 引物 Tm（°C）, en: Melting temperature (°C)}
parameter.cloning: {zh: 同时设计 CDS 克隆引物, en: Also design primers that clone the CDS}
parameter.stop_codon: {zh: 克隆时保留终止密码子, en: Keep the stop codon when cloning}
parameter.stop_codon.help: {zh: 做 C 端融合时不要保留。, en: Leave it out for a C-terminal fusion.}
parameter.forward_tail: {zh: 正向克隆引物的 5′ 接头, en: 5′ tail of the forward cloning primer}
parameter.reverse_tail: {zh: 反向克隆引物的 5′ 接头, en: 5′ tail of the reverse cloning primer}
option.junctions: {zh: 标出外显子连接点, en: Mark exon junctions}
option.product_sizes: {zh: 标出产物长度, en: Write the products' sizes}

output.primers: {zh: qPCR 引物, en: Primers for qPCR}
rows.primers: {zh: qPCR 引物对, en: qPCR primer pairs}
output.cloning_primers: {zh: CDS 克隆引物, en: Primers that clone the CDS}
output.primer_map: {zh: qPCR 产物位置图, en: Map of the qPCR products}
legend.primer_map: {zh: 各成员的 qPCR 产物在其转录本上的位置，5′ 端在左。, en: "Each member's qPCR product on its transcript, with the 5′ end at the left."}
progress.index: {zh: 正在为全部转录本建立索引, en: Indexing all transcripts}
progress.design: {zh: "正在为 {count} 个成员设计引物", en: "Designing primers for {count} member(s)"}

status.ok: {zh: 特异, en: specific}
status.not_specific: {zh: 同时扩增其他基因, en: amplifies other genes too}
status.second_product: {zh: 在本基因上有多个产物, en: gives several products of its own gene}
status.no_pair: {zh: 没有符合条件的引物, en: no pair meets the limits}
status.too_short: {zh: 转录本太短, en: transcript too short}
status.no_sequence: {zh: 没有核酸序列, en: no nucleotide sequence}
status.partial: {zh: CDS 不完整, en: incomplete CDS}
junction.primer: {zh: 引物跨连接点, en: a primer lies on a junction}
junction.product: {zh: 产物跨内含子, en: the product spans an intron}
junction.none: {zh: 位于一个外显子内, en: within one exon}
junction.single_exon: {zh: 模板没有内含子, en: the template has no intron}
junction.unknown: {zh: 外显子未知, en: exons unknown}
reason.not_specific: {zh: "试过的引物都不特异；这一对还会扩增 {genes}。", en: "No pair that was tried is specific; this one also amplifies {genes}."}
reason.second_product: {zh: 转录本内有重复序列，这一对会得到多个产物。, en: "The transcript has repeats, so this pair gives several products."}
reason.no_pair: {zh: "在 {length} nt 的模板上，没有引物同时满足 Tm、GC 含量和产物长度的要求。", en: "No pair on these {length} nt meets the limits of Tm, GC content and product size."}
reason.too_short: {zh: "模板只有 {length} nt，比最短产物还短。", en: "At {length} nt, the template is shorter than the shortest product."}
reason.no_sequence: {zh: 输入文件中没有该成员的核酸序列。, en: The inputs hold no nucleotide sequence of this member.}
why: {zh: "{name}（{why}）", en: "{name} ({why})"}

empty_range:
  zh: "最短产物（{least} bp）比最长产物（{most} bp）还长。"
  en: "The shortest product ({least} bp) is longer than the longest ({most} bp)."
  fix: {zh: 请调整 primers.min_product 或 primers.max_product。, en: Change primers.min_product or primers.max_product.}
no_sequences:
  zh: 没有任何成员有核酸序列，无法设计引物。
  en: No member has a nucleotide sequence to design primers on.
  fix: {zh: 请从蛋白文件的同一来源下载基因组和注释，或 CDS 文件。, en: "Download the genome and annotation, or the CDS file, from the source of the proteins."}

summary:
  zh: "{members} 个成员中有 {specific} 个得到特异的 qPCR 引物，其中 {spliced} 对跨外显子连接点；已与 {transcripts:,} 条转录本比对。"
  en: "Of {members} member(s), {specific} (has|have) a specific qPCR pair, {spliced} across an exon junction; checked against {transcripts:,} transcripts."
template.mrna: {zh: mRNA, en: mRNA}
template.cds: {zh: CDS, en: CDS}
method.design:
  zh: "用 Primer3 在各成员的 {template} 上设计 qPCR 引物（产物 {min_product}–{max_product} bp，Tm {tm:g} ± 2 °C，GC 含量 40%–60%）。"
  en: "Primers for qPCR were designed on each member's {template} with Primer3 (products of {min_product}–{max_product} bp, Tm {tm:g} ± 2 °C, 40–60% GC)."
method.junction: {zh: 优先选择跨外显子连接点的引物。, en: Pairs across an exon junction were preferred.}
method.relaxed: {zh: 没有跨连接点的特异引物时，放宽到 Tm ± 4 °C、GC 含量 30%–70%。, en: "Where these gave no specific pair across a junction, the limits were widened to ± 4 °C and 30–70% GC."}
method.specificity:
  zh: "将每对引物与 {transcripts:,} 条转录本比对：允许每条引物有 3 个错配（3′ 端仍配对时 4 个），在其他基因上得不到 3 kb 以内产物的视为特异。"
  en: "A pair counted as specific if, among {transcripts:,} transcripts, it gave no product of up to 3 kb from another gene, with three mismatches allowed in each primer (four if the 3′ end still paired)."
method.cloning: {zh: "克隆引物取自 CDS 的两端，长度按 Tm 接近 {tm:g} °C 确定。", en: "Cloning primers were taken from the ends of the CDS, at the length that brought their Tm near {tm:g} °C."}

check.specific.passed: {zh: 每个成员都有特异引物；使用前仍请用熔解曲线验证。, en: Every member has a specific pair; confirm each by its melting curve.}
check.specific.failed: {zh: "{count} 个成员没有特异引物，原因见引物表：{reasons}。", en: "{count} member(s) (has|have) no specific pair, for the reasons in the table: {reasons}."}
check.junction.passed: {zh: 每对特异引物都跨外显子连接点。, en: Every specific pair spans an exon junction.}
check.junction.failed:
  zh: "{count} 对引物（{names}）不跨已知的外显子连接点，也会扩增基因组 DNA：请用 DNase 处理 RNA，并设无逆转录对照。"
  en: "{count} pair(s) ({names}) (spans|span) no known junction, and would amplify genomic DNA too: treat the RNA with DNase, and run a control without reverse transcriptase."
check.scope.passed: {zh: "特异性已在 {genes:,} 个编码基因的 {transcripts:,} 条转录本中检查。", en: "Specificity was checked in {transcripts:,} transcripts of {genes:,} coding genes."}
check.scope.few: {zh: "特异性只在 {genes:,} 个基因中检查过；若这不是完整的基因组，其余基因仍可能被扩增。", en: "Specificity was checked in only {genes:,} genes. If that is not the whole genome, the others may still be amplified."}
check.scope.cds: {zh: "没有基因组，特异性只在 {genes:,} 条代表性 CDS 中检查过，不含 UTR 和其他可变剪接体。", en: "With no genome, specificity was checked in {genes:,} representative CDS, without UTRs or other isoforms."}
check.scope.representatives: {zh: 输入整理的结果包只有每个基因的代表转录本；重新运行输入整理，才能检查全部可变剪接体。, en: "The prepared archive holds one transcript of each gene. Prepare the inputs again to check all isoforms."}
check.cloning.passed: {zh: 每个成员的克隆引物都特异地扩增完整的 CDS。, en: Each cloning pair amplifies its own whole CDS alone.}
check.cloning.failed: {zh: "{count} 个成员（{names}）的克隆引物不特异、缺失或 CDS 不完整，见克隆引物表；请对克隆测序。", en: "For {count} member(s) ({names}), the cloning pair is unspecific or missing, or the CDS incomplete: see the table, and sequence the clones."}
finding.twins: {zh: "这些基因过于相似，试过的 qPCR 引物都无法区分：{groups}。", en: "These genes are too alike for any qPCR pair that was tried to tell apart: {groups}."}

title: {zh: 输入整理, en: Input preparation}
description:
  zh: 核对基因组、注释和蛋白文件，每个基因取一条代表转录本
  en: check genome, annotation and proteins against each other, and keep one transcript a gene
help:
  zh: |
    **输入**：基因组（FASTA）加注释（GFF3 或 GTF）；或者蛋白序列（FASTA），可另加注释（GFF3、GTF、BED）和 CDS。文件可以是 gzip 压缩的。

    **做什么**：把各文件的基因编号和染色体名对应起来，每个基因保留 CDS 最长的转录本，并核对文件之间是否一致。给了蛋白文件时，以其中的序列为准。基因组和注释不是同一个组装版本时会报错，并说明原因。

    **输出**：蛋白、CDS、规范化的 GFF3，以及列出每一项修正的输入报告。后续各步骤只需要这一步的结果包。
  en: |
    **In**: a genome (FASTA) with its annotation (GFF3 or GTF); or proteins (FASTA), with or without an annotation
    (GFF3, GTF or BED) and CDS. Files may be gzipped.

    **What is done**: ids and chromosome names are matched across the files, each gene keeps the transcript with the
    longest CDS, and the files are checked against each other. Where proteins are given, their sequences are used. A
    genome and an annotation of different assemblies are refused, with the reason.

    **Out**: proteins, CDS, a plain GFF3, and a report that counts every repair. Later stages need only the result archive.

input.genome: {zh: 基因组序列（FASTA）, en: Genome (FASTA)}
input.genome.help: {zh: 须与注释来自同一个组装版本。, en: Of the same assembly as the annotation.}
input.annotation: {zh: 基因注释（GFF3、GTF 或 BED）, en: "Annotation (GFF3, GTF or BED)"}
input.proteins: {zh: 蛋白序列（FASTA）, en: Proteins (FASTA)}
input.proteins.help: {zh: 已有基因组和注释时可以不给。可以包含全部可变剪接体。, en: Not needed with a genome and its annotation. It may hold every isoform.}
input.cds: {zh: 编码序列（CDS，FASTA）, en: Coding sequences (FASTA)}
input.cds.help: {zh: 没有基因组时，计算 Ka/Ks 需要它。, en: Needed for Ka/Ks where there is no genome.}
parameter.prefix: {zh: 物种前缀, en: Species prefix}
parameter.prefix.help: {zh: 用于基因名和文件名，例如拟南芥用 At。, en: "Starts gene and file names, such as At for Arabidopsis thaliana."}
output.proteins: {zh: 代表蛋白序列, en: Representative proteins}
output.cds: {zh: 代表编码序列, en: Representative coding sequences}
output.genes: {zh: 规范化的基因注释, en: Normalised annotation}
output.input_report: {zh: 输入报告, en: Input report}

reading: {zh: "正在读取{input}", en: "Reading the input: {input}"}
translating: {zh: "正在提取 {count:,} 个基因的编码序列", en: "Extracting the CDS of {count:,} genes"}

kind.genome: {zh: 基因组序列, en: a genome}
kind.proteins: {zh: 蛋白序列, en: proteins}
kind.cds: {zh: 核酸序列（CDS）, en: nucleotide sequences (CDS)}
kind.annotation: {zh: 基因注释, en: an annotation}

swapped:
  zh: "两个文件放反了：作为“{first}”给出的是{first_holds}，作为“{second}”给出的是{second_holds}。"
  en: "Two files are swapped: “{first}” holds {first_holds}, and “{second}” holds {second_holds}."
  fix: {zh: 请对调这两个文件。, en: Exchange the two files.}
wrong_kind:
  zh: "作为“{input}”给出的文件“{file}”其实是{holds}（开头是“{start}”）。"
  en: "The file “{file}”, given as “{input}”, holds {holds} (it starts with “{start}”)."
  fix: {zh: "请在这里提供{wanted}，并把这个文件放到对应的输入项。", en: "Give {wanted} here, and this file as the input that it is."}
nucleotides_as_proteins:
  zh: "作为蛋白给出的文件“{file}”其实是核酸序列（DNA）：几乎只有 A、C、G、T（“{start}”）。"
  en: "The file “{file}”, given as proteins, holds nucleotides (DNA): nearly all its letters are A, C, G and T (“{start}”)."
  fix:
    zh: 请改用蛋白文件（文件名常含 pep、protein 或 .faa）；这个文件可以作为 CDS 或基因组输入。
    en: Give the protein file (often named pep, protein or .faa). This one can be given as the CDS or the genome.
proteins_as_nucleotides:
  zh: "作为“{input}”给出的文件“{file}”其实是蛋白序列（“{start}”）。"
  en: "The file “{file}”, given as “{input}”, holds proteins, not nucleotides (“{start}”)."
  fix: {zh: 请把它作为蛋白输入，并在这里提供核酸序列。, en: "Give it as the proteins, and give nucleotide sequences here."}
no_genes:
  zh: "注释文件“{file}”里没有 gene、mRNA 或 CDS 行。"
  en: "The annotation “{file}” has no gene, mRNA or CDS rows."
  fix: {zh: 它可能是重复序列或比对结果的注释。请提供基因模型的注释。, en: It may annotate repeats or alignments. Give the annotation of gene models.}
no_cds:
  zh: "注释文件“{file}”有 {count:,} 个基因的位置，但没有 CDS，无法从基因组翻译出蛋白。"
  en: "The annotation “{file}” places {count:,} genes but has no CDS, so no protein can be read from the genome."
  fix: {zh: 请改用带 CDS 行的 GFF3 或 GTF，或者另外提供蛋白文件。, en: "Give a GFF3 or GTF with CDS rows, or add the protein file."}
no_proteins:
  zh: 这些输入里没有得到任何蛋白序列。
  en: These inputs give no protein sequence.
  fix: {zh: 请检查文件是否只有标题行，或者下载不完整。, en: "Check whether a file has only headers, or was not downloaded in full."}
chromosomes_differ:
  zh: "注释里的染色体（{annotated}）不在基因组里（{sequenced}）。"
  en: "The annotation's chromosomes ({annotated}) are not in the genome ({sequenced})."
  fix:
    zh: 两个文件多半来自不同的来源或组装版本：请从同一处下载同一版本的基因组和注释。
    en: "They probably come from different sources or assemblies: download both from the same one."
wrong_assembly:
  zh: "基因组和注释不是同一个组装版本：按注释翻译的 {tested:,} 个基因中，有 {broken:,} 个中途出现终止密码子或全是 N（{examples}）。"
  en: "The genome and the annotation are of different assemblies: {broken:,} of {tested:,} genes translate with a stop codon inside, or are all N ({examples})."
  fix: &same_release
    zh: 请从同一处下载同一版本的基因组和注释，基因组不要用硬屏蔽（hard-masked）的版本。
    en: Download the genome and the annotation of one release from one source, and not the hard-masked genome.
wrong_chromosome:
  zh: "基因组中的 {chromosome} 与注释不是同一个组装版本：其上 {tested:,} 个基因中，有 {broken:,} 个翻译时中途出现终止密码子。"
  en: "The genome's {chromosome} is of another assembly than the annotation: {broken:,} of its {tested:,} genes translate with a stop codon inside."
  fix: *same_release
beyond_chromosome:
  zh: "有 {count:,} 个基因超出了染色体末端，基因组不完整，或与注释不是同一个组装版本：{gene} 结束于 {end:,}，而 {chromosome} 只有 {length:,} 个碱基。"
  en: "{count:,} genes lie past the end of their chromosome, so the genome is truncated or of another assembly: {gene} ends at {end:,}, but {chromosome} has {length:,} bases."
  fix: *same_release
ids_differ:
  zh: "蛋白的编号（{proteins}）在注释里都找不到（{annotated}）。"
  en: "None of the proteins' ids ({proteins}) is in the annotation ({annotated})."
  fix:
    zh: 两个文件多半来自不同的来源或版本。请使用同一版本的文件，或只提供基因组和注释。
    en: They probably come from different sources or releases. Use the files of one release, or only the genome and its annotation.
cds_ids_differ:
  zh: "CDS 的编号（{cds}）与任何蛋白都对不上（{proteins}）。"
  en: "None of the CDS ids ({cds}) matches a protein ({proteins})."
  fix: {zh: 请使用与蛋白同一版本的 CDS 文件，或者不提供它。, en: "Give the CDS file of the same release as the proteins, or leave it out."}
cds_differ:
  zh: "{tested:,} 条编码序列中，只有 {sound:,} 条能翻译成同一编号的蛋白。"
  en: "Only {sound:,} of {tested:,} coding sequences translate to the protein of the same id."
  fix:
    zh: 这些文件多半来自不同的注释版本，同一编号指的不是同一个基因。请使用同一版本的文件。
    en: The files are probably of different releases, in which one id means different genes. Use the files of one release.

summary.placed:
  zh: "共 {genes:,} 个蛋白编码基因（来自 {isoforms:,} 条转录本），{share}位于 {sequences}上。"
  en: "The inputs hold {genes:,} protein-coding gene(s) with {isoforms:,} transcript(s); {share} lie on {sequences}."
all_genes: {zh: 全部, en: all}
some_genes: {zh: "其中 {placed:,} 个", en: "{placed:,} of the genes"}
one_sequence: {zh: "{label} ", en: "{label}"}
many_sequences: {zh: "{chromosomes:,} 条染色体或 scaffold ", en: "{chromosomes:,} chromosomes or scaffolds"}
summary.unplaced:
  zh: "共 {genes:,} 个蛋白编码基因（来自 {isoforms:,} 条蛋白序列），没有位置信息。"
  en: "The inputs hold {genes:,} protein-coding genes with {isoforms:,} proteins, and no positions."
methods.translated:
  zh: "按基因注释从基因组中提取编码序列，用标准遗传密码翻译；每个基因保留 CDS 最长的转录本，共 {genes:,} 个基因。"
  en: "Coding sequences were extracted from the genome according to its annotation and translated with the standard genetic code; the transcript with the longest CDS represented each of the {genes:,} genes."
methods.given:
  zh: "从所给的蛋白序列中为每个基因保留最长的一条，共 {genes:,} 个基因。"
  en: "The longest of the supplied proteins represented each of the {genes:,} genes."
methods.joined:
  zh: "蛋白按编号与基因注释对应，{placed:,} 个基因由此得到位置。"
  en: "Proteins were matched to the annotation by their identifiers, which placed {placed:,} genes."
check.translation:
  zh: "从基因组翻译的 {tested:,} 个基因模型中，{sound:,} 个（{share:.1%}）内部没有终止密码子。"
  en: "{sound:,} of {tested:,} gene models ({share:.1%}) translate from the genome with no stop codon inside."
check.whole:
  zh: "从基因组翻译的 {tested:,} 个基因模型中，{sound:,} 个（{share:.1%}）有起始和终止密码子。"
  en: "{sound:,} of {tested:,} gene models ({share:.1%}) have both a start and a stop codon."
check.covered:
  zh: "注释的 {tested:,} 个基因中，{sound:,} 个（{share:.1%}）在基因组序列范围内。"
  en: "{sound:,} of the annotation's {tested:,} genes ({share:.1%}) lie within the genome's sequences."
check.placed:
  zh: "{tested:,} 个基因中，{sound:,} 个（{share:.1%}）在注释里有位置。"
  en: "{sound:,} of {tested:,} genes ({share:.1%}) have a position in the annotation."
check.has_protein:
  zh: "注释的 {tested:,} 个基因中，{sound:,} 个（{share:.1%}）在蛋白文件里有序列。"
  en: "{sound:,} of the annotation's {tested:,} genes ({share:.1%}) are in the protein file."
check.cds:
  zh: "{tested:,} 条编码序列中，{sound:,} 条（{share:.1%}）与对应的蛋白一致。"
  en: "{sound:,} of {tested:,} coding sequences ({share:.1%}) encode their gene's protein."
check.has_cds:
  zh: "{tested:,} 个基因中，{sound:,} 个（{share:.1%}）有编码序列。"
  en: "{sound:,} of {tested:,} genes ({share:.1%}) have a coding sequence."
check.no_stops:
  zh: "{tested:,} 条蛋白中，{sound:,} 条（{share:.1%}）内部没有终止符。"
  en: "{sound:,} of {tested:,} proteins ({share:.1%}) have no stop inside."
partial_genome:
  zh: "基因组只覆盖注释的一部分：{count:,} 个基因（位于 {chromosomes}）不在其序列范围内，其中没有蛋白序列的不参与分析。"
  en: "The genome covers only part of the annotation: {count:,} genes (on {chromosomes}) lie outside it, and are left out unless their protein was given."
ids_repeated:
  zh: "有 {count:,} 个基因与别的基因编号相同，已加后缀区分（{examples}）。"
  en: "{count:,} genes had the id of another gene, and were given a suffix ({examples})."
same_locus:
  zh: "有 {count:,} 个基因模型与另一个模型位于同一位点，已当作该基因的转录本（{examples}）。"
  en: "{count:,} gene models lie at the locus of another, and were taken as isoforms of that gene ({examples})."
several_cds:
  zh: "有 {count:,} 条转录本含有不止一个编码序列，只保留了一个（{examples}）：与所给蛋白相符的，否则是最长的。"
  en: "{count:,} transcripts hold several coding sequences ({examples}). The one that fits the supplied protein, or else the longest, was kept."
alternative_cds:
  zh: "有 {count:,} 条转录本的 CDS 行互相重叠，已取其中最完整的一种读法（{examples}）。"
  en: "In {count:,} transcripts, CDS rows overlap, and the soundest reading of them was taken ({examples})."
label_shared:
  zh: "有 {count:,} 个基因名（{examples}）同时用于序列或位置不同的蛋白，这些蛋白按不同的基因处理，而不是可变剪接体。提供注释文件可以确定。"
  en: "{count:,} gene names ({examples}) stand on proteins whose sequences or places show separate genes, so they were not taken as isoforms. An annotation would settle it."
genome_unused:
  zh: 没有注释时用不上基因组，已忽略它。
  en: A genome is of no use without its annotation, and was ignored.
ungrouped_isoforms:
  zh: "有 {count:,} 条蛋白用的是 RefSeq 编号，看不出属于哪个基因，同一基因的可变剪接体会被当成不同的基因。请同时提供注释或 CDS 文件。"
  en: "{count:,} proteins have RefSeq accessions, which name no gene, so a gene's isoforms count as separate genes. Add the annotation or the CDS file."

report.inputs: {zh: 输入文件, en: Inputs}
report.inputs.columns: {zh: 输入 | 文件 | 内容, en: Input | File | Content}
report.genome: {zh: "{count:,} 条序列，{size:,} 个碱基", en: "{count:,} sequence(s), {size:,} bases"}
report.annotation: {zh: "{format}；{count:,} 个基因，{size:,} 条转录本", en: "{format}; {count:,} genes, {size:,} transcripts"}
report.proteins: {zh: "{count:,} 条序列，{size:,} 个氨基酸", en: "{count:,} sequences, {size:,} residues"}
report.cds: {zh: "{count:,} 条序列，{size:,} 个碱基", en: "{count:,} sequences, {size:,} bases"}
report.species: {zh: "文件中注明的物种：{species}", en: "Species, as the files give it: {species}"}
report.checks: {zh: 一致性检查, en: Checks}
report.passed: {zh: 通过, en: Passed}
report.failed: {zh: 注意, en: Warning}
report.repairs: {zh: 修正与说明, en: Repairs and remarks}
report.repairs.columns: {zh: 情况及处理 | 数量 | 例如, en: "What was found, and what was done | Count | Examples"}
report.no_repairs: {zh: 没有需要修正的地方。, en: Nothing needed repair.}
report.chromosomes: {zh: 染色体, en: Chromosomes}
report.chromosomes.columns: {zh: 名称 | 图中标注 | 长度（bp） | 基因数, en: Name | Label in figures | Length (bp) | Genes}
report.more_chromosomes: {zh: "另有 {count:,} 条序列未列出。", en: "{count:,} more sequences are not listed."}

repair.title_line: {zh: 注释中的标题行，已跳过, en: "Title lines in the annotation, skipped"}
repair.fasta_section: {zh: 注释末尾的 FASTA 部分，已跳过（例为行号）, en: "A FASTA section in the annotation, skipped (by line)"}
repair.reversed_coordinates: {zh: 起点大于终点的行，已对调（例为行号）, en: "Rows that start after their end, turned round (by line)"}
repair.unsorted_rows: {zh: 未按位置排列的转录本，已排序, en: "Transcripts whose rows were out of order, sorted"}
repair.cds_without_parent: {zh: 没有 Parent 的 CDS，已按编号或位置归入基因, en: "CDS with no parent, given a gene by id or position"}
repair.missing_parent: {zh: Parent 所指的行不存在，已按其子行补出, en: "Parents with no row of their own, made from their parts"}
repair.several_parents: {zh: 属于多条转录本的行，已分别计入, en: "Rows with several parents, given to each"}
repair.no_exon_rows: {zh: 没有 exon 行的转录本，已由 CDS 和 UTR 得出外显子, en: "Transcripts with no exon rows, given exons from their CDS and UTRs"}
repair.repeated_rows: {zh: CDS 行重复的转录本，重复行已去除, en: "Transcripts with repeated CDS rows, read once"}
repair.overlapping_cds: {zh: CDS 片段互相重叠的转录本，按原样拼接, en: "Transcripts whose CDS pieces overlap, joined as they stand"}
repair.alternative_cds: {zh: CDS 行互为替代的转录本，取最完整的读法, en: "Transcripts whose CDS rows are alternatives, read in the soundest way"}
repair.several_cds: {zh: 含多个编码序列的转录本，只保留一个, en: "Transcripts with several coding sequences, of which one was kept"}
repair.same_locus: {zh: 同一位点的多个模型，已并为一个基因, en: "Models of one locus, made one gene"}
repair.label_shared: {zh: 多个基因共用的基因名，未据此合并, en: "Gene names that several genes share, which were kept apart"}
repair.stop_outside_cds: {zh: 终止密码子在 CDS 之外，已并入, en: "Stop codons outside the CDS, taken in"}
repair.strand_inferred: {zh: 未注明链方向，已按阅读框判断, en: "No strand given, inferred from the reading frame"}
repair.phase_inferred: {zh: 未注明相位，已按阅读框判断, en: "No phase given, inferred from the reading frame"}
repair.phase_corrected: {zh: 相位有误，已改为能读出完整基因的相位, en: "Wrong phase, changed to the one that gives a whole gene"}
repair.gene_without_cds: {zh: 没有 CDS 的基因（非编码基因、假基因），未纳入, en: "Genes with no CDS (non-coding genes, pseudogenes), left out"}
repair.chromosome_renamed: {zh: 染色体名写法不同，已改用基因组中的名称, en: "Chromosomes spelled otherwise, given the genome's name"}
repair.length_differs: {zh: 注释声明的染色体长度与基因组不同, en: "Chromosomes whose stated length is not the genome's"}
repair.empty_sequence: {zh: 只有标题没有序列的记录，未纳入, en: "Records with no sequence, left out"}
repair.lower_case: {zh: 含小写字母的序列，已转为大写, en: "Sequences in lower case, put in upper case"}
repair.final_stop: {zh: 蛋白末尾的终止符（星号或句点），已去除, en: "Final stops (asterisk or full stop), removed"}
repair.gaps_removed: {zh: 含比对空位的序列，空位已去除, en: "Sequences with alignment gaps, read without them"}
repair.repeated_record: {zh: 编号和序列都相同的重复记录，只保留一条, en: "Records repeated with the same id and sequence, kept once"}
repair.repeated_id: {zh: 编号已被另一条序列使用的记录，两条都读入, en: "Records whose id another sequence has too, both read"}
repair.id_renamed: {zh: 不同基因使用了同一编号，已加后缀区分, en: "Different genes with one id, told apart by a suffix"}
repair.id_respelled: {zh: 蛋白编号与注释写法不同，已对应, en: "Protein ids that the annotation spells otherwise, matched"}
repair.joined_by_gene: {zh: 注释里没有这条转录本，已按基因对应, en: "Proteins whose transcript is not annotated, matched by their gene"}
repair.cds_trimmed: {zh: 带 UTR 或不从完整密码子开始的 CDS，已按蛋白截取, en: "CDS with UTRs or a leading part of a codon, trimmed to their protein"}
repair.cds_without_protein: {zh: 找不到对应蛋白的 CDS，未纳入, en: "CDS records that match no protein, left out"}
repair.other_isoforms: {zh: 代表转录本以外的可变剪接体，未纳入, en: "Isoforms other than the representative, left out"}
repair.no_position: {zh: 注释里找不到的蛋白，已保留，但没有位置, en: "Proteins that are not in the annotation, kept with no position"}
repair.no_protein: {zh: 得不到蛋白序列的基因，未纳入, en: "Annotated genes with no protein, left out"}
repair.translated_instead: {zh: 蛋白文件里没有的基因，已从基因组翻译, en: "Genes that the protein file lacks, translated from the genome"}
repair.outside_genome: {zh: 不在基因组序列范围内的基因；没有蛋白序列的未纳入, en: "Genes outside the genome's sequences, left out unless their protein was given"}
repair.internal_stop: {zh: 内部有终止密码子的蛋白，已保留，该位置记为 X, en: "Proteins with a stop inside, kept with X in its place"}
repair.partial: {zh: 缺少起始或终止密码子的基因，已保留并标记, en: "Partial genes, with no start or no stop codon, kept and flagged"}
repair.organelle: {zh: 细胞器基因，已保留并标记, en: "Organelle genes, kept and flagged"}
repair.pseudogene: {zh: 带 CDS 的假基因，已保留并标记, en: "Pseudogenes with a CDS, kept and flagged"}
repair.exception: {zh: 注释注明翻译有例外（如 RNA 编辑）的基因，已保留并标记, en: "Genes with an annotated exception such as RNA editing, kept and flagged"}
repair.trans_spliced: {zh: 反式剪接的基因，按注释中的顺序拼接, en: "Trans-spliced genes, joined in the annotation's order"}
repair.other_isoform: {zh: 基因结构取自同一基因的另一条转录本, en: Genes whose structure is another isoform's than their protein}
repair.cds_differs: {zh: CDS 与蛋白不一致的基因，已保留并标记, en: "Genes whose CDS does not encode their protein, kept and flagged"}

material.proteins: {zh: 蛋白序列（蛋白 FASTA，或基因组加注释）, en: "proteins (a protein FASTA, or a genome with its annotation)"}
material.positions: {zh: 基因注释（GFF3、GTF 或 BED）, en: "an annotation (GFF3, GTF or BED)"}
material.cds: {zh: 编码序列（CDS FASTA，或基因组加注释）, en: "coding sequences (a CDS FASTA, or a genome with its annotation)"}
material.genome: {zh: 基因组序列及其注释, en: a genome with its annotation}

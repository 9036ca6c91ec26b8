title: {zh: GO 功能注释, en: GO annotation}
description: {zh: 成员的 GO 和 KEGG 注释及其富集, en: "the members' GO and KEGG terms, and their enrichment"}
heading: {zh: "{family} 家族的功能注释", en: "Functional annotation of the {family} family"}
aim:
  zh: "为推测成员的功能，分析了其功能注释。"
  en: "For clues to their functions, we examined the members' functional annotation."
help:
  zh: |
    **输入**：输入整理和家族鉴定的结果包。可以提供全基因组的注释表：GAF、eggNOG-mapper 或 InterProScan 的输出，或“基因、条目”两列的表。

    **方法**：有注释表时，以表中全部有注释的基因为背景做超几何检验，并校正多重检验。没有时，按 pfam2go 由结构域给出条目，不做检验。

    **输出**：条目表、富集表和图。只是重复家族结构域的条目会被标出。
  en: |
    **Input**: the result archives of the prepared inputs and of the family's identification. You may add the whole genome's annotation:
    GAF, the output of eggNOG-mapper or InterProScan, or two columns of genes and terms.

    **Method**: with a table, each term gets a hypergeometric test against all of its annotated genes, corrected for their number. Without
    one, the domains give the terms through pfam2go, and nothing is tested.

    **Output**: the terms, their enrichment, and figures. A term that only restates the family's domain is marked.

kind.go: {zh: GO 或 KEGG 注释表, en: table of GO or KEGG terms}
input.go: {zh: 全基因组的 GO 或 KEGG 注释, en: The genome's GO or KEGG terms}
input.go.help: {zh: 可从基因组数据库下载，或用全部蛋白运行 eggNOG-mapper 或 InterProScan 得到。, en: "From the genome's database, or from eggNOG-mapper or InterProScan run on all the proteins."}
input.reference_go: {zh: 拟南芥或水稻的 GO 注释, en: GO terms of Arabidopsis or rice}
input.reference_go.help: {zh: 本物种没有注释表时使用，例如 omap fetch go 下载的拟南芥 GAF。, en: "For a species with no table of its own; omap fetch go gives that of Arabidopsis."}
option.most_terms: {zh: 最多画几个条目, en: Most terms drawn}

output.go_terms: {zh: 成员的 GO 条目, en: GO terms of the members}
rows.go_terms: {zh: GO 注释, en: GO annotations}
output.go_enrichment: {zh: GO 富集, en: GO enrichment}
rows.go_enrichment: {zh: 检验过的 GO 条目, en: GO terms tested}
output.kegg_terms: {zh: 成员的 KEGG 编号, en: KEGG numbers of the members}
output.kegg_enrichment: {zh: KEGG 通路富集, en: Enrichment of KEGG pathways}
output.go_term_bars: {zh: GO 条目分布图, en: The commonest GO terms}
output.go_enrichment_bars: {zh: GO 富集图, en: Enriched GO terms}
legend.go_term_bars: {zh: 成员中最常见的 GO 条目，每个成员只计其最具体的条目。空心条由家族的结构域决定，或几乎所有成员都有。, en: "The commonest of the members' most specific GO terms. Open bars follow from the family's domain, or hold for nearly every member."}
legend.go_enrichment_bars: {zh: 富集的 GO 条目（FDR < 0.05），不含被更具体的条目所解释的。数字为带有该条目的成员数／基因数。空心条由家族的结构域决定，或几乎所有成员都有。, en: "Enriched GO terms (FDR < 0.05), without those that a more specific term explains. Numbers are the members and the genes that have the term. Open bars follow from the family's domain, or hold for nearly every member."}

aspect.process: {zh: 生物过程, en: biological process}
aspect.function: {zh: 分子功能, en: molecular function}
aspect.component: {zh: 细胞组分, en: cellular component}
aspect.pathway: {zh: 通路, en: pathway}

no_terms:
  zh: "{file} 中没有 GO 或 KEGG 编号。"
  en: "{file} holds no GO or KEGG number."
  fix: {zh: "每行应有基因 ID 和 GO:0003700、K09284 或 ko04075 这样的编号。运行 InterProScan 时请加 --goterms。", en: "A row needs a gene's id and numbers such as GO:0003700, K09284 or ko04075. Run InterProScan with --goterms."}
other_genes:
  zh: "{file} 中的 ID（如 {theirs}）都不是这个基因组的基因。"
  en: "None of the ids in {file}, such as {theirs}, is a gene of this genome."
  fix: {zh: 请使用同一物种、同一注释版本的表，每行一个基因。拟南芥或水稻的表请作为 reference_go 提供。, en: "Use a table of the same species and release of its annotation, with one gene in each row. Give a table of Arabidopsis or rice as reference_go."}
no_references:
  zh: "{file} 中没有这个家族在拟南芥或水稻中的成员。"
  en: "{file} names none of this family's members in Arabidopsis or rice."
  fix: {zh: 表中需用 AGI 或 RAP-DB 编号，且家族须在内置目录中。, en: "The table needs AGI or RAP-DB ids, and the family must be in the catalogue."}
too_many_rows:
  zh: "{file} 超过了 {limit:,} 行。"
  en: "{file} has more than {limit:,} rows."
  fix: {zh: 请只保留本物种的行。, en: Keep only the rows of your species.}
warning.strangers: {zh: "注释表中有 {count:,} 个 ID 不对应这个基因组中唯一的基因，没有使用：{names}。", en: "{count:,} id(s) of the table (fits|fit) no single gene of this genome, and went unused: {names}."}
warning.unknown: {zh: "{count:,} 个 GO 条目在 {release} 版本体中不存在或已废弃，没有使用：{names}。", en: "{count:,} GO term(s) (is|are) obsolete or absent in the ontology of {release}, and went unused: {names}."}
warning.no_reference: {zh: "{count} 个成员最相似的参考蛋白一致性低于 {least}% 或在表中没有条目，只由结构域注释：{names}。", en: "For {count} member(s), the closest reference is under {least}% identical or has no term in the table, so only the domains gave terms: {names}."}
warning.negated: {zh: "{count:,} 行带有 NOT 限定词，没有使用。", en: "{count:,} row(s) with the qualifier NOT went unused."}

summary.tested:
  zh: "{members} 个成员中有 {annotated} 个得到 GO 注释；{enriched} 个条目显著富集，其中 {restating} 个只是家族结构域的必然结果。"
  en: "Of {members} member(s), {annotated} (has|have) GO terms; {enriched} term(s) (is|are) enriched, of which {restating} only (restates|restate) the family's domain."
summary.table: {zh: "{members} 个成员中有 {annotated} 个得到 GO 注释，共 {terms} 个条目；未做富集检验。", en: "Of {members} member(s), {annotated} (has|have) GO terms, {terms} in all; enrichment was not tested."}
summary.domains:
  zh: "由结构域为 {annotated} 个成员推得 {terms} 个 GO 条目；富集检验需要全基因组的注释表。"
  en: "Their domains give {annotated} member(s) {terms} GO term(s); a test of enrichment needs the whole genome's annotation."
summary.carried: {zh: "由结构域和最相似的参考蛋白为 {annotated} 个成员推得 {terms} 个 GO 条目；富集检验需要全基因组的注释表。", en: "Their domains and closest references give {annotated} member(s) {terms} GO term(s); a test of enrichment needs the whole genome's annotation."}
summary.none: {zh: 成员的结构域没有对应的 GO 条目；需要全基因组的注释表。, en: "The members' domains have no GO terms; these need the whole genome's annotation."}
method.domains: {zh: "GO 条目（{release} 版本体）由各成员的结构域按 pfam2go 推得。", en: "GO terms (ontology of {release}) were inferred from each member's domains through pfam2go."}
method.table: {zh: "GO 条目（{release} 版本体）取自所提供的注释；其中没有条目的成员按 pfam2go 由结构域推得。", en: "GO terms (ontology of {release}) were taken from the supplied annotation or, for members that have none there, from their domains through pfam2go."}
method.reference: {zh: "{count} 个成员还取用了拟南芥或水稻中最相似成员（局部比对一致性 ≥ {least}%）的条目；得分不足该蛋白自身得分的 30% 时不取生物过程。", en: "{count} member(s) also took the terms of the closest member in Arabidopsis or rice (local identity ≥ {least}%), without its processes where the score was under 30% of its own."}
method.test:
  zh: "沿 is_a 和 part_of 关系传递条目后，以 {background:,} 个有注释的基因为背景做单侧超几何检验，并用 Benjamini–Hochberg 法校正。"
  en: "Terms were propagated along is_a and part_of, and tested against {background:,} annotated genes by the one-sided hypergeometric test, with Benjamini–Hochberg correction."
method.kegg: {zh: KEGG 编号取自所提供的注释。, en: KEGG numbers were taken from the supplied annotation.}
check.members.passed: {zh: "注释表为 {count} 个成员给出了 GO 条目。", en: "The table gives GO terms for {count} member(s)."}
check.members.failed: {zh: "注释表只为 {count} 个成员给出了 GO 条目，不到一半。", en: "The table gives GO terms for only {count} member(s), fewer than half."}
check.background.passed: {zh: "背景为 {genes:,} 个基因中有注释的 {background:,} 个。", en: "The background is the {background:,} annotated genes of {genes:,}."}
check.background.failed: {zh: "表中只有 {background:,} 个有注释的基因，或没有成员，无法检验富集；请提供全基因组的注释。", en: "With {background:,} annotated gene(s), or no member among them, the table allows no test; give the whole genome's annotation."}
finding: {zh: "“{term_name}”（{term}）富集 {fold:.1f} 倍（FDR = {padj:.1e}），涉及 {members} 个成员：{names}。", en: "“{term_name}” ({term}) is enriched {fold:.1f}-fold (FDR = {padj:.1e}), in {members} members: {names}."}

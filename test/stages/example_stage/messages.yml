title: {zh: 糖基化位点, en: Glycosylation sites}
description: {zh: 统计序列模式, en: counts a pattern}
help: {zh: 统计每个成员蛋白中的序列模式。, en: Counts a pattern in each member's protein.}
input.pattern: {zh: 序列模式, en: Pattern}
kind.pattern: {zh: 序列模式, en: a pattern}
parameter.least: {zh: 最少位点数, en: Fewest sites}
option.bar_height: {zh: 柱高, en: Height of the bars}
output.sequon_counts: {zh: 位点数, en: Counts of sequons}
output.sequon_bars: {zh: 位点数柱状图, en: Bars of sequons}
legend.sequon_bars: {zh: 每个成员的位点数。, en: The sites of each member.}
summary: {zh: "{genomes} 个基因组，{count} 个成员。", en: "Counted in {count} members, beside {genomes} genomes."}

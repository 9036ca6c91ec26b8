# The Chinese for each part of a function in the promoter stage's `elements.tsv`.
"bound by ": 由 {} 结合
DNA replication: DNA 复制
TGACG-motif and as-1 are its other strand: TGACG-motif 和 as-1 是它的互补链
abscisic acid: 脱落酸
anaerobiosis: 厌氧诱导
anoxia: 缺氧
auxin: 生长素
calcium signals: 钙信号
couples with ABRE: 与 ABRE 协同
cytokinin: 细胞分裂素
defence and stress: 防御和胁迫
dehydration: 脱水
dividing cells: 分裂中的细胞
drought: 干旱
drought, salt and cold: 干旱、盐和低温
elicitors and wounding: 激发子和损伤
endosperm: 胚乳
epidermis: 表皮
ethylene: 乙烯
ethylene and jasmonate: 乙烯和茉莉酸
flowering: 开花
general stress: 一般胁迫
gibberellin: 赤霉素
heat: 高温
histone genes in dividing cells: 分裂细胞中的组蛋白基因
iron deficiency: 缺铁
jasmonate: 茉莉酸
jasmonate and elicitors: 茉莉酸和激发子
leaf: 叶
light: 光
low temperature: 低温
meristem: 分生组织
methyl jasmonate: 茉莉酸甲酯
mitosis: 有丝分裂
pathogens and wounding: 病原和损伤
phosphate starvation: 缺磷
phytochrome A: 光敏色素 A
phytochrome and the clock: 光敏色素和生物钟
proline and low osmolarity: 脯氨酸和低渗
root primordia: 根原基
salicylic acid: 水杨酸
seed: 种子
storage proteins: 贮藏蛋白
systemic acquired resistance: 系统获得性抗性
the circadian clock: 生物钟
unfolded proteins: 未折叠蛋白
vascular tissue and polarity: 维管组织和极性
wounding: 损伤
xylem and phenylpropanoids: 木质部和苯丙烷类

# What a pinyin keyboard offers in place of our words. One that is a word itself counts only near a family or members.
homophones:
  鉴定: '[签监简建检见剑]定|鉴[订顶]|坚定(?=.{0,20}(?:家族|成员|基因|[a-z]{3}))'
  进化树: '[进近净金]化[树数术书述](?!据|量|目|字)'
  发育树: '发育[数术书](?!据|量|目|字)'
  系统发育: '系统[发法][语于玉]'
  建树: '(?<![构创搭新])建[数术](?!据|量|学|字|组)'
  顺式: '顺[势氏时是](?=作用|元件|原件|调控)'
  元件: '(?<=作用|顺式|调控|响应)(?:原件|元间)|(?<=启动子)原件'
  启动子: '[启起][动东][子字自仔](?!动)'
  共线性: '[共公供工贡][线现显限献]性|共线[型形]'
  基序: '(?<=保守)(?:[基机积][续叙绪蓄]|继续)'
  理化性质: '[理李梨][化华话花]性[质制]'
  家族: '(?<=[a-z因亚 ])[家加][组足簇]'
  染色体: '[染然]色[体提题]'
  外显子: '外[现线]子'
  内含子: '内[涵函]子'
  分析: '分[折晰]'
  热图: '热[土途]'
  等电点: '等[电点店殿][电店典]|等[点店殿]点'
  亚细胞: '[亚压][细系][包泡]|[压雅]细胞'
# Slips in words that are too short to be mended by their likeness.
slips:
  well: '^[Hh]mm+(?=,|\.|$| (?:interesting|ok|okay|[Ii] |that|let|so |but |maybe))'
  supervisor: '(?:(?<=\b[Mm]y )|(?<=\b[Oo]ur ))(?-i:PI)(?= (?:want|ask|sa[yi]|think|told|like|prefer|would|need))'
  ddCt: '(?<!\.)2 ?\^? ?[-−] ?dd[Cc][Tt]'
  with: wiht|wtih|iwth
  the: teh|hte
  among: amoung
  their: thier
  length: lenght
  and: adn
  which: whcih|wich|whihc
  what: waht|wht
  than: '(?:(?<=more )|(?<=less )|(?<=[a-z]{3}er )(?<!after )(?<!other )(?<!later ))then(?= \d)'
# English words that are mended, besides those of the stages' declarations.
words: >-
  analysis analyses analyse analyze family families build construct calculate generate complete pipeline everything
  please protein proteins perform chromosome chromosomes members phylogenetic published dataset genome
# Real words that are one slip from those.
real: >-
  homolog homologue identity promote stricture analyst analyser analyzer compete protean publisher conserver conversed paris clutter

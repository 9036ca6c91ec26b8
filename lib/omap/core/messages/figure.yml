option.title: {zh: 标题, en: Title}
option.width_mm: {zh: 图宽（毫米）, en: Figure width in mm}
option.width_mm.help: {zh: 留空则用期刊的单栏或双栏宽度。, en: Empty gives a journal's single or double column.}
option.journal: {zh: 期刊尺寸, en: Journal's width}
option.font: {zh: 字体, en: Font}
option.font_size: {zh: 字号（磅）, en: Font size in points}
option.colors: {zh: 颜色, en: Colours}
option.colors.help:
  zh: "颜色名、色值或配色名，例如“红色, 蓝色”“#0072B2”“set2”。留空则用色盲友好的配色。"
  en: "Names, values or a palette, such as “red, blue”, “#0072B2” or “set2”. Empty gives a palette for colour-blind readers."
option.subfamily_colors: {zh: 各亚家族的颜色, en: Colours of subfamilies}
option.subfamily_colors.help: {zh: "例如 IIa=红色, III=蓝色。", en: "Such as IIa=red, III=blue."}
option.motif_colors: {zh: 各基序的颜色, en: Colours of motifs}
option.motif_colors.help: {zh: "例如 1=红色, 2=蓝色。", en: "Such as 1=red, 2=blue."}
option.legend: {zh: 图例, en: Legend}
option.legend.bottom: {zh: 下方, en: Below}
option.legend.right: {zh: 右侧, en: On the right}
option.panel_letters: {zh: 分图字母, en: Panel letters}
option.panel_letters.upper: {zh: "A, B", en: "A, B"}
option.panel_letters.lower: {zh: "a, b", en: "a, b"}
option.members: {zh: 只显示这些成员, en: Show only these members}
option.members.help: {zh: 名称或基因 ID，用逗号分隔。, en: "Names or gene ids, parted by commas."}
option.hidden: {zh: 隐藏的成员, en: Hidden members}
option.order: {zh: 成员顺序, en: Order of members}
option.order.help: {zh: 列出的成员排在最前。, en: Those listed come first.}
option.sort: {zh: 其余成员的排序, en: Sorting of the other members}
option.sort.name: {zh: 按名称, en: By name}
option.highlight: {zh: 突出显示的成员, en: Highlighted members}
option.highlight_by: {zh: 突出的方式, en: Highlighted by}
option.highlight_by.color_bold: {zh: 变色并加粗, en: Colour and bold}
option.highlight_by.color: {zh: 变色, en: Colour}
option.highlight_by.bold: {zh: 加粗, en: Bold}
option.highlight_by.mark: {zh: 星号, en: An asterisk}
option.highlight_color: {zh: 突出显示的颜色, en: Colour of highlights}
option.tiff: {zh: 另存 TIFF, en: Also save a TIFF}
option.dpi: {zh: PNG 和 TIFF 的分辨率（dpi）, en: Resolution of PNG and TIFF in dpi}
option.logo: {zh: 序列标识图, en: Sequence logo}
option.conserved: {zh: 保守残基的最低比例（%）, en: Least share of a conserved residue in %}
option.insertions: {zh: 写出的插入最长几个残基, en: Longest insertion that is spelled out}
option.all_rows: {zh: 大家族也画出全部序列, en: "Every sequence, even of a large family"}
option.numbers: {zh: 格内数字, en: Numbers in the cells}
option.density: {zh: 基因密度, en: Gene density}
option.dot_size: {zh: 点的大小（磅）, en: Size of dots in points}
choice.auto: {zh: 自动, en: Automatic}
choice.none: {zh: 无, en: None}
choice.true: {zh: 是, en: "Yes"}
choice.false: {zh: 否, en: "No"}
choice.shown: {zh: 显示, en: Shown}
preset.auto: {zh: "{journal}（{narrow:g} 或 {wide:g} mm）", en: "{journal} ({narrow:g} or {wide:g} mm)"}
preset.single: {zh: "{journal} 单栏（{narrow:g} mm）", en: "{journal}, one column ({narrow:g} mm)"}
preset.double: {zh: "{journal} 通栏（{wide:g} mm）", en: "{journal}, full width ({wide:g} mm)"}
verbatim: {zh: "{text}", en: "{text}"}

rule.choice: {zh: "可选：{choices}", en: "choose from {choices}"}
rule.number: {zh: "应为 {ge:g} 到 {le:g} 的数", en: "it must be a number from {ge:g} to {le:g}"}
rule.whole: {zh: "应为 {ge:g} 到 {le:g} 的整数", en: "it must be a whole number from {ge:g} to {le:g}"}
rule.text: {zh: 太长，或含有不允许的字符, en: "it is too long, or holds a character that is not allowed"}
unknown_figure:
  zh: "没有名为 {name} 的图。"
  en: "There is no figure {name}."
  fix: {zh: "现有的图：{known}。", en: "The figures are: {known}."}
unknown_option:
  zh: "没有选项 {name}。"
  en: "There is no option {name}."
  fix: {zh: "可用的选项：{known}。", en: "The options are: {known}."}
shared_only:
  zh: "{name} 不能只对一张图设置：亚家族和基序在所有图中颜色一致。"
  en: "{name} cannot be set for one figure: a subfamily or motif has one colour in all of them."
  fix: {zh: "请对所有图设置 style.{name}。", en: "Set style.{name}, for all figures."}
unknown_color:
  zh: "不认识颜色“{name}”。"
  en: "“{name}” is no known colour."
  fix:
    zh: "请用 #RRGGBB、颜色名（{colors}，或其中文名）或配色名（{palettes}）。"
    en: "Use #RRGGBB, a name ({colors}) or a palette ({palettes})."
one_color:
  zh: "“{text}”不是一种颜色。"
  en: "“{text}” is not one colour."
  fix: {zh: 这里请只写一种颜色，例如“红色”。, en: "Give a single colour here, such as red."}
color_pairs:
  zh: "无法从“{text}”看出哪种颜色给谁。"
  en: "“{text}” does not say what gets which colour."
  fix: {zh: "请写成“名称=颜色”，用逗号分隔。", en: "Write NAME=COLOUR, parted by commas."}
unknown_member:
  zh: "家族中没有 {names}（选项 {option}）。"
  en: "The family has no member {names} (option {option})."
  fix: {zh: "请用成员的名称或基因 ID，以逗号分隔，例如 {known}。", en: "Give names or gene ids, parted by commas, such as {known}."}
unknown_name:
  zh: "这张图中没有 {names}（选项 {option}）。"
  en: "The figure has no {names} (option {option})."
  fix: {zh: "可选：{known}。", en: "It has: {known}."}
nobody_left:
  zh: 这样设置后，图中一个成员也不剩。
  en: These options would leave the figure without a member.
  fix: {zh: "请至少保留一个，例如 {names}。", en: "Keep at least one, such as {names}."}
nothing_left:
  zh: 这样设置后，图中没有可画的内容。
  en: These options would leave nothing to draw.
  fix: {zh: "请放宽 {options}。", en: "Let more through {options}."}
wider:
  zh: "“{figure}”宽 {width} mm，超过了要求的宽度，否则标签放不下。可以少显示一些成员，或减小字号。"
  en: "“{figure}” is {width} mm wide, more than was asked, so that its labels fit. Show fewer members, or use a smaller font."
coarser:
  zh: "“{figure}”太大，位图只有 {dpi} dpi。PDF 和 SVG 不受影响。"
  en: "“{figure}” is so large that its bitmaps have only {dpi} dpi. The PDF and SVG are not affected."

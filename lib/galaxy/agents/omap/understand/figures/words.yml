# The words of an order for a figure, besides those of ../words.yml, of the declarations and of the study.
filler: >-
  both families|两个家族|with|supervisor wants|advisor wants|boss wants|reviewer wants|导师要|导师要求|导师想要|导师让|老师让|老板让|老板要|老板要求|审稿人要求|审稿人让|send|发我|发给我|gene|member|protein|element|sample|tissue|organ|column|cell|side|export|save|download|output|format|file|copy|wide|size|do|look|run|appear|showing|shown|drawn|related|responsive|type|kind|panel|left|outer|outside|number of|only the
  |类|响应|相关|相关的|有关的|基因|成员|蛋白|元件|样本|样品|组织|器官|方案|风格|样式|形式|导出|保存|存|另存|输出|下载|格式|版本|尺寸|大小|格子|单元格|格|旁边|左边|左侧|外面|外围|一圈|条|一列|列|一栏|栏|分|期刊|杂志|journal|种|色|色系|系|渐变|gradient|具体|重点|特别|色调|track|layer|behind|combined|box|棵|轨道|一层|柱状|scale|node|节点|tone|shade|letter|coloured|colored|cells of|这几个|那几个|这两个|两个基因|出图|版|.|?|!
  |split|spread|resize|rescale|adapt|adjust|fit|match|suit|meet|follow|conform|comply|dimension|layout of|appearance|looked|how it|it was|originally|visible|readable|legible|clearer|clearly|easier to read|easy to read|so that|排版|版式|版面|宽高|外观|方便看|看得清|看清|看清楚|清楚|清晰|美观|醒目|明显|显眼|位置
  |friendly|safe|form|form of|next to|beside|alongside|adjacent|near|portion|area|section|bit of|look better|looks better|theme|themed|based|colorway|view|visualisation|visualization|illustration|artwork|item|entry|annotation track|shape of|友好|那种形式|形态|样的|模样|旁|边上|侧边|周围|四周|顶上|那栏|那列|那行|那圈|那层|那条|信息|内容|项|图形化|可视化|展现|呈现|他们|他们的|它的|该刊|配图|插图|作图|图表|主题|调子|为主
"off": unmark|unhighlight|expand|uncollapse|unfold|展开|cancel|stop showing|stop drawing|stop displaying|停止显示|不再显示
becomes: go back to|switch back to|change back to|换回|改回|换个|换一个|改个|as|为|一致
draw: draw|redraw|redo|remake|replot|regenerate|重做|重新生成|plot it|render|画|画成|画出|重画|重新画|绘制|重新绘制|做|做成
# A tree that is built of fewer members is another tree, and not this one with some hidden.
build: build|建|构建
link: ",|、|;|。|and|and then|then|but|so|&|/|+|和|与|及|以及|跟|并|并且|同时|然后|还有|另外|但|但是|不过|接着"
figure: figure|fig|plot|picture|image|chart|graph|diagram|图|图片|图形|图像
every: >-
  everything|all figures|all the figures|all of the figures|all my figures|every figure|every plot|all plots|all the plots|everywhere|throughout
  |所有图|所有的图|所有图片|所有的图片|全部图|全部图片|全部的图|每张图|每个图|所有图表|图都|图片都|全局
# Of its letters. Beside a size or a step, they are its font.
text: name|label|text|lettering|tip label|名字|名称|文字|字|标签|基因名|基因名称|基因标签|叶标签|线|线条
only: just|just show|show just|just the|just draw|只标|只标注|只标出
"on": printed|written|写|写出|写出来|write|annotate|标出|标注|注明|填上
label: unmark|unhighlight|不用标|别标|不要标|不标|label|mark|flag|tag|call out|stand out|标记|标注|标签|标一下|标|标成|标为|打|打上|annotate|point out|pick out|single out|circle out|indicate|pinpoint|圈出|圈出来|点出|指出|标明|标示|标识|注明
bold: bold
# These have no part in a verb of hiding that stands before them.
stays: keep|leave|want|need|要|保留|保持|不变|照旧
same: leave|保持|不变|照旧
in_turn: respectively|分别
sorry: sorry|oops
denial: not|不|不要|不用|别
# Of a colour scale, in order.
end:
  0: low|low expression|low value|低|低表达|低值
  1: middle|medium|中间|中等
  2: high|high expression|high value|高|高表达|高值
# With "off", it undoes a collapse.
option:
  collapse: expand|uncollapse|unfold|展开
# Before what a figure may or may not show, it shows it.
put: put|放|放上|填
# These name the figure, where no other is spoken of.
part_of:
  expression_heatmap: cell|格子|单元格
first: 在前|在前面|first|at the top|to the top|on top|最前|最前面|最上面|排在最前|排最前|第一行|第一列|first column|最左边|第一个|第一位|置顶
order: order|sort|sorted|ordered|arrange|reorder|顺序|排列|排序|排成|排
alphabet: alphabetical|alphabetically|a to z|a-z|字母顺序|字母序|编号
group: subfamily|group|clade|subgroup|亚家族|亚族|亚组|组|分支|第
motif: motif|基序
side:
  right: right|right side|right-hand side|右|右边|右侧|右面
  bottom: bottom|below|underneath|下面|下方|下边|底部|底下
least: over
most: up to
width: width|宽|宽度
step:
  1: bigger|larger|enlarge|increase|大|调大|放大|加大|增大|改大|变大|大一号
  -1: smaller|shrink|reduce|decrease|小|调小|缩小|减小|改小|变小|小一号
stretch:
  1: wider|widen|加宽|拉宽|宽一点|宽一些
  -1: narrower|变窄|窄一点|窄一些
reset: reset|restore|default|defaults|original|恢复|恢复默认|默认|重置|还原|原样|原来|back to how it looked|back to how it was|as it was|the way it was|原来的样子|最初|初始|恢复成|恢复到|还原成
remember: remember|from now on|in future|in the future|always|my default|记住|记下|以后默认|以后|今后|以后都|设为默认
# Every figure is saved in these.
format: pdf|svg|png|vector|矢量|矢量图
# It is the family that changes, and no figure.
family: family member|member list|from the family|to the family|of the family|家族成员|成员名单|成员列表|家族里|家族中|成员里|成员中
# These say that it does not.
aside: >-
  keep it in the family|keep them in the family|keep it as a member|keep them as members|don't change the members|not from the family|leave the members alone|don't rerun|no rerun
  |成员不要动|成员不动|成员别动|别动成员|不要动成员|成员不变|不改成员|不要改成员|别从家族里删|不要从家族里删|不用重跑|不用重建|不用重新算|不用重新建树|其他不变|别的不变|其他不动
# What no option does. A part that holds one sets nothing.
unable: >-
  tall|taller|height|half|swap|italic|italicise|italicize|unrooted|rotate|transpose|flip|transparent|thicker|thinner|lighter|darker|scale bar|border|eps|jpg|jpeg
  |号染色体|高度|一半|交换|互换|斜体|无根|旋转|转置|翻转|透明|粗一点|细一点|浅一点|深一点|比例尺|边框
more: also|too|as well|add|back|也|加|加上|加回|加回来
# Together, these ask for colours without naming any.
colors: color|colour|palette|motif color|motif colour|颜色|配色
other: don't like|do not like|不喜欢|different|another|other|nicer|换一套|换一个|换一种|换个|换一下|别的|其他|好看
# Where a sample's column goes.
place:
  before: before|ahead of|in front of|left of|前面|之前|前边|前头|左边
  after: after|behind|right of|后面|之后|后边|后头|右边
  last: last|at the end|to the end|最后|最后面|最后一列|末尾|最右边
# What is wrong with the letters, as the step that would mend it.
wanting:
  1: too small|bit small|a bit small|a little small|too tiny|tiny|太小|偏小|有点小|过小
  -1: too big|bit big|a bit big|a bit large|too large|huge|太大|偏大|有点大|过大
# What a figure's colours are the colours of.
painted:
  synteny_circle: link|line|arc|curve|connecting line|连线|连接线|弧线|曲线|线|线条
  synteny_ribbons: link|line|curve|connecting line|连线|连接线|曲线|线|线条

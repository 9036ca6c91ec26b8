# The words around the value of a parameter or an input, besides those of words.yml.
stop: ",|;|.|!|?|。"
and: and|but|or|&|+|、|和|与|及|以及|跟|或
range: "-|~|to|through|到|至"
between: between|之间|范围|范围内|区间
counter: 个|次|条|种|对|分|times|x
whether: 要不要|是不是|用不用|能不能|有没有
seek: find|多找|少找|找|要|取|还是
copula: is|are|是
# A fold change that is not yet a logarithm.
fold: fold change|fold change cutoff|fold change threshold|fc|差异倍数|倍数
nth: 第|#|no.|number
quantity: >-
  window|blast|blastp|transformed|count|number of|length|size|threshold|cutoff|cut-off|level|range|region|sequence|distance|replicate|score|search|scan|analysis|test|find|look for|search for|searching for|bother|first|absolute|abs|more|fewer
  |多找|少找|再多找|增加|组|数量|数目|数|个数|次数|长度|大小|区域|区|序列|阈值|距离|绝对值|找|搜|扫|跑|分析|预测|检验|输入|数据|中间|input|data
# A number beside one of these counts or names them, and is no setting.
thing: gene|member|protein|family|tissue|organ|sample|chromosome|chr|genome|species|others|gene pair|treatment|condition|time point|处理|时期|时间点|基因|成员|蛋白|家族|组织|器官|样本|样品|染色体|号染色体|基因组|物种|基因对
own: my|我的|own|my own|uploaded|i uploaded|custom|自己|自己的|上传的|传的|我上传的|自定义|自带的
file: output|result|prediction|结果|file|table|list|sheet|文件|表|表格|列表
again: again|rerun|重跑|重做|重算|重建|再跑|再做|再算|再扫|再筛|再来
# These return a setting to its default, and `defaults` all of a stage's.
default: default|default value|default setting|默认|默认值|默认设置|默认参数
reset: reset|restore|revert|back to default|back to the default|back to its default|恢复|恢复成|恢复到|恢复为|改回|调回|换回|设回|回到|还原|还原成|重置
defaults: default setting|default parameter|默认设置|默认参数

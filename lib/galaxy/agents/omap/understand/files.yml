# The words of a wish to see or fetch a result's file, besides those of words.yml and of the declarations.
open: open|preview|view|show|see|look at|pull up|display|what's in|what is in|打开|预览|浏览|查看|看|看看|看一下|看下|瞧|瞅|翻|翻到|显示|print|browse|inspect|check|read|打印|读|读取|调出|调出来|查阅|过目|what's inside|what is inside|给我看|给我看看
# These say that a file is meant, where "show the genome" does not.
opening: open|preview|打开|预览
# What exists is handed over, unless it is wanted afresh.
wish: i'd like|i would like|need|want|would like|'d like|get|要|想要|需要|给我|再给我|来一份|now the|is there|do you have|有没有|有吗|有么
afresh: new|fresh|again|another|重新|新|新的|再|重|再次
fetch: >-
  how do i download|how to download|how can i download|怎么下载|如何下载|怎么导出|download|export|save|send|hand over|link|where|where's|where is|where are|find|locate|get|give me|list the outputs|list the files|output
  |how do i get|找|找一下|找找|打包|打个包|打一个包|打成包|压个包|下载|导出|保存|另存|发我|发给我|链接|在哪|在哪里|在哪儿|哪里|哪儿|哪个是|哪个文件是|哪个数据集是|哪下|拿|存
  |grab|fetch|copy of|a copy of|share|email|retrieve|obtain|access|导出来|传给我|发一下|发过来|获取|拿到|取回|拷贝|下下来
  |can i have|may i have|could i have|where did you put|where did you save|where can i find|zip up|compress|压缩|放哪|放哪儿|放在哪|存哪|存在哪|去哪|去哪里|能给我
  |导成|导出成|导出为|怎么拿|怎么拿到|怎么获取|如何获取|怎么得到
saving: download|export|how do i download|how to download|how can i download|下载|导出|怎么下载|如何下载|怎么导出
table: table|tsv|spreadsheet|sheet|matrix|表|表格|矩阵|list of members|列表|名单|清单
file: file|dataset|gff|gff3|gtf|genome fasta|文件|数据集|哪个文件是|哪个数据集是
figure: figure|plot|picture|image|图|图片
everything: output|list the outputs|list the files|result files|output files|结果文件|everything|all results|all the results|all outputs|all the outputs|all files|bundle|package|pack|打包|打个包|打一个包|打成包|压个包|所有结果|全部结果|压缩包
format:
  pdf: pdf|vector|high resolution|high-res|高清|高清图|高分辨率|矢量|矢量图
  svg: svg|editable|editable version|illustrator|可编辑|ai 格式
  png: png
  tiff: tiff|tif
  jpg: jpg|jpeg
  eps: eps
  nwk: newick|nwk
  faa: fasta
  docx: word|docx
  xlsx: excel|xlsx
  html: html|网页
  zip: zip
# Outputs that no declaration has words for, by stage and name.
named_file:
  phylogeny alignment.faa: multiple sequence alignment|multiple alignment|sequence alignment|msa|alignment|alignment file|多序列比对|序列比对|比对文件|比对结果
  phylogeny alignment_trimmed.faa: trimmed alignment|修剪后的比对
  phylogeny tree.nwk: tree file|树文件|进化树文件
  network network_graph.graphml: graphml|cytoscape file|network file|网络文件
  report tables.xlsx: supplementary table|supplemental table|workbook|附表|补充材料|补充材料的表|补充表|补充表格
  report manuscript_en.docx: manuscript draft|draft manuscript|english manuscript|论文初稿|英文稿
other_figure: volcano|venn|venn diagram|upset|sankey|manhattan|ma plot|火山图|韦恩图|维恩图|桑基图|曼哈顿图
filler: >-
  as|is|are|do|does|to|summary|count|into|with|which|result|run|format|copy|content|data|member|gene|family|total|few|first|last|line|row|i uploaded|.|?|!|,
  |是|成|为|到|统计|分类|汇总|信息|详情|明细|格式|版|版本|version|结果|内容|数据|成员|基因|家族|历史|历史记录|一共|总共|共|之前|那篇|一眼|量
  |available|文档|整理|整理成|汇总成
  |analysis|分析|下来|刚才|改|改好
# Datasets that the user brought, by their kind.
upload:
  genome: genome|genome fasta|assembly|基因组
  annotation: annotation|gff|gff3|gtf|注释
  expression: expression matrix|expression file|tpm file|表达矩阵|表达文件
  document: paper|article|论文|文章|文献

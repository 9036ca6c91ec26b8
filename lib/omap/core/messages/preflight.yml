run_anyway: {zh: 文件没问题，仍然运行, en: "The files are right; run anyway"}
wrong_kind:
  zh: "第 {number} 个数据集被用作 {input}，但它的内容看起来是 {kind}。"
  en: "Dataset {number} is given as {input}, but its content looks like {kind}."
  fix: {zh: 请检查是不是选反了文件。, en: Check whether two files were swapped.}
two_species:
  zh: "这些文件（{files}）看起来属于不同的物种：{species}。"
  en: "These files ({files}) look like different species: {species}."
  fix: {zh: 请使用同一物种、同一版本的序列和注释。, en: Use sequences and an annotation of one species and version.}
other_chromosomes:
  zh: "注释里的染色体（{annotation}）和基因组里的（{genome}）命名不同。"
  en: "The annotation's chromosomes ({annotation}) are not named as the genome's are ({genome})."
  fix: {zh: 它们可能来自不同的来源，请从同一处下载两者。, en: "They probably come from different sources: download both from the same one."}
other_assembly:
  zh: "这两个文件（{files}）看起来不配套：注释里开头的编码区，在基因组的相应位置上多数读不通。"
  en: "These two files ({files}) seem not to belong together: most of the annotation's first coding exons hold stop codons in this genome."
  fix: {zh: 请使用同一物种、同一组装版本的基因组和注释。, en: Use a genome and an annotation of one species and one assembly.}
no_tool:
  zh: "这台 Galaxy 没有安装工具 {tool}。"
  en: "This Galaxy does not have the tool {tool}."
  fix: {zh: 请管理员把 OMAP 的 tool_conf.xml 加入 tool_config_file。, en: Ask its administrator to add OMAP's tool_conf.xml to tool_config_file.}
memory:
  zh: "“{stage}”大约需要 {need} MB 内存，而它的作业只能得到 {have} MB。"
  en: "{stage} needs about {need} MB of memory, and its job would get {have} MB."
  fix: {zh: 请管理员提高该工具的内存，或者不做这一步。, en: "Ask the administrator to give this tool more memory, or leave the stage out."}
cores:
  zh: "作业被设置为使用 {slots} 个核心，而这台机器只有 {cores} 个。"
  en: "Jobs are set to use {slots} cores, and this machine has {cores}."
  fix: {zh: 请管理员调低 local_slots。, en: Ask the administrator to lower local_slots.}
disk:
  zh: "这次分析大约需要 {need} 磁盘空间，现在只剩 {free}。"
  en: "The analysis needs about {need} of disk, and {free} is free."
  fix: {zh: 请彻底删除不再需要的数据，或联系管理员。, en: "Purge data that you no longer need, or tell the administrator."}
quota:
  zh: "这次分析大约需要 {need}，而你的配额只剩 {free}。"
  en: "The analysis needs about {need}, and {free} of your quota is left."
  fix: {zh: 请彻底删除不再需要的数据，或申请更多配额。, en: "Purge data that you no longer need, or ask for a larger quota."}
too_many_runs:
  zh: "你已经有 {limit} 次分析在同时运行，这是上限。"
  en: "You already have {limit} analyses under way, which is the limit."
  fix: {zh: 请等其中一次结束，或者取消一次。, en: "Wait for one to end, or cancel one."}

heading: {zh: 我记得下面这些，只用于你自己以后的分析。说“清除记忆”可以全部删掉。, en: 'I remember this, for your own later analyses alone. Say "forget everything" to clear it.'}
nothing: {zh: 我还没有记住任何关于你的事。, en: I remember nothing about you yet.}
forgotten: {zh: "已清除 {count} 条记忆。历史里的数据和对话不受影响。", en: "Cleared {count} item(s). Your histories and conversations are untouched."}
time: {zh: "“{stage}”通常用时 {seconds:.0f} 秒（最近 {runs} 次）。", en: "{stage} usually takes {seconds:.0f} s (last {runs} run(s))."}
fix: {zh: "“{stage}”失败时，这个办法奏效过：{fix}。", en: "When {stage} failed, this worked: {fix}."}
style: {zh: "图的样式：{style}。", en: "Figure style: {style}."}
prefix: {zh: "{species} 的前缀是 {prefix}。", en: "The prefix of {species} is {prefix}."}
source: {zh: "有几组数据可选时，你选了 {files}。", en: "Where several sets of files would do, you chose {files}."}

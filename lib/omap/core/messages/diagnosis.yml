cause.input: {zh: 原因在输入数据或参数（input）。, en: The cause is in the input.}
cause.resource: {zh: 原因在计算资源（resource），与你的数据无关。, en: "The cause is a resource, not your data."}
cause.code: {zh: 原因在程序或它的安装（code），与你的数据无关。, en: "The cause is in the code or its installation, not your data."}
not_recognised:
  zh: 我没有找到失败的作业，也没有从这段文字里认出已知的原因。请粘贴报错的最后几十行。
  en: I found no failed job, and no cause that I know in this text. Paste the last lines of the error.
interrupted:
  zh: 作业被服务器的重启或停机打断了。
  en: The job was interrupted when the server stopped.
  fix: {zh: 原样重新运行即可。, en: Run it again as it is.}
killed:
  zh: "作业被强行终止了（{evidence}）。最常见的原因是内存用尽。"
  en: "The job was killed ({evidence}). Most often that means that memory ran out."
  fix: {zh: 请减少线程数，或请管理员给它更多内存。, en: "Use fewer threads, or ask the administrator for more memory."}
time_limit:
  zh: "作业超过了允许的运行时间（{evidence}）。"
  en: "The job ran past its time limit ({evidence})."
  fix: {zh: 请管理员放宽时限；建树也可以改用快速模式。, en: "Ask for a longer limit; a tree can also be built in quick mode."}
not_installed:
  zh: "作业运行的地方缺少所需的程序（{evidence}）。"
  en: "A program that the job needs is missing where it ran ({evidence})."
  fix: {zh: 请在那个环境里安装它；OMAP 的作业需要 PATH 上有 omap。, en: "Install it in that environment; OMAP's jobs need omap on their PATH."}
truncated:
  zh: "压缩文件不完整或已损坏（{evidence}）。"
  en: "A compressed file is incomplete or damaged ({evidence})."
  fix: {zh: 请重新下载并上传。, en: Download and upload it again.}
no_file:
  zh: "找不到某个文件（{evidence}）。"
  en: "A file was not found ({evidence})."
  fix: {zh: 请检查路径，以及前一步是否真的生成了它。, en: "Check its path, and that the step before really wrote it."}
no_permission:
  zh: "没有读写某个文件的权限（{evidence}）。"
  en: "A file may not be read or written ({evidence})."
  fix: {zh: 请检查文件夹的权限，或联系管理员。, en: "Check the folder's permissions, or tell the administrator."}
names_differ:
  zh: "一个文件里的序列名在另一个文件里找不到（{evidence}）。"
  en: "A sequence name of one file is missing from the other ({evidence})."
  fix: {zh: 基因组和注释可能来自不同的来源，请从同一处下载两者。, en: "The genome and annotation probably come from different sources: download both from the same one."}
bad_format:
  zh: "程序读不懂某个输入文件（{evidence}）。"
  en: "The program could not read an input file ({evidence})."
  fix: {zh: 请检查它的格式、编码和重复的名字；OMAP 的“数据准备”会列出并修复常见的问题。, en: "Check its format, encoding and repeated names; OMAP's prepare stage lists and mends the usual faults."}
crashed:
  zh: "程序崩溃了（{evidence}）。"
  en: "The program crashed ({evidence})."
  fix: {zh: 请试试单线程；仍然崩溃的话，请把作业的日志报告给维护者。, en: "Try one thread; if it crashes again, report the job's log to the maintainers."}
bug:
  zh: "程序内部出错（{evidence}）。"
  en: "The program met an error of its own ({evidence})."
  fix: {zh: 重试不会有帮助，请把作业的日志报告给维护者。, en: "A retry will not help: report the job's log to the maintainers."}
unknown:
  zh: "作业失败了，原因不明（{evidence}）。"
  en: "The job failed for no reason that I know ({evidence})."
  fix: {zh: 请查看作业的日志，或把它发给管理员。, en: "Look at the job's log, or send it to the administrator."}
refused:
  zh: "Galaxy 拒绝了一个作业：{evidence}"
  en: "Galaxy refused a job: {evidence}"
  fix: {zh: 请检查输入的数据集是否还在，然后重试。, en: "Check that its input datasets are still there, and retry."}
paused:
  zh: "Galaxy 暂停了这个作业（{evidence}）。"
  en: "Galaxy paused the job ({evidence})."
  fix: {zh: 请重试，或在历史菜单里选择“恢复暂停的作业”。, en: "Retry, or choose Resume Paused Jobs in the history's menu."}
input_deleted:
  zh: "输入的数据集 {number}（{name}）在作业开始前被删除了。"
  en: "The input dataset {number} ({name}) was deleted before the job started."
  fix: {zh: 请在历史面板里恢复它或重新上传，然后重试。, en: "Undelete it in the history panel or upload it again, and retry."}
archive_deleted:
  zh: "前一步的结果包 {number}（{name}）被删除了。"
  en: "An earlier stage's archive, dataset {number} ({name}), was deleted."
  fix: {zh: 重试会重新生成它。, en: A retry makes it again.}
archive_lost: {zh: 前一步的结果包被删除了。, en: An earlier stage's archive was deleted.}

applied: {zh: "{stage}：{reason}处理：{fix}。", en: "{stage}: {reason} Fix: {fix}."}
because.resume: {zh: 作业被暂停，而它的输入都完好。, en: "The job was paused, though its inputs are sound."}
because.rebuild: {zh: 前一步的结果包被删除了。, en: An earlier stage's archive was deleted.}
fix.resubmit: {zh: 原样重新提交, en: submit it again}
fix.single_thread: {zh: 改用单线程以节省内存, en: "use one thread, which needs less memory"}
fix.resume: {zh: 恢复作业, en: resume the job}
fix.rebuild: {zh: 重新生成该结果包, en: make that archive again}
fix.more_memory: {zh: Galaxy 给了它更多内存重新提交, en: Galaxy resubmitted it with more memory}
try_with: {zh: "改用 {settings} 重新运行", en: "Run again with {settings}"}

started: {zh: "开始：{stage}", en: "Started: {stage}"}
finished: {zh: "{summary}（{seconds:.1f} 秒）", en: "{summary} ({seconds:.1f} s)"}
already_done: {zh: "已完成，无需重算。{summary}", en: "Already done. {summary}"}
redrawn: {zh: 结果未变，已重新生成图表。, en: The result is unchanged; its files were written again.}
skipped: {zh: "已跳过：{reason}", en: "Skipped: {reason}"}
failed: {zh: "失败：{reason}", en: "Failed: {reason}"}
held_up: {zh: "未运行：“{stage}”需要“{needs}”的结果，而它没有完成。", en: "Not run: {stage} needs {needs}, which did not finish."}
withheld:
  zh: "未运行：“{stage}”要等“{needs}”，而它没有完成。排除问题后再运行同一条命令；或者加上 --stages {name}，只用已完成的部分生成。"
  en: "Not run: {stage} waits for {needs}, which did not finish. Mend that and give the command again, or add --stages {name} to make it from what has finished."
unused: {zh: "本次运行的步骤用不到 {options}。", en: "No stage of this run takes {options}."}
outdated:
  zh: "文件夹中 {stages} 的文件依据的是较早的结果，已经过时；再次运行这些步骤即可更新。"
  en: "The folder's files of {stages} rest on earlier results, and are out of date. Run those stages again to renew them."
warning: {zh: "注意：{warning}", en: "Warning: {warning}"}
results_in: {zh: "结果在 {folder}", en: "The results are in {folder}"}

output.zip: {zh: "{stage}的结果包", en: "Result archive of {stage}"}
output.json: {zh: "{stage}的运行清单", en: "Manifest of {stage}"}


lacks_evidence:
  zh: "“{stage}”还缺少：{missing}。"
  en: "{stage} still needs {missing}."
  fix: {zh: "请补上这些文件后再运行。{source}", en: "Add the missing files and run again. {source}"}
prefix_required:
  zh: 分析基因组需要物种前缀。
  en: A genome's study needs the species' short name.
  fix: {zh: 请加上 --prefix，例如 --prefix At。, en: "Add --prefix, as in --prefix At."}
nothing_to_run:
  zh: 这些输入不足以运行任何分析。
  en: These inputs allow no analysis.
  fix:
    zh: 请提供 --genome 和 --annotation，或者 --proteins。
    en: Give --genome with --annotation, or --proteins.
unknown_stage:
  zh: "没有名为“{name}”的分析步骤。"
  en: "There is no stage called “{name}”."
  fix: {zh: "可用的步骤：{known}。", en: "The stages are {known}."}
unknown_parameter:
  zh: "没有参数 {name}。"
  en: "There is no parameter {name}."
  fix: {zh: "可用的参数：{known}。", en: "The parameters are: {known}."}
bad_parameter:
  zh: "参数 {name} 不能取“{value}”（{rule}）。"
  en: "The parameter {name} cannot be “{value}” ({rule})."
  fix: {zh: 请改成允许的值，或者不填而使用默认值。, en: "Choose an allowed value, or leave it at its default."}
bad_name:
  zh: "{name} 会成为文件名的一部分，不能写成“{value}”。"
  en: "{name} becomes part of file names, and cannot be “{value}”."
  fix:
    zh: 请用简短的名字，只含字母、数字、汉字、下划线和连字符，例如 At 或 SPL。
    en: Use a short name of letters, digits, underscores and hyphens, such as At or SPL.
bad_setting:
  zh: "看不懂 --set {setting}。"
  en: "Cannot read --set {setting}."
  fix: {zh: 请写成 步骤.参数=值，例如 kaks.method=ng86。, en: "Write stage.parameter=value, such as kaks.method=ng86."}
input_required:
  zh: "“{stage}”需要输入文件 {name}。"
  en: "{stage} needs the input file {name}."
  fix: {zh: "请提供该文件。{source}", en: "Supply that file. {source}"}
one_file_only:
  zh: "{name} 只接受一个文件。"
  en: "{name} takes only one file."
  fix: {zh: 请合并这些文件，或分别运行。, en: "Join the files, or run once for each."}
no_such_file:
  zh: "找不到 {name} 的文件：{file}"
  en: "The file for {name} does not exist: {file}"
  fix: {zh: 请检查路径和文件名。, en: Check its path and name.}
not_a_file:
  zh: "{name} 需要一个普通文件，而 {file} 是文件夹或管道。"
  en: "{name} takes an ordinary file, and {file} is a folder or a pipe."
  fix: {zh: 请给出文件本身的路径；压缩文件不必解压。, en: Give the path of the file itself. A compressed one need not be unpacked.}
unusable_path:
  zh: "无法使用 {file}（{reason}）。"
  en: "Cannot use {file} ({reason})."
  fix: {zh: 请检查路径和权限。, en: Check the path and its permissions.}
folder_in_use:
  zh: "另一个 omap run 正在写入文件夹 {folder}。"
  en: "Another omap run is writing to the folder {folder}."
  fix: {zh: 请等它结束，或者换一个 --out。, en: "Wait for it to end, or give another --out."}
input_lost:
  zh: 作业的一个输入数据集已经不在了，多半是在作业运行时被彻底删除了。
  en: An input dataset of the job is no longer there. Most likely it was purged while the job ran.
  fix: {zh: 请重新生成或上传它，再运行。, en: "Make or upload it again, and run again."}
given_as: {zh: "[{input}]", en: "[{input}]"}
server_file:
  zh: "作业无法使用服务器上的一个文件（{reason}）。"
  en: "The job could not use a file on the server ({reason})."
  fix: {zh: 请重试；仍然失败的话，请联系管理员。, en: "Retry, and tell the administrator if it fails again."}
need_missing:
  zh: "“{stage}”需要 {need} 步骤的结果包。"
  en: "{stage} needs the result archive of {need}."
  fix: {zh: "请先运行 {need}，再选择它的 {need}.zip。", en: "Run {need} first, and choose its {need}.zip."}
not_an_archive:
  zh: "{file} 不是 OMAP 的结果包，或者已经损坏。"
  en: "{file} is not an OMAP result archive, or it is damaged."
  fix:
    zh: 请选择上一步生成的 .zip 文件，例如 At.prepare.zip。
    en: Choose the .zip file that the earlier stage wrote, such as At.prepare.zip.
other_version:
  zh: "{file} 是另一个版本的 OMAP 生成的，本版本读不了。"
  en: "{file} was written by another version of OMAP, and this one cannot read it."
  fix: {zh: 请用本版本重新运行那一步，或者升级 OMAP。, en: "Run that stage again with this version, or upgrade OMAP."}
wrong_archive:
  zh: "这里需要 {expected} 的结果包，给的却是 {found} 的。"
  en: "This input takes the archive of {expected}, but was given that of {found}."
  fix: {zh: "请选择名字以 {expected}.zip 结尾的文件。", en: "Choose the file whose name ends in {expected}.zip."}
mixed_results:
  zh: "这些结果包不属于同一次研究：{other} 依据的是另一份 {stage} 结果。"
  en: "These archives are not of one study: {other} rests on another result of {stage}."
  fix:
    zh: "请选择配套的结果包，或者用当前的 {stage} 结果重新运行 {other}。"
    en: "Choose archives that belong together, or run {other} again on the present result of {stage}."
out_of_memory:
  zh: 内存不足。
  en: The job ran out of memory.
  fix: {zh: 请给作业更多内存，或减少线程数。, en: "Give it more memory, or fewer threads."}
killed:
  zh: "运行 {stage} 的进程被终止了（状态 {status}），多半是内存不足。"
  en: "The process that ran {stage} was ended (status {status}), most likely for lack of memory."
  fix:
    zh: 请加上 --threads 1 再运行，或换用内存更大的机器；已完成的步骤不会重算。
    en: Run again with --threads 1, or with more memory; finished stages are kept.
disk_full:
  zh: 磁盘已满，或超出了配额。
  en: The disk is full, or the quota is used up.
  fix: {zh: 请腾出空间后再运行；已完成的步骤不会重算。, en: Free some space and run again; finished stages are kept.}
no_program:
  zh: "运行任务的机器上没有 {program}。"
  en: "{program} is not installed where the job runs."
  fix: {zh: 请安装它，或改用内置的方法。, en: "Install it, or use the built-in method."}
program_failed: {zh: "{program} 出错退出（状态 {status}）：{reason}", en: "{program} ended with status {status}: {reason}"}
program_too_slow: {zh: "{program} 在 {seconds:g} 秒内没有结束。", en: "{program} did not end within {seconds:g} s."}

genome_failed: {zh: "这个基因组不参与比较：{reason}{way_out}", en: "This genome is left out: {reason} {way_out}"}
genomes_failed:
  zh: "{total} 个基因组中有 {count} 个没有完成，未参与比较：{prefixes}。{first}：{reason}"
  en: "Of {total} genomes, {count} failed and (was|were) not compared: {prefixes}. {first}: {reason}"
  fix: {zh: 排除问题后再运行同一条命令；已完成的基因组不会重算。, en: Mend that and give the command again; the finished genomes are not computed again.}
sheet_header:
  zh: "{file} 中没有包含 prefix 列和文件列的表头；第一行是：{found}。"
  en: "{file} has no header with a prefix column and a column of files. Its first row is: {found}."
  fix: {zh: 表头应为 prefix，加上 proteins，或 genome 与 annotation；每个基因组一行。, en: "Head it with prefix, and proteins or genome and annotation; then give each genome a row."}
sheet_column_twice:
  zh: "{file} 中有两列都是 {name}。"
  en: "Two columns of {file} stand for {name}."
  fix: {zh: 请只保留一列。, en: Keep one of them.}
sheet_row:
  zh: "{file} 中有一行没有前缀，或比表头多出单元格：{row}。"
  en: "A row of {file} has no prefix, or more cells than the header: {row}."
  fix: {zh: 请补全这一行；路径含空格时，请用制表符或逗号分隔各列。, en: "Complete that row. If a path holds spaces, part the columns with tabs or commas."}
sheet_prefix_twice:
  zh: "{file} 中前缀 {prefix} 出现了两次。"
  en: "The prefix {prefix} stands twice in {file}."
  fix: {zh: 每个基因组需要不同的前缀（不区分大小写）。, en: "Give each genome a prefix of its own, whatever the letter case."}
sheet_too_short:
  zh: "{file} 只列出了 {count} 个基因组。"
  en: "{file} lists {count} genome(s)."
  fix: {zh: 比较至少需要两个；分析单个基因组请用 --proteins，或 --genome 与 --annotation。, en: "A comparison needs two or more. For one genome, give --proteins, or --genome and --annotation."}
sheet_and_files:
  zh: "--genomes 不能与 {options} 同时使用。"
  en: "--genomes does not go with {options}."
  fix: {zh: 请把这个基因组也写入列表。, en: Give that genome a row in the sheet.}
sheet_prefix_taken:
  zh: "{prefix} 既是整组基因组的名称，又是其中一个基因组的前缀。"
  en: "{prefix} names both the set and one of its genomes."
  fix: {zh: 请用 --prefix 给整组另起一个名称。, en: Give the set another name with --prefix.}
sheet_unread: {zh: "基因组列表中的这些列没有用到：{columns}。", en: "These columns of the sheet went unused: {columns}."}

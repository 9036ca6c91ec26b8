unknown_table:
  zh: "这项研究没有“{name}”表。"
  en: "The study has no table “{name}”."
  fix: {zh: "现有的表：{known}。", en: "Its tables are: {known}."}
unknown_column:
  zh: "{table} 表没有“{name}”列。"
  en: "The table {table} has no column “{name}”."
  fix: {zh: "现有的列：{known}。", en: "Its columns are: {known}."}
several_rows:
  zh: "{table} 表里一个基因可以有多行，所以 {name} 不是单个值。"
  en: "A gene may have several rows in {table}, so its {name} is no single value."
  fix: {zh: 请按基因汇总这一列，或直接查询那张表。, en: "Sum it up for each gene, or query that table itself."}
no_join: {zh: "{one} 表和 {other} 表不能按基因连接。", en: "The tables {one} and {other} cannot be joined by gene."}
not_grouped:
  zh: 分组或汇总时，只能显示和排序分组列与汇总值；不分组时不能按汇总值排序。
  en: With groups or aggregates, only those can be shown and sorted by; without them, no aggregate can.
not_a_number: {zh: "{name} 不是数值列，不能这样汇总。", en: "{name} holds no numbers, and cannot be summed up that way."}
bad_value: {zh: "条件“{name} {op}”需要恰好一个值。", en: "The condition “{name} {op}” needs exactly one value."}
wrong_type: {zh: "{name} 列的类型与这些值不符：{values}。", en: "These values are not of the type of {name}: {values}."}
too_complex: {zh: 查询的条件太多。, en: The query has too many parts.}
too_slow: {zh: 查询耗时太长，已中止。, en: "The query took too long, and was given up."}
bad_sql:
  zh: "查询无法执行：{reason}。"
  en: "The query cannot be run: {reason}."
  fix: {zh: "只能执行一条只读的 SELECT。现有的表：{known}。", en: "Give one SELECT, which only reads. The tables are: {known}."}
bad_query: {zh: "查询的格式不对：{reason}。", en: "The query is malformed: {reason}."}
no_study:
  zh: "{folder} 里没有分析结果。"
  en: "{folder} holds no results."
  fix: {zh: 请给出 omap run 的 --out 文件夹。, en: Name the --out folder of an omap run.}
which_study:
  zh: "无法确定要查询 {folder} 里的哪项研究：{studies}。"
  en: "It is not clear which study in {folder} is meant: {studies}."
  fix: {zh: 请给出其中一项的前缀（--prefix）和家族（--family）。, en: Give the --prefix and --family of one of them.}
table_too_large: {zh: "{name} 太大，无法在对话中查询。", en: "{name} is too large to be queried here."}

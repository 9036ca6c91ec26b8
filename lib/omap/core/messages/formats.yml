unreadable:
  zh: "无法打开文件“{file}”（{reason}）。"
  en: "The file “{file}” cannot be opened ({reason})."
  fix: {zh: 请检查路径和读取权限。, en: Check its path and its permissions.}
empty:
  zh: "文件“{file}”里没有数据。"
  en: "The file “{file}” holds no data."
  fix: {zh: 下载或上传可能没有完成，请重新获取这个文件。, en: "Its download or upload may have failed: get the file again."}
damaged:
  zh: "压缩文件“{file}”（{size:,} 字节）不完整或已损坏。"
  en: "The compressed file “{file}” ({size:,} bytes) is truncated or damaged."
  fix:
    zh: 多半是下载或上传中途断开。请重新下载，并与来源网站给出的大小或 MD5 核对。
    en: Most often a transfer broke off. Download it again, and compare its size or MD5 with the source's.
web_page:
  zh: "文件“{file}”是一个网页（HTML，“{start}”），不是数据。"
  en: "The file “{file}” is a web page (HTML, “{start}”), not data."
  fix:
    zh: 保存下来的多半是登录页或错误页。请在浏览器里登录后，用文件本身的下载链接重新下载。
    en: A login or error page was probably saved in its place. Log in with a browser, and download the file by its own link.
office_file:
  zh: "文件“{file}”是 Word、Excel 或 PDF 文档，这里读不了。"
  en: "The file “{file}” is a Word, Excel or PDF document, which cannot be read here."
  fix:
    zh: 序列和注释请另存为纯文本；表格请另存为 .xlsx 或 CSV（不支持旧版 .xls）。
    en: Save sequences and annotations as plain text, and tables as .xlsx or CSV (not as the old .xls).
packed:
  zh: "文件“{file}”是 zip、tar、rar 之类的打包文件，或者被压缩了两次。"
  en: "The file “{file}” is an archive such as zip, tar or rar, or was compressed twice."
  fix: {zh: 请先解压，再提供里面的那个文件。单个 .gz 文件可以直接使用。, en: Unpack it and give the file inside. A single .gz file can be given as it is.}
binary:
  zh: "文件“{file}”是二进制文件（开头为 {start}），不是文本。"
  en: "The file “{file}” is binary (it starts with {start}), not text."
  fix:
    zh: 请提供文本文件本身，而不是它的索引或数据库；如果它本该是文本，请重新下载。
    en: Give the text file itself, not an index or database made from it. If it should be text, download it again.
long_line:
  zh: "文件“{file}”中有一行超过了 {limit:,} 个字符的上限。"
  en: "A line of “{file}” is longer than the limit of {limit:,} characters."
  fix: {zh: 请检查是否给错了文件，或者文件的换行符丢失了。, en: "Check that it is the right file, and that it has not lost its line breaks."}

not_fasta:
  zh: "文件“{file}”不是 FASTA：它以“{start}”开头，而不是以“>”开头的标题行。"
  en: "The file “{file}” is not FASTA: it starts with “{start}”, not with a “>” header."
  fix: {zh: 请提供 FASTA 文件：每条序列前有一行“>编号”。, en: "Give a FASTA file, with a line “>id” above each sequence."}
no_id:
  zh: "文件“{file}”第 {line} 行的“>”后面没有编号。"
  en: "Line {line} of “{file}” has no id after its “>”."
  fix: {zh: 请给每条序列写上编号。, en: Give each sequence an id.}
long_id:
  zh: "编号“{id}…”超过了 {limit} 个字符的上限。"
  en: "The id “{id}…” is longer than the limit of {limit} characters."
  fix:
    zh: 序列或说明文字可能和编号连在了一起：请用空格或换行把它们分开。
    en: "A sequence or a description may have run into it: part them with a space or a line break."
one_id_for_all:
  zh: "文件“{file}”中有 {count} 条以上不同的序列都叫 {id}。"
  en: "Over {count} different sequences of “{file}” are called {id}."
  fix:
    zh: 编号只取“>”后的第一个词。请把各序列自己的编号放在最前面，或者改为提供基因组和注释。
    en: An id is the first word after “>”. Put each sequence's own id first, or give the genome and its annotation instead.
no_sequence_name:
  zh: "文件“{file}”的第 {number} 条序列没有名称。"
  en: "Sequence {number} of “{file}” has no name."
  fix: {zh: 请在“>”后面写上注释文件里使用的名称。, en: Write the name that the annotation uses after its “>”.}
bad_letter:
  zh: "文件“{file}”中的序列 {id}（第 {line} 行起）含有 {letter}，它不是氨基酸或碱基。"
  en: "The sequence {id} of “{file}” (from line {line}) holds {letter}, which is no residue or base."
  fix: {zh: 序列里可能混入了其他文字。请删掉它们，或重新下载文件。, en: "Other text may have got into the sequence: remove it, or download the file again."}
bad_base:
  zh: "基因组文件“{file}”中的 {name} 含有 {letter}，它不是碱基。"
  en: "In the genome “{file}”, {name} holds {letter}, which is no base."
  fix: {zh: 文件里可能混入了蛋白序列或其他文字，请重新下载基因组。, en: "Proteins or other text may have got into the file: download the genome again."}
long_sequence:
  zh: "文件“{file}”中的 {id} 超过 {limit:,} 个字符，不可能是蛋白或 CDS。"
  en: "In “{file}”, {id} has over {limit:,} letters, which no protein or CDS has."
  fix: {zh: 如果这是基因组，请把它作为基因组输入，并附上注释。, en: "If this is a genome, give it as the genome, with its annotation."}
too_many_sequences:
  zh: "文件“{file}”超过了 {records:,} 条序列或 {letters:,} 个字符的上限。"
  en: "The file “{file}” is past the limit of {records:,} sequences or {letters:,} letters."
  fix: {zh: 请每次只提供一个物种的序列。, en: Give the sequences of one species at a time.}
genome_too_large:
  zh: "基因组超过了 {bases:,} 个碱基或 {sequences:,} 条序列的上限。"
  en: "The genome is past the limit of {bases:,} bases or {sequences:,} sequences."
  fix: {zh: 请去掉没有基因的短序列，或改为提供蛋白、CDS 和注释。, en: "Leave out the short sequences that have no genes, or give proteins, CDS and annotation instead."}
repeated_chromosome:
  zh: "基因组中有两条序列都叫 {name}，无法判断基因在哪一条上。"
  en: "Two of the genome's sequences are called {name}, so a gene could lie on either."
  fix:
    zh: 名称只取“>”后的第一个词。请删去重复的序列，或改成注释里使用的、互不相同的名称。
    en: A name is the first word after “>”. Remove the repeated sequence, or give each the name that the annotation uses.

not_annotation:
  zh: "文件“{file}”里没有 GFF3、GTF 或 BED 格式的行（开头是“{start}”）。"
  en: "The file “{file}” has no row of GFF3, GTF or BED (it starts with “{start}”)."
  fix: {zh: 请提供与基因组一同发布的基因注释文件。, en: Give the gene annotation that was published with the genome.}
bad_annotation_row:
  zh: "注释文件第 {line} 行缺少列，或坐标不是整数：“{text}”。"
  en: "Line {line} of the annotation lacks columns, or its coordinates are not whole numbers: “{text}”."
  fix:
    zh: 如果这是最后一行，说明文件不完整，请重新下载；否则请改正或删掉这一行。
    en: "If it is the last line, the file is truncated: download it again. Otherwise mend or remove the line."
id_overused:
  zh: "注释中同一条染色体上有 {count} 个以上的基因或转录本都叫 {id}。"
  en: "Over {count} genes or transcripts on one chromosome of the annotation are called {id}."
  fix: {zh: 请给每个基因和转录本一个唯一的 ID。, en: Give each gene and transcript an ID of its own.}
too_many_rows:
  zh: "文件“{file}”超过了 {limit:,} 行的上限。"
  en: "The file “{file}” is past the limit of {limit:,} lines."
  fix: {zh: 请只保留基因模型，去掉重复序列和比对证据的行。, en: "Keep the gene models, and leave out the rows of repeats and evidence."}

table_too_large:
  zh: "表格“{file}”超过了 {megabytes} MB 或 {cells:,} 个单元格的上限。"
  en: "The table “{file}” is past the limit of {megabytes} MB or {cells:,} cells."
  fix: {zh: 请只保留需要的行和列。, en: Keep only the rows and columns that you need.}
bad_quotes:
  zh: "表格“{file}”里有一个引号没有闭合：“{start}”。"
  en: "A quotation mark in “{file}” is never closed: “{start}”."
  fix: {zh: 请删掉这个引号，或把表格另存为 .xlsx。, en: "Remove the mark, or save the table as .xlsx."}

kind.document: {zh: PDF 或 Word 文档, en: a PDF or Word document}
kind.workbook: {zh: Excel 工作簿, en: an Excel workbook}
kind.text: {zh: 文本或表格, en: text or a table}
kind.binary: {zh: 二进制文件, en: a binary file}

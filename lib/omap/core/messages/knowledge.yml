species:
  zh: "{zh}（{latin}）"
  en: "{en} ({latin})"
species_by_genus:
  zh: "{zh}（{latin}）"
  en: "{latin}"

background.biology:
  zh: "{text}（{source}）"
  en: "{text} ({source})"
background.size:
  zh: "{species}中已报道 {count} 个 {family} 基因（{source}）。"
  en: "{count} {family} genes were reported in {species} ({source})."
background.heading:
  zh: "**文献背景**（不是本研究测得的结果）"
  en: "**Published background** (not measured in this study)"
background.caution:
  zh: 已发表的数目取决于当时的注释版本和筛选标准，只宜作大致比较。引用前请核对原文。
  en: Published counts depend on the annotation and the criteria of their time, so compare them loosely. Read a source before you cite it.
background.unknown:
  zh: 知识库里没有 {family} 家族的有出处的背景资料。
  en: The knowledge base has no sourced background on the {family} family.

literature.surveys:
  zh: "**有人做过。** Europe PMC 中有 {count} 篇论文看起来是{species} {family} 家族的全基因组研究（根据标题和摘要判断）："
  en: "**It has been published.** Papers in Europe PMC that look like genome-wide studies of the {family} family in {species}, by title and abstract: {count}."
literature.no_survey:
  zh: "在 Europe PMC 中**没有找到**{species} {family} 家族的全基因组研究（根据标题和摘要判断）。"
  en: "**No genome-wide study** of the {family} family in {species} was found in Europe PMC, by title and abstract."
literature.none:
  zh: "在 Europe PMC 中**没有找到**标题或摘要同时提到{species}和 {family} 的论文。"
  en: "**No paper was found** in Europe PMC whose title or abstract names both {family} and {species}."
literature.mentions:
  zh: 另有 {count} 篇只是同时提到二者，例如：
  en: "Papers that only mention both: {count}. For example:"
literature.paper:
  zh: "[{title}]({url})。{details}"
  en: "[{title}]({url}). {details}"
literature.query:
  zh: "检索式：`{query}`（[在 Europe PMC 中打开]({url})）"
  en: "Query: `{query}` ([open it in Europe PMC]({url}))"
literature.coverage:
  zh: Europe PMC 收录的中文期刊很少，也不含大多数学位论文；定题前请再查一下中国知网。
  en: Europe PMC holds few Chinese-language journals and few theses. Search CNKI too before you settle on a topic.
literature.not_allowed:
  zh: "**未能检索**：管理员没有允许本服务器联网，而我不会凭记忆引用文献。你可以用下面的检索式自己查。"
  en: "**Could not check**: the operator has not allowed this server to use the network, and I do not cite from memory. You can run the query yourself."
literature.no_subject:
  zh: "**未能检索**：请同时告诉我家族和物种，例如“苦荞 SPL 家族有人做过吗”。"
  en: '**Could not check**: name both a family and a species, as in "Has the SPL family been studied in Tartary buckwheat?"'
literature.unsearchable:
  zh: "**未能检索**：Europe PMC 只能用英文检索，而我不知道“{species}”或“{family}”的英文名。请改用物种的拉丁名和家族的英文名。"
  en: '**Could not check**: Europe PMC is searched in English, and I know no English name for "{species}" or "{family}". Give the Latin name of the species and the English name of the family.'
literature.unreachable:
  zh: "**未能检索**：连不上 Europe PMC，或它没有及时响应。这不代表没有人做过；请稍后再试。"
  en: "**Could not check**: Europe PMC could not be reached, or did not answer in time. That does not mean that nothing is published. Try again later."
literature.busy:
  zh: "**未能检索**：Europe PMC 正忙或暂时不可用。这不代表没有人做过；请稍后再试。"
  en: "**Could not check**: Europe PMC is busy or unavailable. That does not mean that nothing is published. Try again later."
literature.refused:
  zh: "**未能检索**：Europe PMC 拒绝了这次请求。这不代表没有人做过。"
  en: "**Could not check**: Europe PMC refused the request. That does not mean that nothing is published."
literature.malformed:
  zh: "**未能检索**：收到的不是 Europe PMC 的检索结果，可能被代理或登录页拦截了。这不代表没有人做过。"
  en: "**Could not check**: the reply was no Europe PMC result; a proxy or a login page may be in the way. That does not mean that nothing is published."

family:
  zh: "{family} 家族（{name}）"
  en: "The {family} family ({name})"
answer.from_base:
  zh: 来源：OMAP 知识库
  en: "Source: the OMAP knowledge base"
answer.tool:
  zh: "工具：{stage}"
  en: "Tool: {stage}"
answer.dataset:
  zh: "数据集 {number}：{name}"
  en: "Dataset {number}: {name}"
answer.line:
  zh: "第 {number} 行"
  en: "line {number}"
answer.nothing:
  zh: 知识库和当前历史的论文、笔记里都没有找到能回答这个问题的内容，我不想凭空猜测。可以换个说法，或者把相关的论文（PDF、Word 或文本）上传到历史里再问。
  en: I found nothing that answers this, in the knowledge base or in this history's papers and notes, and I will not guess. Try other words, or upload a paper on it (PDF, Word or text) and ask again.
answer.nothing_in_study:
  zh: 这项研究的方法、摘要和警告里都没有能回答这个问题的内容，我不想凭空猜测。可以写明是哪一步分析或哪些基因再问。
  en: Nothing in this study's methods, summaries or warnings answers that, and I will not guess. Ask again with the analysis or the genes named.
answer.whole_methods:
  zh: 我挑不出单独的一句来回答，所以给出这一步的全部方法，最相关的在前。
  en: I cannot single out one sentence for that, so here are the stage's whole methods, the likeliest first.
answer.may_explain: {zh: 记录里可能说明原因的是：, en: "This is what the record has that may explain it:"}
answer.not_of_data:
  zh: 这问的是这项研究的数据，而我没能从结果表里得出答案；通用的条目回答不了它，我也不想猜。可以写明要看哪些基因的哪项指标再问。
  en: That asks about this study's data, and I could not work it out from the tables. A general article would not answer it, and I will not guess. Ask again with the genes and the measure named.
answer.its_sources: {zh: "“{title}”的出处：", en: "The sources of “{title}”:"}
answer.no_sources: {zh: "条目“{title}”是 OMAP 知识库自己的说明，没有引用文献。", en: "“{title}” is the OMAP knowledge base's own explanation, and cites no paper."}
answer.input_yes: {zh: 可以。, en: "Yes."}
answer.stage_needs: {zh: "“{stage}”需要：{needs}。", en: "{stage} needs: {needs}."}
answer.needs_no_file: {zh: "“{stage}”用鉴定成员时的文件就够了。", en: "{stage} needs no file beyond those that the members were found in."}
answer.also_takes: {zh: "可选的文件：{inputs}。", en: "Optional: {inputs}."}
answer.any_unit:
  zh: 可以。热图接受 TPM、FPKM、CPM 或原始计数的表达矩阵，不在它们之间换算。上传矩阵后说“做表达分析”。
  en: Yes. The heatmap takes a matrix of TPM, FPKM, CPM or raw counts, and converts none into another. Upload the matrix, and say "run the expression analysis".
# The titles of the articles that are given without a search.
title.units: {zh: 表达量用 TPM、FPKM 还是 counts？, en: "Should expression be in TPM or FPKM or counts?"}
title.time: {zh: 分析需要多长时间，可以关掉浏览器吗？, en: "How long does an analysis take and may I close the browser?"}
answer.for_synteny:
  zh: 共线性需要每个物种的注释（GFF3 或 GTF），加上它的基因组或全部蛋白序列（FASTA）。要和别的物种比较，把它的这两个文件上传到同一个历史，再说“做和该物种的共线性”。
  en: Synteny needs each species' annotation (GFF3 or GTF), with its genome or all its proteins (FASTA). To compare with another species, upload those two files to this history, and ask for synteny with that species.
answer.no_subject:
  zh: 我不确定这句话指的是什么，所以先不作答。请写明基因、分析或概念的名字再问。
  en: I am not sure what that refers to, so I have not answered. Ask again with the genes, the analysis or the term named.
answer.from_study:
  zh: "来源：{study} 的运行记录"
  en: "Source: the record of {study}"
answer.nothing_in_documents:
  zh: 在所问的论文或笔记里没有找到回答这个问题的句子。原文可能没有写，也可能用了别的说法：可以换用原文里的词再问。
  en: I found no passage that answers this in the papers or notes that you mean. They may not say, or may use other words, which you could try.
answer.in_my_study: {zh: "我的研究里，{question}", en: "In my study, {question}"}
answer.no_reason:
  zh: 研究记录只写了做了什么，没有写为什么这样选，我不想凭空猜测。
  en: The study's record says what was done, and not why it was chosen, and I will not guess.
answer.nearest: {zh: 知识库里最接近的条目见下方按钮。, en: The button gives the nearest article.}
answer.in_short: {zh: 我只有这一种讲法。它的要点是：, en: "I have only that wording. Its main point is this:"}
answer.no_verdict:
  zh: 这项研究的数据不能判断哪个最适合这个用途。可以说出你看重的指标，例如“CDS 最短的成员”或“表达量最高的成员”。
  en: This study's data cannot say which is best for that. Name what matters to you, such as "the shortest protein" or "the most highly expressed member".
answer.column: {zh: "{name}：{title}", en: "{name}: {title}"}
answer.no_column: {zh: "{file} 没有这一列。它的各列是：", en: "{file} has no such column. Its columns are:"}
answer.columns_of: {zh: "在 {file} 里：", en: "In {file}:"}
answer.no_more: {zh: "条目“{title}”对此没有更多的内容，我不想凭空猜测。", en: "The article “{title}” says no more on that, and I will not guess."}
answer.no_upload: {zh: "当前历史里没有：{kind}。", en: "This history has nothing that looks like {kind}."}
answer.as_read: {zh: "整理输入时读了整个文件：{summary}", en: "The whole file was read when the inputs were prepared: {summary}"}
answer.not_translated: {zh: 引文保持原文，我不翻译。, en: Quotations are given as they were written; I do not translate them.}
answer.used: {zh: "用了 {program}。", en: "{program} was used."}
answer.not_used: {zh: "这里没有运行 {program}。", en: "{program} was not run here."}
answer.left_empty: {zh: "没有设定“{setting}”。{help}", en: "{setting} was left empty. {help}"}
answer.all_methods: {zh: "{stage}的方法是什么", en: "What were the methods of {stage}?"}
answer.own_name:
  zh: "{name} 是 {study} 的数据里“{column}”的一个名称（全部：{names}）。它来自上传的文件，其中没有说明它指什么处理或材料。"
  en: "In {study}, {name} is a name under “{column}” (all: {names}). It comes from the uploaded files, and I know no more of what it stands for."
answer.has_failed: {zh: "这要看“{stage}”的结果，但这一步失败了。", en: "That needs the result of {stage}, but that stage failed."}
answer.was_skipped: {zh: "这要看“{stage}”的结果，但这一步没有可分析的内容。", en: "That needs the result of {stage}, but that stage found nothing to work on."}
answer.archive:
  zh: "第 {number} 个数据集 {name}（{size}）是“{stage}”的结果包，供后面的步骤读取。{summary}"
  en: "Dataset {number}, {name} ({size}), is the result of {stage}, which later stages read. {summary}"
answer.goes_on: {zh: "这里只是开头，这一部分到{place}为止。", en: "That is its start; the part goes on to {place}."}
answer.reports:
  zh: "数据集 {numbers} 看起来是个人的基因检测报告，我不把它当作文献来引用。要了解它的内容，请让我“解读”它。"
  en: "Dataset {numbers} looks like a person's genetic report, which I never quote as a source. To learn what it states, ask me to interpret it."
answer.no_documents:
  zh: 当前历史里没有可以检索的论文或笔记。请上传 PDF、Word 或文本文件。
  en: This history has no paper or note that I can search. Upload a PDF, Word or text file.
answer.outside:
  zh: 这个问题不在我的范围内，所以什么也没有运行。我能回答基因家族分析和基因检测报告方面的问题，例如“什么是共线性？”，也能运行分析，例如“鉴定 WRKY 家族并建进化树”。
  en: That is outside my field, so I started nothing. I answer questions on gene-family analysis and genetic reports, such as "What is collinearity?", and run analyses, such as "Identify the WRKY family and build its tree".
answer.still_reading:
  zh: "还在读取数据集 {numbers}，这次没有检索它；请稍后再问一次。"
  en: "Still being read, and not searched this time: dataset {numbers}. Ask again in a moment."
answer.unreadable:
  zh: "数据集 {numbers} 里读不出文字（可能是扫描件，或已损坏、加密、过大），没有检索。"
  en: "Not searched, since it gives no text (a scan, or damaged, encrypted or too large): dataset {numbers}."
answer.cut:
  zh: "数据集 {numbers} 太长，只检索了前面的部分（约 12 万字符以内）。"
  en: "Too long, and searched only as far as about 120,000 characters: dataset {numbers}."
answer.too_many:
  zh: "只检索了最新的 {count} 份论文和笔记；要查更早的，请在问题里写上数据集编号。"
  en: "Only the newest {count} papers and notes were searched. For an older one, give its dataset number."

plan.title: {zh: 基因家族分析方案, en: Plan of a gene-family study}
plan.title.family: {zh: "分析方案：{family} 家族", en: "Plan: the {family} family"}
plan.title.species: {zh: "分析方案：{species}", en: "Plan: {species}"}
plan.title.family.species: {zh: "分析方案：{species}的 {family} 家族", en: "Plan: the {family} family in {species}"}
plan.heading.genome: {zh: 基因组, en: Genome}
plan.heading.family: {zh: 家族与结构域模型, en: Family and profiles}
plan.heading.species: {zh: 参考物种与比较物种, en: Reference and comparison species}
plan.heading.stages: {zh: 步骤、参数与用时, en: "Stages, parameters and time"}
plan.heading.history: {zh: 当前历史, en: This history}
plan.lineage:
  zh: "{species}属于{lineage}。"
  en: "The species is {species}, of the {lineage}."
plan.chromosomes:
  zh: "它是{ploidy}，2n = {count}。"
  en: "It is {ploidy}, with 2n = {count} chromosomes."
plan.ploidy.2: {zh: 二倍体, en: diploid}
plan.ploidy.4: {zh: 四倍体, en: tetraploid}
plan.ploidy.6: {zh: 六倍体, en: hexaploid}
plan.ploidy.8: {zh: 八倍体, en: octoploid}
plan.source:
  zh: "基因组（FASTA）和注释（GFF3）可到 {source} 查找，两者要取同一版本。"
  en: "Look for its genome (FASTA) and annotation (GFF3) at {source}, and take both from one release."
plan.assembly:
  zh: "常用的参考基因组是 {assembly}，可能已有更新的版本。"
  en: "A widely used reference is {assembly}; there may be a newer one."
plan.unknown_species:
  zh: "我的物种表里没有“{species}”，所以不知道它有没有已发表的基因组，也不知道它的倍性和近缘种。请按拉丁名查找带注释的染色体水平组装；分析本身不受影响。"
  en: 'My table of species has no "{species}", so I do not know whether its genome is published, nor its ploidy or relatives. Search by its Latin name for an annotated, chromosome-level assembly. The analysis itself works for any species.'
plan.no_species:
  zh: 告诉我物种，我可以给出基因组的来源和适合比较的物种。
  en: Name the species, and I can say where to get its genome and what to compare it with.
plan.no_family:
  zh: 告诉我要研究哪个家族，例如 SPL、WRKY 或 NAC，我可以给出它的结构域模型，并一键运行。
  en: Name the family, such as SPL, WRKY or NAC, and I can give its profiles and a button that runs the plan.
plan.profile:
  zh: "{family} 的成员须含结构域 {required}。"
  en: "Members of {family} must have the domain {required}."
plan.profile_forbids:
  zh: "{family} 的成员须含结构域 {required}，且不含 {forbidden}。"
  en: "Members of {family} must have the domain {required}, and not {forbidden}."
plan.built_in:
  zh: 搜索用的模型已内置，不必下载。
  en: The profiles are built in, so there is nothing to download.
plan.unknown_family:
  zh: "内置目录里没有“{family}”，我不知道它由什么结构域定义。请上传它的 HMM 文件（可从 InterPro 下载）、多序列比对或参考蛋白。"
  en: 'The catalogue has no "{family}", so I do not know which domain defines it. Upload its profile HMM (from InterPro), an alignment or reference proteins.'
plan.close_families:
  zh: "名字相近的有：{families}。"
  en: "Similar names: {families}."
plan.reference:
  zh: "参考物种用拟南芥和水稻：它们的成员和已发表的分组（{source}）已内置，会自动加入进化树并据此划分亚家族。"
  en: "Arabidopsis and rice are the references: their members and the published groups ({source}) are built in, join the tree and name the subfamilies."
plan.reference_itself:
  zh: "不需要另外的参考物种：拟南芥已发表的分组（{source}）已内置。"
  en: "No other reference is needed: the published groups of Arabidopsis ({source}) are built in."
plan.reference_without_groups:
  zh: 参考物种用拟南芥，它的基因功能研究得最清楚。这个家族没有内置的分组：可以上传一张“基因 ID、亚家族”的表，否则按树形提出分支。
  en: Take Arabidopsis as the reference, since its genes are the best studied. No groups are built in for this family. Upload a table of id and subfamily, or clades are proposed from the tree.
plan.compare:
  zh: "与{species}比较：{reason}。"
  en: "Compare with {species}: {reason}."
plan.compare_unknown:
  zh: 比较物种请选一个有染色体水平基因组的同科植物，再加拟南芥或水稻。
  en: For comparison, choose a plant of the same botanical family with a chromosome-level genome, and Arabidopsis or rice.
plan.because.diploid: {zh: 二倍体近缘种，可以看出多倍化之后哪些拷贝保留或丢失, en: "a diploid relative, which shows the copies kept or lost since polyploidy"}
plan.because.genus: {zh: 同属，基因顺序保守，便于一一确定直系同源基因, en: "of the same genus, so gene order is conserved and orthologues pair off"}
plan.because.family: {zh: 同科，可以区分本物种特有的复制和共有的复制, en: "of the same botanical family, which tells this species' own duplications from shared ones"}
plan.because.distant: {zh: 不同科，但在我的物种表里是较合适的有参考基因组的对照, en: "of another botanical family, but a fitting sequenced comparison among those that I know"}
plan.because.model: {zh: 同一大类的模式植物，可借直系同源基因推测功能, en: "the model plant of its clade, whose orthologues suggest functions"}
plan.because.far_model: {zh: 远缘的模式植物，共线性基因对少，但能指出古老而保守的成员, en: "a distant model plant, with few collinear pairs, which mark old and conserved members"}
plan.large_family:
  zh: 这是个大家族，建树会比表中的估计慢，可以先用快速模式（phylogeny.method=quick）；基序可以加到 15 至 20 个。
  en: This is a large family, so its tree takes longer than the table says. The quick method (phylogeny.method=quick) gives a first look, and 15 to 20 motifs may suit it.
plan.repeats:
  zh: 它的结构域成串重复；想标出每一份重复，可以设 motif.mode=anr。
  en: Its domain comes in repeats. To mark each of them, set motif.mode=anr.
plan.polyploid:
  zh: 这是多倍体：成员成倍增多，建树和共线性会慢几倍。如果是异源多倍体，请给共线性分析一张“染色体、亚基因组”的表，以免把部分同源基因算作片段复制。
  en: This is a polyploid, so members are more, and the tree and collinearity take several times as long. For an allopolyploid, give collinearity a table of chromosome and subgenome, or homoeologues count as segmental duplicates.
plan.columns:
  zh: 步骤|参数|预计用时|输入
  en: Stage|Parameters|Expected time|Inputs
plan.seconds: {zh: "{count} 秒", en: "{count} s"}
plan.minutes: {zh: "{count} 分钟", en: "{count} min"}
plan.ready: {zh: 已具备, en: ready}
plan.lacking: {zh: 还缺, en: lacking}
plan.total:
  zh: "合计约 {time}，不含排队。这是按你以往的运行，或按普通二倍体基因组和小家族作的粗略估计。"
  en: "About {time} in all, without queueing. That is a rough estimate from your earlier runs, or else for an ordinary diploid genome and a small family."
plan.has:
  zh: "已有：{files}。"
  en: "It has: {files}."
plan.lacks:
  zh: "还缺：{what}。"
  en: "It still lacks: {what}."
plan.lacks_optional:
  zh: "可选，尚未上传：{what}。"
  en: "Optional, and not there yet: {what}."
plan.lacks_nothing: {zh: 必需的文件都已具备。, en: No required file is lacking.}
plan.only_genome: {zh: 与已上传的基因组配套的注释, en: the annotation that goes with its genome}
plan.only_annotation: {zh: 与已上传的注释配套的基因组, en: the genome that goes with its annotation}
plan.other_genome: {zh: 比较物种的基因组和注释, en: a comparison species' genome and annotation}
plan.profile_file: {zh: 这个家族的 HMM 文件, en: the family's profile HMM}
plan.will_compare:
  zh: "运行时会与{species}做种间共线性，用历史里该物种的文件。"
  en: "The run includes synteny with {species}, from its files in this history."
plan.press:
  zh: 点击下面的按钮即按此方案运行；缺少输入的步骤会跳过，已完成的不会重跑。
  en: The button below runs this plan. Stages that lack an input are left out, and finished ones are not run again.
plan.press_later:
  zh: 上传所缺的文件后，点击下面的按钮即可运行。
  en: Upload what is lacking, and then the button below runs this plan.
plan.run: {zh: 按此方案运行, en: Run this plan}
answer.input: {zh: "“{input}”（用于{stage}）：{help}", en: "{input}, for {stage}: {help}"}
answer.input_use: {zh: "上传后说“用第 N 个数据集作为{chinese}”。", en: "Upload it, and say “use dataset N as the {word}”."}
answer.element:
  zh: "{name} 是{category}类的顺式作用元件，内置元件表里的序列是 {patterns}，功能注释为“{function}”（{source}）。"
  en: "{name} is a cis-element of the {category} category. The built-in table gives its sequence as {patterns}, and its function as “{function}” ({source})."
answer.iupac: {zh: "其中 {codes}。", en: "Here {codes}."}

"""From words to settings, members and files. The messages are model-written and model-labelled."""

import pytest

from galaxy.agents.omap.intent import parse_intent_from_query as parse
from galaxy.agents.omap.run.orders import doubts_of
from galaxy.agents.omap.understand.commands import request_from
from galaxy.agents.omap.understand.files import file_wish
from galaxy.agents.omap.understand.in_context import read_in_context

# A message, its stages, and its parameters.
ORDERS = """
审稿人要求用最大似然法，请把WRKY的树重做，bootstrap设1000 | phylogeny | phylogeny.bootstraps=1000
老师说bootstrap要5000次，麻烦重新建一下树 | phylogeny | phylogeny.bootstraps=5000
tree with 1000 ultrafast bootstraps and seed 7 | phylogeny | phylogeny.bootstraps=1000 phylogeny.seed=7
change bootstraps from 1000 to 5000 | phylogeny | phylogeny.bootstraps=5000
quick tree is fine, skip the bootstraps | phylogeny | phylogeny.bootstraps=0 phylogeny.method=quick
建树的时候别加水稻和拟南芥的参考序列 | phylogeny | phylogeny.references=none
root the SPL tree on AtSPL7 | phylogeny | phylogeny.outgroup=AtSPL7
进化树换成快速的方法 | phylogeny | phylogeny.method=quick
redo the tree with IQ-TREE, but don't touch the motifs | phylogeny | phylogeny.method=full
差异分析以salt组为对照 | differential | differential.control=salt
差异分析阈值改成padj<0.01 | differential | differential.alpha=0.01
draw a sequence logo of the SBP domain | identify |
以第I组为外群重新定根 | phylogeny | phylogeny.outgroup=I
重新建树，然后再设计一下引物 | phylogeny primers |
Can you redo the SPL motifs with 8 instead of 10? | motif | motif.count=8
I'd like 12 motifs between 10 and 40 aa wide | motif | motif.count=12 motif.min_width=10 motif.max_width=40
The motifs look too fragmented, try 6 instead | motif | motif.count=6
rerun it with 25 motifs, everything else the same | motif | motif.count=25
2000bp感觉太长了，WRKY启动子缩到800再扫一遍 | promoter | promoter.length=800
Let's use the TSS rather than the start codon for promoters | promoter | promoter.anchor=tss
基因簇按200kb以内、间隔不超过8个基因重新算 | karyotype | karyotype.cluster_kb=200 karyotype.cluster_genes=8
Predict miRNA targets for SPL with a stricter cutoff, say 2 | mirna | mirna.expectation=2
共线性分析每个block至少10对基因 | synteny collinearity | collinearity.min_genes=10
热图不要对列聚类 | expression | expression.cluster=rows
那个表达热图，不要做行标准化，重新出一下 | expression | expression.scale=False
差异表达阈值改成2倍，FDR 0.05 | differential | differential.min_log2_fold=1.0 differential.alpha=0.05
run DESeq2 with control as the baseline | differential | differential.control=control
qPCR内参用UBQ10和ACT2，对照是0h | qpcr | qpcr.reference=UBQ10,ACT2 qpcr.control=0h
design primers, product size 100-200 bp | primers | primers.min_product=100 primers.max_product=200
引物重新设计，产物最长不超过160 | primers | primers.max_product=160
克隆引物上游加GGATCC | primers | primers.cloning=True primers.forward_tail=GGATCC
给WRKY40和WRKY75设计qPCR引物 | primers |
redo the co-expression with r > 0.85, top 5 partners each | network | network.min_correlation=0.85 network.partners=5
帮我分析bZIP家族，只要鉴定和理化性质 | identify pep |
把WRKY成员按染色体位置重新命名 | | identify.naming=position
E值卡到1e-10再筛一遍 | | identify.evalue=1e-10
把AtWRKY52从家族成员里去掉 | identify | identify.drop=AtWRKY52
please strike WRKY63, 64 and 66 off the member list | | identify.drop=WRKY63,WRKY64,WRKY66
I think AT5G45050 is a false positive, take it out | | identify.drop=AT5G45050
把刚才删掉的WRKY52加回来 | | identify.add=WRKY52
WRKY49应该是IIc的，帮我改过来 | phylogeny | phylogeny.assign=WRKY49=IIc
go back to the default bootstrap setting | phylogeny | phylogeny.bootstraps=1000
启动子长度恢复默认 | promoter | promoter.length=2000
DE analysis, padj < 0.01 | differential | differential.alpha=0.01
I want the tree rebuilt with 3000 bootstraps | phylogeny | phylogeny.bootstraps=3000
the motif width should be between 8 and 40 | motif | motif.min_width=8 motif.max_width=40
tandem clusters should be within 100 kb | karyotype | karyotype.cluster_kb=100
上次的树不太理想，换完整模式再建一遍 | phylogeny | phylogeny.method=full
rerun the promoter scan using a shorter region, say 800 bp | promoter | promoter.length=800
tighten the miRNA expectation to 2 to cut down false positives | mirna | mirna.expectation=2
AtWRKY16带TIR结构域，不想把它算进来 | | identify.drop=AtWRKY16
用组织表达数据构建共表达网络 | network |
find 12 conserved motifs instead of 10 | motif | motif.count=12
AtWRKY15 is truncated so please remove it from the family | | identify.drop=AtWRKY15
prepare the final report | report |
just identify the TCP genes, no other analyses | identify |
we want primers suitable for real-time PCR | primers |
WRKY71和WRKY8改到第二组 | phylogeny | phylogeny.assign=WRKY71=II,WRKY8=II
取消热图的聚类 | expression | expression.cluster=none
Try again with 20 motifs | motif | motif.count=20
做NAC的进化树和保守结构域 | phylogeny |
做一下WRKY结构域的多序列比对 | identify |
启动子长度缩短到500bp | promoter | promoter.length=500
Set minimum motif width to 10 and maximum to 60 | motif | motif.min_width=10 motif.max_width=60
Set the fold change cutoff to 2 | differential | differential.min_log2_fold=1.0
The matrix is FPKM, rerun the expression analysis | expression | expression.values=linear
"""


def settings(intent):
    return {f"{stage}.{name}={value}" for stage, own in intent.parameters.items() for name, value in own.items()}


@pytest.mark.parametrize("row", ORDERS.strip().splitlines())
def test_an_order_is_read_whole(row):
    text, stages, expected = row.split("|")
    intent = parse(text)
    assert (intent.action, intent.left_over) == ("run", [])
    assert (intent.stages, settings(intent)) == (stages.split(), set(expected.split()))


@pytest.mark.parametrize(
    "text",
    [
        "GO enrichment on the SPLs, FDR 0.01",
        "redo the promoter scan but don't run into the upstream gene",
        "promoter 1500 for WRKY and 3000 for SPL",
        "启动子是2000bp",
        "my supervisor wants the tree built from the domain only",
        "my colleague said the promoter should be 1500 bp",
        "rebuild the tree so that it includes rice",
        "make the promoters shorter",
        "the default promoter length",
        "建树，但不要用快速模式",
        "motif只对III亚家族做",
        "genes with 3 motifs",
        "有10个motif的成员",
        "the promoter length is 2000",
        "Last time the promoter length was 1500",
        "20 motifs would be too many",
        "WRKY49 should be IIc",
        "WRKY16比WRKY52短，去掉它",
        "师兄说WRKY16是假基因，删掉",
    ],
)
def test_what_is_no_whole_order_starts_nothing(text):
    intent = parse(text)
    assert intent.action != "run" or intent.left_over


@pytest.mark.parametrize(
    ("before", "text", "expected"),
    [
        ("共表达网络阈值0.95", "改成0.85吧", "network.min_correlation=0.85"),
        ("删除WRKY64和WRKY67", "算了，还是加回来吧", "identify.add=WRKY64,WRKY67"),
        ("move WRKY50 to subfamily IId", "actually put it back in IIc", "phylogeny.assign=WRKY50=IIc"),
    ],
)
def test_an_order_goes_on_from_the_one_before(before, text, expected):
    assert settings(parse(text, after=parse(before))) == {expected}
    assert not parse(text).parameters


def test_both_families_are_left_for_the_history_to_name():
    intent = parse("run the promoter scan on both families at 1200 bp")
    assert (intent.every_family, intent.family, intent.left_over) == ("both families", None, [])


def test_a_setting_that_is_only_stated_is_kept_for_a_button():
    intent = parse("启动子是1500bp")
    assert (intent.action, settings(intent)) == ("clarify", {"promoter.length=1500"})


def test_taking_a_step_back_stops_no_run():
    assert parse("刚才那步撤回").action == "undo"


def test_a_gene_that_is_to_count_as_a_member_is_added():
    assert settings(parse("AT5G01010也算作家族成员")) == {"identify.add=AT5G01010"}


def test_default_settings_leave_the_corrections_of_subfamilies_alone():
    own = parse("用默认参数建树").parameters["phylogeny"]
    assert own["bootstraps"] == 1000 and "assign" not in own


def test_capitals_in_a_reason_are_no_family():
    assert parse("drop WRKY16 and WRKY52, they're really NLRs").family is None


def test_a_wish_with_no_parameter_is_told_what_the_stage_offers():
    text = " ".join(one.text("en") for one in doubts_of(parse("用NJ法建个树")))
    assert "nj" in text.lower() and "Outgroup" in text


@pytest.mark.parametrize("text", ["师兄之前用MEGA建过树", "We usually use 1000 bootstraps in our lab"])
def test_an_account_is_only_a_remark(text):
    intent = parse(text)
    assert intent.action != "run" and intent.remarks


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("export the heatmap as pdf", (("expression", "expression_heatmap"), "", "pdf", False)),
        ("打开表达量那个表看看", (("expression", "expression"), "", "", True)),
        ("open the kaks table", (("kaks", "kaks"), "", "", True)),
        ("成员表最后5行", (("identify", "members"), "", "", True)),
        ("报告在哪里下载", (("report", ""), "", "", False)),
        ("give me the first 20 lines of the gff", (None, "annotation", "", True)),
        ("where did you put the heatmap", (("expression", "expression_heatmap"), "", "", False)),
        ("I need the figures in SVG", (None, "", "svg", False)),
        ("进化树怎么看", None),
        ("where are the motifs", None),
        ("export the tree at 600 dpi", None),
    ],
)
def test_a_file_is_known_by_what_it_holds(text, expected):
    wish = file_wish(text)
    assert (wish and (wish.output, wish.upload, wish.format, wish.is_opened)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "rerun the motifs on each subfamily",
        "only redo the Ka/Ks for segmental pairs",
        "分析下游2000bp的顺式元件",
        "重新鉴定一下，要求必须同时含有WRKY和NB-ARC结构域",
        "build a rectangular tree for NAC",
    ],
)
def test_a_restriction_that_no_setting_holds_is_left_over(text):
    assert parse(text).left_over


@pytest.mark.parametrize(
    ("text", "is_undone"), [("no, undo that", True), ("不好看，改回去", True), ("if it is worse, undo that", False)]
)
def test_a_reason_may_stand_before_an_undo(text, is_undone):
    assert (parse(text).action == "undo") == is_undone


def test_a_refused_number_refuses_no_stage():
    intent = parse("motif不要20个，要15个")
    assert (intent.parameters, intent.excluded, intent.left_over) == ({"motif": {"count": 15}}, [], [])


@pytest.mark.parametrize("text", ["太严了，换成1e-5", "too slow, use the quick tree"])
def test_a_reason_beside_an_order_is_accounted_for(text):
    intent = parse(text)
    assert intent.action == "run" and not intent.remarks and not intent.left_over


@pytest.mark.parametrize(
    "text",
    [
        "AtNAC019在三个处理中的表达量",
        "Ct values of ACTIN2 in the control samples",
        "GO注释在细胞核但预测定位不在细胞核的基因",
        "bzip subfamly D genes wiht pI over 7 and more then 10 exons",
    ],
)
def test_a_noun_phrase_is_a_question_to_the_tables(text):
    assert parse(text).action == "results"


@pytest.mark.parametrize(
    "text", ["撤销删除AtSPL7", "取消外群设置", "Cancel the highlight on the tree", "stop scaling the rows"]
)
def test_to_cancel_what_is_no_run_stops_none(text):
    assert parse(text).action != "cancel"


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("启动子长度缩短500bp", "promoter.length=-500"),
        ("Increase the bootstraps by 1000", "phylogeny.bootstraps=1000"),
        ("find 5 more motifs", "motif.count=5"),
    ],
)
def test_a_step_is_never_taken_for_the_value(text, step):
    intent = parse(text)
    assert settings(intent) == {step} and intent.steps and not request_from(intent).parameters


@pytest.mark.parametrize(
    "text",
    [
        "Double the number of motifs",
        "热图只画TPM大于10的基因",
        "Make a box plot of protein length by subfamily",
        "Identify NAC with E-value 1e-5 and bZIP with 1e-10",
    ],
)
def test_no_value_is_offered_that_was_not_meant(text):
    intent = parse(text)
    assert intent.left_over and not intent.parameters


def test_each_family_has_the_stages_named_with_it():
    own = parse("Rerun the tree for SPL and the promoters for WRKY").stages_by_family
    assert own == {"SPL": ["phylogeny"], "WRKY": ["promoter"]}
    assert not parse("identify NAC and MYB and build their trees").stages_by_family


@pytest.mark.parametrize("text", ["Identify NAC using the same genome as SPL", "鉴定NAC，用WRKY的那套参数"])
def test_a_family_that_is_a_model_is_not_run(text):
    intent = parse(text)
    assert (intent.family, intent.more_families) == ("NAC", [])


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Leave the tree as it is and rerun the motifs with 15", "rerun the motifs with 15"),
        ("WRKY不用动，SPL重新建树", "SPL重新建树"),
        ("Never mind, show me the SPL members", "show me the SPL members"),
        ("Leave the tree as it is and rerun everything", None),
        ("Leave the tree as it is and drop AtSPL7", None),
    ],
)
def test_what_is_left_alone_does_not_swallow_the_rest(text, rest):
    assert read_in_context(text, []).whole == rest


@pytest.mark.parametrize(
    ("text", "group"),
    [
        ("move AtNAC104 into the SENU5 subfamily", "SENU5"),
        ("move AtNAC104 to subfamily NAM", "NAM"),
        ("把AtNAC104归到OsNAC7亚家族", "OsNAC7"),
    ],
)
def test_a_subfamily_may_have_a_name_like_a_genes(text, group):
    intent = parse(text)
    assert intent.parameters == {"phylogeny": {"assign": f"AtNAC104={group}"}} and not intent.left_over


@pytest.mark.parametrize(
    ("text", "is_full"),
    [
        ("再帮我做一下WRKY家族", True),
        ("帮我再做一下WRKY家族", True),
        ("重新跑一下WRKY", False),
        ("把SPL的图都换一下", False),
    ],
)
def test_another_family_is_studied_in_full_and_a_change_of_figures_is_no_study(text, is_full):
    assert parse(text).full == is_full


@pytest.mark.parametrize(
    ("asked", "other", "action"),
    [
        ("在不在", "ABI5在不在里面", "help"),
        ("在吗", "ABI5在吗", "help"),
        ("还剩几个", "去掉细胞质的，还剩几个", "status"),
    ],
)
def test_words_of_a_greeting_or_of_progress_may_be_about_genes(asked, other, action):
    assert parse(asked).action == action != parse(other).action


def test_a_file_of_sequences_is_not_handed_over_for_some_of_them():
    assert file_wish("download the protein sequences")
    assert not file_wish("download the protein sequences of the tandem duplicates")


@pytest.mark.parametrize(
    ("text", "stem"),
    [
        ("打开启动子位点表", "promoter_sites"),
        ("打开mirna位点表", "mirna_targets"),
        ("打开未注释位点表", "unannotated_loci"),
        ("多序列比对的文件有吗?想用jalview看", "alignment.faa"),
        ("is there a tree file?", "tree.nwk"),
    ],
)
def test_a_file_is_that_of_the_stage_named_beside_it(text, stem):
    assert file_wish(text).output.stem == stem


@pytest.mark.parametrize("text", ["有没有串联重复", "is there a motif?"])
def test_whether_there_are_rows_asks_for_no_file(text):
    assert file_wish(text) is None


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("打开启动子元件位点表", ("promoter", "promoter_sites")),
        ("open the promoter element sites table", ("promoter", "promoter_sites")),
        ("所有结果打个包给我,要发给导师", None),
    ],
)
def test_a_file_is_known_by_all_of_its_words(text, output):
    assert file_wish(text).output == output

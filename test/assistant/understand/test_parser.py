import runpy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galaxy.agents.omap.intent import parse_intent_from_query as parse
from omap.catalogue import families
from omap.knowledge.species import all_species
from omap.stages import study_stages
from support import ROOT

trials = runpy.run_path(ROOT / "scripts" / "accuracy_intent.py")["trials"]
BATCHES = sorted((Path(__file__).parent / "sentences").glob("*.tsv"))
WORDS = ["理化性质", "进化树", "motif", "顺式作用元件", "共线性", "染色体定位", "Ka/Ks", "全套分析"]
ENGLISH = ["the tree", "motifs", "promoter analysis", "synteny", "Ka/Ks", "the full analysis"]


@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.stem)
def test_labelled_sentences_are_understood_and_none_starts_a_job_by_mistake(batch):
    tried = list(trials(batch))
    assert len(tried) >= 100
    assert [trial for trial in tried if trial.started_by_mistake] == []
    wrong = [trial for trial in tried if trial.misread]
    assert len(wrong) <= 2, wrong


def test_the_opening_sentence_names_its_stages_in_order():
    intent = parse("帮我鉴定 SPL 家族，然后执行pep分析")
    assert (intent.action, intent.stages, intent.family, intent.language) == ("run", ["identify", "pep"], "SPL", "zh")


@pytest.mark.parametrize("form", ["帮我鉴定{}家族", "identify the {} family"])
def test_every_family_is_known_by_each_of_its_names(form):
    wrong = [
        (name, intent.family, intent.stages)
        for entry in families()
        for name in (entry.key, entry.key.lower(), entry.name.zh, *entry.aliases)
        for intent in [parse(form.format(name))]
        if (intent.action, intent.family, intent.stages) != ("run", entry.key, ["identify"])
    ]
    assert wrong == []


def test_every_species_is_known_by_each_of_its_names():
    sentences = [
        (sentence, species.latin)
        for species in all_species()
        for sentence in (
            *(f"帮我鉴定{name}的WRKY家族" for name in species.zh_names),
            *(f"identify the WRKY family in {name}" for name in (species.latin, *species.en_names)),
        )
    ]
    parsed = [(sentence, latin, parse(sentence)) for sentence, latin in sentences]
    assert [text for text, latin, intent in parsed if (intent.species, intent.stages) != (latin, ["identify"])] == []


@pytest.mark.parametrize("stage", study_stages(), ids=lambda stage: stage.name)
def test_a_stage_runs_by_its_own_name(stage):
    assert parse(f"run {stage.name}").stages == parse(f"执行{stage.name}分析").stages == [stage.name]


@pytest.mark.parametrize(
    "form",
    [
        *(
            "什么是{}？",
            "{}怎么做",
            "为什么要做{}",
            "{}做完了吗",
            "做{}需要多久",
            "要不要做{}",
            "先不要做{}",
            "不要 做{}",
        ),
        *(
            "请勿运行{}",
            "{}就不做了",
            "明天再做{}",
            "我已经做过{}了",
            "导师让我做{}",
            "如果有时间就做{}",
            "做{}，太慢了",
        ),
        *("帮我解释一下{}", "请把{}删掉", "帮我写一段关于{}的讨论", "他说“帮我做{}”"),
    ],
)
def test_chinese_that_only_speaks_of_a_stage_starts_nothing(form):
    assert [word for word in WORDS if parse(form.format(word)).action in ("run", "retry")] == []


@pytest.mark.parametrize(
    "form",
    [
        *("what is {}", "did {} finish?", "how do I run {}", "should I run {}", "don't run {}", "do not run {} yet"),
        *("run {} later", "I ran {} yesterday", "she told me to run {}", "if it is quick, run {}", "explain {}"),
        *("please delete {}", "run {}? no", "thanks for running {}", "I prepared {}", "write a poem about {}"),
    ],
)
def test_english_that_only_speaks_of_a_stage_starts_nothing(form):
    assert [word for word in ENGLISH if parse(form.format(word)).action in ("run", "retry")] == []


def test_leaving_out_collinearity_leaves_out_the_familys_synteny_too():
    intent = parse("除了共线性都做")
    assert intent.full and "phylogeny" in intent.stages
    assert not {"collinearity", "synteny"} & set(intent.stages)
    assert parse("给我一个 SPL 家族的分析方案，不要共线性").excluded == ["collinearity", "synteny"]


def test_a_chromosomes_number_is_no_font_size():
    intent = parse("5号染色体上的串联重复")
    assert intent.action != "run" and not intent.style


def test_english_needs_no_small_words():
    assert parse("second heaviest protein").language == "en" and parse("SPL motif pep").language is None


def test_a_long_run_of_courtesies_is_parsed():
    """Patterns that may split such words in several ways would never finish."""
    assert parse("帮我" * 700 + "建树").stages == ["phylogeny"]


def test_refusing_one_stage_leaves_the_order_for_another():
    assert parse("帮我建树，motif 先不做").stages == ["phylogeny"]
    assert parse("帮我建树，先不要跑").action == "decline"


def test_pasted_text_starts_nothing():
    assert parse("帮我鉴定 SPL 家族\n" + "Some words of a paper. " * 2000).action == "clarify"
    assert parse("run pep\nTraceback (most recent call last):\nMemoryError").action == "diagnose"


PIECES = [
    *WORDS,
    *ENGLISH,
    *[
        "帮我",
        "把",
        "不要",
        "除了",
        "去掉",
        "AtSPL7",
        "SPL",
        "第3个数据集",
        "20个",
        "1e-999",
        "ⓢ",
        "İ",
        ",",
        "?",
        '"',
        "`",
        "(",
        "#",
    ],
    " ",
    "\n",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join))
def test_any_text_parses_to_declared_stages(text):
    assert set(parse(text).stages) <= {stage.name for stage in study_stages()}


@pytest.mark.parametrize(
    ("text", "family"),
    [("鉴定 OsSAP", "SAP"), ("鉴定 ZIP 家族", "ZRT/IRT"), ("identify the sap family", "sap"), ("打包成 ZIP", None)],
)
def test_an_ambiguous_family_name_is_passed_on_as_typed(text, family):
    assert parse(text).family == family


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("比较这 11 个基因组的 WRKY 家族", 11),
        ("帮我对比一下这十一个水稻基因组的 WRKY", 11),
        ("Compare the WRKY family across these three rice genomes", 3),
        ("比较这个集合里的 WRKY 家族", None),
        ("做 WRKY 的泛基因组分析", None),
    ],
)
def test_many_genomes_ask_for_their_comparison(text, count):
    intent = parse(text)
    assert (intent.action, intent.stages, intent.family) == ("run", ["compare"], "WRKY")
    assert (intent.genome_count, intent.left_over) == (count, [])


@pytest.mark.parametrize("text", ["比较这两个基因组的共线性", "鉴定这个基因组的 SPL", "compare AtSPL3 and AtSPL4"])
def test_other_comparisons_and_one_genome_do_not(text):
    assert not parse(text).across_genomes


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("WRKY还有哪些分析没做？", "status"),
        ("热图做了什么标准化", "question"),
        ("热图不要合并重复，每个样本单独一列", "clarify"),
        ("进化树不要重建", "decline"),
    ],
)
def test_the_words_of_one_action_may_ask_for_another(text, action):
    assert parse(text).action == action


def test_a_supervisor_is_no_isoelectric_point_and_a_journal_no_family():
    intent = parse("my PI wants to submit this to BMC Genomics")
    assert (intent.stages, intent.family) == ([], None)

"""Questions on a study that no table answers are known by their subject, and only if every word is placed."""

import pytest
import yaml

from galaxy.agents.omap.understand import cues
from galaxy.agents.omap.understand.record import record_question
from omap.core.messages import say
from omap.knowledge.base import is_a_title


@pytest.mark.parametrize(
    ("message", "subject"),
    [
        ("表达量是TPM还是FPKM", "unit"),
        ("where did that data come from?", "origin"),
        ("Which genome version and annotation were used?", "genome"),
        ("每组几个重复？", "replicates"),
        ("any outlier sample?", "likeness"),
        ("Is the reference gene's Ct stable across samples?", "steadiness"),
        ("How were the WRKY genes named?", "naming"),
        ("用的替换速率是多少", "rate"),
        ("这个是预测的还是实验做出来的？", "evidence"),
        ("anything I should worry about?", "doubts"),
        ("组会要讲，WRKY这边最值得说的结果是啥", "highlights"),
        ("如果挑几个基因做qPCR，选哪几个好", "choice"),
        ("全基因组一共有多少差异基因？", "all_changed"),
        ("为什么是空的呀", "why_empty"),
        ("which tables are empty?", "empty_tables"),
        ("unannotated_loci这个表是干啥的", "purpose"),
        ("KEGG有结果吗", "kegg"),
    ],
)
def test_a_question_is_known_by_its_subject(message, subject):
    assert record_question(message).subject == subject


@pytest.mark.parametrize(
    "message",
    [
        "TPM和FPKM有什么区别",
        "which genome should I use for rice?",
        "how many replicates do I need?",
        "how many bootstrap replicates were thrown out?",
        "AtNAC019有几个重复基因",
        "基因应该怎么命名",
        "which model should I choose?",
        "哪些基因没有结果",
        "全基因组一共多少对共线性基因",
    ],
)
def test_advice_and_questions_to_the_tables_are_left_alone(message):
    assert record_question(message) is None


def test_a_table_is_named_by_its_file():
    assert record_question("why is At.SPL.orthologue_pairs.tsv empty?").tables == ["orthologue_pairs"]


@pytest.mark.parametrize("name", ["units", "time"])
def test_an_article_that_is_given_by_its_title_exists(name):
    title = say(f"knowledge.title.{name}")
    assert is_a_title(title.zh) and is_a_title(title.en)


def test_no_cue_is_defined_twice():
    texts = ((cues.files(cues.__package__) / name).read_text(encoding="utf-8") for name in cues.FILES)
    names = [key.value for text in texts for key, _ in yaml.compose(text).value]
    assert {name for name in names if names.count(name) > 1} == set()


@pytest.mark.parametrize("text", ["do the replicates cluster OK in the PCA?", "PCA里重复聚在一起吗"])
def test_whether_replicates_cluster_asks_for_their_likeness(text):
    assert record_question(text).subject == "likeness"

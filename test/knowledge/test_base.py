import runpy
from pathlib import Path

import pytest

from galaxy.agents.omap.intent import parse_intent_from_query
from omap.catalogue import families
from omap.knowledge.background import element_function, family_background, family_facts
from omap.knowledge.base import look_up, nearest
from omap.knowledge.papers import works
from omap.knowledge.passages import passages
from omap.knowledge.programs import programs_in
from omap.knowledge.species import all_species, species_named
from omap.knowledge.terms import is_of_our_field
from omap.stages import all_stages, get_stage
from omap.stages.promoter.builtin import builtin_elements
from support import ROOT

SCRIPT = runpy.run_path(ROOT / "scripts" / "accuracy_knowledge.py")
trials, found_for = SCRIPT["trials"], SCRIPT["found_for"]


def first(question):
    return next((hit.passage.key for hit in look_up(question)), None)


def test_labelled_questions_find_their_passage_or_none():
    tried = [trial for batch in (Path(__file__).parent / "questions").glob("*.tsv") for trial in trials(batch)]
    assert {key for trial in tried for key in trial.wanted} <= {passage.key for passage in passages()}
    answerable, others = [each for each in tried if each.wanted], [each for each in tried if not each.wanted]
    for group, allowed in ((answerable, 0.03), (others, 0.1)):
        wrong = [trial for trial in group if trial.is_misled]
        assert len(wrong) < allowed * len(group), wrong
    # No answer is the lesser fault.
    assert sum(not trial.found for trial in answerable) < 0.07 * len(answerable)
    assert [trial.question for trial in tried if parse_intent_from_query(trial.question).action == "run"] == []


def test_an_articles_title_finds_it():
    """Titles are offered as buttons."""
    titles = [(title, each.key) for each in passages() if each.is_question for title in (each.title.zh, each.title.en)]
    assert [title for title, key in titles if found_for(title)[:1] != [key]] == []
    assert {parse_intent_from_query(title).action for title, _ in titles} <= {"question", "other"}


def test_every_family_and_species_answers_to_its_name():
    asked = {f"什么是 {entry.key} 家族": f"family:{entry.key}" for entry in families()}
    asked |= {f"{each.zh}的基因组在哪里下载": f"species:{each.latin}" for each in all_species()}
    assert [question for question, key in asked.items() if first(question) != key] == []


def test_every_built_in_element_has_its_function_in_chinese():
    assert [one.name for one in builtin_elements() if element_function(one.function).zh.isascii()] == []


def test_a_program_is_known_however_it_is_spelt():
    found = programs_in("用的是iqtree还是 KaKs Calculator, or a megabase?")
    assert [(one.name, one.stage) for one in found] == [("IQ-TREE", "phylogeny"), ("KaKs_Calculator", "kaks")]


def test_a_musing_hmm_is_no_profile_and_a_chance_word_finds_no_article():
    assert first("hmm not sure whether 10 motifs is enough") == "motif-settings"
    assert first("why are some WRKYs longer?") is None


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("什么是转录因子", "transcription-factor"),
        ("同源基因是什么意思", "homologues"),
        ("what is a promoter", "promoter"),
        ("what's zoops", "motif-settings"),
        ("what is a reference genome", None),
        ("what is the half-life of a protein?", None),
        ("有没有做盐胁迫", None),
    ],
)
def test_a_term_is_explained_only_by_an_article_that_is_on_it(question, key):
    assert first(question) == key


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("why does the heatmap use log2", "transformation"),
        ("为什么建树不用CDS", "tree-region"),
        ("为什么要做基因结构分析", None),
        ("为什么SPL只鉴定出11个", None),
        ("为什么有的引物不跨内含子", None),
        ("两个家族可以一起建树吗", "two-families"),
        ("can I build the tree from promoter sequences?", None),
        ("Is WRKY group III monophyletic?", None),
        ("MYB基因在哪个组织表达", None),
        ("what's the best outgroup for a WRKY tree", "outgroup"),
    ],
)
def test_an_article_answers_only_with_a_sentence_of_the_kind_asked_for(question, key):
    assert first(question) == key


def test_no_term_is_defined_twice():
    defined = [term for each in passages() for term in each.defines]
    assert all(defined) and len(defined) == len(set(defined))


def test_the_nearest_article_has_a_technical_term_of_the_question_in_its_title():
    assert first("how do I test subcellular localisation in the lab") is None
    assert nearest("how do I test subcellular localisation in the lab").key == "localisation"
    assert nearest("which file should I choose") is None


def test_every_passage_has_a_link():
    stages = {stage.name for stage in all_stages()}
    assert [each.key for each in passages() if not (each.sources or each.stage in stages)] == []


@pytest.mark.parametrize(
    ("key", "stage", "names"),
    [
        ("motif-settings", "motif", ["count", "min_width", "max_width", "mode"]),
        ("bootstrap", "phylogeny", ["bootstraps"]),
        ("promoter", "promoter", ["length"]),
        ("karyotype", "karyotype", ["cluster_genes", "cluster_kb"]),
        ("blocks", "collinearity", ["min_genes", "max_gaps", "hits"]),
    ],
)
def test_the_defaults_that_articles_state_are_the_stages(key, stage, names):
    [text] = [each.text.zh for each in passages() if each.key == key]
    fields = get_stage(stage).parameters.model_fields
    assert [name for name in names if f"{fields[name].default} " not in text] == []


def test_a_question_beyond_the_base_is_told_from_one_outside_the_field():
    ours, other = "XYZ9 家族有什么功能", "How do I bake bread?"
    assert (look_up(ours), look_up(other)) == ([], [])
    assert is_of_our_field(ours) and not is_of_our_field(other)


def test_background_is_sourced_and_of_known_families_and_species():
    assert family_facts().keys() <= {entry.key for entry in families()}
    assert all(species_named(latin) for facts in family_facts().values() for latin, _, _ in facts.sizes)
    sentences = [sentence for key in family_facts() for sentence in family_background(key)]
    assert all(f"doi:{sentence.values['doi']}" in sentence.en for sentence in sentences)
    assert "24 SPL genes were reported in Tartary buckwheat" in " ".join(each.en for each in family_background("SBP"))
    assert family_background("XYZ9") == []


def test_every_work_is_cited():
    cited = {source.url for passage in passages() for source in passage.sources}
    assert [key for key, work in works().items() if work.source.url not in cited] == []

"""Messages that look like an order or a general question, and are something else. They are model-labelled."""

import csv
import io

import pytest
from Bio import SeqIO

from support.papers import pdf

pytestmark = pytest.mark.galaxy


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("please keep TsSPL2", "Already in the family"),
        ("去掉TsSPL99", "TsSPL99"),
        ("don't remove TsSPL2", "changed nothing"),
        ("my labmate is working on bHLH in rice", "Noted"),
        ("Looks great, I'll show this to my supervisor", "Good"),
        ("帮我从NCBI下载转录组数据然后比对", "不从 NCBI"),
        ("transpose the heatmap", "cannot be rotated"),
        ("what format does the sample sheet need?", "sample and group"),
        ("What is a G-box?", "CACGTG"),
        ("hmm interesting", "Good"),
        ("where do I download that table?", "say it in full"),
        ("why does the rate matter so much?", "T = Ks / 2λ"),
        ("为什么速率这么重要", "T = Ks / 2λ"),
        ("if I reran the identification with a looser cutoff, would I lose my results?", "stay in the history"),
        ("go back to the previous version of the SPL tree", "cannot be taken back"),
        ("帮我做个GSEA", "不在我能做的范围内"),
        ("这篇文献的结果和我的SPL结果有什么不同", "不能判断"),
    ],
)
def test_nothing_is_started_or_offered(studied, text, word):
    answer = studied.chat(text)
    assert word in answer.text and not answer["choices"] and not studied.jobs()


@pytest.mark.parametrize(
    ("first", "second", "word"),
    [
        ("什么是W-box", "它的核心序列是什么", "TTGACY"),
        ("rename TsSPL3 to SPL3a", "what format should it be?", "Gene ids and their names"),
        ("which members have a pI above 5?", "where do I download that table?", "pep_properties.tsv"),
        ("哪些成员的等电点大于5", "这个表在哪下载", "pep_properties.tsv"),
        ("open the members table", "last 2 rows", "gene_id"),
    ],
)
def test_a_follow_up_is_of_what_was_just_spoken_of(studied, first, second, word):
    assert word in studied.chat(second, exchange_id=studied.chat(first).exchange_id).text


@pytest.mark.parametrize(
    "text", ["What would happen if I dropped TsSPL2?", "would removing TsSPL2 change the results?"]
)
def test_a_supposed_change_names_its_stages_and_is_a_button(studied, text):
    answer = studied.chat(text)
    (choice,) = answer["choices"]
    assert "Protein properties" in answer.text and "undo" in answer.text and not studied.jobs()
    assert choice["request"]["parameters"] == {"identify": {"drop": "TsSPL2"}}


def test_a_typed_part_of_a_label_picks_its_button(studied):
    first = studied.chat("identify the TPS family")
    assert first["choices"][1:]
    second = studied.chat("terpene synthase", exchange_id=first.exchange_id)
    assert second["action"] == "run"


def test_a_paper_is_read_by_pages(studied):
    pages = [
        f"This is the page on {name}, and it says nothing more than that." for name in ("roots", "leaves", "seeds")
    ]
    studied.upload({"paper.pdf": pdf(pages)})
    exchange = studied.chat("open paper.pdf").exchange_id
    assert "roots" not in studied.chat("page 2", exchange_id=exchange).text
    assert "seeds" in studied.chat("next page", exchange_id=exchange).text


def row_of(history, table, name):
    rows = csv.DictReader(history.text(f"Ts.SPL.{table}.tsv").splitlines(), delimiter="\t")
    return next(row for row in rows if row["name"] == name)


def test_a_domains_sequence_is_cut_from_its_protein(studied):
    hit = row_of(studied, "domains", "TsSPL2")
    proteins = SeqIO.to_dict(SeqIO.parse(io.StringIO(studied.text("Ts.SPL.members.faa")), "fasta"))
    expected = proteins["TsSPL2"].seq[int(hit["start"]) - 1 : int(hit["end"])]
    assert f"\n{expected}\n```" in studied.chat("SBP domain sequence of TsSPL2").text


def test_a_candidate_that_is_no_member_can_be_added(studied):
    gene_id = row_of(studied, "members", "TsSPL2")["gene_id"]
    assert studied.complete("drop TsSPL2")["state"] == "ok"
    assert gene_id not in studied.text("Ts.SPL.members.tsv")
    assert "Already in the family" not in studied.chat(f"add {gene_id} to the family").text
    assert gene_id in studied.text("Ts.SPL.members.tsv")


def test_a_gene_that_is_no_candidate_is_added_only_by_a_button(studied):
    answer = studied.chat("add AT1G01010 to SPL")
    (choice,) = answer["choices"]
    assert "Not among the family's candidates" in answer.text and not studied.jobs()
    assert choice["request"]["parameters"] == {"identify": {"add": "AT1G01010"}}


def test_a_dropped_member_comes_back_by_its_name_with_no_question(studied):
    studied.complete("drop TsSPL2")
    assert studied.chat("add TsSPL2")["already_completed"]


@pytest.mark.parametrize(
    "text", ["write me a methods paragraph for the identification step", "帮我写一段鉴定步骤的方法"]
)
def test_a_paragraph_of_methods_comes_from_the_record(studied, text):
    assert "HMMER" in studied.chat(text).text

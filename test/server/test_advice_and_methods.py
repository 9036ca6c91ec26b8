"""Which questions go to an article, to a sentence of the study's methods, or to a paper, and not to the tables."""

import pytest

from support.galaxy import wait_for
from support.papers import PAGES, pdf

pytestmark = pytest.mark.galaxy

ARTICLE = "OMAP knowledge base"


def texts(history, first, *later):
    answer = history.chat(first)
    return [answer.text, *(history.chat(one, exchange_id=answer.exchange_id).text for one in later)]


def test_advice_and_a_familys_nature_come_from_an_article(studied):
    assert "锌结合位点" in studied.chat("SBP结构域有什么特点").text
    assert "How many motifs" in studied.chat("hmm not sure whether 12 motifs is enough").text
    for question in ("which species are good for a synteny comparison", "ML or NJ, which is better for a tree?"):
        assert ARTICLE in studied.chat(question).text


def test_a_follow_up_to_an_article_gets_its_sentence(studied):
    whole, part = texts(studied, "Why would Ka/Ks be greater than 1?", "and less than 1?")
    assert "Ka is substitutions" in whole and "below 1 is purifying" in part and "Ka is substitutions" not in part


def test_a_bare_follow_up_to_a_table_gets_no_article(studied):
    assert ARTICLE not in texts(studied, "how many members are there?", "what are the gene ids that match")[1]


def test_a_method_question_gets_its_sentence(studied):
    text = studied.chat("did you use BLAST or HMMER?").text
    assert "BLAST was not run here" in text and "HMMER was used" in text
    answer = studied.chat("what E-value cutoff did you use?")
    assert "was left empty" in answer.text and "bits)" in answer.text and "at least 1 SBP" not in answer.text
    assert "at least 1 SBP" in studied.chat(answer["choices"][0]["query"]).text


def test_what_is_left_of_a_named_family_is_no_table(studied):
    assert "还没做" in studied.chat("SPL还差哪些分析").text


def test_a_question_on_a_failed_stage_gives_the_cause(studied):
    studied.upload({"tpm.tsv": b"gene\troot\tleaf\n" + b"".join(b"XX%05d\t1.5\t2.5\n" % n for n in range(50))})
    studied.user.finished(studied.chat("run the expression analysis")["run_id"])
    text = studied.chat("which member is highest in root?").text
    assert "That needs the result of Expression, but" in text and "XX00000" in text and ".dat" not in text


def test_an_archive_is_told_by_its_stage_and_its_results(studied):
    text = studied.chat("what's in Ts.prepare.zip?").text
    assert "the result of Input preparation" in text and "proteins.faa" in text and "genome/0" not in text


def test_a_paper_is_turned_page_by_page(studied):
    studied.upload({"paper.pdf": pdf()})
    wait_for(lambda: "made-up buckwheat" in studied.chat("open the paper").text, "the paper to be read")
    second, third = texts(studied, "show page 2 of the pdf", "next page")
    assert "175 mM NaCl" in second and PAGES[2] in third

"""A text is given as the answer only if it answers, and not because it is on the topic."""

import pytest

from support.galaxy import wait_for
from support.papers import pdf

pytestmark = pytest.mark.galaxy

ARTICLE = "OMAP knowledge base"


def test_a_question_on_the_studys_data_gets_an_article_only_as_a_button(studied):
    answer = studied.chat("are my pseudogenes truncated?")
    assert ARTICLE not in answer.text
    assert ARTICLE not in studied.chat("Is the SPL domain a kind of enhancer?").text
    assert ARTICLE in studied.chat("what's the best outgroup for an SPL tree").text


def test_a_why_gets_a_reason_or_nothing(studied):
    assert "not sought" in studied.chat("why is there no TATA-box in my promoters?").text
    assert ARTICLE not in studied.chat("why are the exons short?").text


def test_a_setting_is_found_among_the_words_of_its_stage(studied):
    assert "was left empty" in studied.chat("what e-value cutoff was used for the HMM search").text


def test_what_no_one_sentence_says_gets_the_whole_methods_with_a_note(studied):
    text = studied.chat("Were the HMM seeds and Smith-Waterman used to identify the members?").text
    assert "whole methods" in text and "at least 1 SBP" in text


def test_a_declared_input_says_whether_a_file_is_taken(history):
    assert history.chat("can I use my own tree from MEGA?").text.startswith("Yes")
    assert "元件文件" in history.chat("我能不能上传PlantCARE的结果来画图？").text
    assert "Ct 值表" in history.chat("可以把我的qPCR数据放进来分析吗").text
    assert not history.chat("can I upload my own photos?").text.startswith("Yes")
    assert "bundle.zip" in history.chat("Can I share these results").text
    assert "Ct values" in history.chat("what files do I need for qPCR?").text
    assert history.jobs() == []


def test_an_articles_sources_are_given_again(studied):
    first = studied.chat("miR156和SPL是什么关系")
    text = studied.chat("有参考文献吗", exchange_id=first.exchange_id).text
    assert "Wu 2009" in text and "Europe PMC" not in text


def test_a_paper_that_is_opened_with_a_question_is_searched(history):
    history.upload({"paper.pdf": pdf()})
    question = "盐胁迫是怎么处理的？看下paper.pdf"
    wait_for(lambda: "175 mM NaCl" in history.chat(question).text, "the paper to be read")

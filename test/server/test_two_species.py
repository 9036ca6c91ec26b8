"""One family in two species of one history."""

import gzip

import pytest

from omap.io.tables import parse_table
from support import TEST_DATA

pytestmark = pytest.mark.galaxy


def with_ids(text, start):
    """The simulated genes under ids of a real species: Ts1g00010 as AT1G00010, or as Os01g0000010."""
    return text.replace("Ts1g", start.format(1)).replace("Ts2g", start.format(2)).replace("Ts3g", start.format(3))


@pytest.fixture(scope="module")
def both(galaxy, tmp_path_factory):
    folder, history = tmp_path_factory.mktemp("species"), galaxy.new_user().new_history()
    proteins = gzip.decompress((TEST_DATA / "proteins.faa.gz").read_bytes()).decode()
    (folder / "first.faa").write_text(with_ids(proteins, "Os0{}g00"))
    (folder / "levels.tsv").write_text(with_ids((TEST_DATA / "expression.tsv").read_text(), "Os0{}g00"))
    history.upload({name: folder / name for name in ("first.faa", "levels.tsv")})
    history.complete("鉴定水稻 SPL 家族")
    gone = parse_table(history.text("Os.SPL.members.tsv"))[0]["protein_id"].replace("Os0", "Ts").replace("g00", "g", 1)
    records = [one for one in proteins.split(">")[1:] if not one.startswith(gone)]
    (folder / "second.faa").write_text(with_ids("".join(f">{one}" for one in records), "AT{}G"))
    history.upload({"second.faa": folder / "second.faa"})
    history.complete("鉴定拟南芥 SPL 家族")
    return history


def test_a_follow_up_that_names_the_other_species_puts_the_same_question_to_it(both):
    first = both.chat("水稻有多少个 SPL")
    assert ("共 6 个" in first.text, first["topic"]["study"]) == (True, "Os.SPL")
    second = both.chat("拟南芥呢", exchange_id=first.exchange_id)
    assert ("共 5 个" in second.text, second["topic"]["study"]) == (True, "At.SPL")


@pytest.mark.parametrize("query", ["which species has more SPL genes?", "how many SPL genes in rice and Arabidopsis"])
def test_two_species_are_answered_side_by_side(both, query):
    answer = both.chat(query)
    assert sorted(answer["table"]["rows"]) == [["At.SPL", "5"], ["Os.SPL", "6"]]
    assert "highest in Os.SPL" in answer.text.replace("\\", "")
    assert not answer["run_id"]


def test_a_follow_up_to_two_species_side_by_side_is_of_both(both):
    first = both.chat("compare the rice and Arabidopsis SPL genes")
    second = both.chat("which has the higher average length?", exchange_id=first.exchange_id)
    assert sorted(row[0] for row in second["table"]["rows"]) == ["At.SPL", "Os.SPL"]


def test_each_of_two_questions_goes_to_the_study_that_it_names(both):
    text = both.chat("水稻哪个蛋白最长？拟南芥有多少个成员？").text
    assert ("共 5 个" in text, "共 6 个" in text, text.count("最大的 1 个")) == (True, False, 1)


def test_a_matrix_of_one_species_is_no_input_of_the_others_study(both):
    assert not both.chat("做拟南芥 SPL 的表达分析")["run_id"]
    assert both.complete("做水稻 SPL 的表达分析")["state"] == "ok"


def test_no_other_study_stands_in_for_one_whose_members_are_being_changed(both):
    history = both.copy()
    started = history.chat("去掉 " + parse_table(history.text("Os.SPL.members.tsv"))[0]["gene_id"])
    answer = history.chat("最长的蛋白是哪个", exchange_id=started.exchange_id)
    # The jobs may have finished by now.
    assert "At.SPL" not in answer.text and ("任务还在进行" in answer.text or "Os.SPL" in answer.text)
    assert history.user.finished(started["run_id"])["state"] == "ok"

import pytest

from omap.core.errors import InputError
from omap.stages.kaks.pairs import read_pairs

LOCI = {"Ts1g010": "1", "SPL1": "1", "Ts1g020": "2", "Ts2g030": "3", "SPL3": "3"}
PAIRS = [("Ts2g030", "Ts1g010"), ("Ts1g010", "Ts1g020")]


def read(tmp_path, text):
    (tmp_path / "pairs.txt").write_text(text, encoding="utf-8")
    return read_pairs(tmp_path / "pairs.txt", lambda name: LOCI.get(name, ""), list(LOCI))


@pytest.mark.parametrize(
    "text",
    [
        "Ts2g030\tTs1g010\nTs1g010\tTs1g020",
        "Ts2g030  Ts1g010\r\n\r\nTs1g010 Ts1g020\r\n",
        "Table S3\ngene1,gene2\nTs2g030,Ts1g010\nTs1g010,Ts1g020\n",
        "基因1\t基因2\nTs2g030\tTs1g010\nTs1g010\tTs1g020\n",
        "Ts2g030\tSPL3\tTs1g010\nTs1g010\tSPL1\tTs1g020\n",
        "block\tgene_a\tgene_b\ttype\n0\tTs2g030\tTs1g010\tsegmental\n1\tTs1g010\tTs1g020\ttandem\n",
    ],
)
def test_pairs_keep_their_order_in_any_table(tmp_path, text):
    assert read(tmp_path, text) == PAIRS


def test_a_gene_is_not_paired_with_its_own_name_for_want_of_its_partners_sequence(tmp_path):
    assert read(tmp_path, "gene_a\tgene_b\tname_a\nTs1g010\tOs01g0100\tSPL1\n") == [("Ts1g010", "Os01g0100")]


def test_a_first_pair_with_no_sequence_is_not_taken_for_a_header(tmp_path):
    assert read(tmp_path, "Ts9g990\tTs9g980\nTs2g030\tTs1g010\n") == [("Ts9g990", "Ts9g980"), PAIRS[0]]


@pytest.mark.parametrize(
    ("text", "code"),
    [("x1\tx2\n", "no_known_pair"), ("Ts1g010\nTs1g020\n", "one_id"), ("Ts2g030\tTs1g010\nTs1g020\n", "one_id")],
)
def test_what_is_no_list_of_pairs_is_refused(tmp_path, text, code):
    with pytest.raises(InputError) as error:
        read(tmp_path, text)
    assert error.value.code == f"kaks.{code}"

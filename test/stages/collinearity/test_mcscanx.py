import pytest

from omap.core.errors import InputError
from omap.stages.collinearity.mcscanx import read_collinearity

PARAMETERS = "############### Parameters ###############\n# MATCH_SIZE: 5\n"
BLOCKS = (
    "## Alignment 0: score=100.0 e_value=1.5e-10 N=2 at1&at2 plus\n"
    "  0-  0:\ta1\tb1\t      0\n"
    "  0-  1:\ta2\tb2\t  2e-49\n"
    "## Alignment 1000: score=50.0 e_value=0 N=1 at1&at3 minus\n"
    "1000-100:\ta3\tc3\t 5e-132\n"
)


def read(tmp_path, text):
    (tmp_path / "x.collinearity").write_text(text)
    return read_collinearity(tmp_path / "x.collinearity")


@pytest.mark.parametrize(
    "text",
    [
        PARAMETERS + BLOCKS,
        "My blocks\n\n" + BLOCKS.replace("\n", "\r\n"),
        BLOCKS.replace("\t", " "),
        BLOCKS.replace("\t", ","),
        BLOCKS.replace("\n", "\t0.13\t0.71\n"),
    ],
)
def test_blocks_are_read_however_they_were_saved(tmp_path, text):
    first, second = read(tmp_path, text)
    assert (first.score, first.evalue, first.pairs) == (100, 1.5e-10, [("a1", "b1", 0), ("a2", "b2", 2e-49)])
    assert (second.number, second.stated_pairs, second.pairs) == (1000, 1, [("a3", "c3", 5e-132)])


def test_an_id_may_hold_a_semicolon(tmp_path):
    assert read(tmp_path, BLOCKS.replace("b1", "PIP1;2"))[0].pairs[0] == ("a1", "PIP1;2", 0)


def test_a_run_that_found_nothing_is_no_fault(tmp_path):
    assert read(tmp_path, PARAMETERS) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [("a1\tb1\t97.5\t300\n", "not_blocks"), ("# notes\n", "not_blocks"), (BLOCKS + "1000-101:\ta4", "bad_line")],
)
def test_another_file_or_a_cut_line_is_refused(tmp_path, text, code):
    with pytest.raises(InputError) as error:
        read(tmp_path, text)
    assert error.value.code == f"collinearity.{code}"

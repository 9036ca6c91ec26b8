from itertools import product

from Bio.Seq import translate as biopython
from hypothesis import given, settings
from hypothesis import strategies as st

from omap.core.translate import translate


def test_every_codon_agrees_with_biopython():
    bases = "".join(map("".join, product("ACGT", repeat=3)))
    assert translate(bases) == biopython(bases)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ACGT", max_size=40) | st.text("ACGTN", max_size=40))
def test_any_length_agrees_with_biopython(bases):
    assert translate(bases) == biopython(bases[: len(bases) // 3 * 3])


def test_an_ambiguous_codon_is_read_only_where_all_its_readings_agree():
    assert translate("GCNTARRAYUGG") == "A*XW"

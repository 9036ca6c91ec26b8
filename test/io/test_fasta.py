import pytest

from omap.core.errors import InputError
from omap.io.fasta import Record, read_fasta
from omap.io.genes.headers import parse_header


def read(tmp_path, text):
    (tmp_path / "file").write_text(text, newline="")
    return list(read_fasta(tmp_path / "file"))


@pytest.mark.parametrize(
    "text",
    [
        ">a first one\nMKKL\nLE*\n>b\nMW",
        "My proteins\n\n> a first one \r\n mkkl le*\r\n\r\n;note\r\n>b\r\nMW\r\n",
        ">a\tfirst one\r  1 MKKL\r  5 LE*\r>b\rMW\r",
        ">a first one\nMKKLLE*>b\nMW\n",
        '">a first one"\nMKKLLE*\n\ufeff>b\nMW\n\x1a',
    ],
)
def test_layout_does_not_change_the_records(tmp_path, text):
    assert read(tmp_path, text) == [("a", "first one", "MKKLLE*"), ("b", "", "MW")]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("\n\n", "empty"),
        ("MKKL" * 20 + "\n>b\nMW\n", "not_fasta"),
        ("gene\tvalue\n", "not_fasta"),
        (">\nMKKL\n", "no_id"),
        (">a\nMKKL\nError: time-out\n", "bad_letter"),
        (">a\n" + "A" * 10_000_001, "long_sequence"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_fasta_is_refused(tmp_path, text, code):
    with pytest.raises(InputError) as refusal:
        read(tmp_path, text)
    assert refusal.value.code == f"formats.{code}"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (
            "lcl|NC_1.9_cds_NP_171609.1_1 [gene=NAC001] [locus_tag=AT1G01010] [protein=NAC [x] 1]",
            ("NP_171609.1", ["AT1G01010"], ["NAC001"], "NAC [x] 1"),
        ),
        (
            "AT1G01010.1 pep chromosome:TAIR10:1:1:9:1 gene:AT1G01010 gene_symbol:NAC001 description:NAC 1 [Source:X]",
            ("AT1G01010.1", ["AT1G01010"], ["NAC001"], "NAC 1"),
        ),
        (
            "AT1G01010.1 | Symbols: ANAC001, NAC001 | NAC protein 1 | chr1:3760-5630 FORWARD LENGTH=429",
            ("AT1G01010.1", [], ["ANAC001", "NAC001"], "NAC protein 1"),
        ),
        (
            "sp|Q8GXL3|SPL8_ARATH SBP-like 8 OS=Arabidopsis thaliana GN=SPL8",
            ("Q8GXL3", ["SPL8"], ["SPL8"], "SBP-like 8"),
        ),
        ("NP_1.1 ARV1 family protein [Arabidopsis thaliana]", ("NP_1.1", [], [], "ARV1 family protein")),
        ("GWHPA01\tmRNA=GWHTA01\tGene=GWHGA01\tOriID=m1\tOriGeneID=g1", ("GWHPA01", ["g1", "GWHGA01"], [], "")),
        ("Cla000001 [mRNA] locus=Chr1:100:200:+", ("Cla000001", [], [], "")),
    ],
)
def test_headers_give_the_gene_its_symbols_and_a_description(header, expected):
    entry = parse_header(Record(*header.split(maxsplit=1), "M"))
    assert (entry.id, entry.gene_ids, entry.symbols, entry.description) == expected

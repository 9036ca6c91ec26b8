import pytest

from omap.core.ids import IdIndex, loci_of, locus_of, natural_key
from omap.core.model import Gene

GENES = [
    Gene(
        gene_id="AT1G02065",
        protein_id="NP_683267.1",
        transcript_id="NM_148426.5",
        symbols=("SPL8", "SBP8"),
        aliases=("gene-AT1G02065", "NP_973738.1"),
    ),
    Gene(gene_id="AT5G50570", protein_id="AT5G50570.1", symbols=("SPL13A", "SPL13")),
    Gene(gene_id="AT5G50670", protein_id="AT5G50670.1", symbols=("SPL13B", "SPL13")),
    Gene(gene_id="Potri.001G000100", protein_id="Potri.001G000100.1.p"),
    Gene(gene_id="Solyc00g005000.2", protein_id="Solyc00g005000.2.1"),
    Gene(gene_id="Os01g0100100", protein_id="Os01t0100100-01"),
    Gene(gene_id="evm.TU.Contig101.1", protein_id="evm.model.Contig101.1"),
]


@pytest.mark.parametrize(
    ("gene_id", "spellings"),
    [
        (
            "AT1G02065",
            "at1g02065 AT1G02065.2 gene:AT1G02065 NP_683267 np_973738.2 rna-NM_148426.5 spl8 SBP8 >AT1G02065",
        ),
        ("Potri.001G000100", "Potri.001G000100.v3.0 Potri.001G000100.3.p POTRI.001G000100.1.v4.1"),
        ("Solyc00g005000.2", "Solyc00g005000 Solyc00g005000.3.1 mRNA:Solyc00g005000.2.1"),
        ("Os01g0100100", "Os01t0100100-02 os01t0100100"),
        ("AT5G50670", "SPL13B"),
    ],
)
def test_a_gene_is_found_by_every_usual_spelling(gene_id, spellings):
    index = IdIndex(GENES)
    assert {text: index.find(text).gene_id for text in spellings.split()} == dict.fromkeys(spellings.split(), gene_id)


@pytest.mark.parametrize("text", ["SPL13", "AT1G0206", "AT1G020650", "evm.model.Contig101.2", "", "gene:", "Potri"])
def test_an_unknown_or_ambiguous_id_finds_nothing(text):
    assert IdIndex(GENES).find(text) is None


@pytest.mark.parametrize(
    ("isoform", "gene"),
    [
        ("AT1G01010.12", "AT1G01010"),
        ("LOC_Os01g01010.2", "LOC_Os01g01010"),
        ("Os01t0100100-01", "Os01g0100100"),
        ("Zm00001eb000010_P002", "Zm00001eb000010"),
        ("Bra000001.1-P", "Bra000001"),
        ("TraesCS1A02G000100LC.1", "TraesCS1A02G000100LC"),
        ("Glyma.01G000100.1.Wm82.a2.v1", "Glyma.01G000100"),
        ("Pp3c1_10V3.2", "Pp3c1_10V3"),
        ("FtPinG0000000100.01.T01", "FtPinG0000000100.01"),
        ("g34.t2", "g34"),
        ("gene7.2", "gene7"),
        ("AUR62000001-RB", "AUR62000001"),
        ("maker-ctg1-gene-0.0-mRNA-2", "maker-ctg1-gene-0.0"),
        ("TRINITY_DN1_c0_g1_i3.p1", "TRINITY_DN1_c0_g1"),
        ("NP_171609.1", None),
        ("CAE5956209.1", None),
        ("evm.model.scaffold123.4", None),
        ("Cucsa.000200", None),
        ("NRT2.1", None),
        ("Sp_t12", None),
    ],
)
def test_a_suffix_names_the_gene_only_where_it_marks_an_isoform(isoform, gene):
    assert locus_of(isoform) == gene


def test_numbers_that_count_the_genes_of_a_scaffold_are_no_isoforms():
    serial = [f"Sc0001.{number}" for number in range(1, 120)] + ["Sc0002.1", "Sc0002.2"]
    assert loci_of([*serial, "AT1G01010.1"]) == {"AT1G01010.1": "AT1G01010"}


def test_an_id_shaped_like_an_accession_is_an_isoform_where_it_has_a_sibling():
    assert set(loci_of(["EVM0000001.1", "EVM0000001.2", "EVM0000002.1"]).values()) == {"EVM0000001", "EVM0000002"}


def test_numbers_sort_by_value():
    assert sorted(["chr10", "Chr2", "chr01"], key=natural_key) == ["chr01", "Chr2", "chr10"]

import pytest

from omap.core.errors import InputError
from omap.core.model import Gene
from omap.core.taxa import Taxon
from omap.io.genes.references import read_references
from omap.stages.phylogeny.inputs import read_groups

TAXA = [
    Taxon(name=f"AtX{n}", gene=Gene(gene_id=f"AT1G0000{n}", protein_id=f"AT1G0000{n}.1"), protein="MK")
    for n in (1, 2, 3)
]


def groups(tmp_path, text):
    (tmp_path / "dataset.dat").write_text(text, encoding="utf-8")
    return read_groups(tmp_path / "dataset.dat", TAXA)


@pytest.mark.parametrize(
    "text",
    [
        "AT1G00001\tIIa\nAT1G00002\tIIa\nAT1G00003\tIII\n",
        "Table S1\n\nid,Subfamily\r\nat1g00001.1,IIa\r\nAtX2,IIA\r\n,\r\nAT1G00003.2,III\r\n",
        "分组;基因\nIIa;AT1G00001\nIIa;AT1G00002\nIII;AT1G00003\n",
        "gene_id\tsymbol\tgroup\nAT1G00001\tAtX1\tIIa\nAT1G00002\tAtX2\tIIa\nAT1G00003\tAtX3\tIII\n",
        "AT1G00001\tfoo\tIIa\nAT1G00002\tbar\tIIa\nAT1G00003\tbaz\tIII\n",
        "family\tid\tsubfamily\nX\tAtX1\tIIa\nX\tAtX2\tIIa\nX\tAtX3\tIII\n",
        "AtX1,Ⅱa\nAtX2,ＩＩａ\nAtX3,Ⅲ.\n",
        "AtX1 IIa\nAtX2 IIa\nAtX3 III\n",
    ],
)
def test_a_table_of_groups_is_read_however_it_was_saved(tmp_path, text):
    found = groups(tmp_path, text)
    assert {taxon.name: group for taxon, group in found.known.items()} == {"AtX1": "IIa", "AtX2": "IIa", "AtX3": "III"}
    assert not found.unmatched


def test_rows_that_are_not_used_are_reported(tmp_path):
    found = groups(tmp_path, "AT9G99999\tI\nAtX1\tI\nAtX2\t\nAtX3\t#REF!\n")
    assert (found.unmatched, found.ungrouped) == (["AT9G99999"], ["AtX2", "AtX3"])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Os1\tI\nOs2\tII\n", "groups_match_nothing"),
        ("AtX1\nAtX2\n", "groups_no_column"),
        ("AtX1\tI\t1\nAtX2\tI\t2\nAtX3\tII\t2\n", "groups_no_column"),
        ("AtX1\tI\nAT1G00001\tII\n", "groups_conflict"),
        (f"AtX1\t{'I' * 50}\n", "group_too_long"),
    ],
)
def test_an_unusable_table_names_its_fault(tmp_path, text, code):
    with pytest.raises(InputError) as caught:
        groups(tmp_path, text)
    assert caught.value.code == f"phylogeny.{code}"


def test_references_have_one_isoform_a_gene_and_a_species(tmp_path):
    text = ">AT1G00001.1\nMKV\n>AT1G00001.2\nMKVLE*\n>XP_000001.1 a protein [Zea mays]\nMEE\n>SlSBP3\nMDD\n>x\nMPP\n"
    (tmp_path / "r").write_text(text)
    taxa, left_out = read_references(tmp_path / "r")
    assert {taxon.protein: taxon.species for taxon in taxa} == {"MKVLE": "At", "MEE": "Zm", "MDD": "Sl", "MPP": ""}
    assert left_out == 1


def test_coding_sequences_are_no_references(tmp_path):
    (tmp_path / "r").write_text(">a\nATGGCGTAA\n")
    with pytest.raises(InputError, match="nucleotides"):
        read_references(tmp_path / "r")

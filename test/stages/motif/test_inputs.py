import gzip

import pytest

from omap.core.errors import InputError
from omap.core.model import Gene, Member
from omap.stages.motif.inputs import read_meme_xml
from omap.stages.motif.meme_import import place_motifs
from support.meme import meme_xml

PROTEINS = {"g1.1": "MAAWRKYGQKLL", "g2.1": "MWRKYGKKPPPPP"}
MOTIFS = [("2.5e-1200", 7, [("g1.1", 4), ("g2.1", 2)])]
XML = meme_xml(PROTEINS, MOTIFS)


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "dataset.dat").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_meme_xml(tmp_path / "dataset.dat")

    return read


def place(result, *proteins):
    members = [
        Member(name=f"W{number}", gene=Gene(gene_id=f"g{number}", protein_id=f"g{number}.1"), protein=protein)
        for number, protein in enumerate(proteins, 1)
    ]
    placed = place_motifs(result.motifs, result.lengths, members)
    return [(site.gene_id, site.start, site.end) for site in placed.motifs[0].sites], placed


@pytest.mark.parametrize(
    "content",
    [
        XML,
        "\ufeff\n" + XML.replace("\n", "\r\n"),
        gzip.compress(XML.encode()),
        meme_xml(PROTEINS, MOTIFS, letter_prefix="letter_"),
    ],
    ids=["plain", "windows", "gzip", "version 4"],
)
def test_sites_count_from_one_and_a_tiny_evalue_survives(read, content):
    sites, placed = place(read(content), *PROTEINS.values())
    assert sites == [("g1", 4, 10), ("g2", 2, 8)]
    assert (placed.motifs[0].evalue, placed.motifs[0].consensus[:5]) == ("2.5e-1200", "WRKYG")


def test_content_outranks_a_name_that_the_user_gave_to_another_member(read):
    swapped = dict(zip(["W2", "W1"], PROTEINS.values(), strict=True))
    sites, _ = place(read(meme_xml(swapped, [("1e-9", 7, [("W2", 4), ("W1", 2)])])), *PROTEINS.values())
    assert sites == [("g1", 4, 10), ("g2", 2, 8)]


def test_sites_of_another_isoform_are_moved_or_reported(read):
    result = read(meme_xml(PROTEINS, [*MOTIFS, ("1e-9", 4, [("g2.1", 9)])]))
    sites, placed = place(result, PROTEINS["g1.1"], "MSSSWRKYGKKA")
    assert (sites, placed.lost) == ([("g1", 4, 10), ("g2", 5, 11)], ["g2.1"])


def test_identical_proteins_each_keep_their_own_sites(read):
    twins = dict.fromkeys(["mine_a", "mine_b"], PROTEINS["g1.1"])
    sites, _ = place(read(meme_xml(twins, [("1e-9", 7, [("mine_a", 4), ("mine_b", 4)])])), *twins.values())
    assert sites == [("g1", 4, 10), ("g2", 4, 10)]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("<!DOCTYPE HTML>\n<html><title>MEME Results</title>", "not_meme_xml"),
        ("<?xml version='1.0'?>\n<mast version='5.5.5'/>", "not_meme_xml"),
        ("", "not_meme_xml"),
        (XML[:-200], "damaged_xml"),
        (XML.replace('position="3"', 'position="three"'), "damaged_xml"),
        (XML.replace('width="7"', 'width="8"'), "damaged_xml"),
        (XML.replace("]>", '<!ENTITY a "b">]>'), "damaged_xml"),
        (meme_xml({"s": "ACGTACGT"}, [("1e-9", 4, [("s", 1)])], alphabet="ACGT"), "not_protein"),
        (meme_xml(PROTEINS, [("1e-9", 4, [])]), "no_sites"),
    ],
    ids=lambda value: value[:15],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, content, code):
    with pytest.raises(InputError) as refusal:
        read(content)
    assert refusal.value.code == f"motif.{code}"

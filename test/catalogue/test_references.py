"""The reference species' members and relatives, and the edge that they give a family."""

import re
from importlib.resources import files

import pytest

from omap.algorithms import best_match
from omap.catalogue import families
from omap.catalogue.edge import outsiders
from omap.catalogue.references import members_of, references_of
from omap.core.model import Gene
from omap.core.taxa import Taxon
from omap.stages.phylogeny.built_in import BuiltIn, as_taxon, representatives
from support.families import listed, proteome


def taxon(name, protein="MK", **fields):
    return Taxon(name=name, gene=Gene(gene_id=name, protein_id=name, **fields), protein=protein)


def test_every_family_has_members_and_the_file_stays_small():
    assert all(members_of(entry.key) for entry in families())
    assert len(files("omap.catalogue").joinpath("references.zip").read_bytes()) < 8_000_000


@pytest.mark.parametrize("family", ["SPL", "WRKY", "Dof", "GRAS", "TCP"])
def test_arabidopsis_members_are_planttfdb_s_with_their_own_proteins(family):
    proteins = proteome("arabidopsis_thaliana")
    shipped = {gene.locus: gene.protein for gene in members_of(family) if gene.species == "At"}
    assert shipped == {locus: proteins[locus] for locus in listed(family)}


def test_arabidopsis_alone_parts_rice_s_laccases_from_its_sks_proteins():
    laccases, others = ({g.locus: g.core for g in members_of(key) if g.species == "Os"} for key in ("Laccase", "SKS"))
    cress = [gene for gene in references_of("Laccase") if gene.species == "At"]
    assert outsiders(laccases | others, laccases | others, cress).keys() == others.keys()


def test_a_shortlist_by_words_keeps_the_best_match(monkeypatch):
    rice, cress = ({g.locus: g.protein for g in members_of("NPF") if g.species == each} for each in ("Os", "At"))
    rice = {locus: protein for locus, protein in list(rice.items())[:20] if len(protein) > 400}
    exact = best_match.best_matches(rice, cress)
    monkeypatch.setattr(best_match, "_MOST_CELLS", 1)
    assert best_match.best_matches(rice, cress) == exact


def test_arabidopsis_is_known_by_sequence_under_foreign_ids():
    spl8 = taxon("NP_000001.1", proteome("arabidopsis_thaliana")["AT1G02065"])
    assert BuiltIn("SPL").recognise([spl8])[spl8].group == "III"
    assert not BuiltIn("SPL").recognise([spl8, *(taxon(f"Aa{number}") for number in range(9))])


def test_a_locus_or_an_at_name_is_recognised_and_another_species_symbol_is_not():
    taxa = [taxon("At5g18830.2"), taxon("AtSPL9"), taxon("NP_1", aliases=("AT1G02065",)), taxon("g", symbols=("SPL8",))]
    found = BuiltIn("SPL").recognise(taxa)
    assert {leaf.name: gene.group for leaf, gene in found.items()} == {
        "At5g18830.2": "I",
        "AtSPL9": "VIII",
        "NP_1": "III",
    }


def test_a_large_family_gets_few_references_but_every_group():
    rice = [as_taxon(gene) for gene in members_of("WRKY") if gene.species == "Os"]
    groups = {as_taxon(gene): gene.group for gene in members_of("WRKY") if gene.group}
    chosen = representatives(rice, list(groups), groups)
    assert (len(chosen), {groups[each] for each in chosen}) == (24, set(groups.values()))


@pytest.mark.parametrize(
    ("family", "strangers"),
    [("KCS", "PKS|CHS"), ("GLP", "Glu|CRU"), ("WNK", "BSK"), ("OSC", "RGTB"), ("GRX", "NTRC")],
)
def test_no_member_bears_the_symbol_of_a_look_alike_family(family, strangers):
    assert not [gene.name for gene in members_of(family) if re.match(strangers, gene.symbol)]


def test_type_i_mads_proteins_stay_although_their_short_domain_is_more_like_a_type_ii():
    # OsMADS75, 78 and 79 are of the M-alpha class (Arora et al. 2007), and OsMADS61 is a truncated MIKC protein.
    type_one, truncated = {"Os06g0504100", "Os09g0116800", "Os01g0975800"}, "Os04g0461300"
    rice = [gene for gene in members_of("MADS") if gene.locus in (*type_one, truncated)]
    cores, proteins = {gene.locus: gene.core for gene in rice}, {gene.locus: gene.protein for gene in rice}
    cress = [gene for gene in references_of("M-type") if gene.species == "At"]
    assert outsiders(cores, cores, cress).keys() == {*type_one, truncated}
    assert outsiders(cores, proteins, cress).keys() == {truncated}

"""The catalogue as data, and its families in real proteomes."""

import re
from functools import cache
from itertools import combinations

import pytest

from omap.algorithms.membership import find_members
from omap.algorithms.profiles import Targets, build_profile, match_columns, residues
from omap.catalogue import can_search, domains, families, find_family, name_stem, seeds
from omap.stages.identify.definitions import by_rule, read_library
from support import reference
from support.families import listed, proteome


@pytest.fixture(autouse=True)
def no_cached_profiles(tmp_path, monkeypatch):
    monkeypatch.setenv("OMAP_CACHE_DIR", str(tmp_path))


@cache
def whole(species):
    return Targets(proteome(species))


@cache
def bearers(species, *names):
    """The proteins with any likeness to these domains: a search of them alone is much quicker."""
    profiles = [build_profile(name, [seed.row for seed in seeds()[name]]) for name in names]
    return whole(species).only(sorted({protein for found in whole(species).search(profiles) for protein in found}))


def members(family, targets, library=()):
    return set(find_members(by_rule(find_family(family).rule, library), targets, threads=1).members)


def test_every_family_has_names_in_both_languages_and_seeds_for_its_rule():
    assert len(families()) >= 220
    for entry in families():
        assert re.search("[一-鿿]", entry.name.zh)
        assert entry.name.en.isascii()
        assert all(seeds()[name] for name in entry.rule.domains)


def test_no_name_means_two_families():
    for entry in families():
        assert {find_family(name).key for name in (entry.key, entry.name.zh, entry.name.en, *entry.aliases)} == {
            entry.key
        }


def test_each_domains_seeds_are_aligned():
    assert seeds().keys() == domains().keys()
    for own in seeds().values():
        assert len({len(match_columns(seed.row)) for seed in own}) == 1


def test_the_seeds_are_real_sequence():
    proteins = proteome("arabidopsis_thaliana")
    for seed in (seed for own in seeds().values() for seed in own):
        assert residues(seed.row) == proteins[seed.protein_id.partition(".")[0]][seed.start - 1 : seed.end]


def test_every_family_of_planttfdb_is_known_with_its_accessions():
    for line in reference("hmm/planttfdb_rules.tsv").read_text().splitlines()[1:]:
        _, name, binding, *_ = line.split("\t")
        entry = find_family({"SAP": "STERILE APETALA"}.get(name, name))
        assert set(re.findall(r"PF\d+", binding)) <= set(entry.pfam), name


@pytest.mark.parametrize(
    ("typed", "key", "stem"),
    [
        ("sbp", "SPL", "SBP"),
        ("BHLH gene family", "bHLH", "bHLH"),
        ("ＷＲＫＹ转录因子家族", "WRKY", "WRKY"),
        ("热激因子", "HSF", "HSF"),
        ("MYB_related", "MYB-related", "MYB-related"),
        ("pf03106.16", "WRKY", "WRKY"),
        ("A20/AN1", "A20/AN1", "SAP"),
        ("Terpene-synthase", "Terpene-synthase", "TPS"),
        ("nbs-lrr", "NLR", "NBS-LRR"),
    ],
)
def test_a_family_is_found_as_people_type_it(typed, key, stem):
    assert (find_family(typed).key, name_stem(typed)) == (key, stem)


@pytest.mark.parametrize("family", ["SPL", "WRKY", "AP2", "Dof", "GRAS", "TCP"])
def test_seeds_find_exactly_planttfdbs_arabidopsis_genes(family):
    assert members(family, whole("arabidopsis_thaliana")) == listed(family)


@pytest.mark.parametrize("family", ["MYB", "B3"])
def test_families_with_a_fringe_reach_the_least_f1(family):
    found, known = members(family, whole("arabidopsis_thaliana")), listed(family)
    assert 2 * len(found & known) / (len(found) + len(known)) >= 0.9


# Genes whose class is textbook knowledge.
CLASSES = {
    ("AP2", "B3"): {"AP2": "AT4G36920", "ERF": "AT3G23240", "RAV": "AT1G13260", "ARF": "AT1G19850", "B3": "AT3G24650"},
    ("Myb_DNA-binding", "G2-like"): {
        "R2R3-MYB": "AT3G27920",
        "3R-MYB": "AT5G11510",
        "MYB-related": "AT2G46830",
        "G2-like": "AT5G16560",
        "ARR-B": "AT3G16857",
    },
    ("Homeobox",): {
        "HD-ZIP": "AT2G34710",
        "WOX": "AT3G11260",
        "KNOX": "AT4G08150",
        "BELL": "AT5G41410",
        "HB-PHD": "AT3G19510",
    },
    ("SRF-TF",): {"MIKC": "AT4G18960", "M-type": "AT1G65330"},
}


@pytest.mark.parametrize("shared", CLASSES, ids="+".join)
def test_families_that_share_a_domain_come_apart(shared):
    targets = bearers("arabidopsis_thaliana", *shared)
    found = {family: members(family, targets) for family in CLASSES[shared]}
    assert {family: locus for family, locus in CLASSES[shared].items() if locus in found[family]} == CLASSES[shared]
    assert not any(a & b for a, b in combinations(found.values(), 2))


def test_arabidopsis_seeds_find_in_rice_what_pfams_profiles_find():
    library = read_library(reference("hmm/pfam_plant.hmm.gz"), []).profiles
    for family in ("SPL", "WRKY", "TALE"):
        by_seeds = members(family, whole("oryza_sativa"))
        assert len(by_seeds) > 15
        assert by_seeds == members(family, whole("oryza_sativa"), library)


def test_an_accession_is_never_taken_for_one_of_its_classes():
    # PF00141 holds the class III and the ascorbate peroxidases, and the catalogue has only those two.
    assert (find_family("PF00141"), can_search("PF00141"), can_search("PRX")) == (None, False, True)


def test_a_kinase_subfamily_is_parted_from_the_other_kinases():
    # Arabidopsis has twenty MAP kinases. MPK6 is one, and their relative CDKA;1 is not.
    found = members("MAPK", whole("arabidopsis_thaliana"))
    assert (len(found), "AT2G43790" in found, "AT3G48750" in found) == (20, True, False)

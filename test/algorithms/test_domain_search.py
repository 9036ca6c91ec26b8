"""Profile searches, against HMMER's own programs."""

import subprocess

import pytest

from omap.algorithms.definition import Cutoff, DomainModel
from omap.algorithms.domain_search import DomainSearch
from omap.algorithms.profiles import Targets, build_profile, match_columns, parse_profile, realigned, residues
from omap.catalogue import domains, seeds
from omap.io.fasta import write_fasta
from omap.io.profiles import read_profiles
from omap.stages.identify.definitions import profile_model, seed_model
from support import program, reference
from support.families import domain, hmmbuild, listed, protein_with, proteome
from support.genomes import Evolution


def hmmsearch(folder, profile, proteins, *options):
    """Each domain's score and independent E-value, by its protein and ends."""
    write_fasta(folder / "all.faa", proteins)
    command = [
        program("hmmsearch"),
        "--cpu",
        "0",
        *options,
        "--domtblout",
        folder / "hits",
        profile,
        folder / "all.faa",
    ]
    subprocess.run(command, check=True, capture_output=True)
    table = (line.split() for line in (folder / "hits").read_text().splitlines() if not line.startswith("#"))
    return {(row[0], int(row[17]), int(row[18])): (float(row[13]), float(row[12])) for row in table}


def scattered(name, count=400):
    """Random proteins, of which every tenth has the domain, ever more changed."""
    evolution = Evolution(3)
    proteins = {f"p{number}": evolution.protein() for number in range(count)}
    for number in range(0, count, 10):
        proteins[f"p{number}"] += evolution.changed(domain(name), 0.9 * number / count) + evolution.protein(30)
    return proteins


def assert_same(sightings, theirs):
    ours = {(name, *hit.span): (hit.score, hit.evalue) for name, seen in sightings.items() for hit in seen.copies}
    assert ours.keys() == theirs.keys()
    for key, (score, evalue) in theirs.items():
        assert ours[key] == (pytest.approx(score, abs=0.06), pytest.approx(evalue, rel=0.06, abs=0))


def test_the_first_round_is_hmmsearch_at_the_gathering_cutoff(tmp_path):
    path, proteins = reference("hmm/PF03110_SBP.hmm"), proteome("arabidopsis_thaliana")
    sightings = DomainSearch(profile_model(next(read_profiles(path)), "user")).run(Targets(proteins), rounds=1)
    assert_same(sightings, hmmsearch(tmp_path, path, proteins, "--cut_ga"))
    assert {name for name, seen in sightings.items() if seen.copies} == listed("SPL")


def test_an_evalue_threshold_is_hmmsearchs_independent_one(tmp_path):
    path, proteins = hmmbuild(tmp_path, [match_columns(seed.row) for seed in seeds()["SBP"]]), scattered("SBP")
    search = DomainSearch(profile_model(next(read_profiles(path)), "user"), evalue=1e-12)
    theirs = {key: hit for key, hit in hmmsearch(tmp_path, path, proteins).items() if hit[1] <= 1e-12}
    assert 10 < len(theirs) < 35
    assert_same(search.run(Targets(proteins), rounds=1), theirs)


def test_a_profile_from_seeds_scores_as_hmmbuilds_does(tmp_path):
    rows, targets = [match_columns(seed.row)[:70] for seed in seeds()["SBP"]], Targets(scattered("SBP"))
    ours, theirs = targets.search([build_profile("SBP", rows), parse_profile(hmmbuild(tmp_path, rows).read_text())])
    assert {name: hits[0].score for name, hits in ours.items()} == pytest.approx(
        {name: hits[0].score for name, hits in theirs.items()}, abs=0.05
    )


def test_evalues_depend_on_neither_threads_nor_chunks():
    targets, model = Targets(scattered("WRKY")), seed_model(domains()["WRKY"])
    alone = DomainSearch(model, threads=1).run(targets)
    assert alone == DomainSearch(model, threads=3).run(targets)
    profile, chunk = build_profile("WRKY", model.rows), targets.only(["p0", "p100", "p200"])
    whole, part = next(targets.search([profile])), next(chunk.search([profile]))
    assert part == {name: whole[name] for name in chunk.proteins}


def drifted():
    """Twelve proteins of a clade that has left the seeds, and one that has gone on from there."""
    evolution = Evolution(1)
    clade = evolution.changed(domain("SBP"), 0.55)
    proteins = {f"near{number}": protein_with(evolution.changed(clade, 0.05), seed=number) for number in range(12)}
    far = "".join(
        evolution.protein(1) if a == b and n % 3 else b
        for n, (a, b) in enumerate(zip(domain("SBP"), clade, strict=False))
    )
    return Targets(proteins | {"far": protein_with(far, seed=99), "none": protein_with(seed=98)}, size=30_000)


def test_a_later_round_finds_what_only_the_species_own_members_resemble():
    sightings = DomainSearch(seed_model(domains()["SBP"])).run(drifted())
    assert min(sighting.round for sighting in sightings.values()) == 1 < sightings["far"].round
    assert "none" not in sightings


def test_a_cutoff_that_parts_a_subfamily_holds_in_the_second_round(tmp_path):
    evolution = Evolution(2)
    ancestor = evolution.protein(200)
    mine, others = evolution.changed(ancestor, 0.3), evolution.changed(ancestor, 0.3)
    proteins = {
        f"{n}{k}": evolution.changed(text, 0.1) for n, text in (("mine", mine), ("other", others)) for k in "abc"
    }
    path = hmmbuild(tmp_path, [mine], header="GA    250.0 20.0;")
    sightings = DomainSearch(profile_model(next(read_profiles(path)), "user")).run(Targets(proteins))
    assert sightings["othera"].best.score > 100
    assert [name for name, seen in sightings.items() if seen.copies] == ["minea", "mineb", "minec"]


def test_a_domain_with_a_long_insertion_is_one_copy_and_a_repeat_is_two():
    nam = domain("NAM")
    proteins = {"split": protein_with(nam[:65], Evolution(5).protein(30) + nam[65:]), "twice": protein_with(nam, nam)}
    sightings = DomainSearch(seed_model(domains()["NAM"])).run(Targets(proteins), rounds=1)
    assert {name: len(seen.copies) for name, seen in sightings.items()} == {"split": 1, "twice": 2}
    assert sightings["split"].copies[0].coverage > 0.9


def test_a_finger_without_its_ligands_is_no_copy():
    rows = [seed.row for seed in seeds()["zf-C2H2"]]
    model = DomainModel(name="zf", source="seeds", rows=rows, cutoff=Cutoff(5, 5), signature="C.{2,4}C.{12}H.{3,5}H")
    whole = "YKCSVCDKTFSSYQALGGHKASH"
    proteins = {"whole": protein_with(whole), "broken": protein_with(whole.replace("VCD", "VSD"))}
    sightings = DomainSearch(model).run(Targets(proteins), rounds=1)
    assert (len(sightings["whole"].copies), sightings["broken"].copies, sightings["broken"].is_sound) == (1, [], False)


def test_realigned_rows_have_the_other_profiles_columns():
    profile = build_profile("Homeobox", [seed.row for seed in seeds()["Homeobox"]])
    rows = [seed.row for seed in seeds()["TALE_homeodomain"]]
    for old, new in zip(rows, realigned(rows, profile), strict=True):
        assert len(match_columns(new)) == profile.M
        assert residues(new) in residues(old)
        assert len(residues(new)) > 45

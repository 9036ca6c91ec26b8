import random
import re
import subprocess

import pytest

from omap.io.fasta import write_fasta
from omap.stages.pep.properties import properties_of
from support import program

UBIQUITIN = "MQIFVKTLTGKTITLEVEPSDTIENVKAKIQDKEGIPPDQQRLIFAGKQLEDGRTLSDYNIQKESTLHLVLRLRGG"
LYSOZYME = (
    "KVFGRCELAAAMKRHGLDNYRGYSLGNWVCAAKFESNFNTQATNRNTDGSTDYGILQINSRWWCNDGRTPGSRNLCNIPCSALLSSDITASVNCAKKIVSDGNGMNAWVAWRN"
    "RCKGTDVQAWIRGCRL"
)


@pytest.mark.parametrize(
    ("protein", "printed"),
    [(UBIQUITIN, (76, 8564.84, 6.56, 36.06, 100.00, -0.489)), (LYSOZYME, (129, 14313.14, 9.32, 16.09, 65.12, -0.472))],
    ids=["human ubiquitin", "hen lysozyme"],
)
def test_values_are_those_that_protparam_prints(protein, printed):
    found = properties_of(protein)
    two_places = [round(value, 2) for value in (found.mw, found.pi, found.instability, found.aliphatic)]
    assert (found.length, *two_places, round(found.gravy, 3)) == printed


def test_mass_and_pi_agree_with_emboss_pepstats(tmp_path):
    rng = random.Random(1)
    # EMBOSS has one pK for all N-termini, and ExPASy gives that one to glycine.
    proteins = {f"p{n}": f"G{''.join(rng.choices('ACDEFGHIKLMNPQRSTVWY', k=30 * n))}G" for n in range(1, 30)}
    write_fasta(tmp_path / "in.faa", proteins)
    command = [program("pepstats"), tmp_path / "in.faa", "-pkdata", "Epkexpasy.dat", "-stdout", "-auto"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    ours = [properties_of(protein) for protein in proteins.values()]
    masses = [float(value) for value in re.findall(r"Molecular weight = (\S+)", text)]
    points = [float(value) for value in re.findall(r"Isoelectric Point = (\S+)", text)]
    assert [found.mw for found in ours] == pytest.approx(masses, rel=1e-5)
    assert [found.pi for found in ours] == pytest.approx(points, abs=0.01)


def test_extreme_isoelectric_points_are_not_clipped():
    assert properties_of("M" + "D" * 60 + "G").pi < 3
    assert properties_of("M" + "R" * 60).pi > 13


@pytest.mark.parametrize(("letter", "mass"), [("X", 111.1), ("U", 150.04), ("O", 237.3), ("B", 114.6), ("Z", 128.62)])
def test_a_nonstandard_residue_adds_only_length_and_mass(letter, mass):
    plain, odd = properties_of(UBIQUITIN), properties_of(UBIQUITIN + letter)
    assert (odd.length, odd.nonstandard) == (77, 1)
    assert odd.mw - plain.mw == pytest.approx(mass, abs=0.01)
    assert odd.model_dump(exclude={"length", "mw", "nonstandard"}).items() <= plain.model_dump().items()


def test_a_protein_of_unknown_residues_has_no_indices():
    found = properties_of("XXXX")
    assert (found.length, found.pi, found.instability, found.aliphatic, found.gravy) == (4, None, None, None, None)

"""Physical and chemical properties of a protein, as ExPASy ProtParam defines them."""

from itertools import pairwise

from pydantic import BaseModel

# Above it, Guruprasad et al. (1990) predict a protein to be unstable.
STABILITY_LIMIT = 40
STANDARD = frozenset("ACDEFGHIKLMNPQRSTVWY")
WATER = 18.01524
# ExPASy's average residue masses, in daltons. Biopython's differ in the fifth digit, which shows in a published table.
# fmt: off
_MASSES = {
    "A": 71.0788, "C": 103.1388, "D": 115.0886, "E": 129.1155, "F": 147.1766, "G": 57.0519, "H": 137.1411,
    "I": 113.1594, "K": 128.1741, "L": 113.1594, "M": 131.1926, "N": 114.1038, "P": 97.1167, "Q": 128.1307,
    "R": 156.1875, "S": 87.0782, "T": 101.1051, "V": 99.1326, "W": 186.2132, "Y": 163.1760,
    "U": 150.0388, "O": 237.3018,
    # The mean of the two residues that each of these letters may stand for.
    "B": 114.5962, "Z": 128.6231, "J": 113.1594,
}
# fmt: on
_UNKNOWN_MASS = 111.1


class Properties(BaseModel):
    length: int
    # In daltons.
    mw: float
    # How many residues are none of the twenty.
    nonstandard: int
    # Unknown for a protein with no standard residue.
    pi: float | None = None
    instability: float | None = None
    aliphatic: float | None = None
    gravy: float | None = None


def properties_of(residues: str) -> Properties:
    """Letters beyond the twenty count towards length and mass, and towards nothing else."""
    standard = [residue for residue in residues if residue in STANDARD]
    return Properties(
        length=len(residues),
        mw=WATER + sum(_MASSES.get(residue, _UNKNOWN_MASS) for residue in residues),
        nonstandard=len(residues) - len(standard),
        **(_indices(residues, standard) if standard else {}),
    )


def _indices(residues: str, standard: list[str]) -> dict[str, float]:
    from Bio.SeqUtils.IsoelectricPoint import IsoelectricPoint
    from Bio.SeqUtils.ProtParamData import DIWV, kd

    count = standard.count
    dipeptides = (DIWV[first][second] for first, second in pairwise(residues) if {first, second} <= STANDARD)
    return {
        # Biopython's own range, 4.05 to 12, would clip very acidic and very basic proteins.
        "pi": IsoelectricPoint(residues).pi(pH=7, min_=0, max_=14),
        "instability": 10 * sum(dipeptides) / len(standard),
        "aliphatic": 100 * (count("A") + 2.9 * count("V") + 3.9 * (count("I") + count("L"))) / len(standard),
        "gravy": sum(kd[residue] for residue in standard) / len(standard),
    }

"""The standard genetic code, which plant nuclei, plastids and mitochondria all read."""

from functools import cache
from itertools import product

_RESIDUES = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG"
CODONS = dict(zip(map("".join, product("TCAG", repeat=3)), _RESIDUES, strict=True))
STOP_CODONS = frozenset(codon for codon, residue in CODONS.items() if residue == "*")
_AMBIGUOUS = 255
_DIGITS = bytes(b"TCAG".find(byte) % 256 for byte in range(256))
_RESIDUE_BYTES = _RESIDUES.encode().ljust(256)
_BASES_OF = {
    **{base: base for base in "ACGT"},
    **{"U": "T", "R": "AG", "Y": "CT", "K": "GT", "M": "AC", "S": "CG", "W": "AT"},
    **{"B": "CGT", "D": "AGT", "H": "ACT", "V": "ACG"},
}


def translate(bases: str) -> str:
    """The residues of upper-case bases: `*` for a stop and `X` for an unknown. A last, partial codon is left out."""
    count = len(bases) // 3
    digits = bases[: 3 * count].encode("ascii", "replace").translate(_DIGITS)
    if _AMBIGUOUS in digits:
        return "".join([_residue(bases[start : start + 3]) for start in range(0, 3 * count, 3)])
    # A codon's number in base 4 fits a byte, so arithmetic on three long integers numbers all codons at once.
    first, second, third = (int.from_bytes(digits[place::3]) for place in range(3))
    return (16 * first + 4 * second + third).to_bytes(count).translate(_RESIDUE_BYTES).decode()


@cache
def _residue(codon: str) -> str:
    # GCN is alanine whatever N is.
    readings = {CODONS["".join(bases)] for bases in product(*(_BASES_OF.get(base, "ACGT") for base in codon))}
    return readings.pop() if len(readings) == 1 else "X"

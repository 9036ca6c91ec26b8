"""What the score of a protein alignment is worth."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

# Karlin-Altschul constants of BLOSUM62 with gaps of 11 + 1 a residue.
_LAMBDA, _K = 0.267, 0.041


def bit_score(raw: ArrayLike) -> NDArray[np.float64]:
    """Unrelated sequences of m and n residues reach it m × n / 2 ** bits times."""
    return (_LAMBDA * np.asarray(raw) - np.log(_K)) / np.log(2)

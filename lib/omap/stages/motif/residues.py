"""A family's proteins as one array, and what is expected of them by chance."""

from collections.abc import Sequence

import numpy as np
from Bio.Align import substitution_matrices

from omap.core.model import AMINO_ACIDS

LETTERS = len(AMINO_ACIDS)
# An ambiguous residue may lie in a site but says nothing. No site may cover a blocked position.
UNKNOWN, BLOCKED = LETTERS, LETTERS + 1
# Seeds are compared in 16 bits, which hold fifty blocked positions, each outweighing fifty tryptophans.
WIDEST_SEED, _BLOCKED_SIMILARITY = 50, -600
_PSEUDOCOUNTS = 5.0
# The weight, the share of the central amino acid beyond BLOSUM62's, and the concentration of three kinds of column.
_CONSERVED_KINDS = ((0.2, 0.9, 2.0), (0.25, 0.5, 4.0), (0.3, 0.0, 5.0))
_UNCONSERVED_KINDS = ((0.15, 20.0), (0.1, 200.0))

_CODES = np.full(256, UNKNOWN, np.uint8)
_CODES[list(AMINO_ACIDS.encode())] = range(LETTERS)
_BLOSUM62 = np.array(substitution_matrices.load("BLOSUM62").select(AMINO_ACIDS))


def encode(protein: str) -> np.ndarray:
    return _CODES[np.frombuffer(protein.encode("ascii", "replace"), np.uint8)]


def count_letters(letters: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
    """The amino acids in each column of sites by columns."""
    width = letters.shape[1]
    cells = (letters + np.arange(width) * (BLOCKED + 1)).ravel()
    counts = np.bincount(cells, None if weights is None else np.repeat(weights, width), width * (BLOCKED + 1))
    return counts.reshape(width, -1)[:, :LETTERS].astype(float)


def composition(proteins: Sequence[str]) -> np.ndarray:
    counts = count_letters(encode("".join(proteins))[:, None])[0] + 1
    return counts / counts.sum()


class Residues:
    """The proteins end to end, with a blocked position between neighbours and `margin` of them at both ends."""

    def __init__(self, proteins: Sequence[str], *, margin: int) -> None:
        self.lengths = np.array([len(protein) for protein in proteins])
        # Protein i, and the blocked position after it, lie from bounds[i] to bounds[i + 1].
        self.bounds = margin + np.concatenate([[0], np.cumsum(self.lengths + 1)])
        self.codes = np.full(self.bounds[-1] + margin, BLOCKED, np.uint8)
        # Chance is each protein's own composition, so that proteins which merely share a bias share no motif.
        self.log_chance = np.zeros(len(self.codes))
        for start, protein in zip(self.bounds, proteins, strict=False):
            codes = encode(protein)
            self.codes[start : start + len(codes)] = codes
            known = np.flatnonzero(codes < LETTERS)
            self.log_chance[start + known] = np.log(np.bincount(codes)[codes[known]] / max(len(known), 1))
        self.log_chance_before = np.concatenate([[0], np.cumsum(self.log_chance)])
        self.background = composition(proteins)
        odds = self.background * 2 ** (_BLOSUM62 / 2)
        # Row a: what stands in place of amino acid a in a relative.
        self.substitutes = odds / odds.sum(axis=1, keepdims=True)
        self.prior_weights, self.prior_alphas = self._mixture()
        table = np.full((BLOCKED + 1, BLOCKED + 1), -1, np.int16)
        table[:LETTERS, :LETTERS] = _BLOSUM62
        table[:, BLOCKED] = _BLOCKED_SIMILARITY
        self.similarity = np.ascontiguousarray(table[:, self.codes])

    def _mixture(self) -> tuple[np.ndarray, np.ndarray]:
        """A prior on a column's frequencies: conserved around one amino acid, more or less, or not at all."""
        weights, alphas = [], []
        for weight, share, concentration in _CONSERVED_KINDS:
            weights.append(weight * self.background)
            alphas.append(concentration * (share * np.eye(LETTERS) + (1 - share) * self.substitutes))
        for weight, concentration in _UNCONSERVED_KINDS:
            weights.append(np.array([weight]))
            alphas.append(concentration * self.background[None])
        by_letter = np.concatenate(alphas).T
        return np.concatenate(weights), np.vstack([by_letter, by_letter.sum(axis=0)])

    def owners(self, positions: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.bounds, positions, side="right") - 1

    def letters(self, starts: np.ndarray, width: int) -> np.ndarray:
        return self.codes[starts[:, None] + np.arange(width)]

    def is_free(self, width: int) -> np.ndarray:
        """For each position, whether a site could start there."""
        blocked = np.concatenate([[0], np.cumsum(self.codes == BLOCKED)])
        return np.pad(blocked[width:] == blocked[:-width], (0, width - 1))

    def block(self, starts: np.ndarray, width: int) -> None:
        positions = (starts[:, None] + np.arange(width)).ravel()
        self.codes[positions] = BLOCKED
        self.similarity[:, positions] = _BLOCKED_SIMILARITY

    def smooth(self, counts: np.ndarray) -> np.ndarray:
        """Frequencies from counts, with room for the likely substitutes of what was seen."""
        counts = counts + 1e-3 * self.background
        total = counts.sum(axis=-1, keepdims=True)
        return (counts + _PSEUDOCOUNTS * counts / total @ self.substitutes) / (total + _PSEUDOCOUNTS)

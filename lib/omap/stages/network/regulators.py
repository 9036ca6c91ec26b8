"""The best sites of JASPAR's plant matrices in promoters."""

import lzma
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from omap.algorithms.weight_matrices import integer_scores, tail_probabilities

_STEPS_PER_BIT = 8


class Factor(NamedTuple):
    matrix: str
    name: str
    family: str
    # In Arabidopsis, if it is of that species.
    gene: str


class Site(NamedTuple):
    factor: Factor
    p_value: float
    # Of its first base, where -1 is the promoter's last.
    position: int


class Scanner:
    """P values are for the base composition of the promoters that it is made for."""

    def __init__(self, promoters: Sequence[str]) -> None:
        text = "".join(promoters).upper()
        weak = np.clip((text.count("A") + text.count("T")) / max(sum(map(text.count, "ACGT")), 1), 0.2, 0.8)
        background = np.array([weak, 1 - weak, 1 - weak, weak]) / 2
        lines = lzma.decompress((files(__package__) / "data" / "jaspar.tsv.xz").read_bytes()).decode().split("\n")
        self.factors = [Factor(*line.split("\t")[:4]) for line in lines]
        shares = [np.array(line.rpartition("\t")[2].split(), float).reshape(-1, 4) + background for line in lines]
        scores = [
            integer_scores(one / one.sum(axis=1, keepdims=True), background, steps_per_bit=_STEPS_PER_BIT)
            for one in shares
        ]
        self._tails = [tail_probabilities(one, background) for one in scores]
        self._width = max(map(len, scores))
        strands = [*scores, *(one[::-1, ::-1] for one in scores)]
        self._weights = np.array(
            [np.pad(one, ((0, self._width - len(one)), (0, 0))).ravel() for one in strands], np.float32
        )

    def best_sites(self, promoter: str, limit: float) -> list[Site]:
        """One for each matrix that has any, the best first."""
        letters = np.frombuffer((promoter.upper() + "N" * self._width).encode("ascii", "replace"), np.uint8)
        bases = (letters[:, None] == np.frombuffer(b"ACGT", np.uint8)).astype(np.float32)
        windows = sliding_window_view(bases.ravel(), 4 * self._width)[::4]
        scores = (self._weights @ np.ascontiguousarray(windows).T).reshape(2, len(self.factors), -1).max(axis=0)
        sites = (
            Site(factor, float(tail[int(row[place])]), int(place) - len(promoter))
            for factor, tail, row, place in zip(self.factors, self._tails, scores, scores.argmax(axis=1), strict=True)
        )
        return sorted((site for site in sites if site.p_value <= limit), key=lambda site: site.p_value)

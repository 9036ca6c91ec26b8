"""Empirical models of amino-acid replacement, and alignments encoded for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from omap.core.data import read_yaml

AMINO_ACIDS = "ARNDCQEGHILKMFPSTWYV"
STATES = len(AMINO_ACIDS)
RATE_CLASSES = 4


@dataclass(frozen=True)
class Patterns:
    """The distinct columns of an alignment, and how often each occurs."""

    # A row a sequence. `STATES` stands for a gap or an unknown residue.
    codes: NDArray[np.uint8]
    weights: NDArray[np.float64]

    @classmethod
    def of(cls, rows: Sequence[str]) -> "Patterns":
        table = np.full(256, STATES, np.uint8)
        table[list(AMINO_ACIDS.encode())] = range(STATES)
        codes = table[np.array([list(row.encode("ascii", "replace")) for row in rows])]
        columns, counts = np.unique(codes, axis=1, return_counts=True)
        return cls(np.ascontiguousarray(columns), counts.astype(float))

    @property
    def frequencies(self) -> tuple[float, ...]:
        weights = np.broadcast_to(self.weights, self.codes.shape)
        # A residue that is never seen must still be possible.
        counts = np.bincount(self.codes.ravel(), weights.ravel(), STATES + 1)[:STATES].clip(min=0.5)
        return tuple(counts / counts.sum())


def resample(weights: NDArray[np.float64], rng: np.random.Generator, replicates: int) -> NDArray[np.float64]:
    """The weights of bootstrap replicates, one a row."""
    return rng.multinomial(int(weights.sum()), weights / weights.sum(), replicates).astype(float)


@cache
def matrices() -> dict[str, dict[str, list]]:
    return read_yaml(files("omap.stages.phylogeny") / "data" / "substitution.yml")


def gamma_rates(shape: float) -> tuple[float, ...]:
    """The mean rates of equally likely classes of a gamma distribution (Yang 1994)."""
    # Imported here to spare the search's worker processes, which are handed finished models.
    from scipy.special import gammainc, gammaincinv

    cuts = gammaincinv(shape, np.arange(RATE_CLASSES + 1) / RATE_CLASSES)
    return tuple(np.diff(gammainc(shape + 1, cuts)) * RATE_CLASSES)


@dataclass(frozen=True)
class Model:
    matrix: str
    shape: float
    rates: tuple[float, ...]
    # The alignment's own frequencies, in place of the matrix's.
    observed: tuple[float, ...] | None = None

    @classmethod
    def of(cls, matrix: str, shape: float, observed: tuple[float, ...] | None = None) -> "Model":
        return cls(matrix, shape, gamma_rates(shape), observed)

    @property
    def name(self) -> str:
        return f"{self.matrix}{'+F' if self.observed else ''}+G{RATE_CLASSES}"

    @cached_property
    def frequencies(self) -> NDArray[np.float64]:
        frequencies = np.array(self.observed or matrices()[self.matrix]["frequencies"])
        return frequencies / frequencies.sum()

    @cached_property
    def spectrum(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Decay rates `d` by class, and vectors `V`, with `π[i] P(t)[i, j] = Σ V[k, i] V[k, j] exp(d[k] t)`."""
        exchange = np.zeros((STATES, STATES))
        exchange[np.tril_indices(STATES, -1)] = np.concatenate(matrices()[self.matrix]["exchange"])
        rates = (exchange + exchange.T) * self.frequencies
        rates -= np.diag(rates.sum(axis=1))
        rates /= -self.frequencies @ np.diag(rates)
        root = np.sqrt(self.frequencies)
        values, vectors = np.linalg.eigh(rates * root[:, None] / root)
        return np.outer(self.rates, values), vectors.T * root

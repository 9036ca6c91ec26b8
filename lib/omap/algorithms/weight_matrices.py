"""How often a position weight matrix reaches a score by chance."""

import numpy as np


def integer_scores(frequencies: np.ndarray, background: np.ndarray, *, steps_per_bit: int) -> np.ndarray:
    """Log odds as whole numbers, shifted so that each position's worst letter scores zero."""
    scores = np.rint(np.log2(frequencies / background) * steps_per_bit).astype(np.int32)
    return scores - scores.min(axis=1, keepdims=True)


def tail_probabilities(scores: np.ndarray, background: np.ndarray) -> np.ndarray:
    """At index s, the exact probability that a random word scores s or more."""
    distribution = np.ones(1)
    for column in scores:
        longer = np.zeros(len(distribution) + column.max())
        for score, share in zip(column, background, strict=True):
            longer[score : score + len(distribution)] += share * distribution
        distribution = longer
    return np.minimum(np.cumsum(distribution[::-1])[::-1], 1)

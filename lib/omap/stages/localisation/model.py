"""A small neural network and boosted trees, whose scores are added. `scripts/train_localisation.py` fits them."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from omap.stages.localisation.features import features
from omap.stages.localisation.result import LOCATIONS
from omap.stages.localisation.signals import Floats

Weights = Mapping[str, NDArray[Any]]


@cache
def shipped() -> Weights:
    with (files(__package__) / "data" / "weights.npz").open("rb") as file:
        return dict(np.load(file))


def standardised(values: Floats, weights: Weights) -> Floats:
    return np.asarray(np.clip((values - weights["mean"]) / weights["spread"], -5, 5))


def network_scores(values: Floats, weights: Weights) -> Floats:
    hidden = np.maximum(values @ weights["hidden"] + weights["hidden_bias"], 0)
    return np.asarray(hidden @ weights["output"] + weights["output_bias"])


def tree_scores(values: Floats, weights: Weights) -> Floats:
    """All trees step down together. A leaf leads to itself, and the trees take the locations in turn."""
    nodes, rows = np.tile(weights["roots"], (len(values), 1)), np.arange(len(values))[:, None]
    for _ in range(int(weights["depth"])):
        goes_left = values[rows, weights["feature"][nodes]] <= weights["threshold"][nodes]
        nodes = np.where(goes_left, weights["left"][nodes], weights["right"][nodes])
    return np.asarray(weights["value"][nodes].reshape(len(values), -1, len(LOCATIONS)).sum(axis=1) + weights["base"])


def calibrated(scores: Floats, weights: Weights) -> Floats:
    scores = scores / weights["temperature"] + weights["prior_shift"]
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def probabilities(proteins: Sequence[str]) -> Floats:
    """A row for each protein, and a column for each of `LOCATIONS`."""
    weights = shipped()
    values = standardised(np.array([features(protein) for protein in proteins]), weights)
    return calibrated(network_scores(values, weights) + tree_scores(values, weights), weights)

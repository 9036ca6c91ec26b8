"""Fits the model of localisation: train_localisation.py SCL2205.tsv.gz WEIGHTS.npz

The table has location, split, sequence and plant_protein, which is not empty for a known plant protein. The test split
is not used. It needs scikit-learn, and a minute.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize_scalar
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.neural_network import MLPClassifier

from omap.io.tables import parse_table
from omap.io.text import read_lines
from omap.stages.localisation.features import features
from omap.stages.localisation.model import calibrated, network_scores, standardised, tree_scores
from omap.stages.localisation.result import LOCATIONS

CLASSES = {name: number for number, name in enumerate(LOCATIONS)} | {"cytoplasm;cytoskeleton": 1}
# Round shares assumed for the plant proteins that people study, in the order of LOCATIONS.
PRIOR = np.array([0.24, 0.2, 0.2, 0.08, 0.15, 0.08, 0.03, 0.02])
PLANT_WEIGHT = 3.0


def flattened(trees: Any) -> dict[str, Any]:
    each = [tree.nodes for turn in trees._predictors for tree in turn]
    sizes, nodes = [len(tree) for tree in each], np.concatenate(each)
    roots = np.cumsum([0, *sizes[:-1]])
    own, offsets = np.arange(len(nodes)), np.repeat(roots, sizes)
    return {
        **{side: np.where(nodes["is_leaf"], own, nodes[side] + offsets).astype(np.int32) for side in ("left", "right")},
        "roots": roots,
        "depth": nodes["depth"].max(),
        "feature": nodes["feature_idx"].astype(np.int16),
        "threshold": nodes["num_threshold"],
        "value": (nodes["value"] * nodes["is_leaf"]).astype(np.float32),
        "base": trees._baseline_prediction,
    }


def main(table: Path, output: Path) -> None:
    rows = parse_table("\n".join(read_lines(table)))
    rows = [row for row in rows if row["split"] != "test" and row["location"].lower() in CLASSES]
    values = np.array([features(row["sequence"]) for row in rows])
    labels = np.array([CLASSES[row["location"].lower()] for row in rows])
    train = np.array([row["split"] == "train" for row in rows])
    counts = np.array([PLANT_WEIGHT if row["plant_protein"] or row["location"] == "Plastid" else 1 for row in rows])
    weights: dict[str, Any] = {"mean": values[train].mean(axis=0), "spread": values[train].std(axis=0)}
    values = standardised(values, weights)

    # Half of the way to the prior is gone by weighting, and the rest by a shift of the scores.
    shares = (counts * np.sqrt(PRIOR / np.bincount(labels[train], counts[train]))[labels])[train]
    shares /= shares.mean()
    weights["prior_shift"] = np.log(PRIOR / np.bincount(labels[train], shares))
    network = MLPClassifier(96, alpha=0.5, max_iter=15, random_state=0)
    trees = HistGradientBoostingClassifier(
        max_iter=90,
        learning_rate=0.12,
        max_leaf_nodes=12,
        max_bins=32,
        max_features=0.2,
        l2_regularization=5,
        early_stopping=False,
        random_state=0,
    )
    for model in (network, trees):
        model.fit(values[train], labels[train], sample_weight=shares)
    for layer, matrix, bias in zip(("hidden", "output"), network.coefs_, network.intercepts_, strict=True):
        weights |= {layer: matrix.astype(np.float16), f"{layer}_bias": bias}
    weights |= flattened(trees)

    values, labels, counts = values[~train], labels[~train], counts[~train]
    np.testing.assert_allclose(tree_scores(values, weights), trees.decision_function(values), atol=1e-4)
    scores = network_scores(values, weights) + tree_scores(values, weights)
    shares = counts * (PRIOR / np.bincount(labels, counts))[labels]

    def loss(temperature: Any) -> float:
        chances = calibrated(scores, weights | {"temperature": temperature})
        return float(-shares @ np.log(chances[np.arange(len(labels)), labels]))

    weights["temperature"] = minimize_scalar(loss, bounds=(0.5, 10)).x
    right = calibrated(scores, weights).argmax(axis=1) == labels
    print(f"{train.sum()} fitted; validation: {right.sum()} of {len(right)}; temperature {weights['temperature']:.2f}")
    np.savez_compressed(output, **weights)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

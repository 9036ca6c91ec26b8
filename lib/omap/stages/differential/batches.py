"""What a model can tell of the batches in which samples were made, and what it cannot."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np


def indicators(classes: Sequence[Sequence[int]], samples: int) -> np.ndarray:
    """Samples by classes: 1 where the sample is of the class."""
    return np.array([np.isin(range(samples), own) for own in classes], float).reshape(-1, samples).T


def design_of(groups: Mapping[str, Sequence[int]], batches: Mapping[str, Sequence[int]]) -> np.ndarray:
    """A column for each group, and then one for each batch that the columns before it do not imply.

    No batch has one if together they would leave no variance to be estimated.
    """
    samples = sum(map(len, groups.values()))
    design = plain = indicators(list(groups.values()), samples)
    for column in indicators(list(batches.values()), samples).T:
        design = design if _implies(design, column) else np.column_stack([design, column])
    return design if design.shape[1] < samples else plain


def contrast_of(group: str, control: str, groups: Iterable[str], batches: int) -> np.ndarray:
    """The weights of the groups' columns, and then of so many batches'."""
    return np.array([(name == group) - (name == control) for name in groups] + [0] * batches, float)


def confounded(
    groups: Mapping[str, Sequence[int]], batches: Mapping[str, Sequence[int]], controls: Mapping[str, str]
) -> list[str]:
    """The groups that no chain of shared batches links to their control."""
    full = indicators([*groups.values(), *batches.values()], sum(map(len, groups.values()))).T
    return [
        group
        for group, control in controls.items()
        if not _implies(full, contrast_of(group, control, groups, len(batches)))
    ]


def _implies(columns: np.ndarray, other: np.ndarray) -> bool:
    return bool(np.linalg.matrix_rank(np.column_stack([columns, other])) == np.linalg.matrix_rank(columns))

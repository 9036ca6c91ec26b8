"""Changes of topology that raise a tree's likelihood."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from omap.stages.phylogeny.inference.likelihood import Fit, Side

# In log-likelihood units: the least gain that counts, and how far behind a roughly fitted move is still tried.
GAIN = 0.02
_MARGIN = 3.0
_REGRAFT_MARGIN = 3.0
_HOPELESS = 40.0
_RADIUS = 8

# Is shown each tree that is tried: the bits of its inner branches, and its log-likelihood by site.
Witness = Callable[[frozenset[int], NDArray[np.float64]], None]


def shake(fit: Fit, rng: np.random.Generator, *, moves: int) -> set[int]:
    """Make random nearest-neighbour interchanges, and give the nodes that they touched."""
    inner = [branch for branch in fit.branches() if fit.is_inner(*branch)]
    touched = set()
    for index in rng.permutation(len(inner))[:moves]:
        u, v = inner[index]
        if fit.is_inner(u, v):
            a, b = ([node for node in fit.topology[end] if node not in (u, v)][rng.integers(2)] for end in (u, v))
            fit.link(a, v, fit.unlink(a, u))
            fit.link(b, u, fit.unlink(b, v))
            touched |= {u, v}
    return touched


def interchange(fit: Fit, witness: Witness | None = None) -> float:
    """Climb by nearest-neighbour interchanges until none helps, and give the log-likelihood."""
    fit.fit_lengths(rounds=1)
    everyone = (1 << len(fit.kernel.tips)) - 1
    splits = frozenset(fit.splits().values())
    unsettled = set(fit.topology)
    while unsettled:
        waiting, unsettled = unsettled, set()
        for u, v in list(fit.branches()):
            if not (fit.is_inner(u, v) and (u in waiting or v in waiting)):
                continue
            options = fit.arrangements(u, v, margin=_MARGIN)
            leaves = {node: fit.sent(node, u if u in fit.topology[node] else v).leaves for node in options[0].subtrees}
            sides = [leaves[option.subtrees[0]] | leaves[option.subtrees[1]] for option in options]
            sides = [everyone ^ side if side & 1 else side for side in sides]
            trees = [splits, *(splits ^ {sides[0], side} for side in sides[1:])]
            if witness:
                for tree, option in zip(trees, options, strict=True):
                    witness(tree, option.site_scores)
            best = max((1, 2), key=lambda index: options[index].score)
            if options[best].score > options[0].score + GAIN:
                fit.rearrange(u, v, *options[best][:3])
                splits = trees[best]
                unsettled |= {u, v, *options[best].subtrees}
    return fit.fit_lengths(rounds=2)


def regraft(fit: Fit) -> int:
    """Move each subtree to the best branch nearby, which reaches trees that interchanges cannot. Counts the moves."""
    moves = 0
    for branch in list(fit.branches()):
        for subtree, joint in (branch, branch[::-1]):
            if joint >= len(fit.kernel.tips) and joint in fit.topology[subtree]:
                moves += _regraft_one(fit, subtree, joint)
    return moves


def _regraft_one(fit: Fit, subtree: int, joint: int) -> bool:
    kernel = fit.kernel
    present = float(fit.fit_branch(subtree, joint) @ kernel.weights)
    moving = fit.side(subtree, joint)
    places = list(_places(fit, subtree, joint, floor=present - _HOPELESS))
    if not places:
        return False
    rough, a, b, behind = max(places, key=lambda place: place[0])
    if rough < present - _REGRAFT_MARGIN:
        return False
    sides = [moving, behind, fit.side(b, a)]
    lengths = [fit.topology[subtree][joint], fit.topology[a][b] / 2, fit.topology[a][b] / 2]
    sent = [kernel.send(side, length) for side, length in zip(sides, lengths, strict=True)]
    for index in (1, 2, 0):
        lengths[index], site_scores = kernel.fit(sides[index], sent[index - 1].join(sent[index - 2]), lengths[index])
        sent[index] = kernel.send(sides[index], lengths[index])
    if site_scores @ kernel.weights <= present + GAIN:
        return False
    left, right = (node for node in fit.topology[joint] if node != subtree)
    fit.link(left, right, fit.unlink(left, joint) + fit.unlink(right, joint))
    fit.unlink(a, b)
    for node, length in zip((subtree, a, b), lengths, strict=True):
        fit.link(node, joint, length)
    return True


def _places(fit: Fit, subtree: int, joint: int, *, floor: float) -> Iterator[tuple[float, int, int, Side]]:
    """The score with the subtree halfway along each nearby branch `a`-`b`, and what then lies behind `a`."""
    kernel, topology = fit.kernel, fit.topology
    moving = fit.sent(subtree, joint)
    left, right = (node for node in topology[joint] if node != subtree)
    closed = topology[joint][left] + topology[joint][right]
    stack = [(a, joint, kernel.send(fit.side(far, joint), closed), 1) for a, far in ((left, right), (right, left))]
    while stack:
        a, before, arriving, steps = stack.pop()
        onward = [node for node in topology[a] if node != before]
        for b, sibling in zip(onward, onward[::-1], strict=True):
            behind, half = arriving.join(fit.sent(sibling, a)), topology[a][b] / 2
            halfway = kernel.send(behind, half)
            score = kernel.score(halfway.join(moving), kernel.send(fit.side(b, a), half))
            yield score, a, b, behind
            if score > floor and steps < _RADIUS and b >= len(kernel.tips):
                stack.append((b, a, kernel.send(halfway, half), steps + 1))

"""Which wells are one biological sample, which samples one group, and what each group is compared with."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Literal

from omap.algorithms.conditions import (
    controls_by_name,
    controls_named,
    moment_of,
    named,
    plain,
    replicate_stems,
    usual_controls,
)
from omap.core.errors import InputError
from omap.core.messages import some
from omap.stages.qpcr.inputs import Well
from omap.stages.qpcr.titles import is_housekeeping

Warn = Callable[..., None]


def listed(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,，、;；]", text) if part.strip()]


def choose_references(
    genes: Sequence[str], *, given: str, stated: str, members: Collection[str]
) -> tuple[list[str], Literal["given", "file", "name"]]:
    if given:
        found = {name: named(name, genes) for name in listed(given)}
        for name in (name for name, gene in found.items() if gene is None):
            raise InputError("qpcr.unknown_reference", name=name[:60], genes=some(genes, 12))
        return list(dict.fromkeys(filter(None, found.values()))), "given"
    if stated and set(listed(stated)) <= set(genes):
        return listed(stated), "file"
    usual = [gene for gene in genes if is_housekeeping(gene) and gene not in members]
    if not usual or len(usual) == len(genes) > 1:
        raise InputError("qpcr.which_reference", genes=some(genes, 12))
    return usual, "name"


def assign(wells: Sequence[Well], *, replicates: str, control: str, calibrator: str, warn: Warn) -> None:
    """Give each well its group, and the name of its biological sample.

    `control` is the user's word, and `calibrator` the instrument's. Where either is one sample, samples stay apart.
    """
    loose = [well for well in wells if not well.group]
    samples = list(dict.fromkeys(well.sample for well in loose))
    stems = {}
    if not any(well.biological for well in loose) and not named(control, samples):
        stems = replicate_stems(samples, joined=bool(control or not calibrator))
    if stems:
        warn("stems", names=some(f"{sample} → {stem}" for sample, stem in stems.items()))
    elif apart := replicate_stems(samples, joined=True):
        warn("apart", names=some(samples), group=apart.get(named(control or calibrator, samples) or "", "CK"))
    # A numbered replicate within a named sample is one of its wells, unless it has several wells itself.
    repeated = Counter((w.plate, w.gene, w.group, w.sample, w.replicate) for w in wells if w.replicate)
    for well in wells if max(repeated.values(), default=0) > 1 and replicates != "technical" else ():
        well.biological = well.biological or well.replicate
    # The wells that only their group names. Whether they are one sample or several, the table does not say.
    bare = [well for well in wells if not (well.biological or well.sample in stems or _is_own_sample(well))]
    named_by_group = {id(well) for well in bare if well.group}
    for well in wells:
        well.group = well.group or stems.get(well.sample, well.sample)
        well.sample = " ".join(filter(None, (well.sample or well.group, well.biological)))
    # In a wide table, the cells of one row are the wells of one sample, if the group has other rows.
    rows = defaultdict(set)
    for well in bare:
        rows[well.plate, well.gene, well.group].add(well.row)
    seen: Counter[tuple[str, ...]] = Counter()
    split, joined = [], []
    for well in bare:
        key = (well.plate, well.gene, well.group)
        seen[key] += 1
        is_separate = bool(well.replicate) or (id(well) in named_by_group and not well.is_technical)
        if replicates == "biological" or (replicates == "auto" and is_separate):
            order = sorted(row for row in rows[key] if row is not None)
            place = order.index(well.row) + 1 if order[1:] and well.row is not None else seen[key]
            well.sample = f"{well.group} {well.replicate or place}"
            split += [well.group] if seen[key] > 1 else []
        elif seen[key] > 1:
            joined.append(well.group)
    if replicates == "auto" and split:
        warn("biological", names=some(dict.fromkeys(split)))
    if replicates == "auto" and joined:
        warn("technical", names=some(dict.fromkeys(joined)))


def _is_own_sample(well: Well) -> bool:
    return (
        bool(well.group and well.sample)
        and plain(well.group) != plain(well.sample)
        and (
            not (moment := moment_of(well.group))
            or plain(well.sample) not in (plain(moment.series), plain(moment.time))
        )
    )


def choose_controls(
    wells: Sequence[Well], *, given: str, calibrator: str
) -> tuple[dict[str, str], Literal["given", "file", "name", "first"]]:
    """For each group, the group that it is compared with."""
    groups = list(dict.fromkeys(well.group for well in wells))
    if given:
        if controls := controls_named(groups, given):
            return controls, "given"
        raise InputError("qpcr.unknown_control", name=given[:60], groups=some(groups, 12))
    if own := next((well.group for well in wells if calibrator in (well.sample, well.group)), None):
        return dict.fromkeys(groups, own), "file"
    if controls := controls_by_name(groups):
        return controls, "name"
    return dict.fromkeys(groups, (usual_controls(groups) or groups)[0]), "first"

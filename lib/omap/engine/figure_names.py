"""Holds the members, groups and samples that options list against a result. Nothing is drawn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import IO, Any

from omap.core.errors import InputError
from omap.core.messages import some
from omap.core.settings import wording_of
from omap.engine.appearance import appearance_for, options_for, style_of
from omap.engine.archive import Archive
from omap.engine.plan import AnyStage
from omap.io.tables import parse_table
from omap.plot.colors import assigned_colors, listed
from omap.plot.style import SHARED_ONLY, Names, Style


def check_appearance(
    appearance: Mapping[str, Any], stages: Sequence[AnyStage], archives: Iterable[Archive] = ()
) -> None:
    """Raise the `InputError` that a job would end in. Names are checked for the stages whose archives are given."""
    style_of(appearance)
    stems = [figure.stem for stage in stages for figure in stage.figures]
    for key in appearance:
        if "." in key and key.partition(".")[0] not in stems:
            raise InputError("figure.unknown_figure", name=key.partition(".")[0][:60], known=stems)
    by_stage = {archive.manifest.stage: archive for archive in archives}
    for stage in stages:
        appearance_for(stage, appearance)
        if stage.name in by_stage:
            above = [archive for name, archive in by_stage.items() if name in by_stage[stage.name].manifest.lineage]
            check_names(stage, appearance, by_stage[stage.name], above)


def check_names(stage: AnyStage, appearance: Mapping[str, Any], archive: Archive, related: Iterable[Archive]) -> None:
    every = ((figure, options_for(figure, appearance)) for figure in stage.figures)
    if changed := [(figure, options) for figure, options in every if options != figure.options()]:
        result, archives = archive.result(stage.result), [archive, *related]
        for figure, options in changed:
            if figure.is_in(result):
                resolved(options, result, archives)


def lists_names(options: Style) -> bool:
    return bool(_lists(options))


def resolved(options: Style, result: Any, related: Iterable[Archive] | None, *, own: Path | None = None) -> Style:
    """The options with each name as the result spells it.

    A member that the figure lacks is no mistake if a table names it, in `related` or in the folder `own`: it may have
    no promoter, or have been dropped since. With `related` as None, members are taken on trust.
    """
    lists, changes = _lists(options), {}
    offered = options.names_in(result) if lists else {}
    family: Names = {}
    if related is not None and "members" in lists.values():
        family = {name: [gene] for table in _tables(related, own) for name, gene in _members(table)}
    for option, holds in lists.items():
        text = getattr(options, option)
        names = offered.get("members" if holds == "members" else option)
        if names is None:
            continue
        if holds == "members":
            trusted: Names = {name: [] for name in listed(text)} if related is None else family
            changes[option] = ",".join(_spelled(listed(text), [trusted, names], "figure.unknown_member", option))
        elif holds == "colors":
            colors = assigned_colors(text)
            spelled = _spelled(list(colors), [names], "figure.unknown_name", option)
            changes[option] = ",".join(f"{name}={color}" for name, color in zip(spelled, colors.values(), strict=True))
        else:
            changes[option] = ",".join(dict.fromkeys(_spelled(listed(text), [names], "figure.unknown_name", option)))
    options = options.model_copy(update=changes)
    if offered.get("members") and not options.may_be_empty and not options.shown(offered["members"]):
        raise InputError("figure.nobody_left", names=some(offered["members"]))
    options.check(result)
    return options


def _lists(options: Style) -> dict[str, str]:
    """What each option holds, of those that are set and list names."""
    holds = {name: wording.holds for name, field in options.heeded().items() if (wording := wording_of(field))}
    return {
        name: kind
        for name, kind in holds.items()
        if (kind in ("members", "groups", "samples") or name in SHARED_ONLY) and getattr(options, name)
    }


def _spelled(typed: Sequence[str], sources: Sequence[Names], code: str, option: str) -> list[str]:
    """A later source wins over an earlier, a name over another's alias, and the exact spelling over another case."""
    loose: dict[str, str] = {}
    for names in sources:
        loose |= {alias.casefold(): name for name, aliases in names.items() for alias in aliases}
        loose |= {name.casefold(): name for name in names}
    if unknown := [name for name in typed if name.casefold() not in loose]:
        near = [loose[key] for key in get_close_matches(unknown[0].casefold(), loose, 3)]
        known = some(dict.fromkeys([*near, *sources[-1]]), 5 if len(sources) > 1 else 30)
        raise InputError(code, names=some(unknown), option=option, known=known or "—")
    return [name if name in sources[-1] else loose[name.casefold()] for name in typed]


def _tables(archives: Iterable[Archive], folder: Path | None) -> Iterator[IO[bytes]]:
    for archive in archives:
        with archive.undamaged():
            yield from (archive.zip.open(name) for name in archive.zip.namelist() if name.endswith(".tsv"))
    yield from (path.open("rb") for path in (folder.glob("*.tsv") if folder else ()))


def _members(table: IO[bytes]) -> list[tuple[str, str]]:
    with table:
        header = table.readline().decode()
        if not {"name", "gene_id"} <= set(header.rstrip("\n").split("\t")):
            return []
        return [(row["name"], row["gene_id"]) for row in parse_table(header + table.read().decode()) if row["name"]]

"""The sites on the transcripts, the duplexes, and which miRNA has which targets. Lengths are in points."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from omap.core.ids import natural_key
from omap.plot.colors import GREY
from omap.plot.keys import add_keys
from omap.plot.member_rows import MARGIN, track_sheet
from omap.plot.names import emphasis, label_of, names_width, short_label
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.plot.style import SINGLE_COLUMN_MM, Style
from omap.stages.mirna.duplex import Duplex
from omap.stages.mirna.options import DuplexOptions, SiteOptions
from omap.stages.mirna.result import CLOSE, Result

_UTR, _CDS, _OTHERS = "#E2E2E2", "#B4B4B4", "Other miRNAs"
_MOST_COLORS = 10
# A letter of a typewriter font, as a share of its size.
_LETTER = 0.602


def _colors(result: Result, style: Style) -> dict[str, str]:
    """A miRNA has one colour in every figure."""
    counts = Counter(site.mirna for site in result.sites)
    return dict(zip(sorted(dict(counts.most_common(_MOST_COLORS)), key=natural_key), style.palette, strict=False))


def site_map(result: Result, options: SiteOptions) -> Figure:
    sites, colors = options.chosen(result), _colors(result, options)
    transcripts = {one.name: one for one in result.transcripts}
    names = list(dict.fromkeys(site.name for site in sites))
    drawn = sorted({site.mirna if site.mirna in colors else _OTHERS for site in sites}, key=natural_key)
    keys: list[Any] = [Patch(color=_CDS, label="CDS")]
    keys += [Patch(color=_UTR, label="Non-coding")] * any(
        transcripts[n].coding != (0, transcripts[n].length) for n in names
    )
    keys += [Line2D([], [], marker="v", ls="", color=colors.get(one, "black"), label=short_label(one)) for one in drawn]
    size = options.font_size
    # Sites at one place are stacked.
    tiers: list[int] = []
    longest = max((transcripts[name].length for name in names), default=1)
    for place, site in enumerate(sites):
        near = zip(sites[:place], tiers, strict=True)
        taken = {tier for one, tier in near if one.name == site.name and abs(one.start - site.start) < longest / 70}
        tiers.append(min(set(range(len(taken) + 1)) - taken))
    depths = [max(tier for site, tier in zip(sites, tiers, strict=True) if site.name == name) + 1 for name in names]
    heights = [size * (0.9 + 1.4 * depth) for depth in depths]
    label = "Position in the transcript (nt)"
    figure, axes = track_sheet(names, keys, options, label=label, italic=True, heights=heights)
    middles = {name: sum(heights[:row]) + heights[row] / 2 for row, name in enumerate(names)}
    for name, y in middles.items():
        start, end = transcripts[name].coding
        axes.broken_barh([(0, transcripts[name].length)], (y - 0.2 * size, 0.4 * size), facecolor=_UTR)
        axes.broken_barh([(start, end - start)], (y - 0.35 * size, 0.7 * size), facecolor=_CDS)
    for site, tier in zip(sites, tiers, strict=True):
        spot = (site.start + site.end) / 2, middles[site.name] - size * (0.65 + 0.7 * tier)
        axes.plot(*spot, marker="v", ms=0.7 * size, mew=0, color=colors.get(site.mirna, "black"), clip_on=False)
    axes.set_xlim(0, longest)
    return figure


def duplexes(result: Result, options: DuplexOptions) -> Figure:
    sites, size = options.chosen(result), options.font_size
    notes = [(f"{site.start}–{site.end}", f"E = {site.expectation:g}") for site in sites]
    mirnas = [short_label(site.mirna) for site in sites]
    left = max(names_width((site.name for site in sites), size, options), widest(mirnas, size)) + size / 2
    strands = (max((len(site.target) for site in sites), default=0) + 7) * _LETTER * size
    cell = left + strands + widest((one for pair in notes for one in pair), size) + 1.5 * size
    width = max(72 * options.inches(), cell + 2 * MARGIN)
    columns = max(min(int((width - 2 * MARGIN) // cell), len(sites)), 1)
    rows = max(-(-len(sites) // columns), 1)
    figure = new_sheet(width, height := rows * 4.4 * size + MARGIN)
    axes = place_axes(figure, 0, 0, width, height)
    axes.set(xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    for place, (site, mirna, note) in enumerate(zip(sites, mirnas, notes, strict=True)):
        x, y = MARGIN + left + place // rows * (width - 2 * MARGIN) / columns, MARGIN + size * (1 + place % rows * 4.4)
        marks = Duplex(site.paired_mirna, site.target).marks.replace("-", " ")
        for line, text in enumerate((f"5′ {site.target} 3′", f"   {marks}", f"3′ {site.paired_mirna} 5′")):
            # An SVG viewer would collapse plain spaces.
            axes.text(x, y + 1.15 * size * line, text.replace(" ", "\xa0"), family="DejaVu Sans Mono", va="baseline")
        axes.text(
            x - size / 2, y, label_of(site.name, options), ha="right", style="italic", **emphasis(site.name, options)
        )
        axes.text(x - size / 2, y + 2.3 * size, mirna, ha="right")
        for line, text in enumerate(note):
            axes.text(x + strands, y + 2.3 * size * line, text)
    return figure


def network(result: Result, options: SiteOptions) -> Figure:
    sites, size, colors = options.chosen(result), options.font_size, _colors(result, options)
    names = list(dict.fromkeys(site.name for site in sites))
    middles = {one: _middle([names.index(s.name) for s in sites if s.mirna == one]) for one in {s.mirna for s in sites}}
    mirnas = sorted(middles, key=lambda one: (middles[one], natural_key(one)))
    rows = max(len(names), len(mirnas), 1)
    ys = {name: (row + 0.5) * rows / len(names) for row, name in enumerate(names)}
    wishes = [(middles[one] + 0.5) * rows / len(names) for one in mirnas]
    sources = dict(zip(mirnas, spread(wishes, 1, 0.5, rows - 0.5), strict=True))
    left = widest(map(short_label, mirnas), size) + size + MARGIN
    right = names_width(names, size, options) + size + MARGIN
    width, height = max(72 * options.inches(SINGLE_COLUMN_MM), left + right + 8 * size), 1.5 * size * rows
    figure = new_sheet(width, height + 2 * MARGIN)
    axes = place_axes(figure, left, MARGIN, width - left - right, height)
    axes.set(xlim=(0, 1), ylim=(rows, 0))
    axes.set_axis_off()
    for site in sites:
        line = {"color": colors.get(site.mirna, GREY), "ls": "-" if site.expectation <= CLOSE else ":", "lw": 0.8}
        axes.plot((0, 1), (sources[site.mirna], ys[site.name]), **line)  # type: ignore[arg-type]
    beside: dict[str, Any] = {"textcoords": "offset points", "va": "center_baseline", "annotation_clip": False}
    for mirna, y in sources.items():
        axes.plot(0, y, "D", ms=0.55 * size, mew=0, color=colors.get(mirna, GREY), clip_on=False)
        axes.annotate(short_label(mirna), (0, y), (-0.8 * size, 0), ha="right", **beside)
    for name, y in ys.items():
        axes.plot(1, y, "o", ms=0.6 * size, mew=0, color="#555555", clip_on=False)
        axes.annotate(
            label_of(name, options), (1, y), (0.8 * size, 0), style="italic", **beside, **emphasis(name, options)
        )
    kinds = {"-": f"E ≤ {CLOSE:g}", ":": f"E > {CLOSE:g}"}
    keys = [Line2D([], [], color="black", ls=kind, lw=0.8, label=label) for kind, label in kinds.items()]
    add_keys(figure, {"": keys}, size=size, place=options.legend)
    return figure


def _middle(rows: Sequence[int]) -> float:
    return sum(rows) / len(rows)

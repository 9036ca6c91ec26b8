"""Each protein in the colour of its compartment, with its helices and signal peptide."""

from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from omap.plot.member_rows import track_sheet
from omap.plot.sheet import widest
from omap.stages.localisation.options import LocationOptions
from omap.stages.localisation.result import BUILT_IN, LOCATIONS, LocationRow, Result

_HELIX: dict[str, Any] = {"facecolor": "#222222", "edgecolor": "white", "linewidth": 0.3}
_SIGNAL: dict[str, Any] = {"facecolor": "white", "edgecolor": "black", "linewidth": 0.5}


def _title(location: str) -> str:
    return "ER" if location == "er" else location.capitalize()


def _note(row: LocationRow) -> str:
    chance = "" if row.probability is None else f" {row.probability:.2f}"
    return _title(row.location) + chance + ("" if row.predictor == BUILT_IN else f" ({row.predictor})")


def draw(result: Result, options: LocationOptions) -> Figure:
    proteins, size = options.arranged(result.proteins, lambda protein: protein.name), options.font_size
    colors = dict(zip((*LOCATIONS, "vacuole", "golgi"), options.shades, strict=False))
    shown = {protein.row.location for protein in proteins}
    keys = [Patch(color=color, label=_title(location)) for location, color in colors.items() if location in shown]
    keys += [Patch(label="Transmembrane helix", **_HELIX)] * any(protein.helices for protein in proteins)
    keys += [Patch(label="Signal peptide", **_SIGNAL)] * any(protein.row.signal_peptide for protein in proteins)
    names, step = [protein.name for protein in proteins], 1.6 * size
    label = "Position in the protein (aa); all features are predicted"
    figure, axes = track_sheet(names, keys, options, label=label, italic=False, heights=[step] * len(names))
    for place, protein in enumerate(proteins):
        y = (place + 0.5) * step
        thin, thick = (y - 0.3 * size, 0.6 * size), (y - 0.5 * size, size)
        axes.broken_barh([(0, protein.length)], thin, facecolor=colors[protein.row.location])
        axes.broken_barh([(start, end - start) for start, end in protein.helices], thick, **_HELIX)
        if protein.row.signal_peptide:
            axes.broken_barh([(0, protein.row.signal_peptide)], thick, clip_on=False, **_SIGNAL)
        axes.annotate(_note(protein.row), (protein.length, y), (3, 0), textcoords="offset points", va="center_baseline")
    width = axes.get_position().width * figure.get_figwidth() * 72
    notes = widest((_note(protein.row) for protein in proteins), size) + size
    longest = max((protein.length for protein in proteins), default=1)
    axes.set_xlim(0, longest / max(1 - notes / width, 0.1))
    return figure

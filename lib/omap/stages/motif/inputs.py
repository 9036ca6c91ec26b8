"""MEME's XML result in, and its minimal text format out.

Biopython's reader gives neither the sequences' lengths nor an E-value below 1e-308, which the best motifs have.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from omap.core.errors import InputError
from omap.core.model import AMINO_ACIDS
from omap.io.text import encoding_of, excerpt, open_bytes
from omap.stages.motif.meme_import import ReportedMotif, ReportedSite
from omap.stages.motif.result import Motif

# MEME writes about 1.5 kB for each site.
MOST_BYTES = 100_000_000
# MEME prints an E-value of zero for anything smaller than it can hold.
_LEAST_LOG10_EVALUE = -99_999.0


class MemeResult(NamedTuple):
    version: str
    # The length of each sequence that MEME was given, by name.
    lengths: dict[str, int]
    motifs: list[ReportedMotif]


def read_meme_xml(path: Path) -> MemeResult:
    root = _parse(path)
    try:
        symbols = {letter.attrib["id"]: letter.attrib["symbol"] for letter in root.iterfind("training_set//letter")}
        sequences = {sequence.attrib["id"]: sequence.attrib for sequence in root.iterfind("training_set/sequence")}
        names = {key: sequence["name"] for key, sequence in sequences.items()}
        lengths = {sequence["name"]: int(sequence["length"]) for sequence in sequences.values()}
        motifs = [_motif(motif, names, symbols) for motif in root.iterfind("motifs/motif")]
    except (KeyError, ValueError) as error:
        raise InputError("motif.damaged_xml", detail=str(error)[:60]) from error
    if not set(AMINO_ACIDS) <= set(symbols.values()):
        raise InputError("motif.not_protein")
    if not motifs or not all(motif.sites for motif in motifs):
        raise InputError("motif.no_sites")
    return MemeResult(root.get("version", "")[:20], lengths, motifs)


def _parse(path: Path) -> Element:
    with open_bytes(path) as stream:
        content = stream.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise InputError("motif.xml_too_large", limit=MOST_BYTES // 10**6)
    text = content.decode(encoding_of(content), errors="replace").strip()
    if "<MEME" not in text:
        raise InputError("motif.not_meme_xml", start=excerpt(text))
    try:
        return ElementTree.fromstring(text)
    except (ParseError, DefusedXmlException) as error:
        raise InputError("motif.damaged_xml", detail=str(error)[:60]) from error


def _motif(motif: Element, names: dict[str, str], symbols: dict[str, str]) -> ReportedMotif:
    sites = [
        ReportedSite(
            sequence=names[site.attrib["sequence_id"]],
            start=int(site.attrib["position"]) + 1,
            letters="".join(symbols[letter.attrib["letter_id"]] for letter in site.iterfind("site/letter_ref")),
            p_value=float(site.attrib["pvalue"]),
        )
        for site in motif.iterfind("contributing_sites/contributing_site")
    ]
    width = int(motif.attrib["width"])
    if width < 1 or any(len(site.letters) != width or site.start < 1 for site in sites):
        raise InputError("motif.damaged_xml", detail=motif.get("id", "")[:60])
    mantissa, _, exponent = motif.attrib["e_value"].lower().partition("e")
    log10_evalue = math.log10(float(mantissa)) + int(exponent or 0) if float(mantissa) else _LEAST_LOG10_EVALUE
    if not math.isfinite(log10_evalue + sum(site.p_value for site in sites)):
        raise InputError("motif.damaged_xml", detail=motif.get("id", "")[:60])
    return ReportedMotif(log10_evalue, sites)


def write_meme_text(path: Path, motifs: Sequence[Motif], background: Sequence[float]) -> None:
    """The format that MAST, FIMO and Tomtom read."""
    shares = " ".join(f"{letter} {share:.5f}" for letter, share in zip(AMINO_ACIDS, background, strict=True))
    lines = ["MEME version 4", "", f"ALPHABET= {AMINO_ACIDS}", "", "Background letter frequencies", shares, ""]
    for motif in motifs:
        lines += [
            f"MOTIF {motif.name} {motif.consensus}",
            f"letter-probability matrix: alength= 20 w= {motif.width} nsites= {len(motif.sites)} E= {motif.evalue}",
            *(" ".join(f"{share:.6f}" for share in column) for column in motif.frequencies),
            "",
        ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")

"""Reads gene positions from GFF3, GTF, BED or MCScanX's four columns, told apart by their content."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from omap.core.errors import InputError
from omap.core.ids import loci_of, without_prefix
from omap.core.model import Interval
from omap.io.genes.attributes import as_id
from omap.io.genes.gff import assemble_loci
from omap.io.genes.gff_rows import GffRows
from omap.io.genes.loci import Annotation, Isoform, Locus, Region, Tally, span_of, split_apart
from omap.io.genes.positions import Layout, cells_of, has_coordinate, interval_of, layout_of
from omap.io.text import excerpt, read_lines

MAX_ROWS = 50_000_000
# Lines of titles and column names.
_MAX_TITLES = 200
_SEQUENCE_REGION = re.compile(r"##sequence-region\s+(\S+)\s+\d+\s+(\d{1,12})\s*$")
_SPECIES = re.compile(r"##species\s+([A-Z][a-z]+ [a-z-]+)")
# As NCBI, Ensembl and Phytozome state it.
_RELEASE = re.compile(r"#[#!](?:genome-build|genome-build-accession|annot-version)\s+(?:NCBI_Assembly:)?(\S.{0,79})")


def read_annotation(path: Path, tally: Tally) -> Annotation:
    rows, placed = GffRows(tally), []
    species, first_row = "", 0
    release: dict[str, None] = {}
    titles: list[tuple[int, str]] = []
    layout: Layout | None = None
    for number, line in enumerate(read_lines(path), start=1):
        if line.startswith(("#", ">", '"#', "```")):
            if line.startswith(("##FASTA", ">")):
                tally.add("fasta_section", number)
                break
            if stated := _SEQUENCE_REGION.match(line):
                rows.regions[stated[1]].length = int(stated[2])
            elif named := _SPECIES.match(line):
                species = named[1]
            elif not first_row and (named := _RELEASE.match(line)):
                release[named[1].strip()] = None
            continue
        cells = cells_of(line)
        layout = layout or layout_of(cells)
        interval = interval_of(cells, layout) if layout else None
        if interval is None:
            if any(cells):
                titles.append((number, line))
            if len(titles) > _MAX_TITLES:
                break
        elif number > MAX_ROWS:
            raise InputError("formats.too_many_rows", file=path.name, limit=MAX_ROWS)
        else:
            first_row = first_row or number
            if interval[0] > interval[1]:
                tally.add("reversed_coordinates", number)
                interval = Interval(interval.end, interval.start)
            if layout == "gff":
                rows.add(cells, interval)
            else:
                placed.append(_placed(cells, interval, "bed" if layout == "bed" else "mcscanx"))
    if layout is None:
        start = excerpt(titles[0][1]) if titles else ""
        raise InputError("formats.not_annotation" if start else "formats.empty", file=path.name, start=start)
    _check_titles(titles, layout, first_row, tally)
    loci = assemble_loci(rows) if layout == "gff" else _group(placed)
    regions = dict(rows.regions)
    for locus in loci:
        regions.setdefault(locus.isoforms[0].chromosome, Region())
    kind = {"gff": rows.format, "bed": "BED", "mcscanx": "MCScanX"}[layout]
    return Annotation(format=kind, loci=loci, regions=regions, species=species, release=", ".join(release))


def _check_titles(lines: list[tuple[int, str]], layout: Layout, first_row: int, tally: Tally) -> None:
    """Lines that are no rows must be titles: above the first row, or repeated where files were joined end to end."""
    titles = {line for number, line in lines if number < first_row and not has_coordinate(cells_of(line), layout)}
    for count, (number, line) in enumerate(lines):
        if count == _MAX_TITLES or not (line in titles or line.startswith(("track ", "browser "))):
            raise InputError("formats.bad_annotation_row", line=number, text=excerpt(line))
        tally.add("title_line", line)


def _placed(cells: Sequence[str], interval: Interval, layout: Literal["bed", "mcscanx"]) -> Isoform:
    name = as_id(cells[3 if layout == "bed" else 1])
    isoform = Isoform(
        transcript_id=without_prefix(name),
        protein_id=without_prefix(name),
        aliases=[name],
        chromosome=cells[0],
        span=interval,
        strand="-" if "-" in cells[4:6] else "+" if "+" in cells[4:6] else ".",
    )
    if layout == "bed" and len(cells) >= 12:
        _add_blocks(isoform, cells)
    return isoform


def _add_blocks(isoform: Isoform, cells: Sequence[str]) -> None:
    """BED12 gives exons, and the CDS as their thick part."""
    sizes, offsets = (cell.rstrip(",").split(",") for cell in cells[10:12])
    if len(sizes) != len(offsets) or not all(re.fullmatch(r"[0-9]{1,12}", n) for n in (*sizes, *offsets, *cells[6:8])):
        return
    starts = (isoform.span.start + int(offset) for offset in offsets)
    blocks = (Interval(start, start + int(size) - 1) for start, size in zip(starts, sizes, strict=True))
    exons = sorted(block for block in blocks if block.length)
    if not exons or span_of(exons).end > isoform.span.end:
        return
    isoform.exons = exons
    thick = Interval(int(cells[6]) + 1, int(cells[7]))
    isoform.cds = [
        Interval(max(exon.start, thick.start), min(exon.end, thick.end))
        for exon in isoform.exons
        if exon.overlap(thick)
    ]
    isoform.phase = 0 if isoform.cds_length % 3 == 0 else None


def _group(isoforms: list[Isoform]) -> list[Locus]:
    """Rows that only name a transcript are one gene where their suffixes say so."""
    genes = loci_of({isoform.name for isoform in isoforms})
    loci: dict[tuple[str, str], Locus] = {}
    for isoform in isoforms:
        gene_id = genes.get(isoform.name, isoform.name)
        locus = loci.setdefault((isoform.chromosome, gene_id), Locus(gene_id=gene_id, span=isoform.span))
        locus.isoforms.append(isoform)
        locus.span = span_of([locus.span, isoform.span])
    return [part for locus in loci.values() for part in split_apart(locus)]

"""Makes genes and isoforms of the collected rows of a GFF3 or GTF file, and writes genes as plain GFF3."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from omap.core.ids import loci_of, without_prefix
from omap.core.model import Chromosome, Gene, Interval, Strand
from omap.io.genes.attributes import (
    Attributes,
    cross_references,
    description_of,
    first_of,
    ids_of,
    public_id,
    sort_names,
    values_of,
)
from omap.io.genes.gene_models import SLIP
from omap.io.genes.gff_rows import Feature, GffRows, Key, Part
from omap.io.genes.loci import Isoform, Locus, Tally, merged, span_of, split_apart

_ISOFORM_IDS = ("accession", "protein_accession", "transcript_id", "orig_protein_id", "orig_transcript_id")
# How many transcripts to look back through for the one that holds a CDS with no parent.
_NESTING = 20
_ESCAPES = {ord(character): f"%{ord(character):02X}" for character in "%;=&,"}


class _Model(NamedTuple):
    """One protein's rows."""

    key: Key
    row: Feature | None
    parts: list[Part]
    # Of its transcript row and its first CDS row together.
    attributes: Attributes


def assemble_loci(rows: GffRows) -> list[Locus]:
    """Every gene that has a CDS. Where none has, all transcripts or genes are taken for their positions."""
    rows.adopt_holders()
    _adopt_parentless(rows)
    models = list(_models(rows)) or _models_without_cds(rows)
    named_by_suffix = loci_of({model.key[1] for model in models if not _gene_name(model)})
    loci: dict[tuple[Key, Interval | None], Locus] = {}
    guessed: set[Locus] = set()
    for model in models:
        isoform = _isoform(model, rows)
        chromosome, parent = model.key
        stated = _gene_name(model) or (parent if model.key in rows.genes else "")
        name = stated or named_by_suffix.get(parent, parent)
        row = _holder(rows.genes.get((chromosome, name), []), isoform.span)
        key = (chromosome, name), row.interval if row else None
        if key not in loci:
            loci[key] = _locus(name, row, model.attributes, isoform)
        locus = loci[key]
        locus.isoforms.append(isoform)
        locus.span = span_of([locus.span, isoform.span])
        is_held = bool(row and row.interval.overlap(isoform.span))
        isoform.is_bounded, locus.is_bounded = is_held or bool(model.row), is_held and locus.is_bounded
        if row:
            if row.type.endswith("pseudogene") or "pseudo" in row.attributes:
                isoform.flags.add("pseudogene")
        elif not stated:
            guessed.add(locus)
        if rows.format == "GFF3" and not row and model.key not in rows.parentless and (stated or not model.row):
            rows.tally.add("missing_parent", name if model.row else parent)
    coding = {key for key, _ in loci}
    for chromosome, name in rows.genes:
        if (chromosome, name) not in coding:
            rows.tally.add("gene_without_cds", without_prefix(name))
    return [part for locus in loci.values() for part in (split_apart(locus) if locus in guessed else [locus])]


def _adopt_parentless(rows: GffRows) -> None:
    """Give rows with no parent to the childless transcript or gene that they lie in, where there is just one."""
    if not rows.parentless:
        return
    coding = {key for key, _ in rows.cds_attributes}
    homes = defaultdict(list)
    for key, features in (rows.transcripts or rows.genes).items():
        if key not in coding and features[0].type in ("mrna", "transcript", "gene"):
            homes[key[0]].append(features[0])
    for features in homes.values():
        features.sort(key=lambda feature: feature.interval)
    for key in sorted(rows.parentless):
        parts, nearby = rows.parts[key], homes[key[0]]
        span = span_of([part.interval for part in parts])
        if key in coding:
            rows.tally.add("cds_without_parent", key[1])
        last = bisect_right(nearby, span.start, key=lambda feature: feature.interval.start)
        around = [
            feature
            for feature in nearby[max(last - _NESTING, 0) : last]
            if feature.interval.end >= span.end and feature.strand == parts[0].strand
        ]
        if len(around) == 1 and key not in rows.transcripts:
            home = key[0], around[0].id
            rows.parts[home] += rows.parts.pop(key)
            for part in parts:
                if part.kind == "cds":
                    rows.cds_attributes.setdefault((home, part.protein_id), rows.cds_attributes[key, part.protein_id])


def _models(rows: GffRows) -> Iterator[_Model]:
    # TAIR names both the transcript and its protein as the parents of a CDS.
    products = {(key[0], name) for key, names in rows.products.items() if key in rows.parts for name in names}
    for key, parts in rows.parts.items():
        transcripts = rows.transcripts.get(key, [])
        if key in products and not transcripts:
            continue
        for holder, own in _by_holder(transcripts or rows.genes.get(key, []), parts):
            row = holder if transcripts else None
            # An organelle's gene may hold several proteins, with no transcript between.
            for protein_id in dict.fromkeys(part.protein_id for part in own if part.kind == "cds"):
                chosen = [part for part in own if part.kind != "cds" or part.protein_id == protein_id]
                attributes = {**rows.cds_attributes[key, protein_id], "parent": "", "name": ""}
                # NCBI calls a transcript partial for lack of a UTR, so only the CDS can say so.
                partial = attributes.get("partial", "")
                attributes |= (row.attributes if row else {}) | {"partial": partial}
                sequences = _coding_sequences(chosen)
                if sequences[1:]:
                    rows.tally.add("several_cds", key[1])
                yield from (_Model(key, row, sequence, attributes) for sequence in sequences)


def _coding_sequences(parts: list[Part]) -> list[list[Part]]:
    """GFF3 gives the rows of one CDS one id. Many files number each row instead, and then ids say nothing."""
    by_id = defaultdict(set)
    for part in parts:
        if part.kind == "cds":
            by_id[part.id].add(part.interval)
    sizes = [len(pieces) for pieces in by_id.values()]
    if len(sizes) < 2 or max(sizes) < 2 or any(sum(piece.length for piece in own) % 3 for own in by_id.values()):
        return [parts]
    return [[part for part in parts if part.kind != "cds" or part.id == own] for own in by_id]


def _models_without_cds(rows: GffRows) -> list[_Model]:
    features = rows.transcripts or rows.genes
    return [
        _Model(
            key, row, [part for part in rows.parts.get(key, []) if part.interval.overlap(row.interval)], row.attributes
        )
        for key in features
        for row in features[key]
    ]


def _by_holder(features: list[Feature], parts: list[Part]) -> Iterable[tuple[Feature | None, list[Part]]]:
    """Tell apart the parts of features that have the same id at different places."""
    if len(features) < 2 or "trans-splicing" in features[0].attributes.get("exception", ""):
        return [(features[0] if features else None, parts)]
    groups: dict[Interval, tuple[Feature | None, list[Part]]] = {}
    for part in parts:
        holder = _holder(features, part.interval) or features[0]
        groups.setdefault(holder.interval, (holder, []))[1].append(part)
    return groups.values()


def _holder(features: list[Feature], interval: Interval) -> Feature | None:
    if len(features) == 1:
        return features[0]
    return max(features, key=lambda feature: feature.interval.overlap(interval), default=None)


def _gene_name(model: _Model) -> str:
    return first_of(model.attributes, "parent", "gene_id", "geneid", "locus_tag")


def _isoform(model: _Model, rows: GffRows) -> Isoform:
    (chromosome, parent), attributes, tally = model.key, model.attributes, rows.tally
    name = public_id(parent, attributes)
    listed = [part for part in model.parts if part.kind == "cds"]
    pieces = list({part.interval: part for part in listed}.values())
    if len(pieces) < len(listed):
        tally.add("repeated_rows", name)
    protein_id = first_of(attributes, "protein_id")
    isoform = Isoform(
        transcript_id=name,
        protein_id=without_prefix(protein_id) or name,
        aliases=[parent, protein_id, *ids_of(attributes, "id", "name", *_ISOFORM_IDS)],
        description=description_of(attributes, "product", "description", "note"),
        chromosome=chromosome,
        strand=_strand(pieces, model.row),
        cds=sorted(part.interval for part in pieces),
        flags={flag for flag in ("partial", "exception") if attributes.get(flag, "false") not in ("", "false")},
    )
    isoform.aliases += rows.products.get(model.key, [])
    isoform.aliases += [f"PAC:{number}" for number in values_of(attributes, "pacid")]
    if "transl_except" in attributes:
        isoform.flags.add("exception")
    if "pseudo" in attributes:
        isoform.flags.add("pseudogene")
    if {"+", "-"} <= {part.strand for part in pieces} or "trans-splicing" in attributes.get("exception", ""):
        isoform.flags.add("trans_spliced")
        isoform.pieces = [(part.interval, part.strand) for part in pieces]
    else:
        if isoform.cds not in (order := [part.interval for part in pieces], order[::-1]):
            tally.add("unsorted_rows", name)
        pieces.sort(key=lambda part: part.interval, reverse=isoform.strand == "-")
    if pieces:
        isoform.phase = pieces[0].phase if isoform.strand != "." else None
        _add_stop_codon(isoform, [part.interval for part in model.parts if part.kind == "stop"], tally)
    _add_exons(isoform, model.parts, tally)
    isoform.span = span_of([*isoform.exons, *([model.row.interval] if model.row else [])])
    return isoform


def _strand(pieces: list[Part], row: Feature | None) -> Strand:
    return next((part.strand for part in pieces if part.strand != "."), row.strand if row else ".")


def _add_stop_codon(isoform: Isoform, stops: list[Interval], tally: Tally) -> None:
    """GTF leaves the stop codon out of the CDS. An intron may split it."""
    first, last = isoform.cds[0], isoform.cds[-1]
    outside = [stop for stop in stops if (stop.end < first.start if isoform.strand == "-" else stop.start > last.end)]
    if outside and sum(stop.length for stop in set(outside)) <= 3 and not isoform.pieces:
        tally.add("stop_outside_cds", isoform.name)
        if isoform.strand == "-":
            isoform.cds[:1] = merged([first, *outside])
        else:
            isoform.cds[-1:] = merged([last, *outside])


def _add_exons(isoform: Isoform, parts: list[Part], tally: Tally) -> None:
    exons = [part.interval for part in parts if part.kind == "exon"]
    if isoform.cds and not exons:
        tally.add("no_exon_rows", isoform.name)
        exons = [part.interval for part in parts if part.kind == "utr"]
    isoform.exons = merged(exons + isoform.cds)
    if any(0 < left.overlap(right) <= SLIP for left, right in pairwise(isoform.cds)):
        tally.add("overlapping_cds", isoform.name)


def _locus(name: str, row: Feature | None, inherited: Attributes, isoform: Isoform) -> Locus:
    own = row.attributes if row else {}
    # With no gene row, or a bare one, the transcript's rows speak for the gene.
    attributes = {key: value for key, value in inherited.items() if "gene" in key or "locus" in key} | own
    gene_id = first_of(attributes, "locus_tag") or public_id(name, own)
    names = values_of(attributes, "symbol", "gene_symbol", "gene", "gene_name", "name", "gene_synonym", "alias")
    symbols, other_names = sort_names(
        names, values_of(attributes, "locus_tag") if "gene" in attributes else [gene_id, name]
    )
    return Locus(
        gene_id=gene_id,
        aliases=[
            name,
            *ids_of(attributes, "gene_id", "accession", "old_locus_tag"),
            *other_names,
            *cross_references(own),
        ],
        symbols=symbols,
        is_curated="locus_tag" in attributes or "GeneID:" in first_of(own, "dbxref") + first_of(own, "db_xref"),
        description=description_of(own, "description", "full_name")
        or isoform.description
        or description_of(own, "note"),
        span=row.interval if row else isoform.span,
    )


def write_gff3(path: Path, genes: Iterable[Gene], chromosomes: Iterable[Chromosome]) -> None:
    """Write the genes that have a position, each with its one transcript."""
    with path.open("w", encoding="utf-8") as out:
        out.write("##gff-version 3\n")
        out.writelines(f"##sequence-region {chromosome.name} 1 {chromosome.length}\n" for chromosome in chromosomes)
        for gene in genes:
            if gene.chromosome:
                out.writelines(
                    f"{gene.chromosome}\tomap\t{kind}\t{start}\t{end}\t.\t{gene.strand}\t{phase}\t{attributes}\n"
                    for kind, (start, end), phase, attributes in _rows_of(gene)
                )


def _rows_of(gene: Gene) -> Iterator[tuple[str, Interval, int | str, str]]:
    gene_id, protein_id = _escaped(gene.gene_id), _escaped(gene.protein_id)
    transcript_id = _escaped(gene.transcript_id or gene.protein_id)
    if transcript_id == gene_id:
        transcript_id = f"rna-{transcript_id}"
    symbol = f";Name={_escaped(gene.symbols[0])}" if gene.symbols else ""
    span = Interval(gene.start, gene.end)
    yield "gene", span, ".", f"ID={gene_id}{symbol}"
    transcript = span_of(list(gene.exons)) if gene.exons else span
    yield "mRNA", transcript, ".", f"ID={transcript_id};Parent={gene_id};protein_id={protein_id}"
    for exon in gene.exons:
        yield "exon", exon, ".", f"Parent={transcript_id}"
    phases, read = {}, -gene.phase
    for piece in reversed(gene.cds) if gene.strand == "-" else gene.cds:
        phases[piece] = -read % 3
        read += piece.length
    for piece in gene.cds:
        yield "CDS", piece, phases[piece], f"Parent={transcript_id}"


def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)

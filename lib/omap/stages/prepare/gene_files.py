"""Reads a genome's files together, checks them against each other, and makes one set of genes of them."""

import gc
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from omap.core.errors import InputError
from omap.core.messages import Message, say, some
from omap.core.model import Chromosome, Gene, Interval
from omap.io.fasta import MAX_ID
from omap.io.genes.annotation import read_annotation
from omap.io.genes.chromosomes import labels_of, organelles_among
from omap.io.genes.gene_labels import part_paralogues
from omap.io.genes.gene_models import merge_models, part_copies, settle_cds
from omap.io.genes.gene_set import Agreement, Chosen, adopt_genome_names, align_cds, as_genes, choose, read_from_genome
from omap.io.genes.genome import Genome, store_genome
from omap.io.genes.joining import group_proteins, join_cds, join_proteins, lend_genes
from omap.io.genes.loci import Annotation, Entry, Isoform, Locus, Region, Tally
from omap.io.genes.sequences import read_cds_file, read_proteins
from omap.io.head import Head
from omap.io.text import HEAD, decode_head, excerpt, read_head, require_text
from omap.stages import kind_of, kind_title
from omap.stages.prepare.result import Source

_SPECIES = re.compile(r"(?:TPA\w*: )?([A-Z][a-z]+ (?:x )?[a-z]{4,}) .*\b(?:chromosome|genome|linkage group)\b")
_REFSEQ_PROTEIN = re.compile(r"[NX]P_\d+")


@dataclass
class GeneSet:
    genes: list[Gene] = field(default_factory=list)
    # By protein id.
    proteins: dict[str, str] = field(default_factory=dict)
    cds: dict[str, str] = field(default_factory=dict)
    chromosomes: list[Chromosome] = field(default_factory=list)
    species: str = ""
    release: str = ""
    isoforms: int = 0
    # By gene id, the exons of each transcript but the representative.
    other_exons: dict[str, list[list[Interval]]] = field(default_factory=dict)
    sources: list[Source] = field(default_factory=list)
    # How well the files agree, by the name of the check.
    agreements: dict[str, Agreement] = field(default_factory=dict)
    warnings: list[Message] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Reading makes millions of objects and no cycles: looking for those would take a third of the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@_uncollected()
def read_gene_set(files: Mapping[str, Path], archive: zipfile.ZipFile, progress: Callable[[Message], None]) -> GeneSet:
    """`files` has any of `genome`, `annotation`, `proteins` and `cds`. The genome is stored in `archive`."""
    _check_kinds(files)
    found, annotation, genome = GeneSet(), Annotation(), None

    def announced(name: str) -> Path:
        progress(say("prepare.reading", input=say(f"prepare.input.{name}")))
        return files[name]

    if "annotation" in files:
        annotation = _read_annotation(announced("annotation"), found, needs_cds="proteins" not in files)
    proteins = read_proteins(announced("proteins"), found.tally) if "proteins" in files else []
    cds = read_cds_file(announced("cds"), found.tally) if "cds" in files else []
    lend_genes(cds, proteins)
    part_paralogues(proteins, found.tally)
    if "proteins" in files:
        _add_proteins(files["proteins"], proteins, annotation, found)
    if "cds" in files:
        _add_cds(files["cds"], cds, annotation, found)
    regions = annotation.regions
    if "genome" in files and "annotation" in files:
        regions = _store_genome(announced("genome"), archive, annotation, found)
        genome = Genome(archive)
    elif "genome" in files:
        found.warnings.append(say("prepare.genome_unused"))

    annotation.loci = settle_cds(annotation.loci, genome.fetch if genome else None, found.tally)
    used = {locus.isoforms[0].chromosome for locus in annotation.loci}
    labels = labels_of({name: region for name, region in regions.items() if name in used})
    chosen = choose(annotation.loci, list(labels), organelles_among({name: regions[name] for name in labels}))
    if "proteins" in files and "annotation" in files:
        _measure_join(chosen, found, translatable=genome is not None)
    if genome:
        progress(say("prepare.translating", count=len(chosen)))
        _translate(chosen, genome, found)
    if "cds" in files or (genome and "proteins" in files):
        _check_cds(chosen, found)
    _collect(chosen, found)
    # An annotation overrules the labels in headers.
    for code in ("same_locus", "several_cds", "alternative_cds") if "annotation" in files else ("label_shared",):
        if count := found.tally.counts[code]:
            found.warnings.append(say(f"prepare.{code}", count=count, examples=found.tally.examples[code]))
    found.chromosomes = _chromosomes(found.genes, labels, regions)
    return found


def _check_kinds(files: Mapping[str, Path]) -> None:
    """Refuse a file that is plainly another input, before any is read in full."""
    heads = {name: read_head(path) for name, path in files.items()}
    kinds = {name: kind_of(Head(head)) for name, head in heads.items()}
    for name, kind in kinds.items():
        text, _ = decode_head(heads[name])
        require_text(files[name], heads[name], text)
        if kind == name or kind in (
            Head(heads[name]).container,
            "alignment",
            "reference_groups",
            "names",
            "subgenomes",
        ):
            continue
        label, holds, wanted = say(f"prepare.input.{name}"), kind_title(kind), kind_title(name)
        if kinds.get(kind) == name:
            other = say(f"prepare.input.{kind}")
            raise InputError("prepare.swapped", first=label, first_holds=holds, second=other, second_holds=wanted)
        evidence = {"file": files[name].name, "input": label, "start": excerpt(text)}
        if name == "proteins" and kind in ("genome", "cds"):
            raise InputError("prepare.nucleotides_as_proteins", **evidence)
        if kind == "proteins" and name != "annotation":
            raise InputError("prepare.proteins_as_nucleotides", **evidence)
        if not _may_serve(name, kind, text):
            raise InputError("prepare.wrong_kind", holds=holds, wanted=wanted, **evidence)


def _may_serve(name: str, kind: str, head: str) -> bool:
    """Whether a file that looks like another kind is left to the input's own reader to judge."""
    if name == "annotation":
        return kind in ("members", "pairs", "expression")
    # Short contigs and transcripts look alike, and a GFF3 file may end in its genome.
    if name == "genome":
        return kind == "cds" or head.startswith("##gff-version")
    return (name, kind) == ("cds", "genome") and (len(head) < HEAD / 2 or head.count(">") > 1)


def _read_annotation(path: Path, found: GeneSet, *, needs_cds: bool) -> Annotation:
    annotation = read_annotation(path, found.tally)
    annotation.loci = merge_models(part_copies(annotation.loci), found.tally)
    isoforms = [isoform for locus in annotation.loci for isoform in locus.isoforms]
    if not isoforms:
        raise InputError("prepare.no_genes", file=path.name)
    if needs_cds and not any(isoform.cds for isoform in isoforms):
        raise InputError("prepare.no_cds", file=path.name, count=len(annotation.loci))
    found.species, found.release = annotation.species, annotation.release
    count, size = len(annotation.loci), len(isoforms)
    found.sources.append(Source(input="annotation", file=path.name, format=annotation.format, count=count, size=size))
    return annotation


def _source(name: str, path: Path, entries: list[Entry]) -> Source:
    if not entries:
        raise InputError("formats.empty", file=path.name)
    return Source(input=name, file=path.name, count=len(entries), size=sum(len(entry.sequence) for entry in entries))


def _add_proteins(path: Path, entries: list[Entry], annotation: Annotation, found: GeneSet) -> None:
    found.sources.append(_source("proteins", path, entries))
    species, count = Counter(entry.species for entry in entries).most_common(1)[0]
    found.species = found.species or (species if count > len(entries) / 2 else "")
    strays = join_proteins(annotation.loci, entries, found.tally) if annotation.loci else entries
    if annotation.loci and len(strays) == len(entries):
        annotated = some((locus.isoforms[0].protein_id for locus in annotation.loci), 3)
        raise InputError("prepare.ids_differ", proteins=some((entry.id for entry in entries), 3), annotated=annotated)
    unplaced = group_proteins(strays)
    if count := sum(bool(_REFSEQ_PROTEIN.match(locus.gene_id)) for locus in unplaced):
        found.warnings.append(say("prepare.ungrouped_isoforms", count=count))
    annotation.loci += unplaced


def _add_cds(path: Path, entries: list[Entry], annotation: Annotation, found: GeneSet) -> None:
    found.sources.append(_source("cds", path, entries))
    strays = join_cds(annotation.loci, entries)
    if len(strays) == len(entries):
        proteins = some((locus.isoforms[0].protein_id for locus in annotation.loci), 3)
        raise InputError("prepare.cds_ids_differ", cds=some((entry.id for entry in entries), 3), proteins=proteins)
    for entry in strays:
        found.tally.add("cds_without_protein", entry.id)


def _store_genome(path: Path, archive: zipfile.ZipFile, annotation: Annotation, found: GeneSet) -> dict[str, Region]:
    sequenced, description = store_genome(path, archive, found.tally)
    size = sum(region.length for region in sequenced.values())
    found.sources.insert(0, Source(input="genome", file=path.name, count=len(sequenced), size=size))
    if species := _SPECIES.match(description):
        found.species = found.species or species[1]
    return adopt_genome_names(annotation, sequenced, found.tally)


def _measure_join(chosen: list[Chosen], found: GeneSet, *, translatable: bool) -> None:
    annotated = sum(bool(isoform.chromosome) for _, isoform in chosen)
    given = sum(bool(isoform.protein) for _, isoform in chosen)
    both = annotated + given - len(chosen)
    found.agreements |= {"placed": Agreement(given, both), "has_protein": Agreement(annotated, both)}
    for locus, isoform in chosen:
        if not isoform.chromosome:
            found.tally.add("no_position", isoform.protein_id)
        elif translatable and isoform.cds and not isoform.protein:
            found.tally.add("translated_instead", locus.gene_id)


def _translate(chosen: list[Chosen], genome: Genome, found: GeneSet) -> None:
    found.agreements["translation"] = read_from_genome(chosen, genome.fetch, genome.lengths, found.tally)
    partial = ["partial" in one.flags for _, one in chosen if one.cds and "outside_genome" not in one.flags]
    found.agreements["whole"] = Agreement(len(partial), partial.count(False))
    annotated = sum(bool(isoform.chromosome) for _, isoform in chosen)
    outside = [isoform.chromosome for _, isoform in chosen if "outside_genome" in isoform.flags]
    found.agreements["covered"] = Agreement(annotated, annotated - len(outside))
    if outside:
        found.warnings.append(
            say("prepare.partial_genome", count=len(outside), chromosomes=some(dict.fromkeys(outside)))
        )


def _check_cds(chosen: list[Chosen], found: GeneSet) -> None:
    agreement = found.agreements["cds"] = align_cds(chosen, found.tally)
    if agreement.sound < agreement.tested / 2:
        raise InputError("prepare.cds_differ", tested=agreement.tested, sound=agreement.sound)
    with_protein = [isoform for _, isoform in chosen if isoform.protein]
    found.agreements["has_cds"] = Agreement(len(with_protein), agreement.tested)


def _collect(chosen: list[Chosen], found: GeneSet) -> None:
    kept, tally = [], found.tally
    for locus, isoform in chosen:
        if isoform.protein:
            kept.append(Chosen(locus, isoform))
            for flag in sorted(isoform.flags - {"repeated_id"}):
                tally.add(flag, locus.gene_id)
            others = [other.protein_id if other.protein else other.name for other in _other_isoforms(locus, isoform)]
            found.isoforms += 1 + len(others)
            for name in others:
                tally.add("other_isoforms", name)
        else:
            tally.add("outside_genome" if "outside_genome" in isoform.flags else "no_protein", locus.gene_id)
    if not kept:
        raise InputError("prepare.no_proteins")
    found.genes = as_genes(kept, tally)
    if renamed := tally.counts["id_renamed"]:
        found.warnings.append(say("prepare.ids_repeated", count=renamed, examples=tally.examples["id_renamed"]))
    for gene, (locus, isoform) in zip(found.genes, kept, strict=True):
        if len(longest := max(gene.gene_id, gene.protein_id, gene.chromosome, key=len)) > MAX_ID:
            raise InputError("formats.long_id", id=excerpt(longest), limit=MAX_ID)
        found.proteins[gene.protein_id] = isoform.protein
        beside = (one for one in locus.isoforms if one is not isoform and one.chromosome == isoform.chromosome)
        if chains := [sorted(one.exons or one.cds) for one in beside if one.exons or one.cds]:
            found.other_exons[gene.gene_id] = chains
        if isoform.bases:
            found.cds[gene.protein_id] = isoform.bases
    if "translation" not in found.agreements:
        found.agreements["no_stops"] = Agreement(len(kept), len(kept) - tally.counts["internal_stop"])


def _other_isoforms(locus: Locus, kept: Isoform) -> list[Isoform]:
    # A model that only lent its position to a protein of the same gene is no isoform of its own.
    lenders = {isoform.transcript_id for isoform in locus.isoforms if isoform.protein}
    return [other for other in locus.isoforms if other is not kept and (other.protein or other.name not in lenders)]


def _chromosomes(genes: list[Gene], labels: Mapping[str, str], regions: Mapping[str, Region]) -> list[Chromosome]:
    """Those that carry a gene."""
    ends: dict[str, int] = {}
    for gene in genes:
        ends[gene.chromosome] = max(ends.get(gene.chromosome, 0), gene.end)
    return [
        Chromosome(name=name, label=label, length=max(regions[name].length, ends[name]))
        for name, label in labels.items()
        if name in ends
    ]

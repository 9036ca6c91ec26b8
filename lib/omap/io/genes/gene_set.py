"""From loci to the genes of a study: one isoform each, in chromosome order, under ids that are unique."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from omap.core.errors import InputError
from omap.core.ids import natural_key
from omap.core.messages import some
from omap.core.model import Gene
from omap.io.genes.chromosomes import match_names
from omap.io.genes.coding import Fetch, coding_part, protein_of, read_cds
from omap.io.genes.joining import representative
from omap.io.genes.loci import Annotation, Isoform, Locus, Region, Tally, span_of

# Curated annotations have under 1% of broken models, and one read on another assembly has nearly all of them broken.
_WRONG_ASSEMBLY_SHARE = 0.2
_WRONG_CHROMOSOME_SHARE = 0.5
_ENOUGH_GENES = 20
# Of genes past their chromosome's end. A few lie so where a region was cut out, or a plastid's circle was opened.
_BEYOND_SHARE = 0.05
# Their translation is known not to be the plain one.
_EXCUSED = frozenset({"pseudogene", "exception", "organelle", "trans_spliced"})


class Chosen(NamedTuple):
    locus: Locus
    isoform: Isoform


class Agreement(NamedTuple):
    """How many models were translated from the genome, and how many of them came out right."""

    tested: int
    sound: int


def adopt_genome_names(annotation: Annotation, sequenced: Mapping[str, Region], tally: Tally) -> dict[str, Region]:
    """Call the annotation's chromosomes as the genome does. Gives what both files together say of each."""
    matches = match_names(annotation.regions, sequenced)
    used = [name for name in dict.fromkeys(locus.isoforms[0].chromosome for locus in annotation.loci) if name]
    if not any(name in matches for name in used):
        raise InputError("prepare.chromosomes_differ", annotated=some(used), sequenced=some(sequenced))
    regions = dict(sequenced)
    for name in used:
        stated, match = annotation.regions[name], matches.get(name)
        if match is None:
            regions[name] = stated
            continue
        if match != name:
            tally.add("chromosome_renamed", f"{name} → {match}")
        if stated.length and stated.length != sequenced[match].length:
            tally.add("length_differs", f"{match}: {stated.length:,} ≠ {sequenced[match].length:,}")
        regions[match] = Region(
            length=sequenced[match].length,
            nickname=stated.nickname or sequenced[match].nickname,
            organelle=stated.organelle or sequenced[match].organelle,
        )
    for locus in annotation.loci:
        for isoform in locus.isoforms:
            isoform.chromosome = matches.get(isoform.chromosome, isoform.chromosome)
    return regions


def choose(loci: Iterable[Locus], order: Sequence[str], organelles: Collection[str]) -> list[Chosen]:
    """Each locus with its representative, along the chromosomes of `order`. Those with no position come last."""
    ranks = {name: rank for rank, name in enumerate(order)}
    chosen = [Chosen(locus, representative(locus)) for locus in loci]
    for _, isoform in chosen:
        if isoform.chromosome in organelles:
            isoform.flags.add("organelle")

    placed = [choice for choice in chosen if choice.isoform.chromosome]
    placed.sort(key=lambda choice: (ranks[choice.isoform.chromosome], choice.locus.span, choice.locus.gene_id))
    unplaced = [choice for choice in chosen if not choice.isoform.chromosome]
    return placed + sorted(unplaced, key=lambda choice: natural_key(choice.locus.gene_id))


def read_from_genome(chosen: Sequence[Chosen], fetch: Fetch, lengths: Mapping[str, int], tally: Tally) -> Agreement:
    """Give each model its CDS, and its protein if it has none. Refuses a genome that the models do not fit."""
    tested: Counter[str] = Counter()
    broken: list[Isoform] = []
    stopped = 0
    for _, isoform in chosen:
        if not isoform.chromosome:
            continue
        if (isoform.cds[-1] if isoform.cds else isoform.span).end > lengths.get(isoform.chromosome, 0):
            isoform.flags.add("outside_genome")
        elif isoform.cds:
            bases = read_cds(isoform, fetch, tally)
            protein, flags = protein_of(bases, organelle="organelle" in isoform.flags)
            if not isoform.flags & _EXCUSED:
                tested[isoform.chromosome] += 1
                stopped += "internal_stop" in flags
                # A model that still starts and ends rightly is a faulty gene on the right genome.
                if flags >= {"internal_stop", "partial"} or set(protein) == {"X"}:
                    broken.append(isoform)
            isoform.bases = isoform.bases or bases
            isoform.flags |= flags - {"internal_stop"} if isoform.protein else flags
            isoform.protein = isoform.protein or protein
    _refuse_other_assembly(chosen, lengths, tested, broken)
    return Agreement(tested.total(), tested.total() - stopped)


def _refuse_other_assembly(
    chosen: Sequence[Chosen], lengths: Mapping[str, int], tested: Counter[str], broken: list[Isoform]
) -> None:
    beyond = [isoform for _, isoform in chosen if "outside_genome" in isoform.flags and isoform.chromosome in lengths]
    if len(broken) > max(_WRONG_ASSEMBLY_SHARE * tested.total(), min(2, tested.total() - 1), 0):
        names = some((isoform.name for isoform in broken), 3)
        raise InputError("prepare.wrong_assembly", broken=len(broken), tested=tested.total(), examples=names)
    for chromosome, count in Counter(isoform.chromosome for isoform in broken).items():
        if tested[chromosome] >= _ENOUGH_GENES and count > _WRONG_CHROMOSOME_SHARE * tested[chromosome]:
            raise InputError("prepare.wrong_chromosome", chromosome=chromosome, broken=count, tested=tested[chromosome])
    if len(beyond) > _BEYOND_SHARE * sum(isoform.chromosome in lengths for _, isoform in chosen) and (
        len(beyond) > 2 or not tested
    ):
        last = beyond[-1]
        place = {"end": last.span.end, "chromosome": last.chromosome, "length": lengths[last.chromosome]}
        raise InputError("prepare.beyond_chromosome", count=len(beyond), gene=last.name, **place)


def align_cds(chosen: Iterable[Chosen], tally: Tally) -> Agreement:
    """Start each CDS at its protein's first codon, and flag those that encode something else."""
    tested = sound = 0
    for _, isoform in chosen:
        if isoform.bases and isoform.protein:
            coding = coding_part(isoform.bases, isoform.protein)
            tested, sound = tested + 1, sound + bool(coding)
            if not coding:
                isoform.flags.add("cds_differs")
            elif coding != isoform.bases:
                tally.add("cds_trimmed", isoform.protein_id)
                isoform.bases = coding
    return Agreement(tested, sound)


def as_genes(chosen: Sequence[Chosen], tally: Tally) -> list[Gene]:
    gene_ids = _unique([locus.gene_id for locus, _ in chosen])
    protein_ids = _unique([isoform.protein_id for _, isoform in chosen])
    transcript_ids = _unique([isoform.transcript_id for _, isoform in chosen])
    genes = []
    for (locus, isoform), *own_ids in zip(chosen, gene_ids, protein_ids, transcript_ids, strict=True):
        gene_id, protein_id, transcript_id = own_ids
        if (gene_id, protein_id) != (locus.gene_id, isoform.protein_id):
            tally.add("id_renamed", protein_id if gene_id == locus.gene_id else gene_id)
        ids = dict.fromkeys([*locus.ids, *(identifier for other in locus.isoforms for identifier in other.ids)])
        span = span_of([locus.span, isoform.span])
        genes.append(
            Gene(
                gene_id=gene_id,
                protein_id=protein_id,
                transcript_id=transcript_id,
                chromosome=isoform.chromosome,
                start=span.start,
                end=span.end,
                strand=isoform.strand,
                cds=tuple(isoform.cds),
                exons=tuple(isoform.exons),
                phase=isoform.phase or 0,
                symbols=tuple(dict.fromkeys(locus.symbols)),
                description=locus.description,
                aliases=tuple(identifier for identifier in ids if identifier and identifier not in own_ids),
                flags=tuple(sorted(isoform.flags)),
            )
        )
    return genes


def _unique(names: Sequence[str]) -> list[str]:
    """The second `x` becomes `x_dup2`."""
    taken, uses, unique = set(names), Counter[str](), []
    for name in names:
        uses[name] += 1
        repeated = bool(name) and uses[name] > 1
        while repeated and f"{name}_dup{uses[name]}" in taken:
            uses[name] += 1
        unique.append(f"{name}_dup{uses[name]}" if repeated else name)
    return unique

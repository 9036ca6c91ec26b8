"""Joins the records of protein and CDS files to the annotation's isoforms, whose ids are often spelled otherwise."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from omap.core.ids import Lookup, loci_of, natural_key, same_locus, same_record
from omap.io.genes.coding import coding_part
from omap.io.genes.loci import Entry, Isoform, Locus, Tally

_Place = tuple[Locus, Isoform]
# Of a gene's isoforms, how many are tried for a protein that names only the gene.
_MOST_MODELS = 200


class _Finder:
    def __init__(self, loci: Sequence[Locus]) -> None:
        places = [(locus, isoform) for locus in loci for isoform in locus.isoforms]
        self._isoforms = [Lookup(places, lambda place: place[1].ids, spelling) for spelling in (str, same_record)]
        self._genes = [Lookup(loci, lambda locus: locus.ids, spelling) for spelling in (str, same_record)]
        self._roots = Lookup(loci, _all_ids, same_locus)

    def isoforms(self, entry: Entry) -> list[_Place]:
        """Several, where the annotation repeats an id or gives two loci one protein."""
        for lookup in self._isoforms:
            found = [places for identifier in entry.ids if (places := lookup(identifier))]
            if found:
                return min(found, key=len)
        return []

    def locus(self, entry: Entry) -> Locus | None:
        for lookup in (*self._genes, self._roots):
            for identifier in (*entry.gene_ids, *entry.ids):
                if len(loci := lookup(identifier)) == 1:
                    return loci[0]
        return None


def _all_ids(locus: Locus) -> list[str]:
    return [*locus.ids, *(identifier for isoform in locus.isoforms for identifier in isoform.ids)]


def lend_genes(lenders: Iterable[Entry], borrowers: Iterable[Entry]) -> None:
    """NCBI's protein headers name no gene, but those of the same release's CDS do."""
    by_id = {entry.id: entry for entry in lenders if entry.gene_ids}
    for entry in borrowers:
        if not entry.gene_ids and (lender := by_id.get(entry.id)):
            entry.gene_ids, entry.gene_number, entry.place = lender.gene_ids, lender.gene_number, lender.place


def join_proteins(loci: Sequence[Locus], entries: Iterable[Entry], tally: Tally) -> list[Entry]:
    """Give each isoform its protein, and return the proteins that the annotation does not know."""
    finder, strays = _Finder(loci), []
    for entry in entries:
        free = [place for place in finder.isoforms(entry) if not place[1].protein]
        fitting = [place for place in free if fits(place[1], entry.sequence)]
        # Of two proteins with one id, only the length tells which is the annotated one.
        doubtful = "repeated_id" in entry.flags and free and free[0][1].cds
        places = fitting or ([] if doubtful else free[:1])
        if "repeated_id" in entry.flags:
            # Each of them has a place of its own, and where lengths tie, the files' order decides.
            places = places[:1]
        for locus, isoform in places:
            if entry.aliases[0] not in (isoform.transcript_id, isoform.protein_id):
                tally.add("id_respelled", f"{entry.aliases[0]} → {isoform.name}")
            _take_protein(locus, isoform, entry)
        if not places:
            strays.append(entry)
    return [entry for entry in strays if "repeated_id" in entry.flags or not _join_by_gene(finder, entry, tally)]


def _join_by_gene(finder: _Finder, entry: Entry, tally: Tally) -> bool:
    locus = finder.locus(entry)
    if locus is None:
        return False
    model = max(locus.isoforms[:_MOST_MODELS], key=lambda isoform: (fits(isoform, entry.sequence), isoform.cds_length))
    isoform = replace(model, aliases=[], flags=model.flags - {"internal_stop"}, cds=[*model.cds], exons=[*model.exons])
    if model.cds and not fits(model, entry.sequence):
        isoform.flags.add("other_isoform")
    tally.add("joined_by_gene", f"{entry.id} → {locus.gene_id}")
    _take_protein(locus, isoform, entry)
    locus.isoforms.append(isoform)
    return True


def fits(isoform: Isoform, protein: str) -> bool:
    return bool(protein) and 0 <= (isoform.cds_length - (isoform.phase or 0)) // 3 - len(protein) <= 1


def _take_protein(locus: Locus, isoform: Isoform, entry: Entry) -> None:
    isoform.aliases += [isoform.protein_id, *entry.aliases]
    isoform.protein_id, isoform.protein = entry.id, entry.sequence
    isoform.flags |= entry.flags
    locus.aliases += entry.gene_ids
    locus.symbols += entry.symbols
    locus.description = locus.description or entry.description


def group_proteins(entries: Sequence[Entry]) -> list[Locus]:
    """Genes without a position: one for each protein, unless headers or isoform suffixes name the gene."""
    by_suffix = loci_of({entry.id for entry in entries})
    loci: dict[tuple[str, int], Locus] = {}
    uses: Counter[tuple[str, str]] = Counter()
    # Two loci may encode the same protein (SPL13A and SPL13B), so nothing is merged by sequence.
    for entry in entries:
        gene_id = entry.gene_ids[0] if entry.gene_ids else by_suffix.get(entry.id, entry.id)
        # Files that were joined from several runs use an id again for another gene.
        uses[gene_id, entry.id] += 1
        locus = loci.setdefault((gene_id, uses[gene_id, entry.id]), Locus(gene_id=gene_id))
        locus.isoforms.append(Isoform())
        _take_protein(locus, locus.isoforms[-1], entry)
    return list(loci.values())


def join_cds(loci: Sequence[Locus], entries: Iterable[Entry]) -> list[Entry]:
    """Give each isoform its CDS, and return those that belong to none."""
    finder, strays = _Finder(loci), []
    for entry in entries:
        places = finder.isoforms(entry)
        if not places and (locus := finder.locus(entry)):
            # Only its gene is known, so the translation must tell the isoform.
            places = [(locus, isoform) for isoform in locus.isoforms if coding_part(entry.sequence, isoform.protein)]
        elif not places:
            strays.append(entry)
        for locus, isoform in places:
            if not isoform.bases or coding_part(entry.sequence, isoform.protein):
                isoform.bases = entry.sequence
                isoform.aliases += entry.ids
                locus.symbols += entry.symbols
    return strays


def representative(locus: Locus) -> Isoform:
    """The longest CDS among the isoforms whose protein was given, or else among all. Ties go to the lowest id."""

    def size(isoform: Isoform) -> tuple[int, int]:
        return len(isoform.protein), 0 if isoform.protein else isoform.cds_length

    longest = max(map(size, locus.isoforms))
    tied = [isoform for isoform in locus.isoforms if size(isoform) == longest]
    return tied[0] if len(tied) == 1 else min(tied, key=lambda isoform: natural_key(isoform.name))

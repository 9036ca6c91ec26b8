"""What a VCF shows of a sample's drug-response genes. A site that no sound record covers has no genotype."""

from bisect import bisect_left
from collections import Counter, defaultdict
from typing import Any

from omap.core.messages import Message, say
from omap.interpret.alleles import Gene, Site, Tables
from omap.interpret.annotations import Annotations
from omap.interpret.evidence import Evidence, Genotype
from omap.interpret.genome import BUILDS, Stated, chromosome_key
from omap.interpret.indels import change_of, is_same_indel
from omap.interpret.records import Call, Record, last_position, record_of
from omap.interpret.result import Build

# Another caller may write the same indel this far to the right.
_SLIDE = 24
# The bases of an intron that splicing needs.
_SPLICE = 2
# A deletion this long is taken to end its copy's function.
_LARGE = 50
_ANY_OTHER = ("<NON_REF>", "<*>", "<X>")


class SiteReader:
    """Keeps the records on a site or an exon in either build, since the build is settled only at the end."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        places: dict[str, set[int]] = defaultdict(set)
        for gene in tables.genes:
            for build in BUILDS:
                for start, end in _stretches(gene):
                    places[gene.chromosome].update(range(start + gene.offset(build), end + gene.offset(build) + 1))
        self._places = {chromosome: [*sorted(found), 2**62] for chromosome, found in places.items()}
        self._records: dict[str, list[Record]] = defaultdict(list)

    def offer(self, record: Any, annotations: Annotations, *, has_lengths: bool) -> None:
        chromosome = chromosome_key(record.chrom)
        places = self._places.get(chromosome)
        if places and places[bisect_left(places, record.pos)] <= (
            last_position(record) if has_lengths else record.stop
        ):
            self._records[chromosome].append(record_of(record, annotations))

    def settle_build(self, stated: Stated) -> tuple[Build | None, list[Message]]:
        """The header's word is checked against the records, which decide where it is silent."""
        if stated == "other":
            return None, [say("interpret.note.other_genome")]
        fits, clashes, named = Counter[Build](), Counter[Build](), set[Build]()
        for gene in self.tables.genes:
            for site in gene.sites.values():
                for build in BUILDS:
                    position, ref = gene.position(site, build), gene.reference(site, build)
                    for record in self._records[gene.chromosome]:
                        if record.position == position:
                            is_known = site.name in record.ids or bool({site.ref, *site.alts} & set(record.alts))
                            named |= {build} if site.name in record.ids else set()
                            fits[build] += is_known and record.ref[0] == ref[0]
                            clashes[build] += record.ref[0] not in (ref[0], "N")
        scores = {build: fits[build] - clashes[build] for build in BUILDS}
        best, worst = sorted(BUILDS, key=lambda build: -scores[build])
        # One record may lie on the other build's site by chance.
        if stated and (scores[stated] < 0 or scores[best] > max(scores[stated], 1)):
            return None, [say("interpret.note.build_clash", stated=stated)]
        if stated:
            return stated, []
        if scores[best] > max(3 * scores[worst], 0) and (best in named or fits[best] > 1):
            return best, [say("interpret.note.build_inferred", build=best, count=fits[best])]
        return None, [say("interpret.note.build_unknown")]

    def evidence(self, gene: Gene, build: Build | None, column: int) -> Evidence:
        evidence, placed = Evidence(), set[tuple[int, str]]()
        if build is None:
            return evidence
        records = self._records[gene.chromosome]
        for site in gene.sites.values():
            position, ref = gene.position(site, build), gene.reference(site, build)
            end = position + _reach(site) - 1
            near = [each for each in records if each.position <= end and each.calls[column].last >= position]
            seen = {
                (id(record), allele): _site_allele(record, allele, site, position, ref)
                for record in near
                for allele in filter(None, record.calls[column].alleles)
            }
            placed |= {key for key, allele in seen.items() if allele not in (None, ref)}
            if genotype := _merged(near, site, position, ref, column):
                evidence.genotypes[site.name] = genotype
            else:
                evidence.doubt(site, (allele for allele in seen.values() if allele and allele != ref))
        for record in records:
            call = record.calls[column]
            for allele in dict.fromkeys(_carried(record, call)):
                is_placed = (id(record), allele) in placed and not _has_more_bases(gene, build, record, allele)
                if not is_placed:
                    _add_other(evidence, gene, build, record, call, allele)
        return evidence


def _stretches(gene: Gene) -> list[tuple[int, int]]:
    sites = [(site.position, site.position + _reach(site) - 1) for site in gene.sites.values()]
    return [*sites, *((start - _SPLICE - 6, end + _SPLICE + 6) for start, end in gene.coding)]


def _carried(record: Record, call: Call) -> list[str]:
    """Callers of structural variants often leave the genotype out, or give a copy number in its place."""
    if not any(call.alleles) or (call.copies is not None and call.copies < 2):
        is_lost = call.copies < 2 if call.copies is not None else len(record.calls) == 1
        return [alt for alt in record.alts if is_lost and alt.startswith(("<DEL", "<CN"))]
    return [allele for allele in call.alleles if allele and allele != record.ref and allele not in _ANY_OTHER]


def _has_more_bases(gene: Gene, build: Build, record: Record, allele: str) -> bool:
    """Whether a change of several bases has one that is neither a star allele's nor known to be silent."""
    if len(allele) != len(record.ref):
        return False
    known = {(site.position, base) for site in gene.sites.values() for base in (site.ref, *site.alts)}
    known |= gene.silent.items()
    bases = enumerate(zip(record.ref, allele, strict=True), record.position - gene.offset(build))
    return any(old != new and (position, new) not in known for position, (old, new) in bases)


def _add_other(evidence: Evidence, gene: Gene, build: Build, record: Record, call: Call, allele: str) -> None:
    """An allele that is no star allele's counts if it takes a part of the gene away, or may change its protein."""
    if allele.isalpha() or allele == "-":
        change = change_of(record.position, record.ref, allele)
        first, last = change.start - (not change.old), change.start + max(len(change.old), 1) - 1
        is_deletion = len(change.old) - len(change.new) >= _LARGE
    else:
        first, last = record.position + (allele != "*"), max(record.ends.get(allele, 0), record.position)
        is_lost = call.copies is not None and call.copies < 2
        is_deletion = allele.startswith(("<DEL", "<CN0")) or is_lost
    first, last = first - gene.offset(build), last - gene.offset(build)
    is_coding = any(first <= end + _SPLICE and last >= start - _SPLICE for start, end in gene.coding)
    is_on_site = any(first <= site.position <= last for site in gene.sites.values())
    is_near = any(first <= end and last >= start for start, end in _stretches(gene))
    place = f"{gene.chromosome}:{record.position} {record.ref[:10]}>{allele[:10]}"
    if is_deletion and (is_coding or is_on_site):
        copies = call.alleles.count(allele) if call.copies is None else 2 - call.copies
        evidence.deletions.append((place, min(max(copies, 1), 2) if call.is_passed else 1))
        return
    changes_protein = record.changes_protein.get(allele)
    if changes_protein is None:
        # With no annotation, any change in an exon may.
        is_silent = (
            len(allele) == len(record.ref) and allele.isalpha() and not _has_more_bases(gene, build, record, allele)
        )
        changes_protein = is_coding and not is_silent
    if changes_protein and is_near:
        evidence.changes.append(place)


def _is_indel(site: Site) -> bool:
    return any(len(alt) != len(site.ref) for alt in site.alts)


def _reach(site: Site) -> int:
    return len(site.ref) + (_SLIDE if _is_indel(site) else 0)


def _merged(records: list[Record], site: Site, position: int, ref: str, column: int) -> Genotype | None:
    """A site with several alleles may be split over records, each of which says "reference" of the others' alleles."""
    changed: list[Genotype] = []
    is_covered = False
    for record in records:
        call = record.calls[column]
        covers = record.position <= position
        own = [_site_allele(record, allele, site, position, ref) for allele in call.alleles if allele]
        if not call.is_sound or len(call.alleles) != 2:
            is_block = covers and all(alt in _ANY_OTHER for alt in record.alts)
            if record.position == position or is_block or set(own) - {ref}:
                return None
            continue
        first, second = own
        if first is None or second is None:
            return None
        # That a sample lacks a deletion across the site says nothing of the site's own base.
        is_covered |= record.position == position or (covers and all(_spans(record, alt) for alt in record.alts))
        genotype = Genotype(first, second, call.phase)
        if (first, second) != (ref, ref) and genotype not in changed:
            changed.append(genotype)
    if len(changed) < 2:
        return changed[0] if changed else Genotype(ref, ref) if is_covered else None
    alts = [allele for genotype in changed for allele in genotype[:2] if allele != ref]
    return Genotype(alts[0], alts[1]) if len(set(alts)) == len(alts) == 2 else None


def _spans(record: Record, alt: str) -> bool:
    return alt in _ANY_OTHER or len(alt) == len(record.ref)


def _site_allele(record: Record, allele: str, site: Site, position: int, ref: str) -> str | None:
    """What a record's allele has at the site. None if it is something that no star allele has."""
    offset = position - record.position
    if offset >= 0 and record.ref[offset : offset + 1] not in (ref[0], "", "N"):
        return None
    # A structural variant is judged by itself, and leaves the bases of the other copy readable.
    if allele == record.ref or (allele.startswith("<") and allele not in _ANY_OTHER):
        return ref
    if not allele.isalpha():
        return None
    start, old, new = change = change_of(record.position, record.ref, allele)
    known = dict(enumerate(ref, position)) | dict(enumerate(record.ref, record.position))
    for alt in {site.ref, *site.alts} - {ref}:
        own = change_of(position, ref, alt)
        if own == change or is_same_indel(own, change, known, rightmost=own.start + len(ref) + len(old + new)):
            return alt
    if len(old) != len(new):
        return None if _is_indel(site) or start <= position < start + len(old) else ref
    if _is_indel(site) or not start <= position < start + len(old):
        return ref
    base = new[position - start]
    return base if base in (site.ref, *site.alts) else None

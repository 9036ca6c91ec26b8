"""Puts the sites of a user's own MEME run on the family's members."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from omap.core.ids import IdIndex
from omap.core.model import AMINO_ACIDS, Member
from omap.stages.motif.result import Motif, Site


class ReportedSite(NamedTuple):
    sequence: str
    start: int
    letters: str
    p_value: float


class ReportedMotif(NamedTuple):
    log10_evalue: float
    sites: list[ReportedSite]


class Placed(NamedTuple):
    motifs: list[Motif]
    # The member that each of MEME's sequences is, for those that are one.
    members: dict[str, Member]
    # The sequence of each site that its member lacks, as when MEME was given another isoform.
    lost: list[str]


def place_motifs(reported: Sequence[ReportedMotif], lengths: Mapping[str, int], members: Sequence[Member]) -> Placed:
    """The motifs keep MEME's numbers, frequencies and E-values."""
    matched = _match_sequences(reported, lengths, members)
    motifs, lost = [], []
    for number, motif in enumerate(reported, 1):
        sites = []
        for site in motif.sites:
            if member := matched.get(site.sequence):
                if start := _start_in(member.protein, site):
                    end = min(start + len(site.letters) - 1, len(member.protein))
                    sites.append(Site(gene_id=member.gene.gene_id, start=start, end=end, p_value=site.p_value))
                else:
                    lost.append(site.sequence)
        motifs.append(
            Motif(number=number, frequencies=_frequencies(motif), log10_evalue=motif.log10_evalue, sites=sites)
        )
    return Placed(motifs, matched, lost)


def _match_sequences(
    reported: Sequence[ReportedMotif], lengths: Mapping[str, int], members: Sequence[Member]
) -> dict[str, Member]:
    """Content outranks the name, since a user's SPL3 need not be our SPL3. No member is matched twice."""
    sites = defaultdict(list)
    for motif in reported:
        for site in motif.sites:
            sites[site.sequence].append(site)
    by_length = defaultdict(list)
    for member in members:
        # MEME counts a final stop as a residue.
        for length in (len(member.protein), len(member.protein) + 1):
            by_length[length].append(member)
    by_name = {member.name.casefold(): member for member in members}
    by_gene, ids = {member.gene.gene_id: member for member in members}, IdIndex(member.gene for member in members)
    claims = []
    for name, length in lengths.items():
        gene = ids.find(name)
        named = by_name.get(name.casefold()) or (by_gene[gene.gene_id] if gene else None)
        same = [member for member in by_length[length] if all(_lies_at(member.protein, site) for site in sites[name])]
        if named and named in same:
            claims.append((0, name, named))
        elif sites[name]:
            claims += [(1, name, member) for member in same]
        if named and (not sites[name] or any(_start_in(named.protein, site) for site in sites[name])):
            claims.append((2, name, named))
    matched: dict[str, Member] = {}
    taken = set()
    for _, name, member in sorted(claims, key=lambda claim: claim[0]):
        if name not in matched and member.gene.gene_id not in taken:
            matched[name] = member
            taken.add(member.gene.gene_id)
    return matched


def _lies_at(protein: str, site: ReportedSite) -> bool:
    """MEME turns each letter that it does not know into X."""
    found = f"{protein}*"[site.start - 1 : site.start - 1 + len(site.letters)]
    return len(found) == len(site.letters) and all(
        letter in ("X", own) for letter, own in zip(site.letters, found, strict=True)
    )


def _start_in(protein: str, site: ReportedSite) -> int | None:
    if _lies_at(protein, site):
        return site.start
    return protein.index(site.letters) + 1 if protein.count(site.letters) == 1 else None


def _frequencies(motif: ReportedMotif) -> list[list[float]]:
    frequencies = []
    for column in zip(*(site.letters for site in motif.sites), strict=True):
        counts = [column.count(letter) for letter in AMINO_ACIDS]
        counts = counts if any(counts) else [1] * len(AMINO_ACIDS)
        frequencies.append([round(count / sum(counts), 6) for count in counts])
    return frequencies

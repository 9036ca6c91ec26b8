"""Chooses the seeds of the catalogue's domains from the Arabidopsis proteome, and writes catalogue/seeds.tsv.

    python scripts/choose_seeds.py PROTEOME PFAM_LIBRARY [DOMAIN ...]

A domain's copies are found with its Pfam profile, or from its founders. The strongest copy is the first seed, and
each further one is the copy that the seeds so far find worst. Chromosome 1 is preferred, so that the other four stay
a fair test. The classes of a clan keep just their founders, since those say what the class is.
"""

import argparse
from collections.abc import Mapping
from pathlib import Path

from pyhmmer.plan7 import HMM, HMMFile

import omap.catalogue
from omap.algorithms.alignment import GAP, align
from omap.algorithms.definition import DomainModel
from omap.algorithms.domain_search import DomainSearch
from omap.algorithms.profiles import Hit, Targets, build_profile, residues
from omap.catalogue import DomainEntry, Seed, domains, seeds
from omap.io.fasta import read_fasta

HEADER = (
    "# Domains of Arabidopsis thaliana proteins (Araport11; Cheng et al. 2017; INSDC CP002684-CP002688).\n"
    "# Written by scripts/choose_seeds.py. Columns: domain, protein, start, end, row in A2M.\n"
)
FEWEST, MOST = 5, 24
# Long domains are found from fewer seeds.
MOST_RESIDUES = 1500
# A copy that scores this much needs no seed of its own.
WELL_FOUND = 45
WHOLE = 0.8


def as_seed(protein: str, hit: Hit) -> Seed:
    return Seed(protein, hit.span.start, hit.span.end, hit.row)


def is_sound(seed: Seed, targets: Targets) -> bool:
    """Not joined from pieces."""
    return residues(seed.row) == targets.proteins[seed.protein_id][seed.start - 1 : seed.end]


def founders_of(domain: DomainEntry, pfam: HMM | None, targets: Targets) -> list[Seed]:
    by_locus = {protein.partition(".")[0]: protein for protein in targets.proteins}
    first, _, span = domain.founders[0].partition("/")
    proteins = [by_locus[locus] for locus in (first, *domain.founders[1:])]
    found: dict[str, list[Seed]] = {}
    if span:
        start, end = map(int, span.split("-"))
        found[proteins[0]] = [Seed(proteins[0], start, end, targets.proteins[proteins[0]][start - 1 : end])]
    # Distant founders align well only once nearer ones have widened the profile.
    for _ in range(4):
        rows = [seed.row for own in found.values() for seed in own]
        profile = build_profile(domain.name, rows) if rows else pfam
        assert profile, f"{domain.name} needs a Pfam profile or a range"
        for protein, hits in next(targets.only(proteins).search([profile], filters="sensitive", least_score=9)).items():
            whole = [as_seed(protein, hit) for hit in hits if hit.coverage >= 0.6]
            if whole and not (span and protein == proteins[0]):
                found[protein] = [seed for seed in whole if is_sound(seed, targets)]
    for protein in (protein for protein in proteins if not found.get(protein)):
        print(f"{domain.name}: too weak in its founder {protein}, which is aligned as a whole")
        found[protein] = [aligned_to(next(seed for own in found.values() for seed in own), protein, proteins, targets)]
    return [seed for own in found.values() for seed in own]


def aligned_to(seed: Seed, protein: str, founders: list[str], targets: Targets) -> Seed:
    """The stretch of a protein that lies under the seed in an alignment of the whole founders."""
    rows = align({name: targets.proteins[name] for name in founders}, threads=1)
    columns = [column for column, letter in enumerate(rows[seed.protein_id]) if letter != GAP]
    places = iter(columns[seed.start - 1 : seed.end])
    other, row, last = rows[protein], "", columns[seed.start - 1] - 1
    start = len(other[: last + 1].replace(GAP, "")) + 1
    for letter in seed.row:
        if letter == GAP:
            row += GAP
            continue
        place = next(places)
        if letter.isupper():
            row += other[last + 1 : place].replace(GAP, "").lower() + other[place]
            last = place
    return Seed(protein, start, start + len(residues(row)) - 1, row)


def copies_of(domain: DomainEntry, pfam: HMM | None, founders: list[Seed], targets: Targets) -> list[Seed]:
    """The strongest first."""
    if pfam:
        protein_bits, copy_bits = (not domain.signature and pfam.cutoffs.gathering) or domain.cutoff
        found = next(targets.search([pfam], least_score=copy_bits))
        found = {name: hits for name, hits in found.items() if sum(hit.score for hit in hits) >= protein_bits}
    else:
        model = DomainModel(name=domain.name, source="seeds", rows=[seed.row for seed in founders])
        found = {name: seen.copies for name, seen in DomainSearch(model).run(targets).items() if seen.margin > 0.4}
    hits = sorted(((protein, hit) for protein in found for hit in found[protein]), key=lambda pair: -pair[1].score)
    widest = sorted(hit.coverage for _, hit in hits)[len(hits) * 3 // 4]
    copies = [as_seed(protein, hit) for protein, hit in hits if hit.coverage >= WHOLE * widest]
    return [seed for seed in copies if is_sound(seed, targets)]


def scores(name: str, chosen: list[Seed], copies: list[Seed]) -> dict[Seed, float]:
    pieces = Targets({str(number): residues(copy.row) for number, copy in enumerate(copies)})
    found = next(pieces.search([build_profile(name, [seed.row for seed in chosen])], filters="sensitive"))
    return {copy: max((hit.score for hit in found.get(str(n), ())), default=0) for n, copy in enumerate(copies)}


def spread(name: str, chosen: list[Seed], copies: list[Seed]) -> list[Seed]:
    chosen = chosen or [min(copies, key=lambda copy: not copy.protein_id.startswith("AT1"))]
    most = max(3, min(MOST, MOST_RESIDUES // len(chosen[0].row)))
    while len(chosen) < most:
        taken = {(seed.protein_id, seed.start // 15) for seed in chosen}
        rest = scores(name, chosen, [copy for copy in copies if (copy.protein_id, copy.start // 15) not in taken])
        needy = [copy for copy in rest if rest[copy] < WELL_FOUND] or (list(rest) if len(chosen) < FEWEST else [])
        if not needy:
            break
        # Chromosome 1 fills the first half of the places, and later ones wherever it has a copy that is not found.
        limit = float("inf") if 2 * len(chosen) < most else 25
        chosen.append(min(needy, key=lambda c: (not (c.protein_id.startswith("AT1") and rest[c] < limit), rest[c])))
    return chosen


def choose(domain: DomainEntry, pfam: HMM | None, targets: Targets, done: Mapping[str, list[Seed]]) -> list[Seed]:
    founders = founders_of(domain, pfam, targets) if domain.founders else []
    if founders and domain.clan:
        return founders
    copies = copies_of(domain, pfam, founders, targets)
    for rival in domains().values():
        if domain.clan and rival.clan == domain.clan and rival.founders:
            claims = scores(rival.name, done[rival.name], copies)
            copies = [copy for copy in copies if claims[copy] < rival.cutoff.protein + 10]
    return spread(domain.name, founders, copies)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("proteome", type=Path)
    parser.add_argument("library", type=Path)
    parser.add_argument("domains", nargs="*", help="default: all")
    arguments = parser.parse_args()
    targets = Targets({record.id: record.sequence.rstrip("*") for record in read_fasta(arguments.proteome)})
    with HMMFile(arguments.library) as file:
        library = {profile.accession.partition(".")[0]: profile for profile in file if profile.accession}
    done = {name: list(own) for name, own in seeds().items()}
    for domain in sorted(domains().values(), key=lambda domain: not domain.founders):
        if domain.name in (arguments.domains or domains()):
            done[domain.name] = choose(domain, library.get(domain.pfam), targets, done)
    rows = ("\t".join(map(str, (name, *seed))) + "\n" for name in domains() for seed in sorted(done.get(name, ())))
    Path(omap.catalogue.__file__).with_name("seeds.tsv").write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()

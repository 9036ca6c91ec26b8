"""Interprets the genotype text of 23andMe, WeGene, AncestryDNA and their like: id, chromosome, position, genotype."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from omap.core.errors import InputError
from omap.core.messages import say
from omap.interpret.alleles import Site, Tables
from omap.interpret.clinvar import ClinVar, Entry
from omap.interpret.diplotypes import call_gene
from omap.interpret.evidence import Evidence, Genotype
from omap.interpret.genome import BUILDS, CHROMOSOMES, Stated, chromosome_key, stated_build
from omap.interpret.result import IMPACTS, Build, Interpretation, Zygosity
from omap.interpret.tally import Tally
from omap.io.text import excerpt, read_lines

_GAP = r"[\s,;，|\"']+"
_ROW = re.compile(
    rf"[\s,;\"']*([\w.:-]+){_GAP}((?:chr)?(?:\d\d?|XY|X|Y|MT?)){_GAP}(\d{{1,10}})"
    rf"(?:{_GAP}([ACGTDIN0_-])[\s,;/|\"']*([ACGTDIN0_-])?)?[\s,;\"']*",
    re.IGNORECASE,
)
_MOST_REMARKS = 100

Row = tuple[str, str, int, str]


def is_genotype_text(head: str) -> bool:
    lines = [line for line in head.splitlines()[:500] if not _is_remark(line)]
    rows = [row for line in lines if (row := _ROW.fullmatch(line))]
    return len(rows) > (len(lines) - 3) / 2 and any(row[4] for row in rows)


def _is_remark(line: str) -> bool:
    return line.lstrip('" ').startswith("#") or not line.strip(' \t,;"\x1a')


def _is_heading(line: str) -> bool:
    """A title or a header may come without a `#`. A faulty first row must not pass for one."""
    return not re.search(r"(?i)^\W*rs\d|[\t,;]\W*\d{4}|\d{4}\W*[\t,; ]\W*[ACGT]{1,2}\W*$", line)


def _rows(path: Path, remarks: list[str]) -> Iterator[Row]:
    """A genotype is empty where there was no call."""
    has_begun = False
    for number, line in enumerate(read_lines(path), 1):
        row = _ROW.fullmatch(line)
        if row:
            has_begun = True
            letters = f"{row[4] or ''}{row[5] or ''}".upper()
            yield row[1].lower(), chromosome_key(row[2]), int(row[3]), "" if letters.strip("ACGTDI") else letters
        elif _is_remark(line) or (_is_heading(line) and (not has_begun or "position" in line.lower())):
            remarks += [] if has_begun or len(remarks) > _MOST_REMARKS else [line[:500]]
        else:
            raise InputError("interpret.bad_genotype", file=path.name, line=number, start=excerpt(line))


def interpret_genotypes(path: Path, tables: Tables, *, build: Build | None, clinvar: ClinVar | None) -> Interpretation:
    sites = [(gene, site) for gene in tables.genes for site in gene.sites.values()]
    names = {site.name for _, site in sites}
    places = {(gene.chromosome, gene.position(site, each)) for gene, site in sites for each in BUILDS}
    tally, remarks, kept = Tally([None]), list[str](), list[Row]()
    for row in _rows(path, remarks):
        tally.records += 1
        tally.samples[0].no_call += not row[3]
        if row[0] in names or row[1:3] in places:
            kept.append(row)
        if clinvar and row[3]:
            _join(tally, clinvar, row)
    # The id and the position of a known site tell the build better than the file's banner does.
    named = {(row[0], row[2]) for row in kept}
    votes = Counter(each for gene, site in sites for each in BUILDS if (site.name, gene.position(site, each)) in named)
    stated: Stated = votes.most_common(1)[0][0] if votes else stated_build(remarks)
    if build and stated not in (None, build):
        raise InputError("interpret.build_contradicted", given=build, stated=stated)
    settled = build or (None if stated == "other" else stated)
    notes = [say("interpret.note.chip")]
    if clinvar:
        clinvar.require_build(build or stated)
        notes += clinvar.notes(settled, tally.samples[0].alleles.total())
    genes = []
    for gene in tables.genes:
        evidence = Evidence()
        for site in gene.sites.values():
            place = (gene.chromosome, gene.position(site, settled)) if settled else None
            # A probe that is known only by its place could be one for an indel there.
            own = (row for row in kept if row[0] == site.name or (row[1:3] == place and not {"D", "I"} & set(row[3])))
            _add(evidence, site, {row[3] for row in own if row[3]})
        genes.append(call_gene(gene, evidence))
    return Interpretation(
        kind="genotypes",
        build=settled,
        records=tally.records,
        counts=tally.counts(),
        variants=tally.variants(),
        unlisted=tally.unlisted(),
        pharmacogenes=genes,
        notes=[*notes, *tally.notes()],
    )


def _add(evidence: Evidence, site: Site, calls: set[str]) -> None:
    """Letters that the site does not have, as from the other strand, are no call. Two probes may disagree."""
    alleles = sorted({site.ref, *site.alts}, key=len)
    is_indel = len(alleles[0]) != len(alleles[-1])
    meanings = {"D": alleles[0], "I": alleles[-1]} if is_indel else {allele: allele for allele in alleles}
    found = {tuple(sorted(meanings[each] for each in letters)) for letters in calls if set(letters) <= set(meanings)}
    if is_indel and len(alleles) > 2:
        # `D` and `I` cannot name three alleles, but one of each is not two of the reference.
        evidence.changes += [f"{site.name} D/I"] if any(len(set(each)) > 1 for each in found) else []
    elif len(found) == 1 and len(only := next(iter(found))) == 2:
        evidence.genotypes[site.name] = Genotype(only[0], only[1])
    else:
        evidence.doubt(site, (allele for each in found for allele in each))


def _join(tally: Tally, clinvar: ClinVar, row: Row) -> None:
    name, chromosome, position, letters = row
    if chromosome not in CHROMOSOMES or not position:
        tally.miss(tally.samples[0], name)
    elif not set(letters) & {"D", "I"}:
        for entry in clinvar.at(chromosome, position):
            if len(entry.old) == len(entry.new) == 1:
                _count(tally, row, entry, entry.new, [])
    elif indel := clinvar.probed(chromosome, position, name):
        letter = "D" if len(indel.old) > len(indel.new) else "I"
        # Two equal letters may as well be the reference of another indel at that place.
        is_guess = f"rs{indel.rs}" != name and len(set(letters)) == 1
        _count(tally, row, indel, letter, [f"{letters}?"] if is_guess else [])
    else:
        tally.miss(tally.samples[0], name)


def _count(tally: Tally, row: Row, entry: Entry, letter: str, filters: list[str]) -> None:
    name, chromosome, position, letters = row
    tally.is_classified, sample, clinical = True, tally.samples[0], entry.clinical
    if letter not in letters:
        return
    zygosity: Zygosity = "homozygous" if letters == letter * 2 else "heterozygous"
    zygosity = "hemizygous" if len(letters) == 1 else zygosity
    if filters:
        sample.filtered += 1
    else:
        sample.alleles["indel" if letter in "DI" else "snv", zygosity, len(IMPACTS), clinical.significance] += 1
    rank = tally.rank(clinical, len(IMPACTS), is_filtered=bool(filters))
    if rank < tally.bar:
        place = {"chromosome": chromosome, "position": position, "id": name, "ref": entry.ref, "alt": entry.alt}
        tally.keep(rank, clinical, genotype="/".join(letters), zygosity=zygosity, filters=filters, **place)

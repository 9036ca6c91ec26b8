"""Draws each family's members in Arabidopsis and rice, and their nearest relatives, into catalogue/references.zip.

    python scripts/draw_references.py DATA CACHE

It needs DIAMOND. CACHE keeps the searches, so that a changed family costs only its own.
"""

import hashlib
import pickle
import re
import subprocess
import sys
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from draw_names import table

import omap.catalogue
from omap.algorithms.best_match import best_matches
from omap.algorithms.domain_search import CLASS_BITS, CLEAR
from omap.algorithms.membership import Evidence, find_members
from omap.algorithms.profiles import Targets
from omap.catalogue import Entry, families
from omap.catalogue.edge import admit_faint, outsiders
from omap.catalogue.groups import schemes
from omap.catalogue.references import SPECIES, Reference, entry_name
from omap.io.fasta import read_fasta, write_fasta
from omap.io.tables import parse_table
from omap.stages.identify.definitions import by_rule

CREDIT = b"""Written by scripts/draw_references.py. Columns: species, locus, role, symbol, domains, protein.
Proteins from Ensembl Plants: Araport11 (Cheng et al. 2017) and RAP-DB's IRGSP-1.0 (Sakai et al. 2013)."""
NEAREST = 5
# A relative is shipped unless one that is shipped already is this much more like it than any member is.
WELL_COVERED = 1.5


def proteome(data: Path, species: str) -> dict[str, str]:
    records = read_fasta(data / f"proteomes/{SPECIES[species].lower().replace(' ', '_')}.faa.gz")
    nuclear = (each for each in records if re.match(r"AT\dG|Os\d\dt", each.id))
    return {re.split(r"[.-]", each.id)[0].replace("t", "g"): each.sequence.rstrip("*") for each in nuclear}


def species_of(locus: str) -> str:
    return locus[:2].title()


def arabidopsis_labels(data: Path) -> dict[str, list[str]]:
    """All that a pattern of the catalogue may know a gene by."""
    labels: dict[str, list[str]] = defaultdict(list)
    for _, locus, symbols, description, *_ in table(data / "proteomes/arabidopsis_thaliana.symbols.tsv.gz"):
        labels[locus] += [*(re.sub("(?i)^AT(?=..)", "", each) for each in symbols.split(", ")), description, locus]
    bearers = defaultdict(list)
    for locus, label in ((locus, label) for locus, own in labels.items() for label in own):
        bearers[label.upper()].append(locus)
    for locus, family, subfamily, symbol, _, _, function, *_ in table(data / "subfamilies/tair_gene_families.tsv.gz"):
        symbol = re.sub("(?i)^AT(?=..)", "", symbol)
        # The rows of the ARFs have no locus.
        for each in [locus] if locus or not symbol else bearers[symbol.upper()]:
            labels[each] += [f"{family}: {subfamily or function}", symbol]
    tables = {"bhlh": "subfamilies/ath_bhlh", "myb": "subfamilies/ath_myb", "wrky": "expected/arabidopsis_wrky_groups"}
    for name, path in tables.items():
        for row in parse_table((data / f"{path}.tsv").read_text()):
            group = row.get("subfamily") or row.get("subgroup") or row.get("group")
            labels[row.get("gene") or row["gene_id"]] += [f"{name}: {group}", row.get("name", "").removeprefix("At")]
    return labels


class Drawing:
    def __init__(self, data: Path, cache: Path) -> None:
        self.cache, self.labels = cache, arabidopsis_labels(data)
        self.symbols = {locus: own[0] for locus, own in self.labels.items() if re.fullmatch(r"[\w.;-]+", own[0])}
        for locus, group in schemes()["ERF"].groups.items():
            self.labels[locus].append(f"ERF: {group}")
        for symbol, locus, *_ in table(data / "subfamilies/rice_families_funricegenes.tsv.gz"):
            self.labels[locus].append(re.sub("(?i)^Os", "", symbol))
        self.targets = {species: Targets(proteome(data, species)) for species in SPECIES}
        self.proteins = {locus: text for each in self.targets.values() for locus, text in each.proteins.items()}
        self.hits = self._hits()

    def _hits(self) -> dict[str, dict[str, float]]:
        """Each protein's most alike others in both species, the best first."""
        if not (path := self.cache / "all.tsv").exists():
            write_fasta(both := self.cache / "both.faa", self.proteins)
            columns = ["--outfmt", "6", "qseqid", "sseqid", "pident", "bitscore"]
            options = ["-q", str(both), "-d", str(both), "-o", str(path), "-k", "60", "-e", "1e-8", *columns]
            subprocess.run(["diamond", "blastp", *options], check=True)
        hits: dict[str, dict[str, float]] = defaultdict(dict)
        for *pair, _, bits in map(str.split, path.read_text().splitlines()):
            query, other = (re.split(r"[.-]", each)[0].replace("t", "g") for each in pair)
            if query != other and other in self.proteins:
                hits[query][other] = float(bits)
        return hits

    def candidates(self, entry: Entry) -> dict[str, Evidence]:
        definition = by_rule(entry.rule)
        path = self.cache / hashlib.sha256(definition.model_dump_json(exclude={"catalogue_key"}).encode()).hexdigest()
        if not path.exists():
            found = [find_members(definition, each, threads=1).candidates for each in self.targets.values()]
            path.write_bytes(pickle.dumps(found[0] | found[1]))
        return pickle.loads(path.read_bytes())

    def some(self, loci: Collection[str]) -> dict[str, str]:
        return {locus: self.proteins[locus] for locus in sorted(loci)}

    def within(self, entry: Entry, cores: Mapping[str, str]) -> set[str]:
        """Of the proteins that meet the rule. One that the catalogue does not speak of goes with its best match."""
        if not entry.only:
            return set(cores)
        # Rice's symbols count only where both sides are named, since most of its genes have none.
        named = [locus for locus in cores if entry.but or species_of(locus) == "At"]
        inside, outside = (
            {locus for locus in named if any(re.fullmatch(pattern, each, re.I) for each in self.labels[locus])}
            for pattern in (entry.only, entry.but or ".*")
        )
        rest = {locus: core for locus, core in cores.items() if locus not in inside | outside}
        matches = best_matches(rest, self.some(inside | outside))
        return inside | {locus for locus, match in matches.items() if match.name in inside}

    def stands_apart(self, locus: str, members: Collection[str]) -> bool:
        """A member's broken gene model is no relative: its best match in the other species is a member."""
        foreign = next((other for other in self.hits[locus] if species_of(other) != species_of(locus)), "")
        return bool(foreign) and foreign not in members and next(iter(self.hits[locus])) not in members

    def relatives(self, entry: Entry, found: Mapping[str, Evidence], members: Collection[str]) -> list[str]:
        nearness: dict[str, float] = defaultdict(float)
        for other, bits in (hit for member in members for hit in self.hits[member].items()):
            nearness[other] = max(nearness[other], bits)
        cutoff = by_rule(entry.rule).models[entry.rule.searched[0]].cutoff.protein
        # A protein that only just lacks the domain may be a member that the search has missed.
        faint = {locus for locus, each in found.items() if not (each.sighting.copies or each.sighting.rival)}
        pool = {*nearness, *found} - set(members) - (faint if cutoff < CLASS_BITS else set())
        named = {locus for locus in pool if locus in found and not found[locus].breach}
        pool = {locus for locus in pool if locus in named or self.stands_apart(locus, members)}
        if entry.only:
            pool -= {locus for locus in named if species_of(locus) == "Os" and not self.stands_apart(locus, members)}
        ranked = sorted(pool, key=lambda locus: (-nearness[locus], locus))
        chosen = [locus for locus in ranked if nearness[locus]][:NEAREST]
        # These would pass for members, or nearly, so each needs a relative that it is more like.
        cores = {
            locus: found[locus].core(self.proteins[locus], entry.rule)
            for locus in sorted(ranked, key=species_of)
            if locus in found and found[locus].sighting.copies and (locus in named or nearness[locus])
        }
        for locus, match in best_matches(cores, self.some(members)).items():
            rival = best_matches({locus: cores[locus]}, self.some(chosen)).get(locus)
            if locus not in chosen and (not rival or rival.score < WELL_COVERED * match.score):
                chosen.append(locus)
        return sorted(chosen)

    def rows(self, entry: Entry) -> Iterator[list[str]]:
        found = self.candidates(entry)
        cores = {locus: each.core(self.proteins[locus], entry.rule) for locus, each in found.items() if not each.breach}
        members = self.within(entry, cores)
        relatives = self.relatives(entry, found, members)
        # Rice's members are those that Arabidopsis does not put outside the family.
        weak = {locus for locus, each in found.items() if each.sighting.margin < CLEAR}
        known = [
            Reference(species_of(locus), locus, "", "", locus in members, (), self.proteins[locus], locus in weak)
            for locus in sorted({*members, *relatives})
        ]
        rice = {locus: cores[locus] for locus in members if species_of(locus) == "Os" and not entry.but}
        members -= outsiders(rice, self.proteins, [each for each in known if each.species == "At"]).keys()
        admit_faint(found, self.proteins, entry.rule, [each for each in known if each.locus in {*members, *relatives}])
        for locus in sorted(members | {locus for locus, each in found.items() if each.is_admitted}):
            hits = (hit for hit in found[locus].hits if hit.domain in entry.rule.defining)
            spans = " ".join(f"{hit.domain}:{hit.span.start}:{hit.span.end}" for hit in hits)
            yield [species_of(locus), locus, "weak" if locus in weak else "member", "", spans, self.proteins[locus]]
        for locus in relatives:
            yield [species_of(locus), locus, "relative", self.symbols.get(locus, "").upper(), "", self.proteins[locus]]


def main(data: Path, cache: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    drawing = Drawing(data, cache)
    with zipfile.ZipFile(draft := cache / "references.zip", "w") as archive:
        archive.comment = CREDIT
        for entry in families():
            rows = list(drawing.rows(entry))
            text = "".join("\t".join(row) + "\n" for row in rows)
            archive.writestr(zipfile.ZipInfo(entry_name(entry.key)), text, zipfile.ZIP_LZMA)
            roles = [row[2] if row[2] == "relative" else row[0] for row in rows]
            print(entry.key, *map(roles.count, (*SPECIES, "relative")), sep="\t", flush=True)
    Path(omap.catalogue.__file__).with_name(draft.name).write_bytes(draft.read_bytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

"""What a user says of the members: their ids, their names, and corrected gene models."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from omap.core.errors import InputError
from omap.core.ids import IdIndex
from omap.core.messages import some
from omap.core.model import Chromosome, Gene
from omap.io.genes.annotation import read_annotation
from omap.io.genes.coding import protein_of
from omap.io.genes.gene_labels import part_paralogues
from omap.io.genes.gene_models import part_copies, settle_cds
from omap.io.genes.gene_set import adopt_genome_names, as_genes, choose, read_from_genome
from omap.io.genes.genome import Genome
from omap.io.genes.joining import group_proteins
from omap.io.genes.loci import Region, Tally
from omap.io.genes.sequences import read_proteins
from omap.io.head import Head
from omap.io.tables import read_rows
from omap.stages.identify.naming import split_ids
from omap.stages.identify.roster import GeneModel

# Wheat's largest family, the protein kinases, has about 6,000 members.
MAX_MEMBERS = 20_000
_MAX_COLUMNS = 50
_NAME = re.compile(r"\w[\w.;/+-]{0,59}")
_NAME_HEADING = re.compile(r"(?:new|gene|member)?[ _-]?(?:name|symbol)s?|(?:新|基因|成员)?(?:名称|名字|命名|名)")
_ID_HEADING = re.compile(r"(?:gene|locus)[ _-]?id|基因 ?id|基因编号|基因号")


@dataclass
class Listing:
    # By gene id, in the file's order: the rest of its row.
    rows: dict[str, list[str]] = field(default_factory=dict)
    # Ids that fit no gene, or several.
    unmatched: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)


def read_members(path: Path, genes: Sequence[Gene]) -> Listing:
    """One id a line, a table with a column of ids, or ids side by side."""
    rows, index = _rows(path), IdIndex(genes)
    words = [split_ids(" ".join(row)) for row in rows]
    matched = [row for row in words if any(index.find(word) for word in row)]
    # In a table, a row holds one gene and other things, or a heading says which column counts.
    is_headed = any(len(row) > 1 and _ID_HEADING.fullmatch(cell.casefold()) for row in rows[:5] for cell in row)
    is_crowded = any(len({index.find(word) for word in row} - {None}) > 1 for row in matched)
    if is_crowded and not is_headed and _all_ids(matched, index):
        rows = [[word] for row in words for word in (row if row in matched else row[:1])]
    return _listing(path, rows, index, genes)[0]


def read_names(path: Path, genes: Sequence[Gene]) -> tuple[dict[str, str], list[str]]:
    """Names by gene id, and the ids that fit no gene. An earlier members.tsv will do."""
    rows = _rows(path)
    listing, ids, headings = _listing(path, rows, IdIndex(genes), genes)
    filled = sorted({column for row in listing.rows.values() for column, cell in enumerate(row) if cell} - {ids})
    headed = [column for column in filled if any(_NAME_HEADING.fullmatch(row[column].casefold()) for row in headings)]
    if len(headed or filled) != 1:
        raise InputError("identify.names_no_column", file=path.name, row=some(next(iter(listing.rows.values()))))
    [column] = headed or filled
    if listing.repeated:
        raise InputError("identify.named_twice", file=path.name, genes=some(listing.repeated))
    names = {gene_id: row[column] for gene_id, row in listing.rows.items() if row[column]}
    if bad := [name for name in names.values() if not _NAME.fullmatch(name)]:
        raise InputError("identify.bad_member_name", file=path.name, names=some(bad))
    uses = Counter(name.casefold() for name in names.values())
    if shared := sorted({name for name in names.values() if uses[name.casefold()] > 1}):
        raise InputError("identify.name_shared", file=path.name, names=some(shared))
    return names, listing.unmatched


def _rows(path: Path) -> list[list[str]]:
    rows = read_rows(path)
    if len(rows) > MAX_MEMBERS or sum(map(len, rows)) > MAX_MEMBERS * _MAX_COLUMNS:
        raise InputError("identify.list_too_long", file=path.name, limit=MAX_MEMBERS)
    return rows


def _all_ids(rows: list[list[str]], index: IdIndex) -> bool:
    """Whether nearly every word is an id, and not a symbol or anything else."""
    words = [word for row in rows for word in row]
    return sum(_worth(word, index.find(word)) == 2 for word in words) > 0.7 * len(words)


def _worth(text: str, gene: Gene | None) -> int:
    """A symbol says less than an id: the user's new name may be another gene's symbol."""
    return 0 if gene is None else 1 if text.casefold() in map(str.casefold, gene.symbols) else 2


def _listing(
    path: Path, rows: list[list[str]], index: IdIndex, genes: Sequence[Gene]
) -> tuple[Listing, int, list[list[str]]]:
    """With the column of ids, and the titles and headers above the first id."""
    width = min(max(map(len, rows)), _MAX_COLUMNS)
    rows = [(row + [""] * width)[:width] for row in rows]
    found = [[index.find(cell) or index.find("".join(cell.split()[:1])) for cell in row] for row in rows]

    def fit(column: int) -> tuple[bool, int]:
        worth = {(hits[column], _worth(row[column], hits[column])) for row, hits in zip(rows, found, strict=True)}
        total = sum(value for _, value in worth)
        return total > 0 and any(_ID_HEADING.fullmatch(row[column].casefold()) for row in rows[:5]), total

    ids = max(range(width), key=fit)
    if not fit(ids)[1]:
        listed, known = some((row[0] for row in rows), 3), some((gene.gene_id for gene in genes), 3)
        raise InputError("identify.list_matches_nothing", file=path.name, listed=listed, known=known)
    first = next(number for number, row in enumerate(rows) if found[number][ids] or _looks_like_id(row[ids]))
    listing = Listing()
    for row, hits in zip(rows[first:], found[first:], strict=True):
        if (gene := hits[ids]) is None:
            listing.unmatched += [row[ids]] if row[ids] else []
        elif listing.rows.setdefault(gene.gene_id, row) != row:
            listing.repeated.append(gene.gene_id)
    return listing, ids, rows[:first]


def _looks_like_id(text: str) -> bool:
    return bool(re.fullmatch(r"[\w.:|-]*[0-9][\w.:|-]*", text, re.ASCII))


def read_models(path: Path, genome: Genome | None, chromosomes: Sequence[Chromosome]) -> list[GeneModel]:
    """From GFF3 or GTF, which needs the genome, or from a FASTA file of proteins or coding sequences."""
    tally, kind = Tally(), Head.of(path).sequences
    if kind != "annotation":
        entries = read_proteins(path, tally)
        part_paralogues(entries, tally)
        chosen = choose(group_proteins(entries), [], set())
        if kind in ("cds", "genome"):
            for _, isoform in chosen:
                isoform.bases = isoform.protein.replace("U", "T")
                isoform.protein, isoform.flags = protein_of(isoform.bases)
    elif genome is None:
        raise InputError("identify.models_need_genome", file=path.name)
    else:
        labels = {chromosome.name: chromosome.label for chromosome in chromosomes}
        regions = {name: Region(length=size, nickname=labels.get(name, "")) for name, size in genome.lengths.items()}
        annotation = read_annotation(path, tally)
        if annotation.loci:
            adopt_genome_names(annotation, regions, tally)
        loci = settle_cds(part_copies(annotation.loci), genome.fetch, tally)
        chosen = choose(loci, [*regions, *(name for name in annotation.regions if name not in regions)], ())
        read_from_genome(chosen, genome.fetch, genome.lengths, tally)
    if len(chosen) > MAX_MEMBERS:
        raise InputError("identify.list_too_long", file=path.name, limit=MAX_MEMBERS)
    empty = [locus.gene_id for locus, isoform in chosen if not isoform.protein] + tally.examples["empty_sequence"]
    if empty or not chosen:
        raise InputError("identify.models_without_protein", file=path.name, genes=some(empty))
    genes = as_genes(chosen, tally)
    return [GeneModel(gene, isoform.protein, isoform.bases) for gene, (_, isoform) in zip(genes, chosen, strict=True)]

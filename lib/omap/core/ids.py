"""The many spellings of one gene's id, and how to get from any of them to the gene."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from omap.core.model import Gene

T = TypeVar("T")

# What a database puts before an id: `gene:`, `rna-`, `lcl|`, `gnl|JCVI|mRNA.`.
_PREFIX = re.compile(
    r"(?:(?:gene|transcript|mrna|rna|cds|protein|pep):|(?-i:gene|rna|cds)-(?=\d*[^\d.])|lcl\||gnl\|[^|]*\|(?:mrna\.|cds\.)?)+",
    re.IGNORECASE,
)
# Phytozome's release, as in `.v3.0`, `.Wm82.a2.v1` and `.TAIR10`.
_RELEASE = re.compile(
    r"\.(?:Wm82\.a\d+\.)?(?:[A-Za-z]*v\d+(?:\.\d+)*|TAIR10|Araport11(?:\.\d+)?|ITAG\d\.\d|RefGen_V\d)$", re.IGNORECASE
)
# What marks the protein or the CDS of a transcript.
_PRODUCT = re.compile(r"[-._:](?:(?<=\.)p\d?|(?<=-)p|protein|pep|cds)$", re.IGNORECASE)
_MARKED_ISOFORM = re.compile(
    r"[._-](?:t\d{1,3}|mrna[._-]?\d{1,3}|(?<=_)p\d{2,3}|(?<=-)[rpt][a-z]|(?<=\d_)i\d+)$",
    re.IGNORECASE,
)
# The stem must end in a serial number: NRT2.1 and NRT2.2 are two genes.
_NUMBERED_ISOFORM = re.compile(
    r"(.*(?:\d{3}(?:\.\d{1,2}|[a-z]{1,2})?|\dv\d|\.ann\d\.\w+)|(?:g|gene|m?strg|pb)[._]?\d+)[.-]\d{1,2}", re.IGNORECASE
)
# In `evm.model.scaffold123.4` the last number counts the genes of a scaffold, not the isoforms of a gene.
_SEQUENCE_NAME = re.compile(
    r"(?:evm\.(?:model|tu)\.[^.]*|.*(?:scaffold|scaff?|contig|chr|ctg|tig|utg|unitig)_?\d+[a-z]?)", re.IGNORECASE
)
_NUCLEOTIDES = re.compile(r"N[CWTZ]_\w+(?:\.\d+)?|(?:[A-Z]{2}\d{6}|[A-Z]{4,6}\d{8,})\.\d")
_DIGITS = re.compile(r"[0-9]+")
_MAIZE_PROTEIN = re.compile(r"_p(?=\d{2,3}$)")
_RAP_TRANSCRIPT = re.compile(r"(Os\d\d)t(\d{7})(?:-\d\d)?", re.IGNORECASE)
# Of GenBank and RefSeq proteins and transcripts, whose suffix is a version.
_ACCESSION = re.compile(r"((?:[ANXYW]P|[NX]M)_\d{6,9}|[A-Z]{3}\d{5}(?:\d\d)?)\.\d+")
_MOST_MEAN_ISOFORMS = 30


def natural_key(name: str) -> tuple[str, str]:
    """Sorts `Chr2` before `Chr10`."""
    return _DIGITS.sub(lambda number: number[0].zfill(12), name.casefold()), name


def without_prefix(identifier: str) -> str:
    prefix = _PREFIX.match(identifier)
    return (prefix and identifier[prefix.end() :]) or identifier


def without_release(identifier: str) -> str:
    return _RELEASE.sub("", identifier) or identifier


def names_sequence(label: str) -> bool:
    """Whether it is the name of a chromosome or scaffold, or a nucleotide record's accession."""
    return bool(_SEQUENCE_NAME.fullmatch(label) or _NUCLEOTIDES.fullmatch(label)) and not label.startswith("evm.")


def _bare(identifier: str) -> str:
    return _PRODUCT.sub("", without_release(without_prefix(identifier))) or identifier


def locus_of(identifier: str) -> str | None:
    """The gene that an isoform's suffix names: `AT1G01010` for `AT1G01010.2`."""
    return _stem(_bare(identifier))


def _stem(bare: str) -> str | None:
    if _ACCESSION.fullmatch(bare):
        return None
    if rap := _RAP_TRANSCRIPT.fullmatch(bare):
        return f"{rap[1]}g{rap[2]}"
    if marked := _MARKED_ISOFORM.search(bare, 1):
        return bare[: marked.start()] if _DIGITS.search(bare, 0, marked.start()) or marked[0][:2] == ".t" else None
    numbered = _NUMBERED_ISOFORM.fullmatch(bare)
    return numbered[1] if numbered and not _SEQUENCE_NAME.fullmatch(numbered[1]) else None


def loci_of(identifiers: Collection[str]) -> dict[str, str]:
    """`locus_of` for a whole file's ids, which also show where a suffix only looks like an isoform's."""
    loci = {identifier: locus for identifier in identifiers if (locus := locus_of(identifier))}
    # EVM0000001.1 looks like an accession, until EVM0000001.2 turns up beside it.
    versioned = {name: found[1] for name in identifiers if name not in loci and (found := _ACCESSION.fullmatch(name))}
    if len(set(versioned.values())) < len(versioned):
        loci |= versioned
    serial = _serial_shapes(identifiers, Counter(loci.values()))
    return {name: locus for name, locus in loci.items() if shape_of(locus) not in serial} if serial else loci


def _serial_shapes(identifiers: Collection[str], sizes: Counter[str]) -> set[str]:
    """The shapes of stems whose suffixes count the genes along a sequence: they run higher than isoforms' do."""
    split = (identifier.rpartition(".") for identifier in identifiers)
    serial = {
        shape_of(stem) for stem, _, number in split if len(number) > 2 and number.isdecimal() and sizes[stem] > 50
    }
    if max(sizes.values(), default=0) > _MOST_MEAN_ISOFORMS:
        by_shape = defaultdict(list)
        for stem, size in sizes.items():
            by_shape[shape_of(stem)].append(size)
        serial |= {shape for shape, group in by_shape.items() if sum(group) > _MOST_MEAN_ISOFORMS * len(group)}
    return serial


def shape_of(identifier: str) -> str:
    return _DIGITS.sub("0", identifier)


@lru_cache(maxsize=2**17)
def same_record(identifier: str) -> str:
    """Equal for the spellings of one transcript, its CDS and its protein."""
    bare = _bare(identifier)
    accession = _ACCESSION.fullmatch(bare.upper()) if bare[2:3] == "_" else _ACCESSION.fullmatch(bare)
    return _MAIZE_PROTEIN.sub("_t", (accession[1] if accession else bare).casefold())


def same_locus(identifier: str) -> str:
    """Equal for all isoforms and versions of one gene."""
    root = same_record(identifier)
    while shorter := _stem(root):
        root = shorter
    return root


class Lookup(Generic[T]):
    """Finds things by their ids, spelled as `spelling` makes them. The table is built at the first search."""

    def __init__(self, things: Sequence[T], ids: Callable[[T], Iterable[str]], spelling: Callable[[str], str]) -> None:
        self._things, self._ids, self._spelling = things, ids, spelling

    @cached_property
    def _table(self) -> dict[str, list[T]]:
        table = defaultdict(list)
        for thing in self._things:
            for key in {self._spelling(identifier) for identifier in set(self._ids(thing)) if identifier}:
                table[key].append(thing)
        return table

    def __call__(self, identifier: str) -> list[T]:
        return self._table.get(self._spelling(identifier), [])


def _gene_ids(gene: Gene) -> tuple[str, ...]:
    return (gene.gene_id, gene.protein_id, gene.transcript_id, *gene.aliases)


class IdIndex:
    """Matches an id as a user typed it to a gene, through aliases, case, prefixes, suffixes and symbols."""

    def __init__(self, genes: Iterable[Gene]) -> None:
        listed = list(genes)
        # From the strictest reading to the loosest.
        self._lookups: list[Lookup[Gene]] = [
            Lookup(listed, lambda gene: (gene.gene_id,), str),
            Lookup(listed, lambda gene: (gene.protein_id,), str),
            Lookup(listed, lambda gene: (gene.gene_id,), str.casefold),
            Lookup(listed, _gene_ids, str.casefold),
            Lookup(listed, _gene_ids, same_record),
            Lookup(listed, lambda gene: gene.symbols[:1], str.casefold),
            Lookup(listed, lambda gene: gene.symbols, str.casefold),
            Lookup(listed, _gene_ids, same_locus),
        ]

    def candidates(self, text: str) -> list[Gene]:
        """The genes that fit the strictest reading that any gene fits."""
        identifier = text.strip().strip("\"'>\u200b\ufeff").strip()
        # A quote may be part of the id.
        spellings = [each for each in dict.fromkeys((text.strip(), identifier)) if each]
        return next((genes for lookup in self._lookups for each in spellings if (genes := lookup(each))), [])

    def find(self, text: str) -> Gene | None:
        """`None` where no gene fits, or several do."""
        genes = self.candidates(text)
        return genes[0] if len(genes) == 1 else None

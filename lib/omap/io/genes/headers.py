"""What the FASTA headers of NCBI, Ensembl, Phytozome, TAIR, UniProt and the Genome Warehouse say of a sequence."""

import re

from omap.core.ids import without_prefix
from omap.core.model import Interval
from omap.io.fasta import Record
from omap.io.genes.attributes import sort_names
from omap.io.genes.loci import Entry

_BRACKETED = re.compile(r"\[(\w+)=((?:[^\[\]]|\[[^\[\]]*\])*)\]")
_TAGGED = re.compile(r"(?:^|(?<=[\s|;]))(\w+)[=:]([^\s;]+)")
_NCBI_CDS = re.compile(r"lcl\|(.+?)_(?:cds|prot)_(.+)_\d+")
_GENE_NUMBER = re.compile(r"\bGeneID[:=]\d+")
_DATABASE = re.compile(r"(?:^|\|)(?:sp|tr|ref|gb|emb|dbj)\|([^|]+)")
_TAIR = re.compile(r"\|\s*Symbols?:([^|]*)\|([^|]*)")
_SPECIES = re.compile(r"\[([A-Z][a-z]+ [a-z-]+)[^\[\]=]*\]$|\bOS=([A-Z][a-z]+ [a-z-]+)")
_ISOFORM_TAGS = (
    "protein_id",
    "transcript",
    "transcript_id",
    "mrna",
    "oriid",
    "oritrascriptid",
    "oritranscriptid",
    "id",
)
# BGI's `locus` is a position.
_NO_GENE = re.compile(r".*:\d+(?:[:-]|\.\.)\d+.*|unknown|none|null|n/?a|[.?-]", re.IGNORECASE)
_GENE_TAGS = ("locus_tag", "origeneid", "locus", "gene_id", "geneid", "gene", "gn")


def parse_header(record: Record) -> Entry:
    if not record.description and "|" not in record.id:
        return Entry(id=without_prefix(record.id), aliases=[record.id], sequence=record.sequence)
    text = record.description[:2000]
    bracketed = {key.lower(): value.strip() for key, value in _BRACKETED.findall(text)}
    tags = bracketed or {key.lower(): value for key, value in reversed(_TAGGED.findall(text))}
    entry = Entry(id=_own_id(record.id, tags), sequence=record.sequence)
    entry.aliases = [record.id, *(tags[tag] for tag in _ISOFORM_TAGS if tags.get(tag))]
    if "|" in record.id and not record.id.startswith(("lcl|", "gnl|")):
        entry.aliases += [part for part in record.id.split("|") if len(part) > 3]
    if "pacid" in tags:
        entry.aliases.append(f"PAC:{tags['pacid']}")
    # NCBI's `gene` is a symbol, which names the gene only where there is no locus tag.
    gene_tags = [tag for tag in _GENE_TAGS if tags.get(tag) and not _NO_GENE.fullmatch(tags[tag])]
    gene_tags = gene_tags[:1] if bracketed else gene_tags
    entry.gene_ids = ["_".join(without_prefix(tags[tag]).split()) for tag in gene_tags]
    if number := _GENE_NUMBER.search(text):
        entry.gene_number = number[0]
    ends = [int(end) for end in re.findall(r"\d{1,12}", bracketed.get("location", ""))]
    if ends and (ncbi := _NCBI_CDS.fullmatch(record.id)):
        entry.place = ncbi[1], Interval(min(ends), max(ends))
    names = [tags.get("gene_symbol", ""), tags.get("gn", ""), bracketed.get("gene", "")]
    if tair := _TAIR.search(text):
        names += [name.strip() for name in tair[1].split(",")]
    if any(names):
        entry.symbols, _ = sort_names(names, [entry.id, tags.get("locus_tag", "")])
    if species := _SPECIES.search(text):
        entry.species = species[1] or species[2]
    entry.description = " ".join((tair[2] if tair else bracketed.get("protein") or _description(text)).split())[:300]
    return entry


def _own_id(first_word: str, tags: dict[str, str]) -> str:
    if ncbi := _NCBI_CDS.fullmatch(first_word):
        return "_".join(tags.get("protein_id", ncbi[2]).split()) or ncbi[2]
    if database := _DATABASE.search(first_word):
        return database[1]
    return without_prefix(first_word.partition("|PACid:")[0] or first_word)


def _description(text: str) -> str:
    _, labelled, description = text.partition("description:")
    if labelled:
        return description.partition(" [Source:")[0]
    tag = _TAGGED.search(text)
    words = _SPECIES.sub("", text[: tag.start()] if tag else text).strip(" |")
    return "" if words in ("pep", "cds", "protein") or words.startswith("[") else words

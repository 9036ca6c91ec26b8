"""The ninth column of GFF3 and GTF, and the ids, symbols and descriptions that each source keeps there."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from omap.core.ids import without_prefix, without_release

# By lower-case key. The values of a repeated key are joined by commas, as GFF3 writes a list.
Attributes = dict[str, str]

_KEPT = frozenset({
    "id", "name", "parent", "alias", "accession", "protein_accession", "pacid", "dbxref", "db_xref", "derives_from",
    "gene", "gene_id", "geneid", "gene_name", "gene_symbol", "symbol", "gene_synonym", "locus_tag", "old_locus_tag",
    "transcript_id", "protein_id", "orig_protein_id", "orig_transcript_id", "description", "product", "full_name",
    "note", "exception", "transl_except", "partial", "pseudo", "genome", "chromosome", "linkage_group",
})  # fmt: skip
# A quoted value ends at the quote before a semicolon, a further key or the end: any other quote is part of it.
GTF_VALUE = r'"(?:[^"]|"(?!\s*(?:;|$)|\s+\w+\s+"))*+"|[^;]*'
_GTF_PAIR = re.compile(rf'(?<![^\s;"])([^\s;"=]++)(\s++)({GTF_VALUE})')
_GFF3_START = re.compile(r'[\s;"]*[^\s;="]+ ?=')
_SYMBOL = re.compile(r"[^\W\d_][\w.;'/()+-]{1,19}|\d{1,2}[A-Za-z][\w.-]{0,17}")
# NCBI's stand-in for a missing symbol, and anything else with a serial number in it.
_SERIAL = re.compile(r"\d{5}|^(?:gene|mrna|g)[_-]?\d+$", re.IGNORECASE)
_SOURCE_NOTE = re.compile(r"\s*\[Source:[^\]]*\]?$")


def is_gff3(column: str) -> bool:
    return bool(_GFF3_START.match(column))


def unquoted(value: str) -> str:
    """Without the quotes around it. One at a single end is part of the value."""
    value = value.strip()
    while len(value) > 1 and value[0] == value[-1] == '"':
        value = value[1:-1].strip()
    return value.replace('\\"', '"')


def parse_attributes(column: str) -> Attributes:
    """The attributes that are read later. Notes and evidence can be most of a file, and are not kept."""
    pairs = [pair.partition("=") for pair in column.split(";")] if is_gff3(column) else _GTF_PAIR.findall(column)
    attributes: Attributes = {}
    for written, _, value in pairs:
        key = written.strip(' "').lower()
        if key in _KEPT and (value := unquoted(value)):
            attributes[key] = f"{attributes[key]},{value}" if key in attributes else value
    if "product" in attributes:
        attributes.pop("note", None)
    return attributes


def as_id(text: str) -> str:
    """An id heads a FASTA record, so it holds no space."""
    return "_".join((unquote(text) if "%" in text else text).split())


def values_of(attributes: Attributes, *keys: str) -> list[str]:
    listed = [value for key in keys if key in attributes for value in attributes[key].split(",")]
    return [text for value in listed if (text := (unquote(value) if "%" in value else value).strip())]


def first_of(attributes: Attributes, *keys: str) -> str:
    for key in keys:
        if key in attributes and (identifier := as_id(attributes[key].partition(",")[0])):
            return identifier
    return ""


def ids_of(attributes: Attributes, *keys: str) -> list[str]:
    return [value for value in values_of(attributes, *keys) if " " not in value]


def public_id(identifier: str, attributes: Attributes) -> str:
    """The id that users know: with no database prefix, and with no release where `Name` shows it so."""
    bare, name = without_prefix(identifier), attributes.get("name", "")
    return name if name and name != bare and name == without_release(bare) else bare


def cross_references(attributes: Attributes) -> list[str]:
    """Other databases' ids for a gene. NCBI's is a bare number, which keeps its label."""
    references = (value.partition(":") for value in ids_of(attributes, "dbxref", "db_xref"))
    return [
        f"{database}:{identifier}" if identifier.isdecimal() else identifier
        for database, _, identifier in references
        if identifier and database.lower() not in ("interpro", "pfam", "go", "panther", "smart", "gene3d")
    ]


def sort_names(names: Iterable[str], own_ids: Iterable[str]) -> tuple[list[str], list[str]]:
    """A gene's names as symbols and as further ids. Names of several words are neither."""
    words = [name for name in dict.fromkeys(names) if name and " " not in name]
    short = [name for name in words if _SYMBOL.fullmatch(name) and not _SERIAL.search(name)]
    # `g12` is no symbol of `g12.t1`, nor `Gene_7` of `gene:Gene_7`.
    own = [without_prefix(identifier).casefold() for identifier in own_ids if identifier]
    symbols = [name for name in short if not any(_extends(name.casefold(), identifier) for identifier in own)]
    return symbols, [name for name in words if name not in symbols]


def _extends(first: str, second: str) -> bool:
    return first == second or first.startswith(f"{second}.") or second.startswith(f"{first}.")


def description_of(attributes: Attributes, *keys: str) -> str:
    text = next((attributes[key] for key in keys if key in attributes), "")
    return _SOURCE_NOTE.sub("", " ".join(unquote(text[:600]).split()))[:300]

"""Has this family been studied in this species? Asks Europe PMC, and cites nothing that it did not return."""

import html
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal
from urllib.parse import quote

import httpx
from pydantic import BaseModel, Field, ValidationError

from omap.catalogue import find_family
from omap.core.messages import Message, say
from omap.io.markdown import escape
from omap.knowledge.background import species_title
from omap.knowledge.papers import doi_url
from omap.knowledge.species import named_in, species_named
from omap.knowledge.wording import bulleted, joined

EUROPE_PMC = "https://www.ebi.ac.uk/europepmc/webservices/rest"
PAGE_SIZE = 100
MOST_PAGES = 3
# The service refuses a query of 1,500 characters; this many names of this length stay below that.
_MOST_NAMES, _LONGEST_NAME = 6, 48
_LARGEST_PAGE = 20 * 2**20
_SHOWN = 5
_SURVEY = re.compile(
    r"genome[\s-]*(?:wide|scale|level)|whole[\s-]genome (?:identif|analys|survey|characteri)|pan[\s-]?genom"
    r"|(?:identification|characteri[sz]ation|analys[ie]s|survey|evolution|classification|study) .{0,120}famil(?:y|ies)"
    r"|(?:gene|factor) (?:super)?famil(?:y|ies) (?:in|of|from)\b",
    re.IGNORECASE,
)
_SURVEY_WORDS = ("genome-wide", "genome wide", "family", "superfamily", "identification")
# An association study is genome-wide too, and so is a map of one factor's binding sites.
_OTHER_SURVEY = re.compile(r"association|gwas|binding sites?|target genes|targets of|methylation", re.IGNORECASE)
_MEMBERS_COUNTED = (
    r"(?<![\w.-])\d{{1,3}} (?:[\w-]+ ){{0,3}}?{family}[^.]{{0,80}}\b(?:identified|found)"
    r"|identified (?:a total of )?\d{{1,3}} (?:[\w-]+ ){{0,3}}?{family}"
)

Reason = Literal["not_allowed", "no_subject", "unsearchable", "unreachable", "busy", "refused", "malformed"]


class Paper(BaseModel):
    title: str
    year: str
    journal: str
    doi: str
    url: str
    # A survey of the whole family in the species, rather than a paper that mentions both.
    genome_wide: bool


class Literature(BaseModel):
    outcome: Literal["found", "none", "unchecked"]
    family: str
    species: str
    query: str = ""
    # The genome-wide studies first, then the newest.
    papers: list[Paper] = []
    # How many records match, which may be more than were read.
    hits: int = 0
    reason: Reason | None = None


class _Journal(BaseModel):
    title: str = ""


class _JournalInfo(BaseModel):
    journal: _Journal = _Journal()


class _Record(BaseModel):
    id: str
    source: str
    title: str = ""
    doi: str = ""
    year: str | int = Field("", alias="pubYear")
    abstract: str = Field("", alias="abstractText")
    published_in: _JournalInfo = Field(_JournalInfo(), alias="journalInfo")


class _Results(BaseModel):
    result: list[_Record]


class _Page(BaseModel):
    hits: int = Field(alias="hitCount")
    cursor: str = Field("", alias="nextCursorMark")
    results: _Results = Field(alias="resultList")
    # A refusal may come beside an empty list, which must not pass for "nothing is published".
    error: None = Field(None, alias="errCode")


class _UncheckedError(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


def check_literature(
    family: str | None, species: str | None, *, allowed: bool, base_url: str = EUROPE_PMC, seconds: float = 20
) -> Literature:
    """Blocks for about `seconds` at most. `allowed` is the operator's leave to use the network."""
    asked = Literature(outcome="unchecked", family=family or "", species=species or "")
    if not family or not species:
        return asked.model_copy(update={"reason": "no_subject"})
    families, organisms = _family_names(family), _species_names(species)
    if not families or not organisms:
        return asked.model_copy(update={"reason": "unsearchable"})
    asked.query = f"{_any_of(families, 'TITLE_ABS')} AND {_any_of(organisms, 'TITLE_ABS')}"
    if not allowed:
        return asked.model_copy(update={"reason": "not_allowed"})
    deadline = time.monotonic() + seconds
    try:
        with httpx.Client(base_url=base_url, follow_redirects=True) as client:
            records, hits = _read(client, asked.query, deadline)
            if hits > len(records):
                # A well-studied pair has more mentions than are read, and the surveys must not be among the rest.
                narrow = f"{_any_of(families, 'TITLE')} AND {_any_of(organisms, 'TITLE_ABS')}"
                records += _read(client, f"{narrow} AND {_any_of(_SURVEY_WORDS, 'TITLE')}", deadline)[0]
    except _UncheckedError as error:
        return asked.model_copy(update={"reason": error.reason})
    papers = {record.doi or record.id: _paper(record, families, species) for record in records}
    ranked = sorted(papers.values(), key=lambda paper: (paper.genome_wide, paper.year), reverse=True)
    return asked.model_copy(update={"outcome": "found" if ranked else "none", "papers": ranked, "hits": hits})


def literature_answer(literature: Literature) -> Message:
    """In Markdown."""
    subject = {"family": escape(literature.family), "species": species_title(literature.species)}
    surveys = [paper for paper in literature.papers if paper.genome_wide]
    mentions = [paper for paper in literature.papers if not paper.genome_wide]
    if literature.outcome == "unchecked":
        parts = [say(f"knowledge.literature.{literature.reason}", **subject)]
    elif surveys:
        parts = [say("knowledge.literature.surveys", count=len(surveys), **subject), _listed(surveys)]
    else:
        parts = [say(f"knowledge.literature.{'no_survey' if mentions else 'none'}", **subject)]
    if mentions:
        count = max(literature.hits - len(surveys), len(mentions))
        parts += [say("knowledge.literature.mentions", count=count), _listed(mentions)]
    if literature.query:
        url = f"https://europepmc.org/search?query={quote(literature.query, safe='')}"
        parts.append(say("knowledge.literature.query", query=literature.query, url=url))
    if literature.outcome != "unchecked":
        parts.append(say("knowledge.literature.coverage"))
    return joined(parts, code=f"knowledge.literature.{literature.outcome}")


def _listed(papers: Sequence[Paper]) -> Message:
    return bulleted(
        say(
            "knowledge.literature.paper",
            title=escape(paper.title),
            url=paper.url,
            details=escape(", ".join(filter(None, [paper.journal, paper.year, paper.doi and f"doi:{paper.doi}"]))),
        )
        for paper in papers[:_SHOWN]
    )


def _family_names(family: str) -> list[str]:
    entry = find_family(family)
    return _searchable([entry.key, *entry.aliases, entry.name.en] if entry else [family])


def _species_names(name: str) -> list[str]:
    species = species_named(name)
    return _searchable([species.latin, *species.en_names, *species.synonyms] if species else [name])


def _searchable(names: Iterable[str]) -> list[str]:
    """The index is English. Taking out all punctuation but these also keeps a name from being query syntax."""
    plain = (" ".join(re.sub(r"[^A-Za-z0-9/-]", " ", name).split()) for name in names if name.isascii())
    return list(dict.fromkeys(name for name in plain if 1 < len(name) <= _LONGEST_NAME))[:_MOST_NAMES]


def _any_of(names: Sequence[str], field: str) -> str:
    return "(" + " OR ".join(f'{field}:"{name}"' for name in names) + ")"


def _read(client: httpx.Client, query: str, deadline: float) -> tuple[list[_Record], int]:
    pages = list(_pages(client, query, deadline))
    return [record for page in pages for record in page.results.result], pages[0].hits


def _pages(client: httpx.Client, query: str, deadline: float) -> Iterator[_Page]:
    cursor = "*"
    for _ in range(MOST_PAGES):
        page = _page(client, query, cursor, deadline)
        yield page
        if len(page.results.result) < PAGE_SIZE or page.cursor in ("", cursor):
            return
        cursor = page.cursor


def _page(client: httpx.Client, query: str, cursor: str, deadline: float) -> _Page:
    parameters = {"query": query, "format": "json", "resultType": "core", "pageSize": str(PAGE_SIZE)}
    body, seconds = bytearray(), max(deadline - time.monotonic(), 0.01)
    try:
        with client.stream("GET", "search", params=parameters | {"cursorMark": cursor}, timeout=seconds) as response:
            if response.status_code == httpx.codes.TOO_MANY_REQUESTS or response.is_server_error:
                raise _UncheckedError("busy")
            # The time-out is for each read, and so would not end a reply that trickles in.
            for chunk in response.iter_bytes():
                body += chunk
                if time.monotonic() > deadline or len(body) > _LARGEST_PAGE:
                    raise _UncheckedError("malformed" if len(body) > _LARGEST_PAGE else "unreachable")
    except httpx.HTTPError:
        raise _UncheckedError("unreachable") from None
    try:
        return _Page.model_validate_json(body)
    except ValidationError:
        # The service reports a refusal with status 200.
        raise _UncheckedError("refused" if response.is_error or b'"errCode"' in body else "malformed") from None


def _paper(record: _Record, families: Sequence[str], species: str) -> Paper:
    title, abstract = _without_markup(record.title), _without_markup(record.abstract)
    # In a title, OsSPL or SPLs is the family, and OsSPL14 is one gene.
    names = "|".join(r"[\s/-]?".join(map(re.escape, re.split(r"[\s/-]", name))) for name in families)
    family = rf"(?<![A-Za-z])(?:[A-Z][a-z]{{1,2}})?(?i:{names})s?(?![A-Za-z0-9])"
    # A survey of one crop names others in its abstract, as the species that it was compared with.
    here = _names(title, species) or (not any(named_in(title)) and not re.search(r"\b(?:in|from) [A-Z(]", title))
    surveyed = _SURVEY.search(title) or re.search(_MEMBERS_COUNTED.format(family=family), abstract)
    return Paper(
        title=title.rstrip("."),
        year=str(record.year),
        journal=record.published_in.journal.title,
        doi=record.doi,
        url=doi_url(record.doi)
        if record.doi
        else f"https://europepmc.org/article/{quote(record.source)}/{quote(record.id)}",
        genome_wide=bool(re.search(family, title) and surveyed and here and not _OTHER_SURVEY.search(title)),
    )


def _names(title: str, species: str) -> bool:
    """Whether the title names this species: "sweet potato" does not name the potato."""
    known = species_named(species)
    return any(found == known for _, _, found in named_in(title)) if known else species.lower() in title.lower()


def _without_markup(text: str) -> str:
    """Italics come as tags, or as escaped tags."""
    return " ".join(re.sub(r"</?[a-zA-Z][a-zA-Z0-9]{0,9}>", "", html.unescape(text)).split())

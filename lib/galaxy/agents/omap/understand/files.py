"""Which result or upload a message wants to see or fetch, where it calls it by what it holds."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from galaxy.agents.omap.understand.cues import common_words
from galaxy.agents.omap.understand.pages import without_lines
from galaxy.agents.omap.understand.tokens import Lexicon, Token
from omap.stages import study_stages


class Named(NamedTuple):
    stage: str
    # An output's name, or the start of those of several.
    stem: str


@dataclass(frozen=True)
class FileWish:
    # A stage's outputs, or else an upload's kind, or else all of a study.
    output: Named | None
    upload: str
    format: str
    is_opened: bool


def file_wish(text: str, names: list[str]) -> FileWish | None:
    """None unless every word is of such a wish. `names` are those of its family and species."""
    lexicon = Lexicon(_lexicon())
    lexicon.add(names, "filler")
    rest = without_lines(text)
    tokens = lexicon.tokens(rest)

    def found(*kinds: str) -> list[Token]:
        return [token for token in tokens if token.has(*kinds)]

    if len(found(*_KINDS)) < len(tokens):
        return None
    form = next((token.one("format") for token in found("format")), "")
    is_paged, is_filed = rest != text, bool(form or found("table", "file", "named_table"))
    form_of_tree = form == "nwk" and not found("stage", "named_figure")
    tokens += lexicon.tokens("tree") if form_of_tree else []
    # Without these, "where is AtSPL7" and "show the motifs" are questions to the tables.
    is_fetched = any(not token.has("filler") and not token.has("open") for token in found("fetch"))
    kinds = (
        ["named_table", "rows", "stage"]
        if found("table", "named_table") or is_paged
        else ["sequences", "named_figure", "stage"]
    )
    subjects = next((own for kind in kinds if (own := [(kind, one) for one in found(kind)])), [])
    upload = next((token.one("upload") for token in found("upload") if not found("named_table")), "")
    if upload and (found("open") or is_paged or is_fetched) and all(one.has("upload") for _, one in subjects):
        is_ours = is_filed or is_paged or upload == "document"
        return FileWish(None, upload, "", is_opened=not is_fetched or bool(found("open"))) if is_ours else None
    outputs = {one.all(kind)[0] for kind, one in subjects}
    if not outputs:
        is_all = found("everything") or (is_fetched and "output" in text)
        return FileWish(None, "", form, is_opened=False) if is_all and (is_fetched or not text.isascii()) else None
    output = subjects[-1][1].all(subjects[-1][0])[0]
    is_a_figure = subjects[0][0] == "named_figure" or bool(found("figure"))
    is_wanted = is_fetched and (is_filed or is_a_figure or output.stage == "report" or bool(found("saving")))
    if len({one.stage for one in outputs}) > 1 or not (
        is_wanted
        or is_paged
        or (form and is_a_figure)
        or (found("open") and (is_filed or output.stage == "report" or is_a_figure))
    ):
        return None
    if subjects[0][0] == "stage":
        output = _main(
            output.stage,
            is_a_figure=(is_a_figure or form in ("pdf", "svg", "png")),
            is_a_table=is_paged or bool(found("table")),
        )
    return FileWish(
        Named(output.stage, "") if form == "nwk" else output,
        "",
        form,
        is_opened=not (is_wanted or form or is_a_figure or output.stage == "report"),
    )


_KINDS = ("open", "fetch", "table", "file", "figure", "everything", "format", "filler", "upload")
_KINDS += ("named_table", "rows", "stage", "sequences", "named_figure")


def _main(name: str, *, is_a_figure: bool, is_a_table: bool) -> Named:
    stage = next(one for one in study_stages() if one.name == name)
    tables, figures = ([one.stem for one in own if one.main] for own in (stage.tables, stage.figures))
    return Named(name, next(iter(figures if is_a_figure else tables if is_a_table else ()), ""))


@cache
def _lexicon() -> Lexicon:
    lexicon = Lexicon(common_words("words.yml", "files.yml"))
    for stage in study_stages():
        lexicon.add([stage.name, *stage.words], "stage", Named(stage.name, ""))
        for table in stage.tables:
            named = Named(stage.name, table.stem)
            words = [table.stem, *filter(None, table.words.split("|"))]
            lexicon.add([f"{word} {noun}" for word in words for noun in ("table", "表")], "named_table", named)
            lexicon.add([word for word in words if not _is_common(word)], "rows", named)
        for figure in stage.figures:
            lexicon.add(figure.words or figure.stem, "named_figure", Named(stage.name, figure.stem))
            lexicon.add(figure.words or figure.stem, "stage", Named(stage.name, ""))
        for output in (output for output in stage.outputs if output.words):
            lexicon.add(output.words, "sequences", Named(stage.name, output.name))
    return lexicon


def _is_common(word: str) -> bool:
    return all(token.has("filler") for token in common_words("words.yml", "files.yml").tokens(word))

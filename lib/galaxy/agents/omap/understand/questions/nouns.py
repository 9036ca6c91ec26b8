"""Turns columns, tables and values into measures."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import (
    MEMBERS,
    Bound,
    Choice,
    Joined,
    Measure,
    Relative,
    UnclearError,
)
from galaxy.agents.omap.understand.questions.lists import tables_of_many
from galaxy.agents.omap.understand.questions.schema import (
    Ref,
    column_of,
    has_conditions,
    is_of_pairs,
    owners,
    relation_of,
    sized_in,
    spread_column,
)
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    ENDS,
    LINKS,
    Made,
    Rules,
    Sentence,
    categories,
    is_genes,
    merged,
    numbers,
    refs_of,
    things,
    within,
    without,
)
from galaxy.agents.omap.understand.tokens import Sense, Token
from omap.stages import get_stage
from omap.stages.identify.result import DOMAINS

rules = Rules()


def is_pairs(token: Token) -> bool:
    return any(is_of_pairs(ref.table) for ref in things(token))


def is_sample(token: Token) -> bool:
    return bool(within(token)) and not things(token)


@rules.on(
    "same column:one quantity? and same? count? column quantity? genes",
    "and genes column:one and column all? same",
    "and genes same column:one and same? column",
)
def _same_in_two(s: Sentence, one: Token, column: Token, genes: Token) -> Made:
    bounds = [_same(s, genes, own) for own in (one, column)]
    return Sense("bound", Joined("all", tuple(own.value for own in bounds if own))) if all(bounds) else None


@rules.on(
    "same count? column quantity? noun? genes",
    "and genes same column",
    "and genes column same",
    "column and genes same",
    "genes and who same column",
)
def _same(s: Sentence, genes: Token, column: Token) -> Sense | None:
    """ "The same subfamily as WRKY40"."""
    ids, refs = genes.one("genes").ids, [ref for ref in refs_of(column) if ref.name]
    is_one = len(ids) == 1 and len(s.having("genes", "it")) == 1 and not things(column)
    return Sense("bound", Bound(Measure(tuple(refs)), "=", Relative(ids[0]))) if is_one else None


@rules.step
def _narrow_values(s: Sentence) -> None:
    """ABA is a sample, a contrast and a kind of element. Beside words that only one of those tables has, it is that."""

    def tables_of(token: Token) -> set[str]:
        refs = token.one("choice").options if token.has("choice") else () if is_genes(token) else refs_of(token)
        return {ref.table for ref in (*refs, *(end.ref for end in token.all("extreme_adjective"))) if ref}

    for token in s.having("choice"):
        choice: Choice = token.one("choice")
        own = tables_of(token)
        nearest = sorted((one for one in s.tokens if one is not token), key=lambda one: abs(one.start - token.start))
        if not any(map(tables_of, nearest)) and s.having("ellipsis"):
            # "And in EV?" is a contrast after a contrast's FDR.
            nearest = [
                one
                for one in s.earlier[::-1]
                if any(has_conditions(ref.table) for ref in numbers(one)) and not one.has("expressed")
            ][:1]
        # A column that is named decides before its table does: 在花中达到峰值.
        column = next((one for one in nearest if set(categories(one)) & set(choice.options) and not things(one)), None)
        if (
            column
            and not s.before(column).has(*ASKING, "each", "extreme_adjective", "closing_not")
            and not column.has("class")
        ):
            kept = {ref: values for ref, values in choice.options.items() if ref in categories(column)}
            s.put(column)
            # 表达量达到峰值 says no more than 达到峰值.
            levels = {ref.table for ref in choice.options.keys() - kept.keys() if spread_column(ref.table)}
            s.tokens = [
                one
                for one in s.tokens
                if not (one.has("column") and tables_of(one) <= levels and not s.having("compare", *ENDS))
            ]
        else:
            said = next((tables for tables in map(tables_of, nearest) if set() < tables & own < own), set())
            is_open = any(spread_column(ref.table) for ref in choice.options)
            # NAM is a domain and a subfamily.
            is_open = is_open or len({ref.name for ref in choice.options}) > 1
            kept = {ref: values for ref, values in choice.options.items() if ref.table in said and is_open}
            kept = {
                ref: values for ref, values in kept.items() if not relation_of(ref.table).unique or said - {ref.table}
            }
        if kept:
            s.put(token, Sense("choice", replace(choice, options=kept)))


@rules.on("stage")
def _main_table(s: Sentence, stage: Token) -> Made:
    """ "Its gene structure" is its row of that stage's table."""
    name = stage.one("stage")
    tables = [one.stem for one in get_stage(name).tables if one.main and one.stem in owners()]
    said = [
        ref for one in s.tokens if not (is_genes(one) or one.has("extent")) for ref in (*refs_of(one), *options_of(one))
    ]
    is_alone = len(stage.senses) == 1 and not any(owners()[ref.table][0].name == name for ref in said)
    is_asked = not s.having("summary", "method", "file", "nearest") or s.having("genes", "each")
    is_meant = is_alone and is_asked and tables and relation_of(tables[0]).genes and not s.having("nearest")
    return Sense("noun", Ref(tables[0])) if is_meant else None


def options_of(token: Token) -> list[Ref]:
    return list(token.one("choice").options) if token.has("choice") else []


@rules.on("file")
def _as_fasta(s: Sentence, file: Token) -> Made:
    """In "the CDS of A in FASTA", it is no second file."""
    is_a_format = file.text.lower() == "fasta" and not s.before(file).has(*LINKS)
    return [] if is_a_format and s.having("file")[1:] else None


@rules.on("weak_file/file:part file:whole", "file:whole weak_file/file:part")
def _sequence_of(s: Sentence, part: Token, whole: Token) -> Made:
    """ "The sequence of the promoter" and "FASTA of the CDS" are one file each."""
    is_owned = not s.gap_has(part, whole, *LINKS)
    return Sense("file", part.one("file", "weak_file")) if _is_bare(whole) and is_owned else None


def _is_bare(file: Token) -> bool:
    return file.text.lower().removesuffix("s") in ("sequence", "seq", "fasta", "序列")


@rules.step
def _measures(s: Sentence) -> None:
    for token in s.having("choice", "column", "noun"):
        choice: Choice | None = token.one("choice")
        tables = tables_of_many(choice) if choice else []
        if choice and not tables:
            continue
        if token.has("why", "place") and not choice:
            s.put(token, without(token, "column"))
            continue
        refs = [Ref(table, spread_column(table)) for table in tables] or refs_of(token)
        if s.having("count") and any(ref.name == "block" for ref in refs) and things(token):
            # What a block holds is not counted among the family's pairs.
            refs = things(token)
        measure = Measure(tuple(refs), (choice,) if choice else ())
        s.put(token, merged([token], Sense("measure", measure), *without(token, "column", "noun", "choice").senses))


@rules.on("each stage measure")
def _of_a_stage(each: Token, stage: Token, measure: Token) -> Made:
    """每个 GO 大类."""
    is_its_own = all(owners()[ref.table][0].name in stage.all("stage") for ref in refs_of(measure))
    return [each, measure] if is_its_own and not stage.has("measure") else None


@rules.on("measure summary")
def _results_of(s: Sentence, measure: Token, summary: Token) -> Made:
    """ "The KEGG enrichment results" are that table's rows, where a stage's are its summary."""
    is_bare = summary.text.lower().removesuffix("s") in ("result", "结果") and not s.gap(measure, summary)
    return [measure] if is_bare and things(measure) and not is_genes(measure) and s.frame.has("whether") else None


@rules.on("file")
def _sequence_or_column(s: Sentence, file: Token) -> Made:
    """A motif's sequence is in its table, and a CDS that is measured is a length."""
    tables = {ref.table for one in s.tokens if not (one is file or is_genes(one)) for ref in things(one)}
    tables = set() if DOMAINS.stem in tables else tables
    if _is_bare(file) and len([one for one in s.tokens if not one.has("ellipsis", "stop", "which")]) == 1:
        # A bare "sequence?" after a motif or a site.
        if named := [one.one("weak_file") for one in s.earlier if one.has("weak_file") and not is_genes(one)]:
            return Sense("file", named[-1])
        refs = [ref for one in s.earlier if not is_genes(one) for ref in things(one)]
        refs += [ref for one in s.earlier for ref, _ in one.all("value") if not relation_of(ref.table).genes]
        tables = {ref.table for ref in refs} - {DOMAINS.stem}
    is_column = any(ref.name and ref.table in tables for ref in refs_of(file))
    beside = [one for one in (s.before(file), s.after(file)) if s.is_chinese or not s.gap_has(file, one, "of")]
    is_sized = any(
        one.has("extent", "compare", "between", "amount", "number", "function", "adjective", *ENDS) for one in beside
    )
    if file.text.lower().startswith(("fasta", "sequences")) and not is_column:
        return [without(file, "measure")]
    if is_column or (
        numbers(file) and (is_sized or s.having("how_adjective", "more_adjective", "count", "adjective", "unit"))
    ):
        return Sense("measure", file.one("measure"))
    if (
        s.after(file).has("extent")
        or s.having("how_adjective", "more_adjective")
        or (s.having("same") and s.having("extent", "adjective"))
        or (s.after(file).has(*ENDS, "compare", "adjective") and s.is_chinese)
    ):
        return [merged([file], Sense("measure", MEMBERS))]
    return [without(file, "measure")]


def _rows_with(ref: Ref, value: str) -> Measure:
    return Measure((Ref(ref.table),), (Choice({ref: (value,)}),))


def _as_rows(s: Sentence, part: Token) -> list[tuple[Ref, str]]:
    """The column and value of the rows that a word such as "introns" also stands for."""
    return [one for word in s.words if word.start == part.start for one in word.all("weak_value")]


@rules.on("measure:part extent? more_adjective:degree? than/compare:op number unit")
def _limited_part(s: Sentence, part: Token, degree: Token, op: Token, number: Token, unit: Token) -> Made:
    """ "Introns over 1 kb"."""
    kinds = [(ref.table, (Choice({ref: (value,)}),)) for ref, value in _as_rows(s, part)]
    kinds += [(ref.table, within(part)) for ref in things(part) if not is_genes(part)]
    for table, choices in kinds:
        if (length := Ref(table, "length")) in sized_in(unit.one("unit")) and (not things(part) or s.before(part)):
            own = Measure((length,), choices)
            is_asked = s.before(part).has(*ASKING) and not s.gap_has(s.before(part), part, "having")
            if not is_asked:
                return [merged([part], Sense("measure", own)), degree, op, number, unit]
            rows = Token(part.start, part.end - 1, part.text, (Sense("measure", Measure((Ref(table),), choices)),))
            return [rows, Token(rows.end, part.end, part.text, (Sense("measure", own),)), degree, op, number, unit]
    return None


@rules.on(
    "measure:part extent/extreme_adjective/how_adjective:size", "extreme_adjective/how_adjective:size measure:part"
)
def _sized_part(s: Sentence, part: Token, size: Token) -> Made:
    """ "The longest intron" is neither a number of introns nor a protein's length."""
    sized = {one.ref for one in size.all("extreme_adjective", "how_adjective")} | set(numbers(size))
    for ref, value in _as_rows(s, part):
        is_its_own = not s.gap_has(part, size, "of", "having") or (size.has("extent") and not s.before(part))
        is_its_own = is_its_own or (s.is_chinese and size.start < part.start and not s.gap_has(part, size, "having"))
        if any(one and one.table == ref.table for one in sized) and is_its_own:
            rows = merged([part], Sense("measure", _rows_with(ref, value)))
            return sorted([rows, size], key=lambda token: token.start)
    return None


@rules.on("measure:part place", "place measure:part")
def _placed_part(s: Sentence, part: Token, place: Token) -> Made:
    """ "Where are its introns?" asks neither for their number nor for the gene's place."""
    if (
        not numbers(part)
        or things(part)
        or s.gap_has(part, place, "and", "comma")
        or within(part)
        or part.has("unit", "expressed")
    ):
        return None
    for ref, value in _as_rows(s, part):
        return Sense("measure", _rows_with(ref, value))
    if s.gap_has(part, place, "of") and column_of(numbers(part)[0]).kind is int and not s.having(*ENDS):
        raise UnclearError
    return None


@rules.on("measure:one total/function:summary extent")
def _summed_part(s: Sentence, one: Token, summary: Token, extent: Token) -> Made:
    """内含子总长度 is not a protein's."""
    for ref, value in _as_rows(s, one) if summary.has("function") else ():
        return [
            merged([one], Sense("measure", _rows_with(ref, value))),
            summary,
            extent,
        ]
    if numbers(one) and not things(one) and not column_of(numbers(one)[0]).unit:
        raise UnclearError
    return [summary, one] if numbers(one) and not things(one) else None


@rules.on("expressed class:word")
def _of_expression(s: Sentence, expressed: Token, word: Token) -> None:
    """表达稳定 is not about a protein's stability."""
    is_of_genes = is_genes(s.after(word)) and not s.is_chinese
    if not (s.gap(expressed, word) or is_of_genes) and not any(
        ref.table.startswith("expression") for ref, *_ in word.all("class")
    ):
        raise UnclearError


@rules.on("mode measure", "measure count? mode")
def _commonest_number(measure: Token, mode: Token) -> Made:
    """ "The commonest number of exons" is not the highest."""
    return [merged([mode], Sense("spread")), measure] if numbers(measure) and not things(measure) else None


@rules.on("which measure")
def _kind_of_kind(s: Sentence, measure: Token) -> None:
    """No column says which hormone an element is for."""
    if (
        within(measure)
        and measure.text.lower() in ("hormone", "激素", "stress", "胁迫")
        and s.after(measure, s.words).has("having", "of")
    ):
        raise UnclearError


@rules.on("unit")
def _unit_alone(s: Sentence, unit: Token) -> Made:
    """ "The biggest by kDa"."""
    is_alone = s.having(*ENDS, "sort") and not s.before(unit).has("number") and not any(map(numbers, s.tokens))
    return Sense("measure", Measure(sized_in(unit.one("unit")))) if is_alone and sized_in(unit.one("unit")) else None

"""“解读这个文件”, and questions about a person's own data. A refusal is never left to a model."""

import re

from galaxy.agents.omap.answer.browsing import which_dataset
from galaxy.agents.omap.answer.descriptions import description_of
from galaxy.agents.omap.answer.interpreter import Interpreter, Options, genetic_files, is_archive
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import describe
from galaxy.agents.omap.model.privacy import personal_origins
from galaxy.agents.omap.views import AnswerMetadata, Choice
from omap.core.errors import InputError
from omap.interpret.questions import answer_about, is_about_a_result, refusal
from omap.interpret.result import Build, Interpretation
from omap.io.markdown import escape

_UNCLAIMED = ("question", "other", "clarify", "results")
_BUILDS: dict[Build, str] = {"GRCh37": "grch37|hg19", "GRCh38": "grch38|hg38"}


def is_meant(turn: Turn) -> bool:
    """Whether a message that the grammar took otherwise asks for a diagnosis or a dose, or follows up a result."""
    intent = turn.intent
    # A laboratory's report shares its name with a stage.
    if intent.action not in _UNCLAIMED or intent.species or intent.family or set(intent.stages) - {"report"}:
        return False
    if refusal(turn.query, turn.deps.language) or re.search(
        r"(?i)^(?:please )?interpret (?:this|my) report", turn.query
    ):
        return True
    if not is_about_a_result(turn.query):
        return False
    last = next((each for each in reversed(turn.earlier) if not each.outcome_of), None)
    if last and last.action == "interpret" and last.is_personal:
        return True
    try:
        history = OwnedHistory(turn.deps)
        return any(describe(history, entry).kind in ("vcf", "genotypes") for entry in turn.mentioned(history))
    except InputError:
        return False


def interpret_dataset(turn: Turn) -> Reply:
    declined = refusal(turn.query, turn.deps.language)
    if not declined:
        return _about_a_dataset(turn)
    # Nothing that is wrong with the history may stand in the way of this answer, and it starts no job.
    try:
        history = OwnedHistory(turn.deps)
        entry = _dataset_meant(turn, history, may_guess=False)
        result = Interpreter(history, entry).result(Options()) if entry else None
        if entry and result:
            return _answer(turn, history, entry, result)
    except InputError:
        pass
    return Reply(f"{declined}\n\n{turn.deps.text('interpret.answer.offer')}")


def _about_a_dataset(turn: Turn) -> Reply:
    deps, history = turn.deps, OwnedHistory(turn.deps)
    entry = _dataset_meant(turn, history, may_guess=True)
    if entry is None:
        return which_dataset(turn)
    interpreter = Interpreter(history, entry)
    options = _options(turn, interpreter)
    try:
        result = interpreter.result(options)
    except InputError as error:
        if error.code != "interpret.no_report":
            raise
        text = description_of(history, entry, interpreter.ledger)
        metadata = AnswerMetadata(datasets=[history.view(entry)])
        return Reply(text, metadata, may_be_reworded=True, is_evidence=True, quotes=[entry])
    if result:
        return _answer(turn, history, entry, result)
    reply = interpreter.start(options)
    if reply.metadata.run_id:
        started = escape(deps.text("interpretation.started", number=entry.number, name=entry.name))
        reply.text = f"{started}\n\n{_link(turn, history, entry)}"
        reply.metadata.choices, reply.metadata.is_personal = _questions(turn, history, entry), True
    return reply


def _dataset_meant(turn: Turn, history: OwnedHistory, *, may_guess: bool) -> Entry | None:
    """The one that is named or chosen; else the last that was interpreted; else the history's only genetic file."""
    mentioned = turn.mentioned(history)
    if mentioned:
        # "解读 3，用 4 做 ClinVar" names the archive too.
        return next((entry for entry in mentioned if not is_archive(history, entry)), mentioned[0])
    answers = (each for each in reversed(turn.earlier) if each.action == "interpret" and each.is_personal)
    earlier = next((choice.active_dataset_id for each in answers for choice in each.choices), None)
    if earlier:
        return history.by_id(earlier)
    if not may_guess:
        return None
    own = [entry for entry in genetic_files(history) if not is_archive(history, entry)]
    return own[0] if len(own) == 1 else None


def _options(turn: Turn, interpreter: Interpreter) -> Options:
    """A build counts only in a statement, since "是 GRCh37 吗" asks for it."""
    words = set(re.findall(r"[\w.-]*\w", turn.query, re.ASCII))
    named = [name for name in interpreter.samples if name in words and not name.isdecimal() and len(name) > 1]
    builds = [build for build, pattern in _BUILDS.items() if re.search(pattern, turn.query, re.IGNORECASE)]
    is_stated = len(builds) == 1 and not re.search("[?？吗]|是不是", turn.query)
    is_choice = len(named) == 1 and len(interpreter.samples) > 1
    return Options(sample=named[0] if is_choice else "", build=builds[0] if is_stated else None)


def _answer(turn: Turn, history: OwnedHistory, entry: Entry, result: Interpretation) -> Reply:
    deps = turn.deps
    heading = escape(deps.text("interpretation.heading", number=entry.number, name=entry.name))
    text = "\n\n".join([f"**{heading}**", answer_about(result, turn.query, deps.language), _link(turn, history, entry)])
    metadata = AnswerMetadata(choices=_questions(turn, history, entry), is_personal=True)
    # A model may word it only where the user's consent would be asked for first.
    is_open = not refusal(turn.query, deps.language) and bool(personal_origins(history, entry))
    return Reply(text, metadata, may_be_reworded=is_open, is_evidence=True, quotes=[entry])


def _questions(turn: Turn, history: OwnedHistory, entry: Entry) -> list[Choice]:
    """These buttons are also the conversation's record of which dataset it is about."""
    texts = (turn.deps.text(f"interpretation.ask.{topic}") for topic in ("pathogenic", "drugs", "not_tested"))
    dataset_id = history.encode(entry.id)
    return [Choice(label=text, query=text, active_dataset_id=dataset_id) for text in texts if text != turn.query]


def _link(turn: Turn, history: OwnedHistory, entry: Entry) -> str:
    return f"[{turn.deps.text('interpretation.page')}](/?omap=interpret&dataset={history.encode(entry.id)})"

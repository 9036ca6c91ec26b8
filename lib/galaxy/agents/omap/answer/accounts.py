"""Searches what a study says of itself: its manifests' summaries, methods, warnings and failed checks."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from omap.core.messages import Message
from omap.engine.manifest import Manifest
from omap.knowledge.terms import is_everyday, is_known, is_name, terms_of
from omap.stages import get_stage, study_stages

# A stage's methods answer these as a whole, in whichever words.
_OF_METHOD = "software method parameter threshold default compute build design choose found predict rule run 建 画"
_OF_ANY_STAGE = "gene member family protein figure data study step 这次 本次 only 只有"
_OF_SIZE = "few number empty none missing 少 缺 缺少 这么 那么 两个"
_MOST_SENTENCES = 3


def fitting_sentences(question: str, manifests: Sequence[Manifest], *, named: Sequence[str]) -> list[Message]:
    """Those of one stage that hold all that is asked. `named` are the stages that the question names, in its order."""
    terms = {term for term in terms_of(question) if not is_name(term)} - set(terms_of(_OF_ANY_STAGE))
    of_method = terms.intersection(terms_of(_OF_METHOD))
    by_stage = {manifest.stage: manifest for manifest in manifests}
    best: list[Message] = []
    for manifest in (by_stage[name] for name in named or by_stage if name in by_stage):
        asked = terms - of_method - _title_terms(manifest.stage)
        if not _subjects(asked):
            if named and not best:
                best = manifest.methods if terms & _title_terms(manifest.stage) and of_method else []
            continue
        said = [*manifest.methods, manifest.summary, *cautions_of(manifest)]
        whole = [one for one in said if _subjects(asked) <= _terms(one)]
        is_told = _subjects(asked) <= {term for one in said for term in _terms(one)}
        if named and is_told and not any(one in manifest.methods for one in whole):
            whole += [one for one in manifest.methods if _subjects(asked) & _terms(one)]
        if whole and len(whole) <= _MOST_SENTENCES:
            return sorted(whole, key=lambda one: -len((asked | of_method) & _terms(one)))
    return best


def stage_words() -> tuple[str, ...]:
    return tuple(word for stage in study_stages() for word in stage.words)


def cautions_of(manifest: Manifest) -> list[Message]:
    return [*(check.message for check in manifest.checks if not check.passed), *manifest.warnings]


def asks_only_of(question: str, stage: str) -> bool:
    """Whether it has no subject but the stage, and how few or many its results are."""
    terms = {term for term in terms_of(question) if not is_name(term)}
    return not _subjects(terms - _title_terms(stage) - set(terms_of(f"{_OF_ANY_STAGE} {_OF_SIZE}")))


def _subjects(terms: Iterable[str]) -> set[str]:
    return {term for term in terms if is_known(term) or not is_everyday(term)}


def _title_terms(name: str) -> frozenset[str]:
    stage = get_stage(name)
    return _terms_of_text(" , ".join([stage.name, stage.title.zh, stage.title.en, *stage.words[:3], *_figure(name)]))


def _figure(name: str) -> list[str]:
    return [one.words.partition("|")[0] for one in get_stage(name).figures if one.main]


def _terms(message: Message) -> frozenset[str]:
    return _terms_of_text(message.zh) | _terms_of_text(message.en)


@lru_cache(maxsize=4000)
def _terms_of_text(text: str) -> frozenset[str]:
    return frozenset(terms_of(text))

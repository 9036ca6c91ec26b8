"""A turn of the conversation: what is asked, and what is answered. Galaxy stores both."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from galaxy.model import ChatExchange, ChatExchangeMessage
from galaxy.schema.agents import AgentResponse, ConfidenceLevel
from pydantic import ValidationError
from sqlalchemy import select

from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.understand.model import Intent
from galaxy.agents.omap.views import AnswerMetadata, ChatContext, Focus, RunRequest

AGENT_TYPE = "omap"


class PastTurn(NamedTuple):
    query: str
    response: str
    metadata: AnswerMetadata


@dataclass
class Turn:
    deps: OmapDependencies
    query: str
    intent: Intent
    context: ChatContext
    # Our earlier answers in this conversation and this history, oldest first.
    past: list[PastTurn] = field(default_factory=list)
    focus: Focus | None = None
    # Whether the conversation is about a person's genetic file, or the message about their health.
    is_personal: bool = False
    _ledger: Ledger | None = field(default=None, repr=False)

    @property
    def follows_an_article(self) -> bool:
        """Whether the last answer came from general knowledge, and not from a study."""
        return bool(self.past) and self.earlier[-1].action == "question" and not self.earlier[-1].topic

    @property
    def follows_a_table(self) -> bool:
        return any(one.topic and one.topic.thread for one in self.earlier[-1:])

    @property
    def stages_spoken_of(self) -> list[str]:
        """Those that the last answer drew on."""
        return self.earlier[-1].stages if self.past else []

    @property
    def ledger(self) -> Ledger:
        """The history as it was before anything that this message starts."""
        if self._ledger is None or self._ledger.history.deps is not self.deps:
            self._ledger = Ledger(OwnedHistory(self.deps))
        return self._ledger

    @property
    def earlier(self) -> list[AnswerMetadata]:
        return [turn.metadata for turn in self.past]

    @property
    def transcript(self) -> list[dict[str, str]]:
        """What a model may be reminded of: its own answers, but for those that draw on a dataset."""
        own = (turn for turn in self.past if turn.metadata.model and turn.metadata.model_saw_data is False)
        return [{"question": turn.query[:1000], "answer": turn.response[:3000]} for turn in own]

    def mentioned(self, history: OwnedHistory) -> list[Entry]:
        """The datasets that the message names by number or, if it names none, the active one."""
        if self.intent.datasets:
            return [history.by_number(number) for number in self.intent.datasets[:10]]
        return [history.by_id(self.deps.active_dataset_id)] if self.deps.active_dataset_id else []


@dataclass
class Reply:
    # Markdown.
    text: str
    metadata: AnswerMetadata = field(default_factory=AnswerMetadata)
    # Whether a model, if there is one, may say it better.
    may_be_reworded: bool = False
    # Whether it holds numbers or sources that must stand beside the model's words.
    is_evidence: bool = False
    # The datasets whose contents it draws on.
    quotes: Sequence[Entry] = ()
    # Some of the message was not understood, and nothing was done.
    is_declined: bool = False
    # The question is outside our field, and Galaxy's own agents should have it.
    is_for_galaxy: bool = False
    # It says that something is not offered.
    is_refusal: bool = False
    # The jobs to start, or what else is to be done, once the reply is kept. Their own answer goes before the text.
    request: RunRequest | None = None
    deed: "Callable[[Turn], Reply] | None" = None

    def as_response(self) -> AgentResponse:
        metadata = self.metadata.model_dump(mode="json")
        return AgentResponse(
            content=self.text, agent_type=AGENT_TYPE, confidence=ConfidenceLevel.HIGH, metadata=metadata
        )


def exchanges_about(history: OwnedHistory, run_id: str) -> list[int]:
    """The user's conversations that hold an outcome of this run."""
    told = ChatExchangeMessage.message.contains(json.dumps({"outcome_of": run_id})[1:-1], autoescape=True)
    query = (
        select(ChatExchange.id).join(ChatExchange.messages).where(ChatExchange.user_id == history.deps.user.id, told)
    )
    return list(history.session.scalars(query.distinct()))


def past_turns(exchange: Any) -> list[PastTurn]:
    """Those that we answered, in one of Galaxy's chat exchanges."""
    found = []
    for message in sorted(exchange.messages, key=lambda message: message.id):
        try:
            stored = json.loads(message.message)
            response = stored["agent_response"]
            if response["agent_type"] == AGENT_TYPE:
                metadata = AnswerMetadata.model_validate(response["metadata"])
                found.append(PastTurn(stored.get("query", ""), response["content"], metadata))
        except (json.JSONDecodeError, ValidationError, KeyError, TypeError):
            continue  # Another agent's.
    return found

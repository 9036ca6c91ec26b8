"""`POST /api/chat`. It stands before Galaxy's own route, and leaves storing the conversation to it."""

import json
import logging
from typing import Annotated, Any

import anyio
from fastapi import Depends, Query, Request
from galaxy.exceptions import MessageException, ObjectNotFound, RequestParameterInvalidException
from galaxy.managers.agents import AgentService
from galaxy.managers.context import ProvidesHistoryContext
from galaxy.model import History, User
from galaxy.schema.agents import AgentResponse
from galaxy.schema.fields import DecodedDatabaseIdField
from galaxy.schema.schema import ChatPayload, ChatResponse
from galaxy.util.json import safe_loads
from galaxy.webapps.galaxy.api import DependsOnTrans, DependsOnUser, Router
from galaxy.webapps.galaxy.api.chat import ChatAPI
from pydantic import Field, ValidationError

from galaxy.agents.omap.conversation import AGENT_TYPE, PastTurn, past_turns
from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.router import answer
from galaxy.agents.omap.runtime import Runtime
from galaxy.agents.omap.views import AnswerMetadata, ChatContext
from omap.core.messages import say
from omap_server.surrogates import mended

log = logging.getLogger(__name__)
router = Router(tags=["chat"])


class OmapChatPayload(ChatPayload):
    context: dict[str, Any] | str | None = Field(  # type: ignore[assignment]
        "", description="An object (see `ChatContext`), a string, or null."
    )


class OmapAgentService(AgentService):
    """Answers with our assistant, unless one of Galaxy's own agents is asked for."""

    def __init__(self, stock: AgentService, runtime: Runtime, context: ChatContext, past: list[PastTurn]) -> None:
        super().__init__(stock.config, stock.job_manager, stock.registry)
        self.runtime = runtime
        self.context = context
        self.past = past

    def create_dependencies(self, trans: Any, user: User) -> OmapDependencies:
        return OmapDependencies.of(
            self.runtime,
            trans,
            get_capability_blurb=self.registry.get_capability_blurb,
            history_id=self.context.history_id,
            active_dataset_id=self.context.active_dataset_id,
        )

    async def route_and_execute(
        self, query: str, trans: Any, user: User, context: dict[str, Any] | None = None, agent_type: str = "auto"
    ) -> AgentResponse:
        context = dict(context or {})
        # Galaxy would give a page to the agent that reads its history.
        context.pop("page_id", None)
        if self.past:
            # Our earlier answers quote datasets.
            context["conversation_history"] = []
        is_about_a_job = bool(context.get("job_id"))
        if agent_type not in ("auto", AGENT_TYPE) and not is_about_a_job:
            return await super().route_and_execute(query, trans, user, context, agent_type)
        past = [turn for turn in self.past if turn.metadata.history_id == self.context.history_id]
        try:
            deps = self.create_dependencies(trans, user)
            # The question about a job is its error output, which may quote its inputs.
            reply = await answer(deps, query, self.context, past, use_model=not is_about_a_job)
        except Exception:
            # Galaxy turns it into an apology, and logs no traceback.
            log.exception("The assistant failed")
            raise
        if reply.is_for_galaxy:
            return await super().route_and_execute(query, trans, user, context, "auto")
        return reply.as_response()


@router.post("/api/chat")
async def chat(
    request: Request,
    stock: Annotated[ChatAPI, Depends(ChatAPI)],
    job_id: Annotated[DecodedDatabaseIdField, Query()] | None = None,
    payload: OmapChatPayload | None = None,
    query: str | None = None,
    agent_type: str = "auto",
    trans: ProvidesHistoryContext = DependsOnTrans,
    user: User = DependsOnUser,
) -> ChatResponse:
    """Ask the OMAP assistant. The request and the response are Galaxy's, and `context` may also be an object."""
    runtime: Runtime = request.app.state.omap
    if payload:
        payload = payload.model_copy(update=mended({"query": payload.query, "context": payload.context}))
    given = payload.context if payload else None
    as_text = json.dumps(given) if isinstance(given, dict) else given
    limit = runtime.settings.max_query_length
    if max(len(payload.query if payload else ""), len(query or ""), len(as_text or "")) > limit:
        complaint = say("assistant.too_long", limit=limit)
        raise RequestParameterInvalidException(f"{complaint.zh} {complaint.en}")
    exchange_id = payload.exchange_id if payload else None
    context, past = await anyio.to_thread.run_sync(_circumstances, stock, trans, as_text, exchange_id)
    stock.agent_service = OmapAgentService(stock.agent_service, runtime, context, past)
    response = await stock.query(
        job_id=job_id,
        payload=payload.model_copy(update={"context": as_text}) if payload else None,
        query=query,
        agent_type=agent_type,
        trans=trans,
        user=user,
    )
    await anyio.to_thread.run_sync(_await_outcome, runtime, response)
    return response


def _circumstances(
    stock: ChatAPI, trans: ProvidesHistoryContext, given: str | None, exchange_id: int | None
) -> tuple[ChatContext, list[PastTurn]]:
    parsed = safe_loads(given) if given else None
    fields = mended(parsed) if isinstance(parsed, dict) else {}
    # Galaxy's own panel names no history: it means the session's.
    if "history_id" not in fields and trans.history:
        fields["history_id"] = trans.security.encode_id(trans.history.id)
    # A malformed id is answered in words, like any other that names nothing.
    fields |= {name: str(fields[name]) for name in ("history_id", "active_dataset_id") if fields.get(name) is not None}
    try:
        context = ChatContext.model_validate(fields)
    except ValidationError as error:
        raise RequestParameterInvalidException(f"context: {error.errors()[0]['msg']}") from None
    if exchange_id is None:
        return context, []
    # Galaxy would check this only after the agent had run, and so after jobs had started.
    exchange = stock.chat_manager.get_exchange_by_id(trans, exchange_id)
    if exchange is None:
        raise ObjectNotFound("No accessible chat exchange found with the ID provided.")
    past = past_turns(exchange)
    own = next((turn.metadata.history_id for turn in reversed(past) if turn.metadata.history_id), None)
    if own and own != context.history_id and _is_deleted(trans, own):
        # Its questions are not about the files of whichever history is open now.
        context = ChatContext(history_id=own, language=context.language)
    return context, past


def _is_deleted(trans: ProvidesHistoryContext, history_id: str) -> bool:
    try:
        history = trans.sa_session.get(History, trans.security.decode_id(history_id))
    except MessageException:
        return False
    return bool(history and history.deleted and history.user == trans.user)


def _await_outcome(runtime: Runtime, response: ChatResponse) -> None:
    """A new conversation has no id until its first answer is stored, so only now can it be tied to its runs."""
    reply = response.agent_response
    if reply and reply.agent_type == AGENT_TYPE and response.exchange_id:
        metadata = AnswerMetadata.model_validate(reply.metadata)
        exchange_id = runtime.app.security.decode_id(response.exchange_id)
        for run_id in filter(None, [metadata.run_id, *metadata.more_run_ids]) if metadata.stages_to_run else ():
            runtime.store.add_notice(run_id, exchange_id)

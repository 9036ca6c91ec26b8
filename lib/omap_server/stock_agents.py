"""Keeps datasets from Galaxy's own agents, which would send them to a model and ask nobody."""

from dataclasses import dataclass, replace
from typing import Any, cast

from galaxy.agents.base import AgentResponse, AgentType, GalaxyAgentDependencies
from galaxy.agents.registry import AgentRegistry
from galaxy.exceptions import ConfigDoesNotAllowException
from galaxy.schema.agents import ConfidenceLevel
from galaxy.webapps.galaxy.api import Router

from omap.core.messages import say

router = Router(tags=["chat"])
# These have no tool that reads a dataset. An agent that a later Galaxy adds stays shut until it is listed here.
_WITHOUT_DATA = (
    AgentType.ROUTER,
    AgentType.ORCHESTRATOR,
    AgentType.ERROR_ANALYSIS,
    AgentType.CUSTOM_TOOL,
    AgentType.TOOL_RECOMMENDATION,
    AgentType.GTN_TRAINING,
)
# The rest of a context may hold a page's text, or datasets' names.
_HARMLESS = ("conversation_history", "responding_to_clarification", "run_state")


def _refusal() -> str:
    message = say("model.stock_agent_shut")
    return f"{message.zh}\n\n{message.en}"


class SealedRegistry:
    """Stands in for Galaxy's registry, through which each route, and each agent that hands over, gets an agent."""

    def __init__(self, stock: AgentRegistry) -> None:
        self.stock = stock

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stock, name)

    def get_agent(self, agent_type: str, deps: GalaxyAgentDependencies) -> "_SealedAgent":
        # For an unknown name, Galaxy would make a router of its own, past this registry.
        known = agent_type if self.stock.is_registered(agent_type) else AgentType.ROUTER
        return _SealedAgent(self.stock, known, replace(deps, get_agent=cast(Any, self.get_agent), job_manager=None))

    def get_capability_blurb(self, agent_type: str) -> str | None:
        return self.stock.get_capability_blurb(agent_type) if agent_type in _WITHOUT_DATA else None


@dataclass
class _SealedAgent:
    registry: AgentRegistry
    agent_type: str
    deps: GalaxyAgentDependencies

    async def process(self, query: str, context: dict[str, Any] | None = None) -> AgentResponse:
        context = context or {}
        # With a job's id, Galaxy's page sends the job's own error output as the question, and that quotes its inputs.
        if self.agent_type not in _WITHOUT_DATA or context.get("job_id"):
            return AgentResponse(content=_refusal(), confidence=ConfidenceLevel.HIGH, agent_type=self.agent_type)
        try:
            agent = self.registry.get_agent(self.agent_type, self.deps)
            return await agent.process(query, {name: context[name] for name in _HARMLESS if name in context})
        except ValueError as error:
            # Galaxy answers a ValueError by asking a router of its own, with the whole context.
            raise RuntimeError(f"Galaxy's {self.agent_type} agent failed") from error


@router.post("/api/plugins/{plugin_name}/chat/completions", include_in_schema=False)
def refuse_visualizations(plugin_name: str) -> None:
    """A visualization writes its own prompts, from the dataset that it shows."""
    raise ConfigDoesNotAllowException(_refusal())

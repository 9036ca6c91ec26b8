"""What every step of the assistant is handed."""

from dataclasses import dataclass
from typing import Any

from galaxy.agents.base import GalaxyAgentDependencies
from galaxy.agents.registry import AgentRegistry
from galaxy.managers.datasets import DatasetManager
from galaxy.managers.jobs import JobManager

from galaxy.agents.omap.runtime import Runtime
from omap.core.messages import Language, say


@dataclass(kw_only=True)
class OmapDependencies(GalaxyAgentDependencies):
    runtime: Runtime
    # Both are encoded ids, as the client sent them. They are checked where they are used.
    history_id: str | None = None
    active_dataset_id: str | None = None
    language: Language = "zh"

    @classmethod
    def of(cls, runtime: Runtime, trans: Any, **context: Any) -> "OmapDependencies":
        app = runtime.app
        return cls(
            trans=trans,
            user=trans.user,
            config=app.config,
            get_agent=app[AgentRegistry].get_agent,
            job_manager=app[JobManager],
            dataset_manager=app[DatasetManager],
            toolbox=app.toolbox,
            runtime=runtime,
            **context,
        )

    def text(self, code: str, /, **values: object) -> str:
        return say(code, **values).text(self.language)

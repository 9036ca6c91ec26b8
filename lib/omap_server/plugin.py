"""Adds the plugin to a Galaxy web application that has been built and is not yet serving."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from galaxy.version import VERSION_MAJOR
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from omap.core.errors import InputError

SUPPORTED_GALAXY = "26.1"
STATIC = Path(__file__).parent / "static"


def require_supported_galaxy(version: str = VERSION_MAJOR) -> None:
    if version != SUPPORTED_GALAXY:
        raise InputError("server.unsupported_galaxy", found=version, supported=SUPPORTED_GALAXY)


def install(served: FastAPI, galaxy_app: Any, *, shut_down_galaxy: bool = False) -> None:
    require_supported_galaxy()
    # These reach into Galaxy's insides, so they are imported only once its version is known to fit.
    from galaxy.managers.agents import AgentService

    from galaxy.agents.omap.run.supervisor import Supervisor
    from galaxy.agents.omap.runtime import Runtime
    from galaxy.agents.omap.warming import warm
    from omap_server import chat, interpretation, routes, stock_agents, surrogates

    # Behind a URL prefix, Galaxy's application is mounted in a bare one, and only that one gets lifespan events.
    mounted = (route.app for route in served.routes if isinstance(route, Mount) and isinstance(route.app, FastAPI))
    api = served if galaxy_app.config.galaxy_url_prefix == "/" else next(mounted)
    stock = list(api.router.routes)
    api.router.routes.clear()
    api.include_router(chat.router)
    api.include_router(routes.router)
    api.include_router(interpretation.router)
    api.include_router(stock_agents.router)
    api.mount("/api/omap/static", _Revalidated(directory=STATIC, check_dir=False))
    _document(api)
    api.router.routes.extend(stock)
    runtime = api.state.omap = Runtime(galaxy_app)
    agents = galaxy_app[AgentService]
    agents.registry = stock_agents.SealedRegistry(agents.registry)
    surrogates.mend_stored_messages()
    warm()
    stock_lifespan = served.router.lifespan_context

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[Any]:
        # Here, and not above, since a thread does not survive gunicorn's fork.
        supervisor = Supervisor(runtime)
        supervisor.start()
        try:
            async with stock_lifespan(app) as state:
                yield state
        finally:
            supervisor.stop()
            runtime.background.shutdown(cancel_futures=True)
            if shut_down_galaxy:
                galaxy_app.shutdown()

    served.router.lifespan_context = lifespan


def _document(api: FastAPI) -> None:
    """Add the routes so far to the schema that Galaxy has already built."""
    if api.openapi_schema:
        ours = get_openapi(title="OMAP", version=SUPPORTED_GALAXY, routes=api.routes)
        api.openapi_schema["paths"] |= ours["paths"]
        schemas = api.openapi_schema["components"]["schemas"]
        schemas |= {name: schema for name, schema in ours["components"]["schemas"].items() if name not in schemas}


class _Revalidated(StaticFiles):
    """The bundle keeps its name from release to release, so a browser must ask whether it has changed."""

    def file_response(self, *args: Any, **kwargs: Any) -> Any:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response

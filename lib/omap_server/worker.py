"""The gunicorn worker that adds the plugin to an existing Galaxy: `-k omap_server.worker.Worker`."""

import sys
from importlib.resources import files
from pathlib import Path

from gunicorn.arbiter import Arbiter

from omap.core.errors import OmapError
from omap_server import plugin


def _refusal(error: OmapError) -> str:
    return f"{error.problem.text('zh')}\n{error.problem.text('en')}"


try:
    plugin.require_supported_galaxy()
except OmapError as unsupported:
    # Gunicorn would bury any other exception in a traceback about an invalid class.
    sys.exit(_refusal(unsupported))

from galaxy.webapps.galaxy.workers import Worker as GalaxyWorker  # noqa: E402


class Worker(GalaxyWorker):
    def load_wsgi(self) -> None:
        super().load_wsgi()
        import galaxy.agents
        import galaxy.app

        # A Galaxy that runs from a git clone has a `galaxy.agents` of its own, which hides the installed one.
        installed = str(Path(str(files("omap_server"))).parent / "galaxy" / "agents")
        if installed not in galaxy.agents.__path__:
            galaxy.agents.__path__.append(installed)
        try:
            plugin.install(self.wsgi, galaxy.app.app)
        except OmapError as error:
            self.log.error(_refusal(error))
            sys.exit(Arbiter.WORKER_BOOT_ERROR)

"""`omap-server`: a whole Galaxy with the plugin, on this machine alone."""

import argparse
import atexit
import gc
import os
import socket
import sys
import tempfile
from collections.abc import Sequence
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from omap.cli.warm import SOCKET
from omap.core.errors import InputError, OmapError
from omap.core.messages import say
from omap.core.programs import PYTHON, start_program
from omap_server.data_folder import SINGLE_USER, DataFolder

HOST = "127.0.0.1"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="omap-server", description=__doc__)
    parser.add_argument("--data-dir", type=Path, default=Path("galaxy-data"), metavar="DIR")
    parser.add_argument("--port", type=int, default=8080, metavar="N")
    users = parser.add_mutually_exclusive_group()
    users.add_argument("--example", action="store_true", help="add a history with Arabidopsis chromosome 1")
    users.add_argument("--accounts", action="store_true", help="let people register and log in, instead of one user")
    arguments = parser.parse_args(argv)
    try:
        _serve(arguments)
    except OmapError as error:
        print(error.problem.text("zh"), error.problem.text("en"), sep="\n", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    return 0


def _serve(arguments: argparse.Namespace) -> None:
    folder = DataFolder(arguments.data_dir)
    listener = _reserve(arguments.port)
    _announce("server.starting", log=str(folder.path / "galaxy.log"))
    os.environ["GALAXY_CONFIG_FILE"] = str(folder.write_settings(single_user=not arguments.accounts))
    # Jobs, uploads among them, find this environment's Python through these two.
    os.environ["VIRTUAL_ENV"] = sys.prefix
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)])
    os.environ.setdefault("GALAXY_SLOTS", str(min(os.cpu_count() or 1, 8)))
    # Each job gets a new HOME, in which it would find no fetched profiles, compiled code or list of fonts.
    os.environ.setdefault("OMAP_CACHE_DIR", str(user_cache_path("omap")))
    os.chdir(folder.path)
    _start_warm_process(folder.path / "galaxy.log")
    # Galaxy's start makes millions of objects that stay. Each full collection would walk them, and stop every request.
    gc.disable()

    # Galaxy says a screenful before it has set up its log. The file stays open for the handlers that took hold of it.
    with redirect_stderr((folder.path / "galaxy.log").open("a", encoding="utf-8", buffering=1)):
        import galaxy.app
        import uvicorn
        from galaxy.webapps.galaxy.fast_factory import factory

        from omap_server import plugin, private_data, welcome
        from omap_server.local_only import local_only

        _defer_api_schema()
        app = factory()
    folder.note_started()
    galaxy_app: Any = galaxy.app.app
    try:
        plugin.install(app, galaxy_app, shut_down_galaxy=True)
        welcome.furnish(galaxy_app, SINGLE_USER, folder.path, example=arguments.example)
        private_data.make_existing_private(galaxy_app, folder.path, SINGLE_USER)
    except OmapError:
        galaxy_app.shutdown()
        raise
    private_data.keep_outputs_private()
    if not arguments.accounts:
        welcome.resume_last_history()
    gc.collect()
    gc.freeze()
    gc.enable()
    served = app if arguments.accounts else local_only(app)
    config = uvicorn.Config(served, log_config=None, access_log=False, timeout_graceful_shutdown=10)
    listener.listen()
    address = f"http://{HOST}:{listener.getsockname()[1]}{galaxy_app.config.galaxy_url_prefix}"
    _announce("server.ready", address=address)
    uvicorn.Server(config).run(sockets=[listener])


def _start_warm_process(log: Path) -> None:
    """Only our own user can reach its socket."""
    folder = tempfile.TemporaryDirectory(prefix="omap-")
    path = os.environ[SOCKET] = f"{folder.name}/warm"
    atexit.register(folder.cleanup)
    start_program(PYTHON, "-m", "omap", "warm", "--serve", path, log=log)


def _defer_api_schema() -> None:
    """Galaxy spends seconds of its start on `/openapi.json`, which few ask for. The first to ask waits for it."""
    from galaxy.webapps.galaxy import fast_app

    build = fast_app.include_legacy_openapi

    def defer(app: Any, gx_app: Any) -> None:
        app.openapi = partial(build, app, gx_app)

    fast_app.include_legacy_openapi = defer


def _reserve(port: int) -> socket.socket:
    """Take the port now, so that a clash shows before Galaxy's slow start."""
    listener = socket.socket()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, port))
    except (OSError, OverflowError):
        raise InputError("server.port_in_use", port=port) from None
    return listener


def _announce(code: str, **values: object) -> None:
    message = say(code, **values)
    print(message.zh, message.en, sep="\n", flush=True)

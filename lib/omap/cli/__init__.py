"""One module a subcommand of `omap`. Each has `register(subparsers)`, which sets a `handler`."""

import os

# Galaxy's environment holds a telemetry plugin for Pydantic, which would be a third of every job's start.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")

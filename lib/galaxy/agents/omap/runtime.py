"""What one web process shares between its requests and its supervisor."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from galaxy.agents.omap.settings import Settings
from galaxy.agents.omap.store import Store
from omap.engine.parameters import validated


class Runtime:
    def __init__(self, app: Any) -> None:
        self.app = app
        self.settings = validated(Settings, app.config.config_dict.get("omap") or {}, owner="omap")
        folder = Path(app.config.data_dir)
        self.store = Store(self.settings.database_url or f"sqlite:///{folder / 'omap.sqlite'}")
        self.store.migrate(lock=folder / "omap.migration.lock")
        # Set to have the supervisor look at the runs now.
        self.wake = threading.Event()
        # Its thread starts with the first piece of work, and so after gunicorn's fork.
        self.background = ThreadPoolExecutor(1, "omap-background")

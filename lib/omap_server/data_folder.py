"""The folder in which `omap-server` keeps everything, and Galaxy's settings for it."""

import fcntl
import os
import secrets
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any
from xml.etree import ElementTree

import yaml

from omap.core.errors import InputError

CONFIG = Path(str(files("omap_server.config")))
SINGLE_USER = "omap@localhost.localdomain"
_NEVER_STARTED = "first_start_unfinished"
_QUICKER_TYPES = {"images:Png": "Png", "interval:Gff3": "Gff3"}


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Held until the process ends: two servers on one folder would run each other's jobs.
        self._lock = os.open(self.path / "server.lock", os.O_CREAT | os.O_RDWR, 0o600)
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError("server.folder_in_use", folder=str(self.path)) from None

    def write_settings(self, *, single_user: bool) -> Path:
        """Join the shipped settings with the operator's own, and give the file for Galaxy to read."""
        settings = self._read(CONFIG / "galaxy.yml") | {"id_secret": self._secret()}
        settings |= {"single_user": SINGLE_USER} if single_user else {"require_login": True}
        if (self.path / "galaxy.yml").exists():
            settings |= self._read(self.path / "galaxy.yml")
        if "job_config" in settings:
            del settings["job_config_file"]
        if settings["database_connection"].startswith("sqlite"):
            self._prepare_database()
        merged = self.path / "config" / "merged.yml"
        merged.parent.mkdir(exist_ok=True)
        write_datatypes(merged.with_name("datatypes.xml"))
        merged.touch(mode=0o600)
        merged.write_text(yaml.safe_dump({"galaxy": settings}, allow_unicode=True), encoding="utf-8")
        return merged

    def note_started(self) -> None:
        (self.path / _NEVER_STARTED).unlink(missing_ok=True)

    def _prepare_database(self) -> None:
        path, never_started = self.path / "galaxy.sqlite", self.path / _NEVER_STARTED
        if not path.exists():
            never_started.touch()
        elif never_started.exists():
            # Galaxy cannot finish a database whose making was interrupted. It holds nothing yet.
            for part in self.path.glob("galaxy.sqlite*"):
                part.unlink()
        # Without WAL, a reader and a writer lock each other out. The mode is stored in the file.
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA journal_mode=WAL")

    def _secret(self) -> str:
        path = self.path / "id_secret"
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_hex(24))
            draft.replace(path)
        return path.read_text().strip()

    def _read(self, path: Path) -> dict[str, Any]:
        try:
            return self._fill(dict(yaml.safe_load(path.read_text(encoding="utf-8"))["galaxy"]))
        except (yaml.YAMLError, KeyError, TypeError, ValueError) as error:
            raise InputError("server.bad_settings", file=str(path), reason=str(error)) from None

    def _fill(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._fill(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._fill(item) for item in value]
        return Template(value).safe_substitute(data=self.path, config=CONFIG) if isinstance(value, str) else value


def write_datatypes(path: Path) -> None:
    """Galaxy's own datatypes, without their links to viewers on other sites, which could not reach this server."""
    tree = ElementTree.parse(str(files("galaxy.config") / "sample" / "datatypes_conf.xml.sample"))
    for datatype in tree.iter("datatype"):
        for display in datatype.findall("display"):
            datatype.remove(display)
    for theirs, ours in _QUICKER_TYPES.items():
        for element in tree.iterfind(f".//*[@type='galaxy.datatypes.{theirs}']"):
            element.set("type", f"omap_server.datatypes:{ours}")
    tree.write(path, encoding="utf-8")

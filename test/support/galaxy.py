"""A real Galaxy with the plugin, and its users."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import uuid
import zlib
from pathlib import Path

import httpx
import yaml

from support import TEST_DATA

ADMIN_KEY = "test-bootstrap-key"
PASSWORD = "test-password"
PATIENCE = 600
ENDED = ("ok", "failed", "cancelled")
SCENE = "帮我鉴定 SPL 家族，然后执行pep分析"


def wait_for(condition, what="the condition", *, patience=PATIENCE):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + patience
    while True:
        asked = time.monotonic()
        if value := condition():
            break
        assert asked < deadline, f"timed out waiting for {what}"
        # Asking must not take the cores from the work that is waited for.
        time.sleep(min(0.2 + 5 * (time.monotonic() - asked), 5))
    return value


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Galaxy:
    """A running server that has `ADMIN_KEY` as its bootstrap key."""

    def __init__(self, url):
        self.url = url.rstrip("/")

    def new_user(self):
        name = f"u{uuid.uuid4().hex[:12]}"
        admin = User(self.url, ADMIN_KEY)
        made = admin.post("/api/users", username=name, email=f"{name}@example.org", password=PASSWORD)
        return User(self.url, admin.post(f"/api/users/{made['id']}/api_key"), email=made["email"], user_id=made["id"])


class Server(Galaxy):
    """`omap-server`, started by the tests. `settings` go under `galaxy:` in its data folder's galaxy.yml."""

    def __init__(self, folder, *flags, settings=None, program=None, environment=None):
        self.folder, self.flags, self.port = Path(folder), flags or ("--accounts",), free_port()
        super().__init__(f"http://127.0.0.1:{self.port}")
        self.program = program or Path(sys.executable).with_name("omap-server")
        self.process, self.environment = None, os.environ | (environment or {})
        self.folder.mkdir(parents=True, exist_ok=True)
        self.settings = {"bootstrap_admin_api_key": ADMIN_KEY, **(settings or {})}

    def start(self):
        (self.folder / "galaxy.yml").write_text(yaml.safe_dump({"galaxy": self.settings}))
        console = self.folder / "console.log"
        with console.open("w") as out:
            command = [self.program, "--data-dir", self.folder, "--port", str(self.port), *self.flags]
            self.process = subprocess.Popen(
                command, stdout=out, stderr=subprocess.STDOUT, cwd=self.folder.parent, env=self.environment
            )
        wait_for(lambda: self.url in console.read_text() or self.process.poll() is not None, "the server")
        assert self.process.poll() is None, console.read_text()
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            self.process.wait(timeout=90)
        finally:
            self.process.kill()

    def restart(self, **settings):
        self.stop()
        self.settings |= settings
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class User:
    def __init__(self, url, key, *, email=None, user_id=None):
        self.url, self.key, self.email, self.id, self.password = url, key, email, user_id, PASSWORD
        # No kept connections, so that a user outlives a restart of the server.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=url, headers={"x-api-key": key}, timeout=PATIENCE, limits=limits)

    @classmethod
    def single(cls, url):
        """The one user of a server without accounts."""
        with httpx.Client(base_url=url, timeout=PATIENCE, follow_redirects=True) as browser:
            browser.get("/")
            user_id = browser.get("/api/users/current").json()["id"]
            return cls(url, browser.get(f"/api/users/{user_id}/api_key").json(), user_id=user_id)

    def _json(self, response):
        assert response.is_success, f"{response.request.url}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def get(self, path, **parameters):
        return self._json(self.http.get(path, params=parameters))

    def post(self, path, **body):
        return self._json(self.http.post(path, json=body))

    def put(self, path, **body):
        return self._json(self.http.put(path, json=body))

    def new_history(self, name="test"):
        return History(self, self.post("/api/histories", name=name)["id"])

    def chat(self, query, context=None, **more):
        return Answer(self.post("/api/chat", query=query, context=context, **more))

    def run(self, run_id):
        return self.get(f"/api/omap/runs/{run_id}")

    def finished(self, run_id):
        return wait_for(lambda: (run := self.run(run_id))["state"] in ENDED and run, "the run to end")


class Answer:
    def __init__(self, body):
        assert not body["error_code"], body
        self.text, self.exchange_id = body["response"], body["exchange_id"]
        self.metadata = body["agent_response"]["metadata"]

    def __getitem__(self, name):
        return self.metadata[name]

    def __repr__(self):
        return f"Answer({self.text!r})"

    @property
    def issue_codes(self):
        return [issue["code"] for issue in self["pre_flight_result"]["issues"]]


class History:
    def __init__(self, user, history_id):
        self.user, self.id = user, history_id

    def upload(self, files, *, wait=True):
        """`files` are paths or bytes, by name. They go in one job, since each job takes seconds. Gives ids by name."""
        contents = {name: file if isinstance(file, bytes) else file.read_bytes() for name, file in files.items()}
        elements = [{"src": "files", "name": name, "ext": "auto", "auto_decompress": False} for name in contents]
        targets = [{"destination": {"type": "hdas"}, "elements": elements}]
        response = self.user.http.post(
            "/api/tools/fetch",
            data={"history_id": self.id, "targets": json.dumps(targets)},
            files={f"files_{index}|file_data": ("upload", content) for index, content in enumerate(contents.values())},
        )
        made = self.user._json(response)
        if wait:
            assert self.job_ended(made["jobs"][0]["id"])["state"] == "ok"
        return dict(zip(contents, (output["id"] for output in made["outputs"]), strict=True))

    def add(self, *dataset_ids):
        """Copy datasets in, which takes no job. Gives the copies' ids."""
        path = f"/api/histories/{self.id}/contents"
        return [self.user.post(path, source="hda", type="dataset", content=each)["id"] for each in dataset_ids]

    def share(self):
        """Any user may then read and copy what it holds now."""
        self.user.put(f"/api/histories/{self.id}/enable_link_access")
        return self

    def copy(self, user=None):
        user = user or self.user
        return History(user, user.post("/api/histories", history_id=self.id, all_datasets=True)["id"])

    def chat(self, query, *, exchange_id=None, **context):
        return self.user.chat(query, {"history_id": self.id, **context}, exchange_id=exchange_id)

    def click(self, choice):
        context = {name: choice[name] for name in ("request", "active_dataset_id", "consent") if choice[name]}
        return self.chat(choice["query"], **context)

    def complete(self, query, **context):
        """Ask, and give the run once it has ended well."""
        answer = self.chat(query, **context)
        assert answer["run_id"], answer
        run = self.user.finished(answer["run_id"])
        assert run["state"] == "ok", run["outcome"]
        return run

    def contents(self):
        listed = self.user.get(f"/api/histories/{self.id}/contents", v="dev", keys="id,hid,name,state,deleted,visible")
        return sorted((each for each in listed if not each["deleted"]), key=lambda each: each["hid"])

    def dataset(self, name):
        """The newest of that name."""
        return [each for each in self.contents() if each["name"] == name][-1]

    def text(self, name):
        return self.user.http.get(f"/api/datasets/{self.dataset(name)['id']}/display", params={"raw": True}).text

    def delete(self, dataset_id):
        self.user._json(self.user.http.delete(f"/api/histories/{self.id}/contents/{dataset_id}"))

    def jobs(self):
        """Those of our tools, oldest first."""
        listed = self.user.get("/api/jobs", history_id=self.id, order_by="create_time")
        return [job for job in reversed(listed) if job["tool_id"].startswith("omap_")]

    def run_tool(self, tool_id, **inputs):
        """As the tool form does. Gives the job once it has ended."""
        made = self.user.post("/api/tools", tool_id=tool_id, history_id=self.id, inputs=inputs)
        return self.job_ended(made["jobs"][0]["id"])

    def job_ended(self, job_id):
        def ended():
            job = self.user.get(f"/api/jobs/{job_id}", full=True)
            return job["state"] in ("ok", "error", "deleted", "paused") and job

        return wait_for(ended, "the job to end")


def hda(dataset_id):
    return {"src": "hda", "id": dataset_id}


def upload_simulated(user):
    """The ids of the simulated files, by name. Any user may copy them, since their history is published."""
    names = ["genome.fa.gz", "annotation.gff3.gz", "proteins.faa.gz", "expression.tsv"]
    names += ["other_genome.fa.gz", "other_annotation.gff3.gz"]
    # A server that outlives the tests may have them already.
    label = f"simulated {zlib.crc32(b''.join((TEST_DATA / name).read_bytes() for name in names))}"
    for listed in user.get("/api/histories/published", q="name", qv=label):
        return {each["name"]: each["id"] for each in History(user, listed["id"]).contents()}
    history = user.new_history(label)
    ids = history.upload({name: TEST_DATA / name for name in names})
    user.put(f"/api/histories/{history.id}/publish")
    return ids

"""The product as a newcomer gets it: installed from git, started in another folder, with the example."""

import select
import socket
import subprocess
import sys
from importlib.metadata import distribution, distributions
from pathlib import Path

import httpx
import pytest

from omap.io.tables import parse_table
from omap_server.welcome import EXAMPLE_HISTORY, EXAMPLE_PACKAGE
from support import ROOT
from support.galaxy import PATIENCE, SCENE, History, Server, User

pytestmark = pytest.mark.galaxy

BIN = Path(sys.executable).parent


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """uv builds a wheel from the last commit, and takes the dependencies from its cache."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    folder = tmp_path_factory.mktemp("installed") / "venv"
    example = f"{EXAMPLE_PACKAGE}=={distribution(EXAMPLE_PACKAGE).version}"
    install = [BIN / "uv", "pip", "install", "--quiet", "--python", folder]
    for command in (
        [BIN / "uv", "venv", "--quiet", "--python", sys.executable, folder],
        [*install, "--constraints", ROOT / "requirements.txt", f"omap-galaxy[server] @ git+{ROOT.as_uri()}"],
        [*install, "--no-deps", example],
    ):
        subprocess.run(command, check=True, cwd=folder.parent)
    return folder


@pytest.fixture(scope="module")
def proxy():
    """The server's only way out, which nobody answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


@pytest.fixture(scope="module")
def server(environment, proxy):
    address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
    variables = {"http_proxy": address, "https_proxy": address, "no_proxy": "127.0.0.1"}
    program = environment / "bin" / "omap-server"
    server = Server(environment.parent / "数据", "--example", program=program, environment=variables)
    # A first start that was interrupted leaves half a database.
    (server.folder / "first_start_unfinished").touch()
    (server.folder / "galaxy.sqlite").write_bytes(b"half")
    with server:
        yield server


@pytest.fixture(scope="module")
def example(server):
    user = User.single(server.url)
    (listed,) = [each for each in user.get("/api/histories") if each["name"] == EXAMPLE_HISTORY]
    history = History(user, listed["id"])
    return history, history.complete(SCENE)


def test_the_example_gives_the_seven_spl_genes_of_chromosome_1(example):
    history, run = example
    members = {row["gene_id"]: row["name"] for row in parse_table(history.text("At.SPL.members.tsv"))}
    assert list(members) == ["AT1G02065", "AT1G20980", "AT1G27360", "AT1G27370", "AT1G53160", "AT1G69170", "AT1G76580"]
    assert members["AT1G02065"] == "AtSPL8"
    assert len(parse_table(history.text("At.SPL.pep_properties.tsv"))) == 7
    assert "7 个" in run["outcome"]
    assert history.chat(SCENE)["already_completed"]


def test_a_new_browser_opens_on_the_example(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE, follow_redirects=True) as browser:
        browser.get("/")
        assert browser.get("/history/current_history_json").json()["name"] == EXAMPLE_HISTORY


def test_the_wheel_holds_the_panel_and_the_workflows(example):
    user = example[0].user
    assert "ChatGXY" in user.http.get("/api/omap/static/chatgxy.js").text
    assert "chatgxy" in [webhook["id"] for webhook in user.get("/api/webhooks")]
    assert len(user.get("/api/workflows")) == 3


@pytest.mark.parametrize("headers", [{"Host": "example.org"}, {"Origin": "http://example.org"}, {"Origin": "null"}])
def test_another_site_is_refused(server, headers):
    assert httpx.get(server.url, headers=headers).status_code == 403


def test_a_second_server_on_the_folder_is_refused(server):
    command = [server.program, "--data-dir", server.folder, "--port", "0"]
    second = subprocess.run(command, capture_output=True, text=True, check=False)
    assert second.returncode == 2
    assert "Traceback" not in second.stderr


def test_the_folder_has_a_secret_of_its_own(server):
    secret = server.folder / "id_secret"
    assert secret.stat().st_mode & 0o077 == 0
    assert f"id_secret: {secret.read_text()}" in (server.folder / "config" / "merged.yml").read_text(encoding="utf-8")


def test_nothing_has_tried_to_leave_the_machine(example, proxy):
    assert select.select([proxy], [], [], 0)[0] == []


def test_uninstalling_leaves_galaxys_files_as_they_were(server, environment):
    server.stop()
    subprocess.run([BIN / "uv", "pip", "uninstall", "--quiet", "--python", environment, "omap-galaxy"], check=True)
    (packages,) = environment.glob("lib/*/site-packages")
    (galaxy,) = distributions(name="galaxy-app", path=[str(packages)])
    assert all(file.locate().exists() for file in galaxy.files)
    assert not [*packages.glob("omap*"), *packages.glob("galaxy/agents/omap")]

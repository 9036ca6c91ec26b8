"""Looking into datasets that lie in Galaxy's S3 object store, against a bucket on loopback."""

import gzip
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from galaxy.model import Dataset
from galaxy.objectstore.s3_boto3 import S3ObjectStore
from galaxy.objectstore.unittest_utils import MockConfig

from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import describe
from galaxy.agents.omap.history.heads import PART
from omap.core.errors import InputError

GENOME = b">Chr1\n" + random.Random(1).randbytes(12 * 2**20).translate(b"ACGT" * 64)


class Bucket(BaseHTTPRequestHandler):
    def do_HEAD(self, body=b""):
        is_there = "dataset_" not in self.path or self.server.content is not None
        self.send_response(200 if is_there else 404)
        self.send_header("Content-Length", str(len(body or self.server.content or b"")))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        end = self.headers.get("Range", "").rpartition("-")[2]
        body = self.server.content[: int(end) + 1] if end else self.server.content
        self.server.sent += len(body)
        self.do_HEAD(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def bucket(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with ThreadingHTTPServer(("127.0.0.1", 0), Bucket) as server:
        server.content, server.sent = None, 0
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def history(bucket, tmp_path, monkeypatch):
    settings = {
        "auth": {"access_key": "test", "secret_key": "test"},
        "bucket": {"name": "galaxy"},
        "connection": {"endpoint_url": f"http://127.0.0.1:{bucket.server_port}", "region": "us-east-1"},
        "cache": {"path": str(tmp_path / "cache"), "size": 1},
    }
    store = S3ObjectStore(MockConfig(str(tmp_path), "store.yml"), settings)
    monkeypatch.setattr(Dataset, "object_store", store)
    dataset = Dataset(id=1, state="ok")
    history = OwnedHistory.__new__(OwnedHistory)
    history.app = SimpleNamespace(object_store=store)
    hda = SimpleNamespace(dataset=dataset, get_file_name=dataset.get_file_name, peek=">Chr1\nTTGACCAGTAGGACAT\n")
    history.readable = lambda _: hda
    return history


def entry(size):
    return Entry(1, 7, "file", "fasta", False, True, 1, "ok", size, None)


@pytest.mark.parametrize("pack", [bytes, lambda content: gzip.compress(content, 1)], ids=["plain", "gzip"])
def test_only_the_start_of_a_large_dataset_is_fetched(history, bucket, tmp_path, pack):
    bucket.content = pack(GENOME)
    content = describe(history, entry(len(bucket.content)))
    assert (content.kind, content.opening["1"][:200_000]) == ("genome", GENOME[6:200_006].decode())
    assert bucket.sent <= PART < len(bucket.content)
    assert not list((tmp_path / "cache").rglob("*.dat"))


def test_a_store_without_addresses_is_spared_by_galaxys_own_peek(history, bucket, monkeypatch):
    bucket.content = GENOME
    monkeypatch.setattr(history.app.object_store, "get_object_url", lambda _: None)
    assert (describe(history, entry(len(GENOME))).kind, bucket.sent) == ("genome", 0)


@pytest.mark.parametrize("read", [describe, OwnedHistory.path])
def test_a_missing_object_is_named_by_its_number(history, read):
    with pytest.raises(InputError, match="does not have the file of dataset 7"):
        read(history, entry(10))

import json
import re
import shutil
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from sidecar.cli.main import main
from tests.support.tools import require

ROOT = Path(__file__).parents[1]
KEY = "query-key-of-the-mock"
# Of SearchRequest in Azure's searchindex.json (2024-07-01), the properties that the mock obeys.
PROPERTIES = {"search": str, "select": str, "top": int}


@pytest.fixture
def examples(tmp_path, monkeypatch):
    """A copy, as a user would make."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield Path(shutil.copytree(ROOT / "examples/retrievers", tmp_path / "copy"))
    sys.modules.pop("qdrant_retriever", None)


@pytest.fixture
def gate(examples, capsys):
    def run(suite, *flags):
        status = main(["test", str(examples / suite), "--format", "json", *flags])
        out, err = capsys.readouterr()
        assert out, err
        assert KEY not in out + err
        return status, json.loads(out)

    return run


@pytest.fixture
def qdrant():
    require(find_spec("qdrant_client") is not None, "qdrant-client is not installed")


def words(text):
    return set(re.findall(r"\w{4,}", text.lower()))


class SearchService(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.bodies.append(body)
        status, reply = self.search(body)
        data = json.dumps(reply if status == 200 else {"error": {"message": reply}}).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json; odata.metadata=minimal; charset=utf-8")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def search(self, body):
        url = urlsplit(self.path)
        if self.headers["api-key"] != KEY:
            return 403, "Wrong key."
        if url.path != "/indexes/help/docs/search":
            return 404, "No such index."
        if parse_qs(url.query) != {"api-version": ["2024-07-01"]}:
            return 400, "No such api-version."
        if self.headers.get_content_type() != "application/json":
            return 415, "Not JSON."
        if any(type(value) is not PROPERTIES.get(name) for name, value in body.items()):
            return 400, "Not a SearchRequest."
        fields = body["select"].split(",")
        if not set(fields) <= {"id", "text"}:
            return 400, "No such field."
        hits = [
            {"@search.score": float(score), **{name: document[name] for name in fields}}
            for document in self.server.documents
            if (score := len(words(document["text"]) & words(body["search"])))
        ]
        return 200, {"value": sorted(hits, key=lambda hit: -hit["@search.score"])[: body["top"]]}

    def log_message(self, *_):
        pass


@pytest.fixture
def azure(examples, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), SearchService) as server:
        server.bodies = []
        server.documents = [*map(json.loads, (examples / "chunks.jsonl").read_text().splitlines())]
        monkeypatch.setenv("AZURE_SEARCH_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("AZURE_SEARCH_INDEX", "help")
        monkeypatch.setenv("AZURE_SEARCH_KEY", KEY)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def failed(report):
    return [case["id"] for case in report["cases"] if not case["passed"]]


def test_the_qdrant_suite_passes(qdrant, gate):
    status, report = gate("qdrant.yaml")
    assert (status, len(report["cases"]), report["metrics"]["hit"]) == (0, 6, 1)


def test_the_qdrant_suite_notices_a_chunk_missing_from_the_index(qdrant, gate, examples):
    lines = (examples / "chunks.jsonl").read_text().splitlines(keepends=True)
    (examples / "chunks.jsonl").write_text("".join(n for n in lines if '"warranty"' not in n))
    status, report = gate("qdrant.yaml")
    assert (status, failed(report)) == (1, ["pads"])


def test_the_azure_suite_sends_a_search_request_and_reads_its_results(azure, gate):
    status, report = gate("azure.yaml", "--k", "2")
    assert (status, len(report["cases"]), report["metrics"]["hit"]) == (0, 6, 1)
    sent = {"search": "Are brake pads under warranty?", "top": 2, "select": "id,text"}
    assert sent in azure.bodies


def test_an_empty_azure_index_scores_zero(azure, gate):
    azure.documents = []
    status, report = gate("azure.yaml")
    assert (status, report["metrics"]["hit"], len(failed(report))) == (1, 0, 6)


def test_a_refused_azure_key_is_an_error_and_no_score(azure, gate, monkeypatch):
    monkeypatch.setenv("AZURE_SEARCH_KEY", "a-key-that-was-revoked")
    status, report = gate("azure.yaml")
    assert status != 0
    assert report["metrics"].get("hit") is None
    assert "unauthorized" in json.dumps(report)

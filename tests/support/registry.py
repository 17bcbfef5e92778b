"""A Schema Registry on loopback: enough of its REST API for Confluent's serialisers and for us."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit
from uuid import UUID


def guid_of(schema_id: int) -> UUID:
    return UUID(int=0xC0FFEE << 96 | schema_id)


def framed(schema_id: int, payload: bytes = b"") -> bytes:
    return b"\x00" + schema_id.to_bytes(4) + payload


class MockRegistry:
    """`faults` are (status, body) pairs that answer the next requests. None hangs up."""

    def __init__(self, credentials: str | None = None, tls=None) -> None:
        self.credentials = credentials
        self.faults: list[tuple[int, object] | None] = []
        self.requests: list[str] = []
        self.knows_guids = True
        self._schemas: list[dict] = []
        self._subjects: dict[str, list[dict]] = {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.registry = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"

    def __enter__(self) -> "MockRegistry":
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def add(self, schema, subject: str = "events-value", **fields) -> int:
        versions = self._subjects.setdefault(subject, [])
        schema_id = len(self._schemas) + 1
        entry = {
            "schema": schema if isinstance(schema, str) else json.dumps(schema),
            **fields,
            "id": schema_id,
            "guid": str(guid_of(schema_id)),
            "subject": subject,
            "version": len(versions) + 1,
        }
        if entry.get("schemaType") == "AVRO":
            del entry["schemaType"]
        versions.append(entry)
        self._schemas.append(entry)
        return schema_id

    def answer(self, path: str, authorization: str | None, posted: dict | None):
        self.requests.append(path)
        if self.faults:
            return self.faults.pop(0)
        expected = (
            self.credentials and f"Basic {base64.b64encode(self.credentials.encode()).decode()}"
        )
        if expected and authorization != expected:
            return 401, {"error_code": 401, "message": "Unauthorized"}
        match [unquote(part) for part in urlsplit(path).path.split("/")[1:]]:
            case ["subjects", subject, "versions"] if posted:
                return 200, self._schemas[self.add(subject=subject, **posted) - 1]
            case ["subjects", subject, "versions", version]:
                return _find(self._subjects.get(subject, []), "version", version, 40402)
            case ["schemas", "ids", number]:
                return _find(self._schemas, "id", number, 40403)
            case ["schemas", "guids", guid] if self.knows_guids:
                return _find(self._schemas, "guid", guid, 40403)
            case ["schemas", "types"]:
                return 200, ["JSON", "PROTOBUF", "AVRO"]
        return 404, {"error_code": 404, "message": "HTTP 404 Not Found"}


def _find(entries: list[dict], field: str, value: str, code: int):
    found = next((entry for entry in entries if str(entry[field]) == value), None)
    return (200, found) if found else (404, {"error_code": code, "message": "Not found"})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self, posted: dict | None = None) -> None:
        reply = self.server.registry.answer(self.path, self.headers["Authorization"], posted)
        if reply is None:
            return
        status, body = reply
        is_page = isinstance(body, bytes)
        raw = body if is_page else json.dumps(body).encode()
        self.send_response(status)
        self.send_header(
            "Content-Type", "text/html" if is_page else "application/vnd.schemaregistry.v1+json"
        )
        self.send_header("Content-Length", str(len(raw)))
        self.end_headers()
        self.wfile.write(raw)

    def do_POST(self) -> None:
        self.do_GET(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def log_message(self, *_: object) -> None:
        pass

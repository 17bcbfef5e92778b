"""A real Alertmanager on loopback, which sends every alert to a webhook of its own."""

import json
import shutil
import subprocess
import tempfile
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from tests.support.running import get
from tests.support.tools import end_process, free_port, require, wait_until


class _Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.alerts.extend(body["alerts"])
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


class Alertmanager:
    def __init__(self):
        self.address = f"127.0.0.1:{free_port()}"

    def __enter__(self):
        program = shutil.which("prometheus-alertmanager") or shutil.which("alertmanager")
        require(bool(program), "Alertmanager is not installed")
        with ExitStack() as stack:
            self._webhook = stack.enter_context(HTTPServer(("127.0.0.1", 0), _Webhook))
            self._webhook.alerts = []
            threading.Thread(target=self._webhook.serve_forever, args=(0.05,), daemon=True).start()
            stack.callback(self._webhook.shutdown)
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            hook = {"url": f"http://127.0.0.1:{self._webhook.server_port}/"}
            config = {
                "route": {"receiver": "hook", "group_by": ["..."], "group_wait": "0s"},
                "receivers": [{"name": "hook", "webhook_configs": [hook]}],
            }
            (folder / "config.yaml").write_text(json.dumps(config))
            command = [
                program,
                "--config.file=config.yaml",
                "--storage.path=data",
                "--cluster.listen-address=",
                f"--web.listen-address={self.address}",
                "--log.level=warn",
            ]
            stack.callback(end_process, subprocess.Popen(command, cwd=folder))
            wait_until(lambda: get(self.address, "/-/ready")[0] == 200, "Alertmanager", 60)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def delivered(self, **labels):
        """The alerts with these labels that have reached the webhook."""
        return [each for each in self._webhook.alerts if labels.items() <= each["labels"].items()]

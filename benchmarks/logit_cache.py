"""A model's logits kept on disk, so that refitting and measuring again take seconds."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from sidecar.judges.local.classifier import Classifier, Logits, Row


class CachedClassifier(Classifier):
    """Keyed by model and tokens. A row's logits depend on nothing else."""

    def keep_in(self, path: Path) -> "CachedClassifier":
        self._db = sqlite3.connect(path, timeout=60, check_same_thread=False, isolation_level=None)
        self._db.execute("pragma journal_mode = wal")
        self._db.execute("pragma synchronous = off")
        self._db.execute("create table if not exists logits (key blob primary key, value text)")
        return self

    def run(self, rows: Sequence[Row]) -> list[Logits]:
        found = {row: self.kept(row) for row in rows}
        if missing := [row for row, logits in found.items() if logits is None]:
            for row, logits in zip(missing, super().run(missing), strict=True):
                found[row] = logits
                values = self._key(row), json.dumps(logits)
                self._db.execute("insert or replace into logits values (?, ?)", values)
        return [found[row] for row in rows]

    def kept(self, row: Row) -> Logits | None:
        query = self._db.execute("select value from logits where key = ?", (self._key(row),))
        return next((tuple(json.loads(value)) for (value,) in query.fetchall()), None)

    def _key(self, row: Row) -> bytes:
        return hashlib.sha256(json.dumps([self.prepared.digest, row]).encode()).digest()

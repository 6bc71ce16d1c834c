"""A dictionary that lasts from one run to the next, as in Pygame Zero 1.3."""

from typing import Any

import _host


class Storage(dict[str, Any]):
    path = ".pgzero-storage.json"

    def load(self) -> None:
        self.clear()
        saved = _host.read_file(self.path)
        if saved is not None:
            import json

            self.update(json.loads(saved.decode()))

    def save(self) -> None:
        if self or _host.read_file(self.path) is not None:
            import json

            _host.write_file(self.path, json.dumps(dict(self)).encode())


storage = Storage()
storage.load()

"""The bundled sheets, cards and tables. The rulebook prints none, so ours are stand-ins."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from tqt.dungeon.model.content import Content


@cache
def bundled() -> Content:
    merged: dict[str, Any] = {}
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            for section, entries in msgspec.toml.decode(file.read_bytes()).items():
                merged[section] = merged[section] | entries if section in merged else entries
    return msgspec.convert(merged, Content)

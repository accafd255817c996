"""The Characters, Skills and Items. The rulebook prints none, so ours are stand-ins."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from tqt.questcards.cards import Box


@cache
def bundled() -> Box:
    merged: dict[str, Any] = {}
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            merged |= msgspec.toml.decode(file.read_bytes())
    return msgspec.convert(merged, Box)

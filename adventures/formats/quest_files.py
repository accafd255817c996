"""The Quest Cards file. docs/quest-cards.md describes it."""

import json
import re
from functools import cache

import msgspec
from django.template.loader import render_to_string
from django.utils import translation

from adventures.formats import files
from tqt.engine.words import speak
from tqt.questcards import check
from tqt.questcards.quest import VERSION, Quest

FORMAT = "tqt-questcards"


_SHEETS = ("mansion", "mountain", "items")
_TYPES = ("creature", "monster", "hazard", "trap", "quest", "dead_end")


@cache
def pictures() -> tuple[str, ...]:
    """The drawings that a card may use. Read from the art, so a new one needs no list."""
    art = "".join(render_to_string(f"art/questcards/{sheet}.svg") for sheet in _SHEETS)
    return (*re.findall(r'<symbol id="qc-(\w+)"', art), *_TYPES)


def write(quest: Quest) -> str:
    """A line for each row of the map and each card."""
    fields = []
    for name, value in msgspec.to_builtins(quest).items():
        if name == "map" and value:
            text = "[\n" + ",\n".join(f"    {_json(row)}" for row in value) + "\n  ]"
        elif name == "cards" and value:
            lines = (f"    {_json(id)}: {_json(card)}" for id, card in value.items())
            text = "{\n" + ",\n".join(lines) + "\n  }"
        else:
            text = _json(value)
        fields.append(f'  "{name}": {text}')
    return "{\n" + ",\n".join(fields) + "\n}\n"


def read(text: str) -> Quest:
    """The Quest in a file, or `BadFile`. Only `checked` says that it can be played."""
    return files.convert(files.parse(text), FORMAT, VERSION, Quest)


def lacks(quest: Quest) -> list[str]:
    """All that stops it from being played. Until that is nothing, it is a draft."""
    return [speak(fault, translation) for fault in check.faults(quest, pictures())]


def checked(quest: Quest) -> Quest:
    files.refuse_any(check.faults(quest, pictures()))
    return quest


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)

"""Reads what was entered in a form. A refusal names the entry that is at fault."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.basic.improvising.entries import Choice, Entry, names_in
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Refusal
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

MISSING = phrase("entry.missing", _("%(field)s: fill this in."))
TWICE = phrase("entry.twice", _("%(field)s: give only one."))
OUT_OF_RANGE = phrase("entry.range", _("%(field)s: enter a whole number from %(low)s to %(high)s."))
OFF_THE_STEPS = phrase(
    "entry.steps", _("%(field)s: enter a number from %(low)s to %(high)s, in steps of %(step)s.")
)
NO_SUCH_CHOICE = phrase("entry.choice", _("%(field)s: that is not one of the choices here."))
NONE_TICKED = phrase("entry.none-ticked", _("%(field)s: tick at least one."))
NOT_TICKED = phrase("entry.not-ticked", _("%(field)s: this is filled in, but not ticked."))
TOO_LONG = phrase("entry.too-long", _("%(field)s: use at most %(n)s characters."))
UNPRINTABLE = phrase("entry.unprintable", _("%(field)s: use only characters that can be shown."))
NO_FLOOR = phrase("entry.no-floor", _("%(field)s: pick a floor square."))

_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(\.[0-9]{1,9})?")
_SQUARE = re.compile("([0-9]{1,4}),([0-9]{1,4})")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def read(scene: Scene, command: Command, entries: Iterable[Entry]) -> dict[str, Any]:
    """The values, by the names of the struct's fields. One that may be left out is left out."""
    values = {}
    for entry in entries:
        texts = [" ".join(text.split()) for text in command.entries(entry.name)]
        if texts or entry.required or entry.kind in ("tick", "effects"):
            values[entry.name.rpartition(".")[2]] = _value(scene, command, entry, texts)
    return values


def _value(scene: Scene, command: Command, entry: Entry, texts: list[str]) -> object:
    if entry.kind == "effects":
        return _effects(scene, command, entry, _ticked(entry, texts))
    if entry.kind == "ticks":
        if not texts:
            raise Refusal(NONE_TICKED(field=entry.label))
        return tuple(choice.value for choice in _ticked(entry, texts))
    if len(texts) > 1:
        raise Refusal(TWICE(field=entry.label))
    text = "".join(texts)
    if entry.kind == "tick":
        if text not in ("", "on"):
            raise Refusal(NO_SUCH_CHOICE(field=entry.label))
        return bool(text)
    if not text:
        if not entry.optional:
            raise Refusal(MISSING(field=entry.label))
        return None
    if entry.kind == "choice":
        return _ticked(entry, texts)[0].value
    if entry.kind == "square":
        return _square(scene, entry, text)
    return _number(entry, text) if entry.kind == "number" else _text(entry, text)


def _ticked(entry: Entry, ids: list[str]) -> list[Choice]:
    choices = {choice.id: choice for choice in entry.choices}
    if not choices.keys() >= set(ids):
        raise Refusal(NO_SUCH_CHOICE(field=entry.label))
    return [choices[id] for id in dict.fromkeys(ids)]


def _effects(scene: Scene, command: Command, entry: Entry, ticked: list[Choice]) -> tuple[Any, ...]:
    for choice in entry.choices:
        if choice not in ticked and any(map(command.entries, names_in(choice.entries))):
            raise Refusal(NOT_TICKED(field=choice.name))
    return tuple(choice.value(**read(scene, command, choice.entries)) for choice in ticked)


def _number(entry: Entry, text: str) -> int:
    number = Decimal(text) * entry.unit if _NUMBER.fullmatch(text) else None
    if number is None or number % 1 or not entry.low <= number <= entry.high:
        low, high = entry.limits
        if entry.unit == 1:
            raise Refusal(OUT_OF_RANGE(field=entry.label, low=low, high=high))
        step = coins.shown(1, entry.unit)
        raise Refusal(OFF_THE_STEPS(field=entry.label, low=low, high=high, step=step))
    return int(number)


def _square(scene: Scene, entry: Entry, text: str) -> Square:
    found = _SQUARE.fullmatch(text)
    if not found or (square := (int(found[1]), int(found[2]))) not in scene.board.marks:
        raise Refusal(NO_FLOOR(field=entry.label))
    return square


def _text(entry: Entry, text: str) -> str:
    if len(text) > entry.high:
        raise Refusal(TOO_LONG(field=entry.label, n=entry.high))
    if _CONTROL.search(text):
        raise Refusal(UNPRINTABLE(field=entry.label))
    return text

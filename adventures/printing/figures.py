"""What an adventure makes of its monsters and items in words, for the key to its map."""

from collections.abc import Iterator

from django.utils import translation
from django.utils.translation import gettext as _
from msgspec.structs import replace

from tqt.dungeon.model.adventure import Monster
from tqt.dungeon.model.changes import VALUE_NAMES
from tqt.dungeon.model.fields import described, references
from tqt.dungeon.model.grid import Square
from tqt.dungeon.wording import Wording
from tqt.engine.words import speak, worded

_OWN = ("side", *VALUE_NAMES, "items", "abilities", "immune", "spells")


def places(wording: Wording) -> Iterator[tuple[Square, str]]:
    """Each monster that has a name, or differs from its sheet."""
    for monster in wording.adventure.monsters:
        sheet = wording.content.sheets[monster.kind]
        # The table of monsters does not say that a prisoner is no enemy.
        sided = (
            monster if monster.side or sheet.side == "enemy" else replace(monster, side=sheet.side)
        )
        kind, own = _(sheet.name), list(_own(wording, sided))
        if monster.name or own:
            called = f"{_(monster.name)} ({kind})." if monster.name else f"{kind}."
            yield monster.at, " ".join([called, *own])


def _own(wording: Wording, monster: Monster) -> Iterator[str]:
    for name in _OWN:
        if getattr(monster, name) not in (None, ()):
            yield _labelled(wording, monster, name)


def groups(wording: Wording) -> Iterator[tuple[str, str]]:
    """Each that a rule calls by name, with its members on the map."""
    adventure, naming = wording.adventure, wording.naming
    parts = (part for _where, part in (*adventure.pieces(), *adventure.terms()))
    named = (name for part in parts for _f, refers, name in references(part) if refers == "group")
    for group in dict.fromkeys(filter(None, named)):
        if (members := naming.members(group)) and not naming.only_member(group):
            each = (worded("%s %s", naming.kind(m), wording.place(m.at)) for m in members)
            yield group, speak(tuple(each), translation)


def rules(wording: Wording) -> Iterator[str]:
    adventure = wording.adventure
    for said in (*map(wording.of, adventure.standing), *map(wording.of, adventure.disguises)):
        yield speak(said, translation)
    if adventure.barred_elements:
        yield _labelled(wording, adventure, "barred_elements")


def _labelled(wording: Wording, piece: object, name: str) -> str:
    kind: type = type(piece)
    value = speak(wording.field(piece, name), translation).removesuffix(".")
    return f"{_(described(kind)[name].label)}: {value}."

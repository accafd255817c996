"""What an adventure makes of its monsters and items in words, for the key to its map."""

from collections.abc import Iterator

from django.utils import translation
from django.utils.translation import gettext as _

from tqt.dungeon.model.adventure import Monster
from tqt.dungeon.model.changes import VALUE_NAMES
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.grid import Square
from tqt.dungeon.wording import Wording
from tqt.engine.words import speak

_OWN = ("side", *VALUE_NAMES, "items", "abilities", "immune", "spells")


def places(wording: Wording) -> Iterator[tuple[Square, str]]:
    """Each monster that has a name, or differs from its sheet."""
    for monster in wording.adventure.monsters:
        kind, own = _(wording.content.sheets[monster.kind].name), list(_own(wording, monster))
        if monster.name or own:
            called = f"{_(monster.name)} ({kind})." if monster.name else f"{kind}."
            yield monster.at, " ".join([called, *own])


def _own(wording: Wording, monster: Monster) -> Iterator[str]:
    for name in _OWN:
        if getattr(monster, name) not in (None, ()):
            yield _labelled(wording, monster, name)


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

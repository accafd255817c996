"""The checker's faults and doubts, in plain words and with the squares to mark."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy as lazy

from tqt.dungeon.checking import check, ineffective, reachability
from tqt.dungeon.model.adventure import (
    TRAP_NAMES,
    Adventure,
    Door,
    Monster,
    Note,
    Prop,
    Trap,
    Treasure,
)
from tqt.dungeon.model.cards import Content
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.model.triggers import Trigger
from tqt.engine.words import Message, speak

MOST = 200
"""The most findings of each sort that are shown at once."""

PIECES = {
    "walls": lazy("Wall"), "gaps": lazy("Opening"), "rubble": lazy("Rubble"),
    "terrains": lazy("Terrain"),
    "doors": lazy("Door"), "starts": lazy("Start"), "exits": lazy("Exit"),
    "props": lazy("Furniture"), "monsters": lazy("Monster"), "traps": lazy("Trap"),
    "treasures": lazy("Treasure"), "hoards": lazy("Treasure card"), "notes": lazy("Note"),
    "objectives": lazy("Objective"), "triggers": lazy("Trigger"),
}  # fmt: skip
"""What one piece of each of an adventure's lists is called."""

_WHERE = re.compile(r"(\w+)(?:\[(\d+)\])?(?:\.then\[(\d+)\])?")
_PICK_SQUARE = lazy("Pick its place on the map.")
_PICK_DOOR = lazy("Pick a door on the map.")
_PICK_GROUP = lazy("Choose a group. A monster is given one in its own form.")
_PLAIN = {
    "check.off-floor": lazy("It needs a place on the floor."),
    "check.into-rock": lazy("It leads into rock."),
    "check.overlap": lazy("It overlaps another piece."),
    "check.in-prop": lazy("It is inside furniture that nobody can stand on."),
    "check.no-lever": lazy("There is no lever where it expects one."),
    "check.not-a-room": lazy("It must be in a room."),
    "check.not-beside": lazy("It can have just one more square, next to its own."),
    "check.side-and-also": lazy("It can watch an edge or more squares, but not both."),
    "check.not-a-name": lazy("Its group must be one word of plain letters and digits."),
    "check.unknown": lazy("“%(name)s” is not in your compendium, so choose another."),
    "check.bad-round": lazy("Say in which round."),
    "check.missing title": lazy("Give the adventure a title."),
    "check.missing at": _PICK_SQUARE,
    "check.missing door": _PICK_DOOR,
    "check.missing tag": _PICK_GROUP,
    "check.no-such door": _PICK_DOOR,
    "check.no-such tag": _PICK_GROUP,
    "check.no-such at": lazy("Pick the square of the lever or the chest."),
    "check.no-such objective": lazy("Choose an objective. They are written under Story."),
    "check.no-such after": lazy("The objective that it waits for is gone."),
}
"""By the fault's key, alone or with the last field of its place in the file."""


@dataclass(frozen=True)
class Finding:
    text: str
    blocks: bool
    """Whether the adventure is a draft until it is mended."""
    squares: tuple[Square, ...] = ()
    field: str = ""
    index: int | None = None
    is_area: bool = False


def faults(adventure: Adventure, content: Content) -> list[Finding]:
    """The findings that keep an adventure from being played."""
    found = islice(check.faults(adventure, content), MOST)
    return [_finding(fault, adventure, content, blocks=True) for fault in found]


def remarks(adventure: Adventure, content: Content) -> list[Finding]:
    """What will not do what it says, although the adventure can be played."""
    found = islice(ineffective.remarks(adventure, content), MOST)
    return [_finding(remark, adventure, content, blocks=False) for remark in found]


def findings(adventure: Adventure, content: Content) -> list[Finding]:
    found = [*faults(adventure, content), *remarks(adventure, content)]
    for doubt in islice(reachability.doubts(adventure, content), MOST):
        text = speak(doubt.message, translation)
        found.append(Finding(text, False, doubt.squares, is_area=doubt.is_area))
    return found


def _finding(fault: Message, adventure: Adventure, content: Content, *, blocks: bool) -> Finding:
    params = dict(fault.params)
    where = str(params.get("where", ""))
    if not (parts := _WHERE.match(where)):
        return Finding(speak(fault, translation), blocks)
    field, index = parts[1], int(parts[2]) if parts[2] and parts[1] in PIECES else None
    piece = None if index is None else getattr(adventure, field)[index]
    name = _name(field, index, piece, content)
    if "field" in params:
        struct: type = type(piece)
        params["field"] = _(described(struct)[str(params["field"])].label)
    if parts[3] and piece:
        effect = _(piece.then[int(parts[3])].label)
        name = _("%(piece)s, “%(effect)s”") % {"piece": name, "effect": effect}
    if plain := _PLAIN.get(f"{fault.key} {where.rpartition('.')[2]}") or _PLAIN.get(fault.key):
        text = _("%(piece)s: %(fault)s") % {"piece": name, "fault": plain % params}
    else:
        text = speak(Message(fault.key, tuple((params | {"where": name}).items())), translation)
    return Finding(text, blocks, _squares(piece), field, index)


def _name(field: str, index: int | None, piece: Any, content: Content) -> str:
    match piece:
        case Monster(kind=kind) if kind in content.sheets:
            return piece.name or _(content.sheets[kind].name)
        case Prop(kind=kind) if kind in content.props:
            return _(content.props[kind].name)
        case Trap(kind=kind):
            return _("%s trap") % _(TRAP_NAMES[kind])
        case Note(letter=letter) if letter:
            return _("Note %s") % letter
        case Trigger() if index is not None:
            return _("Trigger %s") % (index + 1)
    if field in PIECES:
        return str(PIECES[field])
    about = described(Adventure).get(field)
    return _(about.label) if about and about.label else field


def _squares(piece: Any) -> tuple[Square, ...]:
    match piece:
        case Prop() | Trap():
            return tuple(piece.squares)
        case Door(edge=edge) | Trigger(door=tuple() as edge):
            return sides(edge)
        case Monster(at=at) | Treasure(at=at) | Trigger(at=tuple() as at):
            return (at,)
        case Note(at=squares):
            return squares
        case (x, y, side):
            return sides((x, y, side))
        case (x, y):
            return ((x, y),)
    return ()

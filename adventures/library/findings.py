"""The checker's faults and doubts, in plain words and with the squares to mark."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy as lazy
from msgspec import Struct

from tqt.dungeon.checking import check, ineffective, reachability
from tqt.dungeon.checking.texts import excerpt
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
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.model.named import Named
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.triggers import Trigger
from tqt.engine.words import Message, speak

MOST = 200
"""The most findings of each sort that are shown at once."""

PIECES = {
    "walls": lazy("Wall"), "gaps": lazy("Opening"), "rubble": lazy("Rubble"),
    "terrains": lazy("Terrain"), "levels": lazy("Level"), "links": lazy("Link"),
    "doors": lazy("Door"), "starts": lazy("Start"), "exits": lazy("Exit"),
    "props": lazy("Furniture"), "monsters": lazy("Monster"), "traps": lazy("Trap"),
    "treasures": lazy("Treasure"), "hoards": lazy("Treasure card"), "notes": lazy("Note"),
    "objectives": lazy("Objective"), "triggers": lazy("Rule"),
    "areas": lazy("Area"), "variables": lazy("Variable"), "endings": lazy("Ending"),
    "standing": lazy("Standing rule"), "disguises": lazy("Disguise"),
    "rewards": lazy("Reward"), "objects": lazy("Object"), "shops": lazy("Shop"),
    "handouts": lazy("Handout"), "sounds": lazy("Sound"),
}  # fmt: skip
"""What one piece of each of an adventure's lists is called."""

_STEP = re.compile(r"\[(\d+)\]|(\w+)")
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
    "check.no-such": lazy("It names %(name)s, which the adventure does not have."),
    "check.missing": lazy("This must be filled in."),
    "check.missing name": lazy("It needs a name."),
    "check.repeated name": lazy("Another one has that name."),
    "check.cannot-ask": lazy("Nobody can roll or choose there, so use something else."),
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
    path: tuple[str | int, ...] = ()
    """The keys that lead from the top of the file to the value at fault."""
    brief: str = ""
    """The text without the piece's name, to stand beside that value's control."""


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
    steps = _STEP.findall(str(params.get("where", "")))
    if not (path := tuple(key or int(number) for number, key in steps)):
        return Finding(speak(fault, translation), blocks)
    field, values = str(path[0]), list(_along(adventure, path))
    index = path[1] if len(values) > 1 and isinstance(path[1], int) and field != "map" else None
    piece = None if index is None else values[1]
    name = _name(field, index, piece, content)
    holder = next((each for each in reversed(values) if isinstance(each, Struct)), adventure)
    if "field" in params:
        path = (*path, str(params["field"]))
        params["field"] = _label(holder, str(params["field"]))
    elif fault.key == "check.off-floor" and isinstance(piece, Trigger) and hasattr(holder, "at"):
        path = (*path, "at")
    if listed := [each for each in values[2:] if isinstance(each, Effect | Predicate)]:
        name = _("%(piece)s, “%(effect)s”") % {"piece": name, "effect": _(listed[-1].label)}
    key = "check.missing" if params.get("name") in ("", "“”") else fault.key
    plain = _PLAIN.get(f"{fault.key} {path[-1]}") or _PLAIN.get(key)
    if plain is _PLAIN["check.missing"] and (label := _label(holder, str(path[-1]))):
        name = _("%(piece)s, “%(effect)s”") % {"piece": name, "effect": label}
    if plain:
        brief = plain % params
        text = _("%(piece)s: %(fault)s") % {"piece": name, "fault": brief}
    else:
        told = Message(fault.key, tuple((params | {"where": name}).items()))
        brief = text = speak(told, translation)
    return Finding(text, blocks, _squares(piece), field, index, path=path, brief=brief)


def _along(value: Any, path: tuple[str | int, ...]) -> Iterator[Any]:
    """Each value on the way, as far as the path names one."""
    for step in path:
        if isinstance(step, str) and step not in getattr(value, "__struct_fields__", ()):
            return
        value = getattr(value, step) if isinstance(step, str) else value[step]
        yield value


def _label(holder: Struct, field: str) -> str:
    struct: type = type(holder)
    about = described(struct).get(field)
    return _(about.label) if about and about.label else ""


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
            return _("Rule %s") % (index + 1)
        case Named(name=name) if name.strip():
            return f"“{excerpt(name)}”"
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

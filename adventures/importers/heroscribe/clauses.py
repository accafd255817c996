"""The sentences of a note that are plain enough to become rules: finds and false doors."""

import re

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers.draft import NICHES
from adventures.importers.report import Report, place
from tqt.dungeon.checking.check import faults
from tqt.dungeon.checking.texts import MAX_TEXT
from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import ROCK, Adventure, Door, Note, Treasure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect, Effects
from tqt.dungeon.model.grid import Edge, Square, around, distance, sides
from tqt.dungeon.rules.effects.figures.loot import Give, Gold

_HOLDS = re.compile(r"\b(?:contains?|finds?|found|holds?|there are|enthält)\b", re.IGNORECASE)
_DEPENDS = re.compile(r"\b(?:kill|defeat|dead|unless|roll|not contain|fool)", re.IGNORECASE)
_GOLD = re.compile(r"(?<![\d,.])\b([1-9]\d{0,3}) gold", re.IGNORECASE)
_POTIONS = re.compile(r"\b(an?|one|two) (?:potions? of healing|healing potions?)", re.IGNORECASE)
_FALSE = re.compile(r"\b(?:is a false door|are false doors)\b", re.IGNORECASE)


def with_clauses(adventure: Adventure, content: Content, report: Report) -> Adventure:
    board = Board(adventure, content)
    chests = {prop.at for prop in adventure.props if prop.kind == "chest"}
    treasures: dict[Square, Treasure] = {}
    false: set[Edge] = set()
    notes = []
    for note in adventure.notes:
        finds = {at: then for at, then in _finds(note, chests, board) if at not in treasures}
        for at, then in finds.items():
            treasures[at] = Treasure(at, then)
            sentence = _("Note %(letter)s: the app hands out its gold and potions at %(place)s.")
            report.rule(sentence % {"letter": note.letter, "place": place(at)})
        remark = _("(The app hands out the gold and the healing potions.)")
        text = f"{note.text}\n{remark}"
        notes.append(replace(note, text=text) if finds and len(text) <= MAX_TEXT else note)
        for mark in note.at if _FALSE.search(note.text) else ():
            false.update(_doors_by(mark, adventure))
    for edge in sorted(false):
        report.rule(_("The door at %s is false, as a note says.") % place(edge[:2]))
    adventure = replace(
        adventure,
        notes=tuple(notes),
        treasures=tuple(treasures.values()),
        doors=tuple(Door(d.edge, false=True) if d.edge in false else d for d in adventure.doors),
    )
    if not false:
        return adventure
    # A niche stays if something stands in it.
    walled = _without_niches(adventure, false)
    return adventure if any(faults(walled, content)) else walled


def _finds(note: Note, chests: set[Square], board: Board) -> list[tuple[Square, Effects]]:
    """In the chests by its mark, or else hidden in that room. In doubt, it stays a note."""
    text = " ".join(note.text.split())
    if not note.at or not _HOLDS.search(text) or _DEPENDS.search(text):
        return []
    gold: list[Effect] = [Gold(int(coins)) for coins in _GOLD.findall(text)]
    count = sum(2 if word.lower() == "two" else 1 for word in _POTIONS.findall(text)[:5])
    potions = (Give("healing_draught"),) * count
    if not (gold or potions):
        return []
    mark = note.at[0]
    room = {*board.area(mark), *around(mark)} if mark not in board.rooms else board.area(mark)
    near = sorted(chests.intersection(room), key=lambda at: (distance(at, mark), at))
    if len(gold) > 1:
        is_clear = len(gold) == len(near) and not potions
        return [(at, (coins,)) for at, coins in zip(near, gold, strict=True)] if is_clear else []
    places = near if "each chest" in text.lower() else near[:1]
    if not near and mark in board.rooms:
        places = [at for at in room if at not in board.impassable][:1]
    return [(at, (*gold, *potions)) for at in places]


def _without_niches(adventure: Adventure, false: set[Edge]) -> Adventure:
    """A door into rock was given a square behind it, which a false one does not need."""
    behind = {square for edge in false for square in sides(edge)}
    rows = tuple(
        "".join(ROCK if c in NICHES and (x, y) in behind else c for x, c in enumerate(row))
        for y, row in enumerate(adventure.map)
    )
    floors = {mark: floor for mark, floor in adventure.floors.items() if mark in "".join(rows)}
    return replace(adventure, map=rows, floors=floors)


def _doors_by(mark: Square, adventure: Adventure) -> list[Edge]:
    """The nearest shut one, if the mark is by it."""
    used = {*adventure.starts, *adventure.exits, *(each.at for each in adventure.monsters)}
    plain = (door.edge for door in adventure.doors if door.state == "closed")
    shut = (edge for edge in plain if used.isdisjoint(sides(edge)))
    near = sorted((min(distance(mark, side) for side in sides(edge)), edge) for edge in shut)
    return [edge for steps, edge in near[:1] if steps <= 1]

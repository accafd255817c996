"""Where the party comes in and goes out, from whatever hints a file gives."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from adventures.importers.report import Report, place
from tqt.dungeon.checking import reachability
from tqt.dungeon.checking.check import FULL_PARTY
from tqt.dungeon.content import bundled
from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import Adventure, Door
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Square, sides


@dataclass(frozen=True)
class Entrance:
    squares: list[Square]
    sentence: str
    """Tells the reader that the party starts here. `%(place)s` is filled in."""


def settle(
    adventure: Adventure,
    entrances: Iterable[Entrance],
    exits: Iterable[Square],
    report: Report,
    content: Content | None = None,
) -> Adventure:
    """Start at the first entrance that can be stood on, and make sure of an exit."""
    content = content or bundled()
    board = Board(adventure, content)
    monsters = {monster.at for monster in adventure.monsters}
    passable = board.marks.keys() - board.impassable
    if not passable - monsters:
        return adventure
    entrance = next((each for each in entrances if passable.intersection(each.squares)), None)
    entrance = entrance or _choose(board, passable, monsters)
    seeds = [square for square in entrance.squares if square in passable]
    report.change(entrance.sentence % {"place": place(seeds[0])})

    # Left to itself, the engine would put those who do not fit anywhere on the map.
    reachable = walk(board, seeds)
    starts = [square for square in reachable if square not in monsters]
    starts = starts[: max(FULL_PARTY, len(seeds))] or seeds
    if beyond := set(starts).difference(walk(board, seeds, doors=False)):
        sentence = _("The start has room for only %s, so any others begin beyond a door.")
        warning = sentence % (len(starts) - len(beyond))
        report.change(warning)
        # The usual party at least is not split: a door between two of its squares stands open.
        usual = set(starts[: len(content.usual_party)])
        doors = tuple(
            Door(door.edge, "open") if usual.issuperset(sides(door.edge)) else door
            for door in adventure.doors
        )
        instructions = f"{adventure.instructions}\n\n{warning}".strip()
        adventure = replace(adventure, doors=doors, instructions=instructions)

    ways_out = list(dict.fromkeys(square for square in exits if square in passable))
    if reachable.keys().isdisjoint(ways_out):
        ways_out += seeds
        report.change(_("No other exit can be reached, so the party leaves where it starts."))
    adventure = replace(adventure, starts=tuple(starts), exits=tuple(ways_out))
    if cut_off := monsters - reachable.keys():
        _report_cut_off(sorted(cut_off - reachability.reachable(adventure, content)), report)
    return adventure


def _choose(board: Board, passable: set[Square], monsters: set[Square]) -> Entrance:
    """The square farthest from any monster, in the largest part of the map."""
    largest: list[Square] = []
    left = set(passable)
    while left:
        part = list(walk(board, [min(left)]))
        left.difference_update(part)
        largest = max(largest, part, key=len)
    threats = [square for square in largest if square in monsters]
    square = list(walk(board, threats))[-1] if threats else largest[0]
    return Entrance([square], _("The file marks no start, so one was chosen at %(place)s."))


def walk(board: Board, seeds: list[Square], *, doors: bool = True) -> dict[Square, None]:
    """Every square that can be walked to, nearest first, and those behind a door after the rest."""
    found = dict.fromkeys(seeds)
    near, behind_doors = deque(found), deque[Square]()
    while near or behind_doors:
        square = (near or behind_doors).popleft()
        found[square] = None
        if doors and square in board.links and board.links[square] not in found:
            behind_doors.append(board.links[square])
        for other, door in board.ways[square]:
            if other in found or other in board.impassable or (door and not doors):
                continue
            if door:
                behind_doors.append(other)
            else:
                found[other] = None
                near.append(other)
    return found


def _report_cut_off(cut_off: list[Square], report: Report) -> None:
    if cut_off:
        sentence = ngettext(
            "No way leads from the start to %(n)s monster, at %(place)s. "
            "If the notes give one, such as a teleport, move the party there by hand.",
            "No way leads from the start to %(n)s monsters, one of them at %(place)s. "
            "If the notes give one, such as a teleport, move the party there by hand.",
            len(cut_off),
        )
        report.change(sentence % {"n": len(cut_off), "place": place(cut_off[0])})

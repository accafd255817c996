"""Ways that are not walked: trap doors, slides, teleports, and the stairs between boards."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import cast

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers.draft import Draft
from adventures.importers.heroscribe.board import Boards, Object
from adventures.importers.report import Report, place
from tqt.dungeon.checking.levels import LIMITS
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.model.levels import Level, Link, LinkKind
from tqt.dungeon.model.named import Area
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.rules.effects.flow.tables import Row, Table
from tqt.dungeon.rules.effects.moving.leading import Move
from tqt.dungeon.rules.effects.moving.stopping import EndMove
from tqt.dungeon.rules.effects.moving.teleporting import TeleportTo
from tqt.dungeon.rules.predicates.logic import Not
from tqt.dungeon.rules.predicates.states import Stands
from tqt.dungeon.rules.quantities.rolling import Roll

_MOST_SLIDES = 20
_TELEPORTS = re.compile(r"\bdoor\b[^\n]{0,200}\bteleport", re.IGNORECASE)


class Passages:
    def __init__(self, draft: Draft, boards: Boards, report: Report) -> None:
        self._draft, self._boards, self._report = draft, boards, report
        self._links: list[Link] = []
        self._levels: tuple[Level, ...] = ()
        self._areas: list[Area] = []
        self._triggers: list[Trigger] = []

    def laid_on(self, adventure: Adventure) -> Adventure:
        return replace(
            adventure,
            links=tuple(self._links),
            levels=self._levels,
            areas=tuple(self._areas),
            triggers=tuple(self._triggers),
        )

    def pair(self, ends: list[Object]) -> list[Object]:
        """Those with the same id, in the order of the file. Returns the ones that are left."""
        waiting: dict[str, Object] = {}
        left: list[Object] = []
        for end in ends:
            other = waiting.pop(end.piece.id, None)
            if other is None:
                waiting[end.piece.id] = end
            elif self._can_link([other.at, end.at]):
                self._links.append(Link(other.at, end.at, cast(LinkKind, end.piece.ours)))
                sentence = _("%(piece)s is linked with the one at %(place)s. Check the pair.")
                self._report.rule(sentence % {"piece": other.label, "place": place(end.at)})
                self._report.count(other.piece.counted)
                self._report.count(end.piece.counted)
            else:
                left += other, end
        return [*left, *waiting.values()]

    def slide(self, tile: Object, squares: list[Square]) -> None:
        """It runs the way that it faces. Its foot can be climbed, so that it strands nobody."""
        marks = self._draft.marks
        squares = squares if tile.facing in "SE" else squares[::-1]
        # A tile may lie across a wall, and nobody slides through that.
        squares = [square for square in squares if marks[square] == marks[squares[-1]]]
        if len(squares) < 2 or len(self._areas) >= _MOST_SLIDES:
            return
        path = Area(_("Slide %s") % (len(self._areas) + 1), tuple(squares), path=True)
        then = Move(Where(area=path.name), "along", len(squares)), EndMove()
        above = (Not((Stands(Where(squares[-1])),)),)
        self._areas.append(path)
        self._triggers.append(
            Trigger("enter", then, area=path.name, provided=above, times=0, name=path.name)
        )
        sentence = _(
            "A slide carries adventurers from %(place)s to %(other)s. Check its direction."
        )
        self._report.rule(sentence % {"place": place(squares[0]), "other": place(squares[-1])})

    def part_boards(self) -> bool:
        """Make each board a level, unless a way between two needs its door."""
        draft, boards = self._draft, self._boards
        ways = sorted(boards.bridges | (boards.seams & draft.doors.keys()))
        ends = [square for edge in ways for square in sides(edge)]
        guarded = {(*trap.at, trap.side) for trap in draft.traps.values()} | draft.locks.keys()
        if not 1 < len(boards.origins) <= LIMITS["levels"]:
            return False
        if not self._can_link(ends) or any(
            edge in guarded or draft.doors.get(edge) == "secret" for edge in ways
        ):
            self._report.change(_("The boards stay one map, as stairs cannot replace every way."))
            return False
        for edge in ways:
            draft.doors.pop(edge, None)
            draft.walls.add(edge)
            self._links.append(Link(*sides(edge)))
        numbered = enumerate(boards.origins, 1)
        self._levels = tuple(Level(_("Board %s") % n, at, boards.size) for n, at in numbered)
        sentence = _("Each board is a level. Ways between them that became stairs: %s.")
        self._report.rule(sentence % len(ways))
        return True

    def join_stairways(self, stairways: list[list[Square]]) -> Iterator[list[Square]]:
        """From each level to the next, where nothing else joins them. Yields those it uses."""
        for upper, lower in pairwise(self._levels):
            if any(
                lower.holds(link.at) != lower.holds(link.to) for link in self._links_above(lower)
            ):
                continue
            used = {link.to for link in self._links}
            down = [each for each in stairways if upper.holds(each[0]) and each[0] not in used]
            up = [each for each in stairways if lower.holds(each[0])]
            if down and up and self._can_link([down[-1][-1], up[0][0]]):
                self._links.append(Link(down[-1][-1], up[0][0]))
                sentence = _("The stairs at %(place)s lead to those at %(other)s. Check the pair.")
                self._report.rule(
                    sentence % {"place": place(down[-1][0]), "other": place(up[0][0])}
                )
                yield from (down[-1], up[0])

    def by_numbers(
        self, marks: Mapping[str, list[Square]], text: str, clouds: list[Square]
    ) -> None:
        """Numbers on the map that cover every result of a roll are where it sends a figure."""
        landings = {
            int(number): squares[0]
            for mark, squares in marks.items()
            for number in mark.split("-")
            if number.isdigit() and squares[0] not in self._draft.impassable
        }

        def roll(dice: int) -> tuple[Effect, ...]:
            results = range(dice, 6 * dice + 1)
            if not landings.keys() >= {*results}:
                return ()
            rows = (Row(n, then=(TeleportTo(Where(landings[n])),)) for n in results)
            return EndMove(), Table(tuple(rows), Roll(dice=dice))

        if _TELEPORTS.search(text) and (then := roll(2)):
            self._triggers.append(Trigger("cross", then, times=0, name=_("Teleporting doors")))
            self._report.rule(
                _("Every door teleports an adventurer to the number that two dice show.")
            )
        elif clouds and (then := roll(1)):
            self._triggers.append(Trigger("enter", then, at=clouds[0], times=0, name=_("Cloud")))
            sentence = _("The cloud at %s sends an adventurer to the number that one die shows.")
            self._report.rule(sentence % place(clouds[0]))

    def _links_above(self, level: Level) -> Iterator[Link]:
        earlier = self._levels[: self._levels.index(level)]
        for link in self._links:
            if any(each.holds(link.at) or each.holds(link.to) for each in earlier):
                yield link

    def _can_link(self, ends: list[Square]) -> bool:
        every = [*ends, *(end for link in self._links for end in (link.at, link.to))]
        is_open = all(
            end in self._draft.marks and end not in self._draft.impassable for end in ends
        )
        return is_open and len({*every}) == len(every) <= 2 * LIMITS["links"]

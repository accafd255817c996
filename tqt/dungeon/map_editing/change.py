"""One change to the map while it is being made, and what follows once it is done."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from tqt.dungeon.checking import check
from tqt.dungeon.geometry.edited_map import EDITS, between, without
from tqt.dungeon.model.adventure import Prop
from tqt.dungeon.model.grid import Edge, Square, edge_between, sides
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.views import scenery
from tqt.engine.commands import Refusal
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

MOST_CHANGES = 300
"""Every stored command holds them all."""

CHANGED = phrase("map.changed", _("The Warlock changes the map."))
TOO_MANY = phrase(
    "map.too-many", _("A game's map can differ from its adventure by at most %(most)s pieces.")
)
ON_ROCK = phrase("map.on-rock", _("It would reach into rock."))
ON_FIGURE = phrase("map.on-figure", _("%(who)s is in the way."))


class MapChange:
    def __init__(self, referee: Referee) -> None:
        self.referee, self.state, self.board = referee, referee.state, referee.board
        """The board stays as it was before the change."""
        self.adventure = referee.setting.edited(referee.state)
        self.news: list[Message] = []
        """For the EW alone."""
        self.opens = False
        """Whether the party may now see farther."""
        self.shows: list[Square] = []
        self.taken_away: set[Prop] = set()
        self._seen = _seen_by_the_party(referee)

    def add(self, name: str, piece: object) -> None:
        """To one of the adventure's lists."""
        self.set_lists(**{name: (*getattr(self.adventure, name), piece)})

    def drop(self, name: str, *pieces: object) -> None:
        self.set_lists(**{name: without(getattr(self.adventure, name), pieces)})

    def set_lists(self, **lists: Any) -> None:
        self.adventure = replace(self.adventure, **lists)

    def require_floor(self, squares: Iterable[Square]) -> None:
        if any(square not in self.board.marks for square in squares):
            raise Refusal(ON_ROCK())

    def require_no_figure(self, squares: Iterable[Square], *, across: bool = False) -> None:
        """With `across`, only a figure that covers them all is in the way."""
        referee, wanted = self.referee, set(squares)
        for figure in referee.in_play():
            covered = wanted.intersection(referee.squares(figure))
            if covered == wanted or (covered and not across):
                raise Refusal(ON_FIGURE(who=referee.name(figure)))

    def fault(self) -> Message | None:
        """The limit that the map would pass."""
        edits = between(self.referee.setting.adventure, self.adventure)
        if max(edits.added.count, edits.removed.count) > MOST_CHANGES:
            return TOO_MANY(most=MOST_CHANGES)
        return next(check.sizes(self.adventure), None)

    async def finish(self, by_rule: Message | None = None) -> None:
        """A special rule has its own line for the log, in place of the EW's."""
        referee, state = self.referee, self.state
        if fault := self.fault():
            raise Refusal(fault)
        edits = between(referee.setting.adventure, self.adventure)
        EDITS[state] = [edits] if edits else []
        referee.rearrange()
        # A board knows the doors' states by their order. Running procedures hold this very dict.
        doors = {door: state.doors[door] for door in referee.board.doors}
        state.doors.clear()
        state.doors.update(doors)
        # One line for every change in view, or a secret door could be told from a wall.
        in_view = _seen_by_the_party(referee) != self._seen
        if by_rule:
            referee.log(by_rule, "17.3", public=in_view)
        elif in_view:
            referee.log(CHANGED(), "19.1", "ruling")
        for line in () if by_rule else self.news:
            referee.log(line, "19.1", "ruling", public=False)
        if in_view:
            await placing.reveal(referee, self.shows)
        if in_view and self.opens:
            await placing.look_around(referee, *referee.adventurers())


def inner_edges(squares: Iterable[Square]) -> set[Edge]:
    """Those with one of the squares on either side."""
    own = set(squares)
    pairs = (((x, y), other) for x, y in own for other in ((x + 1, y), (x, y + 1)))
    return {edge_between(a, b) for a, b in pairs if b in own}


def _seen_by_the_party(scene: Scene) -> object:
    board, doors = scene.board, scene.state.doors
    walls = board.walls.union(board.doors[door] for door in doors if doors[door] == "secret")
    return (
        {edge for edge in walls if any(map(scene.is_revealed, sides(edge)))},
        scenery.doors(scene, secrets=False),
        scenery.rubble(scene, secrets=False),
        scenery.props(scene, secrets=False),
        scenery.traps(scene, secrets=False),
    )

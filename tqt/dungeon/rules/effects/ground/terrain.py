"""Adding, removing and spreading terrain."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.ground.terrain import lay
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("Terrain and furniture")

TerrainName = Annotated[str, about(_("Terrain"), refers="terrain")]
Place = Annotated[Where, about(_("Where"))]

_UNITS = {"rooms": _("Whole rooms"), "squares": _("Squares")}


class AddTerrain(Effect, frozen=True):
    terrain: TerrainName
    where: Place = Where()

    label = _("Add terrain")
    group = GROUP
    sentence = _("“%(terrain)s” now covers %(where)s.")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares = await selecting.pick_squares(referee, self.where, on)
        await lay(referee, self.terrain, referee.board.terrain[self.terrain].union(squares))


class RemoveTerrain(Effect, frozen=True):
    terrain: TerrainName
    where: Annotated[Where | None, about(_("Where"), unset=_("Everywhere"))] = None

    label = _("Remove terrain")
    group = GROUP
    sentence = _("“%(terrain)s” is gone from %(where)s.")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        gone = await selecting.pick_squares(referee, self.where, on) if self.where else None
        squares = referee.board.terrain[self.terrain]
        await lay(referee, self.terrain, () if gone is None else squares.difference(gone))

    def wording(self, say: Say) -> Message:
        return say(self.sentence if self.where else _("“%(terrain)s” is gone from the whole map."))


class SpreadTerrain(Effect, frozen=True):
    terrain: TerrainName
    by: Annotated[Literal["rooms", "squares"], about(_("It spreads by"), names=_UNITS)] = "rooms"
    amount: Annotated[int, Meta(ge=1, le=20), about(_("How many"))] = 1
    at: Annotated[
        Square | None, about(_("It begins at"), refers="square", unset=_("Where it already is"))
    ] = None
    along: Annotated[
        str, about(_("In the order of the path"), refers="area", unset=_("The nearest first"))
    ] = ""
    sealed: Annotated[bool, about(_("Shut doors hold it back"))] = False

    label = _("Spread terrain")
    group = GROUP
    sentence = _("“%(terrain)s” fills one more room")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        covered = set(referee.board.terrain[self.terrain])
        for _stretch in range(self.amount):
            covered.update(self._next(referee, covered))
        await lay(referee, self.terrain, covered)

    def _next(self, scene: Scene, covered: set[Square]) -> list[Square]:
        for square in (*filter(None, [self.at]), *selecting.area(scene, self.along)):
            stretch = scene.board.area(square) if self.by == "rooms" else (square,)
            if not covered.issuperset(stretch):
                return list(stretch)
        if self.along:
            return []
        if self.by == "rooms":
            return self._nearest_room(scene, covered)
        return [other for square in covered for other in self._beside(scene, square)]

    def _beside(self, scene: Scene, square: Square) -> Iterator[Square]:
        for other, door in scene.board.ways[square]:
            if not (door and self.sealed) or scene.state.doors[door] == "open":
                yield other

    def _nearest_room(self, scene: Scene, covered: set[Square]) -> list[Square]:
        """With the corridor on the way to it. After the last room, all the corridors."""
        before: dict[Square, Square] = {square: square for square in sorted(covered)}
        queue, rooms = list(before), scene.board.rooms
        for square in queue:
            if square in rooms and square not in covered:
                way = [square]
                while way[-1] not in covered:
                    way.append(before[way[-1]])
                return [*rooms[square], *way]
            fresh = [other for other in self._beside(scene, square) if other not in before]
            before.update(dict.fromkeys(fresh, square))
            queue += fresh
        return queue

    def wording(self, say: Say) -> Message:
        if self.by == "squares":
            one, more = _("“%(terrain)s” spreads by a square"), _BY_SQUARES
        else:
            one, more = self.sentence, _BY_ROOMS
        said = say(one if self.amount == 1 else more)
        for is_set, text in (
            (self.at, _("%(said)s, beginning at %(at)s")),
            (self.along, _("%(said)s, along “%(along)s”")),
            (self.sealed and not self.along, _("%(said)s, but not past a shut door")),
        ):
            said = say(text, said=said) if is_set else said
        return say("%s.", said)


_BY_SQUARES = _("“%(terrain)s” spreads by %(amount)s squares")
_BY_ROOMS = _("“%(terrain)s” fills %(amount)s more rooms")

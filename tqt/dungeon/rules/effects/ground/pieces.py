"""Adding and removing props, walls and traps. `map_editing/by_rule.py` makes the changes."""

from functools import partial
from typing import Annotated

from msgspec import Meta

from tqt.dungeon.model.adventure import FACING_NAMES, TRAP_NAMES, Prop, Trap, TrapKind
from tqt.dungeon.model.effects import IN_RULES, Effect, Effects
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import STEPS, Edge, Facing, Square, edge_between
from tqt.dungeon.model.selectors import THAT_FIGURE, Where
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving.steps import enter
from tqt.dungeon.rules.effects.ground.terrain import GROUP, Place
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Alteration
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import lay
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.firing import run
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

APPEARS = phrase("ground.appears", _("Something appears: %(prop)s."))
VANISHES = phrase("ground.vanishes", _("Something that stood there is gone."))
CAVES_IN = phrase("ground.caves-in", _("The way is blocked: %(prop)s."))
THROWN = phrase("ground.thrown", _("%(who)s is thrown clear."))
WALL_RISES = phrase("ground.wall-rises", _("A wall closes the way."))
WALL_FALLS = phrase("ground.wall-falls", _("A wall gives way."))
TRAP_SET = phrase("ground.trap-set", _("A trap is set."))
TRAP_GONE = phrase("ground.trap-gone", _("A trap is gone."))

_Beside = Annotated[Square, about(_("Beside the square"), refers="square")]
_Side = Annotated[Facing, about(_("On the side"), names=FACING_NAMES)]


async def _alter(referee: Referee, alteration: Alteration) -> None:
    await referee.rules.provider(hooks.exploring.ALTER_MAP)(referee, alteration)


def edge_of(square: Square, side: Facing) -> Edge:
    (x, y), (dx, dy) = square, STEPS[side]
    return edge_between(square, (x + dx, y + dy))


class AddProp(Effect, frozen=True):
    """One on each square that is free."""

    prop: Annotated[str, about(_("Furniture"), refers="prop")]
    where: Place = Where()

    label = _("Add furniture")
    group = GROUP
    sentence = _("On each free square of %(where)s appears: %(prop)s.")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares = await selecting.pick_squares(referee, self.where, on)
        news = APPEARS(prop=term(referee.content.props[self.prop].name))
        await _alter(referee, Alteration(news, props=[Prop(self.prop, at) for at in squares]))


class RemoveProp(Effect, frozen=True):
    where: Place = Where()
    prop: Annotated[str, about(_("Only of the kind"), refers="prop", unset=_("Any kind"))] = ""

    label = _("Remove furniture")
    group = GROUP
    sentence = _("All furniture and rubble at %(where)s is gone.")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares = await selecting.pick_squares(referee, self.where, on)
        found = dict.fromkeys(filter(None, map(referee.prop_at, squares)))
        gone = [prop for prop in found if self.prop in ("", prop.kind)]
        await _alter(referee, Alteration(VANISHES(), props_gone=gone))

    def wording(self, say: Say) -> Message:
        return say(_("At %(where)s, this is gone: %(prop)s.") if self.prop else self.sentence)


class Block(Effect, frozen=True):
    """It takes the place of whatever stood there, and nobody is left inside it."""

    where: Place = Where()
    prop: Annotated[str, about(_("With"), refers="prop")] = "cave_in"
    caught: Annotated[Effects, about(_("To whoever stood there"), place="same")] = ()

    label = _("Block squares, as by a cave-in")
    group = GROUP
    sentence = _("Block %(where)s (%(prop)s). Whoever stands there is thrown clear.")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares = await selecting.pick_squares(referee, self.where, on)
        news = CAVES_IN(prop=term(referee.content.props[self.prop].name))
        props = [Prop(self.prop, square) for square in squares]
        await _alter(referee, Alteration(news, props=props, by_force=True))
        blocked, state = referee.impassable.intersection(squares), referee.state
        state.piles = [
            (referee.nearest_free(at) or at if at in blocked else at, owner, items)
            for at, owner, items in state.piles
        ]
        for hidden in state.hidden_monsters.values():
            if hidden.square in blocked:
                dark = (s for s in referee.board.marks if not referee.is_revealed(s))
                away = partial(referee.distance, hidden.square)
                near = min(referee.free(dark), key=away, default=None)
                lay(hidden, near or hidden.square)
        for figure in list(referee.on_board()):
            if figure.on_board and not blocked.isdisjoint(referee.squares(figure)):
                with referee.secret_if_unseen(figure):
                    await self._throw_clear(referee, figure, on)

    async def _throw_clear(self, referee: Referee, figure: Figure, on: EffectContext) -> None:
        referee.end_move(figure)
        if not figure.carrier and (square := referee.nearest_free(figure.square)):
            referee.tell(figure, THROWN(who=referee.name(figure)), on.section)
            await enter(referee, figure, square, "teleported")
        await run(referee, self.caught, on.about(figure))

    def turns_to(self, field: str, say: Say) -> Message | None:
        return say(THAT_FIGURE) if field == "caught" else None

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        return say(_("%(said)s For each: %(caught)s"), said=said) if self.caught else said


class AddWall(Effect, frozen=True):
    at: _Beside
    side: _Side = "S"

    label = _("Raise a wall")
    group = GROUP
    sentence = _("A wall rises beside %(at)s (%(side)s).")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await _alter(referee, Alteration(WALL_RISES(), walls=[edge_of(self.at, self.side)]))


class RemoveWall(Effect, frozen=True):
    at: _Beside
    side: _Side = "S"

    label = _("Bring down a wall")
    group = GROUP
    sentence = _("The wall beside %(at)s (%(side)s) gives way.")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await _alter(referee, Alteration(WALL_FALLS(), walls_gone=[edge_of(self.at, self.side)]))


class AddTrap(Effect, frozen=True):
    """One on each square that is free, hidden as any other."""

    kind: Annotated[TrapKind, about(_("Kind"), names=TRAP_NAMES)] = "pit"
    where: Place = Where()
    damage: Annotated[
        Annotated[int, Meta(ge=1, le=12)] | None, about(_("Damage, if not the usual"))
    ] = None

    label = _("Set a trap")
    group = GROUP
    sentence = _("On each free square of %(where)s a trap is hidden: %(kind)s.")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares = await selecting.pick_squares(referee, self.where, on)
        traps = [Trap(self.kind, square, damage=self.damage) for square in squares]
        await _alter(referee, Alteration(TRAP_SET(), traps=traps))

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        return say(_("%(said)s Its damage is %(damage)s."), said=said) if self.damage else said

    @property
    def switch(self) -> str:
        return "fireburst" if self.kind == "fireburst" else ""


class RemoveTrap(Effect, frozen=True):
    where: Place = Where()

    label = _("Remove traps")
    group = GROUP
    sentence = _("Every trap at %(where)s is gone.")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares = set(await selecting.pick_squares(referee, self.where, on))
        gone = [trap for trap in referee.adventure.traps if not squares.isdisjoint(trap.squares)]
        await _alter(referee, Alteration(TRAP_GONE(), traps_gone=gone))

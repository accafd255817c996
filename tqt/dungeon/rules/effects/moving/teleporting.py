"""Sending a figure to another square, be that free, taken or dark."""

from typing import Annotated, Literal

from tqt.dungeon.model.effects import IN_RULES, Effect, Effects, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.moving.steps import enter
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.dungeon.rules.special import limits, selecting
from tqt.dungeon.rules.special.firing import run
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

GROUP = _("Moving")

SENT = phrase("rule.sent", _("%(who)s is whisked away to another square."))
VANISHES = phrase("rule.vanishes", _("%(who)s vanishes."))
MAKES_WAY = phrase("rule.makes-way", _("%(who)s is thrown aside."))

_IF_TAKEN = {
    "beside": _("Land on the nearest free square"),
    "stay": _("Do not go"),
    "swap": _("Change places"),
    "displace": _("Throw the other aside"),
}
_WHEN_TAKEN = {
    "stay": _("If it is taken, %(figure)s stays put."),
    "swap": _("If it is taken, the two change places."),
    "displace": _("Whoever stands there is thrown aside."),
}


class TeleportTo(Effect, frozen=True):
    """Of several squares it takes the first that is free. The move goes on from there."""

    to: Annotated[Where, about(_("To"))]
    if_taken: Annotated[
        Literal["beside", "stay", "swap", "displace"], about(_("If it is taken"), names=_IF_TAKEN)
    ] = "beside"
    occupant: Annotated[Effects, about(_("Whoever stood there"), place="same")] = ()

    label = _("Teleport them")
    group = GROUP
    sentence = _("%(figure)s is teleported to %(to)s.")
    places = IN_RULES
    needs_map = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        # A trap can send its victim on to another, with no rule's list in between.
        if referee.has_map and limits.may_run(referee, on):
            with limits.running(referee, on):
                await self._send(referee, on.figure, on)

    async def _send(self, referee: Referee, figure: Figure, on: EffectContext) -> None:
        squares, origin = await selecting.pick_squares(referee, self.to, on), figure.square
        goal = next(iter(referee.free(squares) or squares), origin)
        others = _occupants(referee, goal, figure)
        if goal == origin or not figure.on_board:
            return
        if goal in referee.impassable or (others and self.if_taken == "beside"):
            await send(referee, figure, referee.nearest_free(goal) or origin)
        elif not (others and self.if_taken == "stay"):
            await send(referee, figure, goal)
        for other in others:
            with referee.secret_if_unseen(other):
                await run(referee, self.occupant, on.about(other))
            if other.on_board and other.square == goal and _occupants(referee, goal, other):
                back = referee.free([origin] if self.if_taken == "swap" else [])
                aside = back[0] if back else referee.nearest_free(goal) or goal
                await send(
                    referee, other, aside, None if back else MAKES_WAY(who=referee.name(other))
                )

    def impact(self) -> Impact:
        return Impact(sends=self.to)

    def turns_to(self, field: str, say: Say) -> Message | None:
        return say(_("that other figure")) if field == "occupant" else None

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        if self.occupant:
            said = say(_("%(said)s For whoever stood there: %(occupant)s"), said=said)
        taken = _WHEN_TAKEN.get(self.if_taken)
        return say("%s %s", said, say(taken)) if taken else said


def _occupants(scene: Scene, square: Square, but: Figure) -> list[Figure]:
    everyone = scene.in_play()
    there = (each for each in everyone if square in scene.squares(each) and not each.carrier)
    return [each for each in there if each is not but] if square in scene.taken() else []


async def send(
    referee: Referee, figure: Figure, square: Square, line: Message | None = None
) -> None:
    """The party's side lights up where it lands, and a monster in the dark is hidden again."""
    who, is_lit = referee.name(figure), referee.is_revealed(square)
    if square == figure.square:
        return
    if figure.id in referee.state.hidden_monsters:
        lay(figure, square)
        await placing.place_hidden_monsters(referee)
    elif is_lit or figure.friendly or figure.rank == "elemental":
        referee.tell(figure, line or SENT(who=who), "17.3", "magic")
        if figure.friendly and not (is_lit or figure.is_adventurer):
            there = _occupants(referee, square, figure)
            await placing.reveal(referee, referee.board.area(square), figure)
            # The rules that this sets off may have put somebody else there.
            if any(each not in there for each in _occupants(referee, square, figure)):
                square = referee.nearest_free(square) or figure.square
        if figure.on_board:
            await enter(referee, figure, square, "teleported")
    elif not harm.run_out(figure):
        referee.tell(figure, VANISHES(who=who), "17.3", "magic")
        lay(placing.hide_again(referee, figure), square)

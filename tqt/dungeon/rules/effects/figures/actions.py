"""Losing and gaining action points, and being barred from actions."""

from functools import partial
from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import IN_RULES, ActionKind, Amount, Effect, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.rounds.actions import lose_action_point
from tqt.dungeon.rules.basic.rounds.bans import ban
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

HINDER_WHOM = phrase("hinder-whom", _("Which friend of %(who)s loses an action point?"))
NO_FRIEND = phrase("fumble.no-friend", _("no friend is in the way"))
HASTENED = phrase(
    "hastened", ngettext("%(who)s gains %(n)s action point.", "%(who)s gains %(n)s action points.")
)
WILL_MISS = phrase(
    "rule.will-miss",
    ngettext("%(who)s will miss %(n)s turn.", "%(who)s will miss %(n)s turns."),
)

ActionPoints = Annotated[Amount, about(_("Action points"))]


class Slow(Effect, frozen=True):
    ap: ActionPoints

    label = _("They lose action points")
    group = headings.STATES
    card_label = _("Lose action points")
    sentence = _("%(figure)s loses %(ap)s AP.")
    order = 18, 8
    bloodless = True
    strength = "ap"

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for _point in range(self.ap):
            lose_action_point(referee, on.figure, on.section)

    def impact(self) -> Impact:
        return Impact(ap=-self.ap)


class Hasten(Effect, frozen=True):
    """More action points: now in the target's turn, and otherwise in its next."""

    ap: ActionPoints

    label = _("They gain action points")
    group = headings.STATES
    card_label = _("Gain action points")
    sentence = _("%(figure)s gains %(ap)s AP.")
    order = 19, 9
    strength = "ap"

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, state = on.figure, referee.state
        if state.turn == figure.seat and figure.id not in state.activated[:-1]:
            figure.ap += self.ap
        else:
            figure.debt -= self.ap
        referee.tell(figure, HASTENED(who=referee.name(figure), n=self.ap), tone="heal")

    def impact(self) -> Impact:
        return Impact(ap=self.ap)


class MissTurns(Effect, frozen=True):
    """A turn in progress goes on, and does not count. The figure still defends."""

    turns: Annotated[Amount, about(_("How many turns"))] = 1

    label = _("They miss a turn")
    group = headings.STATES
    sentence = _("%(figure)s misses the next turn.")
    places = IN_RULES
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        figure.skips += self.turns
        referee.tell(figure, WILL_MISS(who=referee.name(figure), n=figure.skips), on.section)

    def wording(self, say: Say) -> Message:
        several = _("%(figure)s misses the next %(turns)s turns.")
        return say(self.sentence if self.turns == 1 else several)

    def impact(self) -> Impact:
        return Impact(hampers=True, harm=self.turns)


class Hinder(Effect, frozen=True):
    """A friend beside the target, picked by the chooser, loses an action point."""

    label = _("A friend beside them loses an action point")
    group = headings.STATES
    card_label = _("Hinder a friend")
    sentence = _("A friend beside %(figure)s loses an action point.")
    order = 20, 7
    needs_target = False
    takes_target = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if not on.target:
            return
        text, friends = HINDER_WHOM(who=referee.name(on.target)), partial(_in_the_way, referee, on)
        unsure = partial(chips.unmeasured_friends, referee, on.target)
        for named in await chips.found_or_asked(referee, friends(), unsure, text, on.section):
            chips.stand_beside(referee, on.target, named)
        if friend := await referee.choose_figure("hinder", on.chooser, text, friends, on.section):
            lose_action_point(referee, friend, on.section)

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        may_be_near = _in_the_way(scene, on) or chips.unmeasured_friends(scene, on.figure)
        return None if may_be_near else NO_FRIEND()

    def impact(self) -> Impact:
        return Impact(harm=0.4)

    @property
    def is_personal(self) -> bool:
        return True


def _in_the_way(scene: Scene, on: EffectContext) -> list[Figure]:
    """The friends whom the target could hinder. One in the dark cannot be named to a player."""
    beside = scene.friends_beside(on.figure)
    return [friend for friend in beside if on.chooser == MASTER or scene.is_seen(friend)]


class Ban(Effect, frozen=True):
    """The target may not take these actions for the rest of its turn."""

    actions: Annotated[
        tuple[ActionKind, ...],
        about(_("Actions"), on_cards=About(_("Actions"), names={"projectile": _("Shooting")})),
    ]

    label = _("Some actions are barred to them")
    group = headings.STATES
    card_label = _("Be barred from actions")
    sentence = _("For the rest of the turn, %(figure)s is barred from: %(actions)s.")
    order = 21, 10
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        ban(on.figure, self.actions, on.section)

    def impact(self) -> Impact:
        return Impact(harm=0.6)

    @property
    def is_empty(self) -> bool:
        return not self.actions

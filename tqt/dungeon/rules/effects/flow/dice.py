"""Changing dice that are down, before they are read (8.5, 8.7, 9.5)."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from tqt.dungeon.model.cards import CROWN, FUMBLE, KITE, OVAL, SKULL
from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.combat.strikes import shield_of
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.quantities.rolling import FACES, Face
from tqt.dungeon.rules.referee import Referee
from tqt.engine.events import Event
from tqt.engine.prompts import Option, Roll
from tqt.engine.words import Message, ngettext, phrase, term, verbatim
from tqt.engine.words import gettext_noop as _

MOST_DICE = 24
"""No rule adds to a roll that has so many."""

GROUP = _("Dice that are down")
IN_COMBAT = ("attack_rolled", "defense_rolled")

WHICH_DIE = phrase(
    "dice.which",
    ngettext(
        "%(n)s die of %(who)s can be rolled again. Which?",
        "%(n)s dice of %(who)s can be rolled again. Which is next?",
    ),
)
NO_MORE = phrase("dice.no-more", _("Keep the rest"))
NONE = phrase("dice.none", _("Keep them all"))
AGAIN = phrase("dice.again", _("%(who)s rerolls"))
MORE = phrase("dice.more", _("%(who)s rolls extra dice"))
STANDING = phrase("dice.standing", _("The dice of %(who)s, as they now stand"))
NONE_LEFT = phrase("dice.none-left", _("None of the dice of %(who)s is left."))

_FACE = {
    SKULL: _("Skull"), KITE: _("Kite shield"), OVAL: _("Oval shield"), CROWN: _("Crown"),
    FUMBLE: _("Fumble"),
}  # fmt: skip
_HOW = {"add": _("Add"), "cancel": _("Cancel some"), "turn": _("Turn into another face")}
_SENTENCES = {
    "add": _("Add %(face)s to %(roll)s: %(count)s."),
    "cancel": _("Cancel %(face)s in %(roll)s: %(count)s."),
    "turn": _("Turn %(face)s into %(into)s in %(roll)s: %(count)s."),
}
_ROLLS = {"last": _("the dice just rolled"), "attack": _("the attacker's dice")}

HowMany = Annotated[Number, about(_("How many dice"))]
WhichRoll = Annotated[Literal["last", "attack"], about(_("In"), names=_ROLLS)]


def _down(referee: Referee, on: EffectContext, roll: str = "last") -> Throw | None:
    event = on.happening.event
    if isinstance(event, Throw) and roll == "last":
        return replace(event)
    strike = event.strike if isinstance(event, Throw) else event
    if not (isinstance(strike, Strike) and strike.attack):
        return None
    return Throw(strike.attacker, "attack", referee.content.combat_die, strike.attack, strike)


def _lay(referee: Referee, on: EffectContext, down: Throw, faces: tuple[str, ...]) -> None:
    event, who = on.happening.event, referee.name(down.figure)
    if down.purpose == "attack" and down.strike:
        down.strike.attack = faces
    elif isinstance(event, Throw):
        event.faces = faces
    if not faces:
        referee.log(NONE_LEFT(who=who), on.section)
    elif faces != down.faces:
        audience = referee.context.audience
        referee.context.events.append(Event(STANDING(who=who), on.section, "roll", audience, faces))


async def _roll(
    referee: Referee, on: EffectContext, down: Throw, count: int, text: Message
) -> tuple[str, ...]:
    """Not through `throw`, as this is still the same roll to whatever else changes dice."""
    roll = Roll(down.die, count)
    faces = await referee.context.roll("reroll", down.figure.seat, text, lambda: roll, on.section)
    assert isinstance(faces, tuple)
    return faces


def _worth(down: Throw, face: str) -> float:
    """To whoever rolled it. Below 0, another roll would probably be better."""
    if face.isdigit():
        return int(face) - 3.5
    useful = shield_of(down.figure) if down.purpose == "defense" else SKULL
    return {CROWN: 4, useful: 1, FUMBLE: -4}.get(face, -1)


class Reroll(Effect, frozen=True):
    """The card's bearer picks the dice, or else whoever rolled them."""

    dice: HowMany = 1
    face: Annotated[
        Face | None, about(_("Only those that show"), names=FACES, unset=_("Any face"))
    ] = None
    must: Annotated[bool, about(_("It cannot be declined"))] = False

    label = _("Reroll dice")
    group = GROUP
    sentence = _("Dice may be rolled again, at most: %(dice)s.")
    moments: ClassVar[tuple[str, ...]] = (*IN_COMBAT, "move_rolled")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if not (down := _down(referee, on)):
            return
        most, kept = min(await work_out(self.dice, referee, on), len(down.faces)), list(down.faces)
        for left in range(most, 0, -1):
            if not (face := await self._pick(referee, on, down, kept, left)):
                break
            kept.remove(face)
        if count := len(down.faces) - len(kept):
            text = AGAIN(who=referee.name(down.figure))
            down.faces = await _roll(referee, on, down, count, text)
            _lay(referee, on, down, (*kept, *down.faces))

    async def _pick(
        self, referee: Referee, on: EffectContext, down: Throw, kept: list[str], left: int
    ) -> str:
        chooser = on.happening.bearer or down.figure
        side = 1 if chooser.friendly == down.figure.friendly else -1
        able = [face for face in kept if self.face in (None, face)]
        ranked = sorted(dict.fromkeys(able), key=lambda face: side * _worth(down, face))
        if not ranked or (self.must and len(able) <= left):
            return ranked[0] if ranked else ""
        # Bots answer "yes" where they can, so that id goes to the die that is best rerolled.
        is_advised = self.must or side * _worth(down, ranked[0]) < 0
        faces = {"yes" if is_advised and face == ranked[0] else face: face for face in ranked}
        options = [
            Option(id, term(_FACE[face]) if face in _FACE else verbatim(face), face=face)
            for id, face in faces.items()
        ]
        if not self.must:
            options.append(Option("no", NONE() if len(kept) == len(down.faces) else NO_MORE()))
        text = WHICH_DIE(n=left, who=referee.name(down.figure))
        choice = await referee.choose("which-die", chooser.seat, text, lambda: options, on.section)
        return faces.get(choice.id, "") if choice else ""

    def wording(self, say: Say) -> Message:
        said = say(_("Dice must be rolled again: %(dice)s.") if self.must else self.sentence)
        return say(_("%(said)s Only %(face)s can be."), said=said) if self.face else said


class ExtraDice(Effect, frozen=True):
    dice: HowMany = 1

    label = _("Roll extra dice")
    group = GROUP
    sentence = _("Extra dice are rolled and added: %(dice)s.")
    moments = Reroll.moments
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if not (down := _down(referee, on)):
            return
        count = min(await work_out(self.dice, referee, on), MOST_DICE - len(down.faces))
        if count > 0:
            more = await _roll(referee, on, down, count, MORE(who=referee.name(down.figure)))
            _lay(referee, on, down, (*down.faces, *more))


class ChangeFaces(Effect, frozen=True):
    how: Annotated[Literal["add", "cancel", "turn"], about(_("How"), names=_HOW)] = "add"
    face: Annotated[Face, about(_("Which faces"), names=FACES)] = "skull"
    count: HowMany = 1
    into: Annotated[Face, about(_("If turned, they become"), names=FACES)] = "skull"
    roll: WhichRoll = "last"

    label = _("Add, cancel or turn faces")
    group = GROUP
    sentence = _SENTENCES["add"]
    moments = IN_COMBAT
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        down = _down(referee, on, self.roll)
        if not down or down.purpose == "move":
            return
        count, faces = await work_out(self.count, referee, on), list(down.faces)
        if self.how == "add":
            faces += [self.face] * min(count, MOST_DICE - len(faces))
        else:
            for _die in range(min(count, faces.count(self.face))):
                faces.remove(self.face)
                faces += [self.into] if self.how == "turn" else []
        if down.faces or faces:
            _lay(referee, on, down, tuple(faces))

    def wording(self, say: Say) -> Message:
        return say(_SENTENCES[self.how])

    @property
    def is_empty(self) -> bool:
        return self.how == "turn" and self.face == self.into

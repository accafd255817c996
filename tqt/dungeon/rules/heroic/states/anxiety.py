"""Anxiety Checks (H22)."""

from collections.abc import Iterator
from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.cards import CROWN, FUMBLE, SKULL
from tqt.dungeon.model.effects import NOT_REPEATED, Amount, Effect, Everyone, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.model.triggers import EACH_ADVENTURER
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.effects.figures.actions import Ban, Slow
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.disarm import Disarm
from tqt.dungeon.rules.effects.figures.fall import Fall
from tqt.dungeon.rules.effects.figures.noise import Noise
from tqt.dungeon.rules.effects.figures.points import Drain, Wound
from tqt.dungeon.rules.effects.figures.push import Push
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Value
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Outcome, Roll
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part, total
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "anxiety",
    _("Anxiety Checks"),
    "H22",
    about=_("An adventure or the Warlock may test the party's nerve."),
)

HITS = {SKULL: 1, CROWN: 2, FUMBLE: -1}
HANDICAPS = range(1, 6)

MIND = phrase("anxiety.mp", _("MP"))
ELF = phrase("anxiety.elf", _("elf"))
CHECK = phrase("anxiety.check", _("%(who)s takes an Anxiety Check, and needs %(n)s"))
HOW_MANY = phrase("anxiety.how-many", _("How many hits?"))
PASSES = phrase("anxiety.passes", _("%(who)s passes the Anxiety Check: %(hits)s against %(n)s."))
FAILS = phrase("anxiety.fails", _("%(who)s fails the Anxiety Check: %(hits)s against %(n)s."))
FEARLESS = phrase("anxiety.fearless", _("%(who)s knows no fear, and passes the Anxiety Check."))
FOR_ONE = phrase("anxiety.for-one", _("Anxiety Check"))
FOR_ALL = phrase("anxiety.for-all", _("Anxiety Check for all"))
HASTE = phrase("anxiety.haste", _("Haste, handicap %(n)s"))
FEAR = phrase("anxiety.fear", _("Fear, handicap %(n)s"))

_CHOICES: dict[Value, Message] = {
    f"{cause}-{n}": name(n=n)
    for cause, name in (("fear", FEAR), ("haste", HASTE))
    for n in HANDICAPS
}


class Anxiety(Effect, frozen=True):
    """An Anxiety Check. `then` happens to whoever fails it."""

    handicap: Annotated[Amount, about(_("Hits needed to pass"), on_cards=About(_("Handicap")))]
    then: Annotated[
        tuple[Wound | Drain | Slow | Ban | Disarm | Fall | Afflict | Push | Noise, ...],
        about(_("Whoever fails"), on_cards=About(_("On a failure"))),
    ]
    fear: Annotated[
        bool, about(_("It is fear, so the fearless pass"), on_cards=About(_("It is fear")))
    ] = False
    everyone: Everyone = False
    """Every adventurer on the board takes it, and not just the target."""

    label = _("Call an Anxiety Check")
    group = headings.STATES
    card_label = _("Take an Anxiety Check, if that rule is on")
    sentence = _("%(figure)s takes an Anxiety Check at %(handicap)s (H22). On a failure: %(then)s")
    order = 8, 29
    places = (*NOT_REPEATED, "on_hit")
    requires = rule.id
    needs_target = False
    takes_target = True
    for_adventurers = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for figure in [f for f in referee.adventurers() if self.everyone or f is on.target]:
            if figure.on_board and not figure.helpless and await _fails(referee, figure, self):
                await carry_out(referee, self.then, on._replace(target=figure))

    def impact(self) -> Impact:
        return Impact(harm=0.4)

    def turns_to(self, field: str, say: Say) -> Message:
        return say(_("whoever failed"))

    def wording(self, say: Say) -> Message:
        return (
            say(self.sentence, figure=say(EACH_ADVENTURER)) if self.everyone else say(self.sentence)
        )

    @property
    def is_personal(self) -> bool:
        return not self.everyone


async def _fails(referee: Referee, figure: Figure, check: Anxiety) -> bool:
    who, handicap = referee.name(figure), check.handicap
    if check.fear and referee.is_immune(figure, "fear"):
        referee.log(FEARLESS(who=who), "H22.1")
        return False

    def dice() -> Roll:
        base = Part("base", MIND(), max(0, figure.mp or 0))
        calm = [Part("add", ELF(), 1)] if "elf" in referee.sheet(figure).tags else []
        pool = total(base, [*calm, *referee.rules.gather(hooks.dice.TEST_DICE, referee, figure)])
        outcome = Outcome(HOW_MANY(), max(handicap, HITS[CROWN] * pool.value))
        return Roll(referee.content.combat_die, pool.value * figure.on_board, pool.working, outcome)

    text = CHECK(who=who, n=handicap)
    rolled = await throw(referee, f"anxiety-{figure.id}", figure, text, dice, "H22.2", "test")
    hits = rolled if isinstance(rolled, int) else sum(HITS.get(face, 0) for face in rolled)
    verdict, tone = (FAILS, "fumble") if hits < handicap else (PASSES, "")
    referee.log(verdict(who=who, hits=hits, n=handicap), "H22.2", tone)
    return hits < handicap


@rule.on(hooks.actions.TOOLS)
def offer_check(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer and figure.on_board and scene.state.phase == "playing":
        for verb, label in (("anxiety:one", FOR_ONE()), ("anxiety:all", FOR_ALL())):
            look = Look(label, "fear", names=_CHOICES)
            yield Offer(verb, figure.id, MASTER, label, values=list(_CHOICES), tool=True, look=look)


@rule.on(hooks.verb("anxiety"))
async def call_check(referee: Referee, command: Command) -> None:
    """What a failure costs is then the EW's to rule."""
    cause, handicap = str(command.value).split("-")
    check = Anxiety(int(handicap), (), cause == "fear", command.verb == "anxiety:all")
    await check.carry_out(referee, EffectContext(referee.state.figures[command.subject], "H22.1"))

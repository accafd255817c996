"""The Whole Hog (H8.17)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import melee
from tqt.dungeon.rules.heroic.attacks.rerolls import reroll, worst_first
from tqt.dungeon.rules.hooks.combat import Defense, Pool, Strike
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.odds import AttackVerb
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule(
    "whole_hog",
    _("The Whole Hog"),
    "H8.17",
    about=_("A two-point attack with a reroll, paid for on the next defense."),
)

WAY, COST = "whole_hog", 2
OVERREACH = Tally("overreach")
"""The dice that its next defense will lack."""

GOES = phrase("whole-hog", _("%(who)s goes the Whole Hog"))
HINT = phrase("whole-hog.hint", _("2 points. Reroll any dice, and miss as many when you defend."))
ASSUMED = phrase("odds.whole-hog", _("The Whole Hog rerolls every shield, and is no charge."))
WHICH = phrase("whole-hog.which", _("Reroll which dice? Each costs one on your next defense."))
HOW_MANY = phrase("whole-hog.how-many", _("How many dice did %(who)s reroll?"))
DICE = phrase("whole-hog.dice", ngettext("%(n)s die", "%(n)s dice"))
OWED = phrase(
    "badge.whole-hog",
    ngettext(
        "The Whole Hog: %(n)s die fewer on its next defense roll",
        "The Whole Hog: %(n)s dice fewer on its next defense roll",
    ),
)


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer and melee.within_reach(scene, figure):
        look = Look(term(rule.name), "attack", "heroic", HINT())
        plain = melee.attack_offer(scene, figure, WAY, COST)
        yield replace(plain, label=GOES(who=scene.name(figure)), look=look)


@rule.on(hooks.verb(WAY))
async def attack(referee: Referee, command: Command) -> None:
    await melee.make_attack(referee, command, WAY, COST)


@rule.on(hooks.dice.REROLLING)
async def second_try(referee: Referee, thrown: Throw) -> None:
    """A better die is never worth rerolling while a worse one stays, so one number says it all."""
    if thrown.purpose == "attack" and thrown.strike and thrown.strike.way == WAY:
        faces = worst_first(thrown.faces)
        picks = [faces[: n + 1] for n in range(len(faces))]
        count = await reroll(referee, thrown, picks, WHICH(), "H8.17")
        OVERREACH[thrown.figure] += count


@rule.on(hooks.combat.BEFORE_PUSHES)
async def unseen_reroll(referee: Referee, strike: Strike) -> None:
    """When the EW gives only the outcome, the dice were rerolled out of the app's sight."""
    figure = strike.attacker
    if strike.way != WAY or strike.attack:
        return

    def options() -> list[Option]:
        most = melee.attack_dice(referee, Pool(figure, strike)).value if figure.on_board else 0
        return [Option(str(n), DICE(n=n)) for n in range(most + 1)]

    text = HOW_MANY(who=referee.name(figure))
    if choice := await referee.choose("rerolled", figure.seat, text, options, "H8.17"):
        OVERREACH[figure] += int(choice.id)


@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
@rule.on(hooks.combat.DEFENSE_DICE)
def penalty(scene: Scene, pool: Pool) -> Iterator[Part]:
    if dice := OVERREACH[pool.figure]:
        yield Part("add", term(rule.name), -dice)


@rule.on(hooks.combat.DEFENDED)
def paid(referee: Referee, defense: Defense) -> None:
    """It waits for a defense that had dice to lose."""
    figure = defense.strike.defender
    owed = OVERREACH.pop(figure)
    if owed and not defense.dice(referee, Pool(figure, defense.strike)).value:
        OVERREACH[figure] = owed


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if dice := OVERREACH[figure]:
        yield Badge("defence", OWED(n=dice), lifts=OVERREACH.name)


@rule.on(hooks.odds.ATTACK_VERBS)
def odds(scene: Scene, _nothing: None) -> Iterator[AttackVerb]:
    yield AttackVerb(WAY, "melee", "all", ASSUMED())

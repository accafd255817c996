"""Heroic Dice (S31.6)."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from tqt.dungeon.model.cards import CROWN, FUMBLE, KITE, SKULL
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import rolls
from tqt.dungeon.rules.basic.rounds import reflexes
from tqt.dungeon.rules.hooks.adventure import Report
from tqt.dungeon.rules.hooks.dice import PendingRoll
from tqt.dungeon.rules.hooks.sheets import Badge, Reflex
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option, Roll
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("heroic_dice", _("Heroic Dice"), "S31.6")

MOST = 16
"""As many as the container holds."""
HEROIC_DICE = Names("heroic_dice")
DRAWN = Tally("heroic_dice_drawn", lasts=True)
CROWN_DRAWS = 7

HOW_MANY = phrase("heroic-dice.how-many", _("%(who)s rolls for Heroic Dice"))
GAINS = phrase("heroic-dice.gains", _("%(who)s has these Heroic Dice: %(dice)s."))
USE = phrase("heroic-dice.use", _("%(roll)s: with how many Heroic Dice?"))
NUMBER = phrase("heroic-dice.number", "%(n)s")
NONE = phrase("heroic-dice.none", _("None"))
ONE = phrase("heroic-dice.one", _("%(who)s rolls a Heroic Die: %(die)s"))
BADGE = phrase("badge.heroic-dice", _("Heroic Dice, each good for one roll: %(dice)s"))


def _names(scene: Scene, figure: Figure) -> tuple[Message, ...]:
    return tuple(term(scene.content.heroic_dice[id].name) for id in HEROIC_DICE[figure])


@rule.on(hooks.adventure.ADVENTURER_ENTERS)
def bring_along(referee: Referee, figure: Figure) -> None:
    if recruit := referee.recruits.get(figure.id):
        known = (die for die in recruit.heroic_dice if die in referee.content.heroic_dice)
        HEROIC_DICE[figure] = known


@rule.on(hooks.adventure.REPORTING)
def bring_home(report: Report, figure: Figure) -> None:
    report.heroic_dice = HEROIC_DICE[figure]


@rule.on(hooks.odds.COPIED)
def leave_out_of_odds(scene: Scene, copy: Figure) -> None:
    HEROIC_DICE.pop(copy)


@rule.on(hooks.turns.SETTLED)
async def draw(referee: Referee, _nothing: None) -> None:
    for figure in referee.adventurers():
        if rule.id in KNOWN[figure] and not DRAWN[figure]:
            DRAWN[figure] = 1
            await _draw(referee, figure)


async def _draw(referee: Referee, figure: Figure) -> None:
    who, roll = referee.name(figure), Roll(referee.content.movement_die, 1)
    faces = await referee.context.roll(
        rule.id, figure.seat, HOW_MANY(who=who), lambda: roll, "S31.6"
    )
    assert isinstance(faces, tuple)
    count = {CROWN: CROWN_DRAWS, FUMBLE: 0}[faces[0]] if faces[0].isalpha() else int(faces[0])
    kinds, pick = list(referee.content.heroic_dice), referee.context.chance.pick
    HEROIC_DICE[figure] = [*HEROIC_DICE[figure], *(pick(kinds) for _die in range(count))][:MOST]
    referee.log(GAINS(who=who, dice=_names(referee, figure) or (NONE(),)), "S31.6", "magic")


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if HEROIC_DICE[figure]:
        yield Badge("dice", BADGE(dice=_names(scene, figure)), good=True, lifts=HEROIC_DICE.name)


@rule.on(hooks.sheets.REFLEXES)
def reflex(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    if HEROIC_DICE[figure]:
        yield Reflex(rule.id, term(rule.name))


def _best_first(scene: Scene, figure: Figure, wanted: str) -> list[str]:
    def chance(id: str) -> float:
        die = scene.content.heroic_dice[id].die
        weights = dict(zip(die.faces, die.weights, strict=True))
        return (weights.get(wanted, 0) + weights.get(CROWN, 0)) / sum(die.weights)

    return sorted(HEROIC_DICE[figure], key=chance, reverse=True)


@rule.on(hooks.dice.ROLL)
async def substitute(referee: Referee, cast: PendingRoll) -> tuple[str, ...] | int:
    figure = cast.figure
    if cast.purpose not in ("attack", "shot", "defense") or not HEROIC_DICE[figure]:
        return await rolls.basic_roll(referee, cast)

    def options() -> list[Option]:
        most = min(cast.dice().count, len(HEROIC_DICE[figure]))
        numbers = [Option(str(n), NUMBER(n=n) if n else NONE()) for n in range(most + 1)]
        settings = {"ask": numbers, "always": numbers[-1:], "never": numbers[:1]}
        return settings[reflexes.setting(figure, rule.id)]

    choice = await referee.choose("heroic?", figure.seat, USE(roll=cast.text), options, "S31.6")
    wanted = KITE if cast.purpose == "defense" else SKULL
    used = _best_first(referee, figure, wanted)[: int(choice.id) if choice else 0]

    def fewer() -> Roll:
        roll = cast.dice()
        return replace(roll, count=max(0, roll.count - len(used)))

    faces = await rolls.basic_roll(referee, cast._replace(dice=fewer))
    for id in used:
        HEROIC_DICE.discard(figure, id)
        if isinstance(faces, tuple):
            heroic = referee.content.heroic_dice[id]
            text = ONE(who=referee.name(figure), die=term(heroic.name))
            die = cast._replace(key="heroic-die", text=text, dice=_just(Roll(heroic.die, 1)))
            rolled = await rolls.basic_roll(referee, die)
            assert isinstance(rolled, tuple)
            faces += rolled
    return faces


def _just(roll: Roll) -> Callable[[], Roll]:
    return lambda: roll

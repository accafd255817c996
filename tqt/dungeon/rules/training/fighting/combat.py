"""Combat skills (S31)."""

from collections.abc import Iterator
from dataclasses import replace

from tqt.dungeon.model.cards import CROWN, KITE, SKULL
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import melee
from tqt.dungeon.rules.basic.moving.steps import DIRECTIONS, enter, ways_to
from tqt.dungeon.rules.basic.rounds.actions import dock_point
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.footwork import steps, steps_by_hand
from tqt.dungeon.rules.training.skills import KNOWN, SKILLS
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("combat", _("Combat skills"), "S31")

CHECKED = Tally("checked")
"""Its next action cannot be an attack. It counts the turns begun since, from 1."""

PERFECT = phrase("perfect-defense", _("Perfect Defense! Does %(who)s step away, or check the foe?"))
CHECK = phrase("perfect-defense.check", _("Check %(who)s"))
CHECK_HINT = phrase("perfect-defense.hint", _("Its next action cannot be an attack."))
STEP_AWAY = phrase("perfect-defense.step", _("Step away"))
STEPS_AWAY = phrase("perfect-defense.steps", _("Perfect Defense: %(who)s steps away."))
NO_ATTACK = phrase(
    "perfect-defense.checked", _("Perfect Defense: the next action of %(who)s cannot be an attack.")
)
IN_CHECK = phrase(
    "badge.checked",
    _("Perfect Defense: no attack until it has taken another action, or let a whole turn pass"),
)


def _crowns(strike: Strike, skill: str) -> int:
    """Those that count for a skill of the attacker's. All of them are for melee only."""
    known = strike.kind == "melee" and skill in KNOWN[strike.attacker]
    return strike.attack.count(CROWN) if known else 0


@rule.on(hooks.combat.STRUCK)
async def stagger(referee: Referee, strike: Strike) -> None:
    if _crowns(strike, "destabilize") >= 2:
        dock_point(referee, strike.defender, SKILLS["destabilize"].name, "S31.1")
    if _crowns(strike, "incapacitate") and strike.damage:
        dock_point(referee, strike.defender, SKILLS["incapacitate"].name, "S31.3")


@rule.on(hooks.combat.DEFENSE_DICE)
def perfect_attack(scene: Scene, pool: Pool) -> Iterator[Part]:
    strike = pool.strike
    if strike and _crowns(strike, "perfect_attack") and set(strike.attack) <= {SKULL, CROWN}:
        usual = melee.defense_dice(scene, Pool(pool.figure, replace(strike, attack=()))).value
        # A cap, since the die comes off the finished pool, after any halving.
        if 0 < usual <= len(strike.attack):
            yield Part("cap", term(SKILLS["perfect_attack"].name), usual - 1)


@rule.on(hooks.combat.DAMAGE)
def progressive_damage(scene: Scene, strike: Strike) -> Iterator[Part]:
    """Each crown has been counted once already."""
    if extra := sum(range(_crowns(strike, "progressive_damage"))):
        yield Part("add", term(SKILLS["progressive_damage"].name), extra)


@rule.on(hooks.combat.STRUCK)
async def perfect_defense(referee: Referee, strike: Strike) -> None:
    figure, foe, faces = strike.defender, strike.attacker, strike.defense
    if strike.kind != "melee" or "perfect_defense" not in KNOWN[figure] or figure.helpless:
        return
    if not (CROWN in faces and set(faces) <= {KITE, CROWN} and len(faces) > len(strike.attack)):
        return

    def options() -> list[Option]:
        ways = ways_to(figure.square, steps(referee, figure)).items()
        away = [Option(way, DIRECTIONS[way](), square=square) for way, square in ways]
        away += [Option("away", STEP_AWAY())] if steps_by_hand(referee, figure) else []
        check = Option("check", CHECK(who=referee.name(foe)), CHECK_HINT())
        return [check, *away] if figure.on_board and foe.on_board else []

    who = referee.name(figure)
    choice = await referee.choose(
        "perfect-defense", figure.seat, PERFECT(who=who), options, "S31.2"
    )
    if choice and choice.square:
        referee.tell(figure, STEPS_AWAY(who=who), "S31.2")
        await enter(referee, figure, choice.square, "pushed")
    elif choice and choice.id == "away":
        referee.tell(figure, STEPS_AWAY(who=who), "S31.2", "reminder")
    elif choice:
        CHECKED[foe] = 1
        referee.tell(foe, NO_ATTACK(who=referee.name(foe)), "S31.2")


@rule.on(hooks.actions.OBJECTIONS)
def in_check(scene: Scene, intent: Intent) -> Iterator[Reason]:
    """A monster that is moved by hand may have spent an action unseen, so its badge must do."""
    if intent.kind == "attack" and CHECKED[intent.figure] and scene.tracks(intent.figure):
        yield Reason(NO_ATTACK(who=scene.name(intent.figure)), "S31.2")


@rule.on(hooks.actions.ACTED)
def acted(referee: Referee, intent: Intent) -> None:
    CHECKED.pop(intent.figure)


@rule.on(hooks.turns.TURN_BEGINS)
async def waiting(referee: Referee, figure: Figure) -> None:
    if CHECKED[figure]:
        CHECKED[figure] += 1


@rule.on(hooks.turns.TURN_ENDS)
async def waited(referee: Referee, figure: Figure) -> None:
    """Or else a cornered monster could never attack again."""
    if CHECKED[figure] > 1:
        CHECKED.pop(figure)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if CHECKED[figure]:
        yield Badge("ban", IN_CHECK(), lifts=CHECKED.name)


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.answers["perfect-defense"] = "check"

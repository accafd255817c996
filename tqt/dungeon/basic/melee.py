"""The Attack action (8)."""

from collections.abc import Callable, Iterator
from typing import get_args

from tqt.dungeon import hooks
from tqt.dungeon.basic.actions import begin_action, objection
from tqt.dungeon.basic.apply import apply
from tqt.dungeon.basic.fumbles import MOST_ROLLS, roll_fumble
from tqt.dungeon.basic.harm import wound
from tqt.dungeon.basic.steps import make_noise
from tqt.dungeon.content import CROWN, FUMBLE, KITE, OVAL, SKULL, FumbleRow
from tqt.dungeon.effects import Disarm, Effect, Push
from tqt.dungeon.hooks import Pool, Strike
from tqt.dungeon.scene import Referee, Scene
from tqt.dungeon.state import Figure, Stance
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option, Outcome, Roll
from tqt.engine.sums import Part, Sum
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("melee", _("Attack action"), "8")

STANCES: tuple[Stance, ...] = get_args(Stance)

ATTACK = phrase("attack", _("%(who)s attacks"))
ATTACKS = phrase("attacks", _("%(who)s attacks %(target)s"))
DEFENDS = phrase("defends", _("%(who)s defends"))
NOBODY_NEAR = phrase("nobody-near", _("No enemy is adjacent to %(who)s."))
NOT_ADJACENT = phrase("not-adjacent", _("The target must be an enemy on an adjacent square."))
ATTACK_ABILITY = phrase("attack-ability", _("Attack"))
DEFENSE_ABILITY = phrase("defense-ability", _("Defense"))
LYING_DOWN = phrase("lying-down", _("lying down"))
IMPACTS = phrase("impacts", _("unblocked"))
HOW_MANY_LP = phrase("how-many-lp", _("How many LP does %(who)s lose?"))
RULED = phrase("attack-ruled", _("%(who)s attacks %(target)s, and the Warlock gives the outcome."))
DEFEND_OR_NOT = phrase("defend-or-not", _("Does %(who)s defend?"))
ROLL_DEFENSE = phrase("roll-defense", _("Roll defense"))
TAKE_IT = phrase("take-it", _("Do not defend"))
NO_RISK = phrase("no-risk", _("No blocks, but no fumbles either."))
UNDEFENDED = phrase("undefended", _("%(who)s does not defend."))
REDIRECTED = phrase("redirected", _("The blow falls on %(who)s instead."))
UNHARMED = phrase("unharmed", _("%(who)s is unharmed."))
SET_STANCE = phrase("set-stance", _("Change when %(who)s defends"))


def attack_dice(scene: Scene, pool: Pool) -> Sum:
    base = Part("base", ATTACK_ABILITY(), scene.sheet(pool.figure).attack)
    return scene.rules.total(hooks.ATTACK_DICE, scene, pool, base)


def defense_dice(scene: Scene, pool: Pool) -> Sum:
    base = Part("base", DEFENSE_ABILITY(), scene.sheet(pool.figure).defense)
    return scene.rules.total(hooks.DEFENSE_DICE, scene, pool, base)


@rule.on(hooks.ATTACK_DICE)
def one_weapon(scene: Scene, pool: Pool) -> Iterator[Part]:
    """Only one counts (8.3), so it is the best."""
    if weapons := [item for item in scene.held(pool.figure).values() if item.attack]:
        best = max(weapons, key=lambda item: item.attack)
        yield Part("add", term(best.name), best.attack)


@rule.on(hooks.DEFENSE_DICE)
def protection(scene: Scene, pool: Pool) -> Iterator[Part]:
    for item in scene.held(pool.figure).values():
        if item.defense:
            yield Part("add", term(item.name), item.defense)
    if pool.figure.prone:
        yield Part("halve", LYING_DOWN())


@rule.on(hooks.ACTIONS)
def offer_attack(scene: Scene, figure: Figure) -> Iterator[Offer]:
    who = scene.name(figure)
    # Only the EW's overrides can leave an adventurer beside an enemy in the dark.
    targets = [enemy.id for enemy in scene.enemies_beside(figure) if scene.is_seen(enemy)]
    barred = objection(scene, figure, "attack")
    if not (barred or targets):
        barred = Reason(NOBODY_NEAR(who=who), "8.1")
    miss = Reason(NOT_ADJACENT(), "8.1")
    yield Offer(
        "attack", figure.id, figure.seat, ATTACK(who=who), values=targets, miss=miss, barred=barred
    )


def stance_offer(scene: Scene, seat: str) -> Offer:
    label = SET_STANCE(who=scene.seat_name(seat))
    return Offer("stance", seat, seat, label, values=STANCES, tool=True, personal=True)


@rule.on(hooks.verb("stance"))
async def set_stance(referee: Referee, command: Command) -> None:
    referee.state.stances[command.subject] = STANCES[STANCES.index(command.value)]


@rule.on(hooks.verb("attack"))
async def attack(referee: Referee, command: Command) -> None:
    """Attack roll, its fumbles, defense roll, its fumbles, then all damage, then the rest."""
    figures = referee.state.figures
    attacker = figures[command.subject]
    begin_action(referee, attacker, "attack")
    strike = Strike(attacker, figures[str(command.value)])
    outcome = await _roll_attack(referee, strike)
    if outcome is None:
        outcome = await _roll_defense(referee, strike)

    defender = strike.defender
    if outcome is None:
        base = Part("base", IMPACTS(), _impacts(strike))
        strike.damage = referee.rules.total(hooks.DAMAGE, referee, strike, base).value
    else:
        strike.damage = outcome
        referee.log(RULED(who=referee.name(attacker), target=referee.name(defender)), "19.1")
    countered = strike.defense.count(SKULL) if _has(strike.attack_fumbles, "counterattack") else 0
    if defender.on_board and not strike.damage:
        referee.log(UNHARMED(who=referee.name(defender)))
    await wound(referee, [(defender, strike.damage), (attacker, countered)], "8.9")

    await apply(referee, _riders(strike.attack_fumbles), attacker, "8.12", defender.seat)
    await apply(referee, _riders(strike.defense_fumbles), defender, "8.14", attacker.seat)
    await referee.rules.react(hooks.STRUCK, referee, strike)
    await make_noise(referee, attacker, "8.15")


async def _roll_attack(referee: Referee, strike: Strike) -> int | None:
    attacker, intended = strike.attacker, strike.defender
    text = ATTACKS(who=referee.name(attacker), target=referee.name(intended))
    rolled = await _roll(referee, "attack", attacker, text, attack_dice, strike, "8.5")
    if isinstance(rolled, int):
        return rolled
    strike.attack = rolled
    await referee.rules.react(hooks.ATTACK_ROLLED, referee, strike)
    for _roll_number in range(min(strike.attack.count(FUMBLE), MOST_ROLLS)):
        table = referee.content.attack_fumbles
        row = await roll_fumble(referee, table, "8.12", attacker, strike.defender)
        strike.attack_fumbles.append(row)
        friends = referee.friends_beside(attacker)
        if row.twist == "redirect" and friends and strike.defender is intended:
            strike.defender = referee.context.chance.pick(friends)
            referee.log(REDIRECTED(who=referee.name(strike.defender)), "8.12")
    return None


async def _roll_defense(referee: Referee, strike: Strike) -> int | None:
    defender = strike.defender
    who = referee.name(defender)
    if not defender.on_board:
        return None
    if not await _will_defend(referee, strike):
        referee.log(UNDEFENDED(who=who), "8.6")
        return None
    text = DEFENDS(who=who)
    rolled = await _roll(referee, "defense", defender, text, defense_dice, strike, "8.7")
    if isinstance(rolled, int):
        return rolled
    strike.defense = rolled
    await referee.rules.react(hooks.DEFENSE_ROLLED, referee, strike)
    for _roll_number in range(min(strike.defense.count(FUMBLE), MOST_ROLLS)):
        table = referee.content.defense_fumbles
        strike.defense_fumbles.append(
            await roll_fumble(referee, table, "8.14", defender, strike.attacker)
        )
    return None


async def _will_defend(referee: Referee, strike: Strike) -> bool:
    defender = strike.defender

    def options() -> list[Option]:
        pool = defense_dice(referee, Pool(defender, strike))
        roll, decline = (
            Option("yes", ROLL_DEFENSE(), pool.working),
            Option("no", TAKE_IT(), NO_RISK()),
        )
        stance = referee.state.stances.get(defender.seat, "always")
        useful = _skulls(strike) or _has(strike.attack_fumbles, "counterattack")
        if not (pool.value and defender.on_board) or (stance == "when_hit" and not useful):
            return [decline]
        return [roll, decline] if stance == "ask" else [roll]

    text = DEFEND_OR_NOT(who=referee.name(defender))
    choice = await referee.choose("defend", defender.seat, text, options, "8.6")
    return choice is not None and choice.id == "yes"


async def _roll(
    referee: Referee,
    key: str,
    by: Figure,
    text: Message,
    count: Callable[[Scene, Pool], Sum],
    strike: Strike,
    section: str,
) -> tuple[str, ...] | int:
    def dice() -> Roll:
        pool, defender = count(referee, Pool(by, strike)), strike.defender
        outcome = Outcome(HOW_MANY_LP(who=referee.name(defender)), defender.lp)
        # The EW may have taken the target off the board while the roll was awaited.
        number = pool.value if defender.on_board else 0
        return Roll(referee.content.combat_die, number, pool.working, outcome)

    return await referee.context.roll(key, by.seat, text, dice, section)


def _riders(rows: list[FumbleRow]) -> list[Effect]:
    """What one side's fumbles do after the damage. Disarmed twice is disarmed once."""
    riders: list[Effect] = []
    for row in rows:
        riders += [e for e in row.effects if not (isinstance(e, Disarm) and e in riders)]
    # Pushes come last, so that the other rows find everyone where the blow did.
    return sorted(riders, key=lambda effect: isinstance(effect, Push))


def _impacts(strike: Strike) -> int:
    """Skulls less blocks, plus crowns, which nothing blocks (8.7, 8.11, 8.13)."""
    shields = strike.defense.count(KITE if strike.defender.is_adventurer else OVAL)
    negated = sum(row.negates for row in strike.defense_fumbles)
    blocks = max(0, shields - negated) + 2 * strike.defense.count(CROWN)
    return max(0, _skulls(strike) - blocks) + strike.attack.count(CROWN)


def _skulls(strike: Strike) -> int:
    skulls = max(0, strike.attack.count(SKULL) - sum(row.negates for row in strike.attack_fumbles))
    if _has(strike.defense_fumbles, "wreck"):
        skulls += strike.attack.count(KITE) + strike.attack.count(OVAL)
    return skulls


def _has(rows: list[FumbleRow], twist: str) -> bool:
    return any(row.twist == twist for row in rows)

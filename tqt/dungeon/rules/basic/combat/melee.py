"""The Attack action (8)."""

from collections.abc import Iterator
from typing import get_args

from tqt.dungeon.model.cards import CROWN, KITE, OVAL, SKULL, FumbleRow
from tqt.dungeon.model.state import Figure, Stance
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import fumbles
from tqt.dungeon.rules.basic.combat.fumbles import fumbles_in, has, riders, roll_fumble, suffer
from tqt.dungeon.rules.basic.combat.harm import most_damage, wound
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.combat.weapons import melee_weapon
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.effects.figures.actions import NO_FRIEND
from tqt.dungeon.rules.hooks.combat import Defense, Pool, PoolOf, Strike
from tqt.dungeon.rules.hooks.dice import Purpose, Throw
from tqt.dungeon.rules.scene import Referee, Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option, Outcome, Roll
from tqt.engine.sums import Part, Sum
from tqt.engine.words import Message, phrase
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
RULED = phrase("attack-ruled", _("The Warlock gives the outcome for %(target)s."))
DEFEND_OR_NOT = phrase("defend-or-not", _("Does %(who)s defend?"))
ROLL_DEFENSE = phrase("roll-defense", _("Roll defense"))
TAKE_IT = phrase("take-it", _("Do not defend"))
NO_RISK = phrase("no-risk", _("No blocks, but no fumbles either."))
UNDEFENDED = phrase("undefended", _("%(who)s does not defend."))
REDIRECTED = phrase("redirected", _("The blow falls on %(who)s instead."))
UNHARMED = phrase("unharmed", _("%(who)s is unharmed."))
SOMETHING = phrase("something", _("Something"))
SET_STANCE = phrase("set-stance", _("Change when %(who)s defends"))


def attack_dice(scene: Scene, pool: Pool) -> Sum:
    base = Part("base", ATTACK_ABILITY(), scene.sheet(pool.figure).attack)
    return scene.rules.total(hooks.combat.ATTACK_DICE, scene, pool, base)


def defense_dice(scene: Scene, pool: Pool) -> Sum:
    base = Part("base", DEFENSE_ABILITY(), scene.sheet(pool.figure).defense)
    return scene.rules.total(hooks.combat.DEFENSE_DICE, scene, pool, base)


@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
@rule.on(hooks.combat.DEFENSE_DICE)
def lying_down(scene: Scene, pool: Pool) -> Iterator[Part]:
    # The helpless have a rule of their own (S30.6).
    if pool.figure.prone and not pool.figure.helpless:
        yield Part("halve", LYING_DOWN())


def within_reach(scene: Scene, figure: Figure) -> list[Figure]:
    """The enemies that it could strike: the helpless too, unless somebody is carrying them."""
    # Only the EW's overrides can leave an adventurer beside an enemy in the dark.
    near = (f for f in scene.neighbours(figure) if scene.is_seen(f) and not f.carrier)
    return [other for other in near if other.friendly != figure.friendly]


def attack_offer(scene: Scene, figure: Figure, way: str = "", cost: int = 1) -> Offer:
    """An optional rule's way of attacking is also its verb."""
    who, enemies = scene.name(figure), within_reach(scene, figure)
    barred = objection(scene, figure, "attack", cost=cost, way=way)
    if not (barred or enemies):
        barred = Reason(NOBODY_NEAR(who=who), "8.1")
    spared = {
        enemy.id: reason
        for enemy in enemies
        for reason in scene.rules.gather(
            hooks.combat.TARGET_OBJECTIONS, scene, Strike(figure, enemy, way=way)
        )
    }
    return Offer(
        way or "attack",
        figure.id,
        figure.seat,
        ATTACK(who=who),
        values=[enemy.id for enemy in enemies if enemy.id not in spared],
        miss=Reason(NOT_ADJACENT(), "8.1"),
        misses=spared,
        barred=barred,
        aimed=True,
    )


@rule.on(hooks.actions.ACTIONS)
def offer_attack(scene: Scene, figure: Figure) -> Iterator[Offer]:
    yield attack_offer(scene, figure)


def stance_offer(scene: Scene, seat: str) -> Offer:
    label = SET_STANCE(who=scene.seat_name(seat))
    return Offer("stance", seat, seat, label, values=STANCES, tool=True, personal=True)


@rule.on(hooks.verb("stance"))
async def set_stance(referee: Referee, command: Command) -> None:
    referee.state.stances[command.subject] = STANCES[STANCES.index(command.value)]


@rule.on(hooks.verb("attack"))
async def attack(referee: Referee, command: Command) -> None:
    await make_attack(referee, command)


async def make_attack(referee: Referee, command: Command, way: str = "", cost: int = 1) -> None:
    figures = referee.state.figures
    attacker = figures[command.subject]
    begin_action(referee, attacker, "attack", cost=cost, way=way)
    await fight(referee, Strike(attacker, figures[str(command.value)], way=way))


async def fight(referee: Referee, strike: Strike) -> None:
    """Attack roll, its fumbles, defense roll, its fumbles, then all damage, then the rest."""
    attacker, intended = strike.attacker, strike.defender
    text = ATTACKS(who=referee.name(attacker), target=referee.name(intended))
    strike.weapon = melee_weapon(referee, Pool(attacker, strike))
    await referee.rules.react(hooks.combat.DECLARED, referee, strike)
    outcome = await roll_hits(referee, strike, "attack", text, attack_dice, "8.5")
    # The EW may have changed its gear while the roll was awaited.
    strike.weapon = melee_weapon(referee, Pool(attacker, strike))
    for _roll_number in range(fumbles_in(referee, attacker, strike.attack)):
        row = await roll_fumble(referee, "8.12", attacker, strike.defender)
        strike.attack_fumbles.append(row)
        if row.twist == "redirect":
            go_astray(referee, strike, row, intended, bystanders(referee, attacker), "8.12")
    await resolve(referee, strike, outcome, may_defend=not strike.undefended)
    await make_noise(referee, attacker, "8.15")


async def roll_hits(
    referee: Referee, strike: Strike, key: Purpose, text: Message, count: PoolOf, section: str
) -> int | None:
    """Roll the attacker's dice. Returns the outcome, if the EW gave one instead."""
    rolled = await roll(referee, key, strike.attacker, text, count, strike, section)
    if isinstance(rolled, int):
        return rolled
    strike.attack = rolled
    await referee.rules.react(hooks.combat.ATTACK_ROLLED, referee, strike)
    return None


def bystanders(scene: Scene, attacker: Figure) -> list[Figure]:
    """Those on whom a fumbled blow could fall (8.12)."""
    return [friend for friend in scene.friends_beside(attacker) if not friend.carrier]


def redirect(referee: Referee, strike: Strike, candidates: list[Figure], section: str) -> None:
    if candidates:
        strike.defender = referee.context.chance.pick(candidates)
        referee.tell(strike.defender, REDIRECTED(who=referee.name(strike.defender)), section)


def go_astray(
    referee: Referee,
    strike: Strike,
    row: FumbleRow,
    intended: Figure,
    friends: list[Figure],
    section: str,
) -> None:
    """Each side's fumbles turn an attack aside at most once."""
    if strike.defender is not intended:
        fumbles.fail(referee, row, fumbles.ASTRAY(), section)
    elif friends:
        redirect(referee, strike, friends, section)
    else:
        fumbles.fail(referee, row, NO_FRIEND(), section)


def note_idle_fumbles(referee: Referee, strike: Strike, attacking: str, defending: str) -> None:
    """Those that find none of the faces that they work on. The sections are those of the tables."""
    for row in strike.attack_fumbles:
        if row.negates and SKULL not in strike.attack:
            fumbles.fail(referee, row, fumbles.NO_SKULLS(), attacking)
        elif row.twist == "counterattack" and SKULL not in strike.defense:
            fumbles.fail(referee, row, fumbles.NO_RIPOSTE(), attacking)
    for row in strike.defense_fumbles:
        if row.negates and shield_of(strike.defender) not in strike.defense:
            fumbles.fail(referee, row, fumbles.NO_BLOCKS(), defending)
        elif row.twist == "wreck" and {KITE, OVAL}.isdisjoint(strike.attack):
            fumbles.fail(referee, row, fumbles.NO_SHIELDS(), defending)


async def resolve(
    referee: Referee, strike: Strike, outcome: int | None, *, may_defend: bool = True
) -> None:
    """All that follows the attacker's dice."""
    if outcome is None and may_defend:
        outcome = await _roll_defense(referee, strike)
    if outcome is not None and may_defend:
        referee.rules.notify(hooks.combat.DEFENDED, referee, Defense(strike, defense_dice))
    if outcome is None:
        note_idle_fumbles(referee, strike, "8.12", "8.14")
    # Nothing blocks a crown (8.11).
    await land(referee, strike, outcome, unblocked(strike) + strike.attack.count(CROWN), "8.9")
    await _riders(referee, strike, pushes=False)
    await referee.rules.react(hooks.combat.BEFORE_PUSHES, referee, strike)
    await _riders(referee, strike, pushes=True)
    await referee.rules.react(hooks.combat.STRUCK, referee, strike)


async def _riders(referee: Referee, strike: Strike, *, pushes: bool) -> None:
    for rows, fumbler, section in (
        (strike.attack_fumbles, strike.attacker, "8.12"),
        (strike.defense_fumbles, strike.defender, "8.14"),
    ):
        due = [(row, effect) for row, effect in riders(rows) if effect.impact().moves == pushes]
        await suffer(referee, due, fumbler, section, strike)


async def land(
    referee: Referee, strike: Strike, outcome: int | None, impacts: int, section: str
) -> None:
    defender, section = strike.defender, strike.section or section
    if outcome is None:
        base = Part("base", IMPACTS(), impacts)
        strike.damage = referee.rules.total(hooks.combat.DAMAGE, referee, strike, base).value
    else:
        strike.damage, strike.ruled = outcome, True
        referee.log(RULED(target=referee.name(defender)), "19.1")
    countered = strike.defense.count(SKULL) if has(strike.attack_fumbles, "counterattack") else 0
    if defender.on_board and not strike.damage:
        referee.tell(defender, UNHARMED(who=referee.name(defender)))
    await wound(referee, [(defender, strike.damage), (strike.attacker, countered)], section, strike)


async def _roll_defense(referee: Referee, strike: Strike) -> int | None:
    defender = strike.defender
    who = referee.name(defender)
    if not defender.on_board:
        return None
    if not await _will_defend(referee, strike):
        referee.log(UNDEFENDED(who=who), "8.6")
        if not defense_dice(referee, Pool(defender, strike)).value:
            referee.rules.notify(hooks.combat.DEFENDED, referee, Defense(strike, defense_dice))
        return None
    text = DEFENDS(who=who)
    rolled = await roll(referee, "defense", defender, text, defense_dice, strike, "8.7")
    if isinstance(rolled, int):
        return rolled
    strike.defense = rolled
    referee.rules.notify(hooks.combat.DEFENDED, referee, Defense(strike, defense_dice))
    for _roll_number in range(fumbles_in(referee, defender, strike.defense)):
        strike.defense_fumbles.append(await roll_fumble(referee, "8.14", defender, strike.attacker))
    return None


async def _will_defend(referee: Referee, strike: Strike) -> bool:
    defender = strike.defender

    def options() -> list[Option]:
        pool = defense_dice(referee, Pool(defender, strike))
        defend, decline = (
            Option("yes", ROLL_DEFENSE(), pool.working),
            Option("no", TAKE_IT(), NO_RISK()),
        )
        stance = referee.state.stances.get(defender.seat, "always")
        useful = _skulls(strike) or has(strike.attack_fumbles, "counterattack")
        if not (pool.value and defender.on_board) or (stance == "when_hit" and not useful):
            return [decline]
        return [defend, decline] if stance == "ask" else [defend]

    text = DEFEND_OR_NOT(who=referee.name(defender))
    choice = await referee.choose("defend", defender.seat, text, options, "8.6")
    return choice is not None and choice.id == "yes"


async def roll(
    referee: Referee,
    key: Purpose,
    by: Figure,
    text: Message,
    count: PoolOf,
    strike: Strike,
    section: str,
) -> tuple[str, ...] | int:
    def dice() -> Roll:
        pool, defender = count(referee, Pool(by, strike)), strike.defender
        outcome = Outcome(HOW_MANY_LP(who=referee.name(defender)), most_damage(referee, defender))
        # The EW may have taken the target off the board while the roll was awaited.
        number = pool.value if defender.on_board else 0
        return Roll(referee.content.combat_die, number, pool.working, outcome)

    rolled = await throw(referee, key, by, text, dice, section, key, strike)
    if isinstance(rolled, int) or not rolled or key not in ("attack", "shot", "defense"):
        return rolled
    thrown = Throw(by, key, referee.content.combat_die, rolled, strike)
    await mend(referee, thrown)
    await referee.rules.react(hooks.dice.FACES_FINAL, referee, thrown)
    return thrown.faces


async def mend(referee: Referee, thrown: Throw) -> tuple[str, ...]:
    """Let the rules reroll or change combat dice whose fumbles would do harm."""
    await referee.rules.react(hooks.dice.REROLLING, referee, thrown)
    return thrown.faces


def unblocked(strike: Strike) -> int:
    """Plain skulls less blocks."""
    return max(0, _skulls(strike) - blocks(strike))


def blocks(strike: Strike) -> int:
    shields = strike.defense.count(shield_of(strike.defender))
    negated = sum(row.negates for row in strike.defense_fumbles)
    return count_blocks(shields, strike.defense.count(CROWN), negated)


def shield_of(defender: Figure) -> str:
    return KITE if defender.friendly else OVAL


def count_blocks(shields: int, crowns: int, negated: int) -> int:
    """A defender's crown blocks two (8.7, 8.13, 9.7, 9.13)."""
    return max(0, shields - negated) + 2 * crowns


def _skulls(strike: Strike) -> int:
    skulls = max(0, strike.attack.count(SKULL) - sum(row.negates for row in strike.attack_fumbles))
    if has(strike.defense_fumbles, "wreck"):
        skulls += strike.attack.count(KITE) + strike.attack.count(OVAL)
    return skulls

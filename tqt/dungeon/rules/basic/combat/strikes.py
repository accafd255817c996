"""What melee attacks, shots and blasts share: their dice, their blocks and their damage (8, 9)."""

from dataclasses import replace

from tqt.dungeon.model.cards import CROWN, KITE, OVAL, SKULL
from tqt.dungeon.model.fumbles import FumbleRow
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import fumbles
from tqt.dungeon.rules.basic.combat.fumbles import has
from tqt.dungeon.rules.basic.combat.harm import most_damage, wound
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.effects.figures.actions import NO_FRIEND
from tqt.dungeon.rules.hooks.combat import Pool, PoolOf, Strike
from tqt.dungeon.rules.hooks.dice import Purpose, Throw
from tqt.dungeon.rules.referee import Referee
from tqt.engine.prompts import Outcome, Roll
from tqt.engine.sums import Part
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

DEFENDS = phrase("defends", _("%(who)s defends"))
IMPACTS = phrase("impacts", _("unblocked"))
HOW_MANY_LP = phrase("how-many-lp", _("How many LP does %(who)s lose?"))
RULED = phrase("attack-ruled", _("The Warlock gives the outcome for %(target)s."))
RULED_UNROLLED = phrase(
    "attack-ruled-unrolled", _("%(who)s attacks %(target)s, and the Warlock gives the outcome.")
)
REDIRECTED = phrase("redirected", _("The blow falls on %(who)s instead."))
WHO_IS_HIT = phrase("who-is-hit", _("%(row)s Look at the board: who is hit?"))
UNHARMED = phrase("unharmed", _("%(who)s is unharmed."))
SOMETHING = phrase("something", _("Something"))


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


def redirect(referee: Referee, strike: Strike, candidates: list[Figure], section: str) -> None:
    if candidates:
        strike.defender = referee.context.chance.pick(candidates)
        referee.tell(strike.defender, REDIRECTED(who=referee.name(strike.defender)), section)


async def go_astray(
    referee: Referee,
    strike: Strike,
    row: FumbleRow,
    intended: Figure,
    fumbler: Figure,
    friends: list[Figure],
    section: str,
) -> None:
    """Each side's fumbles turn an attack aside at most once."""
    if strike.defender is not intended:
        fumbles.fail(referee, row, fumbles.ASTRAY(), section)
        return

    def maybe() -> list[Figure]:
        unmeasured = chips.unmeasured_friends(referee, fumbler)
        return [friend for friend in unmeasured if friend is not strike.attacker]

    question = WHO_IS_HIT(row=term(row.text))
    if friends := await chips.found_or_asked(referee, friends, maybe, question, section):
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
    if unblocked(strike) == unblocked(replace(strike, attack_fumbles=[])):
        # The skulls that were negated would have been blocked anyway.
        for row in strike.attack_fumbles:
            if row.negates and not (row.twist or row.effects):
                fumbles.hush(referee, row)


async def deal_damage(
    referee: Referee, strike: Strike, outcome: int | None, impacts: int, section: str
) -> None:
    defender, section = strike.defender, strike.section or section
    if outcome is None:
        base = Part("base", IMPACTS(), impacts)
        strike.damage = referee.rules.total(hooks.combat.DAMAGE, referee, strike, base).value
    else:
        strike.damage, strike.ruled = outcome, True
        who, target = referee.name(strike.attacker), referee.name(defender)
        # With no dice down, no line has yet said who attacks.
        line = RULED(target=target) if strike.attack else RULED_UNROLLED(who=who, target=target)
        referee.log(line, "19.1")
    countered = strike.defense.count(SKULL) if has(strike.attack_fumbles, "counterattack") else 0
    if defender.on_board and not strike.damage:
        referee.tell(defender, UNHARMED(who=referee.name(defender)))
    await wound(referee, [(defender, strike.damage), (strike.attacker, countered)], section, strike)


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
    await offer_rerolls(referee, thrown)
    await referee.rules.react(hooks.dice.FACES_FINAL, referee, thrown)
    return thrown.faces


async def offer_rerolls(referee: Referee, thrown: Throw) -> tuple[str, ...]:
    """Let the rules reroll or change combat dice whose fumbles would do harm."""
    await referee.rules.react(hooks.dice.REROLLING, referee, thrown)
    return thrown.faces


def unblocked(strike: Strike) -> int:
    """Plain skulls less blocks."""
    return max(0, skulls_that_count(strike) - blocks(strike))


def blocks(strike: Strike) -> int:
    shields = strike.defense.count(shield_of(strike.defender))
    negated = sum(row.negates for row in strike.defense_fumbles)
    return count_blocks(shields, strike.defense.count(CROWN), negated)


def shield_of(defender: Figure) -> str:
    return KITE if defender.friendly else OVAL


def count_blocks(shields: int, crowns: int, negated: int) -> int:
    """A defender's crown blocks two (8.7, 8.13, 9.7, 9.13)."""
    return max(0, shields - negated) + 2 * crowns


def skulls_that_count(strike: Strike) -> int:
    skulls = max(0, strike.attack.count(SKULL) - sum(row.negates for row in strike.attack_fumbles))
    if has(strike.defense_fumbles, "wreck"):
        skulls += strike.attack.count(KITE) + strike.attack.count(OVAL)
    return skulls

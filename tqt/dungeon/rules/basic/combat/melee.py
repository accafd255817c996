"""The Attack action (8)."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from tqt.dungeon.model.cards import CROWN
from tqt.dungeon.model.state import Figure, Stance
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import idle_fumbles
from tqt.dungeon.rules.basic.combat.fumbles import (
    fumbles_in,
    has,
    roll_fumble,
    side_effects,
    suffer,
)
from tqt.dungeon.rules.basic.combat.strikes import (
    DEFENDS,
    deal_damage,
    go_astray,
    note_idle_fumbles,
    roll,
    roll_hits,
    skulls_that_count,
    unblocked,
)
from tqt.dungeon.rules.basic.combat.weapons import melee_weapon
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.basic.rounds.actions import begin_action, hindrance, objection
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Defense, Pool, Strike
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.sums import Part, Sum
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("melee", _("Attack action"), "8")


STANCES: tuple[Stance, ...] = get_args(Stance)

ATTACK = phrase("attack", _("%(who)s attacks"))
ATTACKS = phrase("attacks", _("%(who)s attacks %(target)s"))
ANOTHER_BLOW = phrase("another-blow", _("Whom does %(who)s strike next?"))
NOBODY_NEAR = phrase("nobody-near", _("No enemy is adjacent to %(who)s."))
NOT_ADJACENT = phrase("not-adjacent", _("The target must be an enemy on an adjacent square."))
ATTACK_ABILITY = phrase("attack-ability", _("Attack"))
DEFENSE_ABILITY = phrase("defense-ability", _("Defense"))
LYING_DOWN = phrase("lying-down", _("lying down"))
DEFEND_OR_NOT = phrase("defend-or-not", _("Does %(who)s defend?"))
ROLL_DEFENSE = phrase("roll-defense", _("Roll defense"))
TAKE_IT = phrase("take-it", _("Do not defend"))
NO_RISK = phrase("no-risk", _("No blocks, but no fumbles either."))
UNDEFENDED = phrase("undefended", _("%(who)s does not defend."))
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
    maybe = scene.on_board() if scene.miniatures else scene.neighbours(figure)
    near = (f for f in maybe if scene.is_seen(f) and not f.carrier)
    return [other for other in near if scene.may_attack(figure, other)]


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
        chips=chips.for_attack(scene, Attempted(figure, "melee", way)),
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
    for _blow in range(sum(trait.blows for trait in referee.traits(attacker))):
        await _strike_again(referee, attacker)


async def _strike_again(referee: Referee, attacker: Figure) -> None:
    def targets() -> list[Figure]:
        able = attacker.on_board and referee.can_act(attacker) and not attacker.prone
        if not able or hindrance(referee, Intent(attacker, "attack")):
            return []
        enemies = (f for f in within_reach(referee, attacker) if referee.are_enemies(attacker, f))
        objections = hooks.combat.TARGET_OBJECTIONS
        return [
            enemy
            for enemy in enemies
            if not any(referee.rules.gather(objections, referee, Strike(attacker, enemy)))
        ]

    text = ANOTHER_BLOW(who=referee.name(attacker))
    if target := await referee.choose_figure("blow", attacker.seat, text, targets, "17.3"):
        await fight(referee, Strike(attacker, target))


async def fight(referee: Referee, strike: Strike) -> None:
    """Attack roll, its fumbles, defense roll, its fumbles, then all damage, then the rest."""
    attacker, intended = strike.attacker, strike.defender
    text = ATTACKS(who=referee.name(attacker), target=referee.name(intended))
    chips.stand_beside(referee, attacker, intended)
    strike.weapon = melee_weapon(referee, Pool(attacker, strike))
    await referee.rules.react(hooks.combat.DECLARED, referee, strike)
    outcome = await roll_hits(referee, strike, "attack", text, attack_dice, "8.5")
    # The EW may have changed its gear while the roll was awaited.
    strike.weapon = melee_weapon(referee, Pool(attacker, strike))
    for _roll_number in range(fumbles_in(referee, attacker, strike.attack)):
        near = bystanders(referee, attacker)
        matters = partial(idle_fumbles.matters_to_attacker, referee, strike, "8.12", near)
        row = await roll_fumble(referee, "8.12", attacker, strike.defender, matters)
        strike.attack_fumbles.append(row)
        if row.twist == "redirect":
            friends = bystanders(referee, attacker)
            await go_astray(referee, strike, row, intended, attacker, friends, "8.12")
    await resolve(referee, strike, outcome, may_defend=not strike.undefended)
    await make_noise(referee, attacker, "8.15")


def bystanders(scene: Scene, attacker: Figure) -> list[Figure]:
    """Those on whom a fumbled blow could fall (8.12)."""
    return [friend for friend in scene.friends_beside(attacker) if not friend.carrier]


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
    await deal_damage(
        referee, strike, outcome, unblocked(strike) + strike.attack.count(CROWN), "8.9"
    )
    await _side_effects(referee, strike, pushes=False)
    await referee.rules.react(hooks.combat.BEFORE_PUSHES, referee, strike)
    await _side_effects(referee, strike, pushes=True)
    await referee.rules.react(hooks.combat.STRUCK, referee, strike)


async def _side_effects(referee: Referee, strike: Strike, *, pushes: bool) -> None:
    for rows, fumbler, section in (
        (strike.attack_fumbles, strike.attacker, "8.12"),
        (strike.defense_fumbles, strike.defender, "8.14"),
    ):
        due = [
            (row, effect) for row, effect in side_effects(rows) if effect.impact().moves == pushes
        ]
        await suffer(referee, due, fumbler, section, strike)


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
    matters = partial(idle_fumbles.matters_to_melee_defender, referee, strike)
    for _roll_number in range(fumbles_in(referee, defender, strike.defense)):
        row = await roll_fumble(referee, "8.14", defender, strike.attacker, matters)
        strike.defense_fumbles.append(row)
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
        useful = skulls_that_count(strike) or has(strike.attack_fumbles, "counterattack")
        if not (pool.value and defender.on_board) or (stance == "when_hit" and not useful):
            return [decline]
        return [defend, decline] if stance == "ask" else [defend]

    text = DEFEND_OR_NOT(who=referee.name(defender))
    choice = await referee.choose("defend", defender.seat, text, options, "8.6")
    return choice is not None and choice.id == "yes"

"""The Projectile Attack action (9), and the dice of spells and traps."""

from collections.abc import Iterator
from functools import partial

from tqt.dungeon.model.cards import CROWN, Item
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import idle_fumbles, strikes
from tqt.dungeon.rules.basic.combat.fumbles import (
    NO_COVER,
    fail,
    fumbles_in,
    has,
    roll_fumble,
    side_effects,
    suffer,
)
from tqt.dungeon.rules.basic.combat.weapons import CHOSEN, for_shots
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.hooks.combat import Defense, Pool, Strike
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.lines_of_fire import Line, line_between, seen_by, unwalled
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.commands import Chip, Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part, Sum
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("shooting", _("Projectile attack action"), "9")

GLANCE = 3
MOST_COVER = 4
"""The most dice of cover that a chip can give."""


SHOOT = phrase("shoot", _("%(who)s shoots"))
SHOOTS = phrase("shoots", _("%(who)s shoots at %(target)s"))
COVERED = phrase("covered", _("%(who)s takes cover"))
COVER = phrase("cover", _("cover"))
COVER_CHIP = phrase("chip.cover", _("Cover +%(n)s"))
OWN_DICE = phrase("own-dice", _("of its own"))
OPEN_GROUND = phrase("open-ground", _("in the open"))
ENGAGED = phrase("engaged", _("%(who)s cannot shoot with an enemy adjacent."))
NO_WEAPON = phrase("no-weapon", _("%(who)s has no ranged weapon that works."))
NOBODY_IN_SIGHT = phrase("nobody-in-sight", _("No enemy is in sight and in range."))
NOT_IN_SIGHT = phrase("not-in-sight", _("The target must be an enemy in line of sight."))
OUT_OF_RANGE = phrase("out-of-range", _("That is beyond the weapon's range."))
DOWN_A_PIT = phrase("down-a-pit", _("A figure in a pit can only be shot from its edge."))
FROM_A_PIT = phrase("from-a-pit", _("From a pit, a shot reaches only its edge."))
SHOT_PROOF = phrase("shot-proof", _("immune to shots"))
REPAIR = phrase("repair", _("%(who)s works on %(item)s"))
REPAIRED = phrase("repaired", _("%(item)s works again."))


def weapons(scene: Scene, figure: Figure) -> dict[str, Item]:
    """The ranged weapon that it has chosen, or else all that work, the best first."""
    usable = for_shots(scene, figure)
    return {id: usable[id] for id in CHOSEN[figure] if id in usable} or usable


def _weapon_for(scene: Scene, figure: Figure, target: Figure) -> str | None:
    for id, weapon in weapons(scene, figure).items():
        if weapon.range is None or scene.miniatures or scene.gap(figure, target) <= weapon.range:
            return id
    return None


def is_engaged(scene: Scene, figure: Figure) -> bool:
    """An adjacent enemy prevents a shot (9.1), unless either of the two is in a pit (16.9)."""
    return not figure.in_pit and any(not enemy.in_pit for enemy in scene.enemies_beside(figure))


def checked(scene: Scene, figure: Figure, enemy: Figure, line: Line) -> Line:
    """A clear line is still no use into or out of a pit, or beyond the weapon's range."""
    if line.blocked:
        return line
    in_a_pit = (enemy.sunk or figure.sunk) and not scene.miniatures
    if in_a_pit and line.target not in scene.beside(line.origin):
        why = DOWN_A_PIT if enemy.sunk else FROM_A_PIT
        return Line(line.origin, line.target, Reason(why(), "16.9"), line.target)
    if not _weapon_for(scene, figure, enemy):
        return Line(line.origin, line.target, Reason(OUT_OF_RANGE(), "9.2"))
    return line


@once_per_state
def lines(scene: Scene, figure: Figure, *, secrets: bool) -> dict[str, Line]:
    """A line to each enemy in view, with the reason wherever it cannot be shot."""
    return {
        enemy.id: checked(scene, figure, enemy, line_between(scene, figure, enemy, secrets=secrets))
        for enemy in scene.on_board()
        if scene.may_attack(figure, enemy) and scene.is_seen(enemy)
    }


def shot_dice(scene: Scene, pool: Pool) -> Sum:
    weapon = pool.strike.weapon if pool.strike else next(iter(weapons(scene, pool.figure).values()))
    assert weapon
    return scene.rules.total(
        hooks.combat.SHOT_DICE, scene, pool, Part("base", term(weapon.name), weapon.shot)
    )


def shot_defense_dice(scene: Scene, pool: Pool) -> Sum:
    base = Part("base", OWN_DICE(), scene.sheet(pool.figure).shot_defense)
    return scene.rules.total(hooks.combat.SHOT_DEFENSE_DICE, scene, pool, base)


def cover_dice(scene: Scene, pool: Pool) -> Sum:
    return scene.rules.total(hooks.combat.COVER_DICE, scene, pool, Part("base", OPEN_GROUND(), 0))


@rule.on(hooks.combat.COVER_DICE)
def cover(scene: Scene, pool: Pool) -> Iterator[Part]:
    if pool.strike and pool.strike.attacker.on_board:
        line = line_between(scene, pool.strike.attacker, pool.figure, secrets=True)
        yield from (part for _square, part in line.cover)
    if pool.strike and (dice := chips.number_for(scene, "cover", pool.figure)):
        yield Part("add", COVER(), dice)


@rule.on(hooks.positions.CHIPS)
def cover_chips(scene: Scene, attempted: Attempted) -> Iterator[Chip]:
    for dice in range(1, MOST_COVER + 1) if attempted.kind != "melee" else ():
        yield Chip(f"cover:{dice}", COVER_CHIP(n=dice), "cover")


@rule.on(hooks.combat.DAMAGE)
def shot_proof(scene: Scene, strike: Strike) -> Iterator[Part]:
    if strike.kind == "shot" and scene.is_immune(strike.defender, "shots"):
        yield Part("cap", SHOT_PROOF(), 0)


@rule.on(hooks.actions.ACTIONS)
def offer_shot(scene: Scene, figure: Figure) -> Iterator[Offer]:
    who, items = scene.name(figure), scene.content.items
    for id in figure.jammed[:1]:
        label, barred = (
            REPAIR(who=who, item=term(items[id].name)),
            objection(scene, figure, "repair"),
        )
        yield Offer("repair", figure.id, figure.seat, label, barred=barred)
    if any(items[id].slot == "weapon" and items[id].shot for id in figure.items):
        yield shot_offer(scene, figure)


def shot_offer(scene: Scene, figure: Figure, way: str = "", cost: int = 1) -> Offer:
    """An optional rule's way of shooting is also its verb."""
    who, barred = scene.name(figure), objection(scene, figure, "projectile", cost=cost, way=way)
    if not (barred or weapons(scene, figure)):
        barred = Reason(NO_WEAPON(who=who), "9.2")
    if not barred and is_engaged(scene, figure):
        barred = Reason(ENGAGED(who=who), "9.1")
    aims = {} if barred else lines(scene, figure, secrets=not figure.friendly)
    if not (barred or aims):
        barred = Reason(NOBODY_IN_SIGHT(), "10.1")
    return Offer(
        way or "shoot",
        figure.id,
        figure.seat,
        SHOOT(who=who),
        values=[id for id, line in aims.items() if not line.blocked],
        miss=Reason(NOT_IN_SIGHT(), "10.1"),
        misses={id: line.blocked for id, line in aims.items() if line.blocked},
        barred=barred,
        aimed=True,
        chips=chips.for_attack(scene, Attempted(figure, "shot", way)),
    )


@rule.on(hooks.verb("shoot"))
async def shoot(referee: Referee, command: Command) -> None:
    await take_shot(referee, command)


async def take_shot(referee: Referee, command: Command, way: str = "", cost: int = 1) -> None:
    figures = referee.state.figures
    shooter, target = figures[command.subject], figures[str(command.value)]
    weapon = _weapon_for(referee, shooter, target)
    assert weapon
    begin_action(referee, shooter, "projectile", cost=cost, way=way)
    strike = Strike(shooter, target, "shot", referee.content.items[weapon], way=way)
    text = SHOOTS(who=referee.name(shooter), target=referee.name(target))
    await referee.rules.react(hooks.combat.DECLARED, referee, strike)
    outcome = await strikes.roll_hits(referee, strike, "shot", text, shot_dice, "9.5")
    await referee.rules.react(hooks.combat.SHOT_FIRED, referee, strike)
    target = strike.defender
    for _roll in range(fumbles_in(referee, shooter, strike.attack)):
        near = bystanders(referee, shooter, secrets=True)
        matters = partial(idle_fumbles.matters_to_attacker, referee, strike, "9.12", near)
        row = await roll_fumble(referee, "9.12", shooter, strike.defender, matters)
        strike.attack_fumbles.append(row)
        if row.twist == "redirect":
            friends = bystanders(referee, shooter, secrets=True)
            await strikes.go_astray(referee, strike, row, target, shooter, friends, "9.12")
    fumbles = strike.attack_fumbles
    if outcome is None and (has(fumbles, "miss") or has(fumbles, "break")):
        await strikes.deal_damage(referee, strike, None, 0, "9.9")
        await referee.rules.react(hooks.combat.STRUCK, referee, strike)
    else:
        await defend(referee, strike, outcome)
    if has(fumbles, "break") and weapon in shooter.items:
        shooter.broken.append(weapon)
    elif has(fumbles, "jam") and weapon in shooter.items:
        shooter.jammed.append(weapon)
    await suffer(referee, side_effects(fumbles), shooter, "9.12", strike)
    await make_noise(referee, shooter, "8.15")


def _friends(scene: Scene, figure: Figure) -> list[Figure]:
    """Those whom a stray shot could hit, which nobody in a pit is (16.9)."""
    seen = [f for f in scene.on_board() if scene.is_seen(f) and not f.sunk]
    return [other for other in seen if scene.are_friends(other, figure) and other is not figure]


def bystanders(scene: Scene, shooter: Figure, *, secrets: bool) -> list[Figure]:
    """Those whom a fumbled shot could hit (9.12)."""
    friends = [friend for friend in _friends(scene, shooter) if scene.measures(shooter, friend)]
    seen = seen_by(scene, shooter, secrets=secrets) if friends else set()
    return [friend for friend in friends if seen.intersection(scene.squares(friend))]


def within_glance(scene: Scene, strike: Strike) -> list[Figure]:
    """Those on to whom the target's fumble could turn a shot (9.14)."""
    return [
        friend
        for friend in _friends(scene, strike.defender)
        if friend is not strike.attacker
        and scene.gap(strike.defender, friend) <= GLANCE
        and unwalled(scene, strike.defender.square, friend.square)
    ]


def crown_impacts(scene: Scene, crowns: int) -> int:
    """9.11, as the table reads it."""
    doubling = scene.content.readings.shot_crowns == "doubling"
    return (1 << crowns) - 1 if doubling else max(0, 2 * crowns - 1)


async def defend(referee: Referee, strike: Strike, outcome: int | None) -> None:
    """The target must roll (9.15): its equipment, which can fumble, and cover, which cannot."""
    first = strike.defender
    while outcome is None and (defender := strike.defender).on_board:
        who, strike.defense_fumbles = referee.name(defender), []
        text = strikes.DEFENDS(who=who)
        own = await strikes.roll(
            referee, "defense", defender, text, shot_defense_dice, strike, "9.6"
        )
        if isinstance(own, int):
            outcome = own
            break
        extra = await strikes.roll(
            referee, "cover", defender, COVERED(who=who), cover_dice, strike, "10.5"
        )
        if isinstance(extra, int):
            outcome = extra
            break
        strike.defense = own
        referee.rules.notify(hooks.combat.DEFENDED, referee, Defense(strike, shot_defense_dice))
        rows = strike.defense_fumbles
        matters = partial(idle_fumbles.matters_to_shot_target, referee, strike)
        for _roll in range(fumbles_in(referee, defender, strike.defense)):
            rows.append(await roll_fumble(referee, "9.14", defender, strike.attacker, matters))
        kept = () if has(rows, "no_items") else strike.defense
        strike.defense = (*kept, *(() if has(rows, "no_cover") else extra))
        for row in rows:
            if row.twist == "redirect":
                near = within_glance(referee, strike)
                await strikes.go_astray(referee, strike, row, first, defender, near, "9.14")
            elif row.twist == "no_cover" and not extra:
                fail(referee, row, NO_COVER(who=who), "9.14")
        if strike.defender is defender:
            break
        await suffer(referee, side_effects(rows), defender, "9.14", strike)
        strike.defense, strike.defense_fumbles = (), []
    if outcome is not None:
        referee.rules.notify(hooks.combat.DEFENDED, referee, Defense(strike, shot_defense_dice))
    else:
        strikes.note_idle_fumbles(referee, strike, "9.12", "9.14")
    impacts = strikes.unblocked(strike) + crown_impacts(referee, strike.attack.count(CROWN))
    harmless = has(strike.attack_fumbles, "harmless")
    await strikes.deal_damage(referee, strike, outcome, 0 if harmless else impacts, "9.9")
    await suffer(referee, side_effects(strike.defense_fumbles), strike.defender, "9.14", strike)
    await referee.rules.react(hooks.combat.STRUCK, referee, strike)


@rule.on(hooks.verb("repair"))
async def repair(referee: Referee, command: Command) -> None:
    """Two actions in a row, in one turn or across two (9.12)."""
    figure = referee.state.figures[command.subject]
    second, item = figure.mending, term(referee.content.items[figure.jammed[0]].name)
    begin_action(referee, figure, "repair")
    figure.mending = not second
    referee.tell(figure, REPAIR(who=referee.name(figure), item=item), "9.12")
    if second:
        figure.jammed.pop(0)
        referee.tell(figure, REPAIRED(item=item), "9.12")

"""The exact odds of one attack, shot or blast.

The real procedure is dry-run up to the attacker's dice, and again from the damage on. The dice
in between are too many for that, so they are counted, with the pools and the damage that the
rules' own hooks give.
"""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import groupby, product
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from tqt.dungeon.geometry.sight import trace
from tqt.dungeon.model.cards import CROWN, FUMBLE, KITE, OVAL, SKULL
from tqt.dungeon.model.effects import DefenseKind, flattened
from tqt.dungeon.model.fumbles import FumbleRow
from tqt.dungeon.model.state import Figure
from tqt.dungeon.odds import counting
from tqt.dungeon.odds.counting import (
    Attack,
    Defense,
    FumbleEffect,
    FumbleOdds,
    HandKind,
    Landing,
)
from tqt.dungeon.odds.dry_run import DryRun, DryRuns, Incalculable, as_known_to
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.combat import melee, shooting, strikes
from tqt.dungeon.rules.basic.combat.fumbles import MOST_ROLLS, fumbles_in
from tqt.dungeon.rules.effects.figures.disarm import Disarm
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.dice import Purpose, Throw
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.odds import AttackVerb
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.commands import Command
from tqt.engine.dice import Die
from tqt.engine.sums import Part, total

Table = Mapping[str, FumbleRow]

MOST_DICE = 16
"""The largest pool that gets odds. Counting more dice would keep the table waiting."""


class Odds(Struct, frozen=True):
    wound: Fraction = Fraction(0)
    """The chance that the target loses LP or MP, or is eliminated."""
    kill: Fraction = Fraction(0)
    down: Fraction = Fraction(0)
    """The chance that it is left helpless on the board."""
    fumble: Fraction = Fraction(0)
    """The chance that the attacker has to roll on a fumble table."""


class _Harm(NamedTuple):
    wound: Fraction
    kill: Fraction
    down: Fraction


@once_per_state
def attack_verbs(scene: Scene) -> dict[str, AttackVerb]:
    basic = AttackVerb("attack", "melee"), AttackVerb("shoot", "shot")
    further = scene.rules.gather(hooks.odds.ATTACK_VERBS, scene, None)
    return {each.verb: each for each in (*basic, *further)}


def odds_of(scene: Scene, command: Command, target: str, defense_kind: DefenseKind) -> Odds | None:
    """None if the command never reaches the target, or cannot be worked out."""

    def declare(dry_run: DryRun) -> Awaitable[None]:
        referee, verb = dry_run.referee, command.verb.partition(":")[0]
        return referee.rules.provider(hooks.verb(verb))(referee, command)

    state, sums = as_known_to(scene, scene.state.figures[command.subject]), [Fraction(0)] * 4
    runs = DryRuns(scene.setting, state, command.subject, target)
    try:
        for chance, opening in runs.every_way(declare):
            if opening.pool is not None:
                parts = _Blow(opening, defense_kind).odds()
                sums = [so_far + chance * part for so_far, part in zip(sums, parts, strict=True)]
            elif not opening.exposed:
                return None
    except Incalculable:
        return None
    return Odds(*sums)


def foes_pick(table: Table) -> FumbleRow:
    """The row that the opponent is assumed to pick on Buahahahaha: the worst for the fumbler."""
    return max(table.values(), key=lambda row: (row.twist in ("miss", "wreck"), row.negates))


def tables(scene: Scene, defense_kind: DefenseKind) -> tuple[Table, Table]:
    """The attacker's fumbles and the defender's."""
    content = scene.content
    if defense_kind == "shot":
        return content.shot_fumbles, content.shot_defense_fumbles
    return content.attack_fumbles, content.defense_fumbles


def _effect_of(row: FumbleRow, *, astray: bool, disarming: bool) -> FumbleEffect:
    twist = row.twist
    return FumbleEffect(
        row.negates,
        lost=twist in ("miss", "break", "harmless") or (astray and twist == "redirect"),
        counter=twist == "counterattack",
        disarmed=disarming and any(isinstance(each, Disarm) for each in row.effects),
        wreck=twist == "wreck",
        no_items=twist == "no_items",
        no_cover=twist == "no_cover",
    )


@lru_cache(maxsize=64)
def _rolls(die: Die, rows: tuple[FumbleEffect, ...], most: int) -> FumbleOdds:
    """The outcomes of up to `most` fumble rolls. Negated dice add up; the rest do not (8.11)."""
    one: Counter[FumbleEffect] = Counter()
    for row, weight in zip(rows, die.weights, strict=True):
        one[row] += weight
    found = [Counter({FumbleEffect(): 1})]
    for _roll in range(most):
        found.append(Counter())
        for (a, ways), (b, weight) in product(found[-2].items(), one.items()):
            either = map(any, zip(a[1:], b[1:], strict=True))
            both = FumbleEffect(a.negates + b.negates, *either)
            found[-1][FumbleEffect(lost=True) if both.lost else both] += ways * weight
    sides = sum(die.weights)
    return tuple(
        tuple((fumbled, ways * sides ** (most - n)) for fumbled, ways in each.items())
        for n, each in enumerate(found)
    )


class _Blow:
    def __init__(self, opening: DryRun, defense_kind: DefenseKind) -> None:
        assert opening.strike
        self._opening, self._defense_kind = opening, defense_kind
        self._scene, self._strike = opening.referee, opening.strike
        pair = self._strike.attacker.id, opening.target.id
        self._runs = DryRuns(self._scene.setting, opening.state, *pair)

    def odds(self) -> tuple[Fraction, ...]:
        attack = self._attack()
        pools = tuple(self._pools(attack))
        landings, whole = counting.count(attack, self._defense(), pools)
        sums = [Fraction(0)] * 3
        for disarmed in (False, True):
            rising = self._by_damage([each for each in landings if each.disarmed == disarmed])
            harms = self._harms([alike[0] for alike in rising])
            for harm, run in groupby(zip(harms, rising, strict=True), key=itemgetter(0)):
                ways = sum(landings[each] for _harm, alike in run for each in alike)
                sums = [so_far + part * ways for so_far, part in zip(sums, harm, strict=True)]
        return *(each / whole for each in sums), Fraction(*counting.fumbling(attack))

    def _attack(self) -> Attack:
        scene, strike, dice = self._scene, self._strike, self._opening.pool or 0
        attacker, die = strike.attacker, scene.content.combat_die
        if dice > MOST_DICE:
            raise Incalculable
        if strike.kind == "blast":
            return Attack(die, dice, "", False, (((FumbleEffect(), 1),),))
        if strike.kind == "shot":
            friends = shooting.bystanders(scene, attacker, secrets=not attacker.friendly)
        else:
            friends = melee.bystanders(scene, attacker)
        # A weapon that is dropped loses what it does on a hit.
        disarming = any(trait.on_hit for trait in traits.traits_in_strike(scene, strike))
        table = tables(scene, self._defense_kind)[0]
        fumble_odds = self._fumble_odds(attacker, table, astray=bool(friends), disarming=disarming)
        mends = self._mends(attacker, "shot" if strike.kind == "shot" else "attack")
        verb = attack_verbs(scene).get(strike.way)
        return Attack(die, dice, verb.reroll if verb else "", mends, fumble_odds)

    def _defense(self) -> Defense:
        scene, strike, shot = self._scene, self._strike, self._defense_kind == "shot"
        defender = strike.defender
        astray = shot and any(map(self._is_known_glance, shooting.within_glance(scene, strike)))
        return Defense(
            scene.content.combat_die,
            strikes.shield_of(defender),
            shooting.cover_dice(scene, Pool(defender, strike)).value if shot else 0,
            self._mends(defender, "defense"),
            self._fumble_odds(defender, tables(scene, self._defense_kind)[1], astray=astray),
            only_if_useful=not shot and scene.state.stances.get(defender.seat) == "when_hit",
        )

    def _is_known_glance(self, friend: Figure) -> bool:
        """The party cannot tell whether a wall stands in the dark between the two."""
        scene, strike = self._scene, self._strike
        barriers = scene.board.barriers(scene.state.doors)
        crossed, _stop = trace(strike.defender.square, friend.square, barriers, ())
        return not strike.attacker.friendly or all(map(scene.is_revealed, crossed))

    def _fumble_odds(
        self, figure: Figure, table: Table, *, astray: bool, disarming: bool = False
    ) -> FumbleOdds:
        die = self._scene.content.movement_die
        # Only the blow is counted, so there are no odds if an edited row can also change the dial.
        impacts = (each.impact() for row in table.values() for each in flattened(row.effects))
        if figure is self._strike.defender and any(each.lp or each.dice for each in impacts):
            raise Incalculable
        rows = (foes_pick(table) if table[f].twist == "choose" else table[f] for f in die.faces)
        fumble_odds = tuple(_effect_of(row, astray=astray, disarming=disarming) for row in rows)
        return _rolls(die, fumble_odds, fumbles_in(self._scene, figure, (FUMBLE,) * MOST_ROLLS))

    def _mends(self, figure: Figure, purpose: Purpose) -> bool:
        thrown = Throw(figure, purpose, self._scene.content.combat_die, (CROWN, FUMBLE))
        self._opening.play(strikes.offer_rerolls(self._scene, thrown))
        return FUMBLE not in thrown.faces

    def _pools(self, attack: Attack) -> Iterator[tuple[HandKind, int]]:
        """The defender's own dice against each kind of attacking hand that reaches it."""
        scene, target = self._scene, self._strike.defender
        pool = shooting.shot_defense_dice if self._defense_kind == "shot" else melee.defense_dice
        for hand_kind in counting.attack_hands(attack):
            oval, crown, other = hand_kind
            shown = [CROWN] * crown + [OVAL if oval else KITE] * other
            strike = replace(self._strike, attack=(*shown, *[SKULL] * (attack.dice - len(shown))))
            self._opening.play(self._loose(strike))
            if not strike.void and strike.defender is target:
                dice = (
                    0 if self._defense_kind == "none" else pool(scene, Pool(target, strike)).value
                )
                if dice > MOST_DICE:
                    raise Incalculable
                yield hand_kind, dice

    async def _loose(self, strike: Strike) -> None:
        await self._scene.rules.react(hooks.combat.ATTACK_ROLLED, self._scene, strike)
        if strike.kind == "shot":
            await self._scene.rules.react(hooks.combat.SHOT_FIRED, self._scene, strike)

    def _impacts(self, landing: Landing) -> int:
        crowns, shot = landing.crowns, self._defense_kind == "shot"
        return landing.skulls + (shooting.crown_impacts(self._scene, crowns) if shot else crowns)

    def _by_damage(self, landings: list[Landing]) -> list[list[Landing]]:
        """The landings grouped by damage, least first. Damage modifiers depend only on crowns."""
        scene, strike = self._scene, self._strike
        parts: dict[int, list[Part]] = {}
        alike: dict[int, list[Landing]] = defaultdict(list)
        for landing in landings:
            if landing.crowns not in parts:
                strike.attack = _faces(landing)
                parts[landing.crowns] = list(scene.rules.gather(hooks.combat.DAMAGE, scene, strike))
            damage = self._impacts(landing)
            if more := parts[landing.crowns]:
                damage = total(Part("base", strikes.IMPACTS(), damage), more).value
            alike[damage].append(landing)
        return [alike[damage] for damage in sorted(alike) if damage]

    def _harms(self, rising: list[Landing]) -> list[_Harm]:
        """The harm of each landing, by bisection: it never falls as the damage rises."""
        harm = cache(lambda place: self._harm(rising[place]))
        return [harm(0), *self._after(harm, 0, len(rising) - 1)] if rising else []

    def _after(self, harm: Callable[[int], _Harm], low: int, high: int) -> list[_Harm]:
        if high - low <= 1 or harm(low) == harm(high):
            return [harm(high)] * (high - low)
        # It most likely changes where the LP run out.
        lp = self._strike.defender.lp
        middle = next((n for n in (lp - 1, lp - 2) if low < n < high), (low + high) // 2)
        return self._after(harm, low, middle) + self._after(harm, middle, high)

    def _harm(self, landing: Landing) -> _Harm:
        target, land = self._strike.defender, partial(self._land, landing)
        wound = kill = down = Fraction(0)
        for chance, end in self._runs.every_way(land):
            if not end.target.on_board:
                kill += chance
            elif end.target.helpless and not target.helpless:
                down += chance
            if end.wounded or not end.target.on_board:
                wound += chance
        return _Harm(wound, kill, down)

    async def _land(self, landing: Landing, dry_run: DryRun) -> None:
        referee, target = dry_run.referee, dry_run.target
        attacker = dry_run.state.figures[self._strike.attacker.id]
        strike = replace(self._strike, attacker=attacker, defender=target, attack=_faces(landing))
        dry_run.strike = strike
        cause: EffectContext | None = self._scene.cause
        referee.cause = cause and cause._replace(target=target, source=attacker)
        await strikes.deal_damage(referee, strike, None, self._impacts(landing), "8.9")
        if not target.on_board:
            return
        if landing.disarmed:
            on = EffectContext(attacker, "8.12", strike=strike)
            await carry_out(referee, [Disarm(("weapon",))], on)
        await referee.rules.react(hooks.combat.STRUCK, referee, strike)


def _faces(landing: Landing) -> tuple[str, ...]:
    return (SKULL,) * landing.skulls + (CROWN,) * landing.crowns

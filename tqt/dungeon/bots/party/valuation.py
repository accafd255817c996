"""What a blow or a card's effect is worth, in LP. These are rough, and quick."""

from collections.abc import Iterator, Sequence
from math import exp

from tqt.dungeon.bots import blows
from tqt.dungeon.bots.party.situation import Situation, is_helpless, is_hurt, weapons_of
from tqt.dungeon.model.cards import CROWN, KITE, OVAL, SKULL, Condition, Power
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.views.tokens import Token
from tqt.engine.dice import Die

AFFINITIES = {"vulnerability": 1.5, "resistance": 0.5, "immunity": 0, "absorption": -1}
FRIENDLY_FIRE = 2
LAST_LP = 0.25
"""What each die of an attack costs a figure that a fumble could kill."""
MISFIRE = 0.05
"""What each die of a shot costs the party in fumbles, which can wound the shooter (9.12)."""


def _share(die: Die, *faces: str) -> float:
    weights = (weight for face, weight in zip(die.faces, die.weights, strict=True) if face in faces)
    return sum(weights) / sum(die.weights)


def damage(content: Content, dice: int, guard: int = 0, shield: str = OVAL) -> float:
    """The expected LP lost. Shields are discounted, as some come when there is no hit to block."""
    die = content.combat_die
    hits, blocks = dice * _share(die, SKULL, CROWN), guard * _share(die, shield, CROWN)
    return max(hits - 0.7 * blocks, 0.35 * hits)


class Valuer:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._hostile = {token.id for token in now.enemies}
        self._menace: dict[str, float] = {}

    def menace(self, enemy: Token) -> float:
        """The LP that one of its blows costs an adventurer."""
        if enemy.id not in self._menace:
            now = self._now
            sheet, traits = enemy.sheet(now.content), now.traits(enemy)
            dice = sheet.attack + sum(trait.attack for trait in traits) + bool(sheet.magic)
            shot = max([2 * bool(sheet.magic), *(trait.shot for trait in traits)])
            self._menace[enemy.id] = max(
                damage(now.content, dice, 2, KITE), damage(now.content, shot, 0, KITE)
            )
        return self._menace[enemy.id]

    def blow(self, target: Token, dice: int, defense: str = "melee") -> float:
        now, is_shot = self._now, defense == "shot"
        if target.extras:
            held = [w for w in weapons_of(now.sheet) if bool(now.content.items[w].shot) == is_shot]
            if not now.can_harm(target, held, ["shots"] * is_shot):
                return 0
        worth = self._harm(target, self._damage(target, dice, defense))
        # A fumble can wound whoever makes it (8.12, 9.12).
        risk = LAST_LP * dice if now.me.lp <= 1 and len(now.able) > 1 else 0
        return max(worth - risk, worth / 20)

    def shot(self, target: Token, dice: int) -> float:
        if self._is_immune(target, ["shots"]):
            return 0
        return self.blow(target, dice, "shot") - MISFIRE * dice

    def fells(self, target: Token, dice: int, times: int = 1) -> float:
        """The chance that so many blows in melee are the end of it."""
        one = blows.wounds(self._now.content.combat_die, dice, self._guard(target, "melee"), OVAL)
        return blows.toll(blows.together(one, one) if times > 1 else one, target.lp)[1]

    def _damage(self, target: Token, dice: int, defense: str) -> float:
        return damage(self._now.content, dice, self._guard(target, defense))

    def _guard(self, target: Token, defense: str) -> int:
        sheet, traits = target.sheet(self._now.content), self._now.traits(target)
        guard = 0
        if defense == "melee":
            guard = sheet.defense + sum(trait.defense for trait in traits)
        elif defense == "shot":
            guard = sheet.shot_defense + sum(trait.shot_defense for trait in traits)
        return 0 if is_helpless(target) else guard

    def _harm(self, target: Token, lp: float) -> float:
        """Most for whoever is nearest to falling and does most harm, which focuses the fire."""
        if target.neutral or not (target.friendly or target.id in self._hostile):
            return 0
        if target.id not in self._hostile:
            return -FRIENDLY_FIRE * lp * (2 if target.lp <= 2 else 1)
        left = max(1, target.lp)
        return (1 - exp(-lp / left)) * (left + 2 * self.menace(target))

    def _is_immune(self, target: Token, tags: Sequence[str]) -> bool:
        return any(tag in trait.immune for trait in self._now.traits(target) for tag in tags)

    def power(self, power: Power, target: Token, element: str = "") -> float:
        """What the card's effects on that one figure are worth."""
        now, tags = self._now, (*power.tags, element, *["spell"] * bool(element))
        sheet = target.sheet(now.content)
        if (power.only and power.only not in sheet.tags) or self._is_immune(target, tags):
            return 0
        factor = float(now.can_harm(target, [], tags))
        for tag, level in sheet.affinities if now.facts.affinities else ():
            factor *= AFFINITIES[level] if tag in tags else 1
        return sum(self._effect(effect, target, factor) for effect in power.effects)

    def _effect(self, effect: Effect, target: Token, factor: float) -> float:
        impact = effect.impact()
        lost = max(0.0, -impact.lp)
        if impact.dice:
            lost += self._damage(target, impact.dice, impact.defense)
        worth = self._harm(target, factor * lost) if lost else 0
        worth += sum(self._effect(each, self._now.me, 1) for each in impact.on_source)
        if not (target.friendly or target.id in self._hostile):
            return worth
        rest = self._on_enemy if target.id in self._hostile else self._on_friend
        return worth + sum(rest(impact, target))

    def _on_enemy(self, impact: Impact, enemy: Token) -> Iterator[float]:
        now = self._now
        menace = self.menace(enemy) if enemy in now.threats and not enemy.prone else 0
        if impact.ap < 0 or impact.disables:
            yield 0.4 * menace
        if 0 < (enemy.sheet(now.content).mp or 0) <= -impact.mp:
            yield self._harm(enemy, 2 * enemy.lp)
        if impact.condition:
            condition = now.content.conditions[impact.condition]
            if not condition.harmful:
                yield -1
            elif not _has_condition(enemy, condition):
                yield _hindrance(condition) * menace
        if max(impact.lp, impact.mp, impact.ap) > 0:
            yield -1

    def _on_friend(self, impact: Impact, friend: Token) -> Iterator[float]:
        conditions = self._now.content.conditions
        if impact.lp > 0:
            yield _healing(friend, impact.lp)
        if impact.mp > 0:
            yield self._restoring(friend, impact.mp)
        if impact.ap > 0:
            yield (impact.ap - 1) * self._danger(friend)
        if impact.cures:
            yield 0.6 * sum(_has_condition(friend, c) for c in conditions.values() if c.harmful)
        if impact.condition:
            condition = conditions[impact.condition]
            if condition.harmful:
                yield -1
            elif not _has_condition(friend, condition):
                mends = sum(max(0, effect.impact().lp) for effect in condition.each_turn)
                dice = condition.attack + 0.6 * condition.defense + 2 * condition.ap
                yield _healing(friend, mends * impact.turns) + 0.5 * dice * self._danger(friend)
        if min(impact.mp, impact.ap) < 0 or impact.spells_lost or impact.hampers:
            yield -1

    def _danger(self, friend: Token) -> float:
        """How hard a fight it is in. Weak enemies are not worth a potion."""
        beside = self._now.contact.get(friend.square, ())
        return min(2, sum(self.menace(enemy) * enemy.lp for enemy in beside) / 3)

    def _restoring(self, friend: Token, mp: int) -> float:
        sheet = self._now.sheets.get(friend.id)
        if not sheet or sheet.mp is None:
            return 0
        gain = min(mp, sheet.max_mp - sheet.mp)
        if sheet.mp <= 0:
            return 4
        spends = sheet.magic and sheet.mp <= 2 and self._now.threats
        return gain * (0.9 if spends else 0.6 if sheet.mp == 1 else 0)


def _healing(friend: Token, lp: int) -> float:
    gain = min(lp, friend.max_lp - friend.lp)
    if friend.rank == "elemental" or not gain:
        return 0
    if is_helpless(friend):
        return 4 + gain
    need = 1.4 if friend.lp <= 2 else 0.7 if is_hurt(friend) else 0.25
    return gain * need * (1 if friend.rank == "adventurer" else 0.4)


def _hindrance(condition: Condition) -> float:
    """How much the condition weakens an enemy, counted in attacks that it loses."""
    lasting = 0.8 * len(condition.each_turn)
    weaker = -0.2 * (condition.attack + condition.defense) - 0.5 * condition.ap
    return lasting + weaker + (1.6 if "attack" in condition.bans else 0)


def _has_condition(token: Token, condition: Condition) -> bool:
    names = (dict(badge.text.params).get("name") for badge in token.badges)
    return any(getattr(name, "params", ()) == (("text", condition.name),) for name in names)


def draft_value(content: Content, power: Power, cost: int) -> float:
    """What a spell is worth before anything is known of the adventure."""
    worth = 0.0
    for impact in (effect.impact() for effect in power.effects):
        if impact.dice:
            worth += damage(content, impact.dice, 0 if impact.defense == "none" else 1)
        worth += abs(impact.lp) / 2 + bool(impact.elemental)
    return worth * (1 / (1 + cost) if cost else 2)

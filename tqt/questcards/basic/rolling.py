"""Making one of the eight rolls: its modifiers, its interrupts and its doubles."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Literal, NamedTuple

from tqt.engine.dice import Die
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option, Roll
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards import hooks, judging
from tqt.questcards.basic import items
from tqt.questcards.basic.health import heal
from tqt.questcards.cards import Aid, Card, RollName, Skill, Stat
from tqt.questcards.hooks import Blessing, Throw
from tqt.questcards.judging import Dice, Test, Verdict
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Perks, Player
from tqt.questcards.wording import ROLLS, STATS

rule = Rule("rolling", _("The dice rolls"), "")

D6 = Die(tuple("123456"), (1,) * 6)

Purpose = Literal["notice", "defend", "press", "flee"]
_ROLLS: dict[Purpose, tuple[RollName, RollName]] = {
    "notice": ("ambush", "surprise"),
    "defend": ("defense", "saving"),
    "press": ("attack", "remove"),
    "flee": ("retreat", "escape"),
}

ROLLED = phrase("qc.rolled", _("%(who)s: %(roll)s Roll"))
REROLLED = phrase("qc.rerolled", _("%(who)s: Reroll"))
TO_BEAT = phrase("qc.to-beat", _("Beat %(stat)s %(n)s"))
MODIFIER = phrase("qc.modifier", "%(n)s %(why)s")
ADDING = phrase("qc.adding", _("%(n)s on the dice"))
HINDRANCE = phrase("qc.hindrance", _("Hindrance"))
RESULTS = {
    "success": phrase("qc.success", _("Success")),
    "tie": phrase("qc.tie", _("Tie")),
    "fail": phrase("qc.fail", _("Fail")),
}
HOW = {
    "plain": phrase("qc.how.plain", _("%(result)s: %(total)s against %(target)s.")),
    "natural": phrase("qc.how.natural", _("%(result)s: %(total)s against %(target)s.")),
    "doubles": phrase("qc.how.doubles", _("%(result)s: doubles.")),
    "failure": phrase("qc.how.failure", _("%(result)s: the card spoils a %(total)s (F).")),
    "automatic": phrase("qc.how.automatic", _("%(result)s: a %(total)s always works (S).")),
}
HINDERED = phrase("qc.hindered", _("Hindrance: %(who)s has −%(n)s for the rest of the turn."))
WHICH_ITEM = phrase("qc.which-item", _("%(who)s: which Item is lost?"))
NONE_LOST = phrase("qc.none-lost", _("%(who)s holds on to everything."))
REROLL_OR_NOT = phrase("qc.reroll-or-not", _("Does %(who)s reroll?"))
REROLL = phrase("qc.reroll", _("Reroll, at %(n)s"))
KEEP = phrase("qc.keep", _("Keep it"))
CHANCE = phrase("qc.chance", _("%(n)s%% to succeed"))
RISES = phrase("qc.rises", _("%(who)s rises to Level %(n)s in %(skill)s."))


class Plan(NamedTuple):
    roll: RollName
    stat: Stat
    test: Test
    working: Message


def skill_aids(skill: Skill, level: int) -> Iterator[tuple[Message, Aid]]:
    yield from ((term(skill.name), aid) for aid in (skill.levels[level - 1] if level else ()))


def primary(scene: Scene, player: Player) -> Skill:
    return scene.box.skills[scene.box.characters[player.id].skill]


@rule.on(hooks.AIDS)
def primary_aids(scene: Scene, player: Player) -> Iterator[tuple[Message, Aid]]:
    return skill_aids(primary(scene, player), player.level)


@rule.on(hooks.PENALTIES)
def hindrance(scene: Scene, player: Player) -> Iterator[tuple[Message, int]]:
    if player.hindrance:
        yield HINDRANCE(), player.hindrance


def aids_for(scene: Scene, player: Player, roll: RollName) -> list[tuple[Message, Aid]]:
    aids = scene.rules.gather(hooks.AIDS, scene, player)
    return [(name, aid) for name, aid in aids if roll in aid.rolls or not aid.rolls]


def weigh(
    scene: Scene, player: Player, aids: list[tuple[Message, Aid]], bare: Test
) -> tuple[Test, list[Message]]:
    """The test with the player's modifiers in it, and each of them in words."""
    penalties = list(scene.rules.gather(hooks.PENALTIES, scene, player))
    parts = [(name, aid.bonus) for name, aid in aids if aid.bonus]
    rerolls: dict[int, int] = {}
    for _name, aid in sorted(aids, key=lambda pair: pair[1].reroll_bonus):
        rerolls |= {n: aid.reroll_bonus for n in range(2, 13) if judging.within(aid.rerolls, n)}
    test = Test(
        bare.target,
        sum(n for _name, n in parts),
        sum(n for _name, n in penalties),
        bare.resistance,
        bare.abilities,
        tuple(aid.succeeds for _name, aid in aids if aid.succeeds),
        rerolls,
    )
    parts += [(name, -n) for name, n in penalties]
    return test, [MODIFIER(n=signed(n), why=name) for name, n in parts]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def plan(scene: Scene, player: Player, card: Card, purpose: Purpose) -> Plan:
    """An Item that the roll costs (I) stops helping at once, so each such loss is planned too."""
    whole = _plan(scene, player, card, purpose)
    if not (player.items and any("I" in each.effects for each in whole.test.abilities)):
        return whole
    bereft = [whole.test] * len(D6.faces)
    for place, item in enumerate(player.items[: len(bereft)]):
        poorer = deepcopy(player)
        items.lose(poorer, item)
        bereft[place] = _plan(scene, poorer, card, purpose).test
    return whole._replace(test=replace(whole.test, bereft=tuple(bereft)))


def _plan(scene: Scene, player: Player, card: Card, purpose: Purpose) -> Plan:
    roll = _ROLLS[purpose][not card.is_foe]
    aids = aids_for(scene, player, roll)
    aids = [(name, aid) for name, aid in aids if card.type in aid.against or not aid.against]
    plans = []
    for index in {"notice": (0,), "defend": (1,), "press": (2,), "flee": (0, 2)}[purpose]:
        stat, target = card.stats[index], card.numbers[index]
        abilities = tuple(each for each in card.abilities if each.stat == stat)
        bare = Test(target, resistance=card.spell_resistance, abilities=abilities)
        test, parts = weigh(scene, player, aids, bare)
        working = items.LIST(parts=(TO_BEAT(stat=term(STATS[stat]), n=target), *parts))
        plans.append(Plan(roll, stat, test, working))
    return min(plans, key=lambda each: (each.test.target, len(each.test.abilities)))


async def throw(
    referee: Referee, key: str, player: Player, text: Message, count: int, detail: Message | None
) -> list[int]:
    roll = Roll(D6, count, detail, whole=True)
    faces = await referee.context.roll(key, player.id, text, lambda: roll, "")
    assert isinstance(faces, tuple)
    return [int(face) for face in faces]


async def one_pair(referee: Referee, wanted: Throw) -> Dice:
    player, roll, text, detail = wanted
    first, second = await throw(referee, roll, player, text, 2, detail)
    return first, second


async def make(referee: Referee, player: Player, purpose: Purpose) -> Verdict:
    """Roll against the card that is engaged."""
    assert referee.state.engagement
    square = referee.state.engagement.square
    card = referee.card(square)
    roll, _stat, test, working = plan(referee, player, card, purpose)
    text = ROLLED(who=referee.name(player), roll=term(ROLLS[roll]))
    thrower = referee.rules.provider(hooks.THROW, one_pair)
    dice = await thrower(referee, Throw(player, roll, text, working))
    first = judging.judge(test, dice)
    if hindrances := first.effects.count("H"):
        player.hindrance += hindrances
        referee.log(HINDERED(who=referee.name(player), n=player.hindrance), "wound")
    if "I" in first.effects and test.bereft:
        first = judging.judge(test.bereft[await _lose_item(referee, player) - 1], dice)
    verdict = await _offer_reroll(referee, player, test.target, first)
    referee.log(_in_words(verdict, test.target), verdict.result)
    if dice == (6, 6):
        await referee.rules.react(
            hooks.BLESSED, referee, Blessing(player, square, await _bless(referee, player, card))
        )
    return replace(verdict, effects=first.effects)


def _in_words(verdict: Verdict, target: int) -> Message:
    result = RESULTS[verdict.result]()
    return HOW[verdict.how](result=result, total=verdict.total, target=target)


async def _offer_reroll(referee: Referee, player: Player, target: int, first: Verdict) -> Verdict:
    added, who = first.reroll, referee.name(player)
    if added is None:
        return first
    odds = CHANCE(n=judging.percent(judging.reroll_chance(target, added)))
    again = Option("reroll", REROLL(n=signed(added)), odds)
    keep = Option("keep", KEEP(), _in_words(first, target))
    options = [keep, again] if first.result == "success" else [again, keep]
    if await referee.choose("reroll?", player, REROLL_OR_NOT(who=who), options.copy) == "keep":
        return first
    return await reroll(referee, player, target, added)


async def reroll(referee: Referee, player: Player, target: int, added: int) -> Verdict:
    text = REROLLED(who=referee.name(player))
    a, b = await throw(referee, "reroll", player, text, 2, ADDING(n=signed(added)))
    return judging.judge_reroll(target, added, (a, b))


async def _lose_item(referee: Referee, player: Player) -> int:
    """Returns the face of the die."""
    who = referee.name(player)
    (face,) = await throw(referee, "item", player, WHICH_ITEM(who=who), 1, None)
    if face <= len(player.items):
        items.discard(referee, player, player.items[face - 1])
    else:
        referee.log(NONE_LOST(who=who))
    return face


async def _bless(referee: Referee, player: Player, card: Card) -> Perks:
    healed = not player.mended and bool(await heal(referee, player, 1))
    player.mended |= healed
    rise = referee.rules.provider(hooks.SKILL_RISE, rise_primary)
    perks = Perks() if player.risen else await rise(referee, player, card.level)
    player.risen |= bool(perks.skill)
    perks.healed = healed
    return perks


def may_rise(skill: Skill, level: int, card_level: int) -> bool:
    return level < min(card_level, len(skill.levels))


async def rise_primary(referee: Referee, player: Player, card_level: int) -> Perks:
    skill = primary(referee, player)
    if not may_rise(skill, player.level, card_level):
        return Perks()
    player.level += 1
    referee.log(RISES(who=referee.name(player), n=player.level, skill=term(skill.name)), "magic")
    return Perks(skill="primary")

"""The names of rolls and symbols, and what a Skill or Item does, put into words."""

from functools import reduce

from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards.cards import Aid, Item, RollName, Span, Stat, Type

ROLLS: dict[RollName, str] = {
    "ambush": _("Ambush"),
    "defense": _("Defense"),
    "attack": _("Attack"),
    "retreat": _("Retreat"),
    "surprise": _("Surprise"),
    "saving": _("Saving"),
    "remove": _("Remove"),
    "escape": _("Escape"),
}
STATS: dict[Stat, str] = {
    "vigilance": _("Vigilance"),
    "ferocity": _("Ferocity"),
    "prowess": _("Prowess"),
    "concealment": _("Concealment"),
    "lethality": _("Lethality"),
    "difficulty": _("Difficulty"),
}
TYPES: dict[Type, str] = {
    "creature": _("Creatures"),
    "monster": _("Monsters"),
    "hazard": _("Hazards"),
    "trap": _("Traps"),
}

EVERY_ROLL = phrase("qc.every-roll", _("Every roll"))
ROLLS_AGAINST = phrase("qc.rolls-against", _("%(rolls)s against %(types)s"))
AID = phrase("qc.aid", _("%(rolls)s: %(effects)s."))
BONUS = phrase("qc.aid.bonus", _("+%(n)s"))
SUCCEEDS = phrase("qc.aid.succeeds", _("S on %(span)s"))
REROLLS = phrase("qc.aid.rerolls", _("R+%(n)s on %(span)s"))
HEALS = phrase("qc.aid.heals", _("Heals %(n)s Health."))
BOOSTS = phrase("qc.aid.boosts", _("%(rolls)s: +%(n)s for a turn."))
AND_THEN = phrase("qc.and-then", "%(first)s %(then)s")


def span(numbers: Span) -> str:
    return "–".join(map(str, dict.fromkeys(numbers)))


def in_one_line(sentences: tuple[Message, ...]) -> Message | None:
    return reduce(lambda a, b: AND_THEN(first=a, then=b), sentences) if sentences else None


def _rolls(rolls: tuple[RollName, ...]) -> tuple[Message, ...]:
    return tuple(term(ROLLS[roll]) for roll in rolls) or (EVERY_ROLL(),)


def aid_text(aid: Aid) -> Message:
    effects = [BONUS(n=aid.bonus)] if aid.bonus else []
    effects += [SUCCEEDS(span=span(aid.succeeds))] if aid.succeeds else []
    effects += [REROLLS(n=aid.reroll_bonus, span=span(aid.rerolls))] if aid.rerolls else []
    rolls = _rolls(aid.rolls)
    if aid.against:
        rolls = (ROLLS_AGAINST(rolls=rolls, types=tuple(term(TYPES[t]) for t in aid.against)),)
    return AID(rolls=rolls, effects=tuple(effects))


def item_text(item: Item) -> tuple[Message, ...]:
    if item.heals:
        return (HEALS(n=item.heals),)
    if item.boost:
        return (BOOSTS(rolls=_rolls(item.rolls), n=item.boost),)
    return tuple(map(aid_text, item.aids))

"""What is printed on each card and sheet."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tqt.dungeon.model.cards import (
    MONSTERS,
    Ability,
    Card,
    Condition,
    FateCard,
    Item,
    PropKind,
    Sheet,
    Spell,
    Trait,
    unretired,
)
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fumbles import FumbleRow
from tqt.dungeon.wording import card_text
from tqt.engine.words import speak

_ITEM_DECKS = {
    "equipment": gettext_lazy("Equipment"),
    "potion": gettext_lazy("Potion"),
    "scroll": gettext_lazy("Scroll"),
    "artifact": gettext_lazy("Artifact"),
    "monster": gettext_lazy("Monsters' gear"),
}
_SPELL_DECKS = {
    "primordial": gettext_lazy("Primordial"),
    "blood": gettext_lazy("Blood Spell"),
    "equilibrium": gettext_lazy("Equilibrium"),
}
FUMBLE_TITLES = {
    "movement_fumbles": gettext_lazy("Movement fumbles"),
    "attack_fumbles": gettext_lazy("Attack fumbles"),
    "defense_fumbles": gettext_lazy("Defense fumbles"),
    "shot_fumbles": gettext_lazy("Shot fumbles"),
    "shot_defense_fumbles": gettext_lazy("Shot defense fumbles"),
}


@dataclass(frozen=True)
class Face:
    name: str
    art: str
    kind: str
    text: str
    values: tuple[tuple[str, object], ...] = ()
    traits: tuple[tuple[str, str], ...] = ()
    sheet: Sheet | None = None


def figure_face(content: Content, kind: str) -> Face:
    sheet = content.sheets[kind]
    traits: list[Trait] = [content.abilities[id] for id in sheet.abilities]
    traits += [content.items[id] for id in sheet.items]
    rolled = _("%(dice)sd, at most %(n)s") % {"dice": sheet.move_dice, "n": sheet.max_move}
    values = (
        (_("Attack"), sheet.attack),
        (_("Defense"), sheet.defense),
        (_("Against shots"), sheet.shot_defense),
        (_("Move"), rolled if sheet.move_dice else sheet.max_move),
        (_("LP"), sheet.lp),
        (_("MP"), "–" if sheet.mp is None else sheet.mp),
        (_("Magic"), sheet.magic),
    )
    ranks = {
        "adventurer": _("Adventurer"),
        "henchman": _("Henchman"),
        "antagonist": _("Antagonist"),
        "elemental": _("Elemental"),
        "follower": _("Follower"),
    }
    told = tuple((_(trait.name), _text(content, trait)) for trait in traits)
    about = _said(sheet.about)
    return Face(_(sheet.name), f"t-{kind}", ranks[sheet.rank], about, values, told, sheet)


def _said(text: str) -> str:
    return text and _(text)


def _text(content: Content, card: Card) -> str:
    has_words = getattr(card, "text", "") or getattr(card, "rules", ())
    return speak(card_text(content, card), translation) if has_words else ""


def _figures(*ranks: str) -> Callable[[Content], list[Face]]:
    return lambda content: [
        figure_face(content, kind)
        for kind, sheet in unretired(content.sheets).items()
        if sheet.rank in ranks
    ]


def _given(*values: tuple[str, int | None]) -> tuple[tuple[str, object], ...]:
    return tuple((name, value) for name, value in values if value)


def _item(item: Item, text: str) -> Face:
    values = _given(
        (_("Attack"), item.attack),
        (_("Defense"), item.defense),
        (_("Shot"), item.shot),
        (_("Range"), item.range),
        (_("Against shots"), item.shot_defense),
        (_("Gold"), item.price),
    )
    return Face(_(item.name), f"i-{item.icon}", str(_ITEM_DECKS[item.deck]), text, values)


def _prop(kind: str, prop: PropKind) -> Face:
    facts = {
        _("Can be walked on."): prop.passable,
        _("Can be jumped over."): prop.jumpable,
        _("Blocks sight."): prop.blocks_sight,
        _("A chasm."): prop.chasm,
        _("Fixed to a wall."): prop.mounted,
    }
    text = " ".join(fact for fact, holds in facts.items() if holds)
    return Face(_(prop.name), f"p-{kind}", _("Prop"), text, _given((_("Cover"), prop.cover)))


def face_of(content: Content, section: str, key: str) -> Face:
    card = getattr(content, section)[key]
    name, text = _(card.name), _text(content, card)
    match card:
        case Sheet():
            return figure_face(content, key)
        case PropKind():
            return _prop(key, card)
        case Item():
            face = _item(card, text)
        case Spell():
            deck = f"{_(card.element.title())} {_SPELL_DECKS.get(card.deck, '')}"
            values = ((_("MP"), card.cost), *_given((_("LP"), card.lp), (_("Rounds"), card.rounds)))
            face = Face(name, f"i-{card.element}", deck, text, values)
        case FateCard(deck="heroic"):
            face = Face(name, "i-flag", _("Heroic"), text)
        case FateCard():
            face = Face(name, "i-skull", _("Ill-Fated"), text)
        case Condition():
            face = Face(name, f"i-{card.icon}", _("Condition"), text)
        case Ability():
            face = Face(name, "i-haste", _("Ability"), text)
        case FumbleRow():
            face = Face(name, f"die-{key}", str(FUMBLE_TITLES[section]), text)
        case _:
            face = Face(name, "i-gem", _("Treasure"), text)
    return replace(face, art=f"t-{card.portrait}") if card.portrait else face


def _deck(section: str, holds: Callable[[Any], bool] = bool) -> Callable[[Content], list[Face]]:
    return lambda content: [
        face_of(content, section, key)
        for key, card in getattr(content, section).items()
        if holds(card) and not card.retired
        for _copy in range(getattr(card, "copies", 1))
    ]


def _items(deck: str) -> Callable[[Content], list[Face]]:
    return _deck("items", lambda item: item.deck == deck)


def _common(chaos: bool) -> Callable[[Content], list[Face]]:
    return _deck("spells", lambda s: s.deck == "common" and (s.element == "chaos") == chaos)


_special = _deck("spells", lambda spell: spell.deck != "common")

SHEETS = "adventurers"
DECKS: dict[str, tuple[object, Callable[[Content], list[Face]]]] = {
    SHEETS: (gettext_lazy("Adventurers' sheets"), _figures("adventurer")),
    "monsters": (gettext_lazy("Monsters"), _figures(*MONSTERS)),
    "allies": (gettext_lazy("Elementals and followers"), _figures("elemental", "follower")),
    "spells": (gettext_lazy("Spells"), _common(chaos=False)),
    "chaos": (gettext_lazy("Chaos spells"), _common(chaos=True)),
    "special": (gettext_lazy("Primordial, Blood and Equilibrium cards"), _special),
    "equipment": (gettext_lazy("Equipment"), _items("equipment")),
    "potions": (gettext_lazy("Potions"), _items("potion")),
    "scrolls": (gettext_lazy("Scrolls"), _items("scroll")),
    "artifacts": (gettext_lazy("Artifacts"), _items("artifact")),
    "treasure": (gettext_lazy("Treasure"), _deck("treasure")),
    "fates": (gettext_lazy("Heroic and Ill-Fated cards"), _deck("fates")),
}

"""What is printed on each card and sheet."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tqt.dungeon.content import Content, Item, Sheet, Spell, Trait

_ITEM_ICONS = {"weapon": "attack", "shield": "defence", "trinket": "ring", "pack": "chest"}
_SPELL_DECKS = {
    "primordial": gettext_lazy("Primordial"),
    "blood": gettext_lazy("Blood Spell"),
    "equilibrium": gettext_lazy("Equilibrium"),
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
    told = tuple((_(trait.name), _said(trait.text)) for trait in traits)
    about = _said(sheet.about)
    return Face(_(sheet.name), f"t-{kind}", ranks[sheet.rank], about, values, told, sheet)


def _said(text: str) -> str:
    return text and _(text)


def _figures(*ranks: str) -> Callable[[Content], list[Face]]:
    return lambda content: [
        figure_face(content, kind) for kind, sheet in content.sheets.items() if sheet.rank in ranks
    ]


def _given(*values: tuple[str, int | None]) -> tuple[tuple[str, object], ...]:
    return tuple((name, value) for name, value in values if value)


def _item(item: Item, kind: str) -> Face:
    special = {"potion": "flask", "scroll": "scroll"}.get(item.deck, "shoot" if item.shot else "")
    values = _given(
        (_("Attack"), item.attack),
        (_("Defense"), item.defense),
        (_("Shot"), item.shot),
        (_("Range"), item.range),
        (_("Against shots"), item.shot_defense),
        (_("Gold"), item.price),
    )
    icon = special or _ITEM_ICONS.get(item.slot, item.slot)
    return Face(_(item.name), f"i-{icon}", kind, _said(item.text), values)


def _items(deck: str, kind: object) -> Callable[[Content], list[Face]]:
    return lambda content: [_item(i, str(kind)) for i in content.items.values() if i.deck == deck]


def _spells(spells: Iterable[Spell]) -> list[Face]:
    return [
        Face(
            _(spell.name),
            f"i-{spell.element}",
            f"{_(spell.element.title())} {_SPELL_DECKS.get(spell.deck, '')}",
            _said(spell.text),
            ((_("MP"), spell.cost), *_given((_("LP"), spell.lp), (_("Rounds"), spell.rounds))),
        )
        for spell in spells
    ]


def _treasure(content: Content) -> list[Face]:
    cards = content.treasure.values()
    return [Face(_(card.name), "i-gem", _("Treasure"), _said(card.text)) for card in cards]


def _fates(content: Content) -> list[Face]:
    decks = {"heroic": ("i-flag", _("Heroic")), "ill_fated": ("i-skull", _("Ill-Fated"))}
    return [Face(_(c.name), *decks[c.deck], _said(c.text)) for c in content.fates.values()]


def _common(chaos: bool) -> Callable[[Content], list[Face]]:
    return lambda content: _spells(
        spell
        for spell in content.spells.values()
        if spell.deck == "common" and (spell.element == "chaos") == chaos
    )


def _special(content: Content) -> list[Face]:
    return _spells(spell for spell in content.spells.values() if spell.deck != "common")


SHEETS = "adventurers"
DECKS: dict[str, tuple[object, Callable[[Content], list[Face]]]] = {
    SHEETS: (gettext_lazy("Adventurers' sheets"), _figures("adventurer")),
    "monsters": (gettext_lazy("Monsters"), _figures("henchman", "antagonist")),
    "allies": (gettext_lazy("Elementals and followers"), _figures("elemental", "follower")),
    "spells": (gettext_lazy("Spells"), _common(chaos=False)),
    "chaos": (gettext_lazy("Chaos spells"), _common(chaos=True)),
    "special": (gettext_lazy("Primordial, Blood and Equilibrium cards"), _special),
    "equipment": (gettext_lazy("Equipment"), _items("equipment", gettext_lazy("Equipment"))),
    "potions": (gettext_lazy("Potions"), _items("potion", gettext_lazy("Potion"))),
    "scrolls": (gettext_lazy("Scrolls"), _items("scroll", gettext_lazy("Scroll"))),
    "artifacts": (gettext_lazy("Artifacts"), _items("artifact", gettext_lazy("Artifact"))),
    "treasure": (gettext_lazy("Treasure"), _treasure),
    "fates": (gettext_lazy("Heroic and Ill-Fated cards"), _fates),
}

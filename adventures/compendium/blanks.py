"""The blank card of each kind, from which the EW types in one from the box."""

from collections import Counter
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from adventures.content import checks, store
from tqt.dungeon.content import bundled
from tqt.dungeon.model import cards
from tqt.dungeon.model.cards import Card, Power, Sheet
from tqt.dungeon.model.content import Content


@dataclass(frozen=True)
class Blank:
    title: Promise | str
    section: str
    card: Card


_FIGURE = Sheet("", rank="henchman", attack=2, defense=2, max_move=6, lp=1)
_ADVENTURER = replace(_FIGURE, rank="adventurer", move_dice=2, max_move=10, lp=6, mp=3)
_SPELL = cards.Spell("", element="aer", cost=1, text="", power=Power((), target="enemy"))

BLANKS = {
    "adventurer": Blank(_("New adventurer"), "sheets", _ADVENTURER),
    "monster": Blank(_("New monster"), "sheets", _FIGURE),
    "follower": Blank(_("New follower"), "sheets", replace(_FIGURE, rank="follower", price=50)),
    "elemental": Blank(_("New elemental"), "sheets", replace(_FIGURE, rank="elemental")),
    "spell": Blank(_("New spell"), "spells", _SPELL),
    "item": Blank(_("New item"), "items", cards.Item("", slot="weapon")),
    "prop": Blank(_("New prop"), "props", cards.PropKind("")),
    "treasure": Blank(_("New treasure card"), "treasure", cards.TreasureCard("", "", ())),
    "fate": Blank(_("New fate card"), "fates", cards.FateCard("", deck="heroic", text="")),
    "ability": Blank(_("New ability"), "abilities", cards.Ability("")),
    "condition": Blank(_("New condition"), "conditions", cards.Condition("", icon="haste")),
}
_SORTED_BY = ("rank", "element", "deck", "slot")


def kind_of(section: str, card: Card) -> str:
    wanted = section, checks.family(card)
    return next(id for id, b in BLANKS.items() if (b.section, checks.family(b.card)) == wanted)


def card_for(content: Content, kind: str, after: str = "") -> Card:
    """`after` is the key of the card typed before it, whose deck it will most likely share."""
    blank = BLANKS[kind]
    card, before = blank.card, store.card_in(content, (blank.section, after))
    is_alike = before and kind_of(blank.section, before) == kind
    if is_alike and getattr(before, "deck", "") != "equilibrium":
        card = replace(card, **{n: getattr(before, n) for n in _SORTED_BY if hasattr(card, n)})
    return replace(card, art=prop_drawings(content)[0]) if blank.section == "props" else card


def prop_drawings(content: Content) -> list[str]:
    """For new props, the least used first. A new figure has none, and shows its initials."""
    props = content.props.items()
    used = Counter(each.art or key for key, each in props if each.edited and not each.retired)
    return sorted(bundled().props, key=used.__getitem__)


def drawings(section: str, card: Card) -> dict[str, Card]:
    """The stand-ins whose drawing a card of the account's own may have."""
    drawn = store.section_of(bundled(), section) if section in ("sheets", "props") else {}
    return {key: each for key, each in drawn.items() if checks.family(each) == checks.family(card)}

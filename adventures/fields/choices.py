"""The values that a field may take, each with its translated name, in the order of the menu."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, get_args

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_noop as _

from adventures.fields import tags
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import TIERS
from tqt.dungeon.model.cards import CROWN, KITE, MONSTERS, OVAL, SKULL, Element, Power, Slot
from tqt.dungeon.model.content import FUMBLE_TABLES, Content
from tqt.dungeon.model.effects import DamageType
from tqt.dungeon.model.fields import SECTIONS, About, Reference
from tqt.dungeon.model.triggers import trigger_kinds
from tqt.dungeon.rules.switches import SWITCHES
from tqt.site.sorting import alphabetical

Choices = dict[Any, str]

ELEMENTS = get_args(DamageType)
_SPELLS = {"spell", *get_args(Element)}
_RANKS = {"monster": MONSTERS, "elemental": ("elemental",)}
_TAG_NAMES = {
    "spell": _("All spells"),
    "kite": _("Kite shield"),
    "oval": _("Oval shield"),
    "eye-off": _("Closed eye"),
    "defence": _("Shield"),
    "disease": _("Carrier of disease"),
}
PLAIN_NAMES = (
    _("Any"), _("Ban"), _("Beast"), _("Blood"), _("Cold"), _("Common"), _("Dwarf"), _("Elf"),
    _("Elven"), _("Enemies"), _("Fear"), _("Friends"), _("Haste"), _("Heart"), _("Heavy"),
    _("Helmet"), _("Hourglass"), _("Immunity"), _("Imperishable"), _("Large"), _("Mindless dead"),
    _("Missile"), _("Pack"), _("Perishable"), _("Poison"), _("Projectile"), _("Repair"),
    _("Resistance"), _("Shiny"), _("Signature"), _("Sleep"), _("Tailored"), _("Trinket"),
    _("Troll"), _("Undead"), _("Web"),
)  # fmt: skip
"""What `plain` gives and no other text has, listed so that `make messages` finds it."""


def plain(word: str) -> str:
    """The name of a field or a value that was given no other."""
    return word.replace("_", " ").capitalize()


def named(values: Collection[Any], names: Mapping[Any, str | tuple[str, str]] = {}) -> Choices:
    ordered = [each for each in names if each in values] if names.keys() >= {*values} else values
    words = {each: names.get(each) or plain(str(each)) for each in ordered}
    return {each: gettext(w) if isinstance(w, str) else pgettext(*w) for each, w in words.items()}


def referred_to(about: About, content: Content, made_up: Collection[str] = ()) -> Choices:
    """Empty for objectives and groups, which differ from one adventure to the next."""
    if about.refers == "tier":
        return {tier: tier for tiers in TIERS.values() for tier in tiers}
    if about.refers == "trigger":
        return {kind.when: gettext(kind.label) for kind in trigger_kinds()}
    if about.refers == "switch":
        found = {id: gettext(rule.name) for id, rule in SWITCHES.items()}
    elif section := SECTIONS.get(about.refers):
        cards, ranks = getattr(content, section).items(), _RANKS.get(about.refers)
        found = {id: gettext(card.name) for id, card in cards if not ranks or card.rank in ranks}
    else:
        found = named({*_tags().get(about.refers, ()), *made_up}, {**_TAG_NAMES, **about.names})
    return dict(sorted(found.items(), key=lambda pair: alphabetical(pair[1])))


def retired(about: About, content: Content) -> frozenset[str]:
    """Those of its choices that no menu offers, though they stay valid."""
    cards = getattr(content, SECTIONS[about.refers]) if about.refers in SECTIONS else {}
    return frozenset(id for id, card in cards.items() if card.retired)


def made_up_tags(content: Content) -> dict[Reference, set[str]]:
    """For each kind of field that takes tags: those that only the account's cards know."""
    found: dict[Reference, set[str]] = {kind: set() for kind in tags.SHARED}
    for section in {*SECTIONS.values(), "fates", *FUMBLE_TABLES.values()}:
        shipped = getattr(bundled(), section)
        for id, card in getattr(content, section).items():
            for kind, tag in () if card is shipped.get(id) else tags.on_card(card):
                if tag not in _tags()[kind]:
                    found[kind].add(tag)
    return {kind: {t for each in kin for t in found[each]} for kind, kin in tags.SHARED.items()}


@cache
def _tags() -> dict[str, set[str]]:
    """The tags that mean something to a rule or to a bundled card."""
    content = bundled()

    def on(cards: Iterable[Any], name: str = "tags") -> set[str]:
        return {tag for card in cards for tag in getattr(card, name)}

    traits = [*content.abilities.values(), *content.items.values(), *content.conditions.values()]
    harms = on(_powers(content)) | on(content.conditions.values()) | {*ELEMENTS}
    return {
        "figure_tag": on(content.sheets.values()),
        "item_tag": on(content.items.values()) | {*ELEMENTS},
        "treasure_tag": on(content.treasure.values()),
        "harm_tag": harms | on(content.abilities.values()),
        "immunity": harms | on(traits, "immune") | _SPELLS,
        "weakness": harms | _SPELLS | {"shots", "heavy"},
        "icon": {condition.icon for condition in content.conditions.values()},
        "face": {SKULL, KITE, OVAL, CROWN},
        "slot": set(get_args(Slot)),
    }


def _powers(content: Content) -> Iterator[Power]:
    yield from (spell.power for spell in content.spells.values())
    yield from (card.power for card in content.fates.values() if card.power)
    yield from (item.formula.power for item in content.items.values() if item.formula)
    yield from (c.use for c in (*content.items.values(), *content.abilities.values()) if c.use)

"""What the Kind column says, and the card that a new row starts from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from adventures.compendium.blanks import BLANKS, prop_drawings
from adventures.compendium.categories import CATEGORIES
from adventures.content import checks, store
from adventures.content.store import Ref, Values
from adventures.fields.describe import Fields
from adventures.spreadsheets.spelling import default_of
from adventures.spreadsheets.words import Unreadable, Vocabulary, in_every_language, unknown
from tqt.dungeon.model.cards import MONSTERS, Card, Sheet
from tqt.dungeon.model.content import Content


@dataclass(frozen=True, eq=False)
class Kind:
    name: Promise | str
    section: str
    values: Mapping[str, str] = field(default_factory=dict)
    """What the word says of the card."""
    ranks: tuple[str, ...] = ()
    """A sheet with one of these keeps it."""

    def given(self, values: Values) -> Mapping[str, str]:
        return {} if values.get("rank") in self.ranks else self.values

    def covers(self, other: "Kind") -> bool:
        """As "monster" covers "henchman", and "potion" is an "item"."""
        return self.section == other.section and {*other.ranks} <= {*self.ranks}


def _sheet(name: Promise | str, rank: str, *others: str) -> Kind:
    return Kind(name, "sheets", {"rank": rank}, (rank, *others))


# The English names are public, in `tqt cards list --json`.
KINDS = {
    "adventurer": _sheet(pgettext_lazy("kind", "adventurer"), "adventurer"),
    "henchman": _sheet(pgettext_lazy("kind", "henchman"), "henchman"),
    "antagonist": _sheet(pgettext_lazy("kind", "antagonist"), "antagonist"),
    "elemental": _sheet(pgettext_lazy("kind", "elemental"), "elemental"),
    "follower": _sheet(pgettext_lazy("kind", "follower"), "follower"),
    "spells": Kind(pgettext_lazy("kind", "spell"), "spells"),
    "items": Kind(pgettext_lazy("kind", "item"), "items"),
    "abilities": Kind(pgettext_lazy("kind", "ability"), "abilities"),
    "conditions": Kind(pgettext_lazy("kind", "condition"), "conditions"),
    "props": Kind(pgettext_lazy("kind", "prop"), "props"),
    "treasure": Kind(pgettext_lazy("kind", "treasure"), "treasure"),
    "fates": Kind(pgettext_lazy("kind", "fate"), "fates"),
    "movement_fumbles": Kind(pgettext_lazy("kind", "movement fumble"), "movement_fumbles"),
    "attack_fumbles": Kind(pgettext_lazy("kind", "attack fumble"), "attack_fumbles"),
    "defense_fumbles": Kind(pgettext_lazy("kind", "defense fumble"), "defense_fumbles"),
    "shot_fumbles": Kind(pgettext_lazy("kind", "shot fumble"), "shot_fumbles"),
    "shot_defense_fumbles": Kind(
        pgettext_lazy("kind", "shot defense fumble"), "shot_defense_fumbles"
    ),
}
"""By a sheet's rank, or any other card's section. These are the ones that are written."""
MONSTER = _sheet(pgettext_lazy("kind", "monster"), *MONSTERS)
ALSO_READ = (
    MONSTER,
    _sheet(pgettext_lazy("kind", "ally"), "follower", "elemental"),
    Kind(pgettext_lazy("kind", "equipment"), "items", {"deck": "equipment"}),
    Kind(pgettext_lazy("kind", "potion"), "items", {"deck": "potion"}),
    Kind(pgettext_lazy("kind", "artifact"), "items", {"deck": "artifact"}),
    Kind(pgettext_lazy("kind", "scroll"), "items", {"deck": "scroll"}),
    Kind(pgettext_lazy("kind", "weapon"), "items", {"slot": "weapon"}),
    Kind(pgettext_lazy("kind", "shield"), "items", {"slot": "shield"}),
    Kind(pgettext_lazy("kind", "armor"), "items", {"slot": "armor"}),
    Kind(pgettext_lazy("kind", "helmet"), "items", {"slot": "helmet"}),
)
_SYNONYMS = [(KINDS["abilities"], "habilidad"), (KINDS["adventurer"], "hero")]


def kind_of(ref: Ref, card: Card) -> Kind:
    return KINDS[card.rank if isinstance(card, Sheet) else ref[0]]


def name_of(ref: Ref, card: Card) -> str:
    return str(kind_of(ref, card).name)


def of_category(id: str) -> Kind:
    category = CATEGORIES[id]
    ranks = category.ranks
    return next(
        kind
        for kind in (*KINDS.values(), *ALSO_READ)
        if kind.section == category.section and {*kind.ranks} == {*ranks}
    )


def named(word: str) -> Kind | None:
    """Also by its plural, as a sheet of a workbook is named."""
    words = _words()
    is_plural = word.casefold().endswith("s")
    return words.get(word) or (words.get(word[:-1]) or words.get(word[:-2]) if is_plural else None)


def read(word: str, offered: Sequence[Kind] = ()) -> Kind:
    if kind := named(word):
        return kind
    usual = (kind for kind in KINDS.values() if kind.section not in store.FUMBLES)
    raise Unreadable(unknown(word, (str(kind.name) for kind in offered or usual)))


@cache
def _words() -> Vocabulary[Kind]:
    def words() -> Iterator[tuple[Kind, str]]:
        yield from ((kind, str(kind.name)) for kind in (*KINDS.values(), *ALSO_READ))
        yield from ((of_category(id), str(each.name)) for id, each in CATEGORIES.items())

    return Vocabulary({}, *in_every_language(lambda: list(words())).values(), _SYNONYMS)


def blank_part(fields: Fields, struct: type) -> Values:
    return {
        each.name: blank_part(fields, each.parts[""])
        if each.kind == "part" and each.required
        else default_of(each)
        for each in fields.of(struct)
        if each.required
    }


class Blanks:
    """The compendium's blank cards. Props take the least used drawings in turn."""

    def __init__(self, content: Content) -> None:
        self._drawings = cycle(prop_drawings(content))

    def new(self, kind: Kind, name: str) -> Card:
        rank = kind.values.get("rank", "")
        blank = next(
            each.card
            for each in BLANKS.values()
            if each.section == kind.section
            if checks.family(each.card) == (MONSTERS[0] if rank in MONSTERS else rank)
        )
        given: Values = {
            "name": name,
            "edited": True,
            "art": next(self._drawings) if kind.section == "props" else "",
            **kind.values,
        }
        return store.build((kind.section, store.OWN), store.values_of(blank) | given)

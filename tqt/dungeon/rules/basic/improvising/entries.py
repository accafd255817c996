"""The entries of a form at the table, derived from a struct's types and `about` annotations."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal, get_args

from msgspec import NODEFAULT, Struct, inspect
from msgspec.structs import replace

from tqt.dungeon.model.cards import MONSTERS, Card, Condition, Slot
from tqt.dungeon.model.effects import Effect, in_menu
from tqt.dungeon.model.fields import SECTIONS, About, described
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message, phrase, term, term_in
from tqt.engine.words import gettext_noop as _

Kind = Literal["number", "tick", "choice", "ticks", "text", "square", "effects"]

LONGEST_LINE, LONGEST_PROSE = 40, 500
"""The longest text still fits in one message of a socket."""

DOOR_AT = {
    "closed": phrase("entry.door", _("Shut door in column %(x)s, row %(y)s")),
    "secret": phrase("entry.secret-door", _("Secret door in column %(x)s, row %(y)s")),
}


class Choice(Struct, frozen=True):
    id: str
    name: Message
    value: Any
    """What the struct's field is given."""
    icon: str = ""
    hint: Message | None = None
    harmful: bool = False
    entries: tuple["Entry", ...] = ()
    """For an effect that another one holds: its own."""


class Entry(Struct, frozen=True):
    name: str
    kind: Kind
    label: Message
    hint: Message | None = None
    initial: str = ""
    """What a new form shows."""
    required: bool = False
    """A command may not leave it out."""
    optional: bool = False
    """Left empty, its value is None."""
    unset: Message | None = None
    low: int = 0
    high: int = 0
    """For a text, its greatest length."""
    unit: int = 1
    """For gold: how many coins are stored for each that is typed."""
    choices: tuple[Choice, ...] = ()

    @property
    def limits(self) -> tuple[str, str]:
        return coins.shown(self.low, self.unit), coins.shown(self.high, self.unit)


@dataclass(eq=False)
class Form(Collection[str]):
    """An offer's fields. Its entries are worked out only if somebody opens it or sends it."""

    make: Callable[[], Iterable[Entry]]

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self.make())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Form) and self.entries == other.entries

    def __hash__(self) -> int:
        return hash(self.entries)

    def __iter__(self) -> Iterator[str]:
        return names_in(self.entries)

    def __contains__(self, name: object) -> bool:
        return name in set(self)

    def __len__(self) -> int:
        return sum(1 for _name in self)


def names_in(entries: Iterable[Entry]) -> Iterator[str]:
    for entry in entries:
        yield entry.name
        for choice in entry.choices:
            yield from names_in(choice.entries)


def entries_of(scene: Scene, struct: type, names: Iterable[str], prefix: str = "") -> list[Entry]:
    """One for each of these fields, less those that make no difference at this table."""
    entries = []
    for name in names:
        field, about = _inspected(struct)[name], described(struct)[name]
        if about.hidden or not about.in_play or not scene.is_in_force(about.switch):
            continue
        entry = Entry(
            prefix + name,
            "text",
            term(about.label),
            term(about.hint) if about.hint else None,
            required=field.required,
            unset=term(about.unset) if about.unset else None,
            unit=coins.unit(scene) if name == "coins" else 1,
        )
        entry = _typed(scene, entry, field.type, about)
        start = about.initial if field.default is NODEFAULT else field.default
        entries.append(entry if start is None else starting_at(entry, start))
    return entries


def starting_at(entry: Entry, value: object) -> Entry:
    if entry.kind == "tick":
        return replace(entry, initial="on" if value else "")
    if entry.kind == "number" and isinstance(value, int):
        return replace(entry, initial=coins.shown(value, entry.unit))
    return replace(entry, initial=str(value) if isinstance(value, str | bool) else "")


def effect_entries(scene: Scene, kind: type[Effect], prefix: str = "") -> list[Entry]:
    entries = entries_of(scene, kind, kind.__struct_fields__, prefix)
    if len(entries) != 1 or entries[0].kind != "choice":
        return entries
    # The one thing that is chosen may be what needs a switch, as with a house-rule ailment.
    [entry], make = entries, kind.__call__
    name = entry.name.removeprefix(prefix)
    live = (c for c in entry.choices if scene.is_in_force(make(**{name: c.value}).switch))
    return [replace(entry, choices=tuple(live))]


def is_possible(scene: Scene, kind: type[Effect]) -> bool:
    """Whether the EW can apply it by hand. What only a card can do needs a caster or a spell."""
    if not (kind.by_hand and "adventure" in kind.places and scene.is_in_force(kind.requires)):
        return False
    abouts = described(kind).values()
    if not scene.has_map and (kind.needs_map or any(each.refers == "square" for each in abouts)):
        return False
    cards = (a for a in abouts if a.refers in SECTIONS and not a.unset)
    places = (a for a in abouts if a.refers in ("door", "objective"))
    return all(any(_referred(scene, a)) for a in (*cards, *places))


def tag_of(kind: type[Effect]) -> str:
    return str(kind.__struct_config__.tag)


@cache
def _inspected(struct: type) -> dict[str, inspect.Field]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}


def _typed(scene: Scene, entry: Entry, kind: inspect.Type, about: About) -> Entry:
    match kind:
        case inspect.Metadata():
            return _typed(scene, entry, kind.type, about)
        case inspect.UnionType(types=(member, inspect.NoneType())):
            return _typed(scene, replace(entry, optional=True), member, about)
        case inspect.VarTupleType(item_type=inspect.UnionType(types=members)):
            held: list[Any] = [t.cls for t in members if isinstance(t, inspect.StructType)]
            return replace(entry, kind="effects", choices=tuple(_held(scene, entry.name, held)))
        case inspect.VarTupleType():
            return replace(_typed(scene, entry, kind.item_type, about), kind="ticks")
        case _ if about.refers == "square":
            return replace(entry, kind="square")
        case _ if about.refers:
            return replace(entry, kind="choice", choices=tuple(_referred(scene, about)))
        case inspect.LiteralType():
            return replace(entry, kind="choice", choices=tuple(_named(kind.values, about)))
        case inspect.BoolType() if entry.optional:
            return replace(entry, kind="choice", choices=tuple(_named((True, False), about)))
        case inspect.BoolType():
            return replace(entry, kind="tick")
        case inspect.IntType():
            low, high = about.limits or (kind.ge or 0, kind.le or 99)
            number = replace(entry, kind="number", low=low, high=high)
            return starting_at(number, min(high, low * entry.unit))
        case inspect.StrType():
            most = LONGEST_PROSE if about.long else LONGEST_LINE
            return replace(entry, high=min(most, kind.max_length or most))
    raise TypeError(f"the field {entry.name!r} has a type that no form at the table can show")


def _held(scene: Scene, name: str, kinds: list[type[Effect]]) -> Iterator[Choice]:
    for kind in in_menu(kinds, on_cards=False):
        if is_possible(scene, kind):
            entries = effect_entries(scene, kind, f"{name}.{tag_of(kind)}.")
            yield Choice(tag_of(kind), term(kind.label), kind, entries=tuple(entries))


def _named(values: Iterable[Any], about: About) -> Iterator[Choice]:
    names = {**(about.on_cards.names if about.on_cards else {}), **about.names}
    for value in values:
        name = names.get(value) or str(value).replace("_", " ").capitalize()
        yield Choice(str(value), term(name) if isinstance(name, str) else term_in(*name), value)


def _referred(scene: Scene, about: About) -> Iterator[Choice]:
    state = scene.state
    if about.refers == "slot":
        yield from _named(get_args(Slot), about)
    elif about.refers == "objective":
        waiting = (each for each in scene.adventure.objectives if each.id not in state.achieved)
        yield from (Choice(each.id, term(each.text), each.id) for each in waiting)
    elif about.refers == "door":
        for id, edge in scene.board.doors.items():
            if name := DOOR_AT.get(state.doors[id]):
                yield Choice(id, name(x=edge[0] + 1, y=edge[1] + 1), edge)
    else:
        for id, card in getattr(scene.content, SECTIONS[about.refers]).items():
            fits = about.refers != "monster" or card.rank in MONSTERS
            if fits and not card.retired and scene.is_in_force(getattr(card, "switch", "")):
                yield _card(id, card)


def _card(id: str, card: Card) -> Choice:
    if isinstance(card, Condition):
        return Choice(id, term(card.name), id, card.icon, term(card.text), card.harmful)
    return Choice(id, term(card.name), id)

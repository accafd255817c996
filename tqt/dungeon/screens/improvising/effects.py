"""The forms for an effect, a bonus and a changed monster, drawn from their offers' entries.

Each figure and each form is a fragment of its own, so that play leaves the others as they are.
"""

from collections.abc import Hashable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.rules.basic.improvising import targets
from tqt.dungeon.rules.basic.improvising.entries import Entry, Form
from tqt.dungeon.views.tokens import Token
from tqt.dungeon.views.view import Book, View
from tqt.engine.commands import Offer
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message, verbatim

CONDITION = "condition"
"""An effect with a field of this name is sent by a tap on one of its choices."""


class Tick(Struct, frozen=True):
    id: str
    kind: str
    name: Message
    rank: str
    group: str = ""
    """The title under which it was prepared."""


class FormView(Struct, frozen=True):
    verb: str
    subject: str
    label: Message
    takes_figures: bool
    entries: tuple[Entry, ...]
    conditions: Entry | None = None

    @property
    def needs_square(self) -> bool:
        return any(entry.kind == "square" for entry in self.entries)


def _fragment(name: str, parent: str, data: Hashable, id: str = "") -> Fragment:
    template = f"dungeon/improvising/effects/{name}.html"
    return Fragment(f"effect-{id or name}", f"effect-{parent}", template, data)


def _form(offer: Offer) -> FormView:
    assert isinstance(offer.fields, Form)
    entries = offer.fields.entries
    conditions = next((each for each in entries if each.name == CONDITION), None)
    others = tuple(each for each in entries if each.name not in (targets.NAME, CONDITION))
    if conditions:
        harmful_first = sorted(conditions.choices, key=lambda choice: not choice.harmful)
        conditions = replace(conditions, choices=tuple(harmful_first))
    return FormView(
        offer.verb, offer.subject, offer.label, targets.NAME in offer.fields, others, conditions
    )


def _tick(token: Token) -> Fragment:
    group = "unseen" if token.unseen else "friends" if token.friendly else "foes"
    tick = Tick(token.id, token.kind, token.name, token.rank)
    return _fragment("tick", group, tick, f"{group}-{token.id}")


def _prepared(book: Book) -> Iterator[Fragment]:
    cast = {kind: (name, rank) for kind, name, rank in book.cast}
    for group in book.prepared:
        for id, member in group.distinct():
            name, rank = cast[member.kind]
            if rank in MONSTERS:
                name = verbatim(member.name) if member.name else name
                yield _fragment(
                    "tick", "prepared", Tick(id, member.kind, name, rank, group.title), id
                )


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    offers = window.offers(targets.SUBJECT)
    if not offers:
        return
    tokens, book = window.view().tokens, window.view().book
    yield from map(_tick, tokens)
    yield from _prepared(book) if book else ()
    yield _fragment("selected", "selected-slot", selection.selected)
    menu = []
    for form in map(_form, offers):
        kind, _colon, name = form.verb.partition(":")
        if kind != "effect":
            yield _fragment("bonus", "bonus-slot", form)
        elif form.conditions:
            yield _fragment("conditions", "conditions-slot", form, f"do-{name}")
        else:
            menu.append((form.verb, form.label))
            yield _fragment("form", "forms", form, f"do-{name}")
    yield _fragment("menu", "menu-slot", tuple(menu))
    borne = tuple((t.id, t.name, badge) for t in tokens for badge in t.badges if badge.lifts)
    if borne:
        yield _fragment("borne", "borne-slot", borne)
    # The section names the monster, since a selection ends with the turn and typing must not.
    monster = selection.section.partition(":")[2]
    for offer in window.offers(monster) if monster else ():
        if offer.verb == "change_monster":
            yield _fragment("monster", "monster-slot", _form(offer), f"monster-of-{monster}")


REGION = Region.of_fragments("effects", _fragments)

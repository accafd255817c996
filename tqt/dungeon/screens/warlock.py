"""The panels of the EW's screen: the party, the inspector and the tools."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.state import Status
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.scene import WARLOCK
from tqt.dungeon.screens import controls, odds, things
from tqt.dungeon.screens.buttons import Button, button, panel
from tqt.dungeon.views.hands import SpellCard
from tqt.dungeon.views.scenery import TrapView
from tqt.dungeon.views.sheets import SheetView
from tqt.dungeon.views.view import View
from tqt.engine.commands import Value
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.seats import MASTER
from tqt.engine.words import Message


class Ruling(Struct, frozen=True):
    """A tool that an optional rule gives the EW."""

    verb: str
    title: Message
    label: Message
    icon: str
    choices: tuple[tuple[Value, Message], ...]
    squares: str

    @property
    def numeric(self) -> bool:
        return all(isinstance(value, int) for value, _name in self.choices)


class Inspector(Struct, frozen=True):
    sheet: SheetView
    tools: frozenset[str]
    selected: bool
    items: tuple[tuple[str, Message], ...]
    spells: tuple[SpellCard, ...]
    rulings: tuple[Ruling, ...]
    coming_rolls: tuple[Badge, ...]


class Member(Struct, frozen=True):
    id: str
    kind: str
    name: Message
    status: Status
    in_turn: bool
    lp: int
    max_lp: int
    mp: int | None
    max_mp: int
    zero_label: str


class PassedHand(Struct, frozen=True):
    """The hand of the player who is holding the EW's device."""

    seat: str
    name: Message | None
    spells: tuple[tuple[SpellCard, Button], ...]


class TrapPanel(Struct, frozen=True):
    trap: TrapView
    damage: int
    complexity: int


def _members(view: View) -> Iterator[Fragment]:
    for place, sheet in enumerate(view.party):
        member = Member(
            sheet.id,
            sheet.kind,
            sheet.name,
            sheet.status,
            sheet.in_turn,
            sheet.lp,
            sheet.max_lp,
            sheet.mp,
            sheet.max_mp,
            sheet.zero_label,
        )
        yield panel("member", "party", member, f"member-{place}")


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view = window.view(selection.selected)
    assert view.story
    yield panel("title", "title-slot", view.story.title)
    if view.has_map:
        yield from _members(view)
    door = next((door for door in view.doors if door.id == selection.selected), None)
    trap = next((trap for trap in view.traps if trap.id == selection.selected), None)
    names = {token.id: token.name for token in view.tokens}
    if not view.passed and (
        aims := tuple((id, names[str(id)]) for id in window.other_aims if id in names)
    ):
        yield panel("reaim", "reaim-slot", aims)
    if view.passed:
        spells = controls.spell_buttons(window, view, view.passed)
        yield panel(
            "passed", "passed-slot", PassedHand(view.passed, names.get(view.passed), spells)
        )
    elif door and view.book:
        yield panel("door", "inspector", things.door_panel(view, door))
    elif trap and trap.values and view.book:
        yield panel("trap", "inspector", TrapPanel(trap, *trap.values))
    elif view.survey:
        sheet = view.survey.sheet
        tools = frozenset(offer.verb for offer in window.offers(sheet.id) if offer.tool)
        selected = sheet.id == selection.selected
        items = view.book.items if view.book and selected and "grant" in tools else ()
        cards = tuple(
            c for hand in view.hands if selected and hand.figure == sheet.id for c in hand.cards
        )
        rulings = tuple(
            Ruling(
                o.verb, o.label, look.label, look.icon, tuple(look.names.items()), button(o).squares
            )
            for o in window.offers(sheet.id)
            if o.tool and (look := o.look) and selected
        )
        rolls = odds.coming_rolls(window, sheet.id)
        yield panel(
            "inspect", "inspector", Inspector(sheet, tools, selected, items, cards, rulings, rolls)
        )
    if view.book and view.has_map:
        fallen = tuple((token.id, token.kind, token.name) for token in view.fallen)
        yield panel("cast", "cast-slot", view.book.cast)
        yield panel("fallen", "fallen-slot", fallen)
    if view.stances and not view.passed:
        names = {MASTER: WARLOCK(), **{sheet.id: sheet.name for sheet in view.party}}
        stances = tuple((seat, names[seat], stance) for seat, stance in view.stances)
        yield panel("stances", "stance-slot", stances)
        yield from odds.switch(window)


REGION = Region.of_fragments("warlock", _fragments)
PARTY: Region[View, Fragment] = Region.of_fragments(
    "party", lambda window, _selection: _members(window.view())
)
"""Its dials alone, for a host on a phone."""

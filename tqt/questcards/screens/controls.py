"""What a screen may do now: a question, a menu, or a row of buttons for each of its Characters."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.engine.commands import Offer
from tqt.engine.prompts import Prompt
from tqt.engine.screen import Fragment, Window
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _
from tqt.questcards.basic.rolling import Purpose
from tqt.questcards.screens.buttons import (
    ITEM_LABELS,
    Button,
    item_buttons,
    panel,
    people_buttons,
)
from tqt.questcards.view import Odds, Sheet, View

ITEMS = phrase("qc.button.items", _("Items"))
EXIT = phrase("qc.button.exit", _("Exit…"))
FINISHES = phrase("qc.button.finishes", _("Defeats it, with no roll"))
FREE_POINT = phrase("qc.button.free-point", _("A point off for free, then roll"))
SLIP_PAST = phrase("qc.button.slip-past", _("Step onto it, with no roll"))
CHANCE_OF = phrase("qc.button.chance-of", _("%(who)s %(n)s%%"))
GIVE_UP = phrase("qc.hint.give-up", _("Knocked Out, and nobody has come. What do you give up?"))
HINTS = {
    (True, True): phrase(
        "qc.hint.either", _("Tap a glowing card to turn it, or a dashed space to walk.")
    ),
    (True, False): phrase("qc.hint.turn", _("Tap a glowing card to turn it.")),
    (False, True): phrase("qc.hint.walk", _("Tap a dashed space to walk.")),
}
"""By whether a card can be turned, and whether a space can be walked to."""

ICONS = {
    "stay": "i-hourglass",
    "press": "i-attack",
    "attack": "i-attack",
    "bypass": "i-stealth",
    "retreat": "i-move",
    "retreat_all": "i-people",
    "invite": "i-people",
    "split": "i-move",
    "trade": "i-exchange",
}
PURPOSES: dict[str, Purpose] = {"attack": "press", "retreat": "flee"}


class Row(Struct, frozen=True):
    seat: str
    name: Message
    health: int
    buttons: tuple[Button, ...]
    defense: Odds | None


class Rows(Struct, frozen=True):
    rows: tuple[Row, ...]
    hint: Message | None


class Menu(Struct, frozen=True):
    name: str
    sheet: Sheet
    buttons: tuple[Button, ...]


class Question(Struct, frozen=True):
    prompt: Prompt
    master: bool
    name: Message
    on_board: bool
    """It is answered by tapping a space."""


class Waiting(Struct, frozen=True):
    token: str
    who: tuple[Message, ...]


def fragments(window: Window[View], view: View, menu: str) -> Iterator[Fragment]:
    if seat := window.waiting_for:
        name, prompt = view.sheet(seat).name, window.prompt
        if prompt:
            on_board = all(option.square for option in prompt.options) and not prompt.roll
            question = Question(prompt, window.viewer.is_master, name, on_board)
            yield panel("prompt", "controls", question)
        else:
            yield panel("waiting", "controls", Waiting(seat, (name,)))
        return
    rows: list[Row] = []
    for sheet in sorted(view.sheets, key=lambda sheet: sheet.id not in view.band):
        offers = [offer for offer in window.offers(sheet.id) if not offer.tool]
        if any(row.seat in view.band for row in rows):
            # A Group stays put as one.
            offers = [offer for offer in offers if offer.verb != "stay"]
        menus: dict[str, tuple[Button, ...]] = {}
        buttons = tuple(_buttons(view, sheet, offers, menus))
        if menu in menus:
            template = "leaving" if menus[menu][0].verb == "exit" else "menu"
            yield panel(template, "controls", Menu(menu, sheet, menus[menu]), f"menu-{menu}")
            return
        if buttons:
            defense = dict(sheet.odds).get("defend")
            rows.append(Row(sheet.id, sheet.name, sheet.health, buttons, defense))
    playing = [view.sheet(row.seat) for row in rows if row.seat in view.band]
    if not playing:
        ids = _awaited(view)
        names = tuple(view.sheet(id).name for id in ids)
        yield panel("waiting", "controls", Waiting(ids[0], names))
    if rows:
        idle = view.fight or not playing or not window.viewer.acts
        hint = None if idle else _hint(window, playing[0])
        yield panel("rows", "controls", Rows(tuple(rows), hint))


def _hint(window: Window[View], sheet: Sheet) -> Message | None:
    """It names only what is lit on the board."""
    if sheet.status != "playing":
        return GIVE_UP()
    verbs = {offer.verb for offer in window.offers(sheet.id) if not offer.barred}
    hint = HINTS.get(("turn" in verbs, "walk" in verbs))
    return hint() if hint else None


def _awaited(view: View) -> tuple[str, ...]:
    if fight := view.fight:
        return fight.engaged[:1] if fight.advantage else fight.waiting
    return view.band


def _buttons(
    view: View, sheet: Sheet, offers: list[Offer], menus: dict[str, tuple[Button, ...]]
) -> Iterator[Button]:
    """Also fills `menus` with the contents of each menu that a button opens."""

    def menu_button(verb: str, label: Message, icon: str, buttons: tuple[Button, ...]) -> Button:
        menus[name := f"{verb}-{sheet.id}"] = buttons
        return Button(verb, sheet.id, label, picture=icon, menu=name)

    items: list[Button] = []
    exits: list[Button] = []
    for offer in offers:
        if offer.verb == "forfeit":
            yield from item_buttons(offer, view, sheet)
        elif offer.verb.partition(":")[0] in ITEM_LABELS:
            items += item_buttons(offer, view, sheet)
        elif offer.verb == "exit":
            label = offer.label if not offer.barred else EXIT()
            button = Button("exit", sheet.id, label, picture="i-exit", barred=bool(offer.barred))
            exits.append(
                button if offer.barred else menu_button("exit", EXIT(), "i-exit", (button,))
            )
        elif offer.values is not None:
            people, icon = tuple(people_buttons(offer, view)), ICONS.get(offer.verb, "i-people")
            yield (
                menu_button(offer.verb, offer.label, icon, people) if len(people) > 1 else people[0]
            )
        elif offer.squares is None:
            yield _plain(view, sheet, offer)
    if items:
        yield menu_button("items", ITEMS(), "i-flask", tuple(items))
    yield from exits


def _plain(view: View, sheet: Sheet, offer: Offer) -> Button:
    chances, verb = dict(sheet.odds), offer.verb
    odds = chances.get(PURPOSES[verb]) if verb in PURPOSES else None
    hint: tuple[Message, ...]
    hint = (odds.working,) if odds else (SLIP_PAST(),) if verb == "bypass" else ()
    if verb == "press" and view.fight:
        hint = (FINISHES() if view.fight.morale == 1 else FREE_POINT(),)
        rolls_now = view.fight.morale > 1 and len(view.fight.engaged) == 1
        odds = chances["press"] if rolls_now else None
    elif verb == "retreat_all" and view.fight:
        hint = tuple(
            CHANCE_OF(who=each.name, n=dict(each.odds)["flee"].percent)
            for each in map(view.sheet, view.fight.engaged)
        )
    icon = ICONS.get(verb, "i-play")
    return Button(verb, sheet.id, offer.label, None, icon, hint, odds, bool(offer.barred))

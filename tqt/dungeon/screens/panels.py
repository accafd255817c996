"""Everything round the board: the turn, its controls, the dice, sheets and the EW's tools."""

from collections.abc import Hashable, Iterator

from msgspec import Struct

from tqt.dungeon.grid import sides
from tqt.dungeon.scene import WARLOCK
from tqt.dungeon.screens.buttons import Button, button
from tqt.dungeon.sheets import SheetView
from tqt.dungeon.view import View
from tqt.engine.commands import Offer
from tqt.engine.screen import Fragment, Lens, Window
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

BUTTONS = {
    "move": (phrase("button.move", _("Move")), "i-move"),
    "sneak": (phrase("button.sneak", _("Sneak")), "i-stealth"),
    "open": (phrase("button.open", _("Open door")), "i-door"),
    "leave": (phrase("button.leave", _("Leave")), "i-exit"),
    "stop": (phrase("button.stop", _("Stop here")), "i-hand"),
    "end_turn": (phrase("button.end-turn", _("End turn")), "i-hourglass"),
}
ATTACK = phrase("button.attack", _("Attack"))


class Turn(Struct, frozen=True):
    round: int
    token: str
    name: Message | None
    mine: bool
    ap: int | None
    waiting_for: Message | None


class Inspector(Struct, frozen=True):
    sheet: SheetView
    tools: frozenset[str]
    selected: bool


def fragments(window: Window[View], view: View, lens: Lens) -> Iterator[Fragment]:
    master = window.viewer.is_master
    if view.phase == "gathering":
        if view.story:
            staying_home = not any(seat.playing for seat in window.seats)
            yield _panel("begin", "send-off", (view.story, staying_home))
        return
    assert view.story
    if view.phase == "ended":
        sheets = tuple((sheet.kind, sheet.name, sheet.status) for sheet in view.party)
        may_resume = master and any(offer.verb == "resume" for offer in window.offers(""))
        yield _panel("ending", "scrolls", (view.story, view.won, sheets, master, may_resume))
    else:
        if view.prologue:
            yield _panel("prologue", "scrolls", (view.story, master))
        yield _panel("turn", "turn-slot", _turn(window, view))
        yield _panel("hint", "hint-slot", _hint(window, view))
    yield _panel("tray", "tray-slot", window.tray)
    if lens.role == "tv":
        return
    if view.phase == "playing" and window.viewer.acts:
        yield from _controls(window, view)
    yield _panel("story", "story-slot", (view.story, view.book, master))
    if lens.role == "master":
        yield from _master(window, view, lens)
    else:
        yield from _phone(window, view, lens)


def _panel(name: str, parent: str, data: Hashable, id: str = "") -> Fragment:
    return Fragment(id or name, parent, f"dungeon/panels/{name}.html", data)


def _turn(window: Window[View], view: View) -> Turn:
    seat = window.waiting_for
    names = {each.id: each.name for each in window.seats}
    sheet = next((sheet for sheet in view.party if sheet.id == view.turn), None)
    return Turn(
        view.round,
        sheet.kind if sheet else "warlock",
        view.turn_name,
        view.turn in window.viewer.seats,
        sheet.ap if sheet else None,
        names.get(seat, WARLOCK()) if seat else None,
    )


def _actor(view: View) -> str:
    """Whose controls to show: the adventurer in turn, or the monster in the EW's hand."""
    if view.turn == MASTER and view.survey and view.survey.sheet.in_turn:
        return view.survey.sheet.id
    return view.active


def _hint(window: Window[View], view: View) -> tuple[str, int | None]:
    if window.waiting_for:
        return "", None
    offers = {offer.verb: offer for offer in window.offers(_actor(view)) if not offer.barred}
    if "stop" in offers:
        return "lead", view.points
    if view.points is not None and _actor(view) == view.active:
        return ("walk" if "step" in offers else "walking"), view.points
    if view.turn == MASTER and window.viewer.is_master:
        return ("monster" if offers.keys() & {"step", "attack", "move"} else "pick"), None
    if view.turn in window.viewer.seats and not window.viewer.acts:
        return "tell", None
    return "", None


def _controls(window: Window[View], view: View) -> Iterator[Fragment]:
    if prompt := window.prompt:
        yield _panel("prompt", "controls", (prompt, window.viewer.is_master))
    if window.waiting_for:
        return
    actor = _actor(view)
    offers = [*(window.offers(actor) if actor else ()), *window.offers("")]
    buttons = [each for offer in offers for each in _buttons(view, offer)]
    if buttons:
        yield _panel("actions", "controls", tuple(buttons))
    if view.turn == MASTER and window.viewer.is_master:
        ready = [t for t in view.tokens if t.in_turn and not t.spent]
        chips = tuple((token.id, token.kind, token.name, token.number) for token in ready)
        yield _panel("ready", "ready-slot", chips)


def _buttons(view: View, offer: Offer) -> Iterator[Button]:
    tokens = {token.id: token for token in view.tokens}
    if offer.verb == "attack":
        if offer.barred:
            yield button(offer, None, ATTACK(), "i-attack")
        for target in () if offer.barred else offer.values or ():
            yield button(offer, target, tokens[str(target)].name, "i-attack")
    elif offer.verb == "open":
        label, icon = BUTTONS["open"]
        for door in () if offer.barred else view.doors:
            if door.id in (offer.values or ()) and tokens[offer.subject].square in sides(door.edge):
                yield button(offer, door.id, label(), icon)
    elif offer.verb in BUTTONS and not (offer.verb == "leave" and offer.barred):
        label, icon = BUTTONS[offer.verb]
        yield button(offer, None, label(), icon)


def _master(window: Window[View], view: View, lens: Lens) -> Iterator[Fragment]:
    assert view.story
    yield _panel("title", "title-slot", view.story.title)
    for place, sheet in enumerate(view.party):
        row = (
            sheet.id,
            sheet.kind,
            sheet.name,
            sheet.status,
            sheet.in_turn,
            sheet.lp,
            sheet.max_lp,
        )
        yield _panel("member", "party", (*row, sheet.mp, sheet.max_mp), f"member-{place}")
    door = next((door for door in view.doors if door.id == lens.selected), None)
    if door and view.book:
        yield _panel("door", "inspector", door)
    elif view.survey:
        sheet = view.survey.sheet
        tools = frozenset(offer.verb for offer in window.offers(sheet.id) if offer.tool)
        yield _panel("inspect", "inspector", Inspector(sheet, tools, sheet.id == lens.selected))
    if view.book:
        fallen = tuple((token.id, token.kind, token.name) for token in view.fallen)
        yield _panel("cast", "cast-slot", view.book.cast)
        yield _panel("fallen", "fallen-slot", fallen)
        names = {MASTER: WARLOCK(), **{sheet.id: sheet.name for sheet in view.party}}
        stances = tuple((seat, names[seat], stance) for seat, stance in view.stances)
        yield _panel("stances", "stance-slot", stances)


def _phone(window: Window[View], view: View, lens: Lens) -> Iterator[Fragment]:
    mine = [sheet for sheet in view.party if sheet.id in window.viewer.seats]
    stances = dict(view.stances)
    for place, sheet in enumerate(mine):
        yield _panel("sheet", "sheets", (sheet, stances[sheet.id]), f"sheet-{place}")
        yield _panel("cards", "hands", (sheet.name, sheet.cards), f"cards-{place}")
    if shown := next((sheet for sheet in mine if sheet.in_turn), mine[0] if mine else None):
        vitals = (shown.lp, shown.max_lp, shown.mp, shown.max_mp, shown.kind)
        yield _panel("vitals", "vitals-slot", vitals)
    if view.survey and view.survey.sheet.id == lens.selected:
        yield _panel("glance", "glance-slot", view.survey.sheet)

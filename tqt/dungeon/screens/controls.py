"""The buttons of whoever may act: a row for what is usual, and menus for the rest."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.grid import sides
from tqt.dungeon.rules.hooks import aside
from tqt.dungeon.screens import aiming
from tqt.dungeon.screens.actions import clues, fitting, leaving
from tqt.dungeon.screens.buttons import Button, button, by_look, group_by_hint, panel
from tqt.dungeon.screens.odds import ScreenOdds
from tqt.dungeon.views.hands import SpellCard
from tqt.dungeon.views.sheets import Card
from tqt.dungeon.views.tokens import Token
from tqt.dungeon.views.view import View
from tqt.engine.commands import Offer
from tqt.engine.prompts import Prompt
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

PLAIN = {
    "move": (phrase("button.move", _("Move")), "i-move"),
    "sneak": (phrase("button.sneak", _("Sneak")), "i-stealth"),
    "stop": (phrase("button.stop", _("Stop here")), "i-hand"),
    "end_turn": (phrase("button.end-turn", _("End turn")), "i-hourglass"),
}
BY_DICE = {
    "move": (phrase("button.roll-move", _("Roll move")), "i-dice"),
    "sneak": (phrase("button.roll-sneak", _("Roll sneak")), "i-dice"),
}
"""Where a drag is the move, these only roll for it."""
IN_FORCE = "i-check"
MOST_IN_ROW = 8
GAITS = ("move", "sneak", "run")
LAST_IN_ROW = ("leave", "next_round", "end_turn")
"""Counted from the end."""
AT_HAND = {
    "operate:chest": (phrase("button.chest", _("Open chest")), "i-chest"),
    "operate:lever": (phrase("button.lever", _("Pull lever")), "i-lever"),
    "operate:pile": (phrase("button.pile", _("Pick up")), "i-hand"),
    "repair": (phrase("button.repair", _("Mend weapon")), "i-wrench"),
    "leave": (phrase("button.leave", _("Leave")), "i-exit"),
}
"""Shown only while they can be done."""
SEARCHES = {
    "traps": (phrase("button.traps", _("Traps")), "i-warning"),
    "treasure": (phrase("button.treasure", _("Treasure")), "i-coin"),
    "doors": (phrase("button.doors", _("Secret doors")), "i-door"),
}
MENUS = {
    "weapon": (phrase("button.weapon", _("Weapon")), "i-hand"),
    "shoot": (phrase("button.shoot", _("Shoot")), "i-shoot"),
    "search": (phrase("button.search", _("Search")), "i-search"),
    "magic": (phrase("button.magic", _("Magic")), "i-magic"),
    "special": (phrase("button.special", _("Special")), "i-flask"),
    "heroic": (phrase("button.heroic", _("Heroic")), "i-flag"),
    "warlock": (phrase("button.warlock", _("Warlock")), "i-chaos"),
    "cards": (phrase("button.cards", _("Cards")), "i-cards"),
}
ATTACK = phrase("button.attack", _("Attack"))
AIMED = {"attack": (ATTACK, "i-attack"), "shoot": MENUS["shoot"]}
HELD_BY = phrase("button.held-by", _("%(card)s (%(who)s)"))
OPEN = phrase("button.open", _("Open door"))
DETECT = phrase("button.detect", _("Magic traps"))
DEACTIVATE = phrase("button.deactivate", _("Deactivate %(trap)s"))
EXCHANGE = phrase("button.exchange", _("Exchange with %(who)s"))
CONTROL = phrase("button.control", _("Control %(who)s"))
RELEASE = phrase("button.release", _("Release %(who)s"))


class Question(Struct, frozen=True):
    prompt: Prompt
    master: bool


def actor(view: View) -> str:
    """Whose controls to show: the figure in turn, or the monster in the EW's hand."""
    if view.turn == MASTER and view.survey and view.survey.sheet.in_turn:
        return view.survey.sheet.id
    return view.active


def in_hand(window: Window[View], view: View) -> str:
    """With miniatures any figure may act: the selected one, the one in turn, or a phone's own."""
    if not view.miniatures:
        return actor(view)
    selected = view.survey.sheet.id if view.survey else ""
    own = (sheet.id for sheet in view.party if sheet.id in window.viewer.seats)
    present = {token.id for token in view.tokens}
    return next(
        (id for id in (selected, view.active, *own) if id in present and window.offers(id)), ""
    )


def answerable(window: Window[View], view: View) -> Prompt | None:
    """The EW's own questions wait while a player is holding the device."""
    prompt = window.prompt
    if prompt and (window.viewer.acts or prompt.personal) and view.passed in ("", prompt.seat):
        return prompt
    return None


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view = window.view(selection.selected)
    odds = ScreenOdds(window, view)
    if view.phase == "playing":
        yield from _controls(window, view, selection, odds)
        yield from aiming.panels(window, selection, odds)
        if window.viewer.hosts:
            yield from clues.fragments(window, selection)
    yield from odds.panels(in_hand(window, view), selection.selected)


REGION = Region.of_fragments("controls", _fragments)


def _controls(
    window: Window[View], view: View, selection: Selection, odds: ScreenOdds
) -> Iterator[Fragment]:
    viewer, opened = window.viewer, selection.menu
    if prompt := answerable(window, view):
        yield panel("prompt", "controls", Question(prompt, viewer.is_master and not view.passed))
    if window.waiting_for or view.passed:
        return
    subject = in_hand(window, view)
    offers = [*(window.offers(subject) if subject else ()), *window.offers("")]
    if view.turn not in (subject, MASTER):
        offers += [offer for offer in window.offers(view.turn) if offer.verb == "end_turn"]
    for seat in filter(viewer.speaks_for, (*(sheet.id for sheet in view.party), MASTER)):
        offers += window.offers(aside(seat))
    offers = [o for o in offers if (viewer.acts or o.personal) and (o.look or not o.tool)]
    if view.miniatures:
        # Whoever is picked to act out of turn has no turn to end.
        offers = [o for o in offers if o.verb != "end_turn" or view.turn == _whose_turn(view, o)]
    if not (offers or viewer.is_master):
        return
    by_menu: dict[str, list[Button]] = {"": [], **{menu: [] for menu in MENUS}}
    tokens = {token.id: token for token in view.tokens}
    for offer in offers:
        for menu, each in _buttons_or_aim(view, offer, tokens):
            if offer.verb == leaving.VERB:
                yield from leaving.question(view, each, opened)
                by_menu[menu].append(leaving.via_question(view, each))
            else:
                by_menu[menu].append(each)
    row = by_menu.pop("")
    if len(viewer.seats) > 1 or viewer.is_master:
        by_menu["cards"] = [_with_holder(view, each) for each in by_menu["cards"]]
    spells = spell_buttons(window, view, subject)
    for menu, (label, icon) in MENUS.items():
        if buttons := [each for _card, each in spells] if menu == "magic" else by_menu[menu]:
            barred = all(each.barred for each in buttons)
            prices = {each.price for each in buttons if barred or not each.barred}
            price = prices.pop() if len(prices) == 1 else None
            # A menu of which one entry is in force goes by that entry's name.
            name = next((each.label for each in buttons if each.icon == IN_FORCE), label())
            row.append(Button("", "", "", None, name, icon, barred, menu=menu, price=price))
            if menu == opened == "magic":
                yield panel("spell_menu", "menus", odds.add_to_spells(spells), "menu-magic")
            elif menu == opened:
                yield panel(
                    "menu", "menus", group_by_hint(map(odds.add_to, buttons)), f"menu-{menu}"
                )
    kept = {"magic", opened} - {""}
    if len(row) > MOST_IN_ROW or all(each.menu for each in row):
        # What cannot be done is left out of a crowded row, and out of turn.
        row = [each for each in row if not each.barred or each.menu in kept]
    # Its price would only repeat its label.
    row = [replace(each, price=None) if each.verb == "move" else each for each in row]
    # Ending the turn, or leaving for good, is never where another button has just been.
    row.sort(key=lambda b: (*(b.verb == verb for verb in LAST_IN_ROW), b.verb not in GAITS))
    if view.miniatures and subject not in ("", view.turn) and viewer.is_master:
        yield panel("in_hand", "controls", tokens[subject])
    row = [odds.add_to(each) for each in row]
    if selection.on_phone:
        row, folded = fitting.fit(row, kept)
        if opened in folded:
            yield panel("menu", "menus", group_by_hint(folded[opened]), f"menu-{opened}")
    for place, each in enumerate(row):
        yield panel("action", "actions", each, f"action-{place}")
    if view.turn == MASTER and viewer.is_master and not view.miniatures:
        ready = [token for token in view.tokens if token.in_turn and not token.spent]
        yield panel("ready", "ready-slot", tuple((t.id, t.kind, t.name, t.number) for t in ready))


def _whose_turn(view: View, ending: Offer) -> str:
    return ending.subject if ending.subject in view.controlled else ending.seat


def _with_holder(view: View, card: Button) -> Button:
    """On a screen that speaks for several seats, whose card it is."""
    holder = next((sheet.name for sheet in view.party if sheet.id == card.seat), None)
    return replace(card, label=HELD_BY(card=card.label, who=holder)) if holder else card


def spell_buttons(
    window: Window[View], view: View, figure: str
) -> tuple[tuple[SpellCard, Button], ...]:
    cards = [card for hand in view.hands if hand.figure == figure for card in hand.cards]
    offers = {offer.verb: offer for offer in window.offers(figure)} if cards else {}
    pairs = ((card, offers.get(f"cast:{card.id}")) for card in cards)
    return tuple((card, aiming.via_aim(offer, button(offer))) for card, offer in pairs if offer)


def _cards_of(view: View, figure: str) -> Iterator[Card]:
    sheets = filter(None, (*view.party, view.companion, view.survey.sheet if view.survey else None))
    return (card for sheet in sheets if sheet.id == figure for card in sheet.cards)


def attack_buttons(view: View, offers: dict[str, Offer]) -> Iterator[Button]:
    """One that is barred stays in its place, and a tap on it gives the reason."""
    for verb, (label, icon) in AIMED.items():
        offer = offers.get(verb)
        if offer and aiming.asks_for_target(view, offer):
            yield aiming.opener(offer, label(), icon)
        elif offer:
            yield Button(verb, offer.subject, offer.seat, None, label(), icon, barred=True)


def _buttons_or_aim(
    view: View, offer: Offer, tokens: dict[str, Token]
) -> Iterator[tuple[str, Button]]:
    """With miniatures any enemy may be the target, so one button stands for them all."""
    if not aiming.asks_for_target(view, offer):
        for menu, each in _buttons(view, offer, tokens):
            yield menu, aiming.via_aim(offer, each)
    elif look := offer.look:
        yield look.menu, replace(aiming.opener(offer, look.label, f"i-{look.icon}"), hint=look.hint)
    else:
        label, icon = AIMED[offer.verb]
        yield "", aiming.opener(offer, label(), icon)


def _buttons(view: View, offer: Offer, tokens: dict[str, Token]) -> Iterator[tuple[str, Button]]:
    """Each with the menu that it belongs in, or none."""
    verb, _colon, about = offer.verb.partition(":")
    choices = [str(value) for value in offer.values or ()] if not offer.tool else []
    if verb == "wield" and offer.look:
        hints = {card.id: card.text for card in _cards_of(view, offer.subject)}
        for value, name in offer.look.names.items():
            icon = IN_FORCE if name == offer.look.label else "i-hand"
            yield "weapon", replace(button(offer, value, name, icon), hint=hints.get(str(value)))
    elif offer.look:
        if (offer.look.menu or not offer.barred) and (not offer.tool or offer.subject[:1] == "@"):
            yield from ((offer.look.menu, each) for each in by_look(offer, tokens))
    elif offer.verb in PLAIN:
        label, icon = (view.following and BY_DICE.get(offer.verb)) or PLAIN[offer.verb]
        yield "", button(offer, None, label(), icon)
    elif offer.verb in AT_HAND and not offer.barred:
        label, icon = AT_HAND[offer.verb]
        yield "", button(offer, None, label(), icon)
    elif verb == "attack" and offer.barred:
        yield "", button(offer, None, ATTACK(), "i-attack")
    elif verb == "attack":
        for id in (*choices, *offer.misses):
            blow = button(offer, id, tokens[id].name, "i-attack")
            yield "", replace(blow, barred=id in offer.misses)
    elif verb == "open" and not offer.barred:
        here = tokens[offer.subject].square
        doors = [door.id for door in view.doors if door.id in choices and here in sides(door.edge)]
        yield from (("", button(offer, door, OPEN(), "i-door")) for door in doors)
    elif verb == "shoot" and offer.barred:
        yield "", button(offer, None, MENUS["shoot"][0](), "i-shoot")
    elif verb == "shoot":
        for id in (*choices, *offer.misses):
            shot = button(offer, id, tokens[id].name, f"t-{tokens[id].kind}")
            yield "shoot", replace(shot, barred=id in offer.misses)
    elif verb == "search":
        yield from (
            ("search", button(offer, k, say(), icon)) for k, (say, icon) in SEARCHES.items()
        )
    elif verb == "detect":
        yield "search", button(offer, None, DETECT(), "i-magic")
    elif verb == "deactivate":
        for trap in (trap for trap in view.traps if trap.id in choices):
            yield "", button(offer, trap.id, DEACTIVATE(trap=trap.name), "i-wrench")
    elif verb == "exchange":
        for id in choices:
            yield "special", button(offer, id, EXCHANGE(who=tokens[id].name), "i-exchange")
    elif verb in ("control", "release") and about in tokens:
        menu, label = ("", CONTROL) if verb == "control" else ("special", RELEASE)
        yield menu, button(offer, None, label(who=tokens[about].name), "i-mind")
    elif verb == "use":
        cards = _cards_of(view, offer.subject)
        if card := next((card for card in cards if card.id == about), None):
            yield "special", replace(button(offer, None, card.name, "i-flask"), hint=card.text)

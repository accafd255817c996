"""Picking a target by its name, and ticking chips on the way, in a menu of its own."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.rules.basic.spells.casting import CAST, CAST_UNNAMED
from tqt.dungeon.screens.buttons import Button, button, panel
from tqt.dungeon.screens.odds import ScreenOdds
from tqt.dungeon.views.view import View
from tqt.engine.commands import Chip, Offer, Value
from tqt.engine.screen import Fragment, Selection, Window
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

GO_AHEAD = phrase("button.go-ahead", _("Go ahead"))
A_SQUARE = phrase("button.a-square", _("A square…"))


class Target(Struct, frozen=True):
    figure: str
    """Empty where the action is aimed at no figure."""
    button: Button
    square: str = ""
    may_give_outcome: bool = False


class Aim(Struct, frozen=True):
    menu: str
    verb: str
    subject: str
    label: Message
    chips: tuple[Chip, ...]
    needs_target: bool


def _menu(offer: Offer, value: Value | None = None) -> str:
    """static/mapless/main.js makes the same name for a button that waits for a square."""
    return f"aim/{offer.subject}/{offer.verb}/{'' if value is None else value}"


def aimer(menu: str) -> str:
    """The subject of the offer that this menu aims, if it aims one."""
    return menu.split("/")[1] if menu.startswith("aim/") else ""


def asks_for_target(view: View, offer: Offer) -> bool:
    """Whether its value is one of several figures that only people can choose between."""
    if offer.barred or offer.tool or offer.squares or not view.miniatures:
        return False
    if not (offer.verb in ("attack", "shoot") or (offer.look and not offer.look.names)):
        return False
    named, figures = {*(offer.values or ()), *offer.misses}, {token.id for token in view.tokens}
    return bool(named) and named <= figures


def opener(offer: Offer, label: Message, icon: str) -> Button:
    return replace(button(offer, None, label, icon), menu=_menu(offer))


def via_aim(offer: Offer, plain: Button) -> Button:
    """A button first shows its chips, if it has any."""
    if offer.chips and not plain.barred:
        return replace(plain, menu=_menu(offer, plain.value), squares="")
    return plain


def _opened(window: Window[View], menu: str) -> tuple[Offer, Value | None] | None:
    if not menu.startswith("aim/") or window.waiting_for:
        return None
    for offer in window.offers(aimer(menu)):
        if not offer.barred and menu.startswith(_menu(offer)):
            values = (None, *(offer.values or ()))
            return next(((offer, each) for each in values if menu == _menu(offer, each)), None)
    return None


def targets(window: Window[View], menu: str, odds: ScreenOdds) -> tuple[Target, ...]:
    """Those of the open menu, if it is an aim."""
    if not (opened := _opened(window, menu)):
        return ()
    (offer, value), view = opened, window.view()
    plain = Button(offer.verb, offer.subject, "" if offer.tool else offer.seat, value)
    by_value = value is None and asks_for_target(view, offer)
    found, rules = [], offer.aimed and window.viewer.is_master and not view.passed
    side = any(token.friendly for token in view.tokens if token.id == offer.subject)
    for token in sorted(view.tokens, key=lambda token: token.friendly == side):
        named = replace(plain, label=token.name, icon=f"t-{token.kind}")
        if by_value and (token.id in (offer.values or ()) or token.id in offer.misses):
            blow = replace(named, value=token.id, barred=token.id in offer.misses)
            found.append(Target(token.id, odds.add_to(blow), may_give_outcome=rules))
        elif token.square in (offer.squares or ()):
            found.append(Target(token.id, named, "{},{}".format(*token.square)))
    if view.has_map and set(offer.squares or ()) - {token.square for token in view.tokens}:
        found.append(Target("", button(offer, value, A_SQUARE(), "i-map")))
    if found:
        return tuple(found)
    # With no map, one free square is as good as another.
    square = next(("{},{}".format(*each) for each in offer.squares or ()), "")
    return (Target("", replace(plain, label=GO_AHEAD(), icon="i-check"), square),)


def _title(view: View, offer: Offer) -> Message:
    """The label of a spell cast out of turn hides its name, which its own caster may be shown."""
    if offer.label.key == CAST_UNNAMED().key:
        who = next(token.name for token in view.tokens if token.id == offer.subject)
        for card in (card for hand in view.hands for card in hand.cards):
            if offer.verb == f"cast:{card.id}":
                return CAST(who=who, spell=term(card.spell.name))
    return offer.label


def panels(window: Window[View], selection: Selection, odds: ScreenOdds) -> Iterator[Fragment]:
    """The chips are a fragment of their own, so that a change to a target does not untick them."""
    menu = selection.menu
    if not (opened := _opened(window, menu)):
        return
    offer, choices = opened[0], targets(window, menu, odds)
    figures = any(target.figure for target in choices)
    aim = Aim(menu, offer.verb, offer.subject, _title(window.view(), offer), offer.chips, figures)
    yield panel("aim", "menus", aim, f"menu-{menu}")
    # The EW's screen with no map has every figure's card in sight, and those are tapped.
    if window.view().has_map or selection.role != "master" or not figures:
        yield panel("targets", "menus", choices)

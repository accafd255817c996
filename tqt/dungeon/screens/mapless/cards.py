"""A card for each figure in play: its dials, its values and what it is suffering."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.state import Status
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.screens import aiming, controls
from tqt.dungeon.screens.aiming import Target
from tqt.dungeon.screens.buttons import Button
from tqt.dungeon.screens.dials import Dial, dials_of
from tqt.dungeon.screens.odds import ScreenOdds
from tqt.dungeon.views.sheets import SheetView
from tqt.dungeon.views.view import View
from tqt.engine.game import READMIT
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message


class Values(Struct, frozen=True):
    attack: int
    defense: int
    move: int | str
    move_in_dice: bool


class Card(Struct, frozen=True):
    id: str
    kind: str
    name: Message
    status: Status
    dials: tuple[Dial, ...]
    values: Values
    badges: tuple[Badge, ...]
    in_turn: bool
    in_hand: bool
    """The screen's buttons are this figure's."""
    selects: bool
    large: bool
    attacks: tuple[Button, ...]
    may_slay: bool
    may_return: bool
    target: Target | None


def _cards(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view, viewer = window.view(selection.selected), window.viewer
    master = selection.role == "master"
    aimed = (
        aiming.targets(window, selection.menu, ScreenOdds(window, view)) if selection.menu else ()
    )
    targets = {target.figure: target for target in aimed}
    in_hand = aiming.aimer(selection.menu) or controls.in_hand(window, view)
    friendly = {token.id for token in view.tokens if token.friendly}
    counts = dict.fromkeys(("own", "friends", "foes"), 0)
    for sheet in (*view.party, *view.others):
        offers = {offer.verb: offer for offer in window.offers(sheet.id)}
        is_friend = sheet.rank == "adventurer" or sheet.id in friendly
        is_own = not master and (sheet.id in viewer.seats or bool(offers))
        row = "own" if is_own else "friends" if is_friend else "foes"
        # A tap on a phone's own dial must never aim a spell at its owner.
        target = None if is_own else targets.get(sheet.id)
        card = Card(
            sheet.id,
            sheet.kind,
            sheet.name,
            sheet.status,
            # A monster's MP seldom change, and are left to the inspector.
            dials_of(window, sheet)[: None if is_friend else 1],
            _values(sheet),
            tuple(badge for badge in sheet.badges if not badge.sheet_only),
            in_turn=sheet.id == view.active,
            in_hand=sheet.id == in_hand,
            selects=bool(viewer.seats),
            large=is_own,
            attacks=tuple(controls.attack_buttons(view, offers))
            if master and not view.passed
            else (),
            may_slay="slay" in offers and not view.passed,
            may_return=READMIT in offers and not view.passed,
            target=target,
        )
        yield Fragment(f"{row}-{counts[row]}", row, "dungeon/mapless/card.html", card)
        counts[row] += 1
    if fallen := tuple((token.id, token.kind, token.name) for token in view.fallen):
        yield Fragment("fallen", "fallen-slot", "dungeon/mapless/fallen.html", fallen)


def _values(sheet: SheetView) -> Values:
    move = sheet.speed.number if sheet.speed else sheet.move_dice or sheet.max_move
    in_dice = bool(sheet.move_dice and not sheet.speed)
    return Values(sheet.attack.value, sheet.defense.value, move, in_dice)


REGION = Region.of_fragments("cards", _cards)

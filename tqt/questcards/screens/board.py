"""The table of cards: its spaces, the tokens on them, and what can be tapped."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from math import ceil, cos, sin, tau

from msgspec import Struct

from tqt.engine.commands import ANSWER, Square
from tqt.engine.screen import Fragment, Window
from tqt.engine.words import Message
from tqt.questcards.state import Status
from tqt.questcards.view import View


class Spot(Struct, frozen=True):
    """Where something lies, in places from the board's corner."""

    corner: Square
    size: tuple[int, int]
    bare: bool


class Token(Struct, frozen=True):
    id: str
    name: Message
    status: Status
    in_turn: bool
    spot: Spot
    crowd: int
    """How many share each of its places."""
    nudge: tuple[int, int]
    """From the middle of the space, in hundredths of a place."""


class Target(Struct, frozen=True):
    verb: str
    subject: str
    seat: str
    square: Square
    spot: Spot
    option: str = ""


def fragments(window: Window[View], view: View) -> Iterator[Fragment]:
    yield _part("extent", "extent", "extent-slot", (view.width, view.height))
    for space in view.spaces:
        engaged = bool(view.fight and view.fight.square == space.square)
        id = "space-{}-{}".format(*space.corner)
        yield _part("space", id, "spaces", (space, view.back, engaged))
    spots = _spots(view)
    for token in _tokens(view, spots):
        yield _part("token", f"token-{token.id}", "tokens", token)
    yield _part("targets", "targets", "targets-slot", tuple(_targets(window, view, spots)))


def _part(name: str, id: str, parent: str, data: Hashable) -> Fragment:
    return Fragment(id, parent, f"questcards/board/{name}.html", data)


def _spots(view: View) -> dict[Square, list[Spot]]:
    spots = defaultdict(list)
    for space in view.spaces:
        spots[space.square].append(Spot(space.corner, space.size, space.kind == "empty"))
    return spots


def _nudge(spot: Spot, place: int, company: int) -> tuple[int, int]:
    """Those who share a space line up along a long one, and stand in a ring on any other."""
    width, height = spot.size
    if company == 1:
        return 0, 0
    if width != height:
        along = round(100 * max(spot.size) * ((place + 0.5) / company - 0.5))
        aside = 0 if company <= 2 * max(spot.size) else 18 if place % 2 else -18
        return (along, aside) if width > height else (aside, along)
    angle, radius = tau * (place / company + 5 / 8), 26 if company < 5 else 33
    return round(radius * cos(angle)), round(radius * sin(angle))


def _tokens(view: View, spots: dict[Square, list[Spot]]) -> Iterator[Token]:
    present = [sheet for sheet in view.sheets if sheet.status in ("playing", "knocked_out")]
    for sheet in present:
        company = [each.id for each in present if each.space == sheet.space]
        spot = max(spots[sheet.space], key=lambda spot: max(spot.size))
        nudge = _nudge(spot, company.index(sheet.id), len(company))
        crowd = ceil(len(company) / max(spot.size))
        yield Token(sheet.id, sheet.name, sheet.status, sheet.id in view.band, spot, crowd, nudge)


def _targets(window: Window[View], view: View, spots: dict[Square, list[Spot]]) -> Iterator[Target]:
    if prompt := window.prompt:
        for option in prompt.options if window.viewer.acts else ():
            if square := option.square:
                for spot in spots[square]:
                    yield Target(ANSWER, prompt.key, prompt.seat, square, spot, option.id)
        return
    # A Group moves as one, so the first member that this screen plays will do.
    mover = next((id for id in view.band if window.viewer.speaks_for(id)), None)
    for offer in window.offers(mover) if mover else ():
        for square in () if offer.barred else offer.squares or ():
            for spot in spots[square]:
                yield Target(offer.verb, offer.subject, offer.seat, square, spot)

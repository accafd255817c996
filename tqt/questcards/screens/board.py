"""The table of cards: its spaces, the tokens on them, and what can be tapped."""

from collections.abc import Hashable, Iterator
from math import cos, sin, tau

from msgspec import Struct

from tqt.engine.commands import ANSWER, Square
from tqt.engine.screen import Fragment, Window
from tqt.engine.words import Message
from tqt.questcards.state import Status
from tqt.questcards.view import Space, View


class Spot(Struct, frozen=True):
    """Where something lies, in places from the board's corner."""

    corner: Square
    size: tuple[int, int]


class Token(Struct, frozen=True):
    id: str
    name: Message
    status: Status
    in_turn: bool
    spot: Spot
    company: int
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
        id = "space-{}-{}".format(*space.square)
        yield _part("space", id, "spaces", (space, view.back, engaged))
    spots = {space.square: _spot(space) for space in view.spaces}
    for token in _tokens(view, spots):
        yield _part("token", f"token-{token.id}", "tokens", token)
    yield _part("targets", "targets", "targets-slot", tuple(_targets(window, view, spots)))


def _part(name: str, id: str, parent: str, data: Hashable) -> Fragment:
    return Fragment(id, parent, f"questcards/board/{name}.html", data)


def _spot(space: Space) -> Spot:
    return Spot(space.corner, space.size)


def _tokens(view: View, spots: dict[Square, Spot]) -> Iterator[Token]:
    """Those who share a space stand in a ring."""
    present = [sheet for sheet in view.sheets if sheet.status in ("playing", "knocked_out")]
    for sheet in present:
        company = [each.id for each in present if each.space == sheet.space]
        angle = tau * (company.index(sheet.id) / len(company) + 5 / 8)
        radius = 0 if len(company) == 1 else 26 if len(company) < 5 else 33
        nudge = round(radius * cos(angle)), round(radius * sin(angle))
        in_turn, spot = sheet.id in view.band, spots[sheet.space]
        yield Token(sheet.id, sheet.name, sheet.status, in_turn, spot, len(company), nudge)


def _targets(window: Window[View], view: View, spots: dict[Square, Spot]) -> Iterator[Target]:
    if prompt := window.prompt:
        for option in prompt.options if window.viewer.acts else ():
            if square := option.square:
                yield Target(ANSWER, prompt.key, prompt.seat, square, spots[square], option.id)
        return
    # A Group moves as one, so the first member that this screen plays will do.
    mover = next((id for id in view.band if window.viewer.speaks_for(id)), None)
    for offer in window.offers(mover) if mover else ():
        for square in () if offer.barred else offer.squares or ():
            yield Target(offer.verb, offer.subject, offer.seat, square, spots[square])

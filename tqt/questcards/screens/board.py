"""The table of cards: its spaces, the tokens on them, and what can be tapped."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from math import ceil, cos, sin, tau

from msgspec import Struct

from tqt.engine.commands import ANSWER, Square
from tqt.engine.screen import Fragment, Window
from tqt.engine.words import Message
from tqt.questcards.state import Status
from tqt.questcards.view import Space, View


class Spot(Struct, frozen=True):
    """Where something lies, in places from the board's corner."""

    x: int
    y: int
    width: int
    height: int
    bare: bool

    @property
    def length(self) -> int:
        return max(self.width, self.height)


class Extent(Struct, frozen=True):
    columns: int
    rows: int


class SpaceShape(Struct, frozen=True):
    space: Space
    spot: Spot
    back: str
    engaged: bool


class Token(Struct, frozen=True):
    id: str
    name: Message
    status: Status
    in_turn: bool
    spot: Spot
    crowd: int
    """How many share each of its places."""
    dx: int
    dy: int
    """From the middle of the space, in hundredths of a place."""


class Target(Struct, frozen=True):
    verb: str
    subject: str
    seat: str
    square: Square
    spot: Spot
    option: str = ""

    @property
    def column(self) -> int:
        return self.square[0] + 1

    @property
    def row(self) -> int:
        return self.square[1] + 1


def fragments(view: View) -> Iterator[Fragment]:
    yield _part("extent", "extent", "extent-slot", Extent(view.width, view.height))
    for space in view.spaces:
        engaged = bool(view.fight and view.fight.square == space.square)
        id = "space-{}-{}".format(*space.corner)
        yield _part("space", id, "spaces", SpaceShape(space, _spot(space), view.back, engaged))
    spots = _spots(view)
    for token in _tokens(view, spots):
        yield _part("token", f"token-{token.id}", "tokens", token)


def targets(window: Window[View], view: View) -> Iterator[Fragment]:
    spots = _spots(view)
    yield _part("targets", "targets", "targets-slot", tuple(_targets(window, view, spots)))


def _part(name: str, id: str, parent: str, data: Hashable) -> Fragment:
    return Fragment(id, parent, f"questcards/board/{name}.html", data)


def _spot(space: Space) -> Spot:
    return Spot(*space.corner, *space.size, space.kind == "empty")


def _spots(view: View) -> dict[Square, list[Spot]]:
    spots = defaultdict(list)
    for space in view.spaces:
        spots[space.square].append(_spot(space))
    return spots


def _offset(spot: Spot, place: int, count: int) -> tuple[int, int]:
    """Those who share a space line up along a long one, and stand in a ring on any other."""
    if count == 1:
        return 0, 0
    if spot.width != spot.height:
        along = round(100 * spot.length * ((place + 0.5) / count - 0.5))
        aside = 0 if count <= 2 * spot.length else 18 if place % 2 else -18
        return (along, aside) if spot.width > spot.height else (aside, along)
    angle, radius = tau * (place / count + 5 / 8), 26 if count < 5 else 33
    return round(radius * cos(angle)), round(radius * sin(angle))


def _tokens(view: View, spots: dict[Square, list[Spot]]) -> Iterator[Token]:
    present = [sheet for sheet in view.sheets if sheet.status in ("playing", "knocked_out")]
    for sheet in present:
        sharing = [each.id for each in present if each.space == sheet.space]
        spot = max(spots[sheet.space], key=lambda spot: spot.length)
        dx, dy = _offset(spot, sharing.index(sheet.id), len(sharing))
        crowd = ceil(len(sharing) / spot.length)
        yield Token(sheet.id, sheet.name, sheet.status, sheet.id in view.band, spot, crowd, dx, dy)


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

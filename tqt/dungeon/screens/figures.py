"""The tokens on the board."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.screens.shapes import CAME_FROM
from tqt.dungeon.views.tokens import Token
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message

MOST_BADGES = 3
STATES = ("unseen", "spent", "prone", "sunk", "fresh", "carried", "neutral")


class Box(Struct, frozen=True):
    x: int
    y: int
    width: int
    height: int


class Face(Struct, frozen=True):
    """What stays the same as a figure moves."""

    kind: str
    name: Message
    number: int
    max_lp: int
    badges: tuple[Badge, ...]
    box: Box | None
    """The outline of one that covers two squares."""


class FigureShape(Struct, frozen=True, cache_hash=True):
    face: Face
    lp: int
    classes: str
    transform: str
    tail: str
    trail: str


def _tokens(window: Window[View], selection: Selection) -> list[tuple[Token, bool, bool]]:
    """Each with whether it is the active one, and whether it is selected."""
    view = window.view()
    return [(each, each.id == view.active, each.id == selection.selected) for each in view.tokens]


def _figure(marked: tuple[Token, bool, bool]) -> Iterator[Fragment]:
    token, active, selected = marked
    (x, y), (far_x, far_y) = token.square, token.squares[-1]
    dx, dy = far_x - x, far_y - y
    box = Box(min(dx, 0), min(dy, 0), abs(dx) + 1, abs(dy) + 1) if dx or dy else None
    # A token has room for only a few, and dying must be among them.
    badges = sorted(token.badges, key=lambda badge: badge.icon != "skull")[:MOST_BADGES]
    classes: list[str] = [token.rank, *["active"] * active, *["selected"] * selected]
    classes += [state for state in STATES if getattr(token, state)]
    classes += ["ally"] if token.friendly and token.rank in MONSTERS else []
    classes += [f"tail-{CAME_FROM[dx, dy]}"] if box else []
    shape = FigureShape(
        Face(token.kind, token.name, token.number, token.max_lp, tuple(badges), box),
        token.lp,
        " ".join(classes),
        f"translate({x} {y})",
        f"{far_x},{far_y}" if box else "",
        " ".join(f"{x},{y}" for x, y in token.trail),
    )
    yield Fragment(f"f-{token.id}", "figures", "dungeon/board/figure.html", shape)


REGION = Region("figures", _tokens, _figure)

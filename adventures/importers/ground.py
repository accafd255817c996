"""The terrain and the locks that a file's pieces become. No format gives their rules."""

from collections.abc import Iterator, Mapping
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from adventures.importers.report import Report, place
from adventures.importers.swaps import TERRAIN_LOOKS, TERRAIN_NAMES
from tqt.dungeon.model.adventure import Door
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.grid import Edge, Square, sides
from tqt.dungeon.model.terrain import Terrain
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.dungeon.rules.effects.flow.branching import If
from tqt.dungeon.rules.effects.moving.stopping import EndMove
from tqt.dungeon.rules.predicates.comparing import Compare
from tqt.dungeon.rules.quantities.rolling import Roll

_TERRAIN_RULES = {
    "water": gettext_noop("Water is terrain: a square costs 2 movement points."),
    "ice": gettext_noop("Slippery ice is terrain: on each square, a roll of 1 or 2 ends the move."),
    "slide": gettext_noop("An ice slide is terrain: a square costs 2 movement points to climb."),
    "river": gettext_noop(
        "An icy river is terrain: a square costs 2 movement points, and 1 LP on a roll of 1."
    ),
    "fog": gettext_noop("Fog is terrain: nobody sees through it."),
    "quicksand": gettext_noop("Quicksand is terrain: a square costs 3 movement points."),
}
_LOCK_RULES = {
    "portcullis": gettext_noop(
        "The portcullis at %s lets sight and shots through. One hit forces it up."
    ),
    "locked": gettext_noop("The locked door at %s has no key. Two hits force it."),
    "barred": gettext_noop("The barred door at %s opens from one side only. Two hits force it."),
}


def terrains(squares: Mapping[str, set[Square]], report: Report) -> Iterator[Terrain]:
    for kind, covered in squares.items():
        report.rule(_(_TERRAIN_RULES[kind]))
        yield replace(_terrain(kind), squares=tuple(sorted(covered)))


def _terrain(kind: str) -> Terrain:
    name = _(TERRAIN_NAMES[kind])

    def on_at_most(pips: int, effect: Effect) -> tuple[Effect, ...]:
        return (If((Compare(this=Roll(reason=name), relation="<=", that=pips),), (effect,)),)

    return Terrain(
        name,
        TERRAIN_LOOKS[kind],
        cost={"water": 2, "slide": 2, "river": 2, "quicksand": 3}.get(kind, 1),
        stops_sight=kind == "fog",
        entering={"ice": on_at_most(2, EndMove()), "river": on_at_most(1, Wound(1))}.get(kind, ()),
    )


def lock(kind: str, edge: Edge, inside: Square) -> Door:
    """Each can be forced, so that none shuts the party out. A bar is lifted from `inside`."""
    if kind == "barred":
        side: Literal["top_left", "bottom_right"]
        side = "top_left" if inside == sides(edge)[0] else "bottom_right"
        return Door(edge, force=2, opens_from=side)
    return Door(edge, force=1, portcullis=True) if kind == "portcullis" else Door(edge, force=2)


def report_lock(kind: str, edge: Edge, report: Report) -> None:
    report.rule(_(_LOCK_RULES[kind]) % place(edge[:2]))

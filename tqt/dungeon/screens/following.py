"""What the EW's screen adds for following miniatures: the option, the figures and instructions."""

from collections.abc import Hashable, Iterator

from msgspec import Struct

from tqt.dungeon.model.grid import Square
from tqt.dungeon.screens import controls
from tqt.dungeon.screens.buttons import Button
from tqt.dungeon.screens.dials import Dial, dials_of
from tqt.dungeon.screens.shapes import across
from tqt.dungeon.views.following import Area, Spot
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message


class Card(Struct, frozen=True):
    """A figure in the strip under the board."""

    figure: str
    kind: str
    name: Message
    number: int
    classes: str
    dial: Dial
    attacks: tuple[Button, ...]
    casts: bool


class PlaceMarks(Struct, frozen=True):
    corners: tuple[Square, ...]
    spots: tuple[tuple[Spot, str], ...]
    """Each with the transform of its edge, if it lies on one."""


def _fragment(name: str, parent: str, data: Hashable, id: str = "") -> Fragment:
    return Fragment(id or name.replace("_", "-"), parent, f"dungeon/following/{name}.html", data)


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view = window.view(selection.selected)
    if not view.passed:
        yield _fragment("option", "following-slot", view.miniatures, "following")
    if not (following := view.following):
        return
    yield _fragment("floor", "corrections-slot", following.floor, "floor-plan")
    if corrections := following.corrections:
        yield _fragment("corrections", "corrections-slot", corrections)
        yield _fragment("correction_marks", "instruction-marks", corrections)
    if areas := following.areas:
        yield _fragment("to_place", "to-place-slot", areas)
        yield _fragment("place_marks", "instruction-marks", _place_marks(areas))
    for place, card in enumerate(_cards(window, view)):
        yield _fragment("card", "strip-cards", card, f"strip-{place}")


def _place_marks(areas: tuple[Area, ...]) -> PlaceMarks:
    spots = [spot for area in areas for lot in area.lots for spot in lot.spots]
    labelled = {spot.corner for spot in spots}
    return PlaceMarks(
        tuple(area.corner for area in areas if area.corner and area.corner not in labelled),
        tuple((spot, across(spot.edge) if spot.edge else "") for spot in spots),
    )


def _cards(window: Window[View], view: View) -> Iterator[Card]:
    sheets = {sheet.id: sheet for sheet in (*view.party, *view.others)}
    in_hand = controls.in_hand(window, view)
    for token in sorted(view.tokens, key=lambda token: not token.friendly):
        offers = (
            {offer.verb: offer for offer in window.offers(token.id)} if token.id in sheets else {}
        )
        if "drag" not in offers:
            continue
        flags = {"foe": not token.friendly, "in-turn": token.id == view.active}
        flags["in-hand"] = token.id == in_hand
        yield Card(
            token.id,
            token.kind,
            token.name,
            token.number,
            " ".join(name for name, holds in flags.items() if holds),
            dials_of(window, sheets[token.id])[0],
            tuple(controls.attack_buttons(view, offers)),
            any(verb.startswith("cast:") for verb in offers),
        )


REGION = Region.of_fragments("following", _fragments)

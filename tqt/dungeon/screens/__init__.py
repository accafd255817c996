"""TseuQuesT's three screens: which regions each has, and for which audience."""

from collections.abc import Iterator
from typing import Any

from tqt.dungeon.screens import (
    board,
    controls,
    dice_options,
    figures,
    fumbles,
    levels,
    marks,
    phone,
    picture,
    status,
    story,
    terrain,
    warlock,
)
from tqt.dungeon.screens.following import REGION as FOLLOWING
from tqt.dungeon.screens.improvising import open_section
from tqt.dungeon.screens.mapless import belongings, cards, encounters
from tqt.dungeon.screens.tv import panels as tv
from tqt.dungeon.views.view import View
from tqt.engine.screen import EVERYBODY, MASTER_ALONE, Audience, Region, Screen, Selection, Window


def present(window: Window[View], selection: Selection) -> Screen:
    view = window.view()
    # With no map anybody can take the turn at any moment, which must not close another's menu.
    moment = f"{view.round} {view.turn}" if view.has_map else view.phase
    return Screen(window, selection, list(_regions(window, selection)), moment)


def _regions(
    window: Window[View], selection: Selection
) -> Iterator[tuple[Region[View, Any], Audience]]:
    viewer, view = window.viewer, window.view()
    own = Audience(viewer, selection)
    side = own if view.dark else MASTER_ALONE if viewer.is_master else EVERYBODY
    # A player who is only watching this turn sees of it what the TV does.
    player = own if selection.selected or _takes_part(window, view) else side
    yield status.TABLE, side
    if view.phase != "playing" or view.prologue:
        yield story.OPENING_OR_ENDING, own
    if selection.role == "master":
        yield dice_options.REGION, own
    if viewer.is_master and view.has_map:
        yield FOLLOWING, own
    if viewer.is_master and not view.has_map:
        yield encounters.REGION, own
    if view.phase in ("gathering", "drafting"):
        return
    if not view.has_map:
        yield cards.REGION, own
    elif not view.dark:
        yield from ((region, side) for region in board.REGIONS)
        if picture.shows_tracing(view):
            yield picture.TRACING, side
        if view.levels or view.links:
            yield levels.REGION, side
        if view.terrains:
            yield terrain.REGION, side
        yield figures.REGION, own if selection.selected else side
        yield marks.REGION, player
    if view.phase == "playing":
        yield status.TURN, player
    if selection.role == "tv":
        yield from ((region, EVERYBODY) for region in (status.ASKED, tv.ORDER_OF_PLAY, tv.DICE))
        if view.has_map:
            yield tv.PARTY, EVERYBODY
    else:
        yield status.TRAY, own if any(roll.audience for roll in window.tray) else side
        yield story.STORY, side
        yield controls.REGION, own
        if view.miniatures:
            yield fumbles.REGION, own
        if not view.has_map:
            yield belongings.REGION, own
        yield from ((region, own) for region in open_section(window, selection))
        yield phone.REGION if selection.on_phone else warlock.REGION, own
        if selection.solo:
            yield warlock.PARTY, side


def _takes_part(window: Window[View], view: View) -> bool:
    seats = window.viewer.seats
    return view.turn in seats or window.waiting_for in seats or bool(window.offers(view.active))

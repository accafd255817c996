"""The EW's Improvise drawer. Only the section that is open is built and sent."""

from collections.abc import Iterator
from typing import Any

from tqt.dungeon.screens.improvising import dice, effects, map_section, notepad, special_rules, talk
from tqt.dungeon.views.view import View
from tqt.engine.screen import Region, Selection, Window

SECTIONS: dict[str, Region[View, Any]] = {
    # Each is named as its tab is in `drawer.html`, and draws into `improvise-NAME`.
    "dice": dice.REGION,
    "talk": talk.REGION,
    "effects": effects.REGION,
    "map": map_section.REGION,
    "special": special_rules.REGION,
    "notes": notepad.REGION,
}


def open_section(window: Window[View], selection: Selection) -> Iterator[Region[View, Any]]:
    """Nothing in the player's view, on a device passed to a player, or if the app is the EW."""
    section = SECTIONS.get(selection.section.partition(":")[0])
    if section and window.viewer.is_master and not window.view().passed:
        yield section

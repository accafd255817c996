"""Variables on their way from a campaign to a table, and back."""

from collections.abc import Mapping

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.state import State
from tqt.dungeon.rules.special.variables import OFFSETS


def handed_over(adventure: Adventure, values: Mapping[str, int]) -> dict[str, int]:
    """The tallies with which a game starts at the campaign's values, and not at its own."""
    game = State(bytearray(), {}, {})
    for each in adventure.variables:
        if not each.each:
            OFFSETS[game, each.name] = values.get(each.name, each.start) - each.start
    return game.tallies


def changed(adventure: Adventure, handed: dict[str, int], state: State) -> dict[str, int]:
    before = State(bytearray(), {}, {}, tallies=handed)
    return {
        each.name: each.start + OFFSETS[state, each.name]
        for each in adventure.variables
        if each.lasts and OFFSETS[state, each.name] != OFFSETS[before, each.name]
    }

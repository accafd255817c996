"""The house rules' conditions between two adventures (P4)."""

import pytest
from msgspec.structs import replace

from adventures import library
from tests.support.campaigns.games import begin, settle_as_filled_in
from tests.support.campaigns.playing import add_chapter
from tests.support.dungeon.elements import ALL, ailments
from tests.support.dungeon.stage import draw

LASTING = ["Burning", "Diseased", "Frozen", "Poisoned"]


@pytest.mark.rule("house/burning", "house/frozen", "house/poisoned", "house/diseased")
@pytest.mark.parametrize("no_rest", [True, False])
def test_conditions_reach_the_next_table_only_without_a_rest(campaign, ew, no_rest):
    room = replace(draw("H F T . . .\n. . . . . >")[0].adventure, rules_on=ALL)
    entry = library.add(campaign.owner, room)
    first = begin(campaign, add_chapter(campaign, "Down", adventure=entry.id, no_rest=no_rest))
    for name in LASTING:
        first.do("ail", "wizard", value=name.lower())
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)

    second = begin(campaign, add_chapter(campaign, "Deeper", adventure=entry.id))

    assert ailments(second, "wizard") == LASTING * no_rest

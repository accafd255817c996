"""A campaign's next table is played as the last one was."""

import pytest

from tests.support.campaigns.games import play, settle_as_filled_in
from tqt.engine.seats import GAME_MASTER


@pytest.mark.parametrize(("choices", "kept"), [(["on"], True), (["on", "off"], False)])
def test_the_next_table_follows_miniatures_if_the_last_did(campaign, ew, choices, kept):
    first = play(campaign)
    for choice in choices:
        first.do("following", value=choice)
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)

    assert play(campaign).view(GAME_MASTER).miniatures == kept

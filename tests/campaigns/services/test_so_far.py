"""The story so far, with which a campaign's next adventure opens."""

from campaigns.services.goals.so_far import story_so_far
from tests.support.campaigns.playing import night, set_out
from tests.support.dungeon.stage import words
from tqt.tables.storage import history


def test_the_first_adventure_opens_with_no_card(campaign):
    assert not history.latest(set_out(campaign).table).cards


def test_the_next_opens_with_what_the_party_has_played(campaign):
    night(campaign, title="The Well", won=False, recap="Old news.")
    night(campaign, title="The Mill", won=True, recap="We kept the goat.")
    paragraphs = [words(each) for each in story_so_far(campaign)]
    assert paragraphs == [
        "The party was beaten in “The Well”. The party prevailed in “The Mill”.",
        "We kept the goat.",
    ]
    [card] = history.latest(set_out(campaign).table).cards
    assert card.is_public
    assert [each.strip() for each in words(card.lines[0].message).split("\n\n")] == paragraphs

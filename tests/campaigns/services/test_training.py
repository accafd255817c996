"""The levels of Supernatural Training, and the picks."""

import pytest

from campaigns.services import departure, settling, training
from tests.support.campaigns.playing import night, refused, set_out, who


def complete(campaign, *tiers):
    for tier in tiers:
        night(campaign, tier=tier)


def skills(campaign, kind):
    return training.in_force(who(campaign, kind), training.completed_tiers(campaign))


@pytest.mark.rule("training/levels")
@pytest.mark.parametrize(
    ("first", "second", "skill"),
    [
        ("2-x", "3-x", "epic_move"),
        ("5-x", "6-x", "incapacitate"),
        ("II-1-x", "II-2-x", "epic_dodge"),
    ],
)
def test_a_level_takes_both_of_its_adventures(campaign, first, second, skill):
    complete(campaign, first, first)
    night(campaign, tier=second, won=False)
    with refused("not yet completed"):
        training.pick(campaign, "dwarf", skill)
    complete(campaign, second)
    training.pick(campaign, "dwarf", skill)
    assert skills(campaign, "dwarf") == (skill,)
    settling.reverse(campaign, 4)
    assert skills(campaign, "dwarf") == ()


@pytest.mark.rule("training/levels")
def test_the_four_trials_give_everybody_resistance_alpha(campaign):
    complete(campaign, "0-a", "0-b", "0-c")
    assert skills(campaign, "witch") == ()
    complete(campaign, "0-d")
    assert skills(campaign, "witch") == ("resistance_alpha",)
    game, _revision = departure.read_table(set_out(campaign).table)
    assert {home.recruit.skills for home in game.party.values()} == {("resistance_alpha",)}


@pytest.mark.rule("training/two-picks")
def test_each_level_gives_two_picks(campaign):
    complete(campaign, "2-x", "3-x", "5-x", "6-x")
    training.pick(campaign, "dwarf", "epic_move")
    with refused("already"):
        training.pick(campaign, "dwarf", "epic_move")
    training.pick(campaign, "dwarf", "destabilize")
    with refused("both skills"):
        training.pick(campaign, "dwarf", "neutralize")
    training.pick(campaign, "dwarf", "incapacitate")
    training.forget(campaign, "dwarf", "epic_move")
    training.pick(campaign, "dwarf", "neutralize")
    assert skills(campaign, "dwarf") == ("destabilize", "neutralize", "incapacitate")


@pytest.mark.rule("training/magic-section")
def test_magic_is_for_casters_and_the_primordial_spells_come_in_order(campaign):
    complete(campaign, "2-x", "3-x", "5-x", "6-x")
    with refused("those who cast"):
        training.pick(campaign, "dwarf", "mage_empties")
    with refused("comes first"):
        training.pick(campaign, "wizard", "primordial_2")
    training.pick(campaign, "wizard", "primordial_1")
    training.pick(campaign, "wizard", "primordial_2")
    with refused("builds on it"):
        training.forget(campaign, "wizard", "primordial_1")

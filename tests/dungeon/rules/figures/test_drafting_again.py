"""A special rule that has spells drafted again."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tests.support.dungeon.special.figures import HALL, at_the_start
from tests.support.dungeon.stage import Stage, draw
from tqt.dungeon.model.party import Carryover, Recruit

AGAIN = {"do": "draft_again"}
WITHOUT_FIRE = AGAIN | {"without": ["ignis"]}


def casters(level):
    return {"hero": {"magic": level}, "friend": {"magic": 0}}


def drafted(*effects):
    stage = at_the_start(*effects, sheets=casters(3))
    stage.do("deal")
    return stage


def elements(stage):
    spells = stage.scenario.content.spells
    return Counter(spells[id].element for id in stage["hero"].hand)


def cards(stage):
    return sorted(
        [*stage["hero"].hand, *(id for deck in stage.state.decks.values() for id in deck)]
    )


def test_the_caster_picks_three_two_and_one_from_the_elements_that_are_left_in():
    stage = drafted(WITHOUT_FIRE)
    assert (stage.prompt.seat, stage.options) == ("hero", {"aer", "terra", "aqua", "random"})
    for element in ("aqua", "aer", "terra"):
        if stage.prompt:
            stage.answer(element)
    assert (elements(stage), stage.prompt) == ({"aqua": 3, "aer": 2, "terra": 1}, None)
    assert cards(stage) == cards(drafted({"do": "read", "text": "Nothing changes."}))


@pytest.mark.parametrize(
    ("left_in", "count"), [(["terra", "aqua"], 5), (["aer", "terra", "aqua"], 6)]
)
def test_a_deal_at_random_heeds_what_is_left_out(left_in, count):
    without = sorted({"aer", "ignis", "terra", "aqua"} - set(left_in))
    stage = drafted(AGAIN | {"without": without})
    stage.answer("random")
    assert (set(elements(stage)), elements(stage).total()) == (set(left_in), count)


def test_a_spell_that_a_rule_gave_stays():
    nothing = AGAIN | {"without": ["aer", "ignis", "terra", "aqua"]}
    stage = drafted({"do": "give_spell", "spell": "ember"}, nothing)
    assert (stage["hero"].hand, stage.prompt) == (["ember"], None)


def test_one_who_kept_a_hand_from_the_last_adventure_drafts_too():
    triggers = [{"when": "start", "then": [WITHOUT_FIRE]}]
    scenario, _party = draw(HALL, triggers=triggers, sheets=casters(1))
    hero = Recruit(kind="hero", lp=8, mp=3, gold=0, items=(), carryover=Carryover(hand=("ember",)))
    stage = Stage(replace(scenario, party=(hero,)))
    stage.answer("aqua")
    assert elements(stage) == {"aqua": 3}
    assert "ember" in stage.state.decks["ignis"]


def test_one_with_no_magic_ability_is_left_alone():
    stage = at_the_start(AGAIN, sheets=casters(0))
    assert stage.prompt is None
    assert not any("drafted" in line for line in stage.log())

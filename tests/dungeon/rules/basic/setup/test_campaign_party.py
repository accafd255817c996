"""A party that a campaign sends to the table, and what the campaign reads back."""

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.spells import cast
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.checking.check import faults
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.home_sheet import sheet_at_home
from tqt.dungeon.model.party import Carryover
from tqt.dungeon.screens import present
from tqt.engine.saves import NEWER, UnreadableSave
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.tables.publishing.rendering import render

CASTERS = {"hero": {"magic": 1}, "friend": {"magic": 1}}


@pytest.mark.rule("18.7")
def test_nobody_joins_or_quits_at_the_table():
    stage = CampaignStage("H F .", recruit("friend"), recruit(), begin=False)
    seats = stage.match.game.seats(stage.state)
    assert [seat.id for seat in seats if seat.open] == ["friend", "hero"]
    for verb, seat in (("join", "third"), ("quit", "hero")):
        with stage.refused("not-offered"):
            stage.do(verb, seat, by=GAME_MASTER)
    stage.do("begin")
    assert (stage.state.party, stage.state.turn) == (["friend", "hero"], "friend")


@pytest.mark.rule("17.8")
def test_they_start_as_the_campaign_left_them():
    sent = recruit(lp=3, mp=1, items=("sling",), gold=40)
    hero = CampaignStage("H .", sent, sheets={"hero": {"items": ("claymore",)}}).sheet()
    assert (hero.lp, hero.max_lp, hero.mp, hero.gold) == (3, 8, 1, 40)
    assert [card.id for card in hero.cards] == ["sling"]


def test_the_casters_pick_their_own_elements():
    stage = CampaignStage("H .", recruit(), sheets=CASTERS)
    assert (stage.state.phase, stage.aftermath.begun) == ("drafting", False)
    stage.do("pick", "hero", value="aqua")
    assert (len(stage["hero"].hand), stage.aftermath.begun) == (3, True)


@pytest.mark.rule("17.8")
def test_a_carried_hand_skips_the_draft_and_is_out_of_the_decks():
    hand = ("rinse", "mist")
    stage = CampaignStage(
        "H F", recruit(carryover=Carryover(hand=hand)), recruit("friend"), sheets=CASTERS
    )
    assert stage.offer("pick", "hero") is None
    assert [caster[0] for caster in stage.view().draft.casters] == ["friend"]
    assert set(hand).isdisjoint(stage.state.decks["aqua"])
    stage.do("pick", "friend", value="aqua")
    assert (stage.state.phase, stage["hero"].hand) == ("playing", list(hand))
    assert stage.view(GAME_MASTER).hands == ()


def test_an_empty_hand_stays_empty_and_a_card_is_never_held_twice():
    same = Carryover(hand=("mist",))
    stage = CampaignStage(
        "H F", recruit(carryover=same), recruit("friend", carryover=same), sheets=CASTERS
    )
    stage.end_turn()
    assert (stage["hero"].hand, stage["friend"].hand) == (["mist"], [])


@pytest.mark.rule("17.8")
def test_spent_uses_and_spells_on_the_board_run_into_the_next_adventure():
    sent = recruit(items=("borrowed_hour", "liquid_silver"), carryover=Carryover(("wind_ward",)))
    first = CampaignStage("H .", sent, sheets=CASTERS)
    first.do("use:liquid_silver", "hero")
    first.skip_to("hero")
    first.do("use:borrowed_hour", "hero")
    cast(first, "wind_ward")
    assert first["hero"].hand == []
    home = first.aftermath.party["hero"]
    assert (home.vials, home.items) == (1, ("borrowed_hour",))
    assert home.carryover == Carryover(hand=("wind_ward",), used=("borrowed_hour",))

    sent = recruit(items=home.items, carryover=home.carryover)
    second = CampaignStage("H .", sent, sheets=CASTERS)
    with second.refused("spent"):
        second.do("use:borrowed_hour", "hero")
    assert second.aftermath.party["hero"].vials == 0


@pytest.mark.rule("17.8")
def test_a_jam_is_carried_in_and_out():
    stage = CampaignStage(
        "H . . m", recruit(items=("sling",), carryover=Carryover(jammed=("sling",)))
    )
    assert stage.sheet().cards[0].fault.key == "fault.jammed"
    assert stage.aftermath.party["hero"].carryover.jammed == ("sling",)


def test_before_the_start_they_are_as_they_set_out():
    sent = recruit(lp=5, gold=9, items=("sling",), carryover=Carryover(hand=("mist",)))
    result = CampaignStage("H .", sent, begin=False).aftermath
    home = result.party["hero"]
    assert (result.begun, result.ended, result.rounds, result.guests) == (False, False, 0, ())
    assert (home.lp, home.gold, home.items, home.carryover) == (5, 9, ("sling",), sent.carryover)


def test_the_aftermath_has_the_fallen_the_slain_and_the_guests():
    stage = CampaignStage(
        "H F . m m m", recruit(gold=10), recruit("friend", items=("sling",), gold=5)
    )
    stage.do("lp", "friend", value=0)
    stage.do("lp", "m1", value=0)
    stage.do("remove", "m2")
    stage.do("add", "cast", square=(2, 0), value="third")
    stage.do("gold", "hero", value=35)
    stage.do("grant", "hero", value="dagger")
    stage.skip_to("hero")
    stage.do("finish", value="won")
    result = stage.aftermath
    assert (result.ended, result.won, result.rounds, result.slain) == (True, True, 2, 1)
    assert result.guests == ("third",)
    assert {kind: (h.status, h.items, h.gold) for kind, h in result.party.items()} == {
        "hero": ("on_board", ("dagger",), 35),
        "friend": ("eliminated", (), 5),
    }


@pytest.mark.rule("9.12")
def test_a_useless_weapon_comes_home():
    stage = CampaignStage("H . . m", recruit(items=("longbow", "dagger")))
    stage.shoot("hero", "m1", "oval oval fumble", "2")
    stage.do("finish", value="won")
    assert stage.aftermath.party["hero"].items == ("longbow", "dagger")


def test_a_vial_counts_for_whoever_drank_it():
    stage = CampaignStage("H F", recruit(items=("liquid_silver",) * 2), recruit("friend"))
    stage.do("use:liquid_silver", "hero")
    stage.do("exchange", "hero", value="friend")
    stage.choose("give:liquid_silver")
    stage.choose("done")
    assert [home.vials for home in stage.aftermath.party.values()] == [1, 0]


def test_a_scenario_comes_back_whole_unless_it_has_a_switch_from_a_newer_version():
    scenario = CampaignStage("H .", recruit(craving=-1), begin=False).scenario
    loaded = TseuQuesT.load(msgpack.encode(scenario)).scenario
    assert (loaded.party, loaded.switches) == (scenario.party, ("liquid_silver",))
    with pytest.raises(UnreadableSave) as caught:
        TseuQuesT.load(msgpack.encode(replace(scenario, switches=("time_travel",))))
    assert caught.value.message == NEWER()


def test_an_unknown_tier_is_refused_by_name():
    scenario = CampaignStage("H . . . . . . .", recruit(), begin=False, tier="II-1-x").scenario
    assert list(faults(scenario.adventure, scenario.content)) == []
    [fault] = faults(replace(scenario.adventure, tier="9-z"), scenario.content)
    assert words(fault).startswith("tier is “9-z”, which is not one of: 0-a, ")


def test_the_sheet_at_home_is_the_sheet_at_the_table():
    sent = recruit("knight", lp=4, items=("claymore", "heater_shield", "sling"), gold=12)
    stage = CampaignStage("H .", sent)
    at_table = replace(stage.sheet("knight"), in_turn=False)
    assert sheet_at_home(stage.scenario.content, sent) == at_table


def ending(stage, viewer, role):
    fragments = present(Window(stage.match, viewer), Selection(role)).fragments
    return next(render(f, "en") for f in fragments if f.template.endswith("/ending.html"))


def test_the_ending_leads_on_to_the_campaign():
    stage, ordinary = CampaignStage("H .", recruit()), Stage("H .")
    for each in (stage, ordinary):
        each.do("finish", value="won")
    assert 'href="after/"' in ending(stage, GAME_MASTER, "master")
    assert 'href="../after/"' in ending(stage, phone("hero"), "phone")
    on_tv = ending(stage, SPECTATOR, "tv").replace("<use href=", "")
    assert on_tv.count("href=") == on_tv.count('href="replay/?view=party"') == 1
    assert "after/" not in ending(ordinary, GAME_MASTER, "master")
    assert "after/" not in ending(ordinary, phone("hero"), "phone")

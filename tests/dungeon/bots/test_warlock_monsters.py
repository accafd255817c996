"""How the automatic Warlock moves its monsters."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.spells import spell
from tests.support.dungeon.stage import door, draw
from tests.support.dungeon.warlock_stage import ARCHER, WarlockStage
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.model.grid import distance
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.points import Heal
from tqt.engine.seats import GAME_MASTER


def test_it_walks_up_and_strikes_and_then_strikes_twice():
    stage = WarlockStage("H . . . m")
    assert stage.play() == [("m1", "step", (1, 0)), ("m1", "attack", "hero")]
    assert stage.play() == [("m1", "attack", "hero")] * 2


def test_out_of_reach_it_comes_as_near_as_it_can_and_ends_the_turn():
    stage = WarlockStage("H . . . . . . . m")
    assert stage.play() == [("m1", "step", (4, 0))]
    assert stage.state.turn == "hero"


def test_it_goes_round_a_known_trap_and_never_into_it():
    stage = WarlockStage("H . . m\n. . . .", traps=[{"kind": "spear", "at": (1, 0)}])
    stage.do("trap", "spear-1-0", value="known", by=GAME_MASTER)
    assert stage.play() == [("m1", "step", (0, 1)), ("m1", "attack", "hero")]
    corridor = WarlockStage("H . . m", traps=[{"kind": "spear", "at": (1, 0)}])
    corridor.do("trap", "spear-1-0", value="known", by=GAME_MASTER)
    assert corridor.play() == [("m1", "step", (2, 0))]


def test_its_route_does_not_give_a_hidden_trap_away():
    picture = "H . . . m\n. . . . ."
    trapped, plain = (
        WarlockStage(picture, traps=[{"kind": "pit", "at": (2, 0)}]),
        WarlockStage(picture),
    )
    assert trapped.play() == plain.play()
    assert trapped["m1"].trail == plain["m1"].trail
    assert trapped["m1"].lp == 3


def test_the_first_through_a_doorway_leaves_room_for_the_others():
    picture = """
        . . .|# # #
        . H ./m m m
        . . .|# # #
    """
    stage = WarlockStage(picture, minion={"max_move": 6})
    assert stage.blows() == [("m1", "hero"), ("m2", "hero"), ("m3", "hero")]


def test_an_antagonist_opens_a_door_and_a_henchman_waits_behind_it():
    stage = WarlockStage("H .+. . v")
    stage.do("reveal", square=(3, 0), by=GAME_MASTER)
    assert stage.play() == [
        ("m1", "move", None),
        ("m1", "step", (2, 0)),
        ("m1", "open", door((1, 0), (2, 0))),
        ("m1", "step", (1, 0)),
        ("m1", "attack", "hero"),
    ]
    stage = WarlockStage("H .+. . m")
    stage.do("reveal", square=(3, 0), by=GAME_MASTER)
    assert stage.play() == []


def test_a_large_monster_reaches_its_target():
    stage = WarlockStage(
        "H . . . m .\n. . . . . .", minion={"tags": ("large",)}, switches=["large"]
    )
    assert len(stage.view(GAME_MASTER).tokens[-1].squares) == 2
    assert stage.blows() == [("m1", "hero")]


@pytest.mark.parametrize(("temperament", "target"), [("brute", "hero"), ("pack_hunter", "friend")])
def test_a_pack_hunter_joins_a_fight_where_a_brute_takes_the_nearest(temperament, target):
    picture = """
        m F . . . . . . . .
        . . . . . . . . m .
        . . . . . . . . . .
        . . . . . . . . H .
    """
    stage = WarlockStage(picture, minion={"temperament": temperament, "max_move": 9})
    assert ("m2", target) in stage.blows()


@pytest.mark.parametrize(("temperament", "target"), [("brute", "hero"), ("mage_hunter", "friend")])
def test_a_mage_hunter_walks_past_others_to_a_caster(temperament, target):
    sheets = {"friend": {"magic": 1}}
    stage = WarlockStage(
        "m . H . F\n. . . . .", minion={"temperament": temperament, "max_move": 6}, sheets=sheets
    )
    stage.do("deal")
    assert stage.blows() == [("m1", target)]


def test_it_finishes_off_the_adventurer_that_it_can_kill():
    stage = WarlockStage("H m F")
    stage.do("lp", "friend", value=1, by=GAME_MASTER)
    assert stage.blows() == [("m1", "friend")] * 2


def test_a_skirmisher_shoots_from_where_it_is_and_steps_away_from_a_blade():
    assert WarlockStage("H . . . . m .", minion=ARCHER).play() == [("m1", "shoot", "hero")] * 2
    pressed = WarlockStage("H m . . . . .", minion=ARCHER)
    assert pressed.play() == [("m1", "step", (5, 0)), ("m1", "shoot", "hero")]


def test_a_skirmisher_finds_a_line_of_fire_and_comes_no_nearer():
    stage = WarlockStage("H . . I . m\n. . . . . .\n. . . . . .", minion=ARCHER)
    assert [verb for _who, verb, _aim in stage.play()] == ["step", "shoot"]
    assert distance(stage["m1"].square, (0, 0)) >= 5


def test_a_guardian_waits_until_it_can_strike_or_is_wounded():
    guardian = {"temperament": "guardian"}
    assert WarlockStage("H . . . . m", minion=guardian).blows() == [("m1", "hero")]
    stage = WarlockStage("H . . . . . . m", minion=guardian)
    assert stage.play() == []
    stage.do("lp", "m1", value=2, by=GAME_MASTER)
    assert stage.play() == [("m1", "step", (3, 0))]


def test_a_coward_fights_in_company_and_backs_away_alone_or_hurt():
    coward = {"temperament": "coward"}
    assert WarlockStage("H . m . . . .", minion=coward).play() == [("m1", "step", (5, 0))]
    stage = WarlockStage(". H . m . . . .\n. . . m . . . .", minion=coward)
    assert stage.blows() == [("m1", "hero"), ("m2", "hero")]
    stage.do("lp", "m1", value=1, by=GAME_MASTER)
    stage.play()
    assert distance(stage["m1"].square, (1, 0)) > 2
    assert distance(stage["m2"].square, (1, 0)) == 1


def test_under_the_house_rules_it_strikes_once_and_stays():
    assert WarlockStage("H m .", switches=["action_types"]).play() == [("m1", "attack", "hero")]


def with_caster(picture, mp=9, **spells):
    scenario, party = draw(picture, sheets={"villain": {"magic": 3, "mp": mp, "attack": 1}})
    return WarlockStage(
        replace(scenario, content=replace(scenario.content, spells=spells)), party=party
    )


def chaos(*effects, **aim):
    return spell(*effects, element="chaos", **aim)


def test_a_caster_never_spends_its_last_mind_point():
    stage = with_caster("H . . . v", mp=4, bolt=chaos(Blast(5), cost=2, target="enemy"))
    assert [verb for _who, verb, _aim in stage.play()].count("cast:bolt") == 1
    assert stage["m1"].mp == 2


def test_a_blast_is_aimed_where_it_spares_the_monsters():
    burst = chaos(Blast(3), target="square", area=1)
    stage = with_caster("m H . . . .\n. . . . . v\n. F . . . .", burst=burst)
    assert {aim for _who, verb, aim in stage.play() if verb == "cast:burst"} == {(1, 2)}


def test_it_heals_only_the_hurt_and_curses_nobody_twice():
    mend = chaos(Heal(3), target="friend")
    curse = chaos(Afflict("cursed", turns=5), target="enemy")
    stage = with_caster("H . . . . . . . . . . . . . . . . . . v", mend=mend, curse=curse)
    assert [verb for _who, verb, _aim in stage.play() if "cast" in verb] == ["cast:curse"]
    stage.do("lp", "m1", value=2, by=GAME_MASTER)
    assert [verb for _who, verb, _aim in stage.play() if "cast" in verb] == ["cast:mend"]


def test_it_uses_a_power_when_it_cannot_bite():
    stage = WarlockStage("H . . . . . . m", minion={"abilities": ("spinneret",)})
    assert stage.play() == [("m1", "step", (4, 0)), ("m1", "use:spinneret", (0, 0))]


def test_the_bundled_monsters_have_every_temperament_between_them():
    sheets = [sheet for sheet in bundled().sheets.values() if sheet.rank in MONSTERS]
    assert len({sheet.temperament for sheet in sheets}) == 6

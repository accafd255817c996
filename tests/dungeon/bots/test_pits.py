"""The bots at the rim of a pit, and against one who is carried."""

from tests.support.dungeon.party_stage import DONE, SET, SLAY, PartyStage
from tests.support.dungeon.warlock_stage import ARCHER, WarlockStage
from tqt.engine.seats import MASTER


def test_a_monster_comes_to_strike_an_adventurer_in_a_pit():
    stage = WarlockStage("H . . . m", traps=[{"kind": "pit", "at": (1, 0)}])
    stage.move("hero", "1 1")
    stage.step("hero", (1, 0))
    assert stage.blows() == [("m1", "hero")]


def test_an_archer_shoots_the_weaker_of_two_although_that_one_is_carried():
    stage = WarlockStage(
        "F H . . . m", minion=ARCHER, sheets={"friend": {"lp": 1}}, switches=["transport"]
    )
    stage.do("carry", "hero", value="friend")
    stage.choose("yes")
    assert ("m1", "shoot", "friend") in stage.play()


def test_the_party_finishes_a_monster_in_a_deep_pit():
    traps = [{"kind": "deep_pit", "at": (4, 0)}]
    table = PartyStage("> H . . . m", traps=traps, sheets={"minion": {"defense": 0}}, **SLAY)
    table.rule("trap", "deep_pit-4-0", "known")
    table.skip_to(MASTER)
    table.step("m1", (4, 0))
    assert table.play(12).escaped


def test_a_follower_comes_to_pull_its_hirer_out_of_a_deep_pit():
    picture = "H . . . . . . >\n. . . . . . . ."
    traps = [{"kind": "deep_pit", "at": (3, 0)}]
    table = PartyStage(picture, (*SET, "followers"), traps=traps, **DONE)
    table.rule("follower", "hero", "sellsword")
    table.do("place", "f-hero-0", square=(0, 1))
    table.move("hero")
    table.step("hero", (3, 0))
    assert table["hero"].sunk == "deep_pit"
    assert table.play(12).escaped

import pytest

from tests.support.dungeon.stage import Stage, door
from tqt.engine.seats import MASTER

BOO = {"do": "read", "text": "Boo!"}
SUITE = "H ,/. ./, ,"


def when(event, *effects, **where):
    return [{"when": event, "then": effects or [BOO], **where}]


def boos(stage):
    return stage.log().count("Boo!")


def tread_on(*effects, picture="H , , , ,", **drawing):
    """The hero sets out for (2, 0) with 4 points, and a trigger waits on (1, 0)."""
    stage = Stage(picture, triggers=when("enter", *effects, at=[1, 0]), **drawing)
    stage.sneak("hero", "4")
    stage.step("hero", (2, 0))
    return stage


def test_entering_any_square_of_a_room_fires_its_trigger_once():
    stage = Stage(SUITE, triggers=when("enter", at=[3, 0]))
    stage.move("hero", "6 6")

    stage.step("hero", (1, 0))
    assert boos(stage) == 0
    stage.step("hero", (2, 0))
    assert boos(stage) == 1
    stage.step("hero", (4, 0), (3, 0))
    assert boos(stage) == 1


def test_monsters_do_not_fire_an_entry_trigger():
    stage = Stage("H , , m", triggers=when("enter", at=[2, 0]))
    stage.skip_to(MASTER)
    stage.step("m1", (1, 0))
    assert boos(stage) == 0


@pytest.mark.rule("6.17")
@pytest.mark.parametrize(("goal", "heard"), [((1, 0), 0), ((2, 0), 1), ((5, 0), 1)])
def test_a_tense_move_is_heard_in_each_room_that_it_crosses(goal, heard):
    stage = Stage(SUITE, triggers=when("noise", at=[3, 0]))
    stage.move("hero", "3 3")
    stage.step("hero", goal)
    assert (boos(stage), stage["hero"].square) == (heard, goal)


@pytest.mark.rule("6.17")
def test_sneaking_fires_no_noise_trigger():
    stage = Stage(SUITE, triggers=when("noise"))
    stage.sneak("hero", "3")
    stage.step("hero", (3, 0))
    assert boos(stage) == 0


@pytest.mark.rule("8.15")
def test_a_fight_fires_a_noise_trigger():
    stage = Stage("H m .", triggers=when("noise", at=[2, 0]))
    stage.attack("hero", "m1", "kite kite", "kite kite")
    assert boos(stage) == 1


@pytest.mark.parametrize("trigger", [when("reveal", at=[2, 0]), when("open", door=[0, 0, "E"])])
def test_opening_a_door_fires_its_trigger_and_its_room_s(trigger):
    stage = Stage("H+. .", triggers=trigger)
    stage.move("hero", "1 1")
    assert boos(stage) == 0
    stage.open("hero", (0, 0), (1, 0))
    assert boos(stage) == 1


def test_a_glimpse_of_a_room_fires_its_reveal_trigger():
    stage = Stage("H ,/. .\n# # . .\n# # . .", triggers=when("reveal", at=[2, 2]))
    assert (2, 2) not in stage.shown()
    assert boos(stage) == 1


def test_an_elimination_trigger_waits_for_the_last_with_the_tag_even_if_hidden():
    stage = Stage("m H m|m", triggers=when("eliminated", tag="minion"))
    stage.do("lp", "m1", value=0)
    stage.do("lp", "m2", value=0)
    assert boos(stage) == 0

    stage.do("lp", *stage.state.hidden_monsters, value=0)

    assert boos(stage) == 1


def test_a_round_trigger_fires_as_that_round_begins():
    stage = Stage("H", triggers=when("round", {"do": "wound", "lp": 1}, BOO, round=3))
    stage.end_turn()
    assert boos(stage) == 0
    stage.end_turn()
    assert (boos(stage), stage["hero"].lp) == (1, 7)


def test_a_wound_and_then_healing_stop_at_the_sheet_s_life_points():
    assert tread_on({"do": "wound", "lp": 3}, {"do": "heal", "lp": 1})["hero"].lp == 6
    assert tread_on({"do": "wound", "lp": 3}, {"do": "heal", "lp": 9})["hero"].lp == 8


def test_a_fatal_wound_ends_the_walk_and_the_turn():
    stage = tread_on({"do": "wound", "lp": 9}, {"do": "heal", "lp": 1}, picture="H , , F")
    assert (stage["hero"].status, stage["hero"].square) == ("eliminated", (1, 0))
    assert stage.state.turn == "friend"


def test_a_push_is_the_warlock_s_and_breaks_off_the_walk():
    stage = tread_on({"do": "push"})
    assert stage.prompt.seat == MASTER
    stage.choose((0, 0))
    assert (stage["hero"].square, stage.view().points) == ((0, 0), 3)


def test_a_fall_ends_the_walk_and_the_turn():
    stage = tread_on({"do": "fall"}, picture="H , , F")
    assert (stage["hero"].square, stage["hero"].prone, stage.state.turn) == ((1, 0), True, "friend")


def test_hindering_costs_a_friend_beside_the_target_a_point():
    stage = tread_on({"do": "hinder"}, picture="H , ,\n# F #")
    stage.end_turn()
    assert stage["friend"].ap == 1


def test_a_ban_forbids_its_actions():
    stage = tread_on({"do": "ban", "actions": ["attack"]}, picture="H , , m")
    with stage.refused("banned", "17.3"):
        stage.attack("hero", "m1")


def test_a_disarming_lasts_while_an_enemy_is_adjacent():
    disarm, armed = {"do": "disarm", "slots": ["weapon"]}, {"hero": {"items": ("dagger",)}}
    assert tread_on(disarm, picture="H , , m", sheets=armed)["hero"].dropped == ["dagger"]
    assert tread_on(disarm, sheets=armed)["hero"].dropped == []


def test_a_reveal_shows_a_far_room_and_its_monsters():
    stage = tread_on({"do": "reveal", "at": [3, 0]}, picture="H , ,|. m")
    assert stage.tokens()["m1"] == (4, 0)


def test_a_spawn_takes_the_nearest_free_square_and_pauses_the_walk():
    stage = tread_on({"do": "spawn", "kind": "minion", "at": [4, 0]}, picture="H , , , F")
    assert stage.tokens() == {"hero": (1, 0), "friend": (4, 0), "m1": (3, 0)}


def test_a_spawn_in_the_dark_stays_hidden_unannounced():
    stage = tread_on({"do": "spawn", "kind": "minion", "at": [3, 0]}, picture="H , ,|.")
    assert (stage.tokens(), len(stage.state.hidden_monsters)) == ({"hero": (2, 0)}, 1)
    assert "Minion" not in " ".join(stage.log())


def test_a_trigger_opens_even_a_secret_door():
    stage = tread_on({"do": "open", "door": [2, 0, "E"]}, picture="H , ,?. m")
    assert (stage.state.doors[door((2, 0), (3, 0))], stage.tokens()["m1"]) == ("open", (4, 0))


def test_a_door_that_opens_in_the_dark_shows_the_party_nothing():
    stage = tread_on({"do": "open", "door": [3, 0, "E"]}, picture="H , ,|.+m")
    assert stage.shown() == {(0, 0), (1, 0), (2, 0)}
    assert "door" not in " ".join(stage.log())


def test_an_objective_is_achieved_once():
    achieve = {"do": "achieve", "objective": "bell"}
    stage = tread_on(achieve, achieve, objectives=[{"id": "bell", "text": "Ring it."}])
    assert stage.state.achieved == ["bell"]
    assert sum("Ring it." in line for line in stage.log()) == 1


def test_a_step_trigger_waits_for_its_own_square_of_the_room():
    stage = Stage("H . . .", triggers=when("step", at=[2, 0]))
    stage.move("hero", "6 6")

    stage.step("hero", (1, 0))
    assert boos(stage) == 0
    stage.step("hero", (3, 0))
    assert boos(stage) == 1


@pytest.mark.parametrize("kind", ["lever", "chest"])
def test_handling_a_prop_fires_the_trigger_of_that_one_alone(kind):
    gift = {"do": "gold", "coins": 5}
    stage = Stage("X H X F", legend={"X": kind}, triggers=when(kind, gift, at=[2, 0]))

    stage.do(f"operate:{kind}", "hero", square=(0, 0))
    stage.end_turn()
    stage.do(f"operate:{kind}", "friend", square=(2, 0))

    assert (stage["hero"].gold, stage["friend"].gold) == (0, 5)


def test_only_an_adventurers_death_fires_a_death_trigger():
    stage = Stage("H m F", triggers=when("death"))

    stage.do("lp", "m1", value=0)
    assert boos(stage) == 0
    stage.do("lp", "friend", value=0)
    assert boos(stage) == 1


def test_a_trigger_can_wait_for_an_objective():
    stage = Stage(
        "H , , ,",
        objectives=[{"id": "key", "text": "Find the key."}],
        triggers=[
            *when("step", at=[1, 0], after="key"),
            *when("step", {"do": "achieve", "objective": "key"}, at=[2, 0]),
        ],
    )
    stage.move("hero", "6 6")

    stage.step("hero", (2, 0))
    assert boos(stage) == 0
    stage.step("hero", (1, 0))
    assert boos(stage) == 1


@pytest.mark.rule("17.3")
@pytest.mark.parametrize(("end", "won"), [({"won": True}, True), ({}, False)])
def test_an_adventure_can_end_with_the_party_still_on_the_board(end, won):
    stage = tread_on({"do": "end", **end}, objectives=[{"id": "key", "text": "Find the key."}])

    assert (stage.state.phase, stage.state.won) == ("ended", won)
    assert stage["hero"].on_board

import pytest

from tests.support.dungeon.stage import Stage, door, phone
from tqt.engine.seats import GAME_MASTER, MASTER

DOOR = (1, 0), (2, 0)
# From the doorway only the room's top row is in sight.
CHAMBER = """
    H ,+. . . .
    # # . . . .
    # # m = . .
"""
ROOM = {(x, y) for x in range(2, 6) for y in range(3)}
BEND = """
    H , , , ,
    # # , # #
    # # , # #
    # # m # #
"""


def props(stage):
    return [(prop.kind, prop.at) for prop, _name in stage.view().props]


def opened_chamber():
    stage = Stage(CHAMBER)
    stage.move("hero", "3 3")
    stage.open("hero", *DOOR)
    return stage


@pytest.mark.rule("14.1")
def test_what_lies_behind_a_door_is_on_the_warlock_s_board_only():
    stage = Stage(CHAMBER)

    assert (stage.shown(), props(stage), list(stage.tokens())) == ({(0, 0), (1, 0)}, [], ["hero"])
    assert stage.shown(GAME_MASTER) >= ROOM
    assert (2, 2) in stage.tokens(GAME_MASTER).values()


@pytest.mark.rule("14.2")
def test_things_are_seen_at_any_distance_past_figures_and_furniture():
    stage = Stage("H F I" + " ," * 40 + " m")
    assert stage.tokens()["m1"] == (43, 0)


@pytest.mark.rule("14.2")
def test_a_walk_pauses_where_a_monster_comes_into_view_and_then_goes_on():
    stage = Stage(BEND)
    stage.move("hero", "2 3")
    assert "m1" not in stage.tokens()

    stage.step("hero", (4, 0))
    assert (stage.tokens(), stage.view().points) == ({"hero": (2, 0), "m1": (2, 3)}, 3)
    stage.step("hero", (4, 0))

    assert (stage["hero"].square, stage.view().points) == ((4, 0), 1)


@pytest.mark.rule("14.2")
def test_an_empty_side_passage_is_revealed_in_passing():
    stage = Stage(BEND.replace("m", ","))
    stage.move("hero", "2 3")
    stage.step("hero", (4, 0))
    assert stage["hero"].square == (4, 0)
    assert (2, 3) in stage.shown()


@pytest.mark.rule("6.8")
def test_a_walk_cut_short_on_a_friend_s_square_falls_back_to_the_last_free_one():
    trap = {
        "when": "enter",
        "at": [2, 0],
        "then": [{"do": "spawn", "kind": "minion", "at": [5, 0]}],
    }
    stage = Stage("H , F , , ,", triggers=[trap])
    stage.move("hero", "2 2")

    stage.step("hero", (3, 0))

    assert (stage["hero"].square, stage.view().points) == ((1, 0), 3)


def test_a_cave_in_hides_the_corridor_behind_it():
    assert Stage("H , % , m").shown() == {(0, 0), (1, 0), (2, 0)}


@pytest.mark.rule("14.4")
def test_opening_a_door_costs_one_point_of_the_move_and_no_action():
    stage = opened_chamber()

    assert (stage["hero"].square, stage.view().points, stage["hero"].ap) == ((1, 0), 4, 1)
    stage.step("hero", (2, 0))
    assert stage.view().points == 3


@pytest.mark.rule("14.4")
def test_a_door_needs_a_move_with_a_point_to_spare():
    stage = Stage(CHAMBER)
    with stage.refused("roll-first"):
        stage.open("hero", *DOOR)
    stage.sneak("hero", "1")
    with stage.refused("door-too-far", "14.4"):
        stage.open("hero", *DOOR)


@pytest.mark.rule("14.4")
def test_an_opened_door_stays_open():
    stage = opened_chamber()
    stage.skip_to("hero")
    stage.sneak("hero", "1")

    assert [each.state for each in stage.view().doors] == ["open"]
    assert (2, 0) in stage.reach("hero")


@pytest.mark.rule("14.5")
def test_antagonists_open_doors_and_henchmen_do_not():
    stage = Stage("H m+.\n. v+.")
    stage.skip_to(MASTER)
    with stage.refused("no-hands", "14.5"):
        stage.open("m1", (1, 0), (2, 0))

    stage.move("m2", "1 1")
    stage.open("m2", (1, 1), (2, 1))

    assert stage.state.doors[door((1, 1), (2, 1))] == "open"


@pytest.mark.rule("14.6", "14.7")
def test_an_adventurer_s_opening_shows_the_whole_room_with_everything_on_its_square():
    stage = opened_chamber()

    assert stage.shown() >= ROOM
    assert (props(stage), stage.tokens()["m1"]) == ([("table", (3, 2))], (2, 2))


@pytest.mark.rule("14.6")
def test_an_antagonist_s_opening_shows_only_what_the_party_can_see():
    stage = Stage(CHAMBER.replace("H ,", "H v"))
    stage.skip_to(MASTER)
    stage.move("m1", "1 1")
    stage.open("m1", *DOOR)

    assert (5, 0) in stage.shown()
    assert (props(stage), list(stage.tokens())) == ([], ["hero", "m1"])


@pytest.mark.rule("14.7")
def test_the_warlock_may_shift_a_monster_within_its_room_until_play_goes_on():
    stage = opened_chamber()
    for elsewhere in ((0, 0), (3, 2)):
        with stage.refused("same-room", "14.7"):
            stage.do("shift", "m1", square=elsewhere)
    with stage.refused("not-offered"):
        stage.do("shift", "m1", square=(5, 2), by=phone("hero"))

    stage.do("shift", "m1", square=(5, 1))
    stage.step("hero", (2, 0))

    assert stage.tokens()["m1"] == (5, 1)
    assert stage.offer("shift", "m1") is None


def test_a_secret_door_looks_and_answers_exactly_like_a_wall():
    def as_the_player_finds_it(edge):
        stage = Stage(f"H .{edge}. m")
        stage.move("hero", "3 3")
        with stage.refused("door-too-far"):
            stage.open("hero", *DOOR)
        hero = phone("hero")
        return stage.view(hero, "hero"), stage.match.offers(hero), stage.log(hero)

    assert as_the_player_finds_it("?") == as_the_player_finds_it("|")


def test_a_monster_s_id_and_number_say_nothing_of_those_still_hidden():
    stage = Stage("m m|H m")
    assert [(token.id, token.number) for token in stage.view().tokens][1:] == [("m1", 1)]

import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import GAME_MASTER, MASTER

MISS = ("kite kite", "skull skull")


def rulings(stage, viewer):
    return [event for event in stage.events if event.rule == "19.1" and event.reaches(viewer)]


@pytest.mark.rule("19.1")
@pytest.mark.parametrize(
    ("verb", "details", "field", "expected"),
    [
        ("lp", {"value": 20}, "lp", 20),
        ("mp", {"value": 1}, "mp", 1),
        ("ap", {"value": 5}, "ap", 5),
        ("place", {"square": (3, 0)}, "square", (3, 0)),
        ("posture", {"value": 1}, "prone", True),
        ("remove", {}, "status", "removed"),
    ],
)
def test_the_warlock_alone_overrides_a_figure_and_everybody_is_told(verb, details, field, expected):
    stage = Stage("H F . .")
    with stage.refused("not-offered"):
        stage.do(verb, "hero", **details, by=phone("hero"))

    stage.do(verb, "hero", **details)

    assert getattr(stage["hero"], field) == expected
    assert len(rulings(stage, phone("friend"))) == 1


@pytest.mark.rule("T5", "19.1")
def test_correcting_an_old_wound_leaves_the_later_play_standing():
    stage = Stage(". . . H m")
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "skull skull", "oval oval")
    for square in ((2, 0), (0, 0)):
        stage.skip_to("hero")
        stage.move("hero", "1 2")
        stage.step("hero", square)
    log = stage.log()

    stage.do("lp", "hero", value=7)

    assert (stage["hero"].lp, stage["hero"].square) == (7, (0, 0))
    assert (stage.state.round, stage.view().points) == (3, 1)
    assert stage.log() == [*log, "The Warlock corrects the LP of Hero: 6 → 7."]


@pytest.mark.parametrize("value", [-1, 100, "3", None])
def test_a_value_off_the_dial_is_refused(value):
    stage = Stage("H")
    with stage.refused("off-the-dial"):
        stage.do("lp", "hero", value=value)


@pytest.mark.parametrize("dial", ["lp", "mp"])
def test_a_dial_at_zero_eliminates_and_raising_it_revives_on_a_free_square(dial):
    stage = Stage("H . F")
    stage.do(dial, "hero", value=0)
    assert (stage["hero"].status, stage.state.turn) == ("eliminated", "friend")
    stage.do("place", "friend", square=(0, 0))

    stage.do(dial, "hero", value=2)

    assert stage.tokens() == {"hero": (1, 0), "friend": (0, 0)}


def test_the_mindless_have_no_mind_dial():
    assert Stage("H m").offer("mp", "m1") is None


def test_reviving_the_last_adventurer_takes_the_adventure_up_again():
    stage = Stage("H .")
    stage.do("lp", "hero", value=0)
    assert stage.state.phase == "ended"
    stage.do("lp", "hero", value=1)
    stage.move("hero", "1 1")


@pytest.mark.parametrize("points", [1, 4])
def test_action_points_set_out_of_turn_are_those_of_the_next_turn_only(points):
    stage = Stage("H F")
    stage.do("ap", "friend", value=points)

    stage.skip_to("friend")
    assert stage["friend"].ap == points
    stage.skip_to("friend")
    assert stage["friend"].ap == 2


def test_taking_the_last_action_point_passes_the_turn():
    stage = Stage("H F")
    stage.do("ap", "hero", value=0)
    assert stage.state.turn == "friend"


def test_a_point_given_to_a_finished_monster_lets_it_act_again():
    stage = Stage("m H m")
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", *MISS)
    stage.attack("m2", "hero", *MISS)
    assert stage.offer("attack", "m1").barred

    stage.do("ap", "m1", value=1)

    stage.attack("m1", "hero")
    assert (stage.prompt.key, stage.prompt.seat) == ("attack", MASTER)


@pytest.mark.parametrize("square", [(1, 0), (2, 0), (3, 0), (9, 9), None])
def test_nobody_is_put_on_rock_or_on_somebody_else(square):
    stage = Stage("H F # m")
    with stage.refused("not-free"):
        stage.do("place", "hero", square=square)


def test_an_adventurer_put_in_a_dark_room_reveals_it():
    stage = Stage("H|. m")
    stage.do("place", "hero", square=(1, 0))
    assert stage.tokens() == {"hero": (1, 0), "m1": (2, 0)}


def test_a_removed_figure_is_put_back_by_placing_it():
    stage = Stage("H m .")
    stage.do("remove", "m1")
    stage.do("place", "m1", square=(2, 0))
    assert stage.tokens()["m1"] == (2, 0)


@pytest.mark.parametrize(
    ("verb", "details"),
    [("lp", {"value": 1}), ("lp", {"value": 0}), ("place", {"square": (1, 0)}), ("remove", {})],
)
def test_an_override_of_a_hidden_monster_is_logged_for_the_warlock_alone(verb, details):
    stage = Stage("H|. m")
    before = stage.log(), stage.view()

    stage.do(verb, *stage.state.hidden_monsters, **details)

    assert rulings(stage, GAME_MASTER)
    assert (stage.log(), stage.view()) == before


def test_a_hidden_monster_put_in_the_light_is_placed():
    stage = Stage("H .|m")
    stage.do("place", *stage.state.hidden_monsters, square=(1, 0))
    assert stage.tokens()["m1"] == (1, 0)


def test_an_added_monster_appears_in_the_light_and_stays_hidden_in_the_dark():
    stage = Stage("H .|.")
    stage.do("add", "cast", value="villain", square=(2, 0))
    stage.do("add", "cast", value="minion", square=(1, 0))

    assert stage.tokens() == {"hero": (0, 0), "m1": (1, 0)}
    assert "Villain" not in " ".join(stage.log())


def test_a_latecomer_takes_the_last_seat_and_cannot_be_added_twice():
    stage = Stage("H . . m")
    stage.do("add", "cast", value="friend", square=(1, 0))
    with stage.refused():
        stage.do("add", "cast", value="friend", square=(2, 0))
    stage.end_turn()
    assert stage.state.turn == "friend"


def test_a_figure_laid_down_in_its_own_turn_gets_up_to_move():
    stage = Stage("H . .")
    stage.do("posture", "hero", value=1)
    stage.move("hero", "1 1")
    assert (stage.reach("hero"), stage["hero"].prone) == ({(1, 0), (2, 0)}, False)


def test_relief_lifts_bans_disarming_and_the_one_move_limit():
    stage = Stage("H m", sheets={"hero": {"items": ("dagger",)}})
    stage.do("ap", "hero", value=5)
    stage.move("hero", "1 1")
    stage.attack("hero", "m1", "kite fumble fumble", "2", "3", "kite kite")

    stage.do("relieve", "hero")

    stage.move("hero", "1 1")
    stage.attack("hero", "m1")
    assert stage.prompt.roll.count == 3


def test_a_seat_that_has_the_turn_taken_away_is_still_owed_one():
    stage = Stage("H F T")
    stage.do("give_turn", "third")

    order = []
    while stage.state.round == 1:
        order.append(stage.state.turn)
        stage.end_turn()

    assert order == ["third", "hero", "friend"]

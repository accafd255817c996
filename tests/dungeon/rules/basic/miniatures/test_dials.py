import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.campaign import recruit
from tests.support.dungeon.following_stage import FollowingStage
from tests.support.dungeon.miniatures import MiniatureStage
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.recap import recap
from tqt.engine.commands import Command
from tqt.engine.seats import GAME_MASTER

HERO = phone("hero")


@pytest.fixture
def stage():
    return BookStage("hero friend", "minion minion")


def turn(stage, figure, step=-1, dial="lp", times=1, by=None):
    for _time in range(times):
        stage.do(f"dial:{dial}", figure, value=step, by=by)


def test_the_log_names_whoever_turned_the_dial_whatever_the_sender_claims(stage):
    stage.send(HERO, Command("dial:lp", "hero", value=-1, by="ew"))
    turn(stage, "hero", dial="mp", by=GAME_MASTER)
    assert stage.log()[-2:] == [
        "Hero: LP 8 → 7, turned by their player.",
        "Hero: MP 3 → 2, turned by the Warlock.",
    ]


def test_turning_a_dial_leaves_the_turn_where_it_is(stage):
    turn(stage, "friend")
    turn(stage, "m1")
    assert (stage.state.turn, stage.state.round) == ("hero", 1)
    assert (stage["friend"].lp, stage["m1"].lp) == (7, 2)


@pytest.mark.parametrize("figure", ["friend", "m1"])
def test_a_player_turns_nobody_elses_dial(stage, figure):
    with stage.refused("not-offered"):
        turn(stage, figure, by=HERO)
    with stage.refused("not-offered"):
        stage.do("slay", "m1", by=HERO)


def test_phones_that_only_watch_turn_no_dial(stage):
    with stage.refused("watch-only"):
        turn(stage, "hero", by=phone("hero", acts=False))


@pytest.mark.parametrize("step", [0, -2, "-1 ", None])
def test_a_dial_goes_one_step_at_a_time(stage, step):
    with stage.refused("dial.one-step"):
        turn(stage, "hero", step)


def test_a_dial_stops_at_its_ends_but_the_warlock_can_set_it_higher(stage):
    with stage.refused("dial.top"):
        turn(stage, "hero", 1)
    stage.do("lp", "hero", value=11)
    turn(stage, "hero")
    assert stage["hero"].lp == 10
    turn(stage, "hero", times=10)
    with stage.refused("dial.bottom"):
        turn(stage, "hero")


@pytest.mark.rule("8.10")
def test_the_last_point_eliminates_and_a_step_up_brings_back(stage):
    turn(stage, "hero", times=8)
    assert stage["hero"].status == "eliminated"
    turn(stage, "hero", 1)
    assert (stage["hero"].status, stage["hero"].lp) == ("on_board", 1)


@pytest.mark.rule("S30.3")
def test_a_dial_that_is_turned_to_its_last_step_starts_the_countdown():
    stage = BookStage("hero friend", switches=["training"])
    stage.do("lp", "hero", value=0)
    turn(stage, "hero")
    stage.roll("3")
    assert (stage["hero"].status, stage["hero"].helpless) == ("on_board", True)
    assert "Hero has 3 turns to live." in stage.log()


def test_a_player_turns_the_dial_of_their_follower():
    party = recruit("friend"), recruit(followers=("poacher",))
    stage = MiniatureStage("hero friend", "minion", "followers", recruits=party, has_map=False)
    (follower,) = (each.id for each in stage.state.figures.values() if each.rank == "follower")
    with stage.refused("not-offered"):
        turn(stage, follower, by=phone("friend"))
    turn(stage, follower, by=HERO)
    assert any(line.endswith("turned by the player of Hero.") for line in stage.log())


def test_dials_are_turned_at_a_table_that_follows_miniatures():
    stage = FollowingStage("H . m")
    turn(stage, "hero", by=HERO)
    assert stage["hero"].lp == 7


def test_a_dial_that_is_turned_while_a_roll_waits_still_counts_after_it(stage):
    stage.do("attack", "m1", value="hero")
    turn(stage, "hero", times=2)
    stage.roll("skull kite", "oval oval")
    assert (stage["hero"].lp, stage.prompt) == (5, None)


def test_a_slain_monster_is_eliminated_and_can_be_brought_back(stage):
    stage.do("slay", "m1")
    assert (stage["m1"].status, stage["m1"].lp) == ("eliminated", 0)
    stage.do("bring_back", "m1")
    assert (stage["m1"].status, stage["m1"].lp) == ("on_board", 1)
    assert stage["m1"].square != stage["m2"].square


def test_the_recap_counts_wounds_and_kills_by_dial(stage):
    turn(stage, "friend", times=3)
    turn(stage, "m1", times=3)
    stage.do("slay", "m2")
    told = recap(stage.match.game, stage.state)
    assert (told.tales["friend"].counts.taken, told.unclaimed) == (3, 2)
    assert told.tales["hero"].kills == 0


def test_a_table_that_plays_on_screen_has_no_dials_to_turn():
    stage = Stage("H . m")
    with stage.refused("not-offered"):
        turn(stage, "hero", by=HERO)


@pytest.mark.parametrize(("verb", "subject"), [("reveal", ""), ("conceal", ""), ("place", "m1")])
def test_the_tools_of_a_map_are_refused_with_none(stage, verb, subject):
    with stage.refused("not-offered"):
        stage.do(verb, subject, square=(14, 14))


def test_a_countdown_that_a_dial_starts_while_a_roll_waits_is_rolled_after_it():
    stage = BookStage("hero friend", "minion", switches=["training"])
    stage.do("lp", "friend", value=0)
    stage.do("attack", "hero", value="m1")

    turn(stage, "friend")
    stage.roll("kite kite", "kite kite", "3")

    assert "Friend has 3 turns to live." in stage.log()

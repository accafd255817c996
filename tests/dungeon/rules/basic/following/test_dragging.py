import pytest

from tests.support.dungeon.following_stage import FollowingStage
from tests.support.dungeon.stage import Stage, door, phone
from tqt.engine.seats import GAME_MASTER, MASTER

HALL = """
    H . . . . .
    F . . . . .
    """
TWO_ROOMS = """
    H . .+. . .
    F . .|. . m
    """


def trap(kind, x, y):
    return {"kind": kind, "at": [x, y]}


def reads_on(when, **where):
    return {"when": when, "then": [{"do": "read", "text": "A bell rings."}], **where}


@pytest.mark.rule("T27")
def test_a_drag_across_a_hidden_pit_ends_in_it_and_says_where_to_put_the_miniature():
    stage = FollowingStage(HALL, traps=[trap("pit", 3, 1)])

    stage.drag("hero", (1, 0), (2, 0), (2, 1), (3, 1), (4, 1), (5, 1))

    assert (stage["hero"].square, stage["hero"].sunk, stage["hero"].lp) == ((3, 1), "pit", 7)
    told = "Put Hero 3 squares east and 1 square south of where it started, in the pit."
    assert stage.log(GAME_MASTER)[-1] == told
    assert not any(event.tone == "ruling" for event in stage.events)


def test_placing_stays_an_override_that_springs_nothing():
    stage = FollowingStage(HALL, traps=[trap("pit", 3, 0)])

    stage.do("place", "hero", square=(5, 0))

    assert (stage["hero"].square, stage["hero"].lp, stage["hero"].ap) == ((5, 0), 8, 2)


def test_an_ordinary_table_has_no_drag():
    stage = Stage(HALL)
    with stage.refused("not-offered"):
        stage.do("drag", "hero", square=(2, 0))


def test_the_path_decides_which_traps_go_off():
    stage = FollowingStage(HALL, traps=[trap("pit", 3, 0)])

    stage.drag("hero", (1, 0), (2, 0), (2, 1), (3, 1), (4, 1), (4, 0), (5, 0))

    assert (stage["hero"].square, stage["hero"].lp, stage.state.traps) == ((5, 0), 8, {})


def test_a_path_that_cannot_be_walked_gives_way_to_the_shortest():
    stage = FollowingStage(HALL)

    stage.drag("hero", (0, 1), (0, 9), (3, 0))

    assert stage["hero"].trail == [(0, 0), (1, 0), (2, 0), (3, 0)]


@pytest.mark.parametrize("via", ["1;0", "1,0,2", "-1,0", "1,0 " * 401])
def test_a_garbled_path_is_refused(via):
    stage = FollowingStage(HALL)
    with stage.refused("following.bad-path"):
        stage.do("drag", "hero", square=(2, 0), via=via)


def test_it_has_no_allowance_and_pays_once_however_many_drags_it_takes():
    stage = FollowingStage(HALL, sheets={"hero": {"max_move": 2}})

    for square in ((5, 0), (1, 1), (5, 1)):
        stage.drag("hero", square)

    hero = stage["hero"]
    assert (hero.square, hero.ap, hero.done, stage.prompt) == ((5, 1), 1, ["movement"], None)


def test_it_takes_the_turn_and_the_rounds_follow():
    stage = FollowingStage(HALL)

    for figure, square in (("friend", (2, 1)), ("hero", (2, 0)), ("friend", (4, 1))):
        stage.drag(figure, square)

    assert (stage.state.round, stage.state.turn, stage["friend"].ap) == (2, "friend", 1)


@pytest.mark.rule("14.4")
def test_it_opens_a_door_and_goes_on_into_the_dark():
    stage = FollowingStage(TWO_ROOMS.replace("m", "."))

    stage.drag("hero", (5, 0))

    assert stage.state.doors[door((2, 0), (3, 0))] == "open"
    assert stage["hero"].trail == [(x, 0) for x in range(6)]
    assert (5, 1) in stage.shown()


@pytest.mark.rule("14.2")
def test_a_monster_behind_the_door_stops_it_there_and_a_second_drag_goes_on():
    stage = FollowingStage(TWO_ROOMS)

    stage.drag("hero", (5, 0))
    assert stage["hero"].square == (2, 0)
    assert stage.log()[-1] == "Put Hero 2 squares east of where it started."
    stage.drag("hero", (5, 0))

    assert (stage["hero"].square, stage["hero"].ap) == ((5, 0), 1)


@pytest.mark.parametrize("shut", [{"state": "secret"}, {"lever": [0, 1]}])
def test_it_opens_no_secret_door_and_no_gate(shut):
    stage = FollowingStage(TWO_ROOMS, doors=[{"edge": [2, 0, "E"], **shut}])
    with stage.refused("following.no-way"):
        stage.drag("hero", (1, 0), (2, 0), (3, 0), (4, 0))


def test_with_no_path_it_goes_round_rather_than_through_closed_doors():
    stage = FollowingStage("""
        H+.+,
          -
        , , ,
        """)

    stage.drag("hero", (2, 0))

    assert (stage["hero"].square, set(stage.state.doors.values())) == ((2, 0), {"closed"})


def test_a_trigger_stops_it():
    stage = FollowingStage("H , , , , ,", triggers=[reads_on("enter", at=[2, 0])])

    stage.drag("hero", (5, 0))

    assert stage.log()[-2:] == ["A bell rings.", "Put Hero 2 squares east of where it started."]


@pytest.mark.rule("6.17")
@pytest.mark.parametrize(("chips", "heard"), [((), True), (("sneak",), False)])
def test_it_is_heard_unless_it_sneaks(chips, heard):
    stage = FollowingStage(HALL, triggers=[reads_on("noise")])

    stage.drag("hero", (3, 0), chips=chips)

    assert ("A bell rings." in stage.log()) == heard


@pytest.mark.rule("H6.1·C")
@pytest.mark.parametrize(("far", "heard"), [(2, False), (3, True), (5, True)])
def test_a_natural_move_is_heard_past_half_its_squares(far, heard):
    sheets, triggers = {"hero": {"max_move": 4}}, [reads_on("noise")]
    stage = FollowingStage(HALL, switches=["natural"], sheets=sheets, triggers=triggers)

    stage.drag("hero", (far, 0))

    assert ("A bell rings." in stage.log()) == heard


@pytest.mark.rule("16.6")
def test_it_climbs_out_of_a_pit_only_in_its_next_turn():
    stage = FollowingStage(HALL, traps=[trap("pit", 1, 0)])
    stage.drag("hero", (3, 0))
    with stage.refused("not-out-yet"):
        stage.drag("hero", (3, 0))

    stage.drag("friend", (5, 1))
    stage.drag("hero", (3, 0))

    assert (stage["hero"].square, stage["hero"].sunk, stage.state.round) == ((3, 0), "", 2)


@pytest.mark.rule("16.8")
def test_straight_across_a_known_pit_is_a_jump():
    stage = FollowingStage(HALL, traps=[trap("pit", 2, 0)])
    stage.do("trap", "pit-2-0", value="known")

    stage.drag("hero", (1, 0), (2, 0), (3, 0))

    assert (stage["hero"].trail, stage["hero"].lp) == ([(0, 0), (1, 0), (3, 0)], 8)


def test_a_known_spear_is_gone_round_unless_the_path_crosses_it():
    stage = FollowingStage(HALL, traps=[trap("spear", 2, 0)])
    stage.do("trap", "spear-2-0", value="known")

    stage.drag("hero", (4, 0))
    assert stage.prompt is None
    stage.drag("hero", (3, 0), (2, 0), (1, 0))

    assert (stage["hero"].square, bool(stage.prompt)) == ((2, 0), True)


def test_it_leaves_by_an_exit_after_any_distance():
    stage = FollowingStage("H . . . >\nF . . . .", sheets={"hero": {"max_move": 2}})

    stage.drag("hero", (4, 0))
    stage.do("leave", "hero")

    assert stage["hero"].status == "left"


def test_a_monster_s_token_blocks_nothing_and_moves_aside():
    stage = FollowingStage("H m . m .")

    stage.drag("hero", (3, 0))

    assert stage.tokens() == {"hero": (3, 0), "m1": (1, 0), "m2": (2, 0)}


def test_a_token_moves_aside_even_if_a_rule_has_blocked_every_free_square():
    seals = {"when": "enter", "at": [1, 0], "then": [{"do": "block", "where": {"at": [0, 0]}}]}
    stage = FollowingStage("H m", triggers=[seals])

    stage.drag("hero", (1, 0))

    assert stage.tokens() == {"hero": (1, 0), "m1": (0, 0)}


def test_a_token_on_a_hidden_pit_does_not_hold_the_floor_up():
    stage = FollowingStage("H . m . .", traps=[trap("pit", 2, 0)])

    stage.drag("hero", (4, 0))

    assert (stage["hero"].square, stage["hero"].sunk) == ((2, 0), "pit")
    assert stage["m1"].square != (2, 0)


def test_a_monster_s_drag_is_its_move_and_a_henchman_opens_no_door():
    stage = FollowingStage("H . . . . . m m+.")
    with stage.refused("following.no-open-way"):
        stage.drag("m2", (8, 0))

    stage.drag("m2", (6, 0))
    stage.drag("m1", (1, 0))

    assert (stage.state.turn, stage["m1"].done) == (MASTER, ["movement"])
    assert stage.tokens() == {"hero": (0, 0), "m1": (1, 0), "m2": (6, 0)}


def test_a_hidden_monster_is_only_placed():
    stage = FollowingStage(TWO_ROOMS)
    assert stage.offer("drag", "h1") is None
    assert stage.offer("place", "h1")


@pytest.mark.rule("H6.8·A")
def test_a_large_figure_follows_the_path_through_a_door():
    sheets = {"villain": {"tags": ("large",)}}
    stage = FollowingStage("H . v . .+. . .\n. . . . .|. . .", switches=["large"], sheets=sheets)

    stage.drag("m1", (3, 0), (4, 0), (5, 0), (6, 0), (7, 0))

    assert stage.state.doors[door((4, 0), (5, 0))] == "open"
    [token] = (each for each in stage.view(GAME_MASTER).tokens if each.id == "m1")
    assert set(token.squares) == {(6, 0), (7, 0)}


@pytest.mark.parametrize(("figure", "far", "arrives"), [("hero", 90, True), ("m1", 50, False)])
def test_only_a_large_figure_has_a_limit(figure, far, arrives):
    sheets = {"villain": {"tags": ("large",)}}
    stage = FollowingStage("H v" + " ." * 90, switches=["large"], sheets=sheets)

    assert ((far, 0) in stage.offer("drag", figure).squares) == arrives


def test_a_phone_steps_with_no_roll_and_is_offered_nothing_of_the_dark():
    stage = FollowingStage(TWO_ROOMS)
    offers = stage.match.offers(phone("friend"), "friend")

    assert "drag" not in [offer.verb for offer in offers]
    assert stage.reach("friend") <= stage.shown()
    with stage.refused("not-offered"):
        stage.do("drag", "friend", square=(2, 1), by=phone("friend"))
    stage.step("friend", (2, 1))
    assert (stage["friend"].square, stage["friend"].ap) == ((2, 1), 1)


def test_a_token_that_lags_bars_no_search_and_no_shot_and_can_strike_from_afar():
    stage = FollowingStage("H m m|.\nF . .|.", sheets={"hero": {"items": ("sling",)}})

    assert not stage.offer("search", "hero").barred
    assert list(stage.offer("shoot", "hero").values) == ["m1", "m2"]
    stage.attack("m2", "friend", "skull skull", "skull skull")
    assert stage["friend"].lp == 6

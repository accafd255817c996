import pytest

from tests.support.dungeon.stage import Stage, door, phone
from tqt.engine.seats import GAME_MASTER, MASTER

HALL = "H . . . . . ."
WIZARD = {"hero": {"magic": 1}}


def pit(x, y=0):
    return {"kind": "pit", "at": (x, y)}


def rune(x, y=0):
    return {"kind": "magic", "at": (x, y)}


def coins(at, n):
    return {"at": at, "then": [{"do": "gold", "coins": n}]}


def search(stage, kind):
    stage.do("search", "hero", value=kind)


def found(stage):
    return {trap.at for trap in stage.scenario.adventure.traps if trap.id in stage.state.traps}


@pytest.mark.rule("7.2")
@pytest.mark.parametrize(
    ("at", "is_found"), [((4, 0), True), ((5, 0), False), ((2, 2), True), ((3, 2), False)]
)
def test_a_search_reaches_four_squares_counted_orthogonally(at, is_found):
    stage = Stage("H . . . . .\n. . . . . .\n. . . . . .", traps=[pit(*at)])
    search(stage, "traps")
    assert found(stage) == ({at} if is_found else set())
    assert ("Nothing is found." in stage.log()) != is_found


@pytest.mark.rule("7.2")
@pytest.mark.parametrize("picture", ["H I . .", "H .|. .", "H .+. ."])
def test_a_search_needs_line_of_sight(picture):
    stage = Stage(picture, traps=[pit(2)])
    stage.do("reveal", square=(2, 0))
    search(stage, "traps")
    assert not found(stage)


@pytest.mark.rule("7.2")
def test_a_tall_prop_does_not_hide_its_own_square():
    stage = Stage("H . I", treasures=[coins((2, 0), 5)])
    search(stage, "treasure")
    assert stage["hero"].gold == 5


def test_the_squares_of_a_search_are_kept_until_the_next_action():
    stage = Stage(HALL)
    search(stage, "doors")
    assert stage.state.swept == [(x, 0) for x in range(5)]
    stage.move("hero", "1 1")
    assert stage.state.swept == []


@pytest.mark.rule("7.3A")
def test_each_search_for_traps_names_only_the_nearest_that_is_still_hidden():
    stage = Stage(HALL, traps=[pit(4), {"kind": "spear", "at": (2, 0), "side": "E"}, pit(1)])
    search(stage, "traps")
    assert found(stage) == {(1, 0)}
    search(stage, "traps")
    assert found(stage) == {(1, 0), (2, 0)}
    assert {"Found: Pit Trap.", "Found: Spear Trap."} <= set(stage.log())


@pytest.mark.rule("7.3A")
def test_the_warlock_picks_between_traps_that_are_equally_near():
    stage = Stage(". . H . . .", traps=[pit(0), pit(4), pit(5)])
    search(stage, "traps")
    assert (stage.prompt.seat, stage.options) == (MASTER, {(0, 0), (4, 0)})
    stage.choose((4, 0))
    assert found(stage) == {(4, 0)}


def test_squares_beyond_the_trap_that_was_found_are_not_marked_as_searched():
    stage = Stage(HALL, traps=[pit(2)])
    search(stage, "traps")
    assert [bool(mark) for mark in stage.state.searched] == [True, True, *[False] * 5]


@pytest.mark.rule("7.3B")
def test_a_search_for_treasure_finds_all_that_is_in_range_and_only_once():
    stage = Stage(HALL, treasures=[coins((1, 0), 1), coins((4, 0), 10), coins((5, 0), 100)])
    search(stage, "treasure")
    search(stage, "treasure")
    assert stage["hero"].gold == 11


@pytest.mark.rule("7.3C")
@pytest.mark.rule("7.4")
def test_every_secret_door_that_is_found_opens_and_shows_its_room():
    stage = Stage(".?H . . . .?. .\n# # # # # # . m")
    assert (stage.view().doors, set(stage.tokens())) == ((), {"hero"})
    search(stage, "doors")
    assert {each.id: each.state for each in stage.view().doors} == {
        door((0, 0), (1, 0)): "open",
        door((5, 0), (6, 0)): "open",
    }
    assert stage.tokens()["m1"] == (7, 1)


@pytest.mark.rule("7.3C")
def test_a_secret_door_is_missed_when_the_square_before_it_is_out_of_range():
    stage = Stage("H . . . . .?.")
    search(stage, "doors")
    assert stage.view().doors == ()


@pytest.mark.rule("7.5")
@pytest.mark.parametrize("kind", ["traps", "treasure", "doors"])
def test_an_enemy_in_the_area_prevents_a_search(kind):
    stage = Stage("H F . . m")
    with stage.refused("watched", "7.5"):
        search(stage, kind)


@pytest.mark.rule("7.5")
@pytest.mark.parametrize("picture", ["H . . . . m", "H I m", "H .+m"])
def test_an_enemy_out_of_range_or_out_of_sight_does_not(picture):
    stage = Stage(picture)
    search(stage, "traps")
    assert stage["hero"].ap == 1


@pytest.mark.rule("7.6")
def test_a_search_looks_past_other_adventurers():
    stage = Stage("H F T .", traps=[pit(3)])
    search(stage, "traps")
    assert found(stage) == {(3, 0)}


@pytest.mark.rule("7.7")
@pytest.mark.parametrize("kind", ["traps", "treasure", "doors"])
def test_one_action_finds_one_kind_of_thing(kind):
    stage = Stage("H . .?.", traps=[pit(1)], treasures=[coins((2, 0), 5)])
    with stage.refused("one-kind", "7.7"):
        search(stage, "everything")
    search(stage, kind)
    finds = {"traps": found(stage), "treasure": stage["hero"].gold, "doors": stage.view().doors}
    assert [each for each in finds if finds[each]] == [kind]


@pytest.mark.rule("5.3B")
def test_an_adventurer_searches_at_most_twice_a_turn_for_a_point_each():
    stage = Stage(HALL)
    stage.do("ap", "hero", value=3)
    search(stage, "traps")
    search(stage, "traps")
    assert stage["hero"].ap == 1
    with stage.refused(rule="5.3·B"):
        search(stage, "doors")
    stage.skip_to("hero")
    search(stage, "doors")


def test_monsters_do_not_search():
    assert Stage("H . v").offer("search", "m1") is None


@pytest.mark.rule("7.1")
@pytest.mark.rule("14.3")
def test_walking_by_hidden_things_shows_none_of_them():
    stage = Stage("H . .?.\n. . . #", traps=[pit(1, 1)], treasures=[coins((1, 0), 5)])
    stage.move("hero", "2 2")
    stage.step("hero", (1, 0), (2, 0), (2, 1))
    assert (found(stage), stage["hero"].gold, stage.view().doors) == (set(), 0, ())
    assert (3, 0) not in stage.shown()
    assert [each.state for each in stage.view(GAME_MASTER).doors] == ["secret"]


@pytest.mark.rule("12.3")
def test_detecting_finds_every_magic_trap_within_four_even_through_walls():
    traps = [rune(1), pit(2), rune(4), rune(5)]
    stage = Stage("H . .|. . .", sheets=WIZARD, traps=traps)
    stage.do("deal")
    stage.do("detect", "hero")
    assert found(stage) == {(1, 0), (4, 0)}
    assert (3, 0) not in stage.shown()


@pytest.mark.rule("12.3")
def test_without_magic_there_is_no_finding_a_magic_trap():
    stage = Stage(HALL, traps=[rune(1)])
    with stage.refused("not-offered"):
        stage.do("detect", "hero", by=phone("hero"))
    search(stage, "traps")
    assert not found(stage)


@pytest.mark.rule("12.3")
def test_a_placed_enemy_within_four_defeats_detecting_even_behind_a_wall():
    stage = Stage("H . .|. m", sheets=WIZARD, traps=[rune(1)])
    stage.do("deal")
    stage.do("reveal", square=(4, 0))
    with stage.refused("watched", "12.3"):
        stage.do("detect", "hero")


def test_a_monster_that_is_yet_to_be_placed_does_not_defeat_detecting():
    stage = Stage("H . .|. m", sheets=WIZARD, traps=[rune(1)])
    stage.do("deal")
    stage.do("detect", "hero")
    assert found(stage) == {(1, 0)}

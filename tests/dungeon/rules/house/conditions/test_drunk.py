import pytest

from tests.support.dungeon.house import HALL, drunk
from tests.support.dungeon.stage import Stage, draw, words
from tqt.dungeon.checking.check import faults
from tqt.engine.seats import GAME_MASTER

pytestmark = pytest.mark.rule("house/drunk")


def dials(stage):
    return stage["hero"].lp, stage["hero"].mp


def next_turn(stage, face):
    stage.end_turn()
    while not stage.prompt:
        stage.end_turn()
    assert stage.prompt.key == "drunk"
    stage.roll(face)


@pytest.mark.parametrize(("switches", "after"), [(["drunk"], (10, 2)), ([], (8, 3))])
def test_stout_shifts_the_dials_once(switches, after):
    stage = Stage("H .", switches=switches, sheets={"hero": {"items": ("dwarven_stout",) * 2}})
    stage.do("use:dwarven_stout", "hero")
    assert dials(stage) == after
    stage.do("ap", "hero", value=2)
    stage.end_turn()
    if switches:
        stage.roll("skull")
    stage.do("use:dwarven_stout", "hero")
    assert dials(stage) == after


@pytest.mark.parametrize(("mp", "tipsy"), [(3, 2), (1, 1)])
def test_a_kite_sobers_and_refunds_only_what_was_taken(mp, tipsy):
    stage = Stage("H .", switches=["drunk"])
    stage.do("mp", "hero", value=mp)
    stage.do("ail", "hero", value="drunk")
    assert dials(stage) == (10, tipsy)
    next_turn(stage, "kite")
    assert (*dials(stage), stage["hero"].ap) == (8, mp, 2)


def test_sobering_up_never_kills():
    stage = drunk()
    stage.do("lp", "hero", value=2)
    next_turn(stage, "kite")
    assert stage["hero"].lp == 1


def test_an_oval_costs_the_turn_and_a_skull_nothing():
    stage = drunk("H F")
    next_turn(stage, "skull")
    assert (stage.state.turn, stage["hero"].ap) == ("hero", 2)
    next_turn(stage, "oval")
    assert (stage.state.turn, dials(stage)) == ("friend", (10, 2))


def test_a_herring_ends_both_and_leaves_the_dials_as_they_were():
    stage = drunk("H .", "high", hero={"items": ("pickled_herring",)})
    stage.do("ail", "hero", value="high")
    assert dials(stage) == (9, 4)
    stage.do("use:pickled_herring", "hero")
    assert dials(stage) == (8, 3)


@pytest.mark.parametrize(("faces", "lp"), [("crown oval", 3), ("skull oval", 3), ("crown kite", 2)])
def test_any_oval_voids_the_blow(faces, lp):
    stage = drunk("H m")
    stage.attack("hero", "m1", faces, "skull skull")
    assert stage["m1"].lp == lp


def test_a_shot_misses_too():
    stage = drunk("H . . m", hero={"items": ("sling",)})
    stage.do("shoot", "hero", value="m1")
    stage.roll("oval" + " crown" * (stage.prompt.roll.count - 1))
    assert stage["m1"].lp == 3
    assert any("and misses" in line for line in stage.log())


def test_a_fumble_is_still_rolled_for():
    stage = drunk("H m")
    stage.attack("hero", "m1", "fumble oval")
    assert "fumble" in stage.prompt.key


def test_a_fourth_step_in_a_line_needs_a_wall():
    stage = drunk(HALL)
    stage.move("hero", "2 3")
    assert {(3, 1), (4, 0), (4, 2)} <= stage.reach("hero")
    assert not {(4, 1), (5, 1)} & stage.reach("hero")
    with stage.refused("drunk.sways", "P4.10"):
        stage.step("hero", (4, 1))


def test_a_swerve_costs_its_steps_and_a_waypoint_is_no_swerve():
    stage = drunk(HALL)
    stage.move("hero", "3 4")
    stage.step("hero", (2, 1), (3, 1), (4, 1))
    assert stage.state.move.points == 7 - 3 - 3


@pytest.mark.parametrize("wall", ["- - - - - - -", "- - - - ? - -"])
def test_a_wall_to_lean_on_may_hide_a_door(wall):
    stage = drunk(f", , , , , , ,\n{wall}\nH . . . . . .\n. . . . . . .")
    stage.move("hero", "3 3")
    assert (6, 1) in stage.reach("hero")


def test_diagonals_are_lines_too():
    room = "\n".join(["H" + " ." * 5, *[". " * 6] * 5])
    stage = drunk(room, "diagonal")
    stage.move("hero", "3 3")
    assert (3, 3) in stage.reach("hero")
    assert (4, 4) not in stage.reach("hero")


@pytest.mark.parametrize(
    ("face", "gold", "monsters"), [("kite", 9, []), ("skull", 0, []), ("oval", 0, ["orc"])]
)
def test_a_search_takes_a_kite(face, gold, monsters):
    purse = [{"at": [2, 0], "then": [{"do": "gold", "coins": 9}]}]
    stage = drunk(treasures=purse, wandering="orc")
    stage.do("search", "hero", value="treasure")
    stage.roll(face)
    assert (stage["hero"].gold, stage["hero"].ap) == (gold, 1)
    assert [f.kind for f in stage.state.figures.values() if not f.friendly] == monsters
    assert any(stage.state.searched) == bool(gold)


def test_with_no_wandering_monster_it_is_only_noise():
    stage = drunk()
    stage.do("search", "hero", value="doors")
    stage.roll("oval")
    assert "Hero makes noise." in stage.log(GAME_MASTER)
    assert list(stage.state.figures) == ["hero"]


@pytest.mark.parametrize(("kind", "sound"), [("orc", True), ("dwarf", False), ("ork", False)])
def test_the_wandering_monster_must_be_a_monster(kind, sound):
    scenario, _party = draw(HALL, wandering=kind)
    found = [words(each) for each in faults(scenario.adventure, scenario.content)]
    assert any("wandering" in line for line in found) != sound


def test_the_badge_says_what_ends_it():
    (badge,) = drunk().view().tokens[0].badges
    assert "A kite as the turn begins ends it" in words(badge.text)

import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import MASTER

GAUNTLET = """
    H . . . . . .
    # # m # # # #
"""
ENGAGED = """
    m H . . . .
    # m # # m #
"""
MISS = ("oval oval", "oval oval")


def areas(picture, *more, **drawing):
    return Stage(picture, switches=["combat_areas", *more], **drawing)


def threats(stage):
    return stage.view().survey.reach.gait.threats


@pytest.mark.rule("H6.20")
def test_a_move_ends_on_entering_an_enemys_area():
    stage, plain = areas(GAUNTLET), Stage(GAUNTLET)
    for each in (stage, plain):
        each.move("hero", "3 3")
    assert (max(stage.reach("hero")), threats(stage)) == ((2, 0), {(2, 0)})
    assert (max(plain.reach("hero")), threats(plain)) == ((6, 0), set())
    with stage.refused(rule="H6.20"):
        stage.step("hero", (3, 0))
    stage.step("hero", (2, 0))
    assert (stage.reach("hero"), stage["hero"].ap) == (set(), 1)


@pytest.mark.rule("H6.20")
def test_it_binds_monsters_too():
    stage = areas("m . . . .\n# # H # #")
    stage.skip_to(MASTER)
    assert stage.reach("m1") == {(1, 0), (2, 0)}


@pytest.mark.rule("H6.20")
def test_no_area_reaches_through_a_wall_or_from_the_floor():
    walled = areas("""
        H . . . .
            -
        . # m # #
        . . . # #
    """)
    lying = areas(GAUNTLET)
    lying.do("posture", "m1", value=1)
    for stage in (walled, lying):
        stage.move("hero", "2 2")
        stage.step("hero", (4, 0))
        assert (stage["hero"].square, stage.prompt) == ((4, 0), None)


def test_a_monster_in_the_dark_shows_no_area():
    stage = areas("H . ./. .")
    stage.do("conceal", square=(4, 0))
    stage.do("add", "cast", value="minion", square=(1, 0))
    stage.do("place", "m1", square=(3, 0))
    assert (stage.tokens(), threats(stage)) == ({"hero": (0, 0)}, set())


def test_the_door_beyond_an_area_cannot_be_opened_in_the_same_move():
    stage = areas("H . .+.\n# # m #")
    stage.move("hero", "3 3")
    with stage.refused():
        stage.open("hero", (2, 0), (3, 0))


@pytest.mark.rule("H6.20A")
def test_breaking_away_gives_each_enemy_a_free_attack_that_can_be_defended():
    stage = areas(ENGAGED)
    stage.move("hero", "1 1")
    assert stage.prompt is None
    stage.step("hero", (3, 0))
    assert (stage.prompt.seat, stage["hero"].square) == (MASTER, (1, 0))
    stage.roll("skull skull", "kite oval", "skull oval", "kite kite")
    assert (stage["hero"].square, stage["hero"].lp, stage.prompt) == ((3, 0), 7, None)
    stage.skip_to(MASTER)
    assert stage["m1"].ap == 2


@pytest.mark.rule("H6.20A")
def test_with_the_switch_off_leaving_is_free():
    stage = Stage(ENGAGED)
    stage.move("hero", "1 1")
    stage.step("hero", (3, 0))
    assert (stage["hero"].square, stage.prompt) == ((3, 0), None)


@pytest.mark.rule("H6.20A")
def test_a_monster_felled_as_it_breaks_away_goes_nowhere():
    stage = areas("H m . .", sheets={"minion": {"lp": 1}})
    stage.skip_to(MASTER)
    stage.step("m1", (3, 0))
    assert stage.prompt.seat == "hero"
    stage.roll("skull skull", "kite kite")
    assert (stage["m1"].status, stage["m1"].square) == ("eliminated", (1, 0))


def test_a_figure_put_elsewhere_during_the_free_attack_does_not_walk_on():
    stage = areas("m H . . . .")
    stage.move("hero", "1 1")
    stage.step("hero", (3, 0))
    stage.do("place", "hero", square=(5, 0))
    stage.roll(*MISS)
    assert (stage["hero"].square, stage.state.move.points) == ((5, 0), 2)


def test_being_led_astray_heeds_no_area():
    stage = areas(ENGAGED)
    stage.move("hero", "fumble 1", "2 2")
    stage.step("hero", (5, 0))
    assert (stage["hero"].square, stage.prompt) == ((5, 0), None)


@pytest.mark.rule("H6.20B")
def test_whoever_breaks_away_is_engaged_again_by_the_next_enemy():
    stage = areas(ENGAGED)
    stage.move("hero", "6 6")
    assert max(stage.reach("hero")) == (4, 0)
    stage.step("hero", (4, 0))
    stage.roll(*MISS, *MISS)
    assert (stage["hero"].square, stage.state.move) == ((4, 0), None)


@pytest.mark.rule("H6.20C")
def test_a_runner_is_not_stopped_but_takes_the_attack_undefended():
    stage = areas(GAUNTLET, "running")
    stage.do("run", "hero")
    stage.roll("4 4 4")
    stage.step("hero", (4, 0))
    stage.roll("skull skull")
    assert (stage["hero"].square, stage["hero"].lp, stage.prompt) == ((4, 0), 6, None)
    stage.step("hero", (0, 0))
    assert (stage["hero"].square, stage.prompt) == ((0, 0), None), "one attack from each enemy"


@pytest.mark.parametrize("picture", ["H . m\n. . .\n. . .", "H . .\n. . .\nm . ."])
def test_of_two_ways_as_short_a_runner_takes_the_safer(picture):
    stage = areas(picture, "running")
    stage.do("run", "hero")
    stage.roll("4 4 4")
    stage.step("hero", (1, 1))
    assert (stage["hero"].square, stage.prompt) == ((1, 1), None)


def epic(faces, *skills):
    stage = areas(ENGAGED, "training")
    stage.teach("hero", *skills)
    stage.move("hero", faces)
    if stage.prompt:
        stage.choose("reflexes")
    return stage


@pytest.mark.rule("S32.1")
def test_epic_move_on_two_crowns_ignores_every_area_for_that_move():
    stage = epic("crown crown", "epic_move")
    assert stage["hero"].advantage == "reflexes"
    stage.step("hero", (5, 0), (4, 0))
    assert (stage["hero"].square, stage.prompt) == ((4, 0), None)
    stage.skip_to("hero")
    stage.move("hero", "1 1")
    stage.step("hero", (3, 0))
    assert stage.prompt.key == "attack"


@pytest.mark.rule("S32.1")
@pytest.mark.parametrize(("faces", "skills"), [("crown 6", ["epic_move"]), ("crown crown", [])])
def test_epic_move_needs_both_the_skill_and_the_crowns(faces, skills):
    assert max(epic(faces, *skills).reach("hero")) == (4, 0)


def at_a_guarded_exit(*more, **drawing):
    stage = areas("H > m\nF . .", *more, **drawing)
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    stage.do("leave", "hero")
    return stage


@pytest.mark.rule("H6.20A")
def test_leaving_by_an_exit_is_breaking_away():
    stage = at_a_guarded_exit()
    stage.roll("skull oval", "oval oval")
    assert (stage["hero"].status, stage["hero"].lp) == ("left", 7)


@pytest.mark.rule("H6.20A")
@pytest.mark.parametrize(("more", "status"), [((), "eliminated"), (("unconscious",), "on_board")])
def test_one_whom_the_parting_blow_fells_does_not_get_out(more, status):
    stage = at_a_guarded_exit(*more, sheets={"hero": {"lp": 1}})
    stage.roll("skull oval", "oval oval")
    assert stage["hero"].status == status


@pytest.mark.rule("H6.20A")
def test_one_whom_the_parting_blow_leaves_dying_does_not_get_out():
    stage = at_a_guarded_exit("training", sheets={"hero": {"lp": 1}})
    stage.roll("skull skull", "oval oval", "3")
    assert (stage["hero"].status, stage["hero"].helpless) == ("on_board", True)


@pytest.mark.rule("H6.20A")
def test_one_whom_the_parting_blow_drives_off_the_exit_does_not_get_out():
    stage = at_a_guarded_exit()
    stage.roll("oval oval", "fumble oval", "3")
    stage.choose((0, 0))
    assert (stage["hero"].status, stage["hero"].square) == ("on_board", (0, 0))
    assert stage.state.move is None


@pytest.mark.rule("H6.20")
def test_a_combat_area_reaches_into_a_pit_and_out_of_it():
    stage = areas("H . . m\n. . . .", traps=[{"kind": "pit", "at": (1, 0)}])
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    stage.end_turn()
    stage.step("m1", (2, 0))
    assert not stage.reach("m1")
    stage.end_turn()
    stage.move("hero", "2")
    stage.step("hero", (0, 0))
    assert (stage.prompt.key, stage.prompt.seat) == ("attack", MASTER)

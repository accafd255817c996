import pytest

from tests.support.dungeon.archery import BLANKS, MISS, archery, lost
from tests.support.dungeon.stage import Stage, door
from tqt.dungeon.model.cards import Item
from tqt.engine.seats import MASTER

GATE = door((2, 0), (3, 0))


def reach(stage, roll="6 6"):
    stage.move("hero", roll)
    return {x for x, _y in stage.reach("hero")}


def pit_ahead(picture="H . . . .", kind="pit", **fields):
    stage = Stage(picture, traps=[{"kind": kind, "at": [1, 0]}], **fields)
    stage.do("trap", f"{kind}-1-0", value="known")
    return stage


def gatehouse(picture="L H . . .\n. . # # #"):
    doors = [{"edge": [2, 0, "E"], "lever": [0, 0]}]
    return Stage(picture, legend={"L": "lever"}, doors=doors)


@pytest.mark.rule("15.3", "15.7", "15.10", "15.12")
@pytest.mark.parametrize(
    ("kind", "passable", "jumpable", "cover"),
    [
        ("altar", False, True, 1),
        ("sarcophagus", False, True, 1),
        ("cage", False, False, 0),
        ("throne", False, True, 0),
        ("chimney", True, False, 0),
        ("portal", True, False, None),
        ("table", False, True, 1),
        ("chest", False, True, 1),
        ("bookcase", False, False, None),
        ("cupboard", False, False, None),
        ("pillar", False, False, None),
        ("weapons_rack", True, False, 0),
        ("stairs", True, False, 0),
        ("fallen_rock", False, False, None),
    ],
)
def test_the_prop_table(kind, passable, jumpable, cover):
    """A cover of None stands for no line of sight."""
    stage = archery("H P . m", legend={"P": kind})
    if cover is None:
        with stage.refused("blocked.by", "10.3·C"):
            stage.shoot("hero", "m1")
    else:
        stage.shoot("hero", "m1", MISS, BLANKS, *["skull"] * cover)
        assert stage.prompt is None

    assert reach(stage) == ({1, 2} if passable else {2} if jumpable else set())


@pytest.mark.rule("15.4")
def test_the_line_between_two_rooms_is_a_wall():
    stage = Stage("H", map=["AABB"])
    stage.do("reveal", square=(2, 0))
    assert reach(stage) == {1}


@pytest.mark.rule("15.5")
@pytest.mark.parametrize("walls", [{"map": ["AABB"]}, {"walls": [[1, 0, "E"]]}])
def test_rubble_stops_neither_feet_nor_shots(walls):
    stage = archery("H . . m", rubble=[[1, 0, "E"]], **walls)
    stage.shoot("hero", "m1", MISS, BLANKS)
    assert reach(stage, "1 1") == {1, 2}


@pytest.mark.rule("15.5")
def test_a_corner_of_rubble_does_not_cut_a_diagonal():
    stage = archery("H|.\n. m", rubble=[[0, 0, "E"]])
    stage.shoot("hero", "m1", "skull oval oval", BLANKS)
    assert lost(stage, "m1") == 1


@pytest.mark.rule("15.6")
def test_nobody_is_pushed_onto_a_prop_but_the_warlock_may_make_an_exception():
    stage = Stage("H m =\n. . .")
    stage.attack("hero", "m1", "oval oval", "fumble kite", "3")
    assert stage.options == {(1, 1), "no"}
    stage.choose("no")

    stage.do("place", "hero", square=(2, 0))
    assert stage["hero"].square == (2, 0)


@pytest.mark.rule("15.7", "16.8")
@pytest.mark.parametrize(("roll", "squares"), [("1 2", set()), ("2 2", {2}), ("2 3", {2, 3})])
def test_a_jump_over_a_prop_costs_3_and_1_to_land(roll, squares):
    assert reach(Stage("H = . . ."), roll) == squares


@pytest.mark.rule("16.8")
@pytest.mark.parametrize("kind", ["pit", "deep_pit"])
def test_a_jump_over_a_known_pit_costs_3_and_1_to_land_and_needs_no_roll(kind):
    assert reach(pit_ahead(kind=kind), "1 2") == {1}

    stage = pit_ahead(kind=kind)
    stage.move("hero", "2 3")
    stage.step("hero", (2, 0))

    hero = stage["hero"]
    assert (stage.prompt, hero.square, hero.lp, stage.view().points) == (None, (2, 0), 8, 1)


@pytest.mark.rule("16.8")
@pytest.mark.parametrize("picture", ["H = = .", "H = F .", "H = m .", "H =|.", "H =+.", "H =\n# ."])
def test_a_jump_goes_straight_over_one_square_to_a_free_one(picture):
    assert reach(Stage(picture)) == set()


@pytest.mark.rule("16.8")
def test_a_hidden_pit_is_not_jumped():
    stage = Stage("H . . .", traps=[{"kind": "pit", "at": [1, 0]}])
    stage.move("hero", "6 6")
    stage.step("hero", (3, 0))
    assert (stage["hero"].square, stage["hero"].sunk) == ((1, 0), "pit")


@pytest.mark.rule("16.8")
def test_a_henchman_jumps_too():
    stage = pit_ahead("m . . . H")
    stage.skip_to(MASTER)
    assert stage.reach("m1") == {(1, 0), (2, 0)}
    stage.step("m1", (2, 0))
    assert (stage["m1"].square, stage["m1"].lp) == ((2, 0), 3)


def test_a_route_does_not_jump_through_a_known_wall_trap_unasked():
    stage = Stage("H = . . .", traps=[{"kind": "spear", "at": [1, 0], "side": "E"}])
    stage.do("trap", "spear-1E0", value="known")
    assert reach(stage) == {2}


def test_an_item_can_make_a_jump_cheaper():
    content = {"items": {"pole": Item("Pole", slot="pack", jump=1)}}
    stage = pit_ahead(sheets={"hero": {"items": ("pole",)}}, content=content)
    assert reach(stage, "1 2") == {1, 2}


@pytest.mark.rule("15.8")
def test_a_lever_opens_and_shuts_its_gate_again_and_again():
    stage, states = gatehouse(), []
    for _pull in range(3):
        stage.do("operate:lever", "hero", square=(0, 0))
        states.append(stage.state.doors[GATE])
        stage.skip_to("hero")

    assert states == ["open", "closed", "open"]
    assert max(reach(stage)) == 4


@pytest.mark.rule("15.8")
def test_a_gate_is_not_opened_by_hand():
    stage = gatehouse()
    stage.move("hero", "6 6")
    with stage.refused("by-lever", "15.8"):
        stage.do("open", "hero", value=GATE)


@pytest.mark.rule("15.9")
@pytest.mark.parametrize("picture", ["L . H . .", "L . . . .\n. H # # #", "L|H . . .\n. . # # #"])
def test_a_prop_is_not_handled_from_afar_diagonally_or_through_a_wall(picture):
    stage = gatehouse(picture)
    with stage.refused():
        stage.do("operate:lever", "hero", square=(0, 0))


@pytest.mark.rule("15.11")
@pytest.mark.parametrize("kind", ["chimney", "weapons_rack"])
@pytest.mark.parametrize(("facing", "squares"), [("S", {1, 2}), ("W", {1}), ("E", set())])
def test_a_mounted_prop_s_square_is_free_but_for_the_side_at_its_back(kind, facing, squares):
    stage = Stage("H . .", props=[{"kind": kind, "at": [1, 0], "facing": facing}])
    assert reach(stage) == squares

import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import GAME_MASTER, MASTER

HALL = "H . . . ."
SHIELD = {"name": "Shield", "slot": "shield", "shot_defense": 1}
SHIELDED = {"sheets": {"hero": {"items": ("targe",)}}, "content": {"items": {"targe": SHIELD}}}


def trapped(kind, picture=HALL, at=(2, 0), known=False, drawing=None, **fields):
    stage = Stage(picture, traps=[{"kind": kind, "at": at, **fields}], **(drawing or {}))
    if known:
        stage.do("trap", trap(stage), value="known")
    return stage


def trap(stage):
    return stage.scenario.adventure.traps[0].id


def status(stage):
    return stage.state.traps.get(trap(stage), "hidden")


def walk(stage, *waypoints):
    stage.move("hero", "4 4")
    stage.step("hero", *waypoints)


def where_and_lp(stage, figure="hero"):
    return stage[figure].square, stage[figure].lp


@pytest.mark.rule("16.1A")
def test_a_trap_pauses_the_walk_and_then_lets_it_go_on():
    stage = trapped("spear", damage=3)
    walk(stage, (4, 0))
    assert (stage["hero"].square, stage.prompt.seat) == ((2, 0), MASTER)
    stage.roll("skull skull kite")
    assert (where_and_lp(stage), stage.state.move.points) == (((4, 0), 6), 4)


@pytest.mark.rule("16.1A")
@pytest.mark.rule("16.3")
def test_a_trap_on_an_edge_fires_only_at_those_who_cross_it():
    stage = trapped("spear", "H . .\n. . .", at=(1, 0), side="E")
    walk(stage, (1, 0), (1, 1), (2, 1), (2, 0))
    assert (stage.prompt, status(stage)) == (None, "hidden")
    stage.step("hero", (1, 0))
    stage.roll("skull oval")
    assert where_and_lp(stage) == ((1, 0), 7)


@pytest.mark.rule("16.1A")
def test_a_figure_that_is_pushed_sets_off_a_trap():
    stage = trapped("pit", "m H .")
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "oval oval", "fumble oval", "3")
    stage.choose((2, 0))
    assert (stage["hero"].sunk, stage["hero"].lp) == ("pit", 7)


def test_a_figure_that_the_warlock_puts_down_sets_off_nothing():
    stage = trapped("pit")
    stage.do("place", "hero", square=(2, 0))
    assert (stage["hero"].lp, status(stage)) == (8, "hidden")


def test_a_trap_that_kills_ends_the_walk():
    stage = trapped("spear", "H . . . F", drawing={"sheets": {"hero": {"lp": 1}}})
    walk(stage, (3, 0))
    stage.roll("skull skull")
    assert (stage["hero"].status, stage["hero"].square) == ("eliminated", (2, 0))
    assert stage.state.turn == "friend"


@pytest.mark.rule("16.1B")
def test_monsters_walk_over_a_hidden_trap():
    stage = trapped("pit", "H . . . m")
    stage.skip_to(MASTER)
    stage.step("m1", (1, 0))
    assert (where_and_lp(stage, "m1"), status(stage)) == (((1, 0), 3), "hidden")


@pytest.mark.rule("16.1C")
def test_a_trap_that_was_found_catches_monsters_too():
    stage = trapped("pit", "H . . . . m")
    stage.do("search", "hero", value="traps")
    stage.skip_to(MASTER)
    stage.step("m1", (2, 0))
    assert (stage["m1"].sunk, stage["m1"].lp) == ("pit", 2)


@pytest.mark.rule("16.1C")
@pytest.mark.rule("16.1D")
@pytest.mark.rule("14.3")
def test_a_trap_that_has_fired_is_known_and_fires_again():
    stage = trapped("magic", then=[{"do": "wound", "lp": 2}])
    walk(stage, (3, 0))
    assert (status(stage), stage["hero"].lp) == ("known", 6)
    stage.step("hero", (2, 0))
    assert stage["hero"].lp == 4


def test_no_route_leads_over_a_known_trap_unasked():
    stage = trapped("spear", known=True)
    stage.move("hero", "4 4")
    assert stage.reach("hero") == {(1, 0), (2, 0)}


def test_a_traps_fumbles_are_blanks():
    stage = trapped("spear")
    walk(stage, (2, 0))
    stage.roll("fumble skull")
    assert (stage.prompt, stage["hero"].lp) == (None, 7)


@pytest.mark.rule("16.2")
def test_a_crown_dodges_the_rocks_and_keeps_the_move():
    stage = trapped("rock")
    walk(stage, (4, 0))
    stage.roll("crown")
    stage.choose((3, 0))
    stage.step("hero", (4, 0))
    assert where_and_lp(stage) == ((4, 0), 8)
    assert stage.reach("hero") == {(3, 0)}


@pytest.mark.rule("16.2")
def test_a_number_takes_the_rocks_undefended_and_ends_the_move_one_square_away():
    stage = trapped("rock")
    walk(stage, (4, 0))
    stage.roll("6", "skull skull kite")
    assert (stage.prompt.seat, stage.options) == ("hero", {(1, 0), (3, 0)})
    stage.choose((1, 0))
    assert (where_and_lp(stage), stage.reach("hero"), stage["hero"].ap) == (((1, 0), 6), set(), 1)


@pytest.mark.rule("16.2")
def test_a_fumble_buries_until_a_friend_comes_alongside():
    stage = trapped("rock", "F . H . .", at=(3, 0))
    walk(stage, (3, 0))
    stage.roll("fumble", "skull oval oval")
    assert where_and_lp(stage) == ((3, 0), 7)
    with stage.refused("under-rocks", "16.2"):
        stage.do("search", "hero", value="traps")

    stage.end_turn()
    stage.move("friend", "1 1")
    stage.step("friend", (1, 0))
    assert stage["hero"].sunk == "buried"
    stage.step("friend", (2, 0))
    assert (stage["hero"].sunk, stage["hero"].square) == ("", (4, 0))


@pytest.mark.rule("16.2")
def test_rocks_can_cover_two_squares_and_bury_whoever_has_nowhere_to_go():
    stage = trapped("rock", "# . #\n. H .\n# . #", at=(1, 0), also=[(1, 1)])
    walk(stage, (1, 0))
    stage.roll("3", "skull oval oval")
    assert (stage["hero"].sunk, stage["hero"].lp) == ("buried", 7)
    assert set(stage.state.rocks) == {(1, 0), (1, 1)}


def test_an_axe_that_bars_the_scramble_leaves_its_victim_under_the_rocks():
    traps = [{"kind": "rock", "at": (2, 0)}, {"kind": "axe", "at": (2, 0), "side": "E"}]
    stage = Stage(HALL, traps=traps)
    walk(stage, (2, 0))
    stage.roll("3", "oval oval oval")
    stage.choose((3, 0))
    stage.roll("skull oval")
    assert (stage["hero"].square, stage["hero"].sunk) == ((2, 0), "buried")


@pytest.mark.parametrize("kind", ["pit", "rock"])
def test_a_floor_that_bears_a_friend_never_leaves_two_figures_on_one_square(kind):
    stage = trapped(kind, "H F . .", at=(1, 0))
    walk(stage, (3, 0))
    assert (stage.prompt, where_and_lp(stage)) == (None, ((3, 0), 8))


@pytest.mark.rule("16.3")
@pytest.mark.rule("16.4")
@pytest.mark.parametrize("kind", ["spear", "axe"])
def test_a_blade_can_be_defended_against_only_once_it_is_known(kind):
    surprised, warned = (trapped(kind, at=(0, 0), side="E", known=k) for k in (False, True))
    for stage in (surprised, warned):
        walk(stage, (1, 0))
        stage.roll("skull skull")
    warned.roll("kite oval")
    assert (surprised.prompt, surprised["hero"].lp, warned["hero"].lp) == (None, 6, 7)


@pytest.mark.rule("16.4")
@pytest.mark.parametrize("place", [{"at": (1, 0), "side": "E"}, {"at": (2, 0)}])
def test_an_axe_that_wounds_ends_the_move_on_the_square_before_it(place):
    stage = trapped("axe", **place)
    walk(stage, (4, 0))
    stage.roll("skull oval")
    assert (where_and_lp(stage), stage.reach("hero")) == (((1, 0), 7), set())


@pytest.mark.rule("16.4")
def test_an_axe_that_misses_stops_nobody():
    stage = trapped("axe", at=(1, 0), side="E")
    walk(stage, (4, 0))
    stage.roll("oval kite")
    assert where_and_lp(stage) == ((4, 0), 8)


def test_an_axe_never_leaves_its_victim_on_a_friends_square():
    stage = trapped("axe", "H . F . .", side="E")
    walk(stage, (4, 0))
    stage.roll("skull oval")
    assert stage["hero"].square == (1, 0)


@pytest.mark.rule("16.5")
@pytest.mark.parametrize("place", [{"at": (1, 0), "side": "E"}, {"at": (2, 0)}])
def test_even_a_hidden_arrow_is_defended_as_a_shot_and_stops_nobody(place):
    stage = trapped("arrow", drawing=SHIELDED, **place)
    walk(stage, (4, 0))
    stage.roll("skull skull")
    assert (stage.prompt.seat, stage.prompt.roll.count) == ("hero", 1)
    stage.roll("kite")
    assert where_and_lp(stage) == ((4, 0), 7)


@pytest.mark.rule("16.5")
def test_a_line_of_arrows_fires_once_in_each_move():
    stage = trapped("arrow", at=(1, 0), also=[(2, 0), (3, 0)])
    walk(stage, (1, 0))
    stage.roll("skull oval")
    stage.step("hero", (2, 0), (3, 0), (4, 0))
    assert where_and_lp(stage) == ((4, 0), 7)
    stage.skip_to("hero")
    walk(stage, (3, 0))
    stage.roll("skull oval")
    assert stage["hero"].lp == 6


def deactivate(stage, *rolls):
    stage.do("deactivate", "hero", value=trap(stage))
    stage.roll(*rolls)


@pytest.mark.rule("12.2")
@pytest.mark.parametrize(
    ("complexity", "face", "result"),
    [(4, "4", "spent"), (4, "3", "known"), (9, "crown", "spent"), (1, "fumble", "known")],
)
def test_deactivating_takes_a_roll_of_the_complexity_and_failure_is_harmless(
    complexity, face, result
):
    stage = trapped("spear", at=(1, 0), known=True, complexity=complexity)
    deactivate(stage, face)
    assert (status(stage), stage.prompt, stage["hero"].lp, stage["hero"].ap) == (result, None, 8, 1)


@pytest.mark.rule("12.2")
@pytest.mark.rule("16.1D")
@pytest.mark.parametrize("kind", ["rock", "spear", "axe", "arrow"])
def test_a_deactivated_trap_is_walked_over(kind):
    stage = trapped(kind, at=(1, 0), known=True)
    deactivate(stage, "3")
    walk(stage, (4, 0))
    assert where_and_lp(stage) == ((4, 0), 8)


@pytest.mark.rule("12.2")
@pytest.mark.parametrize(
    ("picture", "place", "offered"),
    [
        ("H . .", {"at": (2, 0)}, False),
        ("H .\n. .", {"at": (1, 1)}, False),
        ("H|.", {"at": (1, 0)}, False),
        ("H . .", {"at": (0, 0), "side": "E"}, True),
        (". H .", {"at": (0, 0), "side": "E"}, True),
        (". . H", {"at": (0, 0), "side": "E"}, False),
        ("H . .", {"at": (1, 0), "known": False}, False),
    ],
)
def test_only_a_known_and_adjacent_trap_can_be_deactivated(picture, place, offered):
    stage = trapped("spear", picture, **{"known": True} | place)
    assert bool(stage.offer("deactivate", "hero")) == offered


@pytest.mark.rule("12.2")
def test_there_is_no_deactivating_beside_an_enemy():
    stage = trapped("spear", "m H .", known=True)
    with stage.refused("deactivate-engaged", "12.2"):
        deactivate(stage)


@pytest.mark.rule("16.6")
@pytest.mark.rule("16.7")
@pytest.mark.parametrize("kind", ["pit", "deep_pit"])
def test_a_pit_cannot_be_deactivated(kind):
    assert trapped(kind, at=(1, 0), known=True).offer("deactivate", "hero") is None


def test_nothing_outside_a_pit_can_be_deactivated_from_its_bottom():
    stage = Stage(HALL, traps=[{"kind": "spear", "at": (2, 0)}, {"kind": "pit", "at": (1, 0)}])
    stage.do("trap", trap(stage), value="known")
    walk(stage, (1, 0))
    assert stage.offer("deactivate", "hero") is None


def test_the_warlock_disarms_a_hidden_trap_unannounced_and_can_arm_it_again():
    stage = trapped("pit")
    log = stage.log()
    stage.do("trap", trap(stage), value="spent")
    assert stage.log() == log != stage.log(GAME_MASTER)
    walk(stage, (3, 0))
    assert where_and_lp(stage) == ((3, 0), 8)
    stage.do("trap", trap(stage), value="hidden")
    stage.step("hero", (1, 0))
    assert where_and_lp(stage) == ((2, 0), 7)


def test_the_warlock_clears_fallen_rocks_by_setting_their_trap_again():
    stage = trapped("rock")
    walk(stage, (2, 0))
    stage.roll("crown")
    stage.choose((1, 0))
    stage.do("trap", trap(stage), value="known")
    assert (2, 0) in stage.reach("hero")


def test_a_player_cannot_change_a_trap():
    stage = trapped("pit", known=True)
    with stage.refused("not-offered"):
        stage.do("trap", trap(stage), value="spent", by=phone("hero"))


def test_the_party_hears_nothing_of_a_trap_that_strikes_a_monster_in_the_dark():
    stage = trapped("magic", "H , , m\n# # # ,\n# # # ,", at=(3, 2), known=True)
    stage.skip_to(MASTER)
    heard = stage.log()
    stage.step("m1", (3, 2))
    stage.roll("skull kite")
    assert (stage["m1"].lp, stage.log()) == (2, heard)


@pytest.mark.rule("16.2")
def test_one_who_is_immune_to_traps_steps_clear_of_rocks_that_a_friend_sets_off():
    traps = [{"kind": "rock", "at": (1, 0), "also": [(2, 0)]}]
    charm = {"charm": {"name": "Charm", "slot": "trinket", "immune": ["traps"]}}
    stage = Stage(
        "H . F .", traps=traps, sheets={"friend": {"items": ("charm",)}}, content={"items": charm}
    )
    walk(stage, (1, 0))
    stage.roll("crown")
    assert (stage.prompt, stage["friend"].square, stage["friend"].lp) == (None, (3, 0), 8)


def test_what_a_magic_trap_drains_cites_the_trap():
    stage = trapped("magic", then=[{"do": "drain", "mp": 1}])
    walk(stage, (2, 0))
    assert [event.rule for event in stage.events if event.tone == "wound"] == ["16.1"]

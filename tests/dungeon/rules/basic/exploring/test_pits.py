import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER, MASTER

BOW = {"name": "Bow", "slot": "weapon", "shot": 1}
ARCHER = {"sheets": {"hero": {"items": ("toy_bow",)}}, "content": {"items": {"toy_bow": BOW}}}
ABYSS = {"~": "abyss"}


def pits(picture, *squares, kind="pit", known=False, **drawing):
    stage = Stage(picture, traps=[{"kind": kind, "at": at} for at in squares], **drawing)
    for trap in stage.scenario.adventure.traps if known else ():
        stage.do("trap", trap.id, value="known")
    return stage


def fallen(picture, kind="pit", **drawing):
    """The hero has walked from the first square into a pit on the second."""
    stage = pits(picture, (1, 0), kind=kind, **drawing)
    stage.move("hero", "4 4")
    stage.step("hero", (2, 0))
    return stage


def monster_in_a_pit(picture, at, **drawing):
    stage = pits(picture, at, known=True, **drawing)
    stage.skip_to(MASTER)
    stage.step("m1", at)
    stage.end_turn()
    return stage


@pytest.mark.rule("16.6")
def test_a_pit_wounds_undefended_and_ends_the_move_but_not_the_turn():
    stage = fallen("H . . .")
    hero = stage["hero"]
    assert (hero.square, hero.lp, hero.ap, stage.prompt) == ((1, 0), 7, 1, None)
    assert not stage.reach("hero")
    with stage.refused():
        stage.do("move", "hero")


def test_the_adventure_sets_how_much_a_pit_hurts():
    stage = Stage("H .", traps=[{"kind": "pit", "at": (1, 0), "damage": 4}])
    stage.move("hero", "1 1")
    stage.step("hero", (1, 0))
    assert stage["hero"].lp == 4


@pytest.mark.rule("16.6")
@pytest.mark.parametrize(("face", "farthest"), [("2", 3), ("crown", 8), ("fumble", 1)])
def test_climbing_out_next_turn_is_a_move_on_one_die(face, farthest):
    stage = fallen("H . . . . . . . . .")
    stage.skip_to("hero")
    stage.move("hero", face)
    assert max(stage.reach("hero"), default=(1, 0)) == (farthest, 0)


def test_once_out_of_the_pit_a_figure_rolls_both_dice_again():
    stage = fallen("H . . .")
    stage.skip_to("hero")
    stage.move("hero", "1")
    stage.step("hero", (2, 0))
    stage.skip_to("hero")
    stage.do("move", "hero")
    assert stage.prompt.roll.count == 2


@pytest.mark.rule("16.6")
def test_a_henchman_climbs_out_at_half_speed():
    stage = monster_in_a_pit("H . . . . . m", (5, 0))
    stage.skip_to(MASTER)
    assert min(stage.reach("m1")) == (3, 0)


@pytest.mark.rule("8.1")
def test_melee_works_into_a_pit_and_out_of_it():
    stage = monster_in_a_pit("H . m", (1, 0))
    stage.attack("hero", "m1", "skull kite", "kite kite")
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "skull kite", "oval oval")
    assert (stage["m1"].lp, stage["hero"].lp) == (1, 7)


@pytest.mark.rule("8.1")
def test_an_archer_in_a_pit_shoots_an_enemy_at_its_edge_and_can_be_struck():
    stage = pits("H . m", (1, 0), **ARCHER)
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    stage.shoot("hero", "m1", "crown")
    stage.attack("m1", "hero", "skull kite", "oval oval")
    assert (stage["m1"].lp, stage["hero"].lp) == (2, 6)


@pytest.mark.rule("16.7")
def test_a_deep_pit_costs_the_next_turn_and_is_left_on_one_die_with_a_friend_at_the_edge():
    stage = fallen("H . . .\n. F . .", "deep_pit")
    assert stage["hero"].lp == 6
    stage.skip_to("friend")
    stage.end_turn()
    assert (stage.state.round, stage.state.turn) == (2, "friend")
    stage.end_turn()
    stage.move("hero", "2")
    stage.step("hero", (3, 0))
    assert not stage["hero"].sunk


@pytest.mark.rule("16.7")
@pytest.mark.parametrize("picture", ["H . . .\nF . . .", "H . . .\n. F . .\n. m . ."])
@pytest.mark.parametrize("verb", ["move", "sneak"])
def test_nobody_leaves_a_deep_pit_without_an_adjacent_friend_whose_hands_are_free(picture, verb):
    stage = fallen(picture, "deep_pit")
    while (stage.state.round, stage.state.turn) != (3, "hero"):
        stage.end_turn()
    with stage.refused("needs-a-hand", "16.7"):
        stage.do(verb, "hero")


@pytest.mark.rule("16.9")
def test_a_figure_in_a_pit_can_be_shot_from_the_edge():
    stage = monster_in_a_pit("H . m", (1, 0), **ARCHER)
    stage.do("shoot", "hero", value="m1")
    stage.roll("skull")
    assert stage["m1"].lp == 1


@pytest.mark.rule("16.9")
def test_from_farther_off_a_shot_passes_over_a_figure_in_a_pit():
    stage = monster_in_a_pit("H . . m m", (2, 0), **ARCHER)
    with stage.refused("down-a-pit", "16.9"):
        stage.do("shoot", "hero", value="m1")
    assert stage.offer("shoot", "hero").values == ["m2"]


@pytest.mark.rule("6.15")
def test_a_stumble_beside_known_pits_ends_in_the_one_that_the_warlock_picks():
    stage = pits(". H . F", (0, 0), (2, 0), known=True)
    stage.move("hero", "fumble fumble")
    assert (stage.prompt.seat, stage.options) == (MASTER, {(0, 0), (2, 0)})
    stage.choose((0, 0))
    hero = stage["hero"]
    assert (hero.square, hero.sunk, hero.prone, hero.lp) == ((0, 0), "pit", False, 7)
    assert stage.state.turn == "friend"


@pytest.mark.rule("6.15")
def test_a_stumble_beside_a_hidden_pit_is_only_a_stumble():
    stage = pits("H . F", (1, 0))
    stage.move("hero", "fumble fumble")
    assert (stage["hero"].square, stage["hero"].prone, stage.state.traps) == ((0, 0), True, {})


def test_a_stumble_that_an_axe_keeps_out_of_the_pit_still_ends_on_the_floor():
    traps = [{"kind": "pit", "at": (1, 0)}, {"kind": "axe", "at": (0, 0), "side": "E"}]
    stage = Stage("H . F", traps=traps)
    stage.do("trap", stage.scenario.adventure.traps[0].id, value="known")
    stage.move("hero", "fumble fumble", "skull oval")
    assert (stage["hero"].square, stage["hero"].prone) == ((0, 0), True)


@pytest.mark.rule("6.15")
def test_an_abyss_is_a_deep_pit_to_whoever_stumbles_into_it():
    stage = Stage("H ~ F", legend=ABYSS)
    stage.move("hero", "fumble fumble")
    assert (stage["hero"].square, stage["hero"].sunk, stage["hero"].lp) == ((1, 0), "deep_pit", 6)
    stage.skip_to("hero")
    assert stage.state.round == 3
    stage.move("hero", "1")
    assert stage.reach("hero") == {(0, 0)}


@pytest.mark.rule("6.15")
def test_an_adventure_can_make_its_abyss_lethal():
    stage = Stage("H ~ F", legend=ABYSS, lethal_abyss=True)
    stage.move("hero", "fumble fumble")
    assert stage["hero"].status == "eliminated"


@pytest.mark.rule("16.7")
def test_one_free_friend_at_the_edge_is_enough():
    stage = pits("H . F m\n. T . .", (1, 0), kind="deep_pit")
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    for seat in ("friend", "friend", "hero"):
        stage.skip_to(seat)
    assert (stage.state.round, stage.offer("move", "hero").barred) == (3, None)


@pytest.mark.rule("16.6")
def test_a_guard_who_is_pushed_into_a_pit_cannot_use_its_action_to_climb_out():
    stage = pits(". H . . m\n# # . . m", (0, 0), switches=["on_guard"])
    stage.do("on_guard", "hero")
    stage.step("m1", (3, 0))
    stage.choose("beside")
    stage.step("m1", (2, 0))
    stage.choose("no")
    stage.attack("m1", "hero", "oval oval", "fumble oval", "3")
    stage.choose((0, 0))
    stage.step("m2", (2, 1))
    stage.do("remove", "m1")
    stage.step("m2", (1, 0))
    stage.choose("yes")
    with stage.refused("not-out-yet", "16.6"):
        stage.do("move", "hero")


@pytest.mark.rule("16.9")
def test_from_a_pit_a_shot_reaches_only_its_edge():
    stage = fallen("H . . m", **ARCHER)
    with stage.refused("from-a-pit", "16.9"):
        stage.do("shoot", "hero", value="m1")


@pytest.mark.rule("6.8")
def test_nobody_passes_a_friend_who_has_an_enemy_in_a_pit_beside_them():
    stage = monster_in_a_pit("H F .\n# . m", (1, 1))
    stage.move("hero", "2 2")
    assert not stage.reach("hero")


@pytest.mark.parametrize("switch", ["set_movement", "rolled_movement"])
def test_the_house_s_ways_of_moving_are_slower_out_of_a_pit_too(switch):
    def farthest(stage):
        if stage.offer("move", "hero") and not stage.reach("hero"):
            stage.do("move", "hero")
            while stage.prompt:
                stage.roll("4 " * stage.prompt.roll.count)
        return max(stage.reach("hero"))[0] - stage["hero"].square[0]

    stage = pits("H" + " ." * 14, (1, 0), switches=[switch])
    assert farthest(stage) == 8
    stage.step("hero", (1, 0))
    stage.skip_to("hero")
    assert farthest(stage) == 4


def test_the_warlock_is_offered_the_end_when_nobody_is_fit_to_come_to_a_deep_pit():
    stage = fallen("H . . . F", "deep_pit", switches=["training", "followers"])
    assert not stage.view(GAME_MASTER).stranded
    stage.do("mp", "friend", value=-1)
    assert stage.view(GAME_MASTER).stranded
    stage.do("follower", "hero", value="sellsword")
    assert not stage.view(GAME_MASTER).stranded


@pytest.mark.rule("16.7")
@pytest.mark.parametrize(
    ("picture", "stranded"),
    [
        ("H . .|. F", True),
        ("H . . I F", True),
        ("H . . = F", False),
        ("H . .+. F", False),
        ("H . .?. F", False),
    ],
)
def test_only_the_warlock_learns_that_no_way_leads_a_friend_to_a_deep_pit(picture, stranded):
    stage = fallen(picture, "deep_pit")
    assert (stage.view(GAME_MASTER).stranded, stage.view().stranded) == (stranded, False)


def test_rocks_that_fall_behind_the_last_friend_leave_nobody_to_come():
    traps = [{"kind": "deep_pit", "at": (1, 0)}, {"kind": "rock", "at": (4, 0)}]
    stage = Stage("H . . F . .", traps=traps)
    stage.move("hero", "1 1")
    stage.step("hero", (1, 0))
    stage.end_turn()
    stage.move("friend", "1 1")
    stage.step("friend", (4, 0))
    stage.roll("3", "oval oval oval")
    stage.choose((5, 0))
    assert stage.view(GAME_MASTER).stranded


def test_nobody_is_dug_out_on_to_a_known_pit():
    traps = [{"kind": "rock", "at": (1, 1)}, {"kind": "pit", "at": (1, 0)}]
    stage = Stage("# . #\nH . F", traps=traps)
    stage.do("trap", stage.scenario.adventure.traps[1].id, value="known")
    stage.move("hero", "1 1")
    stage.step("hero", (1, 1))
    stage.roll("fumble", "oval oval oval")
    assert (stage["hero"].square, stage["hero"].sunk) == ((0, 1), "")

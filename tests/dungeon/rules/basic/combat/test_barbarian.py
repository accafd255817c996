import pytest

from tests.support.dungeon.stage import Stage
from tqt.dungeon.model.cards import Condition, Item, Power
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.engine.seats import MASTER

SHEETS = {
    "barbarian": {"attack": 2, "items": ()},
    "minion": {"lp": 9},
    "friend": {"tags": ("barbarian",)},
}
CLANSMAN = """
    B . . . .
    # # F # #
"""


def onslaught(faces, picture="B m . . .", **minion):
    stage = Stage(picture, sheets=SHEETS | {"minion": SHEETS["minion"] | minion})
    stage.attack("barbarian", "m1", faces, "kite kite")
    return stage


@pytest.mark.rule("barbarian/onslaught")
def test_each_crown_pushes_the_target_and_lets_him_follow():
    stage = onslaught("crown crown")
    assert (stage.prompt.seat, stage["m1"].lp) == ("barbarian", 7)

    for choice in ((2, 0), "yes", (3, 0), "yes"):
        stage.choose(choice)

    assert (stage.tokens(), stage.prompt) == ({"barbarian": (2, 0), "m1": (3, 0)}, None)


@pytest.mark.rule("barbarian/onslaught")
def test_he_cannot_push_again_without_following():
    stage = onslaught("crown crown")
    stage.choose((2, 0))
    stage.choose("no")
    assert (stage.tokens(), stage.prompt) == ({"barbarian": (0, 0), "m1": (2, 0)}, None)


@pytest.mark.rule("barbarian/onslaught")
def test_he_need_not_push():
    stage = onslaught("crown skull")
    stage.choose("no")
    assert (stage["m1"].square, stage.prompt) == ((1, 0), None)


@pytest.mark.rule("barbarian/onslaught")
def test_there_is_no_push_without_a_crown_a_survivor_or_room():
    assert onslaught("skull skull").prompt is None
    assert onslaught("crown crown", lp=2).prompt is None
    assert onslaught("crown crown", "B m|.").prompt is None


@pytest.mark.rule("barbarian/onslaught")
def test_a_big_monster_is_pushed_like_any_other_while_large_figures_are_off():
    stage = onslaught("crown skull", tags=("large",))
    stage.choose((2, 0))
    assert stage["m1"].square == (2, 0)


@pytest.mark.rule("16.6")
def test_he_pushes_from_a_pit_but_does_not_follow_out_of_it():
    stage = Stage("B . m .", sheets=SHEETS, traps=[{"kind": "pit", "at": (1, 0)}])
    stage.move("barbarian", "1 1")
    stage.step("barbarian", (1, 0))
    stage.attack("barbarian", "m1", "crown kite", "kite kite")
    stage.choose((3, 0))
    assert (stage.prompt, stage["barbarian"].sunk) == (None, "pit")


def test_nobody_else_s_crowns_push():
    stage = Stage("H m .")
    stage.attack("hero", "m1", "crown kite", "kite kite")
    assert stage.prompt is None


@pytest.mark.rule("barbarian/clan-rivalry")
def test_he_walks_past_another_barbarian_but_does_not_stop_beside_him():
    stage = Stage(CLANSMAN, sheets=SHEETS, party=["barbarian", "friend"], starts=[[0, 0], [2, 1]])
    stage.move("barbarian", "2 2")
    assert stage.reach("barbarian") == {(1, 0), (3, 0), (4, 0)}


@pytest.mark.rule("barbarian/clan-rivalry")
def test_he_does_not_pass_through_another_barbarian():
    stage = Stage("B . . F . . .", sheets=SHEETS)
    stage.skip_to("barbarian")
    stage.move("barbarian", "6 6")
    assert stage.reach("barbarian") == {(1, 0)}


@pytest.mark.rule("barbarian/clan-rivalry")
def test_the_rivalry_does_not_bind_the_warlock_leading_him():
    stage = Stage(CLANSMAN, sheets=SHEETS)
    stage.skip_to("barbarian")
    stage.move("barbarian", "fumble 1", "1 1")
    assert stage.reach("barbarian") == {(1, 0), (2, 0)}


@pytest.mark.rule("barbarian/robust")
@pytest.mark.parametrize(
    ("slot", "tags", "gain"),
    [("helmet", (), 1), ("armor", ("tailored",), 1), ("armor", (), 0), ("shield", (), 0)],
)
def test_only_helmets_and_tailored_armor_protect_him(slot, tags, gain):
    stage = Stage(
        "B m",
        sheets={"barbarian": {"defense": 2, "items": ("gear",)}},
        content={"items": {"gear": Item("Gear", slot=slot, defense=1, tags=tags)}},
    )
    stage.skip_to(MASTER)
    stage.attack("m1", "barbarian", "skull skull")
    assert stage.prompt.roll.count == 2 + gain


@pytest.mark.rule("barbarian/claymore")
def test_the_claymore_gives_two_attack_dice():
    stage = Stage("B m", sheets={"barbarian": {"attack": 1}})
    stage.attack("barbarian", "m1")
    assert stage.prompt.roll.count == 3


@pytest.mark.rule("barbarian/claymore")
@pytest.mark.parametrize(("fumble", "afraid"), [("crown", False), ("2", True)])
def test_he_knows_no_fear_until_he_is_disarmed(fumble, afraid):
    howl = Power((Afflict("dread"),), target="enemy", tags=("fear",))
    stage = Stage(
        "B m",
        sheets={"barbarian": {"attack": 0}, "minion": {"items": ("horn",)}},
        content={
            "items": {"horn": Item("Horn", slot="trinket", use=howl)},
            "conditions": {"dread": Condition("Dread", icon="ban")},
        },
    )
    stage.attack("barbarian", "m1", "oval fumble", fumble, "kite kite")
    stage.skip_to(MASTER)

    stage.do("use:horn", "m1", square=(0, 0))

    assert bool(stage["barbarian"].conditions) == afraid


def test_he_does_not_step_in_beside_another_barbarian():
    stage = Stage("B m . .\n# F # #", sheets=SHEETS)
    stage.skip_to("barbarian")
    stage.attack("barbarian", "m1", "crown oval", "kite kite")
    stage.choose((2, 0))
    assert (stage.prompt, stage["barbarian"].square) == (None, (0, 0))

import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage
from tqt.dungeon.model.cards import Item

ARCHER = {
    "sheets": {"hero": {"items": ("bow",)}},
    "content": {"items": {"bow": Item("Bow", slot="weapon", shot=2, range=3)}},
}


@pytest.mark.rule("10.5", "H9.16")
def test_cover_and_range_add_their_dice():
    stage = BookStage("hero", "minion", switches=["difficult_shot"], **ARCHER)

    stage.do("shoot", "hero", value="m1", chips=["cover:1", "range:20"])
    stage.roll("skull skull")

    assert (stage.prompt.key, stage.prompt.roll.count) == ("cover", 3)


def test_a_chip_holds_for_one_action():
    stage = BookStage("hero", "minion", **ARCHER)
    stage.do("shoot", "hero", value="m1", chips=["cover:1"])
    stage.roll("skull kite", "oval")

    stage.shoot("hero", "m1", "skull kite")

    assert (stage.prompt, stage["m1"].lp) == (None, 2)


@pytest.mark.parametrize(
    ("chips", "code"),
    [
        (["cover:1", "cover:2"], "one-chip"),
        (["cover:1", "cover:1"], "not-a-choice"),
        (["cover:9"], "not-a-choice"),
        (["range:10"], "not-a-choice"),
    ],
)
def test_chips_that_are_not_on_offer_are_refused(chips, code):
    stage = BookStage("hero", "minion", **ARCHER)

    with stage.refused(code):
        stage.do("shoot", "hero", value="m1", chips=chips)


def test_a_table_on_screen_takes_no_chips_and_no_fields():
    stage = Stage("H . m", **ARCHER)

    for extra in ({"chips": ["cover:1"]}, {"text": "Boo"}):
        with stage.refused("not-a-choice"):
            stage.do("shoot", "hero", value="m1", **extra)


@pytest.mark.rule("H8.18")
@pytest.mark.parametrize(("chips", "dice"), [([], 2), (["charge"], 3)])
def test_a_charge_is_a_chip(chips, dice):
    stage = BookStage("hero", "minion", switches=["charge"])

    stage.do("attack", "hero", value="m1", chips=chips)

    assert stage.prompt.roll.count == dice


@pytest.mark.rule("8.12")
def test_a_stray_blow_falls_on_the_friend_who_was_ticked():
    stage = BookStage("hero friend third", "minion")

    stage.do("attack", "hero", value="m1", chips=["beside:third"])
    stage.roll("skull fumble", "4", "skull skull")

    assert [stage[id].lp for id in ("friend", "third", "m1")] == [8, 7, 3]


@pytest.mark.parametrize(("named", "lp"), [("friend", [7, 3]), ("no", [8, 2])])
def test_with_no_friend_ticked_a_stray_blow_is_one_question(named, lp):
    stage = BookStage("hero friend", "minion")
    stage.attack("hero", "m1", "skull fumble", "4")

    stage.choose(named)
    stage.roll("skull skull")

    assert [stage["friend"].lp, stage["m1"].lp] == lp


@pytest.mark.rule("8.12")
def test_a_dropped_weapon_stays_down_until_its_owner_is_said_to_be_clear():
    sword = {"items": {"sword": Item("Sword", slot="weapon", attack=1)}}
    stage = BookStage("hero", "minion", sheets={"hero": {"items": ("sword",)}}, content=sword)
    stage.attack("hero", "m1", "kite kite fumble", "2", "kite kite")
    assert stage["hero"].dropped == ["sword"]

    stage.do("rearm", "hero")

    assert stage["hero"].dropped == []


def test_an_area_reaches_its_target_and_those_who_are_ticked():
    use = {"target": "enemy", "area": 1, "effects": [{"do": "wound", "lp": 1}]}
    stage = BookStage(
        "hero",
        "minion minion minion",
        sheets={"hero": {"abilities": ("roar",)}},
        content={"abilities": {"roar": {"name": "Roar", "use": use}}},
    )

    stage.do("use:roar", "hero", square=stage["m1"].square, chips=["area:m3"])

    assert [stage[id].lp for id in ("hero", "m1", "m2", "m3")] == [8, 2, 3, 2]

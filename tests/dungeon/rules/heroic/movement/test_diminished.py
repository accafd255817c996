import pytest

from tests.support.dungeon.stage import Stage

GEAR = {
    "toy_mail": {"name": "Mail", "slot": "armor", "defense": 2, "shot_defense": 3},
    "toy_shield": {"name": "Shield", "slot": "shield", "defense": 1},
    "toy_helmet": {"name": "Helmet", "slot": "helmet", "defense": 1},
}


def armored(switches, most=12):
    sheets = {"hero": {"items": tuple(GEAR), "max_move": most}}
    return Stage("H" + " ." * 13, switches=switches, sheets=sheets, content={"items": GEAR})


@pytest.mark.rule("H6.19")
@pytest.mark.parametrize(("most", "left"), [(12, 9), (8, 5), (7, 7)])
def test_armor_and_shield_slow_those_who_could_move_eight(most, left):
    assert max(armored(["natural", "diminished"], most).reach("hero")) == (left, 0)
    assert max(armored(["natural"], most).reach("hero")) == (most, 0)


@pytest.mark.rule("H6.19")
@pytest.mark.parametrize(("faces", "squares"), [("6 5", 9), ("crown 1", 9), ("2 3", 5)])
def test_it_caps_a_roll_and_takes_nothing_off_a_low_one(faces, squares):
    stage = armored(["diminished"])
    stage.move("hero", faces)
    assert max(stage.reach("hero")) == (squares, 0)

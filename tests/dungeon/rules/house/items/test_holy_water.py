"""Holy Water (P7.1)."""

import pytest

from tests.support.dungeon.stage import Stage

pytestmark = pytest.mark.rule("house/holy-water")

USE = "use:holy_water"


def crypt(*switches, lp=9):
    sheets = {"hero": {"items": ("holy_water",)}, "minion": {"tags": ("undead",), "lp": lp}}
    return Stage("H m m\nv . .", sheets=sheets, switches=switches)


def splash(stage, face, pips):
    stage.do(USE, "hero", square=(1, 0))
    stage.roll(face, str(pips))
    assert (stage.prompt, stage["hero"].items) == (None, [])
    return stage["m1"]


@pytest.mark.parametrize(
    ("face", "lost"),
    [("skull", [1, 1, 1, 2, 2, 2]), ("kite", [1, 1, 2, 2, 3, 3]), ("oval", [1, 2, 3, 4, 5, 6])],
)
def test_two_dice_give_the_wound(face, lost):
    assert [9 - splash(crypt("holy_water"), face, pips).lp for pips in range(1, 7)] == lost


def test_it_reaches_only_an_adjacent_undead():
    assert list(crypt("holy_water").offer(USE, "hero").squares) == [(1, 0)]


def test_without_the_switch_it_is_the_plain_card():
    stage = crypt()
    stage.do(USE, "hero", square=(1, 0))
    assert (stage.prompt, stage["m1"].lp) == (None, 6)


@pytest.mark.parametrize(("pips", "status"), [(2, "on_board"), (3, "eliminated")])
def test_downed_then_applies(pips, status):
    assert splash(crypt("holy_water", "downed", lp=2), "oval", pips).status == status


@pytest.mark.parametrize("switches", [(), ("holy_water",)])
def test_drinking_it_cures_a_disease(switches):
    stage = crypt("diseased", *switches)
    assert stage.offer("drink_holy", "hero") is None
    stage.do("ail", "hero", value="diseased")
    stage.do("drink_holy", "hero")
    assert stage["hero"].items == []
    assert stage.log()[-1] == "Hero is no longer Diseased."

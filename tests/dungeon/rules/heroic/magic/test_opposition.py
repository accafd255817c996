"""Elemental opposition (H11.11)."""

import pytest

from tests.support.dungeon.spells import SpellStage, cast, spell
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.dungeon.rules.effects.magic.summon import Summon

pytestmark = pytest.mark.rule("H11.11")

ELEMENTS = ("aer", "ignis", "terra", "aqua")
OPPOSITES = [{"ignis", "aqua"}, {"terra", "aer"}]


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize("body", ELEMENTS)
@pytest.mark.parametrize("element", ELEMENTS)
def test_its_own_element_does_nothing_and_the_opposite_double(element, body, on):
    kind = f"{body}_elemental"
    stage = SpellStage(
        "H . e",
        {"bolt": spell(Wound(2), element=element, target="figure")},
        *["opposition"] * on,
        legend={"e": kind},
        sheets={kind: {"lp": 9, "abilities": ()}},
    )
    cast(stage, "bolt", (2, 0))
    by_the_rule = 0 if element == body else 4 if {element, body} in OPPOSITES else 2
    assert 9 - stage["m1"].lp == (by_the_rule if on else 2)


def summoned(element, *switches):
    spells = {
        "call": spell(Summon("ignis_elemental"), element=element),
        "bolt": spell(Blast(3), element=element, target="figure"),
    }
    stage = SpellStage("H . .", spells, *switches)
    cast(stage, "call")
    cast(stage, "bolt", (1, 0))
    return stage


def test_the_wounds_of_dice_are_doubled_too():
    stage = summoned("aqua", "opposition")
    stage.roll("skull kite kite")
    assert stage["e-call"].lp == 3 - 2


@pytest.mark.parametrize(
    ("element", "switches", "kept"),
    [("aqua", ["opposition"], False), ("aqua", [], True), ("aer", ["opposition"], True)],
)
def test_an_elemental_dispersed_by_its_opposite_takes_its_card_along(element, switches, kept):
    stage = summoned(element, *switches)
    stage.roll("skull skull skull")
    assert not stage["e-call"].on_board
    assert ("call" in stage["hero"].hand) == kept

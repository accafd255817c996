import pytest

from tests.support.conformance import each_case
from tests.support.dungeon.stage import Stage
from tqt.dungeon.model.cards import Item


@pytest.mark.rule(
    "house/vulnerability",
    "house/resistance",
    "house/immunity",
    "house/absorption",
    "house/stacking",
)
@each_case("elements")
def test_fire_damage(case):
    charms = {
        f"charm{n}": Item("Charm", slot="trinket", affinities=(("fire", level),))
        for n, level in enumerate(case["sources"])
    }
    stage = Stage(
        "H m",
        sheets={
            "hero": {"attack": case["damage"], "items": ("torch",)},
            "minion": {"lp": case["max_lp"], "defense": 1, "items": tuple(charms)},
        },
        content={
            "items": charms | {"torch": Item("Torch", slot="weapon", attack=1, tags=("fire",))}
        },
        switches=["elements"],
    )
    stage.do("lp", "m1", value=case["lp"])

    stage.attack("hero", "m1", "skull " * (case["damage"] + 1), "oval")
    if stage.prompt:
        stage.roll(case["die"])

    assert not stage.prompt
    assert {"lp": stage["m1"].lp} == case["expect"]

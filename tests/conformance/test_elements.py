from functools import partial

import pytest

from tests.support.conformance import each_case, with_and_without_a_map
from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.model.cards import Item
from tqt.engine.seats import GAME_MASTER

ROLLING = {"Vulnerable to Fire", "Resists Fire", "Absorbs Fire"}


@pytest.mark.rule(
    "house/vulnerability",
    "house/resistance",
    "house/immunity",
    "house/absorption",
    "house/stacking",
)
@with_and_without_a_map
@each_case("elements")
def test_fire_damage(case, has_map):
    charms = {
        f"charm{n}": Item("Charm", slot="trinket", affinities=(("fire", level),))
        for n, level in enumerate(case["sources"])
    }
    table = partial(Stage, "H m") if has_map else partial(BookStage, "hero", "minion")
    stage = table(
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
    badges = stage.view(GAME_MASTER, "m1").survey.sheet.badges
    level = [words(badge.text).partition(" (")[0] for badge in badges]

    stage.attack("hero", "m1", "skull " * (case["damage"] + 1), "oval")
    # Every case lists a die, but only these levels roll it.
    if case["damage"] and ROLLING.intersection(level):
        assert stage.prompt and stage.prompt.key == "affinity"
        stage.roll(case["die"])

    assert not stage.prompt
    assert {"lp": stage["m1"].lp} == case["expect"]

"""Two maps that differ only in something hidden must look and answer alike to the party."""

from itertools import product

import pytest

from tests.support.dungeon.spells import spell, with_spells
from tests.support.dungeon.stage import door, phone
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.dungeon.rules.effects.magic.free_square import Teleport
from tqt.dungeon.rules.effects.magic.summon import Summon
from tqt.engine.commands import Command, Refusal
from tqt.engine.seats import SPECTATOR

HERO = phone("hero")
PLAIN = """
    C H . . . . .|.
        -
    F .|.|. . . .|.
"""
SPELLS = {
    "blink": spell(Teleport(), target="free_square"),
    "burst": spell(Wound(1), target="square", area=2, affects="enemies"),
    "call": spell(Summon("minion")),
}
BOW = {"name": "Bow", "slot": "weapon", "shot": 1}
GOLD = [{"do": "gold", "coins": 5}]
TRAPS = {
    **{kind: {"kind": kind, "at": (2, 0)} for kind in ("pit", "deep_pit", "rock", "magic")},
    **{kind: {"kind": kind, "at": (1, 0), "side": "E"} for kind in ("spear", "axe", "arrow")},
    "in a chest": {"kind": "spear", "at": (0, 0)},
}
SECRETS = {
    **{f"trap: {name}": (PLAIN, {"traps": [trap]}) for name, trap in TRAPS.items()},
    "treasure": (PLAIN, {"treasures": [{"at": (2, 0), "then": GOLD}]}),
    "a chest's contents": (PLAIN, {"treasures": [{"at": (0, 0), "then": GOLD}]}),
    "hoard": (PLAIN, {"hoards": [(2, 0)]}),
    "secret door": (PLAIN.replace("F .|.", "F .?."), {}),
    "unseen enemy": (PLAIN.replace("|.|", "|m|"), {}),
}
VERBS = [
    *("step", "open", "attack", "shoot", "deactivate", "exchange", "trap", "door"),
    *("operate:chest", "operate:pile", "cast:blink", "cast:burst"),
]
SQUARES = [None, *product(range(8), range(2))]
IDS = [
    *("h1", "m1", "friend", door((1, 1), (2, 1))),
    *(f"{kind}-2-0" for kind in ("pit", "deep_pit", "rock", "magic")),
    *(f"{kind}-1E0" for kind in ("spear", "axe", "arrow")),
]


def staged(picture, fields):
    sheets = {"hero": {"magic": 1, "items": ("toy_bow",)}}
    content, legend = {"items": {"toy_bow": BOW}}, {"C": "chest"}
    return with_spells(picture, SPELLS, sheets=sheets, content=content, legend=legend, **fields)


def refusal(stage, command):
    try:
        stage.match.submit(HERO, command, stage.mode)
    except Refusal as refused:
        return refused.reason
    return None


def known(stage):
    """All that a phone or the TV can learn without committing to an action."""
    stamp = stage.match.stamp("hero")
    tries = [
        *(Command(verb, "hero", stamp, square) for verb in VERBS for square in SQUARES),
        *(Command(verb, "hero", stamp, value=id) for verb in VERBS for id in IDS),
        *(Command(verb, id, stamp) for verb in VERBS for id in IDS),
    ]
    return (
        [stage.view(viewer, id) for viewer in (HERO, SPECTATOR) for id in ("", "hero", *IDS)],
        stage.match.offers(HERO),
        stage.log(HERO),
        [refusal(stage, command) for command in tries],
    )


@pytest.mark.rule("T7")
@pytest.mark.rule("7.1")
@pytest.mark.parametrize("secret", SECRETS)
def test_offers_views_and_refusals_give_no_hidden_thing_away(secret):
    plain, other = staged(PLAIN, {}), staged(*SECRETS[secret])
    assert known(plain) == known(other)
    for stage in (plain, other):
        stage.move("hero", "4 4")
    assert (6, 0) in other.reach("hero")
    assert known(plain) == known(other)


@pytest.mark.rule("T7")
@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("kind", ["traps", "treasure", "doors"])
def test_a_search_from_too_far_off_comes_out_the_same(secret, kind):
    stages = staged(PLAIN, {}), staged(*SECRETS[secret])
    for stage in stages:
        stage.do("place", "hero", square=(7, 0))
        stage.do("search", "hero", value=kind)
    plain, other = ((stage.view(HERO), stage.log(), stage.state.searched) for stage in stages)
    assert plain == other


@pytest.mark.rule("T7")
def test_a_monster_that_has_walked_into_the_dark_forbids_and_suffers_nothing():
    stages = []
    for square in ((2, 1), (7, 1)):
        stage = staged(PLAIN, {})
        stage.do("add", "cast", square=(6, 0), value="minion")
        stage.do("place", "m1", square=square)
        stages.append(stage)
    assert known(stages[0]) == known(stages[1])
    for stage in stages:
        stage.do("search", "hero", value="doors")
        stage.send(HERO, Command("cast:burst", "hero", stage.match.stamp("hero"), (2, 0)))
    assert known(stages[0]) == known(stages[1])

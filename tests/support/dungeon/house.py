"""Stages for the house rules."""

from msgspec.structs import replace

from tests.support.dungeon.campaign import recruit
from tests.support.dungeon.stage import Stage, draw
from tqt.engine.seats import GAME_MASTER

CARRYING_MAP = """
    H F . . . . . . >
    . . . . . . . . m
"""


def over_the_friend(*switches, **fields):
    stage = Stage(CARRYING_MAP, switches=["unconscious", *switches], **fields)
    stage.do("lp", "friend", value=0)
    stage.move("hero", "1 1")
    stage.step("hero", (1, 0))
    assert stage["hero"].square == stage["friend"].square == (1, 0)
    return stage


def laden(*switches):
    stage = over_the_friend(*switches)
    stage.skip_to("hero")
    stage.do("shoulder", "hero", value="friend")
    return stage


HALL = """
    . . . . . . . .
    H . . . . . . .
    . . . . . . . .
"""


def drunk(picture="H . .", *switches, hero=None, **fields):
    stage = Stage(picture, switches=["drunk", *switches], sheets={"hero": hero or {}}, **fields)
    stage.do("ail", "hero", value="drunk")
    return stage


def pips(stage, figure="hero"):
    return [pip.left for pip in stage.view(GAME_MASTER, figure).survey.sheet.pips]


def staged(picture, *party, switches=(), only_spell="", **drawing):
    scenario, _party = draw(picture, **drawing)
    if only_spell:
        spells = {only_spell: scenario.content.spells[only_spell]}
        scenario = replace(scenario, content=replace(scenario.content, spells=spells))
    return Stage(replace(scenario, party=party), party=[], switches=switches)


def hired(*kinds, picture="H . m\n. . .", also=(), **fields):
    return staged(picture, recruit(followers=kinds, **fields), switches=["followers", *also])


FIRST, SECOND = "f-hero-0", "f-hero-1"

"""A stage with a summoned elemental."""

from tests.support.dungeon.spells import cast, spell, with_spells
from tqt.dungeon.model.cards import Sheet
from tqt.dungeon.rules.effects.magic.summon import Summon

GUST = "e-call"
SLING = {"name": "Sling", "slot": "weapon", "shot": 1}
SHEETS = {
    "gust": Sheet(
        "Gust", rank="elemental", attack=1, defense=1, max_move=4, lp=3, items=("toy_sling",)
    ),
    "minion": {"items": ("toy_sling",), "magic": 1, "mp": 3},
}
ROOM = "H . . . .\n. . . . m"


def summoned(picture=ROOM, chaos=None):
    """The hero has called an elemental to the square east of it."""
    spells = {"call": spell(Summon("gust"))} | ({"hex": chaos} if chaos else {})
    stage = with_spells(picture, spells, sheets=SHEETS, content={"items": {"toy_sling": SLING}})
    cast(stage, "call")
    if stage.prompt:
        stage.choose("E")
    return stage


def controlled(picture=ROOM):
    stage = summoned(picture)
    stage.skip_to("hero")
    stage.do(f"control:{GUST}", "hero")
    return stage

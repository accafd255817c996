"""The optional rules that ask nothing about position do with miniatures what they do on screen."""

from typing import NamedTuple

import pytest

from tests.support.dungeon.miniatures import MiniatureStage, at_both_tables
from tqt.engine.seats import GAME_MASTER


class Trial(NamedTuple):
    switches: str
    steps: tuple[str, ...]
    """Each is a verb, a subject and perhaps a value or @target, or ">" and the answer."""
    said: str
    hero: dict = {}
    foe: dict = {}
    skill: str = ""
    spells: tuple[str, ...] | None = None


BLOW, BLOWN = "attack hero m1", "attack m1 hero"
CROWNS = BLOW, "> crown crown", "> kite kite"
CASTER = {"magic": 1, "mp": 9}
WITCH = {"magic": 1, "mp": 9, "rank": "antagonist"}
TRIALS = {
    "diminished": Trial(
        "diminished", ("move hero", "> 6 6"), "may move 11", {"items": ("heater_shield",)}
    ),
    "bare handed": Trial(
        "bare_handed", (BLOW, "> skull skull", "> kite kite", BLOWN), "wears off", foe={"mp": 5}
    ),
    "opposition": Trial(
        "opposition",
        ("cast:ember hero @m1", "> skull*"),
        "double damage",
        CASTER,
        {"rank": "elemental", "tags": ("aqua",)},
        spells=("ember",),
    ),
    "euphoria": Trial("euphoria", CROWNS, "draws a Heroic card"),
    "ill-fated": Trial("ill_fated", (BLOW, "> fumble fumble"), "draws an Ill-Fated card"),
    "primordial chaos": Trial("primordial_chaos", (), "a Primordial Chaos spell", foe=WITCH),
    "blood spells": Trial(
        "blood_spells",
        ("deal_blood hero any", "cast:boiling_blood hero @m1"),
        "LP for it",
        CASTER,
        spells=("boiling_blood",),
    ),
    "shocked": Trial(
        "elements shocked",
        ("cast:spark hero @m1", "> skull*", "> kite"),
        "is Shocked",
        CASTER,
        {"mp": 9},
        spells=("spark",),
    ),
    "unconscious henchmen": Trial(
        "unconscious unconscious_henchmen", ("dial:lp m1 -1",), "not dead yet", foe={"lp": 1}
    ),
    "holy water": Trial(
        "holy_water",
        ("use:holy_water hero @m1", "> oval", "> 4"),
        "loses 4 LP",
        {"items": ("holy_water",)},
        {"tags": ("undead",)},
    ),
    "foreign scrolls": Trial(
        "foreign_scrolls",
        ("recite:chaos_scroll_of_ruin hero @m1", "> oval"),
        "crumbles away",
        {"items": ("chaos_scroll_of_ruin",)},
    ),
    "spell books": Trial("spell_books", ("grant hero book_of_aer",), "leafs through"),
    "small gold": Trial("small_gold", ("gold hero 50",), "0 → 10"),
    "destabilize": Trial("training", CROWNS, "next turn: Destabilize", skill="destabilize"),
    "incapacitate": Trial("training", CROWNS, "next turn: Incapacitate", skill="incapacitate"),
    "progressive damage": Trial("training", CROWNS, "loses 3 LP", skill="progressive_damage"),
    "perfect attack": Trial(
        "training", (BLOW, "> crown skull", "> kite"), "loses 2 LP", skill="perfect_attack"
    ),
    "neutralize": Trial(
        "training", (BLOW, "> crown fumble", "> yes"), "gives up a crown", skill="neutralize"
    ),
    "heroic dice": Trial(
        "training", ("> 2", BLOW, "> 2", "> skull"), "rolls a Heroic Die", skill="heroic_dice"
    ),
    "resistance to magic": Trial(
        "training",
        ("cast:hex m1 @hero", "> yes", "> kite*"),
        "shakes off the spell",
        foe=WITCH,
        skill="resistance_to_magic",
        spells=("hex",),
    ),
    "the mage empties": Trial(
        "training",
        ("cast:stone_skin:empty hero @hero",),
        "empties a card",
        CASTER,
        skill="mage_empties",
        spells=("stone_skin",),
    ),
    "magic springs forth": Trial(
        "training",
        ("dial:lp hero -1",),
        "draws a Primordial spell",
        CASTER | {"lp": 2},
        skill="magic_springs_forth",
        spells=("bedrock",),
    ),
    "primordial III": Trial(
        "training",
        (
            "teach hero primordial_1",
            "deal_primordial hero any",
            "cast:bedrock hero",
            "> longer",
        ),
        "reinforces it",
        CASTER,
        skill="primordial_3",
        spells=("bedrock",),
    ),
    "firm": Trial(
        "training",
        ("dial:mp hero -1", BLOW, "> skull skull", "> kite kite"),
        "loses 2 LP",
        {"abilities": ("firm",), "mp": 1},
    ),
}


def take(stage, step):
    verb, subject, *rest = step.split()
    if verb != ">":
        [given] = rest or [None]
        square = stage[given[1:]].square if given and given[0] == "@" else None
        number = given and given.lstrip("-").isdigit()
        stage.do(
            verb, subject, square=square, value=int(given) if number else None if square else given
        )
    elif not stage.prompt.roll:
        stage.choose(subject)
    else:
        stage.roll(f"{subject[:-1]} " * stage.prompt.roll.count if "*" in step else step[2:])


@at_both_tables
@pytest.mark.parametrize("trial", TRIALS.values(), ids=TRIALS)
def test_a_rule_that_needs_no_position_works_unchanged(trial, has_map):
    sheets = {"hero": trial.hero, "minion": {"lp": 9} | trial.foe}
    stage = MiniatureStage(
        "hero",
        "minion",
        *trial.switches.split(),
        has_map=has_map,
        sheets=sheets,
        spells=trial.spells,
    )
    stage.teach("hero", *trial.skill.split())

    for step in trial.steps:
        take(stage, step)

    assert any(trial.said in line for line in stage.log(GAME_MASTER))

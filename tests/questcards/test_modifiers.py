"""Skills, Items, doubles and the cards' abilities. The Foe's numbers are 6, 8 and 7."""

from fractions import Fraction
from itertools import product

import pytest

from tests.support.dungeon.stage import words
from tests.support.questcards.stage import FOE, OBSTACLE, Stage, charm, engaged, foe
from tqt.questcards.cards import Aid

ATTACK = ("attack",)
CARD = (1, 0)


def armed(*aids, card=FOE, **options):
    return engaged(card, items={"charm": charm(*aids)}, holding={"ann": ["charm"]}, **options)


@pytest.mark.rule("qc/bonuses")
@pytest.mark.parametrize(("total", "result"), [(5, "success"), (4, "tie"), (3, "fail")])
def test_the_bonuses_of_skill_and_item_add_up(total, result):
    stage = armed(Aid(ATTACK, bonus=2), skills={"ann": [Aid(ATTACK, bonus=1)]})
    stage.do("attack", "ann")
    stage.play(f"attack {total}" + "..." * (result != "success"))
    assert stage.result == result


@pytest.mark.rule("qc/bonuses")
@pytest.mark.parametrize(
    ("aid", "helps"),
    [
        (Aid(("remove",), bonus=1), True),
        (Aid(("remove",), ("trap",), bonus=1), True),
        (Aid(("remove",), ("hazard",), bonus=1), False),
        (Aid(ATTACK, bonus=1), False),
    ],
)
def test_a_bonus_is_for_its_own_rolls_and_types(aid, helps):
    stage = armed(aid, card=OBSTACLE)
    stage.act("ann", "attack", "remove 7" + "..." * (not helps))
    assert stage.result == ("success" if helps else "tie")


@pytest.mark.rule("qc/bonuses")
def test_a_skill_level_replaces_the_one_before():
    stage = engaged(skills={"ann": [Aid(ATTACK, bonus=1), Aid(ATTACK, bonus=2)]})
    stage.set("ann", level=2)
    stage.act("ann", "attack", "attack 5...")
    assert stage.result == "tie"


@pytest.mark.rule("qc/auto-success")
@pytest.mark.parametrize(("total", "result"), [(3, "success"), (4, "success"), (5, "fail")])
def test_s_succeeds_in_its_range_and_comes_before_a_reroll(total, result):
    stage = armed(Aid(ATTACK, rerolls=(3, 4)), Aid(ATTACK, succeeds=(3, 4)))
    stage.act("ann", "attack", f"attack {total}" + "..." * (result == "fail"))
    assert stage.result == result


@pytest.mark.rule("qc/reroll")
@pytest.mark.parametrize(("total", "result"), [(6, "success"), (5, "tie"), (4, "fail")])
def test_a_reroll_adds_only_the_best_r_bonus_and_cannot_be_interrupted(total, result):
    stage = armed(
        Aid(ATTACK, bonus=3, succeeds=(4, 5), rerolls=(3, 6), reroll_bonus=2),
        Aid(ATTACK, rerolls=(3, 3), reroll_bonus=1),
        card=foe(("prowess", 6, 6, "FE")),
    )
    defense = ", defense 9" * (result != "success")
    stage.act("ann", "attack", f"attack 3, reroll? reroll, reroll {total}{defense}")
    assert stage.morale == (2 if result == "fail" else 1)


@pytest.mark.rule("qc/reroll")
def test_a_reroll_may_be_declined_and_a_natural_success_offers_none():
    stage = armed(Aid(ATTACK, rerolls=(7, 8)), card=foe(morale=3))
    stage.act("ann", "attack", "attack 7...")
    assert words(stage.prompt.options[-1].hint) == "Tie: 7 against 7."
    stage.play("reroll? keep, defense 9")
    stage.act("ann", "attack", "attack 8")
    assert stage.morale == 1


@pytest.mark.rule("qc/spell-resistance")
def test_spell_resistance_comes_off_rerolls_only():
    stage = armed(Aid(ATTACK, rerolls=(3, 3)), card=foe(spell_resistance=2, morale=3))
    stage.act("ann", "attack", "attack 8")
    stage.act("ann", "attack", "attack 3, reroll? reroll, reroll 9...")
    assert stage.result == "tie"


@pytest.mark.rule("qc/double-ones")
@pytest.mark.parametrize("script", ["attack 2", "attack 3, reroll? reroll, reroll 2"])
def test_double_ones_always_fail(script):
    stage = armed(Aid(ATTACK, bonus=9, succeeds=(2, 2), rerolls=(2, 3), reroll_bonus=9))
    stage.act("ann", "attack", f"{script}, defense 9")
    assert stage.morale == 2


@pytest.mark.rule("qc/double-sixes")
@pytest.mark.parametrize(
    ("script", "health", "level"),
    [("attack 12", 4, 2), ("attack 3, reroll? reroll, reroll 12", 3, 1)],
)
def test_double_sixes_always_succeed_but_rerolled_ones_bring_nothing_else(script, health, level):
    card = foe(("prowess", 12, 12, "FE"), numbers=(6, 8, 15), level=3)
    stage = armed(Aid(ATTACK, rerolls=(3, 3)), card=card)
    stage.set("ann", health=3)
    stage.act("ann", "attack", script)
    assert (stage.morale, stage["ann"].health, stage["ann"].level) == (1, health, level)


@pytest.mark.rule("qc/double-sixes")
def test_double_sixes_heal_once_a_turn_and_teach_once_a_game():
    stage = engaged(foe(morale=6, level=4))
    stage.set("ann", health=2)
    stage.act("ann", "attack", "attack 12")
    stage.act("ann", "retreat", "retreat 12")
    assert (stage["ann"].health, stage["ann"].level) == (3, 2)
    stage.turn("ann", CARD, "ambush 12")
    assert (stage["ann"].health, stage["ann"].level) == (4, 2)


@pytest.mark.rule("qc/double-sixes")
def test_perks_that_could_not_be_had_are_not_spent():
    stage = Stage("S f g", cards={"g": foe(level=2)})
    stage.turn("ann", CARD, "ambush 12")
    assert (stage["ann"].health, stage["ann"].level) == (6, 1)
    stage.act("ann", "press", "attack 3, defense 3")
    stage.act("ann", "attack", "attack 12, treasure 5")
    assert stage["ann"].health == 6
    stage.turn("ann", (2, 0), "ambush 12")
    assert stage["ann"].level == 2


@pytest.mark.rule("qc/failure")
def test_f_beats_bonuses_and_s_but_only_against_its_own_symbol():
    stage = armed(Aid(ATTACK, bonus=5, succeeds=(9, 9)), card=foe(("prowess", 9, 10, "F")))
    stage.act("ann", "attack", "attack 9, defense 9")
    assert (stage.morale, stage["ann"].health) == (2, 6)


@pytest.mark.rule("qc/hindrance")
def test_hindrance_starts_at_once_adds_up_and_ends_with_the_turn():
    stage = engaged(foe(("prowess", 8, 8, "H"), morale=6))
    stage.act("ann", "attack", "attack 8, defense 9")
    assert (stage.morale, stage["ann"].health) == (5, 5)
    stage.act("ann", "attack", "attack 8, defense 11")
    assert (stage.morale, stage["ann"].health) == (5, 5)
    stage.act("ann", "retreat", "retreat 8, defense 11")
    stage.turn("ann", CARD, "ambush 7")
    assert stage.result == "success"


@pytest.mark.rule("qc/hindrance")
def test_hindrance_comes_off_a_reroll():
    stage = armed(Aid(ATTACK, rerolls=(3, 3)), card=foe(("prowess", 3, 3, "H")))
    stage.act("ann", "attack", "attack 3, reroll? reroll, reroll 8...")
    assert stage.result == "tie"


@pytest.mark.rule("qc/end-turn")
@pytest.mark.parametrize(("script", "health"), [("attack 8", 6), ("attack 7, defense 3", 5)])
def test_e_ends_the_turn_and_saves_even_a_card_at_zero(script, health):
    stage = engaged(foe(("prowess", 7, 8, "E"), morale=1), "ann bob")
    stage.act("ann", "attack", script)
    assert (stage["ann"].health, stage["ann"].space) == (health, (0, 0))
    assert (stage.lies(CARD), stage.band) == ("face_down", "bob")


@pytest.mark.rule("qc/discard-item")
@pytest.mark.parametrize(
    ("face", "left", "result"),
    [(1, ["sword"], "success"), (2, ["salve"], "tie"), (3, ["salve", "sword"], "success")],
)
def test_i_takes_the_item_that_a_die_counts_to_and_its_bonus_with_it(face, left, result):
    stage = engaged(foe(("prowess", 7, 7, "I")), holding={"ann": ["salve", "sword"]})
    stage.act("ann", "attack", f"attack 7, item {face}" + "..." * (result == "tie"))
    assert (stage["ann"].items, stage.result) == (left, result)


def test_i_asks_for_no_die_from_the_empty_handed():
    stage = engaged(foe(("prowess", 8, 8, "I")))
    stage.act("ann", "attack", "attack 8")
    assert stage.morale == 1


def _enumerate(stage):
    """The chance that the roll now waiting succeeds, trying every face and rerolling any miss."""
    match, events, prompt = stage.match, stage.events, stage.prompt
    if results := [event.tone for event in events if event.tone in ("success", "tie", "fail")]:
        return Fraction(results[0] == "success")
    if not prompt.roll:
        keep = next(option for option in prompt.options if option.id == "keep")
        stage.choose("keep" if words(keep.hint).startswith("Success") else "reroll")
        return _enumerate(stage)
    chances = []
    for faces in product("123456", repeat=prompt.roll.count):
        stage.match, stage.events = match, list(events)
        stage.answer(faces=faces)
        chances.append(_enumerate(stage))
    return sum(chances) / len(chances)


ROLLS = ("attack", "retreat", "defense")
SHOWN = {
    "plain": (FOE, []),
    "aided": (FOE, [Aid(ROLLS, bonus=2, succeeds=(3, 3), rerolls=(5, 6), reroll_bonus=1)]),
    "cursed": (
        foe(
            ("prowess", 9, 9, "F"),
            ("prowess", 7, 8, "H"),
            ("vigilance", 7, 7, "FE"),
            ("ferocity", 9, 10, "H"),
            spell_resistance=2,
        ),
        [Aid(ROLLS, rerolls=(8, 9), reroll_bonus=1)],
    ),
    "robbed": (
        foe(("prowess", 4, 7, "I"), ("vigilance", 3, 5, "IH"), ("ferocity", 6, 8, "I")),
        [Aid(ROLLS, bonus=3, succeeds=(4, 4))],
    ),
}


@pytest.mark.parametrize("purpose", ["press", "flee", "defend"])
@pytest.mark.parametrize("setting", SHOWN)
def test_the_chance_shown_is_that_of_all_the_dice(setting, purpose):
    card, aids = SHOWN[setting]
    stage = armed(*aids, card=card)
    shown = dict(stage.view().sheets[0].odds)[purpose].percent
    stage.act("ann", "retreat" if purpose == "flee" else "attack", "...")
    if purpose == "defend":
        stage.play("attack 2...")
    stage.events = []
    assert shown == round(100 * _enumerate(stage))

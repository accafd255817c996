import pytest

from tests.support.conformance import each_case
from tests.support.questcards.stage import Stage, foe
from tqt.questcards.cards import Aid, Item


@pytest.mark.rule("qc/bonuses", "qc/reroll", "qc/failure", "qc/hindrance", "qc/spell-resistance")
@each_case("questcards")
def test_engage_roll(case):
    """It is an Attack Roll. The Hindrance is picked up on the way, from an Ambush that fails."""
    attack = ("attack",)
    card = foe(
        ("vigilance", 3, 3, "F" + "H" * case["hindrance"]),
        *(("prowess", total, total, "F") for total in case["card_fails_on"]),
        numbers=(7, 1, case["target"]),
        spell_resistance=case["spell_resistance"],
    )
    aids = (
        Aid(attack, bonus=case["bonus"]),
        *(Aid(attack, succeeds=(total, total)) for total in case["succeeds_on"]),
        *(
            Aid(attack, rerolls=(total, total), reroll_bonus=case["reroll_bonus"])
            for total in case["rerolls_on"]
        ),
    )
    items = {"charm": Item("Charm", "implement", aids=aids)}
    stage = Stage("S f", cards={"f": card}, items=items, holding={"ann": ["charm"]})
    stage.turn("ann", (1, 0), "ambush 3, defense 11")

    # Or else the result of an earlier roll could pass for this one's.
    stage.events.clear()

    stage.do("attack", "ann")
    stage.answer(faces=tuple(map(str, case["dice"])))
    natural = sum(case["dice"])
    if stage.prompt and stage.prompt.key == "reroll?":
        assert natural in case["rerolls_on"]
        stage.choose("reroll")
        stage.answer(faces=tuple(map(str, case["reroll"])))
    elif natural in case["rerolls_on"]:
        # Double ones and the card's F are final.
        final = stage.result == "success" or natural in (2, *case["card_fails_on"])
        assert final, "no reroll was offered"

    assert {"result": stage.result} == case["expect"]

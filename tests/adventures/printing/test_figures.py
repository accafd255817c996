"""What an adventure makes of its figures, on the printed page."""

import pytest

from adventures.printing.key import key
from tests.support.dungeon.special.cookbook import cookbook


@pytest.mark.parametrize(
    ("twist", "line"),
    [
        ("W1", "Grosk (Orc). Attack dice, unarmed: 3. Life points: 4."),
        ("W10", "Old Tam (Prisoner). Side: Neutral."),
        ("W3", "Goblin. Also carries: Crooked Bow."),
        ("W4", "Master Cinder (Hexer). Immune to: fire. Its own spells: Ember ×2. Dread ×1."),
        ("W2", "For each Goblin, throughout the adventure: defense dice +1."),
        ("W14", "What the players know as “A purple flask” is really: Draught of Stone."),
    ],
)
def test_the_key_says_how_a_figure_or_an_item_differs_from_its_card(twist, line):
    scenario = cookbook(twist, ["dwarf"]).scenario
    printed = key(scenario.adventure, scenario.content)
    assert line in [*printed.standing, *(text for _number, text in printed.places)]

"""A stage with chosen Heroic and Ill-Fated cards."""

from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, draw
from tqt.dungeon.content import bundled
from tqt.dungeon.rules.heroic.cards import fate

DUEL = "H m . F"
TOUGH = {"minion": {"lp": 20}}
FATES = bundled().fates


def only(*ids, picture=DUEL, switches, **drawing):
    """A game whose decks hold just these cards."""
    scenario, party = draw(picture, **{"sheets": TOUGH} | drawing)
    content = replace(scenario.content, fates={id: FATES[id] for id in ids})
    return Stage(replace(scenario, content=content), party=party, switches=switches)


def hand(stage, figure="hero"):
    return [each.card for each in fate.held(stage[figure])]


def play(stage, seat, card, square=None):
    stage.do(f"fate:{card}", f"@{seat}", square=square)

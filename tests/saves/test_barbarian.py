"""The Barbarian's abilities were once code. What was stored then must not lose them."""

import json
import zlib
from pathlib import Path

from msgspec import msgpack

from adventures.content import store
from tests.support.dungeon.stage import Stage
from tqt.dungeon.content import bundled
from tqt.dungeon.game import TseuQuesT
from tqt.engine import saves
from tqt.engine.match import Match

SAMPLE = Path(__file__).parent / "onslaught_v1.bin"
"""The scenario and the save of `B m . . .`, as release e02dfb0 stored them. He has rolled two
crowns and pushed once, and is being asked whether he follows."""
ABILITIES = ("onslaught", "firm", "clan_rivalry", "robust")


def test_a_stored_game_goes_on_from_the_middle_of_an_onslaught():
    scenario, save = msgpack.decode(zlib.decompress(SAMPLE.read_bytes()))
    game, stage = TseuQuesT.load(scenario), Stage("B m . . .")
    stage.match = Match(game, saves.load(game, save))

    for choice in ("yes", (3, 0), "yes"):
        stage.choose(choice)

    assert (stage.tokens(), stage.prompt) == ({"barbarian": (2, 0), "m1": (3, 0)}, None)
    assert all(game.scenario.content.abilities[id] == bundled().abilities[id] for id in ABILITIES)


def test_an_ability_that_an_account_had_edited_still_works():
    edited = json.dumps({"name": "Embestida", "text": "", "attack": 0, "edited": True})
    cards = store.cards_from(("abilities", id, edited) for id in ABILITIES)
    onslaught, firm, rivalry, _robust = cards.values()
    assert (onslaught.name, onslaught.rules) == (
        "Embestida",
        bundled().abilities["onslaught"].rules,
    )
    assert (firm.firm, rivalry.shuns) == (True, ("barbarian",))

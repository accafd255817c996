"""The adventurer bot in a bundled adventure, against the automatic Warlock."""

from importlib.resources import files
from random import Random

import msgspec
import pytest

from tests.support.engine.bots import AtRandom
from tqt.dungeon.bots import bot_for
from tqt.dungeon.content import bundled
from tqt.dungeon.lab.experiment import PRESETS, DungeonExperiment, dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.dungeon.model.adventure import Adventure


class Substitute:
    """A new bot for every command, after a player who may have begun anything at all."""

    def __init__(self, primer, seat):
        self.primer, self.seat, self.random = primer, seat, Random(seat)

    def decide(self, window):
        if window.view().round in (1, 2, 3) and self.random.random() < 0.3:
            command = AtRandom(self.seat, str(self.random.random())).decide(window)
            if command and command.verb not in ("leave", "surrender"):
                return command
        return bot_for(self.primer, self.seat).decide(window)


@pytest.mark.parametrize("rules", PRESETS)
def test_a_new_bot_can_take_over_at_any_moment(rules):
    source = (files("adventures") / "bundled" / "0-a.json").read_bytes()
    adventure, content = msgspec.json.decode(source, type=Adventure), bundled()
    scenario = dungeon_experiment(adventure, content, rules, content.usual_party, Kit()).scenario

    def player(primer, seat):
        return (Substitute if seat in content.usual_party else bot_for)(primer, seat)

    outcome = DungeonExperiment(scenario, 40, player).play(1)
    assert outcome.verdict in ("won", "lost"), outcome.why
    assert outcome.verdict == "won" or len(outcome.dead) == len(content.usual_party)

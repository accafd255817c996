from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules.effects.story.media import CUES
from tqt.engine.media import Cue


def test_a_rule_cues_a_handout_for_one_player_and_keeps_only_its_latest_showing():
    then = [{"do": "show_handout", "handout": "note", "to": "player"}, {"do": "stop_music"}]
    handouts = [{"name": "note", "caption": "Run"}]
    stage = Stage("H . .", triggers=[{"when": "step", "times": 0, "then": then}], handouts=handouts)
    stage.move("hero", "3 4")
    stage.step("hero", (2, 0))
    assert CUES[stage.state] == (Cue(3, "handouts:note", "seat:hero"), Cue(4, ""))

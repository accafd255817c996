from tests.support.dungeon.map_stage import MapStage
from tqt.dungeon.geometry.edited_map import EDITS, Edits, Pieces
from tqt.dungeon.map_editing import soundness
from tqt.dungeon.model.adventure import Prop, Trap


def faults(stage):
    found = soundness.faults(stage.scenario.adventure, stage.scenario.content, stage.state)
    return [fault.key for fault in found]


def test_what_the_warlock_can_do_is_sound_although_it_could_not_start_a_game():
    waits = {"when": "open", "door": [3, 0, "E"], "then": []}
    stage = MapStage("H . . .+. . . . .", triggers=[waits])
    stage.remove("door", "3 0 E")
    stage.do("place", "hero", square=(1, 0))
    stage.add("prop", "0 0", kind="pillar")
    assert faults(stage) == []


def test_pieces_that_no_command_would_accept_are_faults():
    stage = MapStage("H . . . . . . . .")
    added = Pieces(props=(Prop("sofa", (1, 0)),), traps=(Trap("pit", (50, 50)),))
    EDITS[stage.state] = [Edits(added=added)]
    assert faults(stage) == ["check.unknown", "check.off-floor"]

from tests.support.dungeon.party_stage import DONE, PartyStage
from tests.support.dungeon.screens import quoted
from tests.support.dungeon.stage import Stage
from tests.support.dungeon.warlock_stage import WarlockStage


def test_a_party_of_bots_leaves_by_a_door_that_was_not_there():
    stage = PartyStage("H . .|. >", **DONE)
    stage.turn()
    stage.do("add_piece:door", "map", square=(2, 0), side="E")
    assert stage.play().escaped


def test_the_warlock_s_bot_attacks_once_the_new_wall_has_gone():
    stage = WarlockStage("H m")
    stage.do("add_piece:wall", "map", square=(0, 0), side="E")
    assert stage.blows() == []
    stage.do("remove_piece:wall", "map", origin="0 0 E")
    assert ("m1", "hero") in stage.blows()


def test_the_odds_of_a_shot_count_new_cover():
    def archer(picture):
        return Stage(picture, sheets={"hero": {"items": ("sling",)}})

    stage = archer("H . . m")
    bare = quoted(stage, menu="shoot")
    stage.do("add_piece:prop", "map", square=(2, 0), kind="table")
    assert bare != quoted(stage, menu="shoot") == quoted(archer("H . = m"), menu="shoot")

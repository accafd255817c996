import pytest

from tests.support.dungeon.stage import Stage, door, phone, words
from tqt.engine.seats import GAME_MASTER

DOOR = door((1, 0), (2, 0))


def doors(stage):
    return [each.state for each in stage.view().doors]


@pytest.mark.rule("19.1")
def test_the_warlock_opens_and_shuts_a_door_for_free():
    stage = Stage("H .+. m")

    stage.do("door", DOOR, value="open")
    assert (stage.tokens()["m1"], stage["hero"].ap) == ((3, 0), 2)
    stage.do("door", DOOR, value="closed")
    stage.move("hero", "3 3")

    assert stage.reach("hero") == {(1, 0)}
    assert {"The Warlock opens a door.", "The Warlock shuts a door."} <= set(stage.log())


def test_a_secret_door_once_shown_can_be_opened():
    stage = Stage("H .?.")
    stage.do("door", DOOR, value="closed")
    stage.move("hero", "1 1")
    stage.open("hero", (1, 0), (2, 0))
    assert doors(stage) == ["open"]


def test_hiding_a_door_is_not_announced():
    stage = Stage("H .+.")
    log = stage.log()
    stage.do("door", DOOR, value="secret")
    assert (doors(stage), stage.log()) == ([], log)


def test_a_door_changed_in_the_dark_tells_the_party_nothing():
    stage = Stage("H|.+m")
    before = stage.log(), stage.view()
    stage.do("door", DOOR, value="open")
    assert (stage.log(), stage.view()) == before


@pytest.mark.rule("19.1")
def test_the_warlock_reveals_a_room_and_hides_it_again():
    stage = Stage("H|. m|.")

    stage.do("reveal", square=(1, 0))
    assert (stage.shown(), stage.tokens()["m1"]) == ({(0, 0), (1, 0), (2, 0)}, (2, 0))
    stage.do("conceal", square=(1, 0))

    assert (stage.shown(), list(stage.tokens())) == ({(0, 0)}, ["hero"])
    assert stage.offer("step", "m1") is None


def test_a_corridor_is_revealed_as_far_as_the_eye_goes():
    stage = Stage("H|, , ,\n# # # ,\n# # # ,")
    stage.do("reveal", square=(1, 0))
    assert stage.shown() == {(x, 0) for x in range(4)}


def test_monsters_hidden_again_come_back_with_their_names_and_wounds():
    stage = Stage("H|m m v")
    stage.do("reveal", square=(1, 0))
    stage.do("lp", "m2", value=1)

    stage.do("conceal", square=(1, 0))
    stage.do("reveal", square=(1, 0))

    monsters = [(words(token.name), token.lp) for token in stage.view().tokens[1:]]
    assert monsters == [("Minion 1", 3), ("Minion 2", 1), ("Villain", 5)]


def test_an_adventurer_left_in_the_dark_looks_around_on_setting_out():
    stage = Stage("H . .")
    stage.do("conceal", square=(0, 0))
    assert stage.shown() == {(0, 0)}

    stage.move("hero", "1 1")

    assert stage.reach("hero") == {(1, 0), (2, 0)}


@pytest.mark.parametrize("verb", ["reveal", "conceal"])
def test_rock_is_neither_revealed_nor_hidden(verb):
    stage = Stage("H # .")
    with stage.refused("no-floor"):
        stage.do(verb, square=(1, 0))


def test_a_note_is_secret_until_it_is_read_aloud():
    stage = Stage("H", notes=[{"text": "100% %(who)s canary"}])
    assert "canary" in repr(stage.view(GAME_MASTER))
    assert "canary" not in repr(stage.view())

    stage.do("tell", value=0)

    assert stage.log()[-1] == "100% %(who)s canary"


def test_an_objective_is_marked_and_taken_back():
    stage = Stage("H", objectives=[{"id": "bell", "text": "Ring it."}])
    for verb, achieved in (("score", True), ("unscore", False)):
        stage.do(verb, value="bell")
        assert (stage.view().story.objectives[0].standing == "achieved") == achieved
        with stage.refused():
            stage.do(verb, value="bell")


def test_an_ending_can_be_changed_or_taken_back_in_mid_move():
    stage = Stage("H . .")
    stage.move("hero", "1 1")
    stage.do("finish", value="lost")
    stage.do("finish", value="won")
    assert stage.view().won

    stage.do("resume")

    assert not stage.view().won
    assert stage.reach("hero") == {(1, 0), (2, 0)}


def test_a_player_is_offered_no_tool_but_loose_dice_and_their_own_stance():
    stage = Stage("H F+m", notes=[{"text": "Psst."}])
    offers = stage.match.offers(phone("hero"))
    assert [(offer.verb, offer.subject) for offer in offers if offer.tool] == [
        ("loose:combat", "talk"),
        ("loose:movement", "talk"),
        ("stance", "hero"),
    ]

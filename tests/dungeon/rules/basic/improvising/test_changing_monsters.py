import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.bots.warlock.board_model import BoardModel
from tqt.engine.commands import Refusal
from tqt.engine.match import Match
from tqt.engine.screen import Window
from tqt.engine.seats import GAME_MASTER, MASTER


def tokens(stage):
    return {each.id: (words(each.name), each.lp, each.max_lp) for each in stage.view().tokens}


@pytest.mark.parametrize(
    "make", [lambda: Stage("m H m"), lambda: BookStage("hero", "minion minion")]
)
def test_one_monster_gets_the_name_and_the_values_and_its_like_do_not(make):
    stage = make()
    stage.do("change_monster", "m1", name="Grak", attack=5, defense=1, lp=7, max_move=9)
    stage.match = Match.load(stage.match.game, stage.match.dump())
    assert (tokens(stage)["m1"], tokens(stage)["m2"]) == (("Grak", 7, 7), ("Minion 2", 3, 3))
    assert stage.log()[-2:] == [
        "Minion 1 is now called Grak.",
        "The Warlock changes Grak: Attack dice 2 → 5, Defense dice 2 → 1, Longest move 4 → 9, "
        "Life points 3 → 7.",
    ]
    stage.attack("hero", "m1", "skull kite")
    assert stage.prompt.roll.count == 1
    stage.roll("skull")
    stage.skip_to(MASTER)
    stage.do("attack", "m1", value="hero")
    assert stage.prompt.roll.count == 5


def test_it_keeps_its_wounds_and_no_new_maximum_kills_it():
    stage = Stage("H m")
    stage.do("lp", "m1", value=1)
    stage.do("change_monster", "m1", lp=6, mp=4)
    assert (stage["m1"].lp, stage["m1"].mp) == (4, 4)
    stage.do("change_monster", "m1", lp=1, mp="")
    assert (stage["m1"].lp, stage["m1"].mp, stage["m1"].on_board) == (1, None, True)


def test_a_hidden_one_is_changed_in_secret_and_keeps_it_through_being_hidden_again():
    stage = Stage("H .+m")
    [hidden] = stage.state.hidden_monsters
    log, view = stage.log(), stage.view()
    stage.do("change_monster", hidden, name="Grak", lp=9)
    stage.do("give_bonus", "effects", figures=hidden, label="Rage", attack=1)
    assert (stage.log(), stage.view()) == (log, view)
    for verb in ("reveal", "conceal", "reveal"):
        stage.do(verb, square=(2, 0))
    assert tokens(stage)["m2"] == ("Grak", 9, 9)
    assert stage.view(GAME_MASTER, "m2").survey.sheet.attack.value == 3


def test_names_stay_apart_and_an_empty_one_gives_back_the_sheets():
    stage = Stage("H m m")
    for monster in ("m1", "m2"):
        stage.do("change_monster", monster, name="Guard")
    assert [tokens(stage)[id][0] for id in ("m1", "m2")] == ["Guard", "Guard 2"]
    stage.do("change_monster", "m2", name="")
    assert tokens(stage)["m2"][0] == "Minion 1"


def test_its_hand_follows_its_magic_level():
    stage = Stage("H v")
    stage.end_turn()
    sizes = []
    for magic in (2, 3, 1):
        stage.do("change_monster", "m1", magic=magic)
        sizes.append(len(stage["m1"].hand))
    assert sizes == [2, 3, 1]


def test_the_warlocks_bot_reads_the_new_values():
    stage = Stage("H m")
    stage.do("change_monster", "m1", attack=6)
    board = BoardModel(Window(stage.match, GAME_MASTER), stage.match.game.primer)
    assert board.fighters["m1"].attack == 6


@pytest.mark.parametrize(
    ("figure", "fields", "why"),
    [
        ("m1", {"name": "Grak", "lp": 0}, "Life points: enter a whole number from 1 to 30."),
        ("m1", {"attack": ""}, "Attack dice: fill this in."),
        ("m1", {"name": "x" * 41}, "Name: use at most 40 characters."),
        ("m1", {"name": "", "attack": 2}, "The name and the values are the same as before."),
        ("hero", {"attack": 9}, "That is not something that you can do now."),
    ],
)
def test_bad_input_is_refused(figure, fields, why):
    with pytest.raises(Refusal) as caught:
        Stage("H m").do("change_monster", figure, **fields)
    assert words(caught.value.reason.message) == why


def test_one_of_a_prepared_group_is_changed_in_secret_and_comes_into_play_so():
    stage = BookStage()
    stage.do("prepare_monsters", "book", **{"count:minion": 2})
    log, view = stage.log(), stage.view()
    stage.do("change_monster", "prepared:p1:minion:0", name="Grak", lp=9)
    stage.do("change_monster", "prepared:p1:minion:0", attack=5)
    stage.do("prepare_monsters", "book", id="p1", **{"count:minion": 3})
    assert (stage.log(), stage.view()) == (log, view)
    assert stage.offer("change_monster", "prepared:p1:minion:1")
    assert not stage.offer("change_monster", "prepared:p1:minion:3")

    stage.do("show_monsters", "book", value="p1")
    assert [tokens(stage)[id] for id in ("m1", "m2", "m3")] == [
        ("Grak", 9, 9),
        ("Minion 1", 3, 3),
        ("Minion 2", 3, 3),
    ]
    assert stage.view(GAME_MASTER, "m1").survey.sheet.attack.value == 5

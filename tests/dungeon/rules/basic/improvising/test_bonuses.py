import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.model import marks
from tqt.engine.commands import Refusal
from tqt.engine.match import Match
from tqt.engine.screen import Window
from tqt.engine.seats import GAME_MASTER
from tqt.engine.words import speak


def give(stage, *figures, label="Blessing", **fields):
    stage.do("give_bonus", "effects", figures=figures, label=label, **fields)


def sheet(stage, figure):
    return stage.view(GAME_MASTER, figure).survey.sheet


def badges(stage, figure):
    [token] = [each for each in stage.view().tokens if each.id == figure]
    return [words(badge.text) for badge in token.badges]


@pytest.mark.parametrize("make", [lambda: Stage("H m"), lambda: BookStage("hero", "minion")])
def test_it_counts_in_the_pools_under_its_label(make):
    stage = make()
    give(stage, "hero", attack=2, move=-3)
    give(stage, "m1", label="Mud", defense=-1)
    stage.match = Match.load(stage.match.game, stage.match.dump())
    assert badges(stage, "hero") == [
        "Blessing, until it is lifted. Attack dice +2, Extra squares -3."
    ]
    assert sheet(stage, "hero").max_move == 9

    stage.do("attack", "hero", value="m1")
    assert stage.prompt.roll.count == 4
    assert "Blessing" in words(stage.prompt.roll.detail)
    stage.roll("skull kite kite kite")
    assert stage.prompt.roll.count == 1


def test_it_changes_shots_and_the_dice_against_them():
    stage = Stage("H . m", sheets={"hero": {"items": ("sling",)}})
    before = sheet(stage, "hero").shot.value
    give(stage, "hero", "m1", shot=1, shot_defense=2)
    assert sheet(stage, "hero").shot.value == before + 1
    assert sheet(stage, "m1").shot_defense.value == 2
    assert stage.log(GAME_MASTER)[-1].endswith("Without one: Minion 1.")


def test_the_odds_are_those_of_a_sheet_with_these_dice():
    def odds(stage):
        return Window(stage.match, GAME_MASTER).odds().of("hero", "attack", "m1")

    stage = Stage("H m")
    plain = odds(stage)
    give(stage, "hero", attack=2)
    stage.do("change_monster", "m1", defense=1)
    printed = Stage("H m", sheets={"hero": {"attack": 4}, "minion": {"defense": 1}})
    assert odds(stage) == odds(printed) != plain


def test_the_label_is_never_translated():
    class Shouting:
        def gettext(self, text):
            return text if "%" in text else text.upper()

    stage = Stage("H m")
    give(stage, "hero", label="Keen", attack=1)
    assert "Keen" in speak(sheet(stage, "hero").attack.working, Shouting())


def test_it_wears_off_after_its_turns_and_one_without_any_stays():
    stage = Stage("H m")
    give(stage, "hero", attack=1, turns=2)
    give(stage, "hero", label="Luck", defense=1, turns="")
    stage.skip_to("hero")
    assert sheet(stage, "hero").attack.value == 3
    stage.end_turn()
    assert (sheet(stage, "hero").attack.value, sheet(stage, "hero").defense.value) == (2, 3)
    assert "Hero is no longer under: Blessing." in stage.log()


def test_action_points_given_in_a_turn_come_with_the_next():
    stage = Stage("H m")
    give(stage, "hero", ap=1, turns=1)
    points = []
    for _turn in range(2):
        stage.skip_to("hero")
        points.append(stage["hero"].ap)
    assert points == [3, 2]


def test_with_miniatures_a_turn_that_has_been_used_does_not_count():
    stage = BookStage("hero", "minion")
    stage.attack("hero", "m1", "kite kite", "skull skull")
    give(stage, "hero", attack=1, turns=1)
    stage.attack("m1", "hero", "kite kite", "skull skull")
    stage.do("attack", "hero", value="m1")
    assert stage.prompt.roll.count == 3


def test_the_same_label_replaces_the_older_and_one_is_lifted_by_itself():
    stage = Stage("H m")
    give(stage, "hero", attack=1)
    give(stage, "hero", attack=3)
    give(stage, "hero", label="Luck", attack=1)
    assert sheet(stage, "hero").attack.value == 6
    stage.do("unmark", "hero", value=sheet(stage, "hero").badges[0].lifts)
    assert sheet(stage, "hero").attack.value == 3


def test_it_stays_secret_on_a_hidden_monster_and_can_be_lifted_there():
    stage = Stage("H .+m")
    [hidden] = stage.state.hidden_monsters
    log, view = stage.log(), stage.view()
    give(stage, hidden, attack=1)
    assert sheet(stage, hidden).attack.value == 3
    stage.do("unmark", hidden, value="bonus:Blessing")
    assert (stage.log(), stage.view(), sheet(stage, hidden).attack.value) == (log, view, 2)


def test_it_does_not_go_home():
    stage = Stage("H m")
    give(stage, "hero", attack=1)
    assert stage["hero"].lists and not marks.lasting(stage["hero"].lists)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"attack": 0, "move": ""}, "A bonus needs at least one number that is not 0."),
        ({"attack": 13}, "Attack dice: enter a whole number from -12 to 12."),
        ({"ap": -4}, "Action points: enter a whole number from -3 to 3."),
        ({"ap": 1, "turns": 0}, "For how many turns: enter a whole number from 1 to 99."),
        ({"ap": 1, "label": ""}, "Label: fill this in."),
        ({"ap": 1, "label": "x" * 41}, "Label: use at most 40 characters."),
    ],
)
def test_bad_input_is_refused(fields, why):
    with pytest.raises(Refusal) as caught:
        give(Stage("H m"), "hero", **fields)
    assert words(caught.value.reason.message) == why


def test_a_figure_has_room_for_eight():
    stage = Stage("H m")
    for label in "abcdefgh":
        give(stage, "hero", label=label, attack=1)
    with stage.refused("ew-bonus.too-many"):
        give(stage, "m1", "hero", attack=1)
    assert badges(stage, "m1") == []

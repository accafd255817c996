"""Which ending an adventure comes to, and what it pays."""

import pytest

from tests.support.dungeon.stage import Stage, draw, words
from tqt.dungeon.checking import check, ineffective, reachability
from tqt.dungeon.rules.goals import rewards
from tqt.engine.seats import GAME_MASTER

HALL = """
    H . . m
    F T . .
    . . . .
"""
ONE = [{"if": "compare", "this": {"number": "variable", "variable": "n"}, "that": 1}]
SET = {"do": "set", "variable": "n"}
STORY = {
    "variables": [{"name": "n"}],
    "epilogue_won": "Plain joy.",
    "epilogue_lost": "Plain woe.",
    "endings": [
        {"name": "Named", "won": False, "epilogue": "Named woe."},
        {"name": "Bitter", "won": False, "provided": ONE},
        {"name": "Sweet", "provided": ONE, "epilogue": "Sweet joy."},
    ],
}


def after_a_step(*then, **fields):
    stage = Stage(HALL, triggers=[{"when": "step", "at": [1, 0], "then": then}], **STORY | fields)
    stage.move("hero", "5 5")
    stage.step("hero", (1, 0))
    return stage


def told(stage):
    close = stage.view().story.close
    return stage.state.won, close.ending and words(close.ending), words(close.epilogue)


def paid(stage):
    return [(each.adventurer, each.gold, *each.items) for each in rewards.SHARES[stage.state]]


@pytest.mark.parametrize(
    ("then", "expected"),
    [
        ([{"do": "end", "won": True}], (True, None, "Plain joy.")),
        ([SET, {"do": "end", "won": True}], (True, "Sweet", "Sweet joy.")),
        ([SET, {"do": "end", "won": False}], (False, "Bitter", "Plain woe.")),
        ([SET, {"do": "end", "ending": "Named"}], (False, "Named", "Named woe.")),
    ],
)
def test_the_ending_is_the_one_named_or_else_the_first_that_fits(then, expected):
    stage = after_a_step(*then)
    assert told(stage) == expected
    assert stage.log()[-1] == expected[-1]


def test_the_party_learns_nothing_of_other_endings_and_rewards():
    stage = after_a_step(SET, rewards=[{"text": "Booby prize", "gold": 1, "given": "lost"}])
    assert "Sweet" not in repr(stage.view())
    stage.do("finish", value="won")
    assert not any(word in repr(stage.view()) for word in ("Bitter", "woe", "Booby"))


@pytest.mark.rule("19.1")
def test_an_ending_that_comes_at_once_lets_the_warlock_play_on():
    stage = after_a_step(SET, endings=[{"name": "Sudden", "provided": ONE, "at_once": True}])
    assert told(stage)[:2] == (True, "Sudden")
    stage.do("resume")
    stage.end_turn()
    assert (stage.state.phase, stage.view().story.close) == ("playing", None)


@pytest.mark.rule("19.1")
def test_the_warlock_changes_the_ending_and_the_rewards_follow():
    sweet = [{"if": "ending_is", "ending": "Sweet"}]
    stage = after_a_step(
        {"do": "end", "won": False}, rewards=[{"text": "Why", "gold": 5, "provided": sweet}]
    )
    assert not paid(stage)
    stage.do("choose_ending", value="Sweet")
    assert (told(stage)[:2], len(paid(stage))) == ((True, "Sweet"), 3)
    stage.do("resume")
    assert not paid(stage)


def test_what_does_not_divide_goes_round_in_seat_order():
    reward = {"text": "Why", "gold": 100, "items": ["dagger", "sling"], "shared": True}
    stage = after_a_step({"do": "end", "won": True}, rewards=[reward])
    assert paid(stage) == [("hero", 34, "dagger"), ("friend", 33, "sling"), ("third", 33)]


def test_conditions_and_sums_are_worked_out_for_each_survivor():
    own = {"number": "variable", "variable": "n"}
    stage = after_a_step(
        SET | {"value": 7},
        {"do": "end", "won": True},
        variables=[{"name": "n", "each": True}],
        endings=[],
        rewards=[
            {"text": "Bounty", "gold": own},
            {"text": "Pity", "gold": 2, "provided": [{"if": "compare", "this": own, "that": 0}]},
        ],
    )
    assert paid(stage) == [("hero", 7), ("friend", 2), ("third", 2)]


@pytest.mark.rule("19.1")
def test_the_warlock_withholds_and_grants_rewards():
    listed = [{"text": "A", "gold": 1}, {"text": "B", "gold": 2, "given": "lost"}]
    stage = after_a_step({"do": "end", "won": True}, rewards=listed)
    stage.do("withhold_reward", value=0)
    stage.do("grant_reward", value=1)
    assert {gold for _who, gold in paid(stage)} == {2}
    assert [len(each.portions) for each in stage.view(GAME_MASTER).story.close.payments] == [0, 3]


ROLL = [{"if": "exists", "who": {"pick": "random"}}]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"rewards": [{"text": " ", "gold": 1}]}, "rewards[0].text is missing"),
        ({"rewards": [{"text": "A", "items": ["moon"]}]}, "rewards[0].items is “moon”"),
        ({"endings": [{"name": "A"}, {"name": "A"}]}, "endings[1].name repeats"),
        ({"objectives": [{"id": "a", "text": "A", "failed_if": ROLL}]}, "needs a roll"),
        ({"variables": [{"name": "n", "each": True, "lasts": True}]}, "cannot remember"),
        ({"endings": [{"name": "A", "at_once": True}]}, "makes no difference"),
        ({"rewards": [{"text": "A"}]}, "rewards[0]: it is empty"),
        ({"ends_when_achieved": True}, "needs no objective"),
    ],
)
def test_the_checker_names_what_cannot_work(fields, fault):
    drawn = draw(HALL, **fields)[0]
    inspections = check.faults, ineffective.remarks
    found = [each for inspect in inspections for each in inspect(drawn.adventure, drawn.content)]
    assert fault in words(found[0])


def test_an_adventure_that_ends_by_itself_needs_no_exit():
    drawn = draw(HALL, objectives=[{"id": "a", "text": "A"}], ends_when_achieved=True)[0]
    assert not list(reachability.doubts(drawn.adventure, drawn.content))

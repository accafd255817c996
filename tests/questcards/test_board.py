"""Setting up, moving, and the two bundled adventures."""

from collections import Counter

import pytest

from tests.support.dungeon.stage import phone
from tests.support.questcards.random_play import QUESTS, dealt
from tests.support.questcards.stage import Stage
from tqt.engine.seats import GAME_MASTER
from tqt.questcards.layout import Layout


def turnable(match):
    offers = match.offers(GAME_MASTER)
    return {square for offer in offers if offer.verb == "turn" for square in offer.squares}


@pytest.mark.rule("qc/setup")
def test_everybody_starts_whole_at_level_one_before_a_shuffled_board():
    matches = [dealt("mansion", 3, (), seed) for seed in range(20)]
    for match in matches:
        view = match.view(GAME_MASTER)
        kinds = {space.square: space.kind for space in view.spaces}
        assert Counter(kinds.values()) == {"face_down": 25, "start": 4}
        assert sorted(each.card for each in match.state.board) == sorted(QUESTS["mansion"].deck)
        starts = [(s.health, s.skills[0].level, s.items, kinds[s.space]) for s in view.sheets]
        assert starts == [(6, 1, (), "start")] * 3
    assert len({match.state.band[0] for match in matches}) == 3
    assert len({tuple(each.card for each in match.state.board) for match in matches}) == 20


def test_the_party_starts_together_so_that_a_group_can_form():
    stage = Stage("S f S", "ann bob", "groups")
    stage.gather("ann", "bob")
    assert stage.band == "ann bob"


def test_turns_go_round_in_seat_order_and_only_one_phone_acts():
    stage = Stage("S f", "ann bob cat")
    with stage.refused("not-offered"):
        stage.stay("bob")
    with stage.refused("not-offered"):
        stage.do("stay", "ann", by=phone("bob"))
    stage.stay("ann", "bob", "cat")
    assert (stage.state.round, stage.band) == (2, "ann")


@pytest.mark.rule("qc/mansion")
def test_the_mansion_is_a_square_entered_at_any_corner():
    quest = QUESTS["mansion"]
    xs, ys = (sorted(set(axis)) for axis in zip(*Layout(quest.map).places, strict=True))
    assert (len(xs), len(ys)) == (5, 5)
    assert turnable(dealt("mansion", 1, (), 0)) == {(x, y) for x in xs[::4] for y in ys[::4]}
    assert (quest.goal, sorted(quest.rewards)) == ("points", [(3, 12), (5, 13), (10, 14)])


@pytest.mark.rule("qc/mountain")
def test_the_mountain_is_entered_at_a_short_end_and_turned_at_the_other():
    quest = QUESTS["mountain"]
    layout = Layout(quest.map)
    ((start,), (far_side,)) = layout.starts, layout.far_sides
    near, far = sorted(turnable(dealt("mountain", 1, (), 0))), sorted(layout.ways[far_side])
    assert near == sorted(layout.ways[start])
    gaps = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(near, far, strict=True)]
    assert (len(layout.places), gaps, quest.goal, quest.prize) == (24, [7] * 3, "return", 15)


@pytest.mark.rule("qc/move")
def test_a_move_crosses_any_empty_spaces_but_no_corner_and_no_card():
    stage = Stage("S . . f .\n# f . # .\nf # f . f", "ann bob")
    stage.set("bob", space=(1, 0))
    assert set(stage.offer("turn", "ann").squares) == {(3, 0), (1, 1), (2, 2)}
    assert set(stage.offer("walk", "ann").squares) == {(1, 0), (2, 0), (2, 1)}
    with stage.refused("qc.no-way"):
        stage.turn("ann", (0, 2))
    stage.turn("ann", (2, 2), "ambush 6")
    stage.act("ann", "retreat", "retreat 7")
    stage.walk("bob", (2, 1))
    assert stage["ann"].space == stage["bob"].space == (2, 1)


@pytest.mark.rule("qc/dead-end")
def test_a_dead_end_stays_face_up_and_ends_the_turn():
    stage = Stage("S x .\n. f .", "ann bob")
    stage.turn("ann", (1, 0))
    assert (stage["ann"].space, stage.lies((1, 0)), stage.band) == ((0, 0), "face_up", "bob")
    assert list(stage.offer("turn", "bob").squares) == [(1, 1)]
    assert list(stage.offer("walk", "bob").squares) == [(0, 1)]


@pytest.mark.rule("qc/blocked-path")
def test_the_dead_end_that_closes_the_pass_is_removed():
    stage = Stage("S x f f T\nS x f f T", goal="return")
    stage.turn("ann", (1, 0))
    stage.turn("ann", (1, 1))
    assert (stage.lies((1, 0)), stage.lies((1, 1))) == ("face_up", "empty")


@pytest.mark.rule("qc/blocked-path")
@pytest.mark.parametrize(("goal", "left"), [("points", "empty"), ("return", "face_up")])
def test_only_off_the_mountain_may_no_card_be_cut_off(goal, left):
    stage = Stage("f x S . T", goal=goal)
    stage.turn("ann", (1, 0))
    assert stage.lies((1, 0)) == left


@pytest.mark.rule("qc/quest-card")
def test_a_quest_card_is_claimed_without_a_roll():
    stage = Stage("S q", "ann bob")
    stage.turn("ann", (1, 0))
    assert (stage["ann"].quest_points, stage["ann"].space) == (3, (1, 0))
    assert (stage.lies((1, 0)), stage.band) == ("empty", "bob")


@pytest.mark.rule("qc/dynamic-board")
def test_a_poor_treasure_check_puts_a_card_back_whose_points_are_spent():
    stage = Stage("S . . B", "ann bob", "dynamic_board")
    stage.set("bob", space=(1, 0))
    stage.slay("ann", (3, 0), "treasure 4, ann return card:B...")
    assert stage.options == {(2, 0), (3, 0)}
    stage.choose((3, 0))
    assert (stage["ann"].space, stage.lies((3, 0))) == ((3, 0), "face_down")
    stage.slay("bob", (3, 0), "treasure 3, return none")
    assert (stage["ann"].quest_points, stage["bob"].quest_points) == (5, 0)
    assert stage.lies((3, 0)) == "empty"


@pytest.mark.rule("qc/dynamic-board")
@pytest.mark.parametrize(("rules", "total"), [("dynamic_board", 5), ("", 4)])
def test_otherwise_the_defeated_stay_away(rules, total):
    stage = Stage("S w", rules=rules)
    stage.slay("ann", (1, 0), f"treasure {total}")
    assert stage.lies((1, 0)) == "empty"


def test_the_host_may_correct_health_in_the_middle_of_a_roll():
    stage = Stage("S f")
    stage.turn("ann", (1, 0), "ambush 3...")
    with stage.refused("not-offered"):
        stage.do("health", "ann", value=3, by=phone("ann"))
    stage.do("health", "ann", value=3)
    stage.play("defense 3")
    assert stage["ann"].health == 2

"""The eight rolls. Each test runs against a Foe and an Obstacle, whose numbers are 6, 8 and 7."""

import pytest
from msgspec.structs import replace

from tests.support.questcards.stage import FOE, OBSTACLE, Stage, engaged

START, CARD = (0, 0), (1, 0)
NAMES = {
    FOE: ("ambush", "defense", "attack", "retreat"),
    OBSTACLE: ("surprise", "saving", "remove", "escape"),
}
both = pytest.mark.parametrize("card", NAMES, ids=["foe", "obstacle"])


@pytest.mark.rule("qc/ambush", "qc/surprise")
@both
def test_a_good_first_roll_takes_a_point_off_and_forces_an_attack(card):
    notice, _defend, press, _flee = NAMES[card]
    stage = Stage("S f", cards={"f": replace(card, morale=3)})
    stage.turn("ann", CARD, f"{notice} 7")
    assert stage.verbs("ann") == {"bypass", "press"}
    assert stage.morale == 3
    stage.act("ann", "press", "...")
    assert stage.morale == 2
    stage.play(f"{press} 8")
    assert stage.morale == 1
    assert stage.verbs("ann") == {"attack", "retreat"}


@pytest.mark.rule("qc/ambush", "qc/surprise")
@both
def test_a_tied_first_roll_gives_neither_side_anything(card):
    stage = engaged(card)
    assert (stage.morale, stage["ann"].health, stage.lies(CARD)) == (2, 6, "face_up")
    assert stage.verbs("ann") == {"attack", "retreat"}


@pytest.mark.rule("qc/ambush", "qc/surprise", "qc/defense", "qc/saving")
@both
@pytest.mark.parametrize(("total", "health"), [(9, 6), (8, 5), (7, 5)])
def test_a_failed_first_roll_calls_for_a_defense_which_a_tie_loses(card, total, health):
    notice, defend, _press, _flee = NAMES[card]
    stage = Stage("S f", cards={"f": card})
    stage.turn("ann", CARD, f"{notice} 5, {defend} {total}")
    assert (stage.morale, stage["ann"].health) == (2, health)
    assert stage.verbs("ann") == {"attack", "retreat"}


@pytest.mark.rule("qc/attack", "qc/remove")
@both
@pytest.mark.parametrize(("total", "morale", "hurt"), [(8, 1, False), (7, 1, True), (6, 2, True)])
def test_an_attack(card, total, morale, hurt):
    _notice, defend, press, _flee = NAMES[card]
    stage = engaged(card)
    stage.act("ann", "attack", f"{press} {total}" + f", {defend} 3" * hurt)
    assert (stage.morale, stage["ann"].health) == (morale, 6 - hurt)
    assert stage.verbs("ann") == {"attack", "retreat"}


@pytest.mark.rule("qc/retreat", "qc/escape")
@both
@pytest.mark.parametrize("numbers", [(6, 8, 9), (9, 8, 6)])
@pytest.mark.parametrize(
    ("total", "away", "hurt"), [(7, True, False), (6, True, True), (5, False, True)]
)
def test_a_retreat_goes_against_the_lower_number(card, numbers, total, away, hurt):
    _notice, defend, _press, flee = NAMES[card]
    stage = engaged(replace(card, numbers=numbers), "ann bob")
    stage.act("ann", "retreat", f"{flee} {total}" + f", {defend} 3" * hurt)
    assert (stage["ann"].space, stage["ann"].health) == (START, 6 - hurt)
    assert (stage.band, stage.lies(CARD)) == (("bob", "face_down") if away else ("ann", "face_up"))


@pytest.mark.rule("qc/retreat")
def test_a_card_that_was_fled_recovers_its_morale():
    stage = engaged()
    stage.act("ann", "attack", "attack 8")
    stage.act("ann", "retreat", "retreat 7")
    stage.turn("ann", CARD, "ambush 6")
    assert stage.morale == 2


@pytest.mark.rule("qc/ambush", "qc/treasure")
def test_the_last_point_lost_to_an_ambush_needs_no_attack():
    stage = Stage("S w", "ann bob")
    stage.turn("ann", CARD, "ambush 7")
    stage.act("ann", "press", "treasure 5")
    assert (stage["ann"].space, stage.lies(CARD), stage.band) == (CARD, "empty", "bob")


@pytest.mark.rule("qc/attack")
def test_a_winning_tie_still_calls_for_a_defense():
    stage = engaged(replace(FOE, morale=1))
    stage.act("ann", "attack", "attack 7, defense 3, treasure 5")
    assert (stage["ann"].health, stage["ann"].space, stage.lies(CARD)) == (5, CARD, "empty")


@pytest.mark.rule("qc/elimination")
def test_dying_of_a_winning_tie_removes_the_card_and_wins_nothing():
    stage = engaged(replace(FOE, morale=1, quest_points=5), "ann bob")
    stage.set("ann", health=1)
    stage.act("ann", "attack", "attack 7, defense 3")
    assert (stage["ann"].status, stage["ann"].quest_points) == ("eliminated", 0)
    assert stage.lies(CARD) == "empty"


@pytest.mark.rule("qc/elimination")
def test_the_eliminated_play_no_more_and_keep_nothing():
    stage = engaged(FOE, "ann bob", holding={"ann": ["salve"]})
    stage.set("ann", health=1)
    stage.act("ann", "attack", "attack 3, defense 3")
    stage.stay("bob", "bob")
    assert (stage.verbs("ann"), stage["ann"].items, stage.lies(CARD)) == (set(), [], "face_down")
    assert stage.game.survivors(stage.state) == {"ann": None}


@pytest.mark.rule("qc/bypass")
def test_a_bypassed_card_is_empty_only_for_whoever_stands_on_it():
    stage = Stage("S f . .", "ann bob")
    stage.turn("ann", CARD, "ambush 7")
    stage.act("ann", "bypass")
    assert (stage["ann"].space, stage.lies(CARD), stage.band) == (CARD, "face_down", "bob")
    with stage.refused():
        stage.walk("bob", (2, 0))
    stage.stay("bob")
    assert set(stage.offer("walk", "ann").squares) == {START, (2, 0), (3, 0)}
    stage.walk("ann", (3, 0))
    stage.stay("bob")
    assert set(stage.offer("walk", "ann").squares) == {(2, 0)}
    assert list(stage.offer("turn", "ann").squares) == [CARD]


@pytest.mark.rule("qc/bypass")
def test_another_player_may_defeat_the_card_under_a_bypasser():
    stage = Stage("S w", "ann bob")
    stage.turn("ann", CARD, "ambush 7")
    stage.act("ann", "bypass")
    stage.slay("bob", CARD)
    assert (stage["ann"].space, stage["bob"].space, stage.lies(CARD)) == (CARD, CARD, "empty")


@pytest.mark.rule("qc/bypass")
def test_leaving_a_bypassed_card_to_turn_another_settles_the_side_retreated_to():
    stage = Stage("S f .\n. # .\n. f .")
    stage.turn("ann", CARD, "ambush 7")
    stage.act("ann", "bypass")
    stage.turn("ann", (1, 2), "...")
    assert stage.options == {(0, 2), (2, 2)}
    stage.choose((2, 2))
    stage.play("ambush 6")
    stage.act("ann", "retreat", "retreat 7")
    assert stage["ann"].space == (2, 2)


@pytest.mark.rule("qc/simultaneous-rolls")
@pytest.mark.parametrize(
    ("dice", "morale", "health"), [("8 3", 1, 6), ("7 3", 1, 5), ("6 3", 2, 5), ("6 9", 2, 6)]
)
def test_the_second_pair_counts_only_where_a_defense_is_due(dice, morale, health):
    stage = Stage("S f", rules="simultaneous")
    stage.turn("ann", CARD, "ambush 6 3")
    assert stage["ann"].health == 6
    stage.act("ann", "attack", f"attack {dice}")
    assert (stage.morale, stage["ann"].health) == (morale, health)


def test_without_simultaneous_rolls_one_pair_is_thrown():
    stage = Stage("S f")
    with stage.refused("wrong-dice"):
        stage.turn("ann", CARD, "ambush 6 3")

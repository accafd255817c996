"""Difficult, Risky and Disabling Shots, and Aim."""

import pytest

from tests.support.dungeon.archery import BLANKS, MISS, archery, lost
from tqt.engine.seats import GAME_MASTER, MASTER

HITS = "skull skull skull"


def far(squares, *switches):
    return archery(f"H {'. ' * (squares - 1)}m", switches=switches)


@pytest.mark.rule("H9.16")
@pytest.mark.parametrize(("squares", "dice"), [(9, 0), (10, 1), (19, 1), (20, 2)])
def test_every_ten_squares_give_the_target_a_die(squares, dice):
    stage = far(squares, "difficult_shot")
    stage.shoot("hero", "m1", HITS, BLANKS, *(["oval " * dice] if dice else []))
    assert lost(stage, "m1") == 3 - dice


@pytest.mark.rule("H9.16")
def test_the_dice_for_distance_serve_adventurers_too_and_cannot_fumble():
    stage = far(20, "difficult_shot")
    stage.end_turn()
    stage.shoot("m1", "hero", HITS, BLANKS, "fumble kite")
    assert (stage.prompt, lost(stage, "hero")) == (None, 2)
    stage = far(20)
    stage.shoot("hero", "m1", HITS, BLANKS)
    assert lost(stage, "m1") == 3


def risky(picture, *rolls, target="m1", switches=(), **options):
    stage = archery(picture, switches=["risky_shot", *switches], **options)
    stage.do("risky_shot", "hero", value=target)
    stage.roll(*rolls)
    return stage


@pytest.mark.rule("H9.17")
def test_a_risky_shot_needs_a_crown_or_strikes_the_first_in_the_way():
    assert lost(risky("H . F T m", "crown skull oval", BLANKS), "friend", "m1") == (0, 2)
    assert lost(risky("H . F T m", HITS, "kite skull"), "friend", "third", "m1") == (2, 0, 0)
    assert lost(risky("H . m m", HITS, BLANKS, target="m2"), "m1", "m2") == (3, 0)


@pytest.mark.rule("H9.17")
def test_a_figure_that_the_line_only_grazes_is_in_the_way():
    assert lost(risky("H F .\n. . .\n. . m", HITS, BLANKS), "friend", "m1") == (3, 0)


@pytest.mark.rule("H9.17")
def test_cover_counts_only_for_whoever_is_behind_it():
    altar = {"legend": {"A": "altar"}}
    assert lost(risky("H F A m", "crown skull skull", BLANKS, "oval", **altar), "m1") == 2
    assert lost(risky("H F A m", HITS, BLANKS, **altar), "friend") == 3


@pytest.mark.rule("H9.17")
def test_only_adventurers_risk_it_only_past_figures_and_only_with_the_switch():
    assert archery("H F . m").offer("risky_shot", "hero") is None
    for picture in ("H F I m", "H . . m"):
        assert archery(picture, switches=["risky_shot"]).offer("risky_shot", "hero") is None
    stage = archery("H F . m", switches=["risky_shot"], hero={"items": ("darts",)})
    assert stage.offer("risky_shot", "hero").values == ["m1"]
    stage = archery("H F . . m", switches=["risky_shot"], hero={"items": ("darts",)})
    assert stage.offer("risky_shot", "hero") is None
    stage.skip_to(MASTER)
    assert stage.offer("risky_shot", "m1") is None


@pytest.mark.rule("H9.17A")
@pytest.mark.parametrize(("switches", "offered"), [(["large"], False), ([], True)])
def test_nobody_shoots_past_a_large_figure(switches, offered):
    large = {"tags": ("large",)}
    stage = archery("H F . m . . v", switches=["risky_shot", *switches], minion=large)
    assert ("m2" in stage.offer("risky_shot", "hero").values) == offered
    assert "m1" in stage.offer("risky_shot", "hero").values


@pytest.mark.rule("H9.17")
def test_when_the_ew_gives_the_outcome_he_says_who_was_hit():
    stage = risky("H F . m", mode="outcome")
    stage.answer(2, by=GAME_MASTER)
    stage.choose("friend")
    assert lost(stage, "friend", "m1") == (2, 0)


@pytest.mark.rule("H9.18")
@pytest.mark.parametrize(
    ("switches", "faces", "points"),
    [(["disabling_shot"], HITS, 1), (["disabling_shot"], MISS, 2), ([], HITS, 2)],
)
def test_wounding_shots_cost_their_target_one_point_of_one_turn(switches, faces, points):
    stage = archery(switches=switches)
    stage.shoot("hero", "m1", faces, BLANKS)
    stage.shoot("hero", "m1", faces, BLANKS)
    assert stage["m1"].ap == points
    stage.skip_to(MASTER)
    assert stage["m1"].ap == 2


@pytest.mark.rule("H9.18")
def test_a_monsters_shot_does_not_disable():
    stage = archery(switches=["disabling_shot"])
    stage.end_turn()
    stage.shoot("m1", "hero", HITS, BLANKS)
    stage.end_turn()
    assert stage["hero"].ap == 2


@pytest.mark.rule("H12.7")
def test_an_aimed_shot_takes_two_points_and_rerolls_one_die_that_is_no_fumble():
    stage = archery(switches=["aim"])
    stage.do("aim", "hero", value="m1")
    stage.roll("fumble oval skull")
    assert stage.options == {"oval", "skull", "no"}
    stage.choose("oval")
    stage.roll("skull", "crown", BLANKS)
    assert (lost(stage, "m1"), stage.state.turn) == (2, MASTER)
    assert stage.offer("aim", "m1") is None


@pytest.mark.rule("H12.7")
def test_aiming_needs_its_switch_and_two_points():
    assert archery().offer("aim", "hero") is None
    stage = archery(switches=["aim"])
    stage.shoot("hero", "m1", MISS, BLANKS)
    with stage.refused("too-few-points"):
        stage.do("aim", "hero", value="m1")


@pytest.mark.rule("H9.17", "H12.7", "S32.2")
def test_the_risk_is_judged_after_the_reroll_and_after_neutralize():
    for answer, struck in (("no", "m1"), ("yes", "friend")):
        stage = archery("H F . m", switches=["aim", "risky_shot", "training"])
        stage.teach("hero", "neutralize")
        stage.do("aim", "hero", value="m1")
        stage.roll("fumble oval skull")
        stage.choose("oval")
        stage.roll("crown")
        stage.choose(answer)
        stage.roll(*(["crown"] if answer == "no" else []), BLANKS)
        assert [id for id in ("friend", "m1") if lost(stage, id)] == [struck]

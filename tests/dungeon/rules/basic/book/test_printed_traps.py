import pytest

from tests.support.dungeon.book_stage import BookStage
from tqt.dungeon.rules.basic.book.printed_traps import KNOWN
from tqt.engine.seats import GAME_MASTER


def spring(stage, kind, victim="hero", **entries):
    stage.do("spring_trap", "book", kind=kind, victim=victim, **entries)


def known(stage):
    return [each.trap.kind for each in KNOWN[stage.state]]


@pytest.mark.rule("16.3", "16.1·D")
def test_a_spear_surprises_once_and_is_then_defended_against():
    stage = BookStage("hero friend")
    spring(stage, "spear")
    stage.roll("skull skull")
    assert (stage["hero"].lp, stage.prompt) == (6, None)

    stage.do("spring_listed:k1", "book", value="friend")
    stage.roll("skull skull", "kite kite")
    assert (stage["friend"].lp, known(stage)) == (8, ["spear"])


@pytest.mark.rule("16.4")
def test_an_axe_that_wounds_ends_the_move():
    stage = BookStage()
    spring(stage, "axe", damage=3)
    stage.roll("oval oval oval")
    assert not any("ends on the square" in line for line in stage.log())
    spring(stage, "axe", damage=1)
    stage.roll("skull")
    assert stage.log()[-1] == "The move of Hero ends on the square before the axe."


@pytest.mark.parametrize("kind", ["arrow", "magic"])
def test_a_trap_can_be_sprung_on_several_figures_and_on_monsters(kind):
    stage = BookStage(monsters="minion")
    spring(stage, kind, ("hero", "m1"))
    stage.roll("skull oval", "skull skull")
    assert (stage["hero"].lp, stage["m1"].lp) == (7, 1)


@pytest.mark.rule("16.2")
@pytest.mark.parametrize(
    ("rolls", "lp", "sunk"),
    [
        (["crown"], 8, ""),
        (["4", "skull skull oval"], 6, ""),
        (["fumble", "skull oval oval"], 7, "buried"),
    ],
)
def test_rocks_can_be_dodged_and_fall_only_once(rolls, lp, sunk):
    stage = BookStage()
    spring(stage, "rock")
    stage.roll(*rolls)
    assert (stage["hero"].lp, stage["hero"].sunk, known(stage)) == (lp, sunk, [])
    assert (stage.state.rocks, stage.state.traps) == ([], {})


def test_one_who_is_buried_acts_again_once_dug_out():
    stage = BookStage("hero friend")
    spring(stage, "rock")
    stage.roll("fumble", "oval oval oval")
    assert stage.offer("search", "hero").barred
    assert stage.offer("leave_dungeon", "hero").barred
    stage.do("get_out", "hero")
    assert (stage.log()[-1], stage.offer("search", "hero").barred) == ("Hero is dug out.", None)


@pytest.mark.rule("16.6")
def test_a_move_in_the_next_turn_climbs_out_of_a_pit_on_one_die():
    stage = BookStage("hero friend")
    spring(stage, "pit", damage=3)
    assert (stage["hero"].lp, stage["hero"].sunk) == (5, "pit")
    with stage.refused("not-out-yet"):
        stage.do("move", "hero")
    stage.end_turn()
    stage.move("hero", "3")
    assert (stage["hero"].sunk, stage.log()[-1]) == ("", "Hero is out of the pit.")


@pytest.mark.rule("16.7")
def test_a_deep_pit_costs_a_turn_and_strands_only_a_party_with_nobody_left_to_help():
    stage = BookStage("hero friend")
    spring(stage, "deep_pit")
    assert (stage["hero"].lp, stage["hero"].skips, stage.view(GAME_MASTER).stranded) == (
        6,
        1,
        False,
    )
    stage.do("remove", "friend")
    assert stage.view(GAME_MASTER).stranded
    stage.do("get_out", "hero")
    assert stage["hero"].sunk == ""


def test_a_figure_that_traps_cannot_harm_is_said_to_be_so():
    stage = BookStage(monsters="specter")
    spring(stage, "pit", "m1")
    assert (stage["m1"].sunk, stage.log()[-1]) == ("", "Pit Trap! It cannot harm Specter 1.")


@pytest.mark.rule("12.2")
def test_a_found_trap_is_deactivated_by_a_roll_against_its_complexity():
    stage = BookStage()
    stage.do("prepare_trap", "book", kind="axe", complexity=5, title="Door of C")
    assert stage.offer("deactivate_known", "hero") is None
    stage.do("show_trap", "book", value="p1")
    stage.do("find_trap", "book", kind="pit")
    assert list(stage.offer("deactivate_known", "hero").values) == ["k1"]

    stage.do("deactivate_known", "hero", value="k1")
    stage.roll("4")
    assert (known(stage), stage["hero"].ap) == (["axe", "pit"], 1)
    stage.do("deactivate_known", "hero", value="k1")
    stage.roll("5")
    stage.do("remove_known_trap", "book", value="k2")
    assert known(stage) == []
    assert "Door of C" not in " ".join(stage.log())


def test_a_prepared_trap_is_a_surprise_and_its_number_counts_no_other_secret():
    stage = BookStage()
    for kind in ("pit", "spear"):
        stage.do("prepare_trap", "book", kind=kind, damage=1)
    stage.do("spring_listed:p2", "book", value="hero")
    stage.roll("skull")
    assert (stage["hero"].lp, [each.id for each in KNOWN[stage.state]]) == (7, ["k1"])
    assert stage.offer("spring_listed:p2", "book") is None


def test_a_trap_has_an_element_only_with_that_house_rule():
    sheets = {"hero": {"affinities": (("fire", "immunity"),)}}
    stage = BookStage(sheets=sheets, switches=["elements"])
    spring(stage, "magic", tags="fire")
    stage.roll("skull skull")
    assert stage["hero"].lp == 8
    with stage.refused("book.pit-element"):
        spring(stage, "pit", tags="fire")
    with stage.refused("not-a-choice"):
        spring(BookStage(), "magic", tags="fire")


def test_a_fireburst_needs_its_house_rule():
    with BookStage().refused("book.no-trap-kind"):
        spring(BookStage(), "fireburst")
    stage = BookStage("hero friend", switches=["fireburst"])
    spring(stage, "fireburst", ("hero", "friend"), damage=1)
    stage.roll("skull", "oval oval", "skull", "kite kite")
    assert (stage["hero"].lp, stage["friend"].lp, known(stage)) == (7, 8, [])


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ({"victim": "hero"}, "book.no-trap-kind"),
        ({"kind": "pit"}, "book.no-victim"),
        ({"kind": "pit", "victim": "m9"}, "not-a-choice"),
        ({"kind": "pit", "victim": "hero", "damage": 13}, "entry.range"),
        ({"kind": "axe", "victim": "hero", "complexity": "1.5"}, "entry.range"),
    ],
)
def test_a_bad_trap_is_refused(entries, code):
    stage = BookStage()
    with stage.refused(code):
        stage.do("spring_trap", "book", **entries)
    assert known(stage) == []

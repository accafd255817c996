import pytest

from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.content import bundled
from tqt.engine.seats import GAME_MASTER, SPECTATOR

CAMP = "H F T . ."


@pytest.mark.rule("3.2")
def test_only_the_warlock_knows_the_adventure_before_it_begins():
    stage = Stage(CAMP, title="Canary Wharf", begin=False)

    assert words(stage.view(GAME_MASTER).story.title) == "Canary Wharf"
    for viewer in (SPECTATOR, phone("hero")):
        told = stage.view(viewer), stage.match.offers(viewer), stage.log(viewer)
        assert "Canary" not in repr(told)
        assert not stage.shown(viewer)


@pytest.mark.rule("3.7")
def test_the_title_and_introduction_are_read_at_the_start():
    stage = Stage(CAMP, title="The Pit", intro="It is deep.", instructions="Canary", begin=False)
    assert stage.offer("move", "hero") is None
    with stage.refused("not-offered"):
        stage.do("begin", by=phone("hero"))

    stage.do("begin")

    story = stage.view().story
    assert (words(story.title), words(story.intro)) == ("The Pit", "It is deep.")
    assert "The Pit" in stage.log()[0]
    assert "Canary" not in repr(stage.view())
    assert (stage.state.round, stage.state.turn) == (1, "hero")


@pytest.mark.rule("3.4")
def test_players_take_whichever_adventurers_they_like():
    stage = Stage(CAMP, party=[], begin=False)
    greedy = phone("witch", "dwarf", "knight")
    for seat in ("witch", "dwarf", "knight"):
        stage.do("join", seat, by=greedy)
    stage.do("quit", "dwarf", by=greedy)
    with stage.refused("not-offered"):
        stage.do("join", "witch")

    stage.do("begin")
    stage.do("deal")

    assert stage.tokens() == {"witch": (0, 0), "knight": (1, 0)}
    stage.do("end_turn", "witch", by=greedy)
    stage.do("end_turn", "knight", by=greedy)


@pytest.mark.rule("3.5", "4.1")
def test_the_seat_order_is_the_order_of_play():
    stage = Stage(CAMP, begin=False)
    stage.do("reseat", "third", value=0)
    stage.do("begin")

    order = []
    for _turn in range(3):
        order.append(stage.state.turn)
        stage.end_turn()

    assert order == ["third", "hero", "friend"]


def test_changing_seats_in_mid_round_gives_nobody_a_second_turn():
    stage = Stage(CAMP)
    stage.end_turn()
    stage.do("reseat", "hero", value=2)

    stage.skip_to("third")
    stage.end_turn()

    assert (stage.state.round, stage.state.turn) == (2, "friend")


def test_the_usual_party_goes_when_nobody_has_joined():
    assert Stage(CAMP, party=[]).state.party == list(bundled().usual_party)


def test_a_party_larger_than_the_starting_squares_spreads_out():
    stage = Stage("H . . .", party=["hero", "friend", "third"])
    assert stage.tokens() == {"hero": (0, 0), "friend": (1, 0), "third": (2, 0)}


def test_a_party_that_does_not_fit_cannot_begin():
    stage = Stage("H", party=["hero", "friend"], begin=False)
    with stage.refused("no-room"):
        stage.do("begin")


def test_once_the_adventure_has_begun_only_the_warlock_adds_to_the_party():
    stage = Stage(CAMP)

    seats = stage.match.game.seats(stage.state)

    assert [seat.id for seat in seats if not seat.late] == ["hero", "friend", "third"]
    with stage.refused("not-offered"):
        stage.do("join", "witch", by=phone("witch"))

"""Story cards at a real table: who sees them, who puts them away, and who waits."""

from contextlib import closing

import pytest

from tests.support.clients import Cast, Visitor
from tests.support.tables.bot_games import figures, has, in_round
from tests.support.tables.story import read, story_adventure

WREN, ROBIN = 0, 1


@pytest.fixture
def table(cheat):
    casts = []

    def seated(**fields):
        casts.append(Cast(cheat, story_adventure(**fields), dice="app"))
        casts[-1].begin().ew.play("proceed")
        return casts[-1]

    yield seated
    for cast in casts:
        cast.close()


def showing(cast, word):
    cast.catch_up()
    return {name for name in ("ew", "ana", "ben", "tv") if word in getattr(cast, name).card}


def journal(socket):
    socket.do("journal")
    return socket.received[-1]


def test_cards_queue_and_each_reader_puts_away_their_own(table):
    cast = table()
    cast.ew.play("tell", value=WREN)
    cast.ew.play("tell", value=ROBIN)
    assert showing(cast, "WREN") == showing(cast, "1 more") == {"ew", "ana", "ben", "tv"}
    at = cast.ew.revision
    cast.ana.put_away()
    assert showing(cast, "ROBIN") == {"ana"}
    card = cast.ana.card.split('"story-')[1][:12]
    assert (
        cast.ana.ask({"do": "put_away", "card": card, "everybody": True})["code"] == "master-only"
    )
    assert cast.tv.ask({"do": "put_away", "card": card})["code"] == "read-only"
    cast.ew.put_away(-2)
    assert showing(cast, "WREN") == {"ben", "tv"}
    cast.ben.put_away()
    assert showing(cast, "ROBIN") == {"ew", "ana", "ben", "tv"}
    cast.ew.put_away()
    assert not showing(cast, "story-card")
    assert cast.ew.revision == at


def test_undo_takes_a_card_back_but_not_its_putting_away(table):
    cast = table()
    cast.ew.play("tell", value=WREN)
    cast.catch_up().ana.put_away()
    cast.ew.undo()
    assert not showing(cast, "WREN")
    assert "WREN" not in journal(cast.ben)
    cast.ew.redo()
    assert showing(cast, "WREN") == {"ew", "ben", "tv"}
    cast.ew.undo()
    cast.ew.play("tell", value=WREN)
    assert showing(cast, "WREN") == {"ew", "ana", "ben", "tv"}


def test_a_private_card_is_its_hearers_alone(table):
    tell = {"do": "tell", "to": "player", "text": "CUCKOO"}
    cast = table(triggers=[{"when": "turn_end", "then": [tell]}])
    cast.ana.play("end_turn", "barbarian")
    assert showing(cast, "CUCKOO") == {"ew", "ana"}
    assert "data-read-aloud" not in cast.ana.card + cast.ew.card
    card = cast.ew.card.split('"story-')[1][:12]
    cast.ew.do("put_away", card=card, everybody=True)
    cast.ben.do("put_away", card=card)
    assert showing(cast, "CUCKOO") == {"ana"}
    assert "CUCKOO" in journal(cast.ana)
    journal(cast.ben)
    cast.ben.do("earlier", skip=0)
    assert "CUCKOO" not in "".join(cast.ben.received + cast.tv.received)


def test_a_villain_shares_a_card_with_the_text_of_its_room(table):
    cast = table()
    cast.ew.play("reveal", square=[8, 1])
    card = cast.tv.catch_up().card
    assert all(each in card for each in ("Grabbit", "#t-goblin_boss", "Somebody counts coins."))
    assert "more to read" not in card


def test_bots_wait_for_the_phones_that_are_awake(table):
    cast = table(triggers=[{"when": "turn_end", "then": [read("WREN")]}])
    cast.ew.do("chair", automatic=True)
    before = figures(cast.tv.catch_up())
    cast.ana.play("end_turn", "barbarian")
    cast.ben.play("end_turn", "dwarf")
    cast.ana.catch_up().put_away()
    assert "Still reading: Dwarf" in cast.ana.parts["still-reading"]
    assert "waits while you read" in cast.tv.catch_up().parts["bots"]
    cast.ben.close()
    cast.ana.until(lambda ana: "Go on" in ana.parts["still-reading"])
    assert figures(cast.ana) == before
    cast.ana.do("put_away", card=cast.ana.parts["still-reading"].split('"card":"')[1][:12])
    assert not cast.tv.until(in_round(2), reads=False).card
    with closing(cast.visitors["ben"].socket(cast.key, "phone")) as ben:
        assert "WREN" in ben.card


@pytest.mark.slow
def test_cards_and_their_putting_away_outlast_a_restart(own_server):
    cast = Cast(Visitor(own_server).claim(), story_adventure()).begin()
    cast.ew.play("tell", value=WREN)
    cast.catch_up().ana.put_away()
    own_server.kill()
    own_server.start()
    for name, left in (("ana", False), ("ben", True)):
        with closing(cast.visitors[name].socket(cast.key, "phone")) as phone:
            assert ("WREN" in phone.until(has("turn"), reads=False).card) == left

"""Which screen is sent #speaker, and what it says."""

import re

import pytest

from tests.support.clients import Visitor, new_account
from tests.support.tables.bot_games import bot_adventure


@pytest.fixture
def seat(seat_cast, server):
    """A table takes its sound from its owner's last, so each test has an owner of its own."""
    warlock = new_account(server)
    return lambda *args: seat_cast(*args, warlock=warlock)


def speaking(cast):
    cast.catch_up()
    return [name for name in ("ew", "ana", "ben", "tv") if "speaker" in getattr(cast, name).parts]


def told(socket, name):
    return re.search(rf'data-{name}="([^"]*)"', socket.catch_up().parts["speaker"])[1]


def test_one_screen_speaks_and_the_laptop_knows_whether_it_can(seat):
    cast = seat().begin()
    assert speaking(cast) == ["tv"]
    second = Visitor(cast.visitors["ew"].server).join(cast.code, tv=True).socket(cast.key, "tv")
    assert "speaker" not in second.parts
    for report, volume in (("locked", "0.7"), ("muted", "0"), ("on", "0.7")):
        cast.tv.connection.send(f'{{"do":"ping","sound":"{report}"}}')
        cast.ew.until(lambda _ew, report=report: f'"{report}"' in cast.ew.parts["sound"])
        cast.tv.until(lambda tv, volume=volume: f'data-volume="{volume}"' in tv.parts["speaker"])
    cast.tv.close()
    second.until(lambda tv: "speaker" in tv.parts).close()
    cast.ew.until(lambda ew: 'data-state="away"' in ew.parts["sound"])
    cast.tv = cast.visitors["tv"].socket(cast.key, "tv")

    ben = int(re.search(r'value="(\d+)">Ben', cast.ew.parts["sound"])[1])
    for screen, speakers in (("laptop", ["ew"]), ("none", []), (ben, ["ben"])):
        cast.ew.do("sound", screen=screen)
        assert speaking(cast) == speakers
    tab = cast.visitors["ben"].socket(cast.key, "phone")
    assert "speaker" in tab.parts and speaking(cast) == []
    tab.close()
    cast.ew.do("expel", device=ben)
    assert "speaker" in cast.tv.catch_up().parts
    assert cast.ew.ask({"do": "sound", "screen": ben})["code"] == "not-offered"
    assert cast.ew.ask({"do": "sound", "volume": 101})["code"] == "malformed"


def test_settings_are_no_move_and_pass_to_the_next_table(seat):
    cast = seat().begin()
    cast.ew.play("lp", "dwarf", value=3)
    undo = cast.ew.parts["undo"]
    cast.ew.do("sound", volume=25)
    cast.ew.do("sound", voice=False)
    assert cast.ew.parts["undo"] == undo
    cast.ew.undo()
    cast.ew.do("chair", automatic=True)
    cast.ew.do("sound", volume=35)
    for tv in (cast.tv, seat().tv):
        assert told(tv, "volume") == "0.35"
        assert "data-voice" not in tv.parts["speaker"] and "data-ambience" in tv.parts["speaker"]


def test_the_story_is_in_the_adventures_language_or_the_tables_unless_it_is_bundled(seat):
    own = seat(bot_adventure())
    assert told(own.tv, "language") == ""
    own.ew.do("sound", language="de")
    assert told(own.tv, "language") == "de"
    assert told(seat(bot_adventure() | {"language": "fr"}).tv, "language") == "fr"
    assert told(seat("0-a").tv, "language") == ""

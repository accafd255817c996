"""A tracing shows every secret, so nothing of it reaches anybody but the EW."""

import pytest

from tests.support.backups import back_up, restore
from tests.support.clients import Cast, Visitor, new_account
from tests.support.tables.pictures import fetch, names
from tests.support.tables.secret_pictures import (
    CELLAR,
    anonymous,
    answers,
    assert_is_the_picture,
    shown_to_others,
    traced,
)


def add_door(cast):
    cast.ew.play("add_piece:door", "map", square=[3, 0], fields=[("side", "E")])


def assert_laid(cast):
    assert names(cast, "ew") == ["tracing"]
    assert_is_the_picture(fetch(cast, "ew", "tracing").content)


def assert_not_even_named(socket):
    assert "tracing" not in "".join(socket.catch_up().parts.values()).lower()


@pytest.mark.rule("T9")
@pytest.mark.slow
def test_nobody_else_can_tell_a_game_with_a_tracing_from_one_without(seat_cast):
    def whole_game(adventure):
        cast = seat_cast(adventure)
        seen = [shown_to_others(cast, "tracing")]
        cast.begin().ew.play("proceed", seat="ew")
        add_door(cast)
        cast.ew.play("reveal", seat="ew", square=[6, 1])
        cast.ew.undo()
        seen.append(shown_to_others(cast, "tracing"))
        cast.ew.play("finish", seat="ew", value="won")
        seen.append(shown_to_others(cast, "tracing"))
        # The EW's own replay is often watched by all.
        seen.append(answers(cast, cast.visitors["ew"], "tracing", [""])["replay/?steps"])
        assert seen[2]["ana"]["phone/replay/?steps"][0] == seen[3][0] == 200
        return names(cast, "ew"), seen

    (laid, seen), (none, plain) = whole_game(traced()), whole_game(CELLAR)
    assert (laid, none) == (["tracing"], [])
    assert seen == plain


@pytest.mark.rule("T8")
def test_the_ew_alone_gets_it_and_only_while_no_player_is_looking(seat_cast, server):
    cast = seat_cast(traced())
    cast.ben.do("take", seat="wizard")
    cast.begin().ew.play("deal", seat="ew")
    cast.ew.play("proceed", seat="ew")
    assert_laid(cast)
    assert "no-store" in fetch(cast, "ew", "tracing").headers["Cache-Control"]
    for visitor in (cast.visitors["ana"], cast.visitors["tv"], new_account(server)):
        for screen in ("", "phone/", "tv/"):
            assert visitor.http.get(f"/t/{cast.key}/{screen}picture/tracing").status_code == 404
    assert_not_even_named(cast.ana)

    cast.ew.do("preview", on=True)
    assert_not_even_named(cast.ew)
    cast.ew.do("preview", on=False)
    assert_laid(cast)

    cast.ew.play("pass_device", "wizard", seat="ew")
    assert_not_even_named(cast.ew)
    assert fetch(cast, "ew", "tracing").status_code == 404
    cast.ew.undo()
    assert_laid(cast)


@pytest.mark.rule("T9")
@pytest.mark.slow
def test_the_host_of_an_automatic_warlock_gets_no_sign_of_it(seat_cast):
    def hosted(adventure):
        cast = seat_cast(adventure)
        cast.ew.do("chair", automatic=True)
        cast.begin()
        parts = {anonymous(cast, id): anonymous(cast, html) for id, html in cast.ew.parts.items()}
        # These name the phones by their rows in the database.
        del parts["seats"], parts["devices"], parts["sound"]
        return parts, answers(cast, cast.visitors["ew"], "tracing")

    parts, pages = hosted(traced())
    assert "floor-0-0" in parts
    assert (parts, pages) == hosted(CELLAR)


def test_it_outlasts_edits_undo_and_its_adventure_and_is_sent_once(seat_cast, server):
    cast = seat_cast(traced(CELLAR | {"title": "Traced Cellar"})).begin()
    cast.ew.play("proceed", seat="ew")
    before = len(cast.ew.received)
    add_door(cast)
    cast.ew.undo()
    cast.ew.redo()
    assert "tracing" not in "".join(cast.ew.received[before:])
    assert "are saved" in server.warlock.post(f"/t/{cast.key}/save-map/").text
    saved = server.warlock.get("/adventures/traced-cellar/file/").json()
    assert (saved["tracing"], len(saved["doors"])) == (traced()["tracing"], 1)
    server.warlock.post("/play/traced-cellar/delete/")
    assert_laid(cast)


def test_it_outlasts_a_restart_and_comes_back_with_a_backup(own_server):
    warlock = Visitor(own_server).claim()
    cast = Cast(warlock, traced()).begin()
    cast.close()
    own_server.kill()
    own_server.start()
    assert_is_the_picture(fetch(cast, "ew", "tracing").content)
    backup = back_up(warlock)
    warlock.post(f"/t/{cast.key}/delete/")
    assert fetch(cast, "ew", "tracing").status_code == 404
    restore(warlock, backup)
    warlock.sign_in()
    assert_is_the_picture(fetch(cast, "ew", "tracing").content)

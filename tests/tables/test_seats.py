import re

import pytest
from websockets.exceptions import ConnectionClosed

from tests.clients import Visitor


def device(cast, name):
    return int(re.search(rf'{name}</bdi>.*?"device":(\d+)', cast.ew.catch_up().parts["devices"])[1])


@pytest.mark.rule("3.4")
def test_a_phone_may_hold_several_adventurers_but_not_anothers(cast):
    cast.ana.do("take", seat="knight")
    assert cast.ben.ask({"do": "take", "seat": "knight"})["text"] == "Ana already has Oath Knight."
    cast.begin()
    assert "Barbarian" in cast.ana.parts["sheet-0"]
    assert "Oath Knight" in cast.ana.parts["sheet-1"]
    assert "sheet-1" not in cast.ben.parts


def test_an_adventurer_given_up_before_the_start_stays_at_home(cast):
    cast.ben.do("release", seat="dwarf")
    assert "f-dwarf" not in cast.begin().tv.parts
    assert cast.ben.ask({"do": "take", "seat": "dwarf"})["code"] == "no-such-seat"


def test_a_latecomer_takes_an_adventurer_who_has_no_phone(server, cast):
    cast.ew.play("join", "knight")
    cast.begin()
    late = Visitor(server).join(cast.code).socket(cast.key, "phone")
    late.do("take", seat="knight")
    assert "Oath Knight" in late.parts["sheet-0"]
    late.close()


def test_the_ew_moves_an_adventurer_to_another_phone(cast):
    cast.begin().ew.do("assign", seat="barbarian", device=device(cast, "Ben"))
    assert cast.ana.attempt("move", "barbarian")["code"] == "not-offered"
    assert "sheet-0" not in cast.ana.parts
    cast.ben.play("move", "barbarian")


def test_a_removed_phone_is_cut_off_and_its_adventurer_plays_on(cast):
    cast.begin().ew.do("expel", device=device(cast, "Ana"))
    with pytest.raises(ConnectionClosed):
        cast.ana.catch_up()
    assert cast.visitors["ana"].get(f"/t/{cast.key}/phone/").status_code == 404
    cast.ew.play("move", "barbarian")


def test_a_new_code_shuts_the_old_one_and_keeps_those_who_joined(server, cast):
    cast.ew.do("recode")
    assert Visitor(server).get(f"/j/{cast.code}/").status_code == 404
    assert Visitor(server).get(f"/j/{cast.ew.code}/").status_code == 200
    assert cast.visitors["ana"].get(f"/t/{cast.key}/phone/").status_code == 200


def test_scanning_the_code_again_leads_back_to_the_same_seat(cast):
    ana = cast.visitors["ana"]
    assert ana.get(f"/j/{cast.code}/").url.path == f"/t/{cast.key}/phone/"
    assert f"/t/{cast.key}/phone/" in ana.get("/").text


def test_deleting_a_table_sends_its_screens_away(cast):
    cast.visitors["ew"].post(f"/t/{cast.key}/delete/")
    with pytest.raises(ConnectionClosed):
        cast.tv.catch_up()
    assert cast.key not in cast.visitors["ew"].get("/").text


def test_an_adventurer_whom_the_ew_leaves_at_home_is_free_again(cast):
    cast.ew.play("quit", "dwarf")
    cast.ana.do("take", seat="dwarf")
    assert "Dwarf Delver" in cast.begin().ana.parts["sheet-1"]


def test_signing_out_closes_that_browsers_table(server, cast):
    laptop = Visitor(server).sign_in()
    socket = laptop.socket(cast.key, "master")
    laptop.post("/logout/")
    with pytest.raises(ConnectionClosed):
        socket.catch_up()
    cast.begin()

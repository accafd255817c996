"""Seats that are taken after the start, over real sockets."""

import re

from tests.support.backups import back_up, restore
from tests.support.clients import Visitor


def device_of(socket, name):
    return int(re.search(rf'<option value="(\d+)"[^>]*>{name}<', socket.parts["seats"])[1])


def test_a_phone_only_asks_for_one_who_is_at_home_and_undo_sends_them_back(cast):
    cast.begin().ana.do("take", seat="knight")
    assert "asks to play Oath Knight" in cast.ew.catch_up().parts["asks"]
    assert "catches up" not in cast.ew.log
    cast.ew.do("assign", seat="knight", device=device_of(cast.ew, "Ana"))
    assert "Oath Knight catches up" in cast.tv.catch_up().log
    cast.ew.undo()
    assert "Oath Knight" not in cast.tv.catch_up().parts["gathered"]


def test_a_phone_that_once_had_a_seat_sees_nothing_of_it_when_another_is_seated(cast):
    cast.begin().ew.do("assign", seat="spellblade", device=device_of(cast.ew, "Ana"))
    cast.ew.undo()
    before = len(cast.ana.catch_up().received)
    cast.ew.do("assign", seat="spellblade", device=device_of(cast.ew, "Ben"))
    assert "Ignis" in cast.ben.catch_up().parts["prompt"]
    assert "Ignis" not in str(cast.ana.catch_up().received[before:])


def test_a_phone_neither_excuses_nor_brings_back_its_own_adventurer(cast):
    assert cast.begin().ana.attempt("excuse_player", "barbarian")["code"] == "not-offered"
    cast.ew.play("excuse_player", "barbarian")
    cast.ana.do("take", seat="barbarian")
    assert "Bring back" in cast.ew.catch_up().parts["seats"]


def test_nobody_is_offered_back_once_the_adventure_is_over(cast):
    cast.begin().ew.play("excuse_player", "barbarian")
    cast.ew.play("finish", seat="ew", value="won")
    assert "Excused" in cast.ew.parts["seats"]
    assert "Bring back" not in cast.ew.parts["seats"]


def test_the_host_seats_and_excuses_while_the_app_is_the_warlock(cast):
    cast.ew.do("chair", automatic=True)
    cast.begin().ew.play("join", "knight")
    cast.ew.play("excuse_player", "dwarf")
    cast.ew.play("readmit", "dwarf")
    assert cast.tv.catch_up().log.count("catches up") == 2


def test_a_table_with_no_map_and_its_latecomer_come_back_from_a_backup(own_server):
    warlock = Visitor(own_server).claim()
    key = warlock.post("/book/").url.path.split("/")[2]
    ew = warlock.socket(key, "master")
    ew.play("begin", seat="ew")
    ew.play("join", "knight")
    ew.play("excuse_player", "dwarf")
    seats, name = ew.parts["seats"], back_up(warlock)
    ew.play("readmit", "dwarf")
    assert "is restored" in restore(warlock, name)
    again = warlock.socket(key, "master")
    assert again.parts["seats"] == seats
    again.close()
    ew.close()

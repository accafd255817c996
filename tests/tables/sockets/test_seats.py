import re
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Visitor


def device(cast, name):
    return int(
        re.search(
            rf'>{re.escape(name)}</bdi>.*?"device":(\d+)', cast.ew.catch_up().parts["devices"]
        )[1]
    )


@pytest.fixture
def newcomer(server, cast):
    """Joins a phone of that name, and returns its socket."""
    with ExitStack() as leaving:
        yield lambda name: leaving.enter_context(
            closing(Visitor(server).join(cast.code, name).socket(cast.key, "phone"))
        )


def deal_to_a_wizard_without_a_phone(cast):
    cast.ew.play("join", "wizard")
    cast.begin().ew.play("deal", seat="ew")


def has_seen_a_hand(socket):
    return any('id=\\"hand-0' in text for text in socket.catch_up().received)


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
    cast.ben.do("take", seat="dwarf")
    assert "The host has been asked" in cast.ben.parts["picker"]
    assert "f-dwarf" not in cast.tv.catch_up().parts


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


def test_a_removed_phone_cannot_come_back_by_the_code_that_it_knows(cast):
    cast.ew.do("expel", device=device(cast, "Ana"))
    assert cast.visitors["ana"].get(f"/j/{cast.code}/").status_code == 404
    assert cast.visitors["ana"].get(f"/j/{cast.ew.code}/").status_code == 200
    assert cast.visitors["ben"].get(f"/t/{cast.key}/phone/").status_code == 200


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


@pytest.mark.rule("3.6")
def test_a_caster_in_play_goes_to_a_phone_only_when_the_ew_gives_it(cast):
    deal_to_a_wizard_without_a_phone(cast)
    cast.ben.do("take", seat="wizard")
    assert not has_seen_a_hand(cast.ben)
    assert "The host has been asked" in cast.ben.parts["picker"]
    assert "Ben asks to play Storm Wizard" in cast.ew.catch_up().parts["asks"]

    cast.ew.ask(re.search(r"data-send='([^']*assign[^']*)'", cast.ew.parts["asks"])[1])
    assert has_seen_a_hand(cast.ben)
    assert "asks" not in cast.ew.parts
    cast.ew.undo()
    for socket in cast.catch_up().sockets:
        assert socket.log.count("The phone of Ben now has Storm Wizard.") == 1


def test_a_caster_is_asked_for_during_the_draft_too(cast):
    cast.ew.play("join", "wizard")
    cast.begin().ben.do("take", seat="wizard")
    cast.ew.play("deal", seat="ew")
    assert not has_seen_a_hand(cast.ben)


def test_asking_for_a_seat_ends_with_a_refusal_or_a_change_of_mind(cast):
    deal_to_a_wizard_without_a_phone(cast)
    for phone in (cast.ana, cast.ben):
        phone.do("take", seat="wizard")
    cast.ana.do("release", seat="wizard")
    assert "Ana" not in cast.ew.catch_up().parts["asks"]
    cast.ew.do("decline", seat="wizard", device=device(cast, "Ben"))
    assert "asks" not in cast.ew.parts
    assert not has_seen_a_hand(cast.ben)
    assert "The host has not given you Storm Wizard." in cast.ben.received[-1]


def test_the_log_tells_of_a_seat_taken_in_play_but_not_in_the_lobby(cast):
    cast.ew.play("join", "knight")
    assert "The phone of" not in cast.begin().tv.log
    cast.ben.do("take", seat="knight")
    for socket in cast.catch_up().sockets:
        assert socket.log.count("The phone of Ben now has Oath Knight.") == 1


def test_a_latecomer_takes_a_quest_cards_character_at_once_and_the_log_says_so(server):
    key = server.warlock.post("/cards/play/mansion/").url.path.split("/")[2]
    with closing(server.warlock.socket(key, "master")) as host:
        host.play("join", "duelist")
        host.play("begin", seat="ew")
        with closing(Visitor(server).join(host.code, "Cleo").socket(key, "phone")) as late:
            late.do("take", seat="duelist")
        assert "The phone of Cleo now has Duelist." in host.catch_up().log


def test_a_seat_taken_after_undoing_the_deal_does_not_get_the_hand_by_redo(cast):
    deal_to_a_wizard_without_a_phone(cast)
    cast.ew.undo()
    cast.ew.undo()
    cast.ben.do("take", seat="wizard")
    assert cast.ew.ask({"do": "redo", "at": cast.ew.catch_up().revision})["code"] == "nothing-there"
    assert "The phone of Ben now has Storm Wizard." in cast.ew.log


def test_a_caster_added_in_play_is_not_on_the_phone_that_once_chose_it(cast):
    cast.ben.do("take", seat="wizard")
    cast.ew.play("quit", "wizard")
    cast.begin().ew.play("add", "cast", "ew", value="wizard", square=[0, 3])
    assert "Storm Wizard" in cast.ben.catch_up().parts["picker"]
    assert not has_seen_a_hand(cast.ben)


def test_a_host_who_plays_against_the_app_cannot_take_a_hand_unseen(cast):
    cast.ana.do("take", seat="wizard")
    cast.ew.do("chair", automatic=True)
    cast.ew.play("begin")
    cast.ew.play("deal")
    cast.ew.do("assign", seat="wizard", device=None)
    assert "screen now has Storm Wizard." in cast.ana.catch_up().log


def test_a_player_whose_phone_is_away_asks_for_the_seat_from_another(cast, newcomer):
    cast.begin().ana.close()
    spare = newcomer("Ana").until(lambda phone: "That phone is away" in phone.parts["picker"])
    spare.do("take", seat="barbarian")
    assert "sheet-0" not in spare.parts
    assert "Ana (2) asks to play Barbarian" in cast.ew.catch_up().parts["asks"]
    cast.ew.do("assign", seat="barbarian", device=device(cast, "Ana (2)"))
    spare.play("move", "barbarian")


def test_phones_with_one_name_are_numbered_on_every_screen(cast, newcomer):
    second, third = newcomer("ANA"), newcomer("Ana")
    second.do("take", seat="knight")
    assert "called Ana (3)." in third.parts["phone"]
    assert "called Ana." in cast.ana.catch_up().parts["phone"]
    assert third.ask({"do": "take", "seat": "knight"})["text"] == "ANA (2) already has Oath Knight."
    cast.catch_up()
    for part in (cast.ew.parts["devices"], cast.ew.parts["seats"], cast.tv.parts["gathered"]):
        assert ">ANA (2)<" in part


@pytest.mark.parametrize("way", ["its own page", "the form for joining"])
def test_a_tv_that_joined_as_a_phone_becomes_the_tv(cast, way):
    ana, tv = cast.visitors["ana"], f"/t/{cast.key}/tv/"
    assert "Use this screen as the TV" in cast.ana.parts["phone"]
    page = ana.get(f"/t/{cast.key}/phone/").text
    action = re.search(r'id="phone-slot" method="post" action="([^"]+)"', page)[1]
    assert (
        ana.post(action if way == "its own page" else f"/j/{cast.code}/", {"tv": ""}).url.path == tv
    )
    with pytest.raises(ConnectionClosed):
        cast.ana.catch_up()
    assert tv in ana.get("/join/").text
    assert cast.ew.catch_up().parts["devices"].count("#i-tv") == 2
    cast.ben.do("take", seat="barbarian")
    assert "Taken by Ana" not in cast.ben.parts["picker"]

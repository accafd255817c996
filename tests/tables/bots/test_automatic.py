"""Seats that the app plays: the Warlock's, and any adventurer's."""

import json
import re
import sys
from contextlib import ExitStack, closing

import pytest

from tests.support.clients import Visitor
from tests.support.server import Server, quick_server
from tests.support.tables.bot_games import bot_adventure, figures, has, in_round, toughen


class Solo:
    """A table with an automatic Warlock, and its host's screen."""

    def __init__(self, owner, adventure, leaving):
        page = owner.upload(json.dumps(adventure)).text
        start = re.search(r'action="(/play/[\w-]+/)"', page)[1]
        self.owner, self._leaving = owner, leaving
        self.key = owner.post(start, {"automatic": "on"}).url.path.split("/")[2]
        self.host = self.connect()

    def connect(self, visitor=None, role="master"):
        socket = (visitor or self.owner).socket(self.key, role)
        return self._leaving.enter_context(closing(socket))

    def phone(self, *seats):
        phone = self.connect(Visitor(self.owner.server).join(self.host.code, "Ana"), "phone")
        for seat in seats:
            phone.do("take", seat=seat)
        return phone

    def begin(self, *party):
        for each in party:
            self.host.play("join", each)
        self.host.play("begin")
        self.host.play("proceed")
        return self.host


@pytest.fixture
def solo(cheat):
    with ExitStack() as leaving:
        yield lambda adventure: Solo(cheat, adventure, leaving)


@pytest.mark.rule("T8")
def test_the_host_plays_alone_and_is_sent_no_secret(solo):
    table = solo(bot_adventure())
    host = table.host
    assert "The Yard" not in "".join(host.received)
    table.begin("barbarian")
    assert "FINCH" in "".join(host.received)
    before = figures(host)
    host.play("end_turn", "barbarian")
    host.until(in_round(2))
    assert figures(host)["m1"] != before["m1"]
    assert "LINNET" in host.log

    for subject in ("h1", "h2", "cast", "6E3"):
        host.do("look", selected=subject)
        assert host.attempt("lp", subject, value=1)["code"] == "not-offered"
    for verb, fields in (("reveal", {"square": [8, 1]}), ("tell", {"value": 0})):
        assert host.attempt(verb, **fields)["code"] == "not-offered"
    for request in ({"do": "preview", "on": False}, {"do": "suggest"}):
        assert host.ask(request)["code"] == "master-only"
    assert host.ask({"do": "options", "dice": "outcome"})["code"] == "no-such-dice"
    host.undo()
    host.redo()
    page = table.owner.get(f"/t/{table.key}/").text
    assert "CANARY" not in "".join([page, *host.received, *table.connect().received])
    assert "ew" not in host.stamps


@pytest.mark.rule("T9")
def test_the_hosts_screen_does_not_depend_on_what_is_hidden(solo):
    def screen(adventure, hidden_edits):
        table = solo(adventure)
        table.begin("barbarian").do("chair", automatic=False)
        for lp in range(hidden_edits):
            table.host.play("lp", "h2", value=lp + 5)
        table.host.do("chair", automatic=True)
        code, shown = table.host.code, dict(table.host.parts)
        # The action count counts the host's own commands, which are no secret to the host.
        return re.sub(rf'{table.key}|{code}|"at":\d+', "", str([shown, table.host.lines]))

    other = bot_adventure() | {
        "map": ["AAAAAAABBBBBB"] * 4,
        "traps": [{"kind": "pit", "at": [3, 3]}],
    }
    assert screen(bot_adventure(), 0) == screen(other, 2)


def test_one_phone_starts_the_game_and_plays_the_whole_party(solo):
    table = solo(bot_adventure(0))
    idle = table.phone()
    assert idle.attempt("begin")["code"] == "not-offered"
    phone = table.phone("barbarian", "wizard")
    assert "begin" in phone.parts
    assert phone.attempt("quit", "dwarf")["code"] == "not-offered"
    for verb in ("begin", "deal", "proceed"):
        phone.play(verb)
    assert table.host.attempt("end_turn", "barbarian")["code"] == "not-offered"
    phone.play("end_turn", "barbarian")
    phone.do("menu", name="magic")
    table.host.do("menu", name="magic")
    assert "cast:" in "".join(phone.received)
    assert "cast:" not in "".join(table.host.received)
    phone.play("end_turn", "wizard")
    phone.until(in_round(2))


def test_undo_goes_back_to_before_a_persons_command_and_counts_nothing_else(solo):
    host = solo(bot_adventure()).begin("barbarian")
    before, log, actions = figures(host), host.log, host.revision
    host.play("end_turn", "barbarian")
    host.until(in_round(2))
    assert host.revision == actions + 1
    host.undo()
    assert (figures(host), host.log) == (before, log)
    assert "disabled" not in host.catch_up().parts["redo"]


def test_after_an_undo_the_app_waits_until_it_is_told_to_go_on(solo):
    table = solo(bot_adventure())
    host = table.begin("barbarian")
    host.do("pause", on=True)
    host.play("end_turn", "barbarian")
    host.play("stance", "barbarian", value="when_hit")
    host.do("pause", on=False)
    host.until(in_round(2))
    host.undo()
    host.close()
    host = table.connect()
    assert in_round(1)(host)
    assert "Go on" in host.parts["bots"]
    host.do("pause", on=False)
    host.until(in_round(2))


def test_the_app_rolls_its_own_dice_and_waits_for_a_players_real_ones(solo):
    table = solo(bot_adventure())
    table.host.do("options", dice="real")
    host = table.begin("barbarian")
    host.play("end_turn", "barbarian")
    prompt = host.until(has("prompt")).parts["prompt"]
    assert 'data-seat="barbarian"' in prompt
    assert "die-skull" in "".join(host.lines)
    host.roll(*["kite"] * prompt.count("data-slot"))
    host.until(in_round(2))


def test_taking_the_chair_is_told_to_all_and_cannot_be_undone_out_of_the_log(solo):
    table = solo(bot_adventure())
    phone = table.phone("barbarian")
    host = table.begin()
    host.do("chair", automatic=False)
    assert "CANARY" in host.parts["story"]
    assert "bots" not in phone.catch_up().parts
    host.undo()
    assert "The host takes the chair of the Warlock" in phone.catch_up().log
    host.play("proceed")
    host.play("lp", "h2", value=5)
    host.do("preview", on=False)
    seen = len(host.received)
    host.do("chair", automatic=True)
    assert "CANARY" not in "".join([*host.received[seen:], *host.parts.values(), host.log])
    phone.play("end_turn", "barbarian")
    phone.until(in_round(2))


def test_an_adventurer_goes_to_a_bot_and_back(seat_cast, cheat):
    cast = seat_cast(bot_adventure(), dice="real", warlock=cheat)
    cast.ew.do("assign", seat="wizard", device=None, bot=True)
    cast.begin()
    cast.ew.until(has("prologue"))
    assert cast.ew.log.count("Storm Wizard draws") == 3
    cast.ew.do("assign", seat="dwarf", device=None, bot=True)
    for socket in cast.catch_up().sockets:
        assert "Dwarf" in socket.parts["bots"]
    assert cast.ben.ask({"do": "take", "seat": "dwarf"})["code"] == "bot-has-it"
    cast.ew.play("proceed")
    toughen(cast.ew, "m1")
    cast.ew.play("place", "m1", square=[2, 2])
    cast.ew.do("assign", seat="wizard", device=None)
    cast.ana.play("end_turn", "barbarian")
    cast.ew.until(lambda ew: 'data-seat="ew"' in ew.parts.get("prompt", ""))
    assert "die-skull" in "".join(cast.ew.lines)

    cast.ew.do("assign", seat="dwarf", device=None)
    cast.ben.do("take", seat="dwarf")
    assert "bots" not in cast.ben.parts
    assert "no longer plays" in cast.tv.catch_up().log


def test_a_bot_plays_a_character_in_quest_cards(server):
    key = server.warlock.post("/cards/play/mansion/").url.path.split("/")[2]
    with closing(server.warlock.socket(key, "master")) as host:
        assert host.ask({"do": "chair", "automatic": True})["code"] == "not-offered"
        host.do("assign", seat="duelist", device=None, bot=True)
        host.play("begin", seat="ew")
        host.until(lambda host: "ending" in host.parts or in_round(2)(host))
        assert "could not decide" not in host.log


def test_it_plays_on_after_a_restart_and_a_faulty_bot_holds_nobody_up(tmp_path):
    with quick_server(tmp_path) as server, ExitStack() as leaving:
        table = Solo(Visitor(server).claim(), bot_adventure(), leaving)
        table.begin("barbarian").do("pause", on=True)
        table.host.play("end_turn", "barbarian")
    faulty = Server(
        tmp_path, (sys.executable, "-m", "tests.support.tables.failing_bots"), env=server.env
    )
    faulty.port = server.port
    with faulty, ExitStack() as table._leaving:
        host = table.connect()
        assert "Go on" in host.parts["bots"]
        host.do("pause", on=False)
        host.until(in_round(2))
        assert "could not decide for the Warlock" in host.log
        assert "ZeroDivisionError" in faulty.output

        # With nobody left to wait for, the faults would never end.
        host.do("assign", seat="barbarian", device=None, bot=True)
        host.until(lambda host: "stuck" in host.parts["bots"])
        host.do("chair", automatic=False)
        host.do("assign", seat="barbarian", device=None)
        assert "bots" not in host.parts
        host.play("finish", value="lost")

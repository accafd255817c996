"""A riddle, a question and a shop, through the real server, its restarts and Undo."""

import json
import re

import pytest

from tests.support.clients import Cast, Visitor

pytestmark = pytest.mark.slow

RIDDLE = {"do": "riddle", "question": "What has a bed?", "words": ["estuary"]}
TOLL = {"text": "Take the purse", "then": [{"do": "gold", "coins": 30}]}
ASK = {"do": "ask", "question": "Purse or blessing?", "answers": [TOLL, {"text": "A blessing"}]}
STALL = {"name": "Stall", "wares": [{"item": "dagger", "price": 10, "stock": 2}]}
GATE = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Gate",
    "map": ["AAAAA", "AAAAA"],
    "starts": [[0, 0], [0, 1]],
    "shops": [STALL],
    "triggers": [
        {
            "when": "turn_end",
            "then": [RIDDLE | {"then": [ASK, {"do": "open_shop", "shop": "Stall"}]}],
        }
    ],
}
ROLES = {"ew": "master", "ana": "phone", "tv": "tv"}


def asked(sockets):
    return [(each.catch_up().parts.get("prompt"), each.lines[:]) for each in sockets]


def answer(phone, **given):
    key = re.search(r'data-subject="([^"]+)"', phone.catch_up().parts["prompt"])[1]
    phone.play("answer", key, "barbarian", **given)


def test_each_prompt_survives_a_restart_and_all_of_it_is_undone(own_server):
    warlock = Visitor(own_server).claim()
    adventure = re.search(r'action="/play/([\w-]+)/"', warlock.upload(json.dumps(GATE)).text)[1]
    cast = Cast(warlock, adventure).begin()
    sockets = [cast.ew, cast.ana, cast.tv]
    start, first = asked(sockets), cast.ew.revision
    cast.ana.play("end_turn", "barbarian")

    for words, given in (
        ("What has a bed?", {"fields": [["text", "Estuary"]]}),
        ("Purse or blessing?", {"value": "1"}),
        ("has 30 gold", {"value": "0:10:dagger"}),
        ("has 20 gold", {"value": "no"}),
    ):
        before = asked(sockets)
        assert words in before[1][0]
        own_server.kill()
        for each in (*cast.sockets, *sockets):
            each.close()
        own_server.start()
        sockets = [cast.visitors[name].socket(cast.key, role) for name, role in ROLES.items()]
        assert asked(sockets) == before
        answer(sockets[1], **given)

    ew, ana, tv = sockets
    end, commands = asked(sockets), ew.revision - first
    assert "buys Dagger" in tv.log
    assert "stuary" not in "".join((*ana.received, *tv.received))
    for _command in range(commands):
        if asked(sockets) != start:
            ew.undo()
    assert asked(sockets) == start
    for _command in range(commands):
        if asked(sockets) != end:
            ew.redo()
    assert asked(sockets) == end
    for each in sockets:
        each.close()

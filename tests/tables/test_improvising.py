"""One evening's improvising, through the real server and a restart."""

import json
import re

import pytest

from tests.support.clients import Cast, Visitor

CELLAR = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Cellar",
    "map": ["AAABB", "AAABB"],
    "starts": [[0, 0], [0, 1]],
    "monsters": [{"kind": "orc", "at": [1, 1]}, {"kind": "skeleton", "at": [4, 1]}],
}
ROLES = {"ew": "master", "ana": "phone", "ben": "phone", "tv": "tv"}


def shown(*sockets):
    """Each screen, less what counts commands or knows who is connected."""
    counting = ("undo", "redo", "devices", "picker")
    return [
        ({id: html for id, html in each.parts.items() if id not in counting}, each.lines)
        for each in (socket.catch_up() for socket in sockets)
    ]


def improvisations(ew):
    def play(verb, subject, square=None, value=None, **fields):
        ew.play(verb, subject, square=square, value=value, fields=list(fields.items()))

    return [
        lambda: play("add_piece:door", "map", [2, 0], side="E"),
        lambda: play("add_piece:trap", "map", [3, 0], kind="pit", damage="2"),
        lambda: play("loose:combat", "talk", value=3),
        lambda: play("effect:afflict", "effects", figures="m1", condition="asleep"),
    ]


def play_on(ew, ana, ben, tv):
    """The door opens, the pit is fallen into and the orc sleeps. Returns the commands it took."""
    start = ew.catch_up().revision
    assert "Skeleton" not in "".join(tv.catch_up().parts.values())
    ana.play("move", "barbarian")
    ana.roll(3, 3)
    ana.play("step", "barbarian", square=[2, 0])
    ana.play("open", "barbarian", value="2E0")
    assert "Skeleton" in "".join(tv.catch_up().parts.values())
    assert "trap-" not in "".join(ana.received)
    ana.play("step", "barbarian", square=[4, 0])
    assert "translate(3 0)" in tv.catch_up().parts["f-barbarian"]
    assert 'data-lp="6"' in ana.parts["vitals"]
    ana.play("end_turn", "barbarian")
    ben.play("end_turn", "dwarf")
    assert "Asleep" in ew.attempt("attack", "m1", "ew", value="dwarf")["text"]
    return ew.revision - start


@pytest.mark.rule("T28")
def test_a_door_a_trap_loose_dice_and_a_sleeping_orc(own_server):
    warlock = Visitor(own_server).claim()
    page = warlock.upload(json.dumps(CELLAR)).text
    adventure = re.search(r'action="/play/([\w-]+)/"', page)[1]
    file = f"/adventures/{adventure}/file/"
    as_written = warlock.get(file).json()
    cast = Cast(warlock, adventure).begin()
    screens = []
    for improvise in improvisations(cast.ew):
        screens.append(shown(*cast.sockets))
        improvise()
    improvised = shown(*cast.sockets)
    assert "door-2E0" in cast.tv.parts
    assert any(id.startswith("trap-") for id in cast.ew.parts)
    assert cast.tv.parts["tray"].count("#die-") == 3

    own_server.kill()
    cast.close()
    own_server.start()
    sockets = [cast.visitors[name].socket(cast.key, role) for name, role in ROLES.items()]
    ew = sockets[0]
    assert shown(*sockets) == improvised
    for _command in range(play_on(*sockets)):
        ew.undo()
    assert shown(*sockets) == improvised
    for before in reversed(screens):
        ew.undo()
        assert shown(*sockets) == before
    for _command in screens:
        ew.redo()
    assert shown(*sockets) == improvised

    assert warlock.get(file).json() == as_written
    assert not (as_written.get("doors") or as_written.get("traps"))
    warlock.post(f"/t/{cast.key}/save-map/")
    saved = warlock.get(file).json()
    assert [door["edge"] for door in saved["doors"]] == [[2, 0, "E"]]
    assert [(trap["kind"], trap["at"]) for trap in saved["traps"]] == [("pit", [3, 0])]
    assert saved["monsters"] == as_written["monsters"]
    for socket in sockets:
        socket.close()

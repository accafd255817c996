"""Changes to the map, over the real sockets."""

import json

from tests.support.clients import Cast

CELLAR = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Cellar",
    "map": ["AAAABBBB"] * 3,
    "starts": [[0, 0], [0, 1]],
}


def edit(ew, verb, square=None, **fields):
    ew.play(verb, "map", square=square, fields=list(fields.items()))


def heard(cast):
    return [len(socket.catch_up().received) for socket in (cast.ana, cast.ben, cast.tv)]


def test_what_the_party_cannot_see_sends_it_nothing_live_or_in_the_replay(server):
    cast = Cast(server.warlock, CELLAR).begin()
    ew = cast.ew
    ew.play("proceed", seat="ew")
    cast.ana.play("move", "barbarian")
    before = heard(cast)
    edit(ew, "add_piece:door", [3, 0], side="E", state="secret")
    edit(ew, "move_piece:door", [3, 1], side="E", origin="3 0 E")
    edit(ew, "add_piece:trap", [2, 2], kind="pit")
    edit(ew, "add_piece:treasure", [1, 2], gold="77")
    edit(ew, "add_piece:note", [1, 1], text="The floor is hollow")
    edit(ew, "add_piece:prop", [6, 1], kind="throne")
    edit(ew, "add_piece:wall", [5, 0], side="E")
    edit(ew, "remove_piece:door", origin="3 1 E")
    ew.undo()
    assert heard(cast) == before
    assert "prompt" in cast.ana.parts

    edit(ew, "add_piece:door", [3, 2], side="E")
    assert [id for id in cast.tv.catch_up().parts if id.startswith("door-")] == ["door-3E2"]
    cast.ana.roll(3, 4)
    ew.play("finish", seat="ew", value="won")
    own, public = (
        json.dumps(cast.visitors[who].get(f"/t/{cast.key}/{screen}replay/?steps").json())
        for who, screen in (("ew", ""), ("tv", "tv/"))
    )
    pieces = ["door-3E2", "door-3E1", "trap-pit-2-2", "prop-throne", "hollow"]
    assert [piece for piece in pieces if piece in own] == pieces
    assert [piece for piece in pieces if piece in public] == ["door-3E2"]
    cast.close()

"""Small adventure files, written by hand."""

import msgspec

from tqt.dungeon.model.adventure import Adventure

DOOR = [2, 1, "E"]
SOUND = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "Two Rooms",
    "map": [
        "AAABB#",
        "AAABB#",
        "AAA..#",
    ],
    "doors": [{"edge": DOOR}, {"edge": [0, -1, "S"], "state": "open"}],
    "starts": [[0, 0]],
    "props": [{"kind": "chest", "at": [4, 0]}],
    "monsters": [{"kind": "rat", "at": [3, 1], "tag": "pet"}],
    "objectives": [{"id": "win", "text": "Win."}],
}


def build(**changes):
    return msgspec.convert(SOUND | changes, Adventure)


RAT_ROOM = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "Lair",
    "map": ["AAAAAA"] * 4,
    "starts": [[0, 0], [0, 1], [0, 2], [0, 3]],
    "monsters": [{"kind": "rat", "at": [5, 3], "name": "Nibbles"}],
    "traps": [{"kind": "spear", "at": [1, 0]}],
}

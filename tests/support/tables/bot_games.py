"""A small adventure for the tests of bots: one room in plain sight, and one of secrets."""

import re


def bot_adventure(monsters=1):
    posts = [[x, y] for x in (5, 6) for y in range(3)][:monsters]
    return {
        "format": "tqt-adventure",
        "version": 1,
        "title": "The Yard",
        "intro": "FINCH",
        "instructions": "CANARY",
        "map": ["AAAAAAABBB"] * 4,
        "doors": [{"edge": [6, 3, "E"]}],
        "starts": [[1, 1], [1, 2], [0, 1], [0, 2]],
        "exits": [[1, 1]],
        "monsters": [
            *({"kind": "orc", "at": at} for at in posts),
            {"kind": "orc", "at": [9, 0], "name": "CANARY"},
        ],
        "notes": [{"text": "CANARY", "letter": "A", "at": [[2, 2]]}],
        "triggers": [
            {"when": "round", "round": 2, "then": [{"do": "read", "text": "LINNET"}]},
            {"when": "reveal", "at": [8, 1], "then": [{"do": "read", "text": "CANARY"}]},
        ],
    }


def in_round(number):
    return lambda socket: re.search(rf"[Rr]ound {number}\b", socket.parts.get("turn", ""))


def has(part):
    return lambda socket: part in socket.parts


def figures(socket):
    """Each token's square."""
    found = {id: re.search(r"translate\((\d+) (\d+)\)", html) for id, html in socket.parts.items()}
    return {id[2:]: (int(at[1]), int(at[2])) for id, at in found.items() if id.startswith("f-")}


def toughen(ew, *ids):
    for each in ids:
        ew.play("lp", each, value=40)

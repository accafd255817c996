"""The benchmark's adventure: 26×19 squares and 40 figures, about half of them in view."""

import random

PARTY = ("barbarian", "dwarf", "ranger", "wizard")
WIDTH, HEIGHT = 26, 19
HALL = range(6, 13)
ROOM_WIDTH = 5


def adventure():
    """A hall across the board, with five rooms on each side. The northern ones stand open."""

    def mark(x, y):
        return "H" if y in HALL else "ABCDEF"[min(x // ROOM_WIDTH, 4)]

    rooms = [(x, y) for y in (1, 14) for x in range(0, 25, ROOM_WIDTH)]
    corners = [(x + dx, y + dy) for x, y in rooms for dx, dy in ((1, 2), (3, 2))]
    sentries = [(x, y) for x in range(2, 26, 3) for y in (6, 12)]
    kinds = ("goblin", "orc", "skeleton", "zombie")
    return {
        "format": "tqt-adventure",
        "version": 1,
        "title": "Benchmark",
        "map": ["".join(mark(x, y) for x in range(WIDTH)) for y in range(HEIGHT)],
        "doors": [
            {"edge": [x + 1, 5, "S"], "state": "open"} if y == 1 else {"edge": [x + 1, 12, "S"]}
            for x, y in rooms
        ],
        "starts": [[10, 8 + row] for row in range(len(PARTY))],
        "props": [{"kind": "table", "at": [x + 1, y], "size": [3, 2]} for x, y in rooms],
        "monsters": [
            {"kind": kinds[n % len(kinds)], "at": at} for n, at in enumerate(corners + sentries)
        ],
    }


def paces(seat, round_number):
    """The dice and the goal of a move: 3 to 6 squares along the hall, and back the next round."""
    out = random.Random(f"{seat}{round_number // 2}").randint(3, 6)
    dice = random.Random(f"{seat}{round_number}")
    faces = [str(dice.randint(3, 6)), str(dice.randint(3, 6))]
    return faces, [10 if round_number % 2 else 10 + out, 8 + PARTY.index(seat)]

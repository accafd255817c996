"""The benchmark's adventures. The usual one has 26×19 squares and 40 figures, most in view."""

PARTY = ("barbarian", "dwarf", "ranger", "wizard")
WIDTH, HEIGHT = 26, 19
HALL = range(6, 13)
ROOM_WIDTH = 5
KINDS = ("goblin", "orc", "skeleton", "zombie")
SIDE, CROWD = 100, 400


def adventure():
    """A hall across the board, with five rooms on each side. The northern ones stand open."""

    def mark(x, y):
        return "H" if y in HALL else "ABCDEF"[min(x // ROOM_WIDTH, 4)]

    rooms = [(x, y) for y in (1, 14) for x in range(0, 25, ROOM_WIDTH)]
    corners = [(x + dx, y + dy) for x, y in rooms for dx, dy in ((1, 2), (3, 2))]
    sentries = [(x, y) for x in range(2, 26, 3) for y in (6, 12)]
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
        "monsters": _monsters(corners + sentries),
    }


def vast():
    """The same, in the corner of 100×100 squares of further rooms, with 400 figures in all."""
    usual = adventure()

    def mark(x, y):
        inside = x < WIDTH and y < HEIGHT
        return usual["map"][y][x] if inside else "PQRS"[x // 10 % 2 + y // 10 % 2 * 2]

    tens = range(0, SIDE, 10)
    rooms = [(x, y) for y in tens for x in tens if x > WIDTH or y > HEIGHT]
    lairs = [(x + 2 + n, y + 5) for n in range(4) for x, y in rooms]
    more = CROWD - len(PARTY) - len(usual["monsters"])
    return usual | {
        "map": ["".join(mark(x, y) for x in range(SIDE)) for y in range(SIDE)],
        "doors": usual["doors"] + [{"edge": [x + 9, y + 4, "E"]} for x, y in rooms if x < tens[-1]],
        "props": usual["props"] + [{"kind": "barrels", "at": [x + 1, y + 1]} for x, y in rooms],
        "monsters": usual["monsters"] + _monsters(lairs[:more]),
    }


def _monsters(squares):
    return [{"kind": KINDS[n % len(KINDS)], "at": at} for n, at in enumerate(squares)]

'''A game drawn as a little map, played through real commands with scripted dice.

    stage = Stage("""
        H . m|. .
        - + -
        , , , # #
    """)
    stage.move("hero", "3 4")
    stage.step("hero", (1, 0))
    stage.attack("hero", "m1", "skull skull", "oval kite")
    assert stage["m1"].lp == 2

Squares stand in every other column. What lies between two of them goes in the column between,
or on a line of its own between two rows.

    squares   .  floor   ,  corridor   #  rock   >  exit   and the letters of LEGEND
    between   | or -  wall   +  closed door   /  open door   ?  secret door

Whatever walls and doors enclose is a room, unless it has a comma in it. Adventurers take their
seats in the order of LEGEND. Monsters are m1, m2... as they are found, in reading order.
'''

from contextlib import contextmanager
from gettext import NullTranslations
from textwrap import dedent

import msgspec
import pytest
from msgspec.structs import replace

from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.model.adventure import CORRIDOR, ROCK, VERSION, Adventure
from tqt.dungeon.model.cards import Sheet
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import around, edge_between, edge_id
from tqt.engine.commands import ANSWER, CANCEL, REAIM, STRIKE, Command, Refusal
from tqt.engine.game import JOIN
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR, Viewer
from tqt.engine.words import speak

LEGEND = {
    "H": "hero",
    "F": "friend",
    "T": "third",
    "B": "barbarian",
    "m": "minion",
    "v": "villain",
    "=": "table",
    "I": "pillar",
    "@": "portal",
    "%": "cave_in",
}
WALLS = "|-"
DOORS = {"+": "closed", "/": "open", "?": "secret"}

# Plain sheets, so that no test depends on the numbers of the bundled ones.
_HERO = Sheet("Hero", rank="adventurer", attack=2, defense=2, move_dice=2, max_move=12, lp=8, mp=3)
SHEETS = {
    "hero": _HERO,
    "friend": replace(_HERO, name="Friend"),
    "third": replace(_HERO, name="Third"),
    "minion": Sheet("Minion", rank="henchman", attack=2, defense=2, max_move=4, lp=3),
    "villain": replace(_HERO, name="Villain", rank="antagonist", lp=5),
}


def phone(*seats, acts=True):
    return Viewer(frozenset(seats), acts)


def words(message):
    return speak(message, NullTranslations())


def door(a, b):
    """The id of the door between two squares."""
    return edge_id(edge_between(a, b))


def content_with(sheets=None, content=None):
    """The bundled content and SHEETS. `sheets` maps a kind to a Sheet, or to fields to change.

    `content` maps a section such as "items" to more cards, each a struct or a dict as in the TOML
    files, and "readings" to a Readings or a dict.
    """
    merged = bundled().sheets | SHEETS
    for kind, sheet in (sheets or {}).items():
        merged[kind] = sheet if isinstance(sheet, Sheet) else replace(merged[kind], **sheet)
    result = replace(bundled(), sheets=merged)
    for section, given in (content or {}).items():
        old = getattr(result, section)
        new = msgspec.convert(msgspec.to_builtins(given), Content.__annotations__[section])
        result = replace(result, **{section: old | new if isinstance(old, dict) else new})
    return result


def draw(picture, *, sheets=None, content=None, legend=None, **fields):
    """A picture's scenario and party. `fields` go into the adventure, written as in its file."""
    content, legend = content_with(sheets, content), LEGEND | (legend or {})
    squares, edges = _read(picture)
    things = [(kind, at) for mark, kind in legend.items() for at in squares if squares[at] == mark]
    figures = [(kind, at) for kind, at in things if kind not in content.props]
    party = {kind: at for kind, at in figures if content.sheets[kind].rank == "adventurer"}
    adventure = {
        "format": "tqt-adventure",
        "version": VERSION,
        "title": "A Rehearsal",
        "map": _rows(squares, edges),
        "walls": [edge for edge, mark in edges.items() if mark in WALLS],
        "doors": [{"edge": e, "state": DOORS[mark]} for e, mark in edges.items() if mark in DOORS],
        "starts": list(party.values()),
        "exits": [at for at, mark in squares.items() if mark == ">"],
        "props": [{"kind": kind, "at": at} for kind, at in things if kind in content.props],
        "monsters": [{"kind": k, "at": at, "tag": k} for k, at in figures if k not in party],
    }
    return Scenario(msgspec.convert(adventure | fields, Adventure), content), list(party)


def _read(picture):
    squares, edges, y = {}, {}, -1
    for line in dedent(picture).strip("\n").rstrip().splitlines():
        between_rows = set(line) <= {" ", *WALLS, *DOORS}
        y += not between_rows
        for column, mark in enumerate(line):
            x, between_columns = divmod(column, 2)
            if mark == " " or (between_rows and between_columns):
                continue
            if between_rows or between_columns:
                edges[x, y, "S" if between_rows else "E"] = mark
            elif mark != ROCK:
                squares[x, y] = mark
    return squares, edges


def _rows(squares, edges):
    marks = dict.fromkeys(squares, "A")
    corridor = [at for at, mark in squares.items() if mark == ","]
    for at in corridor:
        marks[at] = CORRIDOR
        beside = (other for other in around(at) if edge_between(at, other) not in edges)
        corridor += [other for other in beside if other in squares and other not in corridor]
    width, height = (max(axis) + 1 for axis in zip(*squares, strict=True))
    return ["".join(marks.get((x, y), ROCK) for x in range(width)) for y in range(height)]


class Stage:
    """Takes a picture and the arguments of `draw`, or a Scenario and its `party`.

    Each command is sent by the phone of the seat that it belongs to, unless `by` names a viewer.
    """

    def __init__(
        self, picture, *, party=None, rules=(), switches=(), mode="real", begin=True, **drawing
    ):
        self.scenario, drawn = (
            draw(picture, **drawing) if isinstance(picture, str) else (picture, [])
        )
        self.scenario = replace(self.scenario, switches=(*self.scenario.switches, *switches))
        self.match = Match.start(TseuQuesT(self.scenario, tuple(rules)), b"rehearsal")
        self.mode = mode
        self.events = []
        for seat in drawn if party is None else party:
            self.do(JOIN, seat)
        if begin:
            self.do("begin")

    # Looking

    def __getitem__(self, figure):
        return self.state.figures[figure]

    @property
    def state(self):
        return self.match.state

    @property
    def prompt(self):
        return self.match.prompt

    @property
    def options(self):
        """Each option of the waiting prompt, as its square if it has one, or else its id."""
        return {option.square or option.id for option in self.prompt.options}

    def view(self, viewer=SPECTATOR, selected=""):
        return self.match.view(viewer, selected)

    def offer(self, verb, subject=""):
        return next((o for o in self.match.offers(GAME_MASTER, subject) if o.verb == verb), None)

    def reach(self, figure):
        """The squares to which it may walk now."""
        offer = self.offer("step", figure)
        return set() if offer.barred else set(offer.squares)

    def shown(self, viewer=SPECTATOR):
        """The floor on a viewer's board."""
        floors = (runs for patch in self.view(viewer).patches for _style, runs in patch.floors)
        return {(x + n, y) for runs in floors for x, y, length in runs for n in range(length)}

    def tokens(self, viewer=SPECTATOR):
        return {token.id: token.square for token in self.view(viewer).tokens}

    def log(self, viewer=SPECTATOR):
        return [words(event.message) for event in self.events if event.reaches(viewer)]

    @contextmanager
    def refused(self, code=None, rule=None):
        """The block ends in a refusal, with that phrase key and rule number if they are given."""
        with pytest.raises(Refusal) as caught:
            yield
        reason = caught.value.reason
        assert (reason.code, reason.rule) == (code or reason.code, rule or reason.rule)

    # Commands

    def send(self, viewer, command, once=None):
        step = self.match.submit(viewer, command, self.mode, once)
        self.match = step.match
        self.events += step.events

    def do(
        self, verb, subject="", *, square=None, value=None, by=None, once=None, chips=(), **fields
    ):
        """`fields` are those of the offer's form, each a text or a tuple of texts."""
        offer = self.offer(verb, subject)
        seat = offer.seat if offer else MASTER
        command = Command(verb, subject, self.match.stamp(seat), square, value, None, tuple(chips))
        texts = {
            name: each if isinstance(each, tuple) else (each,) for name, each in fields.items()
        }
        entered = tuple((name, str(text)) for name in texts for text in texts[name])
        command = replace(command, fields=entered)
        self.send(by or phone(seat), command, once)

    def answer(self, value=None, *, faces=None, by=None):
        prompt = self.prompt
        assert prompt, "no question is waiting"
        command = Command(ANSWER, prompt.key, self.match.stamp(prompt.seat), None, value, faces)
        self.send(by or phone(prompt.seat), command)

    def roll(self, *rolls, by=None):
        """Answer one roll after another, each with faces such as "skull kite"."""
        for faces in rolls:
            self.answer(faces=tuple(faces.split()), by=by)

    def choose(self, choice, by=None):
        """Pick an option by its id or its square."""
        ids = {option.square: option.id for option in self.prompt.options}
        self.answer(choice if isinstance(choice, str) else ids[choice], by=by)

    def type(self, text, by=None):
        prompt = self.prompt
        stamp, fields = self.match.stamp(prompt.seat), (("text", text),)
        self.send(by or phone(prompt.seat), Command(ANSWER, prompt.key, stamp, fields=fields))

    def cancel(self, by=GAME_MASTER):
        self.send(by, Command(CANCEL, self.prompt.key))

    def teach(self, figure, *skills):
        """Needs the switch "training"."""
        for skill in skills:
            self.do("teach", figure, value=skill, by=GAME_MASTER)

    def move(self, figure, *rolls):
        self.do("move", figure)
        self.roll(*rolls)

    def sneak(self, figure, *rolls):
        self.do("sneak", figure)
        self.roll(*rolls)

    def step(self, figure, *waypoints):
        for square in waypoints:
            self.do("step", figure, square=square)

    def open(self, figure, a, b):
        self.do("open", figure, value=door(a, b))

    def attack(self, attacker, target, *rolls):
        """The rolls come in the order asked: attack, its fumbles, defense, its fumbles."""
        self.do("attack", attacker, value=target)
        self.roll(*rolls)

    def shoot(self, shooter, target, *rolls):
        """The rolls come in the order asked: shot, its fumbles, defense, cover, defense fumbles."""
        self.do("shoot", shooter, value=target)
        self.roll(*rolls)

    def strike(self, roll, position, by=GAME_MASTER):
        self.send(by, Command(STRIKE, roll, self.match.stamp(MASTER), value=position))

    def reaim(self, target, by=GAME_MASTER):
        self.send(by, Command(REAIM, "", self.match.stamp(MASTER), value=target))

    def end_turn(self):
        self.do("end_turn", "" if self.state.turn == MASTER else self.state.turn)

    def skip_to(self, seat):
        """End turns until that seat's next one."""
        for _turn in range(len(self.state.party) + 1):
            turn = self.state.turn, self.state.round
            # A seat with followers ends a turn for each.
            for _figure in list(self.state.figures):
                self.end_turn()
                if self.prompt or (self.state.turn, self.state.round) != turn:
                    break
            if self.state.turn == seat:
                return
        raise AssertionError(f"{seat} got no turn")

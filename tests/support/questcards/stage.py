"""A game of Quest Cards drawn as a little board, played through real commands with scripted dice.

    stage = Stage("S f . o", party="ann bob")
    stage.turn("ann", (1, 0), "ambush 5, defense 9")
    stage.act("ann", "attack", "attack 8")
    assert stage.morale == 1

    S  Start   T  far side   #  gap   .  empty space   and the letters of CARDS, face down

A script names each question and its answer: a total for each pair of dice, or an option's id. It
may begin with the seat that must be asked ("bob consent yes"). No further question may follow,
unless the script ends in "...". The first of the party plays first.
"""

from itertools import count

from msgspec import msgpack
from msgspec.structs import replace

from tests.support.dungeon import stage as dungeon
from tqt.engine.game import JOIN
from tqt.engine.match import Match
from tqt.questcards.cards import Ability, Aid, Box, Card, Character, Item, ItemCard, Skill
from tqt.questcards.game import QuestCards, Scenario
from tqt.questcards.quest import VERSION, Quest
from tqt.questcards.state import Lying, State, Veteran

# Three different numbers, so that a roll against the wrong symbol shows.
FOE = Card("Foe", "creature", numbers=(6, 8, 7), morale=2, level=1)
OBSTACLE = replace(FOE, name="Obstacle", type="trap")
CARDS = {
    "f": FOE,
    "o": OBSTACLE,
    "w": replace(FOE, name="Weakling", morale=1),
    "B": replace(FOE, name="Boss", morale=1, quest_points=5, boss=True),
    "q": Card("Experiment", "quest", quest_points=3),
    "x": Card("Dead End", "dead_end"),
}
PEBBLES = tuple(f"pebble{n}" for n in range(1, 8))
ITEMS = {
    "sword": Item("Sword", "implement", aids=(Aid(("attack",), bonus=1),)),
    "axe": Item("Axe", "implement", aids=(Aid(("attack",), bonus=2),)),
    "ring": Item("Ring", "adornment", aids=(Aid(("defense",), bonus=1),)),
    "potion": Item("Potion", "utility", heals=6),
    "salve": Item("Salve", "utility", heals=2),
    "tonic": Item("Tonic", "utility", boost=3),
    **{id: Item(id, "adornment") for id in PEBBLES},
}
TREASURES = tuple(ItemCard(value, (f"{value}a", f"{value}b")) for value in (12, 13, 14, 15))
SEATS = ("ann", "bob", "cat", "dan")


def foe(*abilities, **fields):
    """FOE with abilities such as ("prowess", 8, 9, "FH")."""
    ranges = (Ability(stat, (low, high), tuple(does)) for stat, low, high, does in abilities)
    return replace(FOE, abilities=tuple(ranges), **fields)


def charm(*aids, slot="implement"):
    return Item("Charm", slot, aids=aids)


def box_with(skills, items):
    """Each seat has a Skill of its own name. `skills` gives some an Aid for each Level."""
    levels = {seat: tuple((aid,) for aid in skills.get(seat, [Aid()] * 4)) for seat in SEATS}
    items = ITEMS | items
    # Worth more than any check can reach, so that only TREASURES are ever found.
    item_cards = tuple(ItemCard(99, (id, id)) for id in items)
    return Box(
        {seat: Character(seat.title(), "", seat) for seat in SEATS},
        {seat: Skill(f"Skill of {seat}", "", levels[seat]) for seat in SEATS},
        items | {side: Item(side, "adornment") for card in TREASURES for side in card.sides},
        item_cards + TREASURES,
    )


def faces_of(total):
    return str(total // 2), str(total - total // 2)


class Stage(dungeon.Stage):
    """`holding` maps a seat to its Items. `fields` go into the adventure."""

    def __init__(
        self,
        picture,
        party="ann",
        rules="",
        *,
        cards=None,
        skills=None,
        items=None,
        holding=None,
        veterans=None,
        **fields,
    ):
        rows = [line.split() for line in picture.strip().splitlines()]
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        quest = Quest(
            format="tqt-questcards",
            version=VERSION,
            title="A Rehearsal",
            map=tuple("".join(mark if mark in "ST#" else "." for mark in row) for row in rows),
            cards=CARDS | (cards or {}),
            deck=tuple(mark.replace(".", "x") for mark in marks.values() if mark not in "ST#"),
            **{"goal": "points"} | fields,
        )
        holders = {seat: Veteran(items=tuple(held)) for seat, held in (holding or {}).items()}
        box = box_with(skills or {}, items or {})
        self.game = QuestCards(Scenario(quest, box, tuple(rules.split()), veterans or holders))
        self.mode = "real"
        for seed in count():
            self.match, self.events = Match.start(self.game, seed.to_bytes(2)), []
            for seat in party.split():
                self.do(JOIN, seat)
            self.do("begin")
            if self.state.first == self.state.party[0]:
                break
        self._edit().board = [Lying(at, mark) for at, mark in marks.items() if mark not in "ST#."]

    def _edit(self):
        state = msgpack.decode(msgpack.encode(self.state), type=State)
        self.match = Match(self.game, replace(self.match.save, state=state))
        return state

    def set(self, seat, **fields):
        """Start a player off in the middle of things."""
        players = self._edit().players
        players[seat] = replace(players[seat], **fields)

    # Looking

    def __getitem__(self, seat):
        return self.state.players[seat]

    @property
    def morale(self):
        return self.state.engagement.morale

    @property
    def band(self):
        return " ".join(self.state.band)

    @property
    def result(self):
        """Of the last roll against a card."""
        return [e.tone for e in self.events if e.tone in ("success", "tie", "fail")][-1]

    def lies(self, square):
        """What everybody sees there: "empty", "face_down" or "face_up"."""
        return next(space.kind for space in self.view().spaces if space.square == square)

    def verbs(self, seat):
        return {o.verb for o in self.match.offers(dungeon.phone(seat)) if not o.barred}

    # Commands

    def play(self, script):
        for step in filter(None, script.removesuffix("...").strip(", ").split(", ")):
            words, prompt = step.split(), self.prompt
            assert prompt, f"nothing was asked for {step!r}"
            if words[0] in SEATS:
                assert prompt.seat == words.pop(0)
            assert prompt.key.partition("#")[0] == words.pop(0)
            if not prompt.roll:
                self.answer(*words)
            elif prompt.roll.count == 1:
                self.answer(faces=tuple(words))
            else:
                self.answer(faces=tuple(face for total in words for face in faces_of(int(total))))
        assert bool(self.prompt) == script.endswith("..."), self.prompt

    def act(self, seat, verb, script="", *, value=None):
        self.do(verb, seat, value=value, by=dungeon.phone(seat))
        self.play(script)

    def turn(self, seat, square, script=""):
        self.do("turn", seat, square=square, by=dungeon.phone(seat))
        self.play(script)

    def walk(self, seat, square, script=""):
        self.do("walk", seat, square=square, by=dungeon.phone(seat))
        self.play(script)

    def stay(self, *seats):
        for seat in seats:
            self.act(seat, "stay")

    def slay(self, seat, square, script="treasure 5"):
        """Defeat a Foe of Morale 1 by ambush."""
        self.turn(seat, square, "ambush 11")
        self.act(seat, "press", script)

    def gather(self, leader, *guests):
        for guest in guests:
            self.act(leader, "invite", f"{guest} invitation yes", value=guest)


def engaged(card=FOE, party="ann", rules="", **options):
    """Ann faces the card at (1, 0), after a tie on the first roll."""
    stage = Stage("S f .", party, rules, cards={"f": card}, **options)
    stage.turn("ann", (1, 0), f"{'ambush' if card.is_foe else 'surprise'} {card.numbers[0]}")
    return stage

"""A live Quest Cards table with a known deal, whose cards are easy to find in any text."""

import re
from contextlib import closing

import msgspec

from tests.support.clients import Visitor
from tqt.engine.commands import Command
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER
from tqt.questcards import content
from tqt.questcards.cards import Card
from tqt.questcards.game import QuestCards, Scenario
from tqt.questcards.quest import Quest

SEED = bytes(range(32))
PLACES = [(x, y) for y in (1, 2) for x in range(3)]
PICTURES = ("rat", "bat", "imp", "toad", "slime", "ghost")
CARDS = {
    f"canary-{n}": Card(f"CANARY-{n}", "monster", f"canary {n}", art, (4 + n, 7, 7), morale=2)
    for n, art in enumerate(PICTURES)
}
DEAL = list(CARDS)

OPEN_TABLE = """
from unittest.mock import patch
import msgspec
from tqt.questcards import content
from tqt.questcards.game import Quest, Scenario
from tqt.tables.storage.history import open_table
scenario = Scenario(msgspec.json.decode({quest!r}, type=Quest), content.bundled())
with patch("tqt.tables.storage.history.secrets") as secrets:
    secrets.token_bytes.return_value = {seed!r}
    print(open_table(Account.objects.get(username="warlock"), "questcards", "Test", scenario).key)
"""


def quest_of(deck):
    shape = {"map": ("SSS", "...", "..."), "goal": "points"}
    return Quest(format="tqt-questcards", version=1, title="T", cards=CARDS, deck=deck, **shape)


def stacked(deal):
    """A quest whose deck SEED shuffles into this deal, row by row."""
    match = Match.start(QuestCards(Scenario(quest_of(tuple(CARDS)), content.bundled())), SEED)
    for command in (Command("join", "duelist"), Command("begin")):
        match = match.submit(GAME_MASTER, command).match
    lands = {lying.card: PLACES.index(lying.square) for lying in match.state.board}
    return quest_of(tuple(deal[lands[id]] for id in CARDS))


class Party:
    """The host, a phone with the Duelist, and a TV, with real dice."""

    def __init__(self, host, deal, leaving):
        server, quest = host.server, msgspec.json.encode(stacked(deal))
        opened = server.run("shell", "-c", OPEN_TABLE.format(quest=quest, seed=SEED))
        assert opened.returncode == 0, opened.stderr
        self.key, self._leaving = opened.stdout.split()[-1], leaving
        self.visitors = {"master": host}
        self.host = self.connect("master")
        self.code = self.host.code
        self.visitors["phone"] = Visitor(server).join(self.code, "Ana")
        self.visitors["tv"] = Visitor(server).join(self.code, tv=True)
        self.phone, self.tv = self.connect("phone"), self.connect("tv")
        self.phone.do("take", seat="duelist")
        self.host.do("options", dice="real")

    def connect(self, role):
        return self._leaving.enter_context(closing(self.visitors[role].socket(self.key, role)))

    @property
    def sockets(self):
        return [socket.catch_up() for socket in (self.host, self.phone, self.tv)]

    def everybody(self):
        """Those who were there all along, and the same three after a reload."""
        return [*self.sockets, *map(self.connect, self.visitors)]

    def deal(self):
        self.host.play("begin", seat="ew")
        return self

    def turn(self, x, y):
        self.phone.play("turn", "duelist", square=[x, y])

    def meet_and_flee(self, x, y):
        self.turn(x, y)
        self.phone.roll(1, 1)
        self.phone.roll(6, 5)
        self.phone.play("retreat", "duelist")
        self.phone.roll(6, 5)


def cards_in(texts):
    """By name, id, flavour or picture."""
    text = " ".join(texts)
    named = {int(n) for n in re.findall(r"canary.(\d)", text, re.IGNORECASE)}
    return named | {n for n, art in enumerate(PICTURES) if f"#qc-{art}" in text}

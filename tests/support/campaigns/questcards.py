"""A one-card Quest Cards adventure, played at a stored table."""

from tests.support.dungeon.stage import phone
from tqt.engine.commands import ANSWER, Command
from tqt.engine.game import JOIN
from tqt.engine.seats import GAME_MASTER
from tqt.questcards import content
from tqt.questcards.cards import Card
from tqt.questcards.quest import Quest
from tqt.tables.live.table import LiveTable
from tqt.tables.models import Table
from tqt.tables.storage import history

BOX = content.bundled()
RING, WAND, CLOAK = [card.sides[0] for card in BOX.item_cards if card.value == 12][:3]
DEN = Quest(
    format="tqt-questcards",
    version=1,
    title="Den",
    map=("S.",),
    goal="points",
    rewards=((3, 12),),
    cards={"ogre": Card("Ogre", "monster", level=4, quest_points=3)},
    deck=("ogre",),
)


class Game:
    """A table opened from the page, and played with real dice. Its first Character moves first."""

    def __init__(self, client, *party):
        key = client.post("/cards/play/den/").url.split("/")[2]
        self.live = LiveTable(Table.objects.get(key=key))
        self.who = party[0]
        for seat in party:
            self.send(Command(JOIN, seat), seat)
        self.send(Command("begin"))
        while (other := self.live.match.state.band[0]) != self.who:
            self.do("stay", other)

    def send(self, command, seat=None):
        step = self.live.match.submit(phone(seat) if seat else GAME_MASTER, command, "real")
        self.live.go_to(history.append(self.live.position, step))

    def do(self, verb, seat=None, **fields):
        seat = seat or self.who
        self.send(Command(verb, seat, self.live.match.stamp(seat), **fields), seat)

    def answer(self, value=None, faces=None):
        key, stamp = self.live.match.prompt.key, self.live.match.stamp(self.who)
        self.send(Command(ANSWER, key, stamp, None, value, faces and tuple(faces)), self.who)

    def win(self, reward):
        """Double sixes raise the Skill, and the ogre's Quest Points earn an Item."""
        self.do("turn", square=(1, 0))
        self.answer(faces="66")
        self.do("press")
        self.answer(faces="12")
        while (other := self.live.match.state.band[0]) != self.who:
            self.do("stay", other)
        self.do("exit")
        self.answer(reward)
        return self

    def die(self):
        self.do("turn", square=(1, 0))
        while self.live.match.state.players[self.who].on_board:
            self.answer(faces="11") if self.live.match.prompt else self.do("attack")
        return self

    def go(self, way, steps=1):
        for _ in range(steps):
            self.live.go_to(way(self.live.position))

    def delete(self):
        Table.objects.filter(pk=self.live.table.pk).delete()

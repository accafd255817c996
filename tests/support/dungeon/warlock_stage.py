"""A stage on which the Warlock is a bot. A new one makes each decision, as after a restart."""

from tests.support.dungeon.stage import Stage
from tqt.dungeon.bots.warlock.bot import Warlock
from tqt.dungeon.bots.warlock.planner import propose
from tqt.engine.bots import window_of
from tqt.engine.commands import ANSWER
from tqt.engine.seats import GAME_MASTER, MASTER

BLANK = "kite"
ARCHER = {"attack": 1, "items": ("crooked_bow",), "temperament": "skirmisher"}


class WarlockStage(Stage):
    def __init__(self, picture, *, minion=None, sheets=None, **drawing):
        super().__init__(picture, sheets={"minion": minion or {}} | (sheets or {}), **drawing)
        self.sent = []
        if self.state.prologue:
            self.do("proceed")

    @property
    def window(self):
        return window_of(self.match, MASTER)

    @property
    def primer(self):
        return self.match.game.primer

    def decide(self):
        return Warlock(self.primer).decide(self.window)

    def obey(self, bot=None):
        command = bot.decide(self.window) if bot else self.decide()
        if command:
            self.send(GAME_MASTER, command)
            self.sent.append(command)
        return command

    def propose(self, figure=""):
        return propose(self.window, self.primer, figure)

    def play(self, bot=None, pips="4"):
        """The Warlock's turn, in which every combat die is a shield. Returns what it did."""
        if self.state.turn != MASTER:
            self.skip_to(MASTER)
        start = len(self.sent)
        while self.state.turn == MASTER:
            if self.prompt and (roll := self.prompt.roll):
                self.answer(faces=(BLANK if BLANK in roll.die.faces else pips,) * roll.count)
            elif not self.obey(bot):
                break
        done = (c for c in self.sent[start:] if c.verb not in (ANSWER, "end_turn"))
        return [(c.subject, c.verb, c.square or c.value) for c in done]

    def blows(self):
        return [(who, target) for who, verb, target in self.play() if verb == "attack"]

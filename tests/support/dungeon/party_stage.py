"""A stage on which the adventurers are bots."""

from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, draw
from tqt.dungeon.bots.party.bot import Adventurer
from tqt.engine.bots import window_of
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.seats import GAME_MASTER, MASTER

SLAY = {
    "objectives": [{"id": "slay", "text": "Slay it."}],
    "triggers": [
        {"when": "eliminated", "tag": "minion", "then": [{"do": "achieve", "objective": "slay"}]}
    ],
}
WIN = [{"do": "achieve", "objective": "find"}]
FIND = {"objectives": [{"id": "find", "text": "Find it."}]}
DONE = FIND | {"triggers": [{"when": "round", "round": 1, "then": WIN}]}

SET = ("set_movement",)
"""Every move is 8 squares, with no fumbles."""


class PartyStage(Stage):
    """`people` are seats that only ever end their turn."""

    def __init__(self, picture, switches=SET, *, spells=None, people=(), forgetful=False, **more):
        scenario, party = draw(picture, **more)
        if spells:
            scenario = replace(scenario, content=replace(scenario.content, spells=spells))
        super().__init__(scenario, party=party, switches=switches, mode="app")
        self.people, self.forgetful, self.commands = (MASTER, *people), forgetful, []
        self.bots = {seat: Adventurer(self.match.game.primer, seat) for seat in party}
        if self.state.prologue:
            self.do("proceed")

    def decide(self, seat):
        bot = Adventurer(self.match.game.primer, seat) if self.forgetful else self.bots[seat]
        return bot.decide(window_of(self.match, seat))

    def act(self):
        seat = self.prompt.seat if self.prompt else self.state.turn
        if seat not in self.people and (command := self.decide(seat)):
            self.commands.append(command)
            self.send(window_of(self.match, seat).viewer, command)
        elif self.prompt:
            self.answer(APP_ROLLS if self.prompt.roll else self.prompt.options[-1].id)
        elif self.state.move and self.state.move.lost:
            self.do("stop", self.state.move.figure)
        else:
            assert seat in self.people, f"{seat} has the turn, and does nothing"
            self.end_turn()

    def play(self, rounds=40, until=lambda: False):
        for _command in range(2000):
            if self.state.phase == "ended" or self.state.round > rounds or until():
                return self
            self.act()
        raise AssertionError("a turn never ends")

    def turn(self):
        """The verbs of the turn in progress."""
        start, moment = len(self.commands), (self.state.round, self.state.turn)
        self.play(until=lambda: (self.state.round, self.state.turn) != moment)
        return [command.verb for command in self.commands[start:] if command.verb != "answer"]

    def rule(self, verb, figure, value=None):
        self.do(verb, figure, value=value, by=GAME_MASTER)

    @property
    def verbs(self):
        return [command.verb for command in self.commands]

    @property
    def escaped(self):
        return self.state.won and all(self[seat].status == "left" for seat in self.state.party)

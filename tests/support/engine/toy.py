"""The smallest game that uses the whole engine: bet on a side, roll, score."""

from msgspec import Struct

from tqt.engine.commands import ANSWER, Command, Offer
from tqt.engine.dice import Die
from tqt.engine.events import Event
from tqt.engine.match import Match
from tqt.engine.prompts import Option, Outcome, Roll
from tqt.engine.seats import MASTER, Viewer
from tqt.engine.words import term

D6 = Die(tuple("123456"), (1,) * 6)
ANN, BOB = Viewer(frozenset({"ann"})), Viewer(frozenset({"bob"}))


class Purse(Struct):
    coins: int = 0


class Toy:
    """A bet is a roll, a choice of sign, and a second roll. The arguments vary those rules."""

    version = 1
    state_type = Purse

    def __init__(self, question="sign", signs=("plus", "minus"), dice=1, gifts=range(10)):
        self.question, self.signs, self.dice, self.gifts = question, signs, dice, gifts

    def setup(self):
        return Purse()

    def offers(self, state, viewer, subject, memo):
        offers = [
            Offer("bet", "ann", "ann", term("Ann bets")),
            Offer("wave", "ann", "ann", term("Ann waves"), tool=True, personal=True),
            Offer("wait", "bob", "bob", term("Bob waits")),
            Offer("give", "", MASTER, term("A gift"), values=self.gifts, tool=True),
        ]
        return [offer for offer in offers if subject in (None, offer.subject)]

    async def run(self, context, command):
        if command.verb == "give":
            context.state.coins += command.value
            context.events.append(Event(term("A gift")))
        elif command.verb == "bet":
            stake = await self._roll(context)
            options = [Option(sign, term(sign)) for sign in self.signs]
            sign = await context.choose(self.question, "ann", term("Which?"), lambda: options, "")
            stake += await self._roll(context)
            context.state.coins += stake if sign.id == "plus" else -stake

    async def _roll(self, context):
        roll = Roll(D6, self.dice, outcome=Outcome(term("How much?"), 6))
        rolled = await context.roll("stake", "ann", term("Ann rolls"), lambda: roll, "")
        return rolled if isinstance(rolled, int) else sum(map(int, rolled))


def start(game=None):
    return Match.start(game or Toy(), b"toy")


def bet(match):
    return Command("bet", "ann", match.stamp("ann"))


def answer(match, value=None, faces=None):
    return Command(ANSWER, match.prompt.key, match.stamp(match.prompt.seat), None, value, faces)


def at_the_choice():
    """Ann has bet and rolled a real 4."""
    match = start()
    match = match.submit(ANN, bet(match), "real").match
    return match.submit(ANN, answer(match, faces=("4",)), "real").match

"""Malicious Turn (H4.8)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import turns
from tqt.dungeon.rules.heroic.turns import contest
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule(
    "malicious",
    _("Malicious Turn"),
    "H4.8",
    about=_("Once, the Warlock may force such a round, and the slow lose their action points."),
)

PLOTTED = Tally("malicious_plotted")
"""The round that the EW has asked for, which the party must not know."""
SPENT = Tally("malicious_spent", lasts=True)
MATCHED, BEATEN = Tally("malicious_matched"), Tally("malicious_beaten")

NOW = phrase("malicious.now", _("Once an adventure. It takes this first round."))
NEXT = phrase("malicious.next", _("Once an adventure. It takes the next round, with no warning."))
WITHDRAW = phrase("malicious.withdraw", _("No Malicious Turn after all"))
PLOTS = phrase("malicious.plots", _("Round %(n)s will be a Malicious Turn."))
ONLY_ONCE = phrase("malicious.once", _("The Warlock has had this adventure's Malicious Turn."))
NO_CREATURE = phrase("malicious.no-creature", _("A Malicious Turn needs a monster on the board."))
IMPOSE = phrase("malicious.impose", _("Impose your Malicious Turn on this Initiative Turn?"))
YES = phrase("malicious.yes", _("Impose it"))
NO = phrase("malicious.no", _("Let them have it"))
STRIKES = phrase("malicious.strikes", _("The Warlock declares a Malicious Turn!"))
FUMBLED = phrase("malicious.fumbled", _("The Malicious Turn is fumbled. Play goes by seat."))
MATCHES = phrase("malicious.matches", _("%(who)s only matches the Warlock: 1 action point."))
LOSES = phrase("malicious.loses", _("%(who)s is slower than the Warlock, and loses the turn."))
ONE_POINT = phrase("badge.matched", _("Malicious Turn: only 1 action point this round"))
NO_TURN = phrase("badge.beaten", _("Malicious Turn: loses this round's turn"))
ALLOW = phrase("malicious.allow", _("Allow another Malicious Turn"))
ALLOWED = phrase("malicious.allowed", _("The Warlock may declare another Malicious Turn."))


def _objection(scene: Scene) -> Reason | None:
    if SPENT[scene.state]:
        return Reason(ONLY_ONCE(), "H4.8")
    return None if scene.known_threats() else Reason(NO_CREATURE(), "H4.8·A")


@rule.on(hooks.actions.ASIDES)
def offer_plot(scene: Scene, seat: str) -> Iterator[Offer]:
    if seat != MASTER:
        return
    subject, name = hooks.aside(seat), term(rule.name)
    if PLOTTED[scene.state]:
        look = Look(WITHDRAW(), "close", "heroic", PLOTS(n=PLOTTED[scene.state]))
        yield Offer("no_malicious", subject, seat, WITHDRAW(), tool=True, look=look)
        return
    look = Look(name, "skull", "heroic", NOW() if contest.is_opening(scene) else NEXT())
    yield Offer("malicious", subject, seat, name, barred=_objection(scene), tool=True, look=look)
    if SPENT[scene.state]:
        look = Look(ALLOW(), "undo", "heroic")
        yield Offer("malicious_again", subject, seat, ALLOW(), tool=True, look=look)


@rule.on(hooks.verb("malicious"))
async def plot(referee: Referee, command: Command) -> None:
    PLOTTED[referee.state] = contest.coming_round(referee)
    referee.log(PLOTS(n=PLOTTED[referee.state]), "H4.8", public=False)


@rule.on(hooks.verb("no_malicious"))
async def withdraw(referee: Referee, command: Command) -> None:
    PLOTTED.pop(referee.state)
    referee.log(WITHDRAW(), "H4.8", public=False)


@rule.on(hooks.verb("malicious_again"))
async def allow(referee: Referee, command: Command) -> None:
    SPENT.pop(referee.state)
    referee.log(ALLOWED(), "19.1", "ruling")


@rule.on(hooks.turns.SETTLED)
async def open_with_it(referee: Referee, _nothing: None) -> None:
    if PLOTTED[referee.state] == referee.state.round and contest.is_opening(referee):
        turns.postpone(referee)
        await play(referee, referee.state.round)


@rule.on(hooks.turns.INITIATIVE_DUE)
async def impose(referee: Referee, _nothing: None) -> None:
    """A first round's Initiative starts as it is called for, so only then is the EW asked."""
    state = referee.state

    def options() -> list[Option]:
        return [] if _objection(referee) else [Option("yes", YES()), Option("no", NO())]

    if state.round == 1:
        choice = await referee.choose("impose", MASTER, IMPOSE(), options, "H4.8")
        if choice and choice.id == "yes":
            PLOTTED[state] = state.round
    await play(referee, state.round)


@rule.on(hooks.turns.ROUND_BEGINS)
async def play(referee: Referee, number: int) -> None:
    state = referee.state
    if not 0 < PLOTTED[state] <= number:
        return
    PLOTTED.pop(state)
    if reason := _objection(referee):
        referee.log(reason.message, reason.rule, public=False)
        return
    SPENT[state], contest.CONTESTED[state] = 1, number
    referee.log(STRIKES(), "H4.8", "reveal")
    master = await contest.roll(referee, MASTER, "H4.8·A", risky=True)
    if master is None:
        referee.log(FUMBLED(), "H4.8·A", "fumble")
        return
    party = await contest.roll_party(referee, "H4.8·B")
    contest.line_up(referee, rule.name, party, master, "H4.8·C")
    for seat, score in party.items():
        figure = state.figures[seat]
        if figure.on_board and score.total <= master.total:
            mark, news = (MATCHED, MATCHES) if score.total == master.total else (BEATEN, LOSES)
            mark[figure] = number
            referee.log(news(who=referee.name(figure)), "H4.8·B")


@rule.on(hooks.actions.ACTION_POINTS)
def slowed(scene: Scene, figure: Figure) -> Iterator[Part]:
    if MATCHED[figure] or BEATEN[figure]:
        yield Part("cap", term(rule.name), 0 if BEATEN[figure] else 1)


@rule.on(hooks.turns.TURN_ENDS)
async def wear_off(referee: Referee, figure: Figure) -> None:
    MATCHED.pop(figure)
    BEATEN.pop(figure)


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    for mark, text in ((MATCHED, ONE_POINT), (BEATEN, NO_TURN)):
        if mark[figure]:
            yield Badge("hourglass", text(), lifts=mark.name)


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.extra_turn = "malicious"

"""Initiative Turn (H4.7)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import turns
from tqt.dungeon.rules.heroic.turns import contest
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "initiative",
    _("Initiative Turn"),
    "H4.7",
    about=_("Once each, a player may have a round played in order of MP and a die."),
)


CALLED = Tally("initiative_called")
"""On an adventurer: the round that their player has asked for."""
SPENT = Tally("initiative_spent", lasts=True)
PLAYED = Tally("initiative_played")
OUTPACED = Tally("initiative_outpaced")
"""These two are the last round of Initiative, and the last in which the EW fell short."""

CALL = phrase("initiative.call", _("Initiative: %(who)s"))
WITHDRAW = phrase("initiative.withdraw", _("No Initiative after all: %(who)s"))
NOW = phrase("initiative.now", _("Once an adventure. All roll for this first round's order."))
NEXT = phrase("initiative.next", _("Once an adventure. All roll for the next round's order."))
CALLS = phrase("initiative.calls", _("%(who)s calls for an Initiative Turn in round %(n)s."))
WITHDRAWS = phrase("initiative.withdraws", _("%(who)s takes back the call for Initiative."))
HAS_CALLED = phrase("badge.initiative", _("Has called for an Initiative Turn in round %(n)s"))
ONLY_ONCE = phrase("initiative.once", _("%(who)s has had this adventure's Initiative Turn."))
TAKEN = phrase("initiative.taken", _("An Initiative Turn has already been called for."))
NOT_TWICE = phrase("initiative.not-twice", _("One Initiative Turn cannot follow another."))
OVERRIDDEN = phrase("initiative.lost", _("The Initiative Turn that %(who)s called for is lost."))
ONE_FIGURE = phrase(
    "initiative.one-figure", _("The Warlock beat no adventurer's roll: only one figure may act.")
)
HELD_BACK = phrase("badge.outpaced", _("Initiative lost: only one monster acts in this round"))
FREE = phrase("initiative.free", _("Let every monster act"))
FREED = phrase("initiative.freed", _("The Warlock rules that every monster may act."))
GIVE_BACK = phrase("initiative.give-back", _("Give back Initiative"))
GIVEN_BACK = phrase("initiative.given-back", _("%(who)s may call for Initiative again."))


def _callers(scene: Scene) -> list[Figure]:
    return [figure for figure in scene.adventurers() if CALLED[figure]]


def _objection(scene: Scene, figure: Figure) -> Reason | None:
    if SPENT[figure]:
        return Reason(ONLY_ONCE(who=scene.name(figure)), "H4.7")
    if _callers(scene):
        return Reason(TAKEN(), "H4.7")
    return Reason(NOT_TWICE(), "H4.7") if PLAYED[scene.state] == scene.state.round else None


@rule.on(hooks.actions.ASIDES)
def offer_call(scene: Scene, seat: str) -> Iterator[Offer]:
    subject, figure = hooks.aside(seat), scene.state.figures.get(seat)
    if seat == MASTER and OUTPACED[scene.state] == scene.state.round:
        look = Look(FREE(), "undo", "heroic")
        yield Offer("free_monsters", subject, seat, FREE(), tool=True, look=look)
    if figure is None or not figure.on_board:
        return
    if CALLED[figure]:
        label = WITHDRAW(who=scene.name(figure))
        look = Look(label, "close", "heroic")
        yield Offer("no_initiative", subject, seat, label, tool=True, look=look)
    else:
        label, barred = CALL(who=scene.name(figure)), _objection(scene, figure)
        look = Look(label, "dice", "heroic", NOW() if contest.is_opening(scene) else NEXT())
        yield Offer("initiative", subject, seat, label, barred=barred, tool=True, look=look)


@rule.on(hooks.verb("initiative"))
async def call(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject[1:]]
    CALLED[figure] = contest.coming_round(referee)
    referee.log(CALLS(who=referee.name(figure), n=CALLED[figure]), "H4.7", "reveal")


@rule.on(hooks.verb("no_initiative"))
async def withdraw(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject[1:]]
    CALLED.pop(figure)
    referee.log(WITHDRAWS(who=referee.name(figure)), "H4.7")


@rule.on(hooks.turns.SETTLED)
async def lapse(referee: Referee, _nothing: None) -> None:
    """Or a captive who is set free would bring an old call back, out of its turn."""
    for figure in referee.state.figures.values():
        if not figure.on_board:
            CALLED.pop(figure)


@rule.on(hooks.turns.SETTLED)
async def open_with_it(referee: Referee, _nothing: None) -> None:
    # A ruling can reopen the first round after a call was made for the second.
    due = any(CALLED[figure] <= referee.state.round for figure in _callers(referee))
    if due and contest.is_opening(referee):
        turns.postpone(referee)
        await play(referee, referee.state.round)


@rule.on(hooks.turns.ROUND_BEGINS)
async def play(referee: Referee, number: int) -> None:
    state = referee.state
    for caller in [figure for figure in _callers(referee) if CALLED[figure] <= number][:1]:
        CALLED.pop(caller)
        SPENT[caller], PLAYED[state] = 1, number
        await referee.rules.react(hooks.turns.INITIATIVE_DUE, referee, None)
        if contest.CONTESTED[state] == number:
            PLAYED.pop(state)
            referee.log(OVERRIDDEN(who=referee.name(caller)), "H4.8")
            return
        contest.CONTESTED[state] = number
        party = await contest.roll_party(referee, "H4.7·A")
        master = await contest.roll(referee, MASTER, "H4.7·B")
        assert master
        contest.line_up(referee, rule.name, party, master, "H4.7·C")
        if party and master.total <= min(score.total for score in party.values()):
            OUTPACED[state] = number
            referee.log(ONE_FIGURE(), "H4.7·B")


@rule.on(hooks.actions.OBJECTIONS)
def one_figure(scene: Scene, intent: Intent) -> Iterator[Reason]:
    state, figure = scene.state, intent.figure
    another = figure.seat == MASTER and state.activated and figure.id not in state.activated
    if another and OUTPACED[state] == state.round:
        yield Reason(ONE_FIGURE(), "H4.7·B")


@rule.on(hooks.verb("free_monsters"))
async def free_monsters(referee: Referee, command: Command) -> None:
    OUTPACED.pop(referee.state)
    referee.log(FREED(), "19.1", "ruling")


@rule.on(hooks.sheets.BADGES)
def called(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if CALLED[figure]:
        yield Badge("dice", HAS_CALLED(n=CALLED[figure]), good=True, lifts=CALLED.name)


@rule.on(hooks.sheets.BADGES)
def outpaced(scene: Scene, figure: Figure) -> Iterator[Badge]:
    state = scene.state
    if figure.seat == MASTER and figure.on_board and 0 < OUTPACED[state] == state.round:
        yield Badge("hourglass", HELD_BACK())


@rule.on(hooks.actions.TOOLS)
def offer_give_back(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if SPENT[figure]:
        look = Look(GIVE_BACK(), "undo")
        yield Offer("initiative_again", figure.id, MASTER, GIVE_BACK(), tool=True, look=look)


@rule.on(hooks.verb("initiative_again"))
async def give_back(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    SPENT.pop(figure)
    referee.log(GIVEN_BACK(who=referee.name(figure)), "19.1", "ruling")

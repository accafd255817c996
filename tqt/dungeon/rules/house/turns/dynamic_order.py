"""Dynamic turn order (P3). A round that Initiative or a Malicious Turn has fixed has no rolls."""

from tqt.dungeon.model.cards import KITE, OVAL, SKULL
from tqt.dungeon.model.marks import Names
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import lineup
from tqt.dungeon.rules.hooks.turns import Arrangement
from tqt.dungeon.rules.house.dice import COMBAT
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option, Roll
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "dynamic_order",
    _("Dynamic turn order"),
    "P3",
    about=_("A die before each turn decides when the Warlock plays. Anyone may delay."),
)

TITLE = _("Turn order")
DELAYED = Names("order_delayed")
ROLLERS, FACES = Names("order_rollers"), Names("order_faces")
AHEAD = Names("order_ahead")
"""After a black shield: the seats that had played, and then the EW's."""

ROLLS = phrase("order.rolls", _("%(who)s rolls for the turn order"))
ODDS = phrase("order.odds", _("Skull: play on. Kite: the party first. Oval: the Warlock cuts in."))
DELAY = phrase("order.delay", _("Delay my turn"))
DELAYS = phrase("order.delays", _("%(who)s delays, and goes to the back of the party."))
PARTY_FIRST = phrase("order.party-first", _("The rest of the party plays before the Warlock."))
CUT_IN = phrase("order.cut-in", _("An oval shield! Does the Warlock play before %(who)s?"))
PLAY_NOW = phrase("order.now", _("Play now"))
PLAY_LAST = phrase("order.last", _("Delay until after the party"))
CUTS_IN = phrase("order.cuts-in", _("The Warlock cuts in before %(who)s."))
HOLDS_BACK = phrase("order.holds-back", _("The Warlock delays until the party has played."))


@rule.on(hooks.turns.ROUND_BEGINS)
async def new_round(referee: Referee, _round: int) -> None:
    for mark in (DELAYED, ROLLERS, FACES, AHEAD):
        mark.pop(referee.state)


@rule.on(hooks.turns.ROUND_ORDER)
def arrange(scene: Scene, queue: list[str]) -> Arrangement:
    state = scene.state
    delayed = DELAYED[state]
    order = [seat for seat in queue if seat not in (*delayed, MASTER)]
    order += [seat for seat in delayed if seat in queue and seat != MASTER]
    order = [*dict.fromkeys([*(seat for seat in AHEAD[state] if seat in queue), *order, MASTER])]
    faces = dict(zip(ROLLERS[state], FACES[state], strict=True))
    return Arrangement(TITLE, order, faces, delayed)


def _is_due(scene: Scene, seat: str) -> bool:
    """A ruling made while the question waits may have removed the roller, or ended it all."""
    return scene.state.phase == "playing" and lineup.waiting(scene)[:1] == [seat]


def _must_roll(scene: Scene, seat: str) -> bool:
    state = scene.state
    still_open = MASTER not in state.played and set(FACES[state]) <= {SKULL}
    able = any(map(scene.can_act, scene.of_seat(seat)))
    return still_open and able and seat not in (MASTER, *ROLLERS[state]) and _is_due(scene, seat)


@rule.on(hooks.turns.TURN_ORDER)
async def next_seat(referee: Referee, waiting: list[str]) -> str:
    seat = waiting[0]
    while _must_roll(referee, seat):
        await _roll_or_delay(referee, seat)
        seat = next(iter(lineup.waiting(referee)), MASTER)
    return seat


async def _roll_or_delay(referee: Referee, seat: str) -> None:
    state, who = referee.state, referee.seat_name(seat)

    def dice() -> Roll:
        # Said in every round, it would fill the log.
        odds = ODDS() if state.round == 1 else None
        return Roll(COMBAT, int(_must_roll(referee, seat)), odds, whole=True)

    def instead() -> list[Option]:
        others = set(lineup.waiting(referee)) - {seat, MASTER}
        return [Option("delay", DELAY())] if others and seat not in DELAYED[state] else []

    key = f"order-{seat}"
    rolled = await referee.context.roll_or(key, seat, ROLLS(who=who), dice, instead, "P3.1")
    if isinstance(rolled, Option):
        DELAYED.add(state, seat)
        referee.log(DELAYS(who=who), "P3.2")
    elif isinstance(rolled, tuple) and rolled:
        ROLLERS.add(state, seat)
        FACES.add(state, rolled[0])
        if rolled[0] == KITE:
            referee.log(PARTY_FIRST(), "P3.1")
        elif rolled[0] == OVAL:
            await _cut_in(referee, seat)


async def _cut_in(referee: Referee, seat: str) -> None:
    state, who = referee.state, referee.seat_name(seat)

    def options() -> list[Option]:
        # Asked with no monster out too: the party may yet find some for a delayed turn.
        choices = [Option("now", PLAY_NOW()), Option("delay", PLAY_LAST())]
        return choices if _is_due(referee, seat) else []

    choice = await referee.choose("cut_in", MASTER, CUT_IN(who=who), options, "P3.2")
    if choice and choice.id == "now":
        AHEAD[state] = (*state.played, MASTER)
        referee.log(CUTS_IN(who=who), "P3.1", "reveal")
    elif choice:
        DELAYED.add(state, MASTER)
        referee.log(HOLDS_BACK(), "P3.2")

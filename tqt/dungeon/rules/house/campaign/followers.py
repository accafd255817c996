"""Ranks and followers (P6.1)."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from tqt.dungeon.model.cards import Content, Sheet
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.party import follower_id
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.exploring.placing import new_figure
from tqt.dungeon.rules.basic.rounds import turns
from tqt.dungeon.rules.basic.rounds.actions import cut_short, reason_to_wait, refresh, why_inactive
from tqt.dungeon.rules.basic.setup.gathering import NO_ROOM
from tqt.dungeon.rules.heroic.special_actions.loads import BORNE_OUT
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason, Refusal, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "followers",
    _("Ranks and followers"),
    "P6.1",
    about=_("Adventurers rise in rank, and hire one to four followers to fight beside them."),
)

HANDED_ON = Tally("handed_on")
"""Nobody waits any longer for what it could still do without a point."""

FOLLOWS = phrase("follower.follows", _("%(who)s follows %(hirer)s."))
BADGE = phrase("badge.follower", _("Hired by %(hirer)s: acts after them, and leaves with them"))
LEAVES = phrase("follower.leaves", _("%(who)s leaves the dungeon, with nobody left to follow."))
WAITS = phrase("follower.waits", _("%(who)s acts after %(other)s."))
HAND_ON = phrase("follower.hand-on", _("%(other)s is done, and %(who)s acts"))
NEXT = phrase("button.follower", _("Next: %(who)s"))
GRANT = phrase("follower.grant", _("Give a follower to %(who)s"))
GRANT_BUTTON = phrase("button.grant-follower", _("Follower"))


def for_hire(content: Content) -> dict[str, Sheet]:
    sheets = sorted(content.sheets.items(), key=lambda pair: pair[1].price)
    return {kind: sheet for kind, sheet in sheets if sheet.rank == "follower"}


def hirer_of(figure: Figure) -> str:
    """Empty unless it is a follower."""
    return figure.controller if figure.rank == "follower" else ""


def _place_by(scene: Scene, hirer: Figure) -> Square | None:
    """The nearest free square on foot that the party can see, and no trap if it can be."""
    if not scene.has_map:
        return scene.nearest_free(hirer.square)
    squares = scene.outward(hirer.square)
    return next(iter(scene.safe(squares) or scene.free(squares)), None)


def _join(referee: Referee, hirer: Figure, kind: str, place: int) -> Figure | None:
    square, figures = _place_by(referee, hirer), referee.state.figures
    if square is None:
        return None
    follower = new_figure(referee, follower_id(hirer.id, place), kind, square)
    twins = sum(figure.kind == kind for figure in figures.values())
    follower.controller, follower.number = hirer.id, twins + 1 if twins else 0
    figures[follower.id] = follower
    referee.log(FOLLOWS(who=referee.name(follower), hirer=referee.name(hirer)), "P6.1")
    return follower


@rule.on(hooks.adventure.ADVENTURE_BEGINS)
async def fall_in(referee: Referee, _nothing: None) -> None:
    for hirer in referee.adventurers():
        await bring_followers(referee, hirer)


@rule.on(hooks.adventure.LATECOMER_PLACED)
async def bring_followers(referee: Referee, hirer: Figure) -> None:
    if recruit := referee.recruits.get(hirer.id):
        unrested = list(recruit.carryover.followers)
        for place, kind in enumerate(recruit.followers):
            follower = _join(referee, hirer, kind, place)
            if follower is None:
                referee.log(NO_ROOM(who=term(referee.content.sheets[kind].name)), "P6.1")
            elif before := next((each for each in unrested if each[0] == kind), None):
                unrested.remove(before)
                follower.lp = before[1]


def _line(scene: Scene, seat: str) -> list[Figure]:
    """The adventurer and any elemental, and then the followers in the order of their hiring."""
    return sorted(scene.of_seat(seat), key=lambda f: bool(hirer_of(f)))


def _first_to_act(scene: Scene, line: Iterable[Figure]) -> Figure | None:
    moving = scene.state.move.figure if scene.state.move else ""
    for figure in line:
        busy = not figure.helpless and (figure.ap or figure.id == moving)
        if busy or (not HANDED_ON[figure] and reason_to_wait(scene, figure)):
            return figure
    return None


@rule.on(hooks.turns.ACTING)
def whose_go(scene: Scene, seat: str) -> Iterator[Figure]:
    line = _line(scene, seat)
    if any(hirer_of(f) for f in line) and (first := _first_to_act(scene, line)) and hirer_of(first):
        yield first


@rule.on(hooks.actions.OBJECTIONS)
def in_order(scene: Scene, intent: Intent) -> Iterator[Reason]:
    """It looks only at those ahead, since whether a figure lingers depends on this answer."""
    figure = intent.figure
    if hirer_of(figure) and not scene.miniatures:
        ahead = takewhile(lambda each: each.id != figure.id, _line(scene, figure.seat))
        if first := _first_to_act(scene, ahead):
            yield Reason(WAITS(who=scene.name(figure), other=scene.name(first)), "P6.1")


def _after(scene: Scene, figure: Figure) -> list[Figure]:
    """The followers that are still to act when it is done."""
    own = [each for each in scene.on_board() if hirer_of(each) == figure.seat]
    later = own[own.index(figure) + 1 :] if hirer_of(figure) else own
    return [each for each in later if each.ap and not each.helpless]


@rule.on(hooks.actions.ACTIONS)
def offer_next(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if scene.state.turn == figure.seat and (waiting := _after(scene, figure)):
        who = scene.name(waiting[0])
        label, look = HAND_ON(other=scene.name(figure), who=who), Look(NEXT(who=who), "people")
        detained = next(scene.rules.gather(hooks.turns.END_TURN_OBJECTIONS, scene, figure), None)
        barred = why_inactive(scene, figure) or detained
        yield Offer("hand_on", figure.id, figure.seat, label, barred=barred, look=look)


@rule.on(hooks.verb("hand_on"))
async def hand_on(referee: Referee, command: Command) -> None:
    _hand_on(referee, referee.state.figures[command.subject])


@rule.on(hooks.turns.END_TURN)
async def end_turn(referee: Referee) -> None:
    """Each follower's turn is its own, so only the last of them ends the seat's."""
    acting = _first_to_act(referee, _line(referee, referee.state.turn))
    if acting and _after(referee, acting):
        _hand_on(referee, acting)
    else:
        await turns.end_turn(referee)


def _hand_on(referee: Referee, done: Figure) -> None:
    """Those who come before it are done too."""
    line = _line(referee, done.seat)
    for figure in (
        line[: line.index(done) + 1] if hirer_of(done) else [f for f in line if not hirer_of(f)]
    ):
        HANDED_ON[figure] = 1
        cut_short(referee, figure)
        referee.end_move(figure)


@rule.on(hooks.turns.TURN_BEGINS)
async def back_in_line(referee: Referee, figure: Figure) -> None:
    HANDED_ON.pop(figure)


def _awaits(follower: Figure, hirer: Figure) -> bool:
    return follower.status == "left" and hirer.on_board and not BORNE_OUT[follower]


@rule.on(hooks.turns.SETTLED)
async def keep_company(referee: Referee, _nothing: None) -> None:
    """They go when their hirer does, and come back if the EW brings the hirer back."""
    figures = referee.state.figures
    for follower in [figure for figure in figures.values() if hirer_of(figure)]:
        hirer, who = figures[hirer_of(follower)], referee.name(follower)
        if follower.on_board and not hirer.on_board:
            harm.take_off(referee, follower, "left")
            follower.ap = 0
            referee.tell(follower, LEAVES(who=who), "P6.1")
        elif follower.on_board:
            BORNE_OUT.pop(follower)
        elif _awaits(follower, hirer) and (at := _place_by(referee, hirer)):
            follower.status, follower.square, follower.trail = "on_board", at, []
            referee.tell(follower, FOLLOWS(who=who, hirer=referee.name(hirer)), "P6.1")


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if hirer_of(figure):
        yield Badge("people", BADGE(hirer=scene.seat_name(hirer_of(figure))), good=True)


@rule.on(hooks.actions.TOOLS)
def offer_follower(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer and figure.on_board:
        sheets = for_hire(scene.content)
        names: dict[Value, Message] = {kind: term(sheet.name) for kind, sheet in sheets.items()}
        label, look = GRANT(who=scene.name(figure)), Look(GRANT_BUTTON(), "people", names=names)
        yield Offer("follower", figure.id, MASTER, label, values=list(names), tool=True, look=look)


@rule.on(hooks.verb("follower"))
async def grant(referee: Referee, command: Command) -> None:
    """For this game only, so its place is past those that the campaign reads back."""
    hirer, kind = referee.state.figures[command.subject], str(command.value)
    recruit = referee.recruits.get(hirer.id)
    place = len(recruit.followers) if recruit else 0
    while follower_id(hirer.id, place) in referee.state.figures:
        place += 1
    follower = _join(referee, hirer, kind, place)
    if follower is None:
        raise Refusal(NO_ROOM(who=term(referee.content.sheets[kind].name)))
    if referee.state.turn == hirer.id:
        await refresh(referee, follower)

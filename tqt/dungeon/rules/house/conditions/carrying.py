"""Standing over an unconscious friend, and carrying one where Transport is off (P4.3)."""

from collections import defaultdict
from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving.steps import bring_along
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, why_unable
from tqt.dungeon.rules.heroic.special_actions import loads, transport
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("carrying", _("Carrying the unconscious"), "P4.3")

HINT = phrase("shoulder.hint", _("Half the move until the friend is put down."))
NOT_HERE = phrase("shoulder.not-here", _("Only from their square, in a turn that began there."))
CARRYING = phrase("badge.shouldering", _("Carrying %(who)s until put down: half the move"))
CARRIED = phrase("badge.shouldered", _("Carried by %(who)s until put down or awake"))


def _applies(scene: Scene) -> bool:
    return transport.rule.id not in scene.rules


def _load(scene: Scene, figure: Figure) -> Figure | None:
    return loads.passenger(scene, figure) if _applies(scene) else None


def _fallen_friends(scene: Scene, figure: Figure) -> list[Figure]:
    fallen = [f for f in scene.on_board() if f.helpless and not f.carrier and f is not figure]
    friends = (friend for friend in fallen if scene.are_friends(friend, figure))
    return [f for f in friends if len(scene.squares(f)) == len(scene.squares(figure)) == 1]


@rule.on(hooks.routes.SHARED_SQUARES)
def over_the_fallen(scene: Scene, figure: Figure) -> Iterator[Square]:
    for friend in _fallen_friends(scene, figure):
        there = (f for f in scene.on_board() if friend.square in scene.squares(f))
        if not friend.sunk and all(f.id in (friend.id, figure.id) or f.carrier for f in there):
            yield friend.square


@rule.on(hooks.actions.ACTIONS)
def offer_lifting(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """Nobody can stand over one in a pit, who is hauled up from its edge."""
    if not (_applies(scene) and loads.can_bear(figure)) or _load(scene, figure):
        return
    edge = set(scene.beside(figure.square))
    friends = [
        friend.id
        for friend in _fallen_friends(scene, figure)
        if not scene.measures(figure, friend)
        or (friend.square in edge if friend.sunk else friend.square == figure.square)
    ]
    if friends:
        miss = Reason(NOT_HERE(), "P4.3")
        barred = objection(scene, figure, "special", transport.TRANSPORT)
        barred = barred or (miss if figure.moved else None)
        label = transport.CARRY(who=scene.name(figure))
        # From a menu, a barred button can still say why.
        look = Look(transport.CARRY_BUTTON(), "people", "special" if barred else "", HINT())
        yield Offer(
            "shoulder", figure.id, figure.seat, label, None, friends, miss, barred, look=look
        )


@rule.on(hooks.verb("shoulder"))
async def shoulder(referee: Referee, command: Command) -> None:
    figure, friend = (referee.state.figures[str(id)] for id in (command.subject, command.value))
    begin_action(referee, figure, "special", transport.TRANSPORT)
    loads.pick_up(referee, figure, friend, "P4.3")


@rule.on(hooks.actions.ACTIONS)
def offer_laying_down(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if _load(scene, figure):
        squares = loads.landings(scene, figure) if scene.tracks(figure) else None
        miss = Reason(transport.NO_SPACE(), "P4.3")
        barred = why_unable(scene, figure) or (miss if squares == [] else None)
        label = transport.SET_DOWN(who=scene.name(figure))
        look = Look(transport.SET_DOWN_BUTTON(), "down")
        yield Offer(
            "lay_down", figure.id, figure.seat, label, squares, None, miss, barred, look=look
        )


@rule.on(hooks.actions.TOOLS)
def offer_unloading(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if _load(scene, figure):
        label = transport.UNLOAD(who=scene.name(figure))
        look = Look(transport.UNLOAD_BUTTON(), "down")
        yield Offer("unshoulder", figure.id, MASTER, label, tool=True, look=look)


@rule.on(hooks.verb("lay_down"))
async def lay_down(referee: Referee, command: Command) -> None:
    if friend := _load(referee, referee.state.figures[command.subject]):
        await loads.put_down(referee, friend, command.square, "P4.3")


@rule.on(hooks.verb("unshoulder"))
async def unload(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    referee.tell(figure, transport.UNLOADED(who=referee.name(figure)), "19.1", "ruling")
    await lay_down(referee, command)


@rule.on(hooks.movement.ARRIVED)
async def part(referee: Referee, arrival: Arrival) -> None:
    if _applies(referee):
        loads.arrive(referee, arrival.figure, "P4.3")


@rule.on(hooks.turns.SETTLED)
async def keep_hold(referee: Referee, _nothing: None) -> None:
    for friend in [f for f in referee.on_board() if f.carrier and _applies(referee)]:
        carrier = referee.state.figures[friend.carrier]
        bring_along(referee, carrier)
        # A follower leaves with its hirer, from wherever it stands.
        if carrier.status == "left" and carrier.is_adventurer:
            loads.carry_off(referee, friend, "P4.3")
        elif not (friend.helpless and loads.can_bear(carrier)):
            await loads.put_down(referee, friend, None, "P4.3")


@rule.on(hooks.turns.SETTLED)
async def untangle(referee: Referee, _nothing: None) -> None:
    """A square holds two only while one stands over the other."""
    crowds: dict[Square, list[Figure]] = defaultdict(list)
    for figure in referee.on_board():
        if not figure.carrier:
            crowds[figure.square].append(figure)
    for crowd in crowds.values():
        first, *others = sorted(crowd, key=lambda figure: (figure.helpless, figure.prone))
        for other in others:
            if other.on_board and (first.helpless or other not in _fallen_friends(referee, first)):
                await loads.make_way(referee, other)


@rule.on(hooks.movement.MOVE_LENGTH)
def half_the_move(scene: Scene, figure: Figure) -> Iterator[Part]:
    if _load(scene, figure):
        yield Part("halve", transport.LADEN())


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if figure.carrier and _applies(scene):
        yield Badge("people", CARRIED(who=scene.name(scene.state.figures[figure.carrier])))
    elif friend := _load(scene, figure):
        yield Badge("people", CARRYING(who=scene.name(friend)))


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.lifts_from_above = True

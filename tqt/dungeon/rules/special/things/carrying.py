"""Picking objects up, putting them down, handing them on and delivering them (12.4, 12.5)."""

from collections import Counter
from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring import exchange
from tqt.dungeon.rules.basic.moving.movement import ONE_DIE_CROWN
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, why_unable
from tqt.dungeon.rules.basic.spells.powers import MULTI_PURPOSE
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.things import objects
from tqt.dungeon.rules.special.things.destinations import destinations
from tqt.dungeon.rules.special.things.objects import CARRIED, DELIVERED, LYING
from tqt.dungeon.rules.triggers.objects import Deliver, PickUp, PutDown, announce
from tqt.engine.commands import Command, Look, Offer, Reason, Value
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import Message, ngettext, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("objects", _("The adventure's objects"), "17.3")

PICK_UP = phrase("object.pick-up", _("Pick up"))
PUT_DOWN = phrase("object.put-down", _("Put down"))
HAND_TO = phrase("object.hand-to", _("Hand to %(who)s"))
DELIVER = phrase("object.deliver", _("Deliver"))
HANDLES = phrase("object.handles", _("%(who)s handles an object"))
PICKS_UP = phrase("object.picks-up", _("%(who)s picks up: %(object)s."))
PUTS_DOWN = phrase("object.puts-down", _("%(who)s puts down: %(object)s."))
DROPS = phrase("object.drops", _("%(who)s drops: %(object)s."))
HANDS = phrase("object.hands", _("%(who)s hands this to %(partner)s: %(object)s."))
DELIVERS = phrase("object.delivers", _("%(who)s delivers: %(object)s."))
ARMS_FULL = phrase("object.arms-full", _("%(who)s can carry only one heavy object."))
SEVERAL = phrase("object.several", _("%(object)s ×%(n)s"))
CARRIES = phrase("badge.object", _("Carries: %(object)s"))
SLOWED = phrase(
    "badge.object-slows",
    ngettext(
        "Carries: %(object)s. At most %(n)s die to move",
        "Carries: %(object)s. At most %(n)s dice to move",
    ),
)


def in_reach(scene: Scene, figure: Figure) -> dict[str, Square]:
    """The objects that lie on its square or beside it, each with the nearest such square."""
    near = [*scene.squares(figure), *(() if figure.sunk else scene.around(figure))]
    lying, found = LYING[scene.state], dict[str, Square]()
    for square in filter(scene.is_revealed, near):
        found = {each.name: square for each in lying if each.square == square} | found
    return found


def _offer(figure: Figure, verb: str, label: Message, look: Look, barred: Reason | None) -> Offer:
    return Offer(
        verb, figure.id, figure.seat, label, None, list(look.names), look=look, barred=barred
    )


def _look(scene: Scene, label: Message, names: list[str], menu: str = "") -> Look:
    drawing = objects.declared(scene, names[0]).drawing
    called: dict[Value, Message] = {name: term(name) for name in names}
    return Look(label, f"o-{drawing}" if len(called) == 1 else "hand", menu, names=called)


@rule.on(hooks.actions.ACTIONS)
def offer_handling(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not scene.adventure.objects or figure.rank == "elemental":
        return
    label = HANDLES(who=scene.name(figure))
    if near := list(in_reach(scene, figure)):
        light = [name for name in near if objects.can_take(scene, figure, name)]
        barred = objection(scene, figure, "special", MULTI_PURPOSE)
        if not light:
            barred = Reason(ARMS_FULL(who=scene.name(figure)), "17.3")
        look = _look(scene, PICK_UP(), light or near, "special" if barred else "")
        yield _offer(figure, "pick_up_object", label, look, barred)
    if not (held := list(CARRIED[figure])):
        return
    unable = why_unable(scene, figure)
    if figure.friendly and figure.square in scene.adventure.exits:
        wanted = destinations(scene.adventure)
        if due := [name for name in held if name in wanted and wanted[name].exit]:
            yield _offer(figure, "deliver_object", label, _look(scene, DELIVER(), due), unable)
    look = _look(scene, PUT_DOWN(), held, "special")
    yield _offer(figure, "put_down_object", label, look, unable)
    for friend in exchange.within_reach(scene, figure):
        if friend.rank != "elemental" and not friend.helpless and scene.is_seen(friend):
            yield _offer_to(scene, figure, friend, label)


def _offer_to(scene: Scene, figure: Figure, friend: Figure, label: Message) -> Offer:
    held = list(CARRIED[figure])
    light = [name for name in held if objects.can_take(scene, friend, name)]
    barred = objection(scene, figure, "special", "exchange")
    if not light:
        barred = Reason(ARMS_FULL(who=scene.name(friend)), "17.3")
    elif not barred and (scene.enemies_beside(figure) or scene.enemies_beside(friend)):
        barred = Reason(exchange.ENGAGED(), "12.4")
    look = _look(scene, HAND_TO(who=scene.name(friend)), light or held, "special")
    return _offer(figure, f"hand_object:{friend.id}", label, look, barred)


@rule.on(hooks.verb("pick_up_object"))
async def pick_up(referee: Referee, command: Command) -> None:
    figure, name = referee.state.figures[command.subject], str(command.value)
    objects.lift(referee, name, in_reach(referee, figure)[name])
    begin_action(referee, figure, "special", MULTI_PURPOSE)
    await receive(referee, figure, name, PICKS_UP(who=referee.name(figure), object=term(name)))


@rule.on(hooks.verb("hand_object"))
async def hand_on(referee: Referee, command: Command) -> None:
    figures, name = referee.state.figures, str(command.value)
    figure, friend = figures[command.subject], figures[command.verb.partition(":")[2]]
    begin_action(referee, figure, "special", "exchange")
    CARRIED.discard(figure, name)
    line = HANDS(who=referee.name(figure), partner=referee.name(friend), object=term(name))
    await receive(referee, friend, name, line)


@rule.on(hooks.verb("put_down_object"))
async def put_down(referee: Referee, command: Command) -> None:
    figure, name = referee.state.figures[command.subject], str(command.value)
    await let_go(referee, figure, name, PUTS_DOWN(who=referee.name(figure), object=term(name)))


@rule.on(hooks.verb("deliver_object"))
async def deliver_and_stay(referee: Referee, command: Command) -> None:
    await deliver(referee, referee.state.figures[command.subject], str(command.value))


async def receive(referee: Referee, figure: Figure, name: str, line: Message) -> None:
    """A move that is under way gets no longer than the object allows."""
    CARRIED.add(figure, name)
    referee.tell(figure, line, "17.3")
    if (move := referee.open_move(figure)) and (dice := objects.declared(referee, name).move_dice):
        move.keep(min(move.points, dice * ONE_DIE_CROWN))
    await announce(referee, PickUp, name, figure)


async def let_go(referee: Referee, figure: Figure, name: str, line: Message) -> None:
    CARRIED.discard(figure, name)
    objects.lay(referee, name, figure.square)
    referee.tell(figure, line, "17.3")
    await announce(referee, PutDown, name, figure)


async def deliver(referee: Referee, figure: Figure, name: str) -> None:
    CARRIED.discard(figure, name)
    DELIVERED.add(referee.state, name)
    referee.tell(figure, DELIVERS(who=referee.name(figure), object=term(name)), "17.3", "heal")
    await announce(referee, Deliver, name, figure)


async def drop(referee: Referee, figure: Figure, only: str = "") -> None:
    for name in CARRIED[figure]:
        # The rule that one of them sets off may take the next away.
        if only in ("", name) and name in CARRIED[figure]:
            await let_go(referee, figure, name, DROPS(who=referee.name(figure), object=term(name)))


@rule.on(hooks.harm.ELIMINATED)
async def drop_on_death(referee: Referee, figure: Figure) -> None:
    await drop(referee, figure)


@rule.on(hooks.turns.SETTLED)
async def leave_none_behind(referee: Referee, _nothing: None) -> None:
    """There are many ways off the board, such as in a friend's arms or by the EW's ruling."""
    for figure in list(referee.state.figures.values()) if referee.adventure.objects else ():
        if figure.status == "left" and figure.friendly:
            for name in CARRIED[figure]:
                if name in CARRIED[figure]:
                    await deliver(referee, figure, name)
        elif figure.helpless or figure.status not in ("on_board", "concealed", "left"):
            await drop(referee, figure)


def _limits(scene: Scene, figure: Figure) -> Iterator[tuple[Message, int]]:
    for name in dict.fromkeys(CARRIED[figure]):
        if dice := objects.declared(scene, name).move_dice:
            yield term(name), dice


@rule.on(hooks.movement.MOVE_DICE)
def fewer_dice(scene: Scene, figure: Figure) -> Iterator[Part]:
    for name, dice in _limits(scene, figure):
        yield Part("cap", name, dice)


@rule.on(hooks.movement.MOVE_LENGTH)
def no_farther_unrolled(scene: Scene, figure: Figure) -> Iterator[Part]:
    """A move that takes no roll is held to the best that those dice could show."""
    for name, dice in _limits(scene, figure):
        yield Part("cap", name, dice * ONE_DIE_CROWN)


def counted(name: str, n: int) -> Message:
    return SEVERAL(object=term(name), n=n) if n > 1 else term(name)


@rule.on(hooks.sheets.BADGES)
def carried(scene: Scene, figure: Figure) -> Iterator[Badge]:
    for name, n in Counter(CARRIED[figure]).items() if CARRIED[figure] else ():
        kind, what = objects.declared(scene, name), counted(name, n)
        text = SLOWED(object=what, n=kind.move_dice) if kind.move_dice else CARRIES(object=what)
        yield Badge(f"o-{kind.drawing}", text, good=True)

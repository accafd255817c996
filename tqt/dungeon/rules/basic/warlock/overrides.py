"""The EW's last word on any figure (19.1). Each override is logged for those who can see it."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Except
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import coins, hooks
from tqt.dungeon.rules.basic.combat import harm, recap_counts
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.moving.steps import enter
from tqt.dungeon.rules.basic.rounds import turns
from tqt.dungeon.rules.basic.rounds.actions import DOCKED, allowance
from tqt.dungeon.rules.basic.setup import attendance
from tqt.dungeon.rules.basic.setup.gathering import NO_ROOM
from tqt.dungeon.rules.basic.spells import elementals
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.runner import ANSWER_FIRST
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("overrides", _("Errors play as well"), "19.1")

DIAL = 100
POINTS = range(10)
PURSE = range(100_000)


LP, MP, AP = phrase("lp", _("LP")), phrase("mp", _("MP")), phrase("ap", _("action points"))
GOLD = phrase("gold-coins", _("gold"))
WASTE = phrase("waste", _("%(who)s wastes an action point"))
SET = phrase("set", _("Set the %(what)s of %(who)s"))
WAS_SET = phrase("was-set", _("The Warlock corrects the %(what)s of %(who)s: %(old)s → %(new)s."))
OFF_THE_DIAL = phrase("off-the-dial", _("That must be a whole number from 0 to %(n)s."))
OFF_THE_STEPS = phrase("off-the-steps", _("That must be a whole number from %(least)s to %(n)s."))
OFF_THE_PURSE = phrase("off-the-purse", _("That must be from 0 to %(n)s, in steps of %(step)s."))
PLACE = phrase("place", _("Put %(who)s on another square"))
PLACED = phrase("placed", _("The Warlock puts %(who)s on another square."))
NOT_FREE = phrase("not-free", _("That is not a floor square, or a figure is on it."))
REMOVE = phrase("remove", _("Remove %(who)s"))
REMOVED = phrase("removed", _("The Warlock removes %(who)s."))
RETURNS = phrase("returns", _("%(who)s is back on the board."))
FREE = phrase("surrender.free", _("Set %(who)s free"))
SET_FREE = phrase("surrender.set-free", _("Set free"))
RECALL = phrase("bring-back", _("Bring back %(who)s"))
BRING_BACK = phrase("button.bring-back", _("Bring back"))
ADD = phrase("add", _("Add a figure"))
ADDED = phrase("added", _("The Warlock adds %(who)s."))
POSTURE = phrase("posture", _("Lay down or stand up %(who)s"))
LAID = phrase("laid", _("The Warlock lays %(who)s down."))
STOOD = phrase("stood", _("The Warlock stands %(who)s up."))
RELIEVE = phrase("relieve", _("Lift the penalties of %(who)s"))
RELIEVED = phrase("relieved", _("The Warlock lifts all limits and conditions from %(who)s."))
GIVE_TURN = phrase("give-turn", _("Give the turn to %(who)s"))
TURN_GIVEN = phrase("turn-given", _("The Warlock hands over the turn."))


def _tool(verb: str, figure: Figure, label: Message) -> Offer:
    return Offer(verb, figure.id, MASTER, label, tool=True)


def _dial(verb: str, figure: Figure, label: Message, values: range) -> Offer:
    least, most = values[0], values[-1]
    miss = Reason(OFF_THE_STEPS(least=least, n=most) if least else OFF_THE_DIAL(n=most))
    return Offer(verb, figure.id, MASTER, label, values=values, miss=miss, tool=True)


def _purse(scene: Scene, figure: Figure) -> Offer:
    label, unit = SET(what=GOLD(), who=scene.name(figure)), coins.unit(scene)
    if unit == 1:
        return _dial("gold", figure, label, PURSE)
    miss = Reason(OFF_THE_PURSE(n=coins.shown(PURSE[-1], unit), step=coins.shown(1, unit)))
    return Offer("gold", figure.id, MASTER, label, values=PURSE, miss=miss, tool=True)


def figure_offers(scene: Scene, figure: Figure) -> Iterator[Offer]:
    who = scene.name(figure)
    yield _dial("lp", figure, SET(what=LP(), who=who), range(harm.lp_floor(scene, figure), DIAL))
    if figure.mp is not None:
        steps = range(harm.mp_floor(scene, figure), DIAL)
        yield _dial("mp", figure, SET(what=MP(), who=who), steps)
    if scene.has_map:
        taken = scene.taken().difference(scene.squares(figure)[1:] if figure.on_board else ())
        squares, miss = Except(scene.board.marks, taken), Reason(NOT_FREE())
        yield Offer("place", figure.id, MASTER, PLACE(who=who), squares, miss=miss, tool=True)
    elif figure.status in ("eliminated", "removed", "left"):
        look = Look(BRING_BACK(), "undo")
        yield Offer("bring_back", figure.id, MASTER, RECALL(who=who), tool=True, look=look)
    if figure.status == "captured":
        look = Look(SET_FREE(), "undo")
        yield Offer("set_free", figure.id, MASTER, FREE(who=who), tool=True, look=look)
    if figure.on_board:
        yield _tool("remove", figure, REMOVE(who=who))
    if figure.on_board and figure.id in scene.state.figures:
        yield _dial("ap", figure, SET(what=AP(), who=who), POINTS)
        if not figure.helpless:
            yield Offer("posture", figure.id, MASTER, POSTURE(who=who), values=(0, 1), tool=True)
        if figure.ap:
            yield _tool("waste", figure, WASTE(who=who))
        if figure.is_adventurer:
            yield _purse(scene, figure)
        faults = (figure.bans, figure.dropped, figure.broken, figure.jammed, figure.conditions)
        if figure.done or figure.moved or figure.sunk or figure.skips or any(faults):
            yield _tool("relieve", figure, RELIEVE(who=who))
        if scene.state.turn != figure.seat and scene.state.phase == "playing":
            yield _tool("give_turn", figure, GIVE_TURN(who=scene.seat_name(figure.seat)))


def add_offer(scene: Scene) -> Offer:
    sheets = scene.content.sheets
    known = (k for k in sheets if not sheets[k].retired or k in scene.setting.adventurers)
    kinds = [k for k in known if k not in scene.state.figures and sheets[k].rank != "follower"]
    if not scene.has_map:
        return Offer("add", "cast", MASTER, ADD(), values=kinds, tool=True)
    squares, miss = Except(scene.board.marks, scene.taken()), Reason(NOT_FREE())
    return Offer("add", "cast", MASTER, ADD(), squares, kinds, miss, tool=True)


def shown_points(scene: Scene, figure: Figure) -> int:
    """Its action points now, or out of turn those that its next turn will have."""
    if figure.helpless:
        return 0
    if scene.state.turn == figure.seat:
        return figure.ap
    return max(0, allowance(scene, figure) - figure.debt - len(DOCKED[figure]))


def _subject(scene: Scene, command: Command) -> Figure:
    return scene.state.figures.get(command.subject) or scene.state.hidden_monsters[command.subject]


def _ruling(referee: Referee, figure: Figure, message: Message) -> None:
    referee.tell(figure, message, "19.1", "ruling")


def _follow_dials(referee: Referee, figure: Figure) -> None:
    elementals.bind_again(referee, figure)
    recap_counts.overruled(figure)
    referee.rules.notify(hooks.harm.DIALS_ADJUSTED, referee, figure)


@rule.on(hooks.verb("lp"))
@rule.on(hooks.verb("mp"))
async def set_dial(referee: Referee, command: Command) -> None:
    figure, new = _subject(referee, command), command.value
    assert isinstance(new, int)
    what, old = (LP(), figure.lp) if command.verb == "lp" else (MP(), figure.mp or 0)
    was, now = (harm.step_name(referee, figure, command.verb, n) or n for n in (old, new))
    _ruling(referee, figure, WAS_SET(what=what, who=referee.name(figure), old=was, new=now))
    await put_dial(referee, figure, command.verb, new)


async def put_dial(referee: Referee, figure: Figure, dial: str, value: int) -> None:
    """With all that follows from it: dying, elimination, or coming back."""
    setattr(figure, dial, value)
    _follow_dials(referee, figure)
    if figure.id in referee.state.hidden_monsters and harm.is_fatal(referee, figure):
        del referee.state.hidden_monsters[figure.id]
        await harm.eliminate(referee, figure)
    elif figure.status == "eliminated" and not harm.is_fatal(referee, figure):
        await bring_back_nearby(referee, figure, mended=False)
        await harm.check_dials(referee, figure)
    else:
        await harm.check_dials(referee, figure)


@rule.on(hooks.verb("bring_back"))
@rule.on(hooks.verb("set_free"))
async def set_free(referee: Referee, command: Command) -> None:
    await bring_back_nearby(referee, _subject(referee, command))


async def bring_back_nearby(referee: Referee, figure: Figure, *, mended: bool = True) -> None:
    square = referee.nearest_free(figure.square)
    if square is None:
        raise Refusal(NO_ROOM(who=referee.name(figure)))
    _bring_back(referee, figure, mended=mended)
    await enter(referee, figure, square, "placed")


@rule.on(hooks.verb("ap"))
async def set_points(referee: Referee, command: Command) -> None:
    figure, new, state = _subject(referee, command), command.value, referee.state
    assert isinstance(new, int)
    old = shown_points(referee, figure)
    if state.turn == figure.seat:
        figure.ap = new
        if figure.id in state.activated[:-1]:
            state.activated.remove(figure.id)
    else:
        DOCKED.pop(figure)
        figure.debt = allowance(referee, figure) - new
    _ruling(referee, figure, WAS_SET(what=AP(), who=referee.name(figure), old=old, new=new))


@rule.on(hooks.verb("waste"))
async def waste(referee: Referee, command: Command) -> None:
    figure = _subject(referee, command)
    figure.ap -= 1
    referee.tell(figure, WASTE(who=referee.name(figure)), "19.3", "ruling")


@rule.on(hooks.verb("gold"))
async def set_gold(referee: Referee, command: Command) -> None:
    figure, new = _subject(referee, command), command.value
    assert isinstance(new, int)
    was, now = (coins.shown(each, coins.unit(referee)) for each in (figure.gold, new))
    _ruling(referee, figure, WAS_SET(what=GOLD(), who=referee.name(figure), old=was, new=now))
    figure.gold = new


@rule.on(hooks.verb("place"))
async def place(referee: Referee, command: Command) -> None:
    figure = _subject(referee, command)
    assert command.square
    if figure.id in referee.state.hidden_monsters:
        figure.square = command.square
        referee.log(PLACED(who=referee.name(figure)), "19.1", "ruling", public=False)
        await placing.place_hidden_monsters(referee)
        return
    if figure.status == "excused" and referee.state.phase == "playing":
        _ruling(referee, figure, RETURNS(who=referee.name(figure)))
        await attendance.come_back(referee, figure, command.square)
        return
    seen = figure.is_adventurer or referee.is_seen(figure) or referee.is_revealed(command.square)
    if figure.on_board:
        referee.log(PLACED(who=referee.name(figure)), "19.1", "ruling", public=seen)
    else:
        _bring_back(referee, figure)
    await enter(referee, figure, command.square, "placed")


def _bring_back(referee: Referee, figure: Figure, *, mended: bool = True) -> None:
    figure.status = "on_board"
    if mended:
        figure.lp = max(figure.lp, 1)
        figure.mp = figure.mp if figure.mp is None else max(figure.mp, 1)
    piles = referee.state.piles
    figure.items += [item for _at, owner, items in piles if owner == figure.id for item in items]
    referee.state.piles = [pile for pile in piles if pile[1] != figure.id]
    _ruling(referee, figure, RETURNS(who=referee.name(figure)))
    _follow_dials(referee, figure)
    if figure.is_adventurer and len(referee.adventurers()) == 1:
        referee.state.phase, referee.state.won = "playing", False


@rule.on(hooks.verb("remove"))
async def remove(referee: Referee, command: Command) -> None:
    figure = _subject(referee, command)
    _ruling(referee, figure, REMOVED(who=referee.name(figure)))
    referee.state.hidden_monsters.pop(figure.id, None)
    harm.take_off(referee, figure, "removed")


@rule.on(hooks.verb("add"))
async def add(referee: Referee, command: Command) -> None:
    kind = str(command.value)
    square = command.square or referee.nearest_free(referee.adventure.starts[0])
    if square is None:
        raise Refusal(NO_ROOM(who=referee.seat_name(kind)))
    figure = placing.new_figure(referee, kind, kind, square)
    referee.log(ADDED(who=referee.name(figure)), "19.1", "ruling", public=figure.is_adventurer)
    if figure.is_adventurer:
        await attendance.arrive(referee, kind, figure.square, at_random=True)
    else:
        placing.add_hidden_monster(referee, figure)
        await placing.place_hidden_monsters(referee)


@rule.on(hooks.verb("posture"))
async def posture(referee: Referee, command: Command) -> None:
    figure = _subject(referee, command)
    figure.prone = bool(command.value)
    _ruling(referee, figure, (LAID if figure.prone else STOOD)(who=referee.name(figure)))


@rule.on(hooks.verb("relieve"))
async def relieve(referee: Referee, command: Command) -> None:
    figure = _subject(referee, command)
    figure.moved, figure.bans, figure.dropped, figure.done = False, [], [], []
    figure.broken, figure.jammed, figure.conditions, figure.sunk, figure.skips = [], [], [], "", 0
    _ruling(referee, figure, RELIEVED(who=referee.name(figure)))


@rule.on(hooks.verb("give_turn"))
async def give_turn(referee: Referee, command: Command) -> None:
    """The seat that loses the turn is still owed one this round."""
    state, seat = referee.state, _subject(referee, command).seat
    if referee.context.interrupting:
        raise Refusal(ANSWER_FIRST())
    referee.log(TURN_GIVEN(), "19.1", "ruling")
    played = list(state.played)
    await turns.end_turn(referee)
    state.played = played
    await turns.begin_turn(referee, seat)

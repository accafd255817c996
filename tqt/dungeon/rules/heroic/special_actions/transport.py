"""Transport (H12.8)."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.moving.steps import bring_along
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, why_unable
from tqt.dungeon.rules.heroic.special_actions import chests, loads
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "transport",
    _("Transport"),
    "H12.8",
    about=_("Carry a friend, slowly, and fight at half strength meanwhile."),
)

TRANSPORT = "transport"
BURDEN = Tally("burden")
"""With no map: it carries a chest, or something else of which the app knows nothing."""

CARRY = phrase("carry", _("%(who)s picks up a friend"))
CARRY_BUTTON = phrase("carry.button", _("Carry"))
CARRY_HINT = phrase("carry.hint", _("One die to move, and half the dice in a fight."))
NOT_BESIDE = phrase("carry.not-beside", _("The load must be on an adjacent square."))
CONSENT = phrase("carry.consent", _("Does %(who)s let %(carrier)s carry them?"))
AGREE, DECLINE = phrase("carry.yes", _("Be carried")), phrase("carry.no", _("Stay on foot"))
DECLINES = phrase("carry.declines", _("%(who)s will not be carried."))
HAUL = phrase("haul", _("%(who)s picks up a chest"))
HAUL_BUTTON = phrase("haul.button", _("Carry chest"))
HAUL_HINT = phrase("haul.hint", _("One die to move. Out of the dungeon, all in it is yours."))
SET_DOWN = phrase("set-down", _("%(who)s puts the load down"))
SET_DOWN_BUTTON = phrase("set-down.button", _("Put down"))
GET_DOWN = phrase("get-down", _("%(who)s gets down"))
GET_DOWN_BUTTON = phrase("get-down.button", _("Get down"))
NO_SPACE = phrase("set-down.no-space", _("A load goes on a free adjacent square."))
UNLOAD = phrase("unload", _("Make %(who)s drop the load"))
UNLOAD_BUTTON = phrase("unload.button", _("Drop load"))
UNLOADED = phrase("unloaded", _("The Warlock has %(who)s drop the load."))
LADEN = phrase("carry.laden", _("carrying"))
TOO_HEAVY = phrase("carry.too-heavy", _("With a load, %(who)s can only roll one die to move."))
NO_FEET = phrase("carry.no-feet", _("%(who)s is being carried, and must get down first."))
CARRYING = phrase(
    "badge.carrying", _("Carrying %(who)s until put down: one die to move, half the combat dice")
)
HAULING = phrase("badge.hauling", _("Carrying a chest until it is put down: one die to move"))
CARRIED = phrase("badge.carried", _("Carried by %(who)s until put down: no moves, and no melee"))


def _laden(scene: Scene, figure: Figure) -> bool:
    return bool(loads.passenger(scene, figure) or chests.held_by(figure) or BURDEN[figure])


def _unburdened(scene: Scene, figure: Figure) -> bool:
    return figure.on_board and not (figure.carrier or _laden(scene, figure))


def _liftable(scene: Scene, figure: Figure) -> list[Figure]:
    """One who can climb out of a pit must do so. The senseless are hauled up."""
    near = chips.at_hand(scene, figure) if loads.can_bear(figure) else []
    party = (f for f in near if f.is_adventurer or (f.friendly and f.helpless))
    friends = (f for f in party if _unburdened(scene, f))
    return [
        friend
        for friend in friends
        if friend is not figure and (friend.helpless or not friend.sunk)
    ]


def _landings(scene: Scene, figure: Figure) -> list[Square]:
    squares = loads.landings(scene, figure)
    return chests.with_room(scene, squares) if chests.held_by(figure) else squares


@rule.on(hooks.actions.ACTIONS)
def offer_lifting(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not (figure.is_adventurer and loads.can_bear(figure) and _unburdened(scene, figure)):
        return
    id, seat, who, miss = figure.id, figure.seat, scene.name(figure), Reason(NOT_BESIDE(), "H12.8")
    barred = objection(scene, figure, "special", TRANSPORT)
    if friends := _liftable(scene, figure):
        # Somebody on the floor is what the turn is about, so that is no menu's business.
        menu = "" if any(friend.helpless for friend in friends) else "heroic"
        look, ids = Look(CARRY_BUTTON(), "people", menu, CARRY_HINT()), [f.id for f in friends]
        yield Offer("carry", id, seat, CARRY(who=who), None, ids, miss, barred, look=look)
    if (squares := chests.beside(scene, figure)) or not scene.has_map:
        look = Look(HAUL_BUTTON(), "chest", "heroic", HAUL_HINT())
        yield Offer("haul", id, seat, HAUL(who=who), squares or None, None, miss, barred, look=look)


@rule.on(hooks.actions.ACTIONS)
def offer_setting_down(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.carrier:
        label, look = GET_DOWN, Look(GET_DOWN_BUTTON(), "down")
    elif _laden(scene, figure):
        label, look = SET_DOWN, Look(SET_DOWN_BUTTON(), "down")
    else:
        return
    squares = _landings(scene, figure) if scene.tracks(figure) else None
    miss = Reason(NO_SPACE(), "H12.8")
    barred = why_unable(scene, figure) or (miss if squares == [] else None)
    text = label(who=scene.name(figure))
    yield Offer("set_down", figure.id, figure.seat, text, squares, None, miss, barred, look=look)


@rule.on(hooks.verb("carry"))
async def carry(referee: Referee, command: Command) -> None:
    figure, friend = (referee.state.figures[str(id)] for id in (command.subject, command.value))
    who, carrier = referee.name(friend), referee.name(figure)

    def options() -> list[Option]:
        answers = [Option("yes", AGREE()), *([] if friend.helpless else [Option("no", DECLINE())])]
        possible = friend in _liftable(referee, figure)
        return answers if possible and not objection(referee, figure, "special", TRANSPORT) else []

    question = CONSENT(who=who, carrier=carrier)
    choice = await referee.choose("consent", friend.seat, question, options, "H12.8")
    if choice and choice.id == "no":
        referee.log(DECLINES(who=who), "H12.8")
    elif choice:
        begin_action(referee, figure, "special", TRANSPORT)
        loads.pick_up(referee, figure, friend, "H12.8")


@rule.on(hooks.verb("haul"))
async def haul(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "special", TRANSPORT)
    referee.log(HAUL(who=referee.name(figure)), "H12.8")
    if command.square:
        await chests.lift(referee, figure, command.square)
    else:
        BURDEN[figure] = 1


@rule.on(hooks.verb("set_down"))
async def set_down(referee: Referee, command: Command) -> None:
    """A free action, for either of the two."""
    figure = referee.state.figures[command.subject]
    await _drop(referee, referee.state.figures[figure.carrier or figure.id], command.square)


async def _drop(referee: Referee, carrier: Figure, square: Square | None = None) -> None:
    """With no square, as near as may be."""
    if BURDEN.pop(carrier):
        said = chests.BROUGHT_HOME if carrier.status == "left" else chests.PUT_DOWN
        referee.log(said(who=referee.name(carrier)), "H12.8")
    elif chests.held_by(carrier):
        chests.put_down(referee, carrier, square)
    elif friend := loads.passenger(referee, carrier):
        await loads.put_down(referee, friend, square, "H12.8")


@rule.on(hooks.movement.ARRIVED)
async def part(referee: Referee, arrival: Arrival) -> None:
    loads.arrive(referee, arrival.figure, "H12.8")


@rule.on(hooks.turns.SETTLED)
async def keep_hold(referee: Referee, _nothing: None) -> None:
    state = referee.state
    for carrier in [state.figures[id] for id in state.party if _laden(referee, state.figures[id])]:
        bring_along(referee, carrier)
        if carrier.status != "left" or BURDEN[carrier]:
            if not loads.can_bear(carrier):
                await _drop(referee, carrier)
        elif friend := loads.passenger(referee, carrier):
            loads.carry_off(referee, friend, "H12.8")
        else:
            await chests.bring_home(referee, carrier)


@rule.on(hooks.movement.MOVE_DICE)
def one_die(scene: Scene, figure: Figure) -> Iterator[Part]:
    if _laden(scene, figure):
        yield Part("cap", LADEN(), 1)


@rule.on(hooks.combat.ATTACK_DICE)
@rule.on(hooks.combat.DEFENSE_DICE)
@rule.on(hooks.combat.SHOT_DICE)
@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
def half_the_pool(scene: Scene, pool: Pool) -> Iterator[Part]:
    if loads.passenger(scene, pool.figure):
        yield Part("halve", LADEN())


@rule.on(hooks.actions.OBJECTIONS)
def no_hurry(scene: Scene, intent: Intent) -> Iterator[Reason]:
    figure = intent.figure
    # No blow reaches the carried, so they strike none.
    if intent.kind in ("movement", "attack") and figure.carrier:
        yield Reason(NO_FEET(who=scene.name(figure)), "H12.8")
    elif intent.way in ("run", "natural") and _laden(scene, figure):
        yield Reason(TOO_HEAVY(who=scene.name(figure)), "H12.8")


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if figure.carrier:
        yield Badge("people", CARRIED(who=scene.name(scene.state.figures[figure.carrier])))
    elif friend := loads.passenger(scene, figure):
        yield Badge("people", CARRYING(who=scene.name(friend)))
    elif _laden(scene, figure):
        yield Badge("chest", HAULING())


@rule.on(hooks.actions.TOOLS)
def offer_unloading(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if _laden(scene, figure):
        label, look = UNLOAD(who=scene.name(figure)), Look(UNLOAD_BUTTON(), "down")
        yield Offer("unload", figure.id, MASTER, label, tool=True, look=look)


@rule.on(hooks.verb("unload"))
async def unload(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    referee.log(UNLOADED(who=referee.name(figure)), "19.1", "ruling")
    await _drop(referee, figure)


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.lifts_from_beside = True

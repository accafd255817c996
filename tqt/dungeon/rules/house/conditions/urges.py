"""What a High adventurer must do: raid a cupboard, or else go exploring (P4.11).

An urge rests only on the revealed map, and binds only while the move that meets it can be made.
"""

from collections.abc import Iterator
from dataclasses import replace

from tqt.dungeon.model.adventure import Prop
from tqt.dungeon.model.grid import STEPS, Square
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks, paths
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.exploring import searching, treasure
from tqt.dungeon.rules.basic.moving import movement, walking
from tqt.dungeon.rules.basic.rounds.actions import objection
from tqt.dungeon.rules.basic.spells import powers
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Opening, Sighting
from tqt.dungeon.rules.hooks.routes import Reach, ReachFilter
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.lines_of_fire import sees
from tqt.dungeon.rules.paths import Ground
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("urges", _("High"), "P4.11")

FOOD, NOVELTY = "food", "novelty"
URGES = Names("urges")
"""Those that it has not yet met in this turn."""
RAIDED = Names("raided")

MUNCHIES = phrase(
    "high.munchies", _("%(who)s is high and hungry, and must first move to the cupboard.")
)
WANDERS = phrase(
    "high.wanders",
    _("%(who)s is high with no enemy in sight, and must first move to a shut door or the dark."),
)
OPENS = phrase("high.opens", _("%(who)s is high, and must first see what is behind a door."))
BY_HAND = phrase(
    "badge.urges",
    _("Must go to an unsearched cupboard in reach or else, with no enemy in sight, explore"),
)
RAIDS = phrase("high.raids", _("%(who)s ransacks the cupboard for something to eat."))
BARE = phrase("high.bare", _("It is bare."))
EXCUSE = phrase("high.excuse", _("Let %(who)s off the urge"))
EXCUSE_BUTTON = phrase("high.excuse-button", _("Let off the urge"))
EXCUSED = phrase("high.excused", _("The Warlock lets %(who)s resist all urges this turn."))
_COMPULSIONS = (MUNCHIES().key, WANDERS().key, OPENS().key)


def stir(referee: Referee, figure: Figure) -> None:
    if figure.is_adventurer and referee.state.turn == figure.seat:
        URGES[figure] = FOOD, NOVELTY


def _feels(scene: Scene, figure: Figure, urge: str) -> bool:
    stirred = urge in URGES[figure] and scene.state.turn == figure.seat
    return stirred and not (figure.helpless or powers.blindness(scene, figure))


def _larders(scene: Scene) -> dict[Square, Prop]:
    """The squares in front of each cupboard that has been seen, and not searched."""
    fronts = {}
    for prop in scene.adventure.props:
        if prop.kind != "cupboard" or str(prop.at) in RAIDED[scene.state]:
            continue
        if not any(searching.is_searched(scene, square, "treasure") for square in prop.squares):
            dx, dy = STEPS[prop.facing]
            for x, y in filter(scene.is_revealed, prop.squares):
                if (x + dx, y + dy) in scene.beside((x, y)):
                    fronts[x + dx, y + dy] = prop
    return fronts


def _sees_an_enemy(scene: Scene, figure: Figure) -> bool:
    return any(
        sees(scene, figure.square, square, secrets=False, past_party=True)
        for enemy in scene.monsters()
        if scene.is_seen(enemy)
        for square in scene.shown(enemy, secrets=False)
    )


def _narrow(ground: Ground, points: float, ways: Reach) -> Reach:
    """Only the squares that meet the urge, if there are any. It braves no known trap for them."""
    scene, figure = ground.scene, ground.figure
    safe = [square for square in ways.stops if square not in ground.risky]

    def only(goals: list[Square], reason: Reason) -> Reach:
        return replace(ways, stops=goals, gait=ways.gait._replace(miss=reason))

    who, larders = scene.name(figure), _larders(scene)
    if _feels(scene, figure, FOOD) and (goals := [s for s in safe if s in larders]):
        return only(goals, Reason(MUNCHIES(who=who), "P4.11"))
    if not _feels(scene, figure, NOVELTY) or _sees_an_enemy(scene, figure):
        return ways
    doors = set(walking.doors_in_reach(scene, figure, replace(ways, stops=safe), points).values())
    goals = [s for s in safe if s in doors or not all(map(scene.is_revealed, scene.beside(s)))]
    if not (goals or doors):
        return ways
    return only(goals, Reason((OPENS if figure.square in doors else WANDERS)(who=who), "P4.11"))


@rule.on(hooks.routes.REACH_FILTERS)
def curb(scene: Scene, figure: Figure) -> Iterator[ReachFilter]:
    if URGES[figure]:
        yield _narrow


@once_per_state
def compulsion(scene: Scene, figure: Figure) -> Reason | None:
    """Before the roll, whatever the best roll would reach counts, so that the roll comes first."""
    if not URGES[figure]:
        return None
    points, move = walking.points_in_hand(scene, figure), scene.open_move(figure)
    if isinstance(points, Reason):
        if objection(scene, figure, "movement"):
            return None
        points = movement.max_move(scene, figure)
    miss = (
        None if move and move.lost else paths.reach(scene, figure, points, secrets=False).gait.miss
    )
    return miss if miss and miss.code in _COMPULSIONS else None


@rule.on(hooks.turns.END_TURN_OBJECTIONS)
def detain(scene: Scene, figure: Figure) -> Iterator[Reason]:
    """With miniatures no move is enforced, and the badge is all."""
    if not scene.miniatures and (reason := compulsion(scene, figure)):
        yield reason


@rule.on(hooks.actions.OBJECTIONS)
def move_first(scene: Scene, intent: Intent) -> Iterator[Reason]:
    if intent.cost and intent.kind != "movement":
        yield from detain(scene, intent.figure)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if reason := compulsion(scene, figure):
        yield Badge("map", reason.message, lifts=URGES.name)
    elif URGES[figure] and not scene.has_map:
        yield Badge("map", BY_HAND(), lifts=URGES.name)


@rule.on(hooks.exploring.OPENED)
async def through_a_door(referee: Referee, opening: Opening) -> None:
    if opening.figure:
        URGES.discard(opening.figure, NOVELTY)


@rule.on(hooks.exploring.REVEALED)
async def into_the_dark(referee: Referee, _sighting: Sighting) -> None:
    if move := referee.state.move:
        figure = referee.state.figures[move.figure]
        if len(move.path) > 1:
            URGES.discard(figure, NOVELTY)


@rule.on(hooks.turns.TURN_ENDS)
async def pass_off(referee: Referee, figure: Figure) -> None:
    URGES.pop(figure)


@rule.on(hooks.turns.SETTLED)
async def raid(referee: Referee, _nothing: None) -> None:
    """It takes no action, and one cupboard is enough for a turn."""
    figure = referee.state.figures.get(referee.state.turn)
    if not (figure and figure.on_board and _feels(referee, figure, FOOD)) or figure.sunk:
        return
    if not (cupboard := _larders(referee).get(figure.square)):
        return
    URGES.pop(figure)
    RAIDED.add(referee.state, str(cupboard.at))
    referee.tell(figure, RAIDS(who=referee.name(figure)), "P4.11")
    await treasure.disturb(referee, figure, cupboard)
    if not figure.on_board:
        return
    looted = referee.state.looted
    inside = [t for t in referee.adventure.treasures if t.at in cupboard.squares]
    inside = [each for each in inside if each.at not in looted]
    for each in inside:
        looted.append(each.at)
        await carry_out(referee, each.then, EffectContext(figure, "P4.11", source=figure))
    if not inside:
        referee.tell(figure, BARE(), "P4.11")


@rule.on(hooks.actions.ASIDES)
def offer_excuse(scene: Scene, seat: str) -> Iterator[Offer]:
    figure = scene.state.figures.get(scene.state.turn)
    if seat == MASTER and figure and compulsion(scene, figure):
        label, look = EXCUSE(who=scene.name(figure)), Look(EXCUSE_BUTTON(), "hand")
        yield Offer("excuse", hooks.aside(seat), seat, label, tool=True, look=look)


@rule.on(hooks.verb("excuse"))
async def excuse(referee: Referee, command: Command) -> None:
    if figure := referee.state.figures.get(referee.state.turn):
        URGES.pop(figure)
        referee.tell(figure, EXCUSED(who=referee.name(figure)), "19.1", "ruling")

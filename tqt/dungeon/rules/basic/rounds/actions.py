"""Action points and what they buy (4.2, 5, 13.4)."""

from typing import get_args

from tqt.dungeon.model.cards import Item, Trait
from tqt.dungeon.model.effects import ActionKind
from tqt.dungeon.model.figures.sides import is_neutral
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.bans import ban_causes, lift_fumble_bans
from tqt.dungeon.rules.hooks.actions import Cost, Intent, TurnCut
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

ACTION_POINTS = 2
DOCKED = Names("docked")
MISSED = Tally("missed_turn")
"""With miniatures: the round in which its turn began with no action points."""
ITEM, SCROLL = "item", "scroll"


TWICE_A_TURN = {"search": "5.3·B", "attack": "5.3·C", "projectile": "5.3·D", "magic": "5.3·E"}

ONCE_A_TURN = phrase("once-a-turn", _("%(who)s has taken that special action this turn."))
TWO_SPECIALS = phrase("two-specials", _("%(who)s has taken two special actions this turn."))
TWICE = phrase("twice-a-turn", _("%(who)s has done that twice this turn."))
TOO_FEW = phrase("too-few-points", _("That takes %(n)s action points."))
SKIPS = phrase("skips", _("%(who)s loses this turn."))
PER_TURN = phrase("per-turn", _("a turn"))
OUT_OF_TURN = phrase("out-of-turn", _("It is not the turn of %(who)s."))
ALREADY_ACTIVATED = phrase("already-activated", _("%(who)s has already had its activation."))
HELPLESS = phrase("cannot-act", _("%(who)s lies helpless, and can do nothing."))
DORMANT = phrase("dormant", _("%(who)s cannot act for now."))
NO_POINTS = phrase("no-points", _("%(who)s has no action points left."))
ALREADY_MOVED = phrase("already-moved", _("%(who)s has already moved this turn."))
BANNED = phrase("banned", _("%(who)s may not do that for the rest of the turn."))
BEING_LED = phrase("being-led", _("%(who)s is lost, and the Warlock is leading the way."))
DOCKING = phrase("docking", _("%(who)s will be an action point short next turn: %(why)s."))
LOSES_POINT = phrase("loses-point", _("%(who)s loses an action point."))


def allowance(scene: Scene, figure: Figure) -> int:
    base = Part("base", PER_TURN(), ACTION_POINTS)
    return scene.rules.total(hooks.actions.ACTION_POINTS, scene, figure, base).value


def why_helpless(scene: Scene, figure: Figure) -> Reason | None:
    if figure.helpless:
        return Reason(HELPLESS(who=scene.name(figure)), "5.1")
    return why_dormant(scene, figure)


def why_dormant(scene: Scene, figure: Figure) -> Reason | None:
    return Reason(DORMANT(who=scene.name(figure)), "17.3") if scene.is_dormant(figure) else None


def why_inactive(scene: Scene, figure: Figure) -> Reason | None:
    """Why this figure can do nothing at all just now."""
    state = scene.state
    if state.turn != figure.seat:
        return Reason(OUT_OF_TURN(who=scene.name(figure)), "4.1" if figure.friendly else "4.4")
    if reason := why_helpless(scene, figure):
        return reason
    if figure.id in state.activated[:-1]:
        return Reason(ALREADY_ACTIVATED(who=scene.name(figure)), "13.4")
    if state.move and state.move.lost:
        return Reason(BEING_LED(who=scene.name(state.figures[state.move.figure])), "6.14")
    return None


def why_unable(scene: Scene, figure: Figure) -> Reason | None:
    """As `why_inactive`, for what need not wait for a turn at a table with miniatures."""
    return why_helpless(scene, figure) if scene.miniatures else why_inactive(scene, figure)


def _missed(scene: Scene, intent: Intent) -> Reason | None:
    """Nobody counts points with miniatures, but a turn that is lost whole stays lost."""
    figure, state = intent.figure, scene.state
    lost = state.turn == figure.seat and MISSED[figure] == state.round and not figure.ap
    if lost and not figure.done and intent.way != ITEM and intent.name != "exchange":
        return Reason(SKIPS(who=scene.name(figure)), "5.1")
    return None


def objection(
    scene: Scene, figure: Figure, kind: ActionKind, name: str = "", cost: int = 1, way: str = ""
) -> Reason | None:
    """Why this figure may not begin that kind of action."""
    intent = Intent(figure, kind, name, cost, way)
    if not scene.keeps_turns:
        return why_unable(scene, figure) or hindrance(scene, intent) or _missed(scene, intent)
    if reason := why_inactive(scene, figure):
        return reason
    if kind == "movement" and figure.moved:
        return Reason(ALREADY_MOVED(who=scene.name(figure)), "5.3·A")
    price = _cost(scene, intent)
    if not price.incidental and (reason := _too_often(scene, intent)):
        return reason
    return price.shortfall or hindrance(scene, intent)


def hindrance(scene: Scene, intent: Intent) -> Reason | None:
    """What forbids it, whoever's turn it is and whatever it costs."""
    figure, kind = intent.figure, intent.kind
    if kind in figure.bans:
        return Reason(BANNED(who=scene.name(figure)), ban_causes(figure).get(kind, ""))
    return next(scene.rules.gather(hooks.actions.OBJECTIONS, scene, intent), None)


def _too_often(scene: Scene, intent: Intent) -> Reason | None:
    figure, kind, name = intent.figure, intent.kind, intent.name
    if name in figure.done:
        return Reason(ONCE_A_TURN(who=scene.name(figure)), "12.1")
    if name and figure.ap and len(set(figure.done).difference(get_args(ActionKind))) >= 2:
        return Reason(TWO_SPECIALS(who=scene.name(figure)), "5.3·F")
    if kind in TWICE_A_TURN and figure.done.count(kind) >= 2 and figure.ap:
        return Reason(TWICE(who=scene.name(figure)), TWICE_A_TURN[kind])
    return None


def _cost(scene: Scene, intent: Intent) -> Cost:
    return scene.rules.provider(hooks.actions.COST, _in_points)(scene, intent)


def way_of_using(card: Trait) -> str:
    """The `way` of an action that uses this card."""
    if not isinstance(card, Item):
        return ""
    return SCROLL if card.deck == "scroll" else ITEM


def reason_to_wait(scene: Scene, figure: Figure) -> Message | None:
    """Why its turn does not end by itself, now that its points are gone."""
    if figure.ap or why_inactive(scene, figure):
        return None
    return next(scene.rules.gather(hooks.turns.REASONS_TO_WAIT, scene, figure), None)


def begin_action(
    referee: Referee, figure: Figure, kind: ActionKind, name: str = "", cost: int = 1, way: str = ""
) -> None:
    """Pay for an action. It closes any open move (6.5) and another monster's activation (13.4)."""
    state, intent = referee.state, Intent(figure, kind, name, cost, way)
    if not referee.keeps_turns and state.turn != figure.seat:
        return
    pay, shortfall, incidental = _cost(referee, intent)
    if not (incidental and referee.open_move(figure)):
        state.move = None
    state.fresh, state.prologue = [], False
    if figure.seat == MASTER and figure.id not in state.activated:
        if state.activated:
            state.figures[state.activated[-1]].ap = 0
        state.activated.append(figure.id)
    state.swept, figure.mending = [], False
    if not incidental:
        figure.done.append(name or kind)
    if kind == "movement":
        figure.moved, figure.prone = True, False
    if referee.keeps_turns or not shortfall:
        pay(referee, intent)
    referee.rules.notify(hooks.actions.ACTED, referee, intent)


def cut_short(referee: Referee, figure: Figure) -> None:
    """It takes no further action of any kind in this turn."""
    figure.ap = 0
    for mark in list(referee.rules.gather(hooks.actions.SAVED_POINTS, referee, figure)):
        mark.pop(figure)
    referee.rules.notify(hooks.actions.TURN_CUT, referee, TurnCut(figure, 0))


def hold_to_one(referee: Referee, figure: Figure) -> None:
    """It has one action in this turn, counting any that it has taken."""
    figure.ap = min(figure.ap, 0 if figure.done else 1)
    referee.rules.notify(hooks.actions.TURN_CUT, referee, TurnCut(figure, 1))


def has_action_left(scene: Scene, figure: Figure) -> bool:
    """In the turn that is being played, whoever's it is."""
    uncounted = scene.state.turn == figure.seat and scene.rules.provides(hooks.actions.COST)
    return bool(
        figure.ap
        or uncounted
        or list(scene.rules.gather(hooks.actions.SAVED_POINTS, scene, figure))
    )


def lose_action_point(referee: Referee, figure: Figure, rule: str) -> None:
    """Taken from unspent points first, and otherwise owed to its next turn."""
    saved = next(referee.rules.gather(hooks.actions.SAVED_POINTS, referee, figure), None)
    if saved:
        saved.pop(figure)
    if figure.ap:
        figure.ap -= 1
    elif not saved:
        figure.debt += 1
    referee.tell(figure, LOSES_POINT(who=referee.name(figure)), rule)


def dock_point(referee: Referee, figure: Figure, why: str, section: str) -> None:
    """A point less on its next turn only. The same reason twice counts once."""
    if figure.on_board and why not in DOCKED[figure]:
        DOCKED.add(figure, why)
        referee.tell(figure, DOCKING(who=referee.name(figure), why=term(why)), section)


async def refresh(referee: Referee, figure: Figure) -> None:
    """The start of a figure's turn: it gets up (6.15) and takes its points, less what it owes."""
    figure.prone = was_helpless = figure.helpless
    lift_fumble_bans(figure)
    points = max(0, allowance(referee, figure) - len(DOCKED.pop(figure)))
    if is_neutral(figure):
        points = 0
    if figure.skips:
        figure.skips, points = figure.skips - 1, 0
        cut_short(referee, figure)
        referee.tell(figure, SKIPS(who=referee.name(figure)), "16.7" if figure.sunk else "17.3")
    paid = min(figure.debt, points)
    figure.ap, figure.debt = points - paid, figure.debt - paid
    await referee.rules.react(hooks.turns.TURN_BEGINS, referee, figure)
    # Whoever comes round as the turn begins has the use of it.
    if figure.helpless:
        figure.ap = 0
    elif was_helpless:
        figure.prone = False
    note_if_missed(referee, figure)


def note_if_missed(scene: Scene, figure: Figure) -> None:
    missed = scene.miniatures and not (figure.ap or is_neutral(figure))
    MISSED[figure] = scene.state.round if missed else 0


def _in_points(scene: Scene, intent: Intent) -> Cost:
    return Cost(_pay_a_point, _has_a_point(scene, intent))


def _has_a_point(scene: Scene, intent: Intent) -> Reason | None:
    if not intent.figure.ap:
        return Reason(NO_POINTS(who=scene.name(intent.figure)), "5.1")
    return Reason(TOO_FEW(n=intent.cost), "5.1") if intent.figure.ap < intent.cost else None


def _pay_a_point(referee: Referee, intent: Intent) -> None:
    intent.figure.ap -= intent.cost

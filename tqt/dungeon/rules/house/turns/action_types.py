"""Main, Bonus and Free actions, and Reactions (P2).

`Figure.ap` still counts: 2 is the Move and the Main action, and 1 is either. Each point beyond
those is one more Main action. The Bonus action is kept apart from them.
"""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.basic.rounds.actions import ITEM, SCROLL
from tqt.dungeon.rules.basic.spells import casting
from tqt.dungeon.rules.basic.warlock.overrides import shown_points
from tqt.dungeon.rules.hooks.actions import Cost, Intent, TurnCut
from tqt.dungeon.rules.hooks.items import ExchangeTerms
from tqt.dungeon.rules.hooks.magic import Casting, Held, Way
from tqt.dungeon.rules.hooks.sheets import Badge, Pip
from tqt.dungeon.rules.house.turns import action_prices
from tqt.dungeon.rules.house.turns.action_kinds import (
    BONUS,
    BONUS_SPENT,
    MAIN,
    MOVE,
    bonus_spent,
    has_bonus,
    takes_whole_turn,
)
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "action_types",
    _("Main, Bonus and Free actions"),
    "P2",
    about=_("A move, a Main and a Bonus action take the place of two action points."),
    brings=(action_prices.rule,),
)


MAIN_OWED = Tally("main_owed")


NO_MOVE = phrase("no-move", _("%(who)s has no Move left this turn."))
NO_MAIN = phrase("no-main", _("%(who)s has no Main action left this turn."))
NO_BONUS = phrase("no-bonus", _("%(who)s has no Bonus action left this turn."))
NEEDS_BOTH = phrase("needs-both", _("That takes both the Move and the Main action."))
WHOLE_TURN = phrase("needs-whole-turn", _("That takes the whole turn, Bonus action and all."))
REACTS = phrase("reacts", _("That Reaction spends the next Main action of %(who)s."))
AS_REACTION = phrase("way.reaction", _("Cast it now, in place of your next Main action."))
HAS_REACTED = phrase("has-reacted", _("%(who)s has already spent the next Main action."))
OWES = phrase("badge.reacted", _("Has reacted: no Main action in its next turn"))
GIVE_BONUS = phrase("bonus.give", _("Give back Bonus"))
TAKE_BONUS = phrase("bonus.take", _("Spend Bonus"))
BONUS_GIVEN = phrase("bonus.given", _("The Warlock gives %(who)s the Bonus action back."))
BONUS_TAKEN = phrase("bonus.taken", _("The Warlock rules that %(who)s has used the Bonus action."))


def _mains(figure: Figure) -> int:
    """Once one has been taken, a point stays set aside for the Move."""
    set_aside = not figure.moved and any(each != "movement" for each in figure.done)
    return max(0, figure.ap - set_aside)


def is_bonus(scene: Scene, intent: Intent) -> bool:
    """An interruption is a single action of any kind (H12.9)."""
    return (intent.way == ITEM or intent.name == "exchange") and not interlude.is_on(scene.state)


def _takes_bonus(scene: Scene, intent: Intent) -> bool:
    return is_bonus(scene, intent) or (intent.way == SCROLL and not interlude.is_on(scene.state))


@rule.on(hooks.actions.COST)
def cost(scene: Scene, intent: Intent) -> Cost:
    return Cost(_pay, _shortfall(scene, intent), incidental=is_bonus(scene, intent))


def _shortfall(scene: Scene, intent: Intent) -> Reason | None:
    figure, who = intent.figure, scene.name(intent.figure)
    if _takes_bonus(scene, intent) and not has_bonus(scene, figure):
        return Reason(NO_BONUS(who=who), "P2.2")
    if is_bonus(scene, intent):
        return None
    # The two halves of a repair are a two-point action.
    if intent.cost > 1 or (intent.kind == "repair" and figure.mending):
        return Reason(NEEDS_BOTH(), "P2.1") if figure.ap < intent.cost else None
    if intent.kind == "movement":
        return None if figure.ap else Reason(NO_MOVE(who=who), "P2.1")
    return None if _mains(figure) else Reason(NO_MAIN(who=who), "P2.1")


@rule.on(hooks.actions.OBJECTIONS)
def nothing_before_it(scene: Scene, intent: Intent) -> Iterator[Reason]:
    figure = intent.figure
    whole = takes_whole_turn(scene, intent.name or intent.way)
    if whole and bonus_spent(scene, figure) and not figure.moved:
        yield Reason(WHOLE_TURN(), "P2.2")


@rule.on(hooks.actions.HAS_ACTED)
def used_bonus(scene: Scene, figure: Figure) -> Iterator[bool]:
    yield bonus_spent(scene, figure)


def _pay(referee: Referee, intent: Intent) -> None:
    figure = intent.figure
    if _takes_bonus(referee, intent):
        BONUS_SPENT[figure] = referee.state.round
    if not is_bonus(referee, intent):
        figure.ap -= intent.cost
        figure.moved |= intent.cost > 1


@rule.on(hooks.actions.TURN_CUT)
def lose_bonus(referee: Referee, cut: TurnCut) -> None:
    if not cut.actions and interlude.is_own_turn(referee.state, cut.figure):
        BONUS_SPENT[cut.figure] = referee.state.round


@rule.on(hooks.turns.TURN_ENDS)
async def renew_bonus(referee: Referee, figure: Figure) -> None:
    BONUS_SPENT.pop(figure)


def _diagonal_friends(scene: Scene, figure: Figure) -> Iterator[Figure]:
    """Across a corner, if one way round it has no wall or shut door."""
    x, y = figure.square
    corners = {
        square
        for side in scene.beside(figure.square)
        for square in scene.beside(side)
        if abs(square[0] - x) == abs(square[1] - y) == 1
    }
    for other in scene.adventurers():
        if other.square in corners and "buried" not in (figure.sunk, other.sunk):
            yield other


@rule.on(hooks.items.EXCHANGE_TERMS)
def one_item_across_a_corner(scene: Scene, figure: Figure) -> Iterator[ExchangeTerms]:
    yield ExchangeTerms(_diagonal_friends(scene, figure), most_items=1)


@rule.on(hooks.magic.WAYS_TO_CAST)
def offer_reaction(scene: Scene, card: Held) -> Iterator[Way]:
    if card.spell.reaction and scene.state.turn != card.figure.seat:
        barred = casting.unable(scene, card.figure)
        yield Way("now", card.spell, AS_REACTION(), _as_reaction, action=False, barred=barred)


async def _as_reaction(referee: Referee, cast: Casting) -> None:
    referee.rules.notify(hooks.actions.REACTED, referee, Intent(cast.caster, "magic"))
    await casting.resolve(referee, cast)


@rule.on(hooks.actions.REACTED)
def react(referee: Referee, intent: Intent) -> None:
    MAIN_OWED[intent.figure] = 1
    referee.tell(intent.figure, REACTS(who=referee.name(intent.figure)), "P2.4")


@rule.on(hooks.actions.OBJECTIONS)
def one_reaction(scene: Scene, intent: Intent) -> Iterator[Reason]:
    if MAIN_OWED[intent.figure] and intent.kind == "magic" and not intent.cost:
        yield Reason(HAS_REACTED(who=scene.name(intent.figure)), "P2.4")


@rule.on(hooks.turns.TURN_BEGINS)
async def settle_reaction(referee: Referee, figure: Figure) -> None:
    if MAIN_OWED.pop(figure) and figure.ap:
        figure.ap -= 1
        figure.done.append("magic")


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if MAIN_OWED[figure]:
        yield Badge("hourglass", OWES(), lifts=MAIN_OWED.name)


@rule.on(hooks.sheets.PIPS)
def pips(scene: Scene, figure: Figure) -> Iterator[Pip]:
    """Out of turn, what its next turn will have. With one point both are lit, and either goes."""
    points, state = shown_points(scene, figure), scene.state
    if state.turn == figure.seat:
        bonus = has_bonus(scene, figure) and not (figure.helpless or interlude.is_on(state))
        bonus &= figure.id not in state.activated[:-1]
        move = bool(scene.open_move(figure) or (points and not figure.moved))
        taken = any(each != "movement" for each in figure.done)
    else:
        bonus, taken = bool(points), bool(MAIN_OWED[figure])
        points = max(0, points - taken)
        move = bool(points)
    unmoved = not (figure.moved and state.turn == figure.seat)
    yield Pip(MOVE(), int(move))
    yield Pip(MAIN(), max(points - unmoved, int(bool(points) and not taken)))
    yield Pip(BONUS(), int(bonus))


@rule.on(hooks.actions.TOOLS)
def offer_ruling(scene: Scene, figure: Figure) -> Iterator[Offer]:
    placed = figure.on_board and figure.id in scene.state.figures
    if placed and scene.state.turn == figure.seat and (figure.ap or figure.done):
        label = GIVE_BONUS() if bonus_spent(scene, figure) else TAKE_BONUS()
        yield Offer("bonus", figure.id, MASTER, label, tool=True, look=Look(label, "flask"))


@rule.on(hooks.verb("bonus"))
async def by_ruling(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    spent = bonus_spent(referee, figure)
    BONUS_SPENT[figure] = 0 if spent else referee.state.round
    news = BONUS_GIVEN if spent else BONUS_TAKEN
    referee.tell(figure, news(who=referee.name(figure)), "19.1", "ruling")


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.one_main_action = True

"""Allies, whom a player moves, and neutral figures, whom nobody does (17.3)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.model.figures.qualities import ALLEGIANCES, Allegiance
from tqt.dungeon.model.figures.sides import SIDE, allegiance, is_ally, is_neutral, set_allegiance
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.actions import refresh, why_dormant
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.firing import credited
from tqt.engine.commands import Command, Look, Offer, Reason, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("allies", _("Adventure instructions"), "17.3")

JOINS = phrase("ally.joins", _("%(who)s is with the party, and moves after %(leader)s."))
TURNS_NEUTRAL = phrase("side.neutral", _("%(who)s is no longer on either side."))
TURNS_HOSTILE = phrase("side.enemy", _("%(who)s turns on the party."))
ALLY = phrase("badge.ally", _("An ally: acts after %(leader)s"))
NEUTRAL = phrase("badge.neutral", _("Neutral: nobody's enemy"))
DORMANT = phrase("badge.dormant", _("Does not act, and is nobody's enemy"))
CHANGE = phrase("side.change", _("Change the side of %(who)s"))
CHANGE_BUTTON = phrase("button.side", _("Side"))
LED_BY = phrase("side.led-by", _("An ally of %(leader)s"))


async def change_side(
    referee: Referee, figure: Figure, side: Allegiance, leader: Figure | None = None
) -> None:
    """A new ally goes to `leader`, or else to whoever is behind the change, once it is seen."""
    state, seat, was_neutral = referee.state, figure.seat, is_neutral(figure)
    if side == "ally" and referee.is_seen(figure):
        leader = leader or credited(referee, figure.square, figure.controller)
    else:
        leader = None
    controller = leader.id if leader else ""
    if (side, controller) == (allegiance(figure), figure.controller):
        return
    set_allegiance(figure, side)
    figure.controller, who = controller, referee.name(figure)
    if leader:
        referee.tell(figure, JOINS(who=who, leader=referee.name(leader)), "17.3", "story")
    elif not (was_neutral and is_neutral(figure)):
        line = TURNS_HOSTILE if side == "enemy" else TURNS_NEUTRAL
        referee.tell(figure, line(who=who), "17.3", "story")
    if figure.seat != seat or was_neutral != is_neutral(figure):
        await _start_afresh(referee, figure)
    if figure.friendly:
        state.fresh = [each for each in state.fresh if each != figure.id]


async def _start_afresh(referee: Referee, figure: Figure) -> None:
    """It acts in a turn of its new side that is under way."""
    state = referee.state
    referee.end_move(figure)
    state.activated = [each for each in state.activated if each != figure.id]
    figure.ap, figure.moved, figure.done = 0, False, []
    if state.turn == figure.seat and figure.id in state.figures and not is_neutral(figure):
        await refresh(referee, figure)


@rule.on(hooks.turns.SETTLED)
async def find_leaders(referee: Referee, _nothing: None) -> None:
    """For an ally that has just been found, or whose adventurer is gone."""
    figures = referee.state.figures
    for ally in [f for f in figures.values() if SIDE.name in f.lists and f.on_board and is_ally(f)]:
        is_led = ally.controller and figures[ally.controller].on_board
        # One that is out of sight waits to be found again, and holds up nobody's turn.
        if not is_led and (ally.controller or referee.is_seen(ally)) and referee.adventurers():
            await change_side(referee, ally, "ally")


@rule.on(hooks.actions.PARALYSIS)
def stays_still(scene: Scene, figure: Figure) -> Iterator[Reason]:
    if reason := why_dormant(scene, figure):
        yield reason


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if SIDE.name in figure.lists and figure.controller:
        yield Badge("people", ALLY(leader=scene.seat_name(figure.controller)), good=True)
    elif SIDE.name in figure.lists:
        yield Badge("flag", NEUTRAL(), good=True, sheet_only=True)
    elif scene.is_dormant(figure):
        yield Badge("sleep", DORMANT(), sheet_only=bool(figure.conditions))


@rule.on(hooks.actions.TOOLS)
def offer_side(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.rank not in MONSTERS or not figure.on_board:
        return
    names: dict[Value, Message] = {side: term(name) for side, name in ALLEGIANCES.items()}
    if scene.is_seen(figure):
        del names["ally"]
        names |= {f"ally:{f.id}": LED_BY(leader=scene.name(f)) for f in scene.adventurers()}
    names.pop(f"ally:{figure.controller}" if figure.controller else allegiance(figure), None)
    label, look = CHANGE(who=scene.name(figure)), Look(CHANGE_BUTTON(), "flag", names=names)
    yield Offer("side", figure.id, MASTER, label, values=list(names), tool=True, look=look)


@rule.on(hooks.verb("side"))
async def rule_on_side(referee: Referee, command: Command) -> None:
    state, (name, _colon, leader) = referee.state, str(command.value).partition(":")
    figure = state.figures.get(command.subject) or state.hidden_monsters[command.subject]
    sides: tuple[Allegiance, ...] = "enemy", "neutral", "neutral_target", "ally"
    await change_side(referee, figure, sides[sides.index(name)], state.figures.get(leader))

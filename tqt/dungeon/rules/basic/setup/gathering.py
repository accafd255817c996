"""Starting an adventure (3): who goes, in what order, and the reading of the introduction."""

from collections.abc import Iterator
from typing import get_args

from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import Element
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.party import Recruit, lasting_uses
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.exploring.placing import new_figure
from tqt.dungeon.rules.basic.setup import draft
from tqt.dungeon.rules.basic.spells import decks
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason, Refusal
from tqt.engine.game import JOIN, QUIT
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("gathering", _("How to start an adventure"), "3")

ABSENT = Names("absent_seats")
"""Those of a campaign's party who were excused before the adventure began."""
MISSED_START = Tally("missed_start")
"""Excused before play, so it has yet to be given what the others were."""

JOINS = phrase("joins", _("%(who)s joins the party"))
QUITS = phrase("quits", _("%(who)s stays at home"))
RESEAT = phrase("reseat", _("Change the seat of %(who)s"))
RESEATED = phrase("reseated", _("The seat order is now: %(order)s."))
BEGIN = phrase("begin", _("Begin the adventure"))
NOBODY = phrase("no-adventurers", _("There are no adventurers, since all are retired."))
PROCEED = phrase("proceed", _("Put the introduction away"))
NO_ROOM = phrase("no-room", _("There is no free square for %(who)s."))


def table_offers(scene: Scene) -> Iterator[Offer]:
    if scene.state.phase == "gathering":
        barred = None if scene.setting.adventurers else Reason(NOBODY())
        yield Offer("begin", "", MASTER, BEGIN(), barred=barred)
    elif scene.state.prologue:
        yield Offer("proceed", "", MASTER, PROCEED(), tool=True)


def seat_offers(scene: Scene, seat: str) -> Iterator[Offer]:
    party, who = scene.state.party, scene.seat_name(seat)
    # A campaign's party changes only between adventures (18.7).
    if scene.state.phase == "gathering" and not scene.recruits:
        verb, label = (QUIT, QUITS) if seat in party else (JOIN, JOINS)
        yield Offer(verb, seat, seat, label(who=who), tool=True, personal=True)
    if seat in party and len(party) > 1:
        yield Offer("reseat", seat, MASTER, RESEAT(who=who), values=range(len(party)), tool=True)


@rule.on(hooks.verb(QUIT))
async def quit_party(referee: Referee, command: Command) -> None:
    referee.state.party.remove(command.subject)


@rule.on(hooks.verb("reseat"))
async def reseat(referee: Referee, command: Command) -> None:
    party = referee.state.party
    assert isinstance(command.value, int)
    party.remove(command.subject)
    party.insert(command.value, command.subject)
    if referee.state.phase != "gathering":
        referee.log(RESEATED(order=tuple(map(referee.seat_name, party))), "3.5", "ruling")


@rule.on(hooks.verb("begin"))
async def begin(referee: Referee, command: Command) -> None:
    """With nobody chosen it is a quick game: the usual party goes, and its spells are dealt."""
    state, quick = referee.state, not referee.state.party
    state.party = state.party or list(referee.content.default_party)
    state.decks = {element: decks.full(referee, element) for element in get_args(Element)}
    absent = ABSENT.pop(state)
    for seat in state.party:
        figure = add_adventurer(referee, seat, start_square(referee, seat))
        if seat in absent:
            figure.status, MISSED_START[figure] = "excused", 1
    state.phase = "drafting"
    await draft.continue_draft(referee, at_random=quick)


@rule.on(hooks.verb("proceed"))
async def proceed(referee: Referee, command: Command) -> None:
    referee.state.prologue = False


@rule.on(hooks.turns.SETTLED)
async def take_stock(referee: Referee, _nothing: None) -> None:
    copies.take_stock(referee.state)


def add_adventurer(referee: Referee, seat: str, square: Square) -> Figure:
    """The figure of a seat in the party: a campaign's own adventurer, or else a fresh sheet."""
    recruit = referee.recruits.get(seat)
    figure = referee.state.figures[seat] = (
        enlist(referee, recruit, square) if recruit else new_figure(referee, seat, seat, square)
    )
    draft.keep_hand(referee, figure)
    return figure


def enlist(scene: Scene, recruit: Recruit, square: Square) -> Figure:
    figure = new_figure(scene, recruit.kind, recruit.kind, square)
    figure.lp, figure.mp, figure.gold = recruit.lp, recruit.mp, recruit.gold
    figure.items, figure.jammed = list(recruit.items), list(recruit.carryover.jammed)
    figure.broken = list(recruit.carryover.broken)
    figure.tallies, figure.lists = dict(recruit.carryover.tallies), dict(recruit.carryover.lists)
    scene.rules.notify(hooks.adventure.ENLISTED, recruit, figure)
    if any(each.labels for each in (recruit, *scene.recruits.values())):
        copies.HELD[figure] = copies.labelled(recruit.items, recruit.labels)
    # One who comes with no rest from step A stays on it only where the dials have that step.
    least = 0 if harm.step_name(scene, figure, "lp", 0) else 1
    figure.lp = max(figure.lp, least)
    if figure.mp is not None:
        figure.mp = max(figure.mp, least)
    figure.used = list(lasting_uses(scene.content, recruit.carryover.used))
    return figure


def start_square(scene: Scene, seat: str) -> Square:
    starts = scene.adventure.starts
    square = next(iter(scene.free(starts)), None) or scene.nearest_free(starts[0])
    if square is None:
        raise Refusal(NO_ROOM(who=scene.seat_name(seat)))
    return square

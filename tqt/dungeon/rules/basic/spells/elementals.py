"""Summoned elementals and mental control (12.6)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure, Lasting
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.basic.rounds.actions import allowance, begin_action, objection, refresh
from tqt.dungeon.rules.basic.spells.magic import end_spell, lasting, lay_down
from tqt.dungeon.rules.hooks.actions import Intent, TurnCut
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.lines_of_fire import line_between
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("elementals", _("Mental control"), "12.6")

CONTROL_COST = 2
PREFIX = "e-"
"""An elemental's id is its spell's, after this."""
TURN_LOST = Tally("turn_lost")
"""Control gives it no points in this turn."""
TURN_HALVED = Tally("turn_halved")
"""Control gives it only one."""

CONTROL = phrase("control", _("%(who)s controls %(elemental)s"))
RELEASE = phrase("release", _("%(who)s releases %(elemental)s"))
MOVES_AND_ATTACKS = phrase("moves-and-attacks", _("An elemental can only move and attack."))
NEEDS_CONTROL = phrase("needs-control", _("until it is controlled"))
LOOSE = phrase("loose", _("%(who)s breaks loose: %(why)s. The Warlock has it for one turn."))
LAPSED = phrase("loose.lapsed", _("it was not controlled"))
ATTACKED = phrase("loose.attacked", _("its summoner was attacked"))
MOVED = phrase("loose.moved", _("its summoner was moved"))
ENGAGED = phrase("loose.engaged", _("an enemy is beside its summoner"))
OUT_OF_SIGHT = phrase("bond-unseen", _("%(who)s can do no more out of its summoner's sight."))
UNPAID = phrase("unpaid-control", _("%(who)s has only the actions that Control gives it."))
BOND = phrase(
    "badge.bond",
    _("Breaks loose if its summoner is attacked or moved, loses sight of it or is engaged"),
)
LOOSEN = phrase("loosen", _("Let %(who)s break loose"))
LOOSEN_BUTTON = phrase("loosen.button", _("Break loose"))
RULED = phrase("loose.ruled", _("the Warlock has seen the bond break"))
UNSEEN = phrase("loose.unseen", _("it is out of its summoner's sight"))


def _bonds(scene: Scene, summoner: Figure) -> list[tuple[Lasting, Figure]]:
    if not summoner.on_board:
        return []
    spells = [each for each in scene.state.spells if each.caster == summoner.id and each.elemental]
    pairs = [(spell, scene.state.figures[spell.elemental]) for spell in spells]
    return [(spell, figure) for spell, figure in pairs if figure.on_board and figure.summoner]


def bind_again(referee: Referee, elemental: Figure) -> None:
    """One that the EW brings back is held up by its spell as before."""
    state, id = referee.state, elemental.id.removeprefix(PREFIX)
    if elemental.summoner and elemental.on_board and not lasting(referee, id):
        summoner = state.figures[elemental.summoner]
        hand, upheld = summoner.hand or [], interlude.is_own_turn(state, summoner)
        spell = Lasting(id, summoner.id, 0, elemental=elemental.id, upheld=upheld, card=id in hand)
        if spell.card:
            hand.remove(id)
        lay_down(referee, spell)


@rule.on(hooks.actions.ACTION_POINTS)
def idle(scene: Scene, figure: Figure) -> Iterator[Part]:
    if figure.summoner:
        yield Part("cap", NEEDS_CONTROL(), 0)


@rule.on(hooks.actions.TURN_CUT)
def cut_turn(referee: Referee, cut: TurnCut) -> None:
    figure = cut.figure
    if cut.actions:
        TURN_HALVED[figure] = bool(figure.summoner)
    elif figure.summoner and interlude.is_own_turn(referee.state, figure):
        TURN_LOST[figure] = 1


@rule.on(hooks.actions.OBJECTIONS)
def moves_and_attacks(scene: Scene, intent: Intent) -> Iterator[Reason]:
    if intent.figure.rank == "elemental" and intent.kind not in ("movement", "attack"):
        yield Reason(MOVES_AND_ATTACKS(), "12.6·A")


@rule.on(hooks.actions.OBJECTIONS)
def uncontrolled(scene: Scene, intent: Intent) -> Iterator[Reason]:
    """With miniatures no other figure runs out of points."""
    if intent.figure.summoner and not (scene.keeps_turns or intent.figure.ap):
        yield Reason(UNPAID(who=scene.name(intent.figure)), "12.6·A")


def _is_hidden(scene: Scene, summoner: Figure, elemental: Figure) -> bool:
    return bool(line_between(scene, summoner, elemental, secrets=True).blocked)


@rule.on(hooks.actions.OBJECTIONS)
def out_of_sight(scene: Scene, intent: Intent) -> Iterator[Reason]:
    """Another action would end its move where it stands, and the bond with it."""
    figure = intent.figure
    if figure.summoner and _is_hidden(scene, scene.state.figures[figure.summoner], figure):
        yield Reason(OUT_OF_SIGHT(who=scene.name(figure)), "12.6·B")


@rule.on(hooks.actions.ACTIONS)
def offer_control(scene: Scene, figure: Figure) -> Iterator[Offer]:
    for _spell, elemental in _bonds(scene, figure):
        names = {"who": scene.name(figure), "elemental": scene.name(elemental)}
        for verb, label, price in (("control", CONTROL, CONTROL_COST), ("release", RELEASE, 1)):
            barred = objection(scene, figure, "special", verb, price)
            yield Offer(
                f"{verb}:{elemental.id}", figure.id, figure.seat, label(**names), barred=barred
            )


def _chosen(referee: Referee, command: Command, price: int) -> tuple[Lasting, Figure]:
    summoner, (verb, id) = referee.state.figures[command.subject], command.verb.split(":")
    begin_action(referee, summoner, "special", verb, price)
    return next(bond for bond in _bonds(referee, summoner) if bond[1].id == id)


@rule.on(hooks.verb("control"))
async def control(referee: Referee, command: Command) -> None:
    spell, elemental = _chosen(referee, command, CONTROL_COST)
    points = 0 if TURN_LOST[elemental] else allowance(referee, replace(elemental, controller=""))
    points = min(points, 1) if TURN_HALVED[elemental] else points
    paid = min(elemental.debt, points)
    elemental.ap += points - paid
    spell.upheld, elemental.debt = True, elemental.debt - paid
    who = referee.seat_name(command.subject)
    referee.log(CONTROL(who=who, elemental=referee.name(elemental)), "12.6·A")


@rule.on(hooks.verb("release"))
async def release(referee: Referee, command: Command) -> None:
    end_spell(referee, _chosen(referee, command, 1)[0])


async def _break_loose(referee: Referee, elemental: Figure, why: Message) -> None:
    referee.end_move(elemental)
    elemental.controller, elemental.fading = "", True
    elemental.moved, elemental.done, elemental.bans = False, [], []
    elemental.ap = 0
    referee.log(LOOSE(who=referee.name(elemental), why=why), "12.6·B", "fumble")
    if referee.state.turn == MASTER:
        await refresh(referee, elemental)


@rule.on(hooks.turns.TURN_ENDS)
async def lapse(referee: Referee, figure: Figure) -> None:
    TURN_LOST.pop(figure)
    TURN_HALVED.pop(figure)
    for spell, elemental in _bonds(referee, figure):
        if not spell.upheld:
            await _break_loose(referee, elemental, LAPSED())
        spell.upheld = False
    if figure.fading and referee.state.turn == MASTER:
        for spell in [each for each in referee.state.spells if each.elemental == figure.id]:
            end_spell(referee, spell)
        harm.take_off(referee, figure, "concealed")


@rule.on(hooks.combat.STRUCK)
async def attacked(referee: Referee, strike: Strike) -> None:
    for _spell, elemental in _bonds(referee, strike.defender):
        await _break_loose(referee, elemental, ATTACKED())
    # Only the blow tells that the two are adjacent, and that is forgotten with the action.
    if referee.miniatures and referee.enemies_beside(strike.attacker):
        for _spell, elemental in _bonds(referee, strike.attacker):
            await _break_loose(referee, elemental, ENGAGED())


@rule.on(hooks.magic.PLAYED_ON)
async def bewitched(referee: Referee, on: EffectContext) -> None:
    if on.source and on.source.friendly != on.figure.friendly:
        for _spell, elemental in _bonds(referee, on.figure):
            await _break_loose(referee, elemental, ATTACKED())


@rule.on(hooks.movement.ARRIVED)
async def moved(referee: Referee, arrival: Arrival) -> None:
    move = referee.state.move
    if arrival.how == "pushed" or (arrival.how == "walked" and move and move.lost):
        for _spell, elemental in _bonds(referee, arrival.figure):
            await _break_loose(referee, elemental, MOVED())


@rule.on(hooks.turns.SETTLED)
async def keep_watch(referee: Referee, _nothing: None) -> None:
    """After each action, so an elemental may pass out of sight in the course of its move."""
    move = referee.state.move
    for summoner in referee.adventurers():
        for _spell, elemental in _bonds(referee, summoner):
            moving = move and move.figure in (elemental.id, summoner.id)
            if referee.enemies_beside(summoner):
                await _break_loose(referee, elemental, ENGAGED())
            elif not moving and _is_hidden(referee, summoner, elemental):
                await _break_loose(referee, elemental, UNSEEN())


@rule.on(hooks.sheets.BADGES)
def bond(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if scene.miniatures and figure.summoner:
        yield Badge("mind", BOND())


@rule.on(hooks.actions.TOOLS)
def offer_loosening(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if scene.miniatures and figure.summoner and figure.on_board:
        label, look = LOOSEN(who=scene.name(figure)), Look(LOOSEN_BUTTON(), "chaos")
        yield Offer("loosen", figure.id, MASTER, label, tool=True, look=look)


@rule.on(hooks.verb("loosen"))
async def loosen(referee: Referee, command: Command) -> None:
    await _break_loose(referee, referee.state.figures[command.subject], RULED())

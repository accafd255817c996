"""Charge (H8.18)."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from msgspec.structs import replace

from tqt.dungeon.model.grid import Square, king_steps
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import melee
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.moving.movement import max_move
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.hooks.odds import AttackVerb
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip, Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule(
    "charge",
    _("Charge"),
    "H8.18",
    about=_("A long move into an attack adds a die to it, and takes one from defense."),
)

WAY = "charge"
RUN_UP = Names("run_up")
"""The squares of its move, until it does something else."""
CHARGING = Tally("charging")
EXPOSED = Tally("exposed")

CHARGES = phrase("charge", _("%(who)s charges"))
HINT = phrase("charge.hint", _("One die more, and one fewer against the next blow."))
TOO_SHORT = phrase(
    "charge.too-short",
    _("A charge comes straight after a move of %(n)s squares or more, with none entered twice."),
)
AS_WELL = phrase("charge.as-well", _("Is the attack of %(who)s a charge as well?"))
PLAIN = phrase("charge.plain", _("No charge"))
OPEN = phrase(
    "badge.charge", _("Charged: a die fewer against the next melee attack, until its next turn")
)


LONGEST_JUMP = 3


def _covered(path: list[Square]) -> Iterator[Square]:
    """A path's squares, with those that it jumps over."""
    yield from path[:1]
    for (x, y), end in pairwise(path):
        far = king_steps((x, y), end) or 1
        # A longer stride is along a link, which is one step.
        far = far if far <= LONGEST_JUMP else 1
        for n in range(1, far + 1):
            yield x + (end[0] - x) * n // far, y + (end[1] - y) * n // far


def has_run_up(scene: Scene, figure: Figure) -> bool:
    # A guard's move (H12.9) has no end of turn to forget it.
    path, here = list(RUN_UP[figure] if figure.moved else ()), str(figure.square)
    # A walk that is cut short on a friend's square falls back along its path.
    while path and path[-1] != here:
        path.pop()
    far = len(path) > 1 and len(path) - 1 >= ceil(max_move(scene, figure) / 2)
    return far and len(set(path)) == len(path)


@rule.on(hooks.movement.ARRIVED)
async def follow(referee: Referee, arrival: Arrival) -> None:
    figure, move = arrival.figure, referee.open_move(arrival.figure)
    if figure.is_adventurer and arrival.how == "walked" and move:
        RUN_UP[figure] = map(str, _covered(move.path))
    else:
        RUN_UP.pop(figure)


@rule.on(hooks.actions.ACTED)
def momentum(referee: Referee, intent: Intent) -> None:
    if intent.kind != "attack" or not intent.way:
        RUN_UP.pop(intent.figure)


@rule.on(hooks.turns.TURN_ENDS)
async def halt(referee: Referee, figure: Figure) -> None:
    RUN_UP.pop(figure)


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """Beside the plain attack, which then needs no question."""
    if scene.miniatures or not (figure.is_adventurer and melee.within_reach(scene, figure)):
        return
    plain, who = melee.attack_offer(scene, figure, WAY), scene.name(figure)
    barred = plain.barred
    if not (barred or has_run_up(scene, figure)):
        barred = Reason(TOO_SHORT(n=ceil(max_move(scene, figure) / 2)), "H8.18")
    # In the row while it can be done, and otherwise where a tap will tell why not.
    look = Look(term(rule.name), "haste", *(("heroic", HINT()) if barred else ()))
    yield replace(plain, label=CHARGES(who=who), barred=barred, look=look)


@rule.on(hooks.verb(WAY))
async def attack(referee: Referee, command: Command) -> None:
    await melee.make_attack(referee, command, WAY)


@rule.on(hooks.positions.CHIPS)
def chip(scene: Scene, attempted: Attempted) -> Iterator[Chip]:
    if attempted.kind == "melee" and attempted.figure.is_adventurer and not attempted.free:
        yield Chip(WAY, term(rule.name))


def _may_charge(scene: Scene, figure: Figure) -> bool:
    if scene.miniatures:
        return figure.is_adventurer and chips.ticked(scene, WAY)
    return has_run_up(scene, figure)


@rule.on(hooks.combat.DECLARED)
async def declare(referee: Referee, strike: Strike) -> None:
    """Another way of attacking, such as the Whole Hog, can be a charge too."""
    figure = strike.attacker
    if strike.kind != "melee" or not _may_charge(referee, figure):
        return
    RUN_UP.pop(figure)
    if strike.way != WAY and not referee.miniatures:
        options = [Option("yes", term(rule.name), HINT()), Option("no", PLAIN())]
        text = AS_WELL(who=referee.name(figure))
        choice = await referee.choose("charge", figure.seat, text, lambda: options, "H8.18")
        if choice is not options[0]:
            return
    CHARGING[figure] = EXPOSED[figure] = 1


@rule.on(hooks.combat.ATTACK_DICE)
def impetus(scene: Scene, pool: Pool) -> Iterator[Part]:
    if CHARGING[pool.figure]:
        yield Part("add", term(rule.name), 1)


@rule.on(hooks.combat.DEFENSE_DICE)
def penalty(scene: Scene, pool: Pool) -> Iterator[Part]:
    if EXPOSED[pool.figure] and (pool.strike is None or pool.strike.kind == "melee"):
        yield Part("add", term(rule.name), -1)


@rule.on(hooks.combat.STRUCK)
async def spend(referee: Referee, strike: Strike) -> None:
    if strike.kind == "melee":
        CHARGING.pop(strike.attacker)
        EXPOSED.pop(strike.defender)


@rule.on(hooks.turns.TURN_BEGINS)
async def recover(referee: Referee, figure: Figure) -> None:
    EXPOSED.pop(figure)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if EXPOSED[figure]:
        yield Badge("haste", OPEN(), lifts=EXPOSED.name)


@rule.on(hooks.odds.ATTACK_VERBS)
def odds(scene: Scene, _nothing: None) -> Iterator[AttackVerb]:
    yield AttackVerb(WAY, "melee")

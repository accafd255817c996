"""Exhaustion (H20)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip, Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase

rule = Rule(
    "exhaustion",
    _("Exhaustion"),
    "H20",
    about=_("Three runs or five attacks in a row halve your dice until you rest."),
)

MOST_RUNS, MOST_BLOWS, LAST_BOUT = 3, 5, 3
HEAVY_DICE = 2

RUNS, BLOWS = Tally("exhaustion_runs"), Tally("exhaustion_blows")
EXHAUSTED = Tally("exhausted", lasts=True)
"""Which bout it is in, and so how many turns of rest it needs."""
BOUTS, RESTS = Tally("exhaustion_bouts", lasts=True), Tally("exhaustion_rests", lasts=True)
EFFORTS = Names("exhaustion_efforts")
"""This turn's actions, each as "run" or by its kind."""

WHY = phrase("exhaustion.why", _("exhausted"))
WORN_OUT = phrase("exhaustion.begins", _("%(who)s is exhausted: 1 action point, and half dice."))
RECOVERS = phrase("exhaustion.ends", _("%(who)s has rested, and is no longer exhausted."))
UNTIL_RESTED = phrase(
    "badge.exhausted",
    ngettext(
        "Exhausted: 1 action point and half dice, until it rests for %(n)s whole turn",
        "Exhausted: 1 action point and half dice, until it rests for %(n)s turns in a row",
    ),
)
FOR_GOOD = phrase(
    "badge.spent",
    _("Exhausted a third time: 1 action point and half dice until the adventure ends"),
)
RUNNING = phrase(
    "badge.runs", _("Runs in a row: %(n)s. Exhausted at %(most)s; a turn without one clears it")
)
FIGHTING = phrase(
    "badge.blows",
    _("Attacks in a row: %(n)s. Exhausted at %(most)s; another action or an idle turn clears it"),
)
ONCE = phrase("badge.one-bout", _("Exhausted once this adventure: next time takes 2 turns of rest"))
TWICE = phrase("badge.two-bouts", _("Exhausted twice this adventure: next time no rest will help"))
MOVED = phrase("chip.moved", _("Has moved since the last attack"))
EXHAUST = phrase("exhaustion.tool", _("Exhaust"))
RULED = phrase("exhaustion.ruled", _("The Warlock exhausts %(who)s"))


def _limits(scene: Scene, figure: Figure) -> tuple[int, int]:
    armor = (item for item in scene.equipped(figure).values() if item.slot == "armor")
    heavy = any("heavy" in item.tags or item.defense >= HEAVY_DICE for item in armor)
    return MOST_RUNS - heavy, MOST_BLOWS - heavy


@rule.on(hooks.positions.CHIPS)
def chip(scene: Scene, attempted: Attempted) -> Iterator[Chip]:
    """A move ends a run of attacks, and with no map the app need not have seen it."""
    counts = attempted.kind == "melee" and not attempted.free
    if counts and BLOWS[attempted.figure] and not scene.has_map:
        yield Chip("moved", MOVED())


@rule.on(hooks.actions.ACTED)
def count(referee: Referee, intent: Intent) -> None:
    figure = intent.figure
    if not figure.is_adventurer:
        return
    runs = intent.way == "run" and "run" not in EFFORTS[figure]
    EFFORTS.add(figure, "run" if runs else intent.kind)
    if chips.ticked(referee, "moved") or chips.ticked(referee, "charge"):
        BLOWS.pop(figure)
    if not EXHAUSTED[figure]:
        BLOWS[figure] = BLOWS[figure] + 1 if intent.kind == "attack" else 0
        RUNS[figure] += runs and not interlude.is_on(referee.state)


@rule.on(hooks.turns.SETTLED)
async def tire(referee: Referee, _nothing: None) -> None:
    """Once the last effort is over. That was the one point which the exhausted have."""
    for figure in referee.adventurers():
        if _is_overdone(referee, figure):
            figure.ap = 0
            if not referee.open_move(figure):
                _exhaust(referee, figure)


def _is_overdone(scene: Scene, figure: Figure) -> bool:
    if not (RUNS[figure] or BLOWS[figure]):
        return False
    runs, blows = _limits(scene, figure)
    return RUNS[figure] >= runs or BLOWS[figure] >= blows


def _exhaust(referee: Referee, figure: Figure) -> None:
    BOUTS[figure] += 1
    EXHAUSTED[figure] = BOUTS[figure]
    for mark in (RUNS, BLOWS, RESTS):
        mark.pop(figure)
    referee.log(WORN_OUT(who=referee.name(figure)), "H20", "fumble")


@rule.on(hooks.turns.TURN_BEGINS)
async def start_afresh(referee: Referee, figure: Figure) -> None:
    EFFORTS.pop(figure)


@rule.on(hooks.turns.TURN_ENDS)
async def take_stock(referee: Referee, figure: Figure) -> None:
    efforts = EFFORTS.pop(figure)
    if _is_overdone(referee, figure):
        _exhaust(referee, figure)
    elif EXHAUSTED[figure]:
        RESTS[figure] = 0 if efforts else RESTS[figure] + 1
        if EXHAUSTED[figure] <= RESTS[figure] and EXHAUSTED[figure] < LAST_BOUT:
            EXHAUSTED.pop(figure)
            referee.log(RECOVERS(who=referee.name(figure)), "H20.1", "heal")
    if "run" not in efforts:
        RUNS.pop(figure)
    if "attack" not in efforts:
        BLOWS.pop(figure)


@rule.on(hooks.actions.ACTION_POINTS)
def one_point(scene: Scene, figure: Figure) -> Iterator[Part]:
    if EXHAUSTED[figure]:
        yield Part("cap", WHY(), 1)


@rule.on(hooks.movement.MOVE_DICE)
@rule.on(hooks.dice.TEST_DICE)
@rule.on(hooks.combat.BLAST_DICE)
def halve(scene: Scene, figure: Figure) -> Iterator[Part]:
    if EXHAUSTED[figure]:
        yield Part("halve", WHY())


@rule.on(hooks.combat.ATTACK_DICE)
@rule.on(hooks.combat.DEFENSE_DICE)
@rule.on(hooks.combat.SHOT_DICE)
@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
def halve_pool(scene: Scene, pool: Pool) -> Iterator[Part]:
    yield from halve(scene, pool.figure)


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if bout := EXHAUSTED[figure]:
        text = FOR_GOOD() if bout >= LAST_BOUT else UNTIL_RESTED(n=bout - RESTS[figure])
        yield Badge("sleep", text, lifts=EXHAUSTED.name)
    elif BOUTS[figure]:
        yield Badge("hourglass", ONCE() if BOUTS[figure] == 1 else TWICE(), lifts=BOUTS.name)
    if RUNS[figure]:
        text = RUNNING(n=RUNS[figure], most=_limits(scene, figure)[0])
        yield Badge("move", text, lifts=RUNS.name)
    if BLOWS[figure]:
        text = FIGHTING(n=BLOWS[figure], most=_limits(scene, figure)[1])
        yield Badge("attack", text, lifts=BLOWS.name)


@rule.on(hooks.actions.TOOLS)
def offer_exhaust(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer and figure.on_board and not EXHAUSTED[figure]:
        label, look = RULED(who=scene.name(figure)), Look(EXHAUST(), "sleep")
        yield Offer("exhaust", figure.id, MASTER, label, tool=True, look=look)


@rule.on(hooks.verb("exhaust"))
async def exhaust(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    referee.log(RULED(who=referee.name(figure)), "19.1", "ruling")
    figure.ap = min(figure.ap, 0 if figure.done else 1)
    _exhaust(referee, figure)

"""Trying a door that may not open, forcing one, and the EW's say in its lock (14.4, 17.3)."""

from collections.abc import Iterator
from typing import cast

from tqt.dungeon.model import headings
from tqt.dungeon.model.cards import CROWN, SKULL
from tqt.dungeon.model.grid import Square, edge_id
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import melee
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Opening, Trial
from tqt.dungeon.rules.predicates.logic import all_pass
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.firing import fire
from tqt.dungeon.rules.special.things import locks
from tqt.dungeon.rules.special.things.locks import TRIED, Change, Lock, Tried
from tqt.dungeon.rules.special.things.objects import CARRIED
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Outcome, Roll
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule("locks", _("Locked and false doors"), "17.3")

STUCK = {
    "locked": phrase("lock.locked", _("%(who)s tries a door. It is locked.")),
    "false": phrase("lock.false", _("%(who)s tries a door. It is false, and will never open.")),
    "one_sided": phrase("lock.one-sided", _("%(who)s tries a door. It won't open from this side.")),
}
UNLOCKS = phrase("lock.unlocks", _("%(who)s unlocks a door with: %(key)s."))
FORCE = phrase("lock.force", _("Force door"))
TAKES_HITS = phrase(
    "lock.takes-hits",
    ngettext(
        "It can be forced, with %(n)s hit in one roll of the attack dice.",
        "It can be forced, with %(n)s hits in one roll of the attack dice.",
    ),
)
FORCES = phrase("lock.forces", _("%(who)s tries to force a door"))
HOW_MANY_HITS = phrase("lock.how-many-hits", _("How many hits?"))
GIVES_WAY = phrase("lock.gives-way", _("The door gives way."))
HOLDS = phrase("lock.holds", _("The door holds."))
SET_LOCK = phrase("lock.set", _("Change a door's lock"))
LOCK_SET = {
    "as_written": phrase("lock.set-as-written", _("The Warlock gives a door its own lock back.")),
    "plain": phrase("lock.set-plain", _("The Warlock lets a door open for anybody.")),
    "locked": phrase("lock.set-locked", _("The Warlock locks a door.")),
    "false": phrase("lock.set-false", _("The Warlock makes a door false.")),
}


class Stuck(TriggerKind):
    label = _("A door is tried, and does not open")
    sentence = _("%(door)s is tried, and does not open")
    affected = _("It affects whoever tried the door.")
    figure = _("whoever tried it")
    group = headings.MAP
    order = 210
    needs = ("door",)
    takes = ("actor",)


@rule.on(hooks.exploring.TRYING)
async def try_door(referee: Referee, trial: Trial) -> None:
    door, figure = trial.door, trial.figure
    side = locks.side_of(referee, door, referee.squares(figure)) or figure.square
    lock = locks.lock_of(referee, door, side)
    if lock == "locked" and await _unlocks(referee, figure, door):
        locks.change(referee, door, "unlocked")
    elif lock and door in referee.state.doors:
        trial.stuck = True
        referee.tell(figure, STUCK[lock](who=referee.name(figure)), "17.3")
        if referee.is_seen(figure):
            _remember(referee, figure, door, lock, side)
        if hits := hits_to_force(referee, door):
            referee.tell(figure, TAKES_HITS(n=hits), "17.3")
        await fire(referee, Stuck, lambda t: t.door is not None and edge_id(t.door) == door, figure)


async def _unlocks(referee: Referee, figure: Figure, door: str) -> bool:
    """Any one of its keys will do, and so will all of its conditions together."""
    piece, who = locks.written(referee, door), referee.name(figure)
    if piece.key and piece.key in CARRIED[figure]:
        referee.tell(figure, UNLOCKS(who=who, key=term(piece.key)), "17.3")
        return True
    if piece.key_item in figure.items:
        key = term(referee.content.items[piece.key_item].name)
        referee.tell(figure, UNLOCKS(who=who, key=key), "17.3")
        return True
    with referee.secret_if_unseen(figure):
        on = EffectContext(figure, "17.3", figure.seat)
        return bool(piece.provided) and await all_pass(referee, piece.provided, on)


def _remember(scene: Scene, figure: Figure, door: str, lock: Lock, side: Square) -> None:
    before = locks.tried(scene, door)
    own = (*CARRIED[figure], *figure.items) if figure.friendly else ()
    held = tuple(sorted({*own, *(before.held if before else ())}))
    locks.forget(scene, door)
    TRIED[scene.state] = (*TRIED[scene.state], Tried(door, lock, side, scene.state.round, held))


@rule.on(hooks.exploring.OPENED)
async def no_longer_stuck(referee: Referee, opening: Opening) -> None:
    locks.forget(referee, opening.door)


def hits_to_force(scene: Scene, door: str) -> int:
    """0 for a door that cannot be forced, or that the party has not yet found to be stuck."""
    known = locks.tried(scene, door) if scene.state.doors.get(door) == "closed" else None
    return locks.written(scene, door).force if known and known.lock != "false" else 0


@rule.on(hooks.actions.ACTIONS)
def offer_force(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if TRIED.name not in scene.state.lists or figure.sunk or not placing.opens_doors(figure):
        return
    for door in (each.door for each in TRIED[scene.state]):
        hits = hits_to_force(scene, door)
        if hits and locks.side_of(scene, door, scene.squares(figure)):
            label, barred = FORCES(who=scene.name(figure)), objection(scene, figure, "attack")
            look = Look(FORCE(), "door", "special" if barred else "", TAKES_HITS(n=hits))
            yield Offer(f"force:{door}", figure.id, figure.seat, label, barred=barred, look=look)


@rule.on(hooks.verb("force"))
async def force(referee: Referee, command: Command) -> None:
    """It is an Attack action, whose skulls and crowns are hits and whose fumbles do nothing."""
    figure, door = referee.state.figures[command.subject], command.verb.partition(":")[2]
    needed = hits_to_force(referee, door)
    begin_action(referee, figure, "attack")

    def dice() -> Roll:
        pool = melee.attack_dice(referee, Pool(figure))
        outcome = Outcome(HOW_MANY_HITS(), max(pool.value, needed))
        return Roll(referee.content.combat_die, pool.value, pool.working, outcome)

    text = FORCES(who=referee.name(figure))
    with referee.secret_if_unseen(figure):
        rolled = await throw(referee, "force", figure, text, dice, "17.3", "test")
    hits = rolled if isinstance(rolled, int) else rolled.count(SKULL) + rolled.count(CROWN)
    referee.tell(figure, GIVES_WAY() if hits >= needed else HOLDS(), "17.3")
    if hits >= needed and referee.state.doors.get(door, "open") != "open":
        locks.change(referee, door, "plain")
        await placing.open_door(referee, door, figure)
    if figure.on_board:
        await make_noise(referee, figure, "8.15")


def lock_tools(scene: Scene, door: str) -> Iterator[Offer]:
    changes = [each for each in LOCK_SET if each != locks.change_of(scene, door)]
    if scene.state.doors[door] == "open" and "false" in changes:
        changes.remove("false")
    if door not in scene.board.levers:
        yield Offer("set_lock", door, MASTER, SET_LOCK(), values=changes, tool=True)


@rule.on(hooks.verb("set_lock"))
async def set_lock(referee: Referee, command: Command) -> None:
    """The party finds out by trying the door."""
    locks.change(referee, command.subject, cast(Change, command.value))
    referee.log(LOCK_SET[str(command.value)](), "19.1", "ruling", public=False)

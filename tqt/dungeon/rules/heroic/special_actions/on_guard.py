"""On Guard (H12.9)."""

from collections.abc import Callable, Iterator
from copy import copy
from typing import get_args

from tqt.dungeon.model.effects import ActionKind
from tqt.dungeon.model.figures.sides import is_monster
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.strikes import SOMETHING
from tqt.dungeon.rules.basic.rounds import interlude, reflexes
from tqt.dungeon.rules.basic.rounds.actions import begin_action, cut_short, objection
from tqt.dungeon.rules.basic.spells.powers import blindness
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.hooks.sheets import Badge, Reflex
from tqt.dungeon.rules.lines_of_fire import line_between
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "on_guard",
    _("On Guard"),
    "H12.9",
    about=_("Give up a turn to act in the middle of the Warlock's."),
)

AFAR, BESIDE = "guard_afar", "guard_beside"
"""Two reflexes, so that a player can have only the second."""

GUARDING = Tally("on_guard")
SIGHTED, MET = Names("guard_sighted"), Names("guard_met")
"""The monsters that it has been asked about this round, from afar and beside it."""
AWAITED = Names("guard_awaited")
"""Those to ask about again when they stop."""
SHOT_BY = Names("guard_shot_by")
WALKER, SPRINGING = Names("guard_walker"), Names("guard_springing")
"""On the state: who has just walked, and the guard who stopped it."""
EVERYONE = "*"

DECLARE = phrase("guard.declare", _("%(who)s stands on guard"))
EXPLAIN = phrase("guard.explain", _("Give up this turn for one action during the Warlock's."))
DECLARED = phrase("guard.declared", _("%(who)s stands on guard."))
BY_HAND = phrase(
    "by-hand.guard", _("When an enemy moves in sight, %(who)s may act at once, for one action.")
)
HAS_ACTED = phrase("guard.has-acted", _("On Guard takes the whole turn, and %(who)s has acted."))
ENGAGED = phrase("guard.engaged", _("%(who)s cannot go on guard with an enemy adjacent."))
BADGE = phrase(
    "badge.on-guard",
    _("On guard until its next turn: one action when an enemy moves in sight or shoots at it"),
)
FROM_AFAR = phrase("guard.afar", _("On Guard: an enemy in sight, or a shot"))
CLOSE_BY = phrase("guard.beside", _("On Guard: an enemy comes beside me"))
MOVES = phrase("guard.moves", _("%(enemy)s moves in sight. Does %(who)s act?"))
STOPS = phrase("guard.stops", _("%(enemy)s has stopped. Does %(who)s act?"))
ARRIVES = phrase("guard.arrives", _("%(enemy)s comes alongside. Does %(who)s act?"))
SHOT = phrase("guard.shot", _("%(enemy)s has shot. Does %(who)s answer?"))
ANSWERS = {
    "yes": phrase("guard.act", _("Act now")),
    "wait": phrase("guard.wait", _("Ask when it stops")),
    "no": phrase("guard.no", _("Not this one")),
    "beside": phrase("guard.only-beside", _("Only if one comes beside me")),
}
SPRINGS = phrase("guard.springs", _("%(who)s is on guard, and interrupts."))


@rule.on(hooks.actions.ACTIONS)
def offer_guard(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not figure.is_adventurer or interlude.is_on(scene.state):
        return
    who, barred = scene.name(figure), objection(scene, figure, "special", rule.id, 0)
    if not barred and figure.done:
        barred = Reason(HAS_ACTED(who=who), "H12.9")
    if not barred and any(map(scene.is_seen, scene.enemies_beside(figure))):
        barred = Reason(ENGAGED(who=who), "H12.9")
    look = Look(term(rule.name), "defence", "heroic", EXPLAIN())
    yield Offer("on_guard", figure.id, figure.seat, DECLARE(who=who), barred=barred, look=look)


@rule.on(hooks.verb("on_guard"))
async def declare(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "special", rule.id, 0)
    cut_short(referee, figure)
    GUARDING[figure] = 1
    referee.log(DECLARED(who=referee.name(figure)), "H12.9")
    if referee.miniatures:
        referee.log(BY_HAND(who=referee.name(figure)), "H12.9·A", "reminder")


@rule.on(hooks.sheets.REFLEXES)
def guard_reflexes(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    if figure.is_adventurer:
        yield Reflex(AFAR, FROM_AFAR())
        yield Reflex(BESIDE, CLOSE_BY())


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if GUARDING[figure]:
        yield Badge("defence", BADGE(), good=True, lifts=GUARDING.name)


@rule.on(hooks.actions.SAVED_POINTS)
def saved_point(scene: Scene, figure: Figure) -> Iterator[Tally]:
    if GUARDING[figure]:
        yield GUARDING


@rule.on(hooks.actions.ACTED)
def spend(referee: Referee, intent: Intent) -> None:
    """Only by acting, so a guard who interrupts and thinks better of it is still on guard."""
    GUARDING.pop(intent.figure)


@rule.on(hooks.turns.TURN_BEGINS)
async def stand_down(referee: Referee, figure: Figure) -> None:
    GUARDING.pop(figure)


@rule.on(hooks.turns.ROUND_BEGINS)
async def look_afresh(referee: Referee, _number: int) -> None:
    for figure in referee.adventurers():
        for mark in (SIGHTED, MET, AWAITED):
            mark.pop(figure)


def _is_ready(scene: Scene, guard: Figure) -> bool:
    if not (GUARDING[guard] and guard.on_board) or guard.helpless or guard.sunk == "buried":
        return False
    if any(scene.rules.gather(hooks.actions.PARALYSIS, scene, guard)):
        return False
    bans = {kind for trait in scene.traits(guard) for kind in trait.bans}
    return not bans.issuperset(set(get_args(ActionKind)) - {"repair"})


def _sees(scene: Scene, guard: Figure, enemy: Figure) -> bool:
    in_view = enemy.on_board and scene.is_seen(enemy) and not blindness(scene, guard)
    return in_view and not line_between(scene, guard, enemy, secrets=False).blocked


@rule.on(hooks.movement.ARRIVED)
async def watch(referee: Referee, arrival: Arrival) -> None:
    state, enemy = referee.state, arrival.figure
    if arrival.how != "walked" or state.turn != MASTER or not is_monster(enemy):
        return
    if not any(GUARDING[guard] for guard in referee.adventurers()):
        return
    WALKER[state] = [enemy.id]
    # It cannot be left standing on the square of a figure that it is passing.
    others = {at for f in referee.on_board() if f is not enemy for at in referee.squares(f)}
    if SPRINGING[state] or not others.isdisjoint(referee.squares(enemy)):
        return
    for guard in referee.adventurers():
        if await _answers_move(referee, guard, enemy, stopped=False):
            SPRINGING[state] = [guard.id]
            # A walk goes on only while its own move is the open one.
            state.move = copy(state.move) if state.move and state.move.points else None
            return


@rule.on(hooks.combat.STRUCK)
async def shot_at(referee: Referee, strike: Strike) -> None:
    if strike.kind == "shot" and GUARDING[strike.defender] and referee.state.turn == MASTER:
        SHOT_BY[strike.defender] = [strike.attacker.id]


@rule.on(hooks.turns.SETTLED)
async def spring(referee: Referee, _nothing: None) -> None:
    """One guard at a time. The rest have their chance when the EW's turn comes back."""
    state = referee.state
    if state.turn == MASTER and (guard := await _next_guard(referee)):
        referee.log(SPRINGS(who=referee.name(guard)), "H12.9·A", "turn")
        interlude.begin(referee, guard, 1)
    elif not interlude.is_on(state):
        WALKER.pop(state)


async def _next_guard(referee: Referee) -> Figure | None:
    state = referee.state
    for id in SPRINGING.pop(state):
        if _is_ready(referee, state.figures[id]):
            return state.figures[id]
    for guard in referee.adventurers():
        for id in SHOT_BY.pop(guard):
            if await _ask(referee, guard, AFAR, _about(referee, SHOT, guard, id)) == "yes":
                return guard
        for id in WALKER[state]:
            if await _answers_move(referee, guard, state.figures[id], stopped=True):
                return guard
    return None


async def _answers_move(referee: Referee, guard: Figure, enemy: Figure, *, stopped: bool) -> bool:
    """Asks once as a monster is seen to move, and once more if it comes alongside."""
    if not (_is_ready(referee, guard) and _sees(referee, guard, enemy)):
        return False
    id, awaited = enemy.id, stopped and enemy.id in AWAITED[guard]
    if id not in MET[guard] and enemy in referee.enemies_beside(guard):
        MET.add(guard, id)
        SIGHTED.add(guard, id)
        AWAITED.discard(guard, id)
        return await _ask(referee, guard, BESIDE, _about(referee, ARRIVES, guard, id)) == "yes"
    if not (awaited or {id, EVERYONE}.isdisjoint(SIGHTED[guard])):
        return False
    AWAITED.discard(guard, id)
    SIGHTED.add(guard, id)
    move, text = referee.state.move, _about(referee, STOPS if awaited else MOVES, guard, id)
    further = ("wait",) if move and move.points else ()
    answer = await _ask(referee, guard, AFAR, text, ("yes", *further, "no", "beside"))
    if answer == "wait":
        AWAITED.add(guard, id)
    elif answer == "beside":
        SIGHTED.add(guard, EVERYONE)
    return answer == "yes"


def _about(scene: Scene, question: Callable[..., Message], guard: Figure, enemy: str) -> Message:
    monster = scene.state.figures[enemy]
    name = scene.name(monster) if scene.is_seen(monster) else SOMETHING()
    return question(who=scene.name(guard), enemy=name)


async def _ask(
    referee: Referee,
    guard: Figure,
    reflex: str,
    text: Message,
    answers: tuple[str, ...] = ("yes", "no"),
) -> str:
    def options() -> list[Option]:
        setting = reflexes.setting(guard, reflex) if _is_ready(referee, guard) else "never"
        ids = {"ask": answers, "always": ("yes",), "never": ("no",)}[setting]
        return [Option(id, ANSWERS[id]()) for id in ids]

    choice = await referee.choose(reflex, guard.seat, text, options, "H12.9·A")
    assert choice
    return choice.id

"""Effects that a special rule has put off until a later round."""

from typing import Literal

from msgspec import Struct

from tqt.dungeon.model.effects import Effects
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Names, Records, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.rules.hooks.effects import EffectContext, LiveRule, Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import history, limits
from tqt.dungeon.rules.special.firing import run

MOST_WAITING = 100

PartOfRound = Literal["start", "end"]


class Waiting(Struct, frozen=True, omit_defaults=True):
    number: int
    round: int
    part: PartOfRound
    then: Effects
    section: str
    rule: str = ""
    card: str = ""
    amount: int = 0
    square: Square | None = None
    personal: bool = False
    """It has a target, and so must not fall on everybody if that figure is gone."""


WAITING = Records("waiting_effects", Waiting)
MADE = Tally("waiting_made")
ROLES = Names("waiting_roles")
"""Such as "7 actor". It is kept on the figure, since a monster's id changes when it is revealed."""


def put_off(
    referee: Referee, then: Effects, on: EffectContext, rounds: int, part: PartOfRound
) -> None:
    state, moment = referee.state, on.happening
    if len(state.lists.get(WAITING.name, ())) >= MOST_WAITING:
        limits.stop(referee, on)
        return
    MADE[state] = number = MADE[state] + 1
    live = moment.rule
    roles = {"target": on.target, "actor": moment.actor, "victim": moment.victim}
    for role, figure in (roles | {"bearer": moment.bearer}).items():
        if figure:
            ROLES.add(figure, f"{number} {role}")
    key, card = (live.key, live.card) if live else ("", on.card)
    due = state.round + rounds
    later = Waiting(
        number, due, part, then, on.section, key, card, moment.amount, on.square, bool(on.target)
    )
    WAITING[state] = (*WAITING[state], later)


def rule_of(scene: Scene, waiting: Waiting, bearer: Figure | None = None) -> LiveRule | None:
    if waiting.rule.isdigit():
        return LiveRule(waiting.rule, scene.adventure.triggers[int(waiting.rule)])
    stand_in = Trigger("round", waiting.then)
    return LiveRule(waiting.rule, stand_in, bearer, waiting.card) if waiting.rule else None


def take(referee: Referee, waiting: Waiting) -> dict[str, Figure]:
    """It waits no longer. Returns its figures, by their roles."""
    state, found = referee.state, {}
    WAITING[state] = (each for each in WAITING[state] if each.number != waiting.number)
    for figure in (*state.figures.values(), *state.hidden_monsters.values()):
        for entry in ROLES[figure]:
            number, role = entry.split()
            if number == str(waiting.number):
                ROLES.discard(figure, entry)
                if figure.status != "concealed" or role not in found:
                    found[role] = figure
    return found


async def run_now(referee: Referee, waiting: Waiting, *, even_if_muted: bool = False) -> None:
    figures = take(referee, waiting)
    live, target = rule_of(referee, waiting, figures.get("bearer")), figures.get("target")
    is_muted = live and history.is_muted(referee, live) and not even_if_muted
    if is_muted or (waiting.personal and not target):
        return
    moment = Moment(figures.get("actor"), figures.get("victim"), waiting.amount, rule=live)
    on = EffectContext(target, waiting.section, square=waiting.square, moment=moment)
    if bearer := moment.bearer:
        on = on._replace(source=bearer, chooser=bearer.seat)
    await run(referee, waiting.then, on._replace(card=waiting.card))


async def run_due(referee: Referee, part: PartOfRound) -> None:
    state = referee.state
    for waiting in WAITING[state]:
        is_due = waiting.round < state.round or (waiting.round, waiting.part) == (state.round, part)
        if is_due and waiting in WAITING[state]:
            await run_now(referee, waiting)

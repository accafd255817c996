"""Losing and regaining life, and dropping things (8.9, 8.10, 8.12)."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from tqt.dungeon.model.changes import BONUSES
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure, Status
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.harm import Dials, Hurt
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

KNOCKED_OUT = Tally("knocked_out_by_rule")
"""A special rule lets it live with no LP."""

WOUNDED = phrase("wounded", _("%(who)s loses %(n)s LP."))
HEALED = phrase("healed", _("%(who)s regains %(n)s LP."))
DRAINED = phrase("drained", _("%(who)s loses %(n)s MP."))
RESTORED = phrase("restored", _("%(who)s regains %(n)s MP."))
ELIMINATED = phrase("eliminated", _("%(who)s is eliminated."))
NO_EFFECT = phrase("protected", _("That cannot harm %(who)s."))
REARMED = phrase("rearmed", _("%(who)s picks up: %(items)s."))


def _dials(scene: Scene, figure: Figure) -> Iterator[Dials]:
    return scene.rules.gather(hooks.harm.DIALS, scene, figure)


def lp_floor(scene: Scene, figure: Figure) -> int:
    return min((each.lp_floor for each in _dials(scene, figure)), default=0)


def mp_floor(scene: Scene, figure: Figure) -> int:
    return min((each.mp_floor for each in _dials(scene, figure)), default=0)


def step_name(scene: Scene, figure: Figure, dial: str, value: int) -> Message | None:
    names = (each.names.get((dial, value)) for each in _dials(scene, figure))
    return next(filter(None, names), None)


def zero_label(scene: Scene, figure: Figure) -> str:
    return next((each.zero_label for each in _dials(scene, figure) if each.zero_label), "")


def most_damage(scene: Scene, figure: Figure) -> int:
    """The most LP that the EW can give as the outcome of a blow. One on its last step can die."""
    return max(1, figure.lp - lp_floor(scene, figure))


async def wound(
    referee: Referee, wounds: list[tuple[Figure, int]], rule: str, strike: Strike | None = None
) -> None:
    await hurt(referee, [Hurt(figure, lp, 0, rule, strike, referee.cause) for figure, lp in wounds])


async def hurt(referee: Referee, hurts: list[Hurt]) -> None:
    """All at once, so that two figures can fell each other. The excess is lost (8.9)."""
    hurts = [each for each in hurts if (each.lp or each.mp) and each.figure.on_board]
    hurts = [each for each in hurts if not _is_spared(referee, each)]
    for each in hurts:
        await referee.rules.react(hooks.harm.HURTING, referee, each)
    # A special rule may have taken the figure away, or put it past harm.
    hurts = [each for each in hurts if each.figure.on_board and not KNOCKED_OUT[each.figure]]
    for each in hurts:
        figure, who = each.figure, referee.name(each.figure)
        if lp := max(0, min(each.lp, figure.lp - lp_floor(referee, figure))):
            figure.lp -= lp
            referee.tell(figure, WOUNDED(who=who, n=lp), each.section, "wound")
        # The mindless have nothing to lose.
        left = 0 if figure.mp is None else figure.mp - mp_floor(referee, figure)
        if mp := max(0, min(each.mp, left)):
            figure.mp = (figure.mp or 0) - mp
            referee.tell(figure, DRAINED(who=who, n=mp), each.section, "wound")
        referee.rules.notify(hooks.harm.POINTS_LOST, referee, replace(each, lp=lp, mp=mp))
    for each in hurts:
        await referee.rules.react(hooks.harm.HURT, referee, each)
        await check_dials(referee, each.figure, each.fatal_by)


def _is_spared(referee: Referee, hurt: Hurt) -> bool:
    if spared := any(referee.rules.gather(hooks.harm.SPARED, referee, hurt)):
        referee.tell(hurt.figure, NO_EFFECT(who=referee.name(hurt.figure)), "17.3")
    return spared


def run_out(figure: Figure) -> bool:
    return figure.lp <= 0 or (figure.mp is not None and figure.mp <= 0)


def is_fatal(scene: Scene, figure: Figure) -> bool:
    ruled = scene.rules.provides(hooks.harm.FATAL)
    return scene.rules.provider(hooks.harm.FATAL)(scene, figure) if ruled else run_out(figure)


async def check_dials(referee: Referee, figure: Figure, section: str = "8.10") -> None:
    if figure.on_board and run_out(figure) and not KNOCKED_OUT[figure]:
        await referee.rules.provider(hooks.harm.REACHING_ZERO, eliminate)(referee, figure, section)


def restore(referee: Referee, figure: Figure, mp: int) -> None:
    gained = min(mp, (referee.sheet(figure).mp or 0) - (figure.mp or 0))
    if figure.mp is not None and gained > 0:
        figure.mp += gained
        referee.tell(figure, RESTORED(who=referee.name(figure), n=gained), tone="heal")
        referee.rules.notify(hooks.harm.DIALS_ADJUSTED, referee, figure)


def heal(referee: Referee, figure: Figure, lp: int) -> None:
    gained = min(lp, referee.sheet(figure).lp - figure.lp)
    if gained > 0:
        figure.lp += gained
        referee.tell(figure, HEALED(who=referee.name(figure), n=gained), tone="heal")
        referee.rules.notify(hooks.harm.DIALS_ADJUSTED, referee, figure)


async def eliminate(referee: Referee, figure: Figure, section: str = "8.10") -> None:
    referee.as_it_fell[figure.id] = structs.replace(figure, items=list(figure.items))
    take_off(referee, figure, "eliminated")
    section = "11.7" if figure.lp > 0 and run_out(figure) else section
    referee.tell(figure, ELIMINATED(who=referee.name(figure)), section, "death")
    await referee.rules.react(hooks.harm.ELIMINATED, referee, figure)


def take_off(referee: Referee, figure: Figure, status: Status) -> None:
    """The figure stays in the state, so that a paused action or an override can still name it."""
    figure.status, figure.prone, figure.dropped = status, False, []
    figure.conditions, figure.sunk, figure.skips = [], "", 0
    figure.helpless, figure.carrier, BONUSES[figure] = False, "", ()
    KNOCKED_OUT.pop(figure)
    referee.state.hidden_monsters.pop(figure.id, None)
    referee.end_move(figure)


def rearm(referee: Referee) -> None:
    """What was dropped comes back as soon as no enemy is adjacent (8.12, 8.14)."""
    for figure in referee.on_board():
        if figure.dropped and can_rearm(referee, figure):
            pick_up_dropped(referee, figure)


def can_rearm(scene: Scene, figure: Figure) -> bool:
    return not (_may_be_engaged(scene, figure) or scene.enemies_beside(figure))


def _may_be_engaged(scene: Scene, figure: Figure) -> bool:
    """With miniatures, only people can tell for as long as any enemy is in play."""
    enemies = (other for other in scene.on_board() if scene.are_enemies(other, figure))
    return scene.miniatures and any(not enemy.helpless for enemy in enemies)


def pick_up_dropped(referee: Referee, figure: Figure) -> None:
    items = tuple(term(referee.content.items[item].name) for item in figure.dropped)
    figure.dropped = []
    referee.tell(figure, REARMED(who=referee.name(figure), items=items), "8.12")

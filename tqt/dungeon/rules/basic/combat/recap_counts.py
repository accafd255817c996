"""Keeps count of what each adventurer does and suffers, for the recap.

The counts are in the state and not in the log, so whatever takes an action back takes them back.
Only what the party could see is counted.
"""

from collections.abc import Callable

from tqt.dungeon.model.cards import CROWN, KITE, SKULL
from tqt.dungeon.model.state import Figure, RecapCounts
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.hooks.dice import Purpose
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.referee import Referee
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Roll
from tqt.engine.words import gettext_noop as _

rule = Rule("deeds", _("Recap"), "")

# What a face is worth to an adventurer (8.5, 8.7, 8.11, 8.13).
HITS = {SKULL: 1, CROWN: 1}
BLOCKS = {KITE: 1, CROWN: 2}


def _of(referee: Referee, seat: str) -> RecapCounts:
    return referee.state.recap_counts.setdefault(seat, RecapCounts())


def fumbled(referee: Referee, figure: Figure) -> None:
    if figure.is_adventurer:
        _of(referee, figure.id).fumbles += 1


def rolled(
    referee: Referee,
    figure: Figure,
    purpose: Purpose,
    dice: Callable[[], Roll],
    faces: tuple[str, ...],
) -> None:
    """The dice as they first fell: a reroll is skill, not luck."""
    if not (figure.is_adventurer and faces) or referee.context.audience:
        return
    if purpose == "fumble":
        fumbled(referee, figure)
    elif purpose not in ("move", "test") and dice().die == referee.content.combat_die:
        counts = _of(referee, figure.id)
        if purpose in ("defense", "cover"):
            counts.defense_dice += len(faces)
            counts.blocks += sum(BLOCKS.get(face, 0) for face in faces)
        else:
            counts.attack_dice += len(faces)
            counts.hits += sum(HITS.get(face, 0) for face in faces)


def suffered(referee: Referee, victim: Figure, lp: int) -> None:
    """A wound, as far as it can be counted with no knowledge of who dealt it."""
    victim.slayer = ""
    if victim.is_adventurer and lp:
        _of(referee, victim.id).taken += lp


@rule.on(hooks.harm.POINTS_LOST)
def wounded(referee: Referee, loss: Hurt) -> None:
    victim, dealer = loss.figure, loss.dealer
    suffered(referee, victim, loss.lp)
    if not (dealer and dealer.friendly and referee.is_seen(victim)) or dealer is victim:
        return
    counts = _of(referee, dealer.seat)
    if victim.friendly:
        counts.stray += loss.lp
        return
    counts.dealt += loss.lp
    counts.by_servants += 0 if dealer.is_adventurer else loss.lp
    if harm.run_out(victim):
        victim.slayer = dealer.seat


def overruled(figure: Figure) -> None:
    if not harm.run_out(figure):
        figure.slayer = ""

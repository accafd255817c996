"""Natural Movement (H6.1)."""

from collections.abc import Iterator
from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving import movement
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Opening
from tqt.dungeon.rules.hooks.movement import Stride
from tqt.dungeon.rules.hooks.routes import Gait
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "natural",
    _("Natural Movement"),
    "H6.1",
    about=_("With no enemy about, adventurers move their full distance without rolling."),
    reads=("tense",),
)

NATURAL = "natural"
TENSION = Tally("tension")
"""1 once Tense Movement is imposed, and -1 once it is lifted. Until then the adventure decides."""
HUSH = Tally("hush")
"""The fewest points that the move in progress can have left and still be unheard."""

IMPOSE = phrase("natural.impose", _("Impose Tense Movement"))
ALLOW = phrase("natural.allow", _("Allow Natural Movement"))
IMPOSED = phrase("natural.imposed", _("The air grows tense: every move must be rolled for."))
ALLOWED = phrase("natural.allowed", _("With no enemy about, moves need no roll again."))
BY_HAND = phrase(
    "badge.natural", _("Natural Movement: up to %(n)s with no roll, and unheard up to %(quiet)s")
)
PAST_A_TRAP = phrase(
    "natural.past-a-trap",
    _("No free path of the squares left leads there. Passing a known trap takes a rolled move."),
)


def _is_imposed(scene: Scene) -> bool:
    return (TENSION[scene.state] or scene.adventure.tense) > 0


def _is_calm(scene: Scene) -> bool:
    # A monster in the dark must not give itself away by changing how the party moves.
    return not (_is_imposed(scene) or scene.known_threats())


@rule.on(hooks.movement.UNROLLED_MOVES)
def stroll(scene: Scene, figure: Figure) -> Iterator[Move]:
    """The best that its Tense roll could bring (H6.1·A)."""
    if figure.is_adventurer and _is_calm(scene):
        dice, most = movement.move_dice(scene, figure).value, movement.max_move(scene, figure)
        if points := min(most, dice * movement.ONE_DIE_CROWN) if dice < 2 else most:
            yield Move(figure.id, points, way=NATURAL)


@rule.on(hooks.sheets.BADGES)
def reminder(scene: Scene, figure: Figure) -> Iterator[Badge]:
    for move in stroll(scene, figure) if scene.miniatures and figure.on_board else ():
        points = int(movement.adjusted(scene, figure, move).points)
        yield Badge("move", BY_HAND(n=points, quiet=points // 2), good=True, sheet_only=True)


def _hush(move: Move) -> int:
    return int(move.points - move.points // 2)


@rule.on(hooks.movement.MOVE_BEGINS)
def note_allowance(referee: Referee, move: Move) -> None:
    HUSH[referee.state] = _hush(move) if move.way == NATURAL else 0


@rule.on(hooks.routes.GAITS)
def gait(scene: Scene, figure: Figure) -> Iterator[Gait]:
    begun = scene.open_move(figure)
    move = begun or next(iter(stroll(scene, figure)), None)
    if move and move.way == NATURAL:
        hush = HUSH[scene.state] if begun else _hush(move)
        traps = [t for t in scene.known_traps() if any(map(scene.is_revealed, t.squares))]
        miss = Reason(PAST_A_TRAP(), "H6.1·D") if traps else None
        yield Gait(wary=True, quiet=None if move.noisy else move.points - hush, miss=miss)


async def _listen(referee: Referee, figure: Figure) -> None:
    move = referee.open_move(figure)
    if move and move.way == NATURAL and not move.noisy and move.points < HUSH[referee.state]:
        move.noisy = True
        await make_noise(referee, figure, "H6.1·C")


@rule.on(hooks.movement.STEPPED)
async def after_a_step(referee: Referee, stride: Stride) -> None:
    await _listen(referee, stride.figure)


@rule.on(hooks.exploring.OPENED)
async def after_a_door(referee: Referee, opening: Opening) -> None:
    if opening.figure:
        await _listen(referee, opening.figure)


@rule.on(hooks.actions.ASIDES)
def offer_tension(scene: Scene, seat: str) -> Iterator[Offer]:
    if seat == MASTER:
        verb, label = ("tension:off", ALLOW()) if _is_imposed(scene) else ("tension:on", IMPOSE())
        look = Look(label, "dice", "heroic")
        yield Offer(verb, hooks.aside(seat), seat, label, tool=True, look=look)


@rule.on(hooks.verb("tension"))
async def rule_on_tension(referee: Referee, command: Command) -> None:
    _set_tension(referee, on=command.verb == "tension:on")


class Tension(Effect, frozen=True):
    """Imposes Tense Movement on the party, or lifts it (H6.1·B)."""

    on: Annotated[
        bool, about(_("Tense Movement is in force"), on_cards=About(_("Imposed, and not lifted")))
    ] = True

    label = _("Start or lift Tense Movement")
    group = headings.MOVING
    card_label = _("Tense Movement")
    sentence = _("Movement is Tense from now on.")
    order = 33, 31
    requires = rule.id
    needs_target = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        _set_tension(referee, on=self.on)

    def wording(self, say: Say) -> Message:
        return say(self.sentence if self.on else _("Natural Movement is allowed again."))


def _set_tension(referee: Referee, *, on: bool) -> None:
    if on != _is_imposed(referee):
        TENSION[referee.state] = 1 if on else -1
        referee.log(IMPOSED() if on else ALLOWED(), "H6.1·B", "ruling")

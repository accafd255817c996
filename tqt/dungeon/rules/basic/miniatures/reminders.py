"""What the board would settle by itself, and people with miniatures must do or say."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm, weapons
from tqt.dungeon.rules.basic.combat.fumbles import UNSHOVED
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule("reminders", _("Miniatures on the table"), "19.1")

REARM = phrase("rearm", _("%(who)s picks up what was knocked away"))
PICK_UP = phrase("button.rearm", _("Pick up weapon"))
ONCE_CLEAR = phrase("rearm.hint", _("Once no enemy is adjacent."))
LEADS = phrase("by-hand.lost", _("The Warlock makes this move for %(who)s, on the board."))
SHOVES = phrase(
    "by-hand.shoves",
    ngettext(
        "The Warlock may shove %(n)s friend that %(who)s passes, by one square.",
        "The Warlock may shove %(n)s friends that %(who)s passes, by one square each.",
    ),
)
SHOOTS = phrase("badge.shoots", _("Shoots only at what it can see, and with no enemy adjacent"))
RANGE = phrase("badge.range", _("%(weapon)s: a range of %(n)s squares"))

REMINDED = Tally("reminded")
"""The table has been told which of its rules are left to people."""


@rule.on(hooks.actions.ACTIONS)
def offer_rearming(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if scene.miniatures and figure.dropped:
        label, look = REARM(who=scene.name(figure)), Look(PICK_UP(), "hand", hint=ONCE_CLEAR())
        yield Offer("rearm", figure.id, figure.seat, label, look=look)


@rule.on(hooks.verb("rearm"))
async def rearm(referee: Referee, command: Command) -> None:
    harm.pick_up_dropped(referee, referee.state.figures[command.subject])


@rule.on(hooks.turns.SETTLED)
async def move_by_hand(referee: Referee, _nothing: None) -> None:
    """With no map the roll is all there is to a move."""
    if not referee.has_map:
        referee.state.move = None


@rule.on(hooks.movement.MOVE_BEGINS)
def fumbled_move(referee: Referee, move: Move) -> None:
    figure = referee.state.figures[move.figure]
    if referee.has_map or not move.points:
        return
    if move.lost:
        referee.tell(figure, LEADS(who=referee.name(figure)), "6.14", "reminder")
    if UNSHOVED.pop(figure):
        referee.tell(figure, SHOVES(who=referee.name(figure), n=move.shoves), "6.16", "reminder")


@rule.on(hooks.turns.SETTLED)
async def rules_left_to_people(referee: Referee, _nothing: None) -> None:
    if referee.miniatures and not REMINDED[referee.state]:
        for reason in referee.rules.gather(hooks.positions.BY_HAND, referee, None):
            referee.log(reason.message, reason.rule, "reminder")
    REMINDED[referee.state] = referee.miniatures


@rule.on(hooks.sheets.BADGES)
def limits_of_a_shot(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if scene.miniatures and (ranged := weapons.for_shots(scene, figure).values()):
        yield Badge("shoot", SHOOTS(), sheet_only=True)
        for item in ranged:
            if item.range is not None:
                text = RANGE(weapon=term(item.name), n=item.range)
                yield Badge("shoot", text, good=True, sheet_only=True)

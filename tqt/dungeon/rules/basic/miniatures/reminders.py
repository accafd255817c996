"""What the board would settle by itself, and people with miniatures must do or say."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.scene import Referee, Scene
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("reminders", _("Miniatures on the table"), "19.1")

REARM = phrase("rearm", _("%(who)s picks up what was knocked away"))
PICK_UP = phrase("button.rearm", _("Pick up weapon"))
ONCE_CLEAR = phrase("rearm.hint", _("Once no enemy is adjacent."))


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

"""The Euphoria Effect (H26)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "euphoria",
    _("Euphoria"),
    "H26",
    about=_("Two crowns in an attack draw a Heroic card, to be played at once."),
    brings=(fate.rule,),
)

DRAW = phrase("euphoria.draw", _("Euphoria: %(who)s draws a Heroic card"))
EUPHORIA = phrase("euphoria.button", _("Euphoria"))


@rule.on(hooks.dice.FACES_FINAL)
async def elation(referee: Referee, thrown: Throw) -> None:
    figure = thrown.figure
    if thrown.purpose == "attack" and figure.is_adventurer and thrown.faces.count(CROWN) >= 2:
        fate.draw_heroic(referee, figure, "H26.1", hurried=True)


@rule.on(hooks.actions.TOOLS)
def offer_draw(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """For two crowns that the app did not see, since only a dial or the outcome was entered."""
    if scene.miniatures and figure.is_adventurer and figure.on_board:
        label, look = DRAW(who=scene.name(figure)), Look(EUPHORIA(), "cards")
        yield Offer("euphoria", figure.id, MASTER, label, tool=True, look=look)


@rule.on(hooks.verb("euphoria"))
async def by_ruling(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    acting = figure.seat not in referee.state.played
    fate.draw_heroic(referee, figure, "H26.1", hurried=True, acting=acting)

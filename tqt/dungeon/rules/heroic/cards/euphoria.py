"""The Euphoria Effect (H26)."""

from tqt.dungeon.model.cards import CROWN
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.scene import Referee
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "euphoria",
    _("Euphoria"),
    "H26",
    about=_("Two crowns in an attack draw a Heroic card, to be played at once."),
    brings=(fate.rule,),
)


@rule.on(hooks.dice.FACES_FINAL)
async def elation(referee: Referee, thrown: Throw) -> None:
    figure = thrown.figure
    if thrown.purpose == "attack" and figure.is_adventurer and thrown.faces.count(CROWN) >= 2:
        fate.draw_heroic(referee, figure, "H26.1", hurried=True)

"""The skill of Heroic Cards (S32.6). `heroic/fate.py` plays them."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("heroic_cards", _("Heroic Cards"), "S32.6")

LOW = 2
DEALT = Names("heroic_cards_dealt", lasts=True)
"""The occasions that have had their card: "start", "lp" and "mp"."""
ABOVE = Names("heroic_cards_above")
"""The dials that have stood above `LOW`, and so can fall to it."""

DEAL = phrase("fate.deal", _("Deal a Heroic card to %(who)s"))
CARD = phrase("fate.deal-button", _("Heroic card"))


@rule.on(hooks.turns.SETTLED)
async def deal(referee: Referee, _nothing: None) -> None:
    for figure in referee.adventurers():
        if rule.id not in KNOWN[figure]:
            continue
        dials = {"lp": figure.lp, "mp": figure.mp or 0}
        ABOVE[figure] = [d for d in dials if dials[d] > LOW or d in ABOVE[figure]]
        for reason in ("start", *(dial for dial in ABOVE[figure] if dials[dial] <= LOW)):
            if reason not in DEALT[figure]:
                DEALT.add(figure, reason)
                fate.draw_heroic(referee, figure, "S32.6", hurried=reason != "start", kept=True)


@rule.on(hooks.actions.TOOLS)
def offer_card(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.on_board and rule.id in KNOWN[figure]:
        label, look = DEAL(who=scene.name(figure)), Look(CARD(), "cards")
        yield Offer("deal_heroic", figure.id, MASTER, label, tool=True, look=look)


@rule.on(hooks.verb("deal_heroic"))
async def by_ruling(referee: Referee, command: Command) -> None:
    fate.draw_heroic(referee, referee.state.figures[command.subject], "19.1", hurried=False)

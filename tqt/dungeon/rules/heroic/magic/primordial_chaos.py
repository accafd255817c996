"""Primordial Chaos Spells (H27). Their cards make them free, and good for one casting (S33.2)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells import dealing
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "primordial_chaos",
    _("Primordial Chaos Spells"),
    "H27",
    about=_("Antagonists who cast also hold a spell that is free, and cast only once."),
)

DEAL = phrase("deal.primordial-chaos", _("Deal a Primordial Chaos spell"))
ONE = phrase("one.primordial-chaos", _("a Primordial Chaos spell"))


@rule.on(hooks.adventure.CHAOS_DEALT)
def deal(referee: Referee, figure: Figure) -> None:
    if figure.rank == "antagonist":
        dealing.deal(referee, figure, "primordial", "chaos", ONE(), "H27.1")


@rule.on(hooks.actions.TOOLS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.rank == "antagonist":
        yield from dealing.tool(scene, figure, "deal_chaos", DEAL(), by_element=False)


@rule.on(hooks.verb("deal_chaos"))
async def by_ruling(referee: Referee, command: Command) -> None:
    deal(referee, referee.state.figures[command.subject])

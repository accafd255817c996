"""A player's standing answer to a reaction, such as always or never, so that nobody is asked."""

from collections.abc import Iterator
from typing import Literal

from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.sheets import Reflex
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("reflexes", _("Errors play as well"), "19.1")

Setting = Literal["ask", "always", "never"]
ALWAYS, NEVER = Names("always"), Names("never")
PICKED = Names("reflex_picks")
"""For the reflexes that have choices of their own, each as "reflex:choice"."""
SET = phrase("reflex.set", _("Change when %(who)s uses %(what)s"))
YES, NO = phrase("reflex.yes", _("Yes")), phrase("reflex.no", _("No"))
SETTINGS = (
    ("always", phrase("reflex.always", _("Always"))()),
    ("ask", phrase("reflex.ask", _("Ask"))()),
    ("never", phrase("reflex.never", _("Never"))()),
)


def setting(figure: Figure, reflex: str) -> Setting:
    return "always" if reflex in ALWAYS[figure] else "never" if reflex in NEVER[figure] else "ask"


def choices(reflex: Reflex) -> tuple[tuple[str, Message], ...]:
    return reflex.choices or SETTINGS


def chosen(figure: Figure, reflex: Reflex) -> str:
    """A choice that is not to be had just now gives way to the default."""
    if not reflex.choices:
        return setting(figure, reflex.id)
    ids = [id for id, _name in reflex.choices]
    return next((id for id in ids if f"{reflex.id}:{id}" in PICKED[figure]), ids[0])


async def wanted(
    referee: Referee,
    figure: Figure,
    reflex: str,
    question: Message,
    section: str,
    *,
    personal: bool = False,
) -> bool:
    """Whether a figure uses a reflex now. Its player is asked unless they have said beforehand."""

    def options() -> list[Option]:
        yes, no = Option("yes", YES()), Option("no", NO())
        choices = {"ask": [yes, no], "always": [yes], "never": [no]}
        return choices[setting(figure, reflex)] if figure.on_board else [no]

    choice = await referee.context.choose(
        reflex, figure.seat, question, options, section, personal=personal
    )
    return choice is not None and choice.id == "yes"


def reflex_offers(scene: Scene, figure: Figure) -> Iterator[Offer]:
    for reflex in scene.rules.gather(hooks.sheets.REFLEXES, scene, figure):
        verb, label = f"reflex:{reflex.id}", SET(who=scene.name(figure), what=reflex.name)
        values = list(dict(choices(reflex)))
        yield Offer(verb, figure.id, figure.seat, label, values=values, tool=True, personal=True)


@rule.on(hooks.verb("reflex"))
async def set_reflex(referee: Referee, command: Command) -> None:
    figure, id = referee.state.figures[command.subject], command.verb.partition(":")[2]
    if any(
        r.choices
        for r in referee.rules.gather(hooks.sheets.REFLEXES, referee, figure)
        if r.id == id
    ):
        others = [each for each in PICKED[figure] if not each.startswith(f"{id}:")]
        PICKED[figure] = [*others, f"{id}:{command.value}"]
        return
    for mark in (ALWAYS, NEVER):
        mark.discard(figure, id)
        if mark.name == command.value:
            mark.add(figure, id)

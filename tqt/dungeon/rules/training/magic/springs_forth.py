"""Magic Springs Forth (S33.5). Part of the Primordial Spells."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells import dealing, decks
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase

rule = Rule("springs_forth", _("Magic Springs Forth"), "S33.5")

SKILL = "magic_springs_forth"
TURNS = 2

LOW = Tally("at_last_lp", lasts=True)
"""It was at 1 LP or less when last looked at."""
FLEETING = Names("fleeting_spells", lasts=True)
"""Each such card, with how many turns it may still see begin: "id:2"."""

ONE = phrase("one.primordial", _("a Primordial spell"))
FADES = phrase("springs.fades", _("The spell that sprang forth for %(who)s fades unused."))
WITHIN = phrase(
    "badge.springs",
    ngettext(
        "A spell has sprung forth, and fades unless cast by the end of their next turn",
        "A spell has sprung forth, and fades unless cast within their next %(n)s turns",
    ),
)
LAST_CHANCE = phrase("badge.springs-last", _("The spell that sprang forth fades as this turn ends"))


def _fleeting(figure: Figure) -> dict[str, int]:
    return {id: int(turns) for id, turns in (each.split(":") for each in FLEETING[figure])}


def _keep(figure: Figure, cards: dict[str, int]) -> None:
    FLEETING[figure] = (f"{id}:{turns}" for id, turns in cards.items() if id in (figure.hand or ()))


@rule.on(hooks.adventure.ADVENTURER_ENTERS)
def set_out(referee: Referee, figure: Figure) -> None:
    """To set out with 1 LP is not to fall to it."""
    LOW[figure] = figure.lp <= 1


@rule.on(hooks.turns.SETTLED)
async def spring(referee: Referee, _nothing: None) -> None:
    """Read off the dial, so that a Blood Spell's cost and the EW's ruling count as a wound does."""
    for figure in referee.adventurers():
        cards = _fleeting(figure)
        fell, LOW[figure] = figure.lp <= 1 and not LOW[figure], figure.lp <= 1
        if fell and SKILL in KNOWN[figure] and referee.sheet(figure).magic:
            drawn = dealing.deal(referee, figure, "primordial", dealing.ANY, ONE(), "S33.5")
            cards |= {drawn: TURNS} if drawn else {}
        _keep(figure, cards)


@rule.on(hooks.turns.TURN_BEGINS)
async def run_down(referee: Referee, figure: Figure) -> None:
    _keep(figure, {id: max(0, turns - 1) for id, turns in _fleeting(figure).items()})


@rule.on(hooks.turns.TURN_ENDS)
async def fade(referee: Referee, figure: Figure) -> None:
    for id, turns in _fleeting(figure).items():
        if not turns and id in (figure.hand or ()):
            decks.discard(referee, figure, id)
            referee.tell(figure, FADES(who=referee.name(figure)), "S33.5")


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    for turns in _fleeting(figure).values():
        text = WITHIN(n=turns) if turns else LAST_CHANCE()
        yield Badge("magic", text, good=True, lifts=FLEETING.name)

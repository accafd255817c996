"""How the EW comes by Ill-Fated cards (H29). `fate.py` plays them."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import FUMBLE
from tqt.dungeon.model.marks import Tally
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
    "ill_fated",
    _("Ill-Fated cards"),
    "H29",
    about=_("Double fumbles give the Warlock cards to play against the party."),
    brings=(fate.rule,),
)

USUAL_PARTY = 4

DEALT = Tally("ill_fated_dealt", lasts=True)
"""The first hand is drawn, so an adventure that follows with no rest brings no other."""

DISCARDS = phrase("fate.discards", _("With fewer adventurers, the Warlock discards a card."))
DRAW = phrase("fate.draw", _("Draw an Ill-Fated card"))


@rule.on(hooks.adventure.ADVENTURE_BEGINS)
async def first_hand(referee: Referee, _nothing: None) -> None:
    if not DEALT[referee.state]:
        DEALT[referee.state] = 1
        for _extra in referee.adventurers()[USUAL_PARTY:]:
            fate.draw_ill_fated(referee, "H29")


@rule.on(hooks.adventure.ADVENTURER_ENTERS)
def one_more(referee: Referee, figure: Figure) -> None:
    """A latecomer counts as one who was there for the first hand would have."""
    if referee.state.round and len(referee.adventurers()) > USUAL_PARTY:
        fate.draw_ill_fated(referee, "H29")


@rule.on(hooks.dice.FACES_FINAL)
async def double_fumble(referee: Referee, thrown: Throw) -> None:
    if thrown.figure.is_adventurer and thrown.faces.count(FUMBLE) >= 2:
        fate.draw_ill_fated(referee, "H29")


@rule.on(hooks.dice.ROLLED)
async def outside_a_fight(referee: Referee, thrown: Throw) -> None:
    """These rolls cannot be changed afterwards, so they stand at once."""
    if thrown.purpose in ("move", "test"):
        await double_fumble(referee, thrown)


@rule.on(hooks.turns.SETTLED)
async def keep_no_surplus(referee: Referee, _nothing: None) -> None:
    state = referee.state
    if state.phase != "playing":
        return
    while len(hand := fate.ILL_FATED[state]) > len(referee.adventurers()):
        fate.ILL_FATED.discard(state, referee.context.chance.pick(hand))
        referee.log(DISCARDS(), "H29")


@rule.on(hooks.actions.ASIDES)
def offer_draw(scene: Scene, seat: str) -> Iterator[Offer]:
    """For a double fumble whose dice the app did not see."""
    if seat == MASTER:
        look = Look(DRAW(), "cards", "heroic")
        yield Offer("draw_ill_fated", hooks.aside(seat), seat, DRAW(), tool=True, look=look)


@rule.on(hooks.verb("draw_ill_fated"))
async def by_ruling(referee: Referee, command: Command) -> None:
    fate.draw_ill_fated(referee, "19.1")

"""What a figure does by reaching some square, where only people know the squares.

It draws a treasure card (17.4), picks up a fallen friend's gear (12.5), gets out of a pit or from
under rocks (16.2, 16.6, 16.7), or leaves the dungeon (17.6).
"""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.book.belongings import signed
from tqt.dungeon.rules.basic.combat.harm import take_off
from tqt.dungeon.rules.basic.exploring import pits, treasure
from tqt.dungeon.rules.basic.moving import walking
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, why_helpless
from tqt.dungeon.rules.basic.spells.powers import MULTI_PURPOSE
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason, Value
from tqt.engine.hooks import Rule
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("book_exploring", _("Playing from the Book"), "17.4")

DRAW = phrase("book.draw", _("%(who)s draws a treasure card"))
DREW = phrase("book.drew", _("%(who)s draws a treasure card."))
DRAW_BUTTON = phrase("book.draw.button", _("Draw a treasure card"))
NO_DECK = phrase("book.no-treasure-deck", _("The treasure deck has no cards."))
PICK_UP = phrase("book.pick-up", _("Pick up dropped gear"))
LEAVE_BUTTON = phrase("book.leave.button", _("Leave the dungeon"))
AT_THE_EXIT = phrase("book.leave.hint", _("From an exit. The adventure ends when all have left."))
STILL_DOWN = phrase("book.still-down", _("%(who)s must get out first."))
GET_OUT = phrase("book.get-out", _("%(who)s gets out"))
CLIMBED = phrase("book.climbed", _("%(who)s is out of the pit."))
OUT_OF_THE_PIT = phrase("book.climb.button", _("Out of the pit"))
WAYS_OUT = {
    "pit": (OUT_OF_THE_PIT, phrase("book.climb.hint", _("From its next turn on."))),
    "deep_pit": (
        OUT_OF_THE_PIT,
        phrase("book.climb-deep.hint", _("After a lost turn, with a friend's help.")),
    ),
    "buried": (
        phrase("book.dig.button", _("Dug out")),
        phrase("book.dig.hint", _("Once a friend is adjacent.")),
    ),
}


@rule.on(hooks.actions.ACTIONS)
def offers(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if scene.tracks(figure):
        return
    who, id, seat = scene.name(figure), figure.id, figure.seat
    if figure.sunk:
        label, hint = WAYS_OUT[figure.sunk]
        yield Offer("get_out", id, seat, GET_OUT(who=who), look=Look(label(), "up", hint=hint()))
    if not figure.is_adventurer:
        return
    helpless = why_helpless(scene, figure)
    barred = helpless or (None if treasure.deck(scene) else Reason(NO_DECK(), "17.4"))
    look = Look(DRAW_BUTTON(), "cards", "search")
    yield Offer("draw_treasure", id, seat, DRAW(who=who), barred=barred, look=look)
    owners = (owner for _at, owner, _items in scene.state.piles)
    names: dict[Value, Message] = {owner: scene.seat_name(owner) for owner in owners}
    if names:
        barred = objection(scene, figure, "special", MULTI_PURPOSE)
        title, look = (
            treasure.LABELS["pile"](who=who),
            Look(PICK_UP(), "hand", "special", None, names),
        )
        yield Offer("pick_up_gear", id, seat, title, values=names, barred=barred, look=look)
    barred = helpless or (Reason(STILL_DOWN(who=who), "16.6") if figure.sunk else None)
    look = Look(LEAVE_BUTTON(), "exit", "special", AT_THE_EXIT())
    yield Offer("leave_dungeon", id, seat, walking.LEAVE(who=who), barred=barred, look=look)


@rule.on(hooks.verb("draw_treasure"))
async def draw(referee: Referee, command: Command) -> None:
    """The search has cost the action, and the EW has said that this place gives a card."""
    figure = referee.state.figures[command.subject]
    referee.log(signed(command, DREW(who=referee.name(figure))), "17.4")
    await treasure.draw_card(referee, figure)


@rule.on(hooks.verb("pick_up_gear"))
async def pick_up(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "special", MULTI_PURPOSE)
    referee.log(treasure.LABELS["pile"](who=referee.name(figure)), "12.5")
    await treasure.take_piles(referee, figure, lambda _at, owner: owner == command.value)


@rule.on(hooks.verb("leave_dungeon"))
async def leave(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    if not await walking.may_depart(referee, figure):
        return
    take_off(referee, figure, "left")
    referee.log(signed(command, walking.LEFT(who=referee.name(figure))), "17.6")


@rule.on(hooks.verb("get_out"))
async def get_out(referee: Referee, command: Command) -> None:
    _free(referee, referee.state.figures[command.subject])


@rule.on(hooks.turns.SETTLED)
async def climb_with_the_move(referee: Referee, _nothing: None) -> None:
    """With no map a move has no steps, so its roll is enough to take a figure out of its pit."""
    move = referee.state.move
    if move and not referee.has_map and move.points >= 1:
        figure = referee.state.figures[move.figure]
        if figure.in_pit:
            _free(referee, figure)


def _free(referee: Referee, figure: Figure) -> None:
    say, section = (CLIMBED, "16.6") if figure.in_pit else (pits.DUG_OUT, "16.2")
    figure.sunk = ""
    pits.JUST_FELL.pop(figure)
    referee.tell(figure, say(who=referee.name(figure)), section, "heal")

"""The Move Phase: walking, turning a card, Dead Ends and Quest Cards."""

from collections.abc import Iterator

from tqt.engine.commands import Command, Offer, Reason, Square
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term
from tqt.questcards import hooks
from tqt.questcards.basic import engaging, spoils, turns
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Player

rule = Rule("moving", _("Move Phase"), "")

TURN_CARD = phrase("qc.turn-card", _("%(who)s turns a card"))
TURNED = phrase("qc.turned", _("%(who)s turns up: %(card)s."))
WALK = phrase("qc.walk", _("%(who)s moves"))
WALKS = phrase("qc.walks", _("%(who)s moves."))
STAY = phrase("qc.stay", _("Stay put"))
STAYS = phrase("qc.stays", _("%(who)s stays put."))
NO_WAY = phrase("qc.no-way", _("No path of empty spaces leads there."))
WHICH_SIDE = phrase("qc.which-side", _("From which side does %(who)s come at it?"))
SIDES = {
    (0, -1): phrase("qc.side.before", _("The row before it")),
    (0, 1): phrase("qc.side.after", _("The row after it")),
    (-1, 0): phrase("qc.side.left", _("The column before it")),
    (1, 0): phrase("qc.side.right", _("The column after it")),
}
ELSEWHERE = phrase("qc.side.end", _("The end of the board"))
CLEARED = phrase("qc.cleared", _("That would block the way, so the Dead End is removed."))


@rule.on(hooks.ORGANIZING)
def offers(scene: Scene, player: Player) -> Iterator[Offer]:
    id, who, miss = player.id, scene.name(player), Reason(NO_WAY())
    if cards := scene.within_reach(player):
        yield Offer("turn", id, id, TURN_CARD(who=who), cards, miss=miss)
    if spaces := scene.reach(player)[1:]:
        yield Offer("walk", id, id, WALK(who=who), spaces, miss=miss)
    yield Offer("stay", id, id, STAY())


async def _set_out(referee: Referee) -> None:
    for player in referee.band:
        await referee.rules.react(hooks.MOVE_BEGINS, referee, player)


@rule.on(hooks.verb("stay"))
async def stay(referee: Referee, command: Command) -> None:
    await _set_out(referee)
    referee.log(STAYS(who=referee.name(command.subject)))
    await turns.end_turn(referee)


@rule.on(hooks.verb("walk"))
async def walk(referee: Referee, command: Command) -> None:
    assert command.square
    await _set_out(referee)
    referee.log(WALKS(who=referee.name(command.subject)))
    spoils.move(referee, referee.band, command.square)
    await referee.rules.react(hooks.WALKED, referee, referee.state.players[command.subject])
    await turns.end_turn(referee)


@rule.on(hooks.verb("turn"))
async def turn_card(referee: Referee, command: Command) -> None:
    player, square = referee.state.players[command.subject], command.square
    assert square
    await _set_out(referee)
    spoils.move(referee, referee.band, await _approach(referee, player, square))
    lying, card = referee.lying(square), referee.card(square)
    assert lying
    lying.face_up, referee.state.last_seen = True, ""
    referee.log(TURNED(who=referee.name(player), card=term(card.name)), "reveal")
    if card.fights:
        await engaging.begin(referee, square)
        return
    if card.type == "quest":
        await spoils.claim(referee, square, referee.band)
    else:
        referee.state.last_seen = lying.card
        if _blocked(referee):
            referee.state.board.remove(lying)
            referee.log(CLEARED())
    await turns.end_turn(referee)


async def _approach(referee: Referee, player: Player, square: Square) -> Square:
    """The nearest space beside the card. It is a choice only where it cannot be walked back."""
    beside = [space for space in referee.reach(player) if space in referee.layout.ways[square]]
    if beside[0] == player.space:
        return player.space
    cards = {each.square for each in referee.state.board}
    sides: list[Square] = []
    for space in beside:
        if space not in referee.layout.reach(sides, cards):
            sides.append(space)
    options = [
        Option(str(n), SIDES.get((x - square[0], y - square[1]), ELSEWHERE)(), square=(x, y))
        for n, (x, y) in enumerate(sides)
    ]
    text = WHICH_SIDE(who=referee.name(player))
    return sides[int(await referee.choose("side", player, text, options.copy))]


def _blocked(scene: Scene) -> bool:
    """Face-down cards count as open, so the answer gives none of them away."""
    layout, board = scene.layout, scene.state.board
    reached = set(layout.reach(layout.starts, {each.square for each in board if each.face_up}))
    if scene.quest.goal == "return":
        return reached.isdisjoint(layout.far_sides)
    return any(each.square not in reached for each in board if not each.face_up)

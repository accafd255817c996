"""A card leaves the board: its Quest Points, and the Treasure Check."""

from tqt.engine.commands import Square
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term
from tqt.questcards import hooks
from tqt.questcards.basic import items, rolling
from tqt.questcards.scene import Referee
from tqt.questcards.state import Player

LEAST_TREASURE = 12

DEFEATED = phrase("qc.defeated", _("Defeated: %(card)s."))
WHOSE_POINTS = phrase("qc.whose-points", _("Who gets the Quest Points?"))
EARNS = phrase(
    "qc.earns", ngettext("%(who)s earns %(n)s Quest Point.", "%(who)s earns %(n)s Quest Points.")
)
CHECKS = phrase("qc.checks", _("%(who)s: Treasure Check"))
WITH_LEVEL = phrase("qc.with-level", _("+%(n)s for its Level; 12 finds an Item"))
NOTHING = phrase("qc.no-treasure", _("%(n)s: no treasure."))
NONE_LEFT = phrase("qc.none-left", _("%(n)s, but every Item worth that or less is taken."))
WHOSE_ITEM = phrase("qc.whose-item", _("Who gets %(item)s?"))


def move(referee: Referee, players: list[Player], space: Square) -> None:
    for player in players:
        for each in (player, *referee.rules.gather(hooks.CARGO, referee, player)):
            each.space = space


async def claim(referee: Referee, square: Square, takers: list[Player]) -> None:
    """Take the card off the board and move in. The first of the takers shares out."""
    state, lying, card = referee.state, referee.lying(square), referee.card(square)
    assert lying
    state.board.remove(lying)
    state.last_seen = lying.card
    for player in referee.players():
        player.dodged = [each for each in player.dodged if each != square]
    move(referee, takers, square)
    if card.fights:
        state.defeated.append(lying.card)
        referee.log(DEFEATED(card=term(card.name)), "reveal")
    if card.boss:
        state.boss_slain = True
        for player in takers:
            player.achieved |= referee.quest.goal == "boss"
    if card.quest_points and takers and not lying.paid:
        earner = await referee.choose_player("points", takers[0], WHOSE_POINTS(), takers)
        earner.quest_points += card.quest_points
        referee.log(EARNS(who=referee.name(earner), n=card.quest_points), "heal")


async def check_treasure(referee: Referee, level: int, takers: list[Player]) -> None:
    leader, chance = takers[0], referee.context.chance
    text = CHECKS(who=referee.name(leader))
    natural = sum(await rolling.throw(referee, "treasure", leader, text, 2, WITH_LEVEL(n=level)))
    total = natural + level
    if total >= LEAST_TREASURE and (cards := items.unclaimed(referee, total)):
        item = chance.pick(chance.pick(cards).sides)
        text = WHOSE_ITEM(item=referee.item_name(item))
        await items.gain(referee, await referee.choose_player("find", leader, text, takers), item)
    else:
        referee.log((NOTHING if total < LEAST_TREASURE else NONE_LEFT)(n=total))
    await referee.rules.react(hooks.TREASURE_CHECKED, referee, (leader, natural))

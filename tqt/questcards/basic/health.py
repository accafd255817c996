"""Wounds, healing and elimination."""

from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.questcards import hooks
from tqt.questcards.scene import Referee
from tqt.questcards.state import HEALTH, Player

WOUNDED = phrase("qc.wounded", _("%(who)s is wounded. Health: %(n)s."))
HEALED = phrase("qc.healed", _("%(who)s regains %(n)s Health."))
ELIMINATED = phrase("qc.eliminated", _("%(who)s is eliminated."))


def wound(referee: Referee, player: Player) -> None:
    player.health -= 1
    referee.log(WOUNDED(who=referee.name(player), n=player.health), "wound")
    if not player.health:
        fall(referee, player)


def fall(referee: Referee, player: Player) -> None:
    referee.rules.provider(hooks.REACHING_ZERO, eliminate)(referee, player)
    stand_down(referee, player)


async def heal(referee: Referee, player: Player, points: int) -> int:
    if gained := min(points, HEALTH - player.health):
        player.health += gained
        referee.log(HEALED(who=referee.name(player), n=gained), "heal")
        await referee.rules.react(hooks.HEALED, referee, player)
    return gained


def eliminate(referee: Referee, player: Player) -> None:
    """Its Items go back among the unclaimed."""
    player.status, player.health, player.items, player.wielded = "eliminated", 0, [], []
    referee.log(ELIMINATED(who=referee.name(player)), "death")


def stand_down(referee: Referee, player: Player) -> None:
    """Take a player out of the turn, with all that lasted only for it."""
    state = referee.state
    lists = [state.band, *state.groups]
    if engagement := state.engagement:
        lists += [engagement.engaged, engagement.waiting]
    for ids in lists:
        if player.id in ids:
            ids.remove(player.id)
    state.groups = [group for group in state.groups if len(group) > 1]
    unwind(player)


def unwind(player: Player) -> None:
    player.mended, player.used, player.hindrance, player.boosts = False, False, 0, []

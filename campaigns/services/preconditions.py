"""What must be true before a campaign is changed between adventures (17.8, 18.7)."""

from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Campaign, Outing, Player
from campaigns.services.chronicle import Refused


def under_way(campaign: Campaign) -> Outing | None:
    return campaign.outings.filter(settled=False).first()


def require_home(campaign: Campaign) -> None:
    if under_way(campaign):
        raise Refused(_("The party is on an adventure. That must wait for its summary (18.7)."))


def require_time_to_spare(campaign: Campaign, player: Player | None) -> None:
    """Players can do nothing between two adventures with no rest. The EW still can."""
    require_home(campaign)
    last = campaign.outings.last()
    if player and last and not last.rested:
        raise Refused(_("The party presses on without a rest, so there is no time for it (17.8)."))


def adventurer_for(campaign: Campaign, kind: str, player: Player | None) -> Adventurer:
    """No player means the EW, who acts for anyone."""
    adventurer = campaign.adventurers.get(kind=kind)
    if player and adventurer.player_id != player.pk:
        raise Refused(_("%s is not your adventurer.") % adventurer)
    return adventurer

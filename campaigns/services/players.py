"""The players, and the private links to their sheets."""

from django.core.validators import slug_re
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Player
from campaigns.models.campaign import new_link_key
from campaigns.services import seats
from campaigns.services.chronicle import Refused, writing

MOST_PLAYERS = 16


def token(player: Player) -> str:
    """Signed with the install's secret, so that neither a backup nor an export gives it away."""
    signature = salted_hmac("campaigns.link", player.key, algorithm="sha256").hexdigest()
    return f"{player.key}-{signature[:16]}"


def link(player: Player) -> str:
    return reverse("player", args=[token(player)])


def recognise(given: str) -> Player | None:
    # It may come from a cookie, which can hold characters that PostgreSQL cannot look for.
    if not slug_re.fullmatch(given):
        return None
    playing = Player.objects.filter(campaign__discarded=False).select_related("campaign")
    player = playing.filter(key=given.partition("-")[0]).first()
    return player if player and constant_time_compare(token(player), given) else None


def add(campaign: Campaign, name: str, kind: str = "") -> Player:
    name = " ".join(name.split())
    with writing(campaign):
        if not 0 < len(name) <= 40:
            raise Refused(_("A player needs a name, of at most 40 letters."))
        if campaign.players.filter(name=name).exists():
            raise Refused(_("There is a player called %s already.") % name)
        if campaign.players.count() >= MOST_PLAYERS:
            raise Refused(_("A campaign has room for %s players.") % MOST_PLAYERS)
        player = campaign.players.create(name=name)
        if kind:
            _give(campaign, kind, player)
    return player


def assign(campaign: Campaign, kind: str, player: int | None) -> None:
    with writing(campaign):
        _give(campaign, kind, None if player is None else campaign.players.get(pk=player))


def _give(campaign: Campaign, kind: str, holder: Player | None) -> None:
    adventurer = campaign.adventurers.get(kind=kind)
    former, adventurer.player = adventurer.player, holder
    adventurer.save(update_fields=["player"])
    if former != holder:
        seats.follow(adventurer, former)


def revoke(campaign: Campaign, player: int) -> None:
    with writing(campaign):
        holder = campaign.players.get(pk=player)
        seats.shut_out(holder)
        holder.key = new_link_key()
        holder.save()


def remove(campaign: Campaign, player: int) -> None:
    with writing(campaign):
        leaver = campaign.players.get(pk=player)
        seats.shut_out(leaver)
        leaver.delete()

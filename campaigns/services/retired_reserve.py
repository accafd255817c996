"""A retired adventurer leaves a campaign's reserve, unless the campaign has made use of them."""

from django.db.models import Q

from campaigns.models import Adventurer, Campaign, Deal, Entry


def clear(campaign: Campaign) -> None:
    """It waits for the end of an adventure, whose table may still send for the reserve (18.6)."""
    sheets = campaign.content.sheets
    retired = [kind for kind, sheet in sheets.items() if sheet.retired]
    if not retired or campaign.outings.filter(settled=False).exists():
        return
    at_home = campaign.adventurers.filter(kind__in=retired, in_party=False, player=None)
    unused = [each.pk for each in at_home if not _has_been_used(each)]
    # A campaign with nobody in it would count as lost.
    if campaign.adventurers.exclude(pk__in=unused).exists():
        campaign.adventurers.filter(pk__in=unused).delete()


def _has_been_used(adventurer: Adventurer) -> bool:
    idle = Entry.Reason.CARDS, Entry.Reason.SWAP
    return (
        adventurer.attendances.filter(in_party=True).exists()
        or adventurer.entries.exclude(reason__in=idle).exists()
        or Deal.objects.filter(Q(adventurer=adventurer) | Q(partner=adventurer)).exists()
    )

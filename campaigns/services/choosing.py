"""Choosing the next adventure: the EW's offer (18.5), the vote, and the secret choice (3.2)."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from campaigns.models import Campaign, Chapter, Player, Vote
from campaigns.services import diagram
from campaigns.services.chronicle import Refused, writing
from campaigns.services.diagram import Place
from campaigns.services.preconditions import require_home

LONGEST_TITLE = 200


def options(places: list[Place]) -> list[Chapter]:
    return [place.chapter for place in places if place.progress == "next"]


def next_up(places: list[Place]) -> Chapter | None:
    """The EW's choice, or else the only option."""
    chosen = [place.chapter for place in places if place.chapter.chosen] or options(places)
    return chosen[0] if len(chosen) == 1 else None


def offer(campaign: Campaign, chapters: Collection[int]) -> None:
    """Put these to the players. None at all ends the vote."""
    with writing(campaign):
        require_home(campaign)
        _require_open(campaign, chapters)
        campaign.chapters.update(offered=False, chosen=False)
        campaign.chapters.filter(pk__in=chapters).update(offered=True)
        Vote.objects.filter(chapter__campaign=campaign, chapter__offered=False).delete()


def vote(player: Player, chapter: int) -> None:
    campaign = player.campaign
    with writing(campaign):
        if campaign.chapters.filter(chosen=True).exists():
            raise Refused(_("The Warlock has chosen already."))
        if not campaign.chapters.filter(pk=chapter, offered=True).exists():
            raise Refused(_("That is not on offer."))
        Vote.objects.update_or_create(player=player, defaults={"chapter_id": chapter})


def choose(campaign: Campaign, chapter: int, *, overrule: bool = False) -> None:
    with writing(campaign):
        require_home(campaign)
        if not overrule:
            _require_open(campaign, [chapter])
        chosen = campaign.chapters.get(pk=chapter)
        campaign.chapters.update(chosen=False)
        campaign.chapters.filter(pk=chosen.pk).update(chosen=True)


def add_and_choose(campaign: Campaign, title: str) -> None:
    """An adventure with no map. Where the diagram has run out, it follows the last one done."""
    title = " ".join(title.split())
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Refused(_("An adventure needs a title, of at most %s letters.") % LONGEST_TITLE)
    with writing(campaign):
        require_home(campaign)
        last = campaign.outings.filter(completed=True).exclude(chapter=None).last()
        run_out = not options(diagram.survey(campaign))
        after = [last.chapter] if last and last.chapter and run_out else []
        campaign.chapters.update(chosen=False)
        diagram.store(Chapter(campaign=campaign, title=title, chosen=True), after, [])


def clear(campaign: Campaign) -> None:
    campaign.chapters.update(offered=False, chosen=False)
    Vote.objects.filter(chapter__campaign=campaign).delete()


def _require_open(campaign: Campaign, chapters: Collection[int]) -> None:
    if not set(chapters) <= {chapter.pk for chapter in options(diagram.survey(campaign))}:
        raise Refused(_("The diagram does not lead there yet (17.1)."))

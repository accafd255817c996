"""Seeing, printing and adopting the cards that came with a campaign."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from adventures import library
from adventures.compendium import file_cards_page
from adventures.compendium.adopting import AdventureHolder
from adventures.content import file_cards, store
from adventures.content.file_cards import NO_CARDS, FileCards
from adventures.content.references import played_with
from adventures.printing.views import cards_page
from campaigns.models import Campaign
from campaigns.services import own_cards
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.dungeon.model.content import Content


@dataclass(frozen=True)
class CampaignHolder:
    campaign: Campaign

    @property
    def owner(self) -> Account:
        return self.campaign.owner

    def file_cards(self) -> FileCards:
        return file_cards.read(
            Campaign.objects.values_list("cards", flat=True).get(pk=self.campaign.pk)
        )

    def use_compendium(self, compendium: Content) -> None:
        """The adventures that came with it do too."""
        cards = self.file_cards()
        before = cards.over(compendium)
        named = set(self.campaign.chapters.values_list("adventure", flat=True))
        for entry in library.entries(self.owner):
            if cards.complete and entry.id in named and entry.file_cards.complete:
                its_own = played_with(entry.content(compendium), entry.adventure)
                if its_own == played_with(before, entry.adventure):
                    AdventureHolder(self.owner, entry.id, entry.adventure).use_compendium(
                        compendium
                    )
        # Its roster, packs and chronicle may name any card that is not a deck's.
        kept = FileCards(
            {
                ref: card
                for ref, card in cards.cards.items()
                if store.is_own(ref[1]) and ref[0] not in ("spells", "treasure", "fates")
            }
        )
        kept = kept if kept.gaps_in(compendium) else NO_CARDS
        Campaign.objects.filter(pk=self.campaign.pk).update(cards=kept.write())
        own_cards.refit(self.campaign, before, kept.over(compendium))


@never_cache
def cards(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = _find(request, pk)
    return file_cards_page.page(
        request,
        CampaignHolder(campaign),
        title=campaign.name,
        of_campaign=True,
        back=reverse("campaign", args=[pk]),
        to_print=reverse("campaign-print-cards", args=[pk]),
    )


@require_safe
def printable(request: HttpRequest, pk: int) -> HttpResponse:
    return cards_page(request, _find(request, pk).content)


def _find(request: HttpRequest, pk: int) -> Campaign:
    return get_object_or_404(account_of(request).campaigns, pk=pk, discarded=False)

"""Tells the compendium's reader which adventures and campaigns an edit does not reach."""

from typing import Any

from django import template
from django.urls import reverse

from adventures.content import file_cards
from campaigns.services import diagram
from tqt.accounts.models import Account

register = template.Library()


@register.inclusion_tag("adventures/compendium/apart.html")
def playing_apart(owner: Account) -> dict[str, Any]:
    campaigns = list(owner.campaigns.filter(discarded=False).order_by("pk"))
    links = [
        (c.name, reverse("campaign-cards", args=[c.pk])) for c in campaigns if c.file_cards.complete
    ]
    stored = owner.adventures.exclude(cards="").exclude(slug__in=diagram.secret_maps(campaigns))
    for id, title, cards in stored.order_by("pk").values_list("slug", "title", "cards"):
        if file_cards.read(cards).complete:
            links.append((title, reverse("adventure-cards", args=[id])))
    return {"links": links}

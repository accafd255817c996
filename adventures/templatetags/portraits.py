"""Puts an account's portraits on its pages, in place of the bundled drawings."""

from typing import Any

from django import template

from adventures.content.store import content_of
from tqt.dungeon.views import portraits

register = template.Library()


@register.inclusion_tag("art/portraits.svg", takes_context=True)
def own_portraits(context: template.Context) -> dict[str, Any]:
    """Players share a campaign's pages, so those get nothing of the monsters.

    A page of the EW's that shows other cards than the compendium's gives them as `drawn`.
    """
    if drawn := context.get("drawn"):
        return {"portraits": portraits.of_everything(drawn)}
    if campaign := context.get("campaign"):
        sheets = campaign.content.sheets.items()
        followers = [kind for kind, sheet in sheets if sheet.rank == "follower"]
        own = [
            portraits.Portrait(f"t-{kind}", persona["portrait"], rank="adventurer")
            for kind, persona in campaign.personas.items()
            if "portrait" in persona
        ]
        # The first drawing with an id is the one that is used.
        return {"portraits": [*own, *portraits.of_figures(campaign.content, followers)]}
    user = context.get("user")
    if user is None or not user.is_authenticated:
        return {}
    return {"portraits": portraits.of_everything(content_of(user))}

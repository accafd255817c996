"""The story so far, told from what the party has played and so without a spoiler."""

from campaigns.models import Campaign, Outing
from tqt.dungeon.screens.journal import ONCE_LOST, ONCE_WON, SO_FAR
from tqt.engine.events import Event, OnCard
from tqt.engine.words import Message, joined, term, verbatim

RECALLED = 4
"""How many adventures are named. The campaign's story page has them all."""


def story_so_far(campaign: Campaign) -> list[Message]:
    """Its paragraphs: the last few adventures, and what was told of the very last."""
    played = list(campaign.outings.filter(settled=True).order_by("-number")[:RECALLED])
    if not played:
        return []
    last = played[0]
    results = joined(map(_result, reversed(played)))
    epilogue = [term(last.epilogue)] if last.epilogue.strip() else []
    return [results, *epilogue, *([verbatim(last.recap)] if last.recap.strip() else [])]


def _result(outing: Outing) -> Message:
    return (ONCE_WON if outing.won else ONCE_LOST)(title=term(outing.title))


def opening_lines(campaign: Campaign) -> tuple[Event, ...]:
    """What the log of the campaign's next table begins with."""
    parts = [part for paragraph in story_so_far(campaign) for part in (paragraph, "\n\n")]
    return (
        (Event(joined(parts[:-1]), tone="story", card=OnCard("so-far", SO_FAR())),) if parts else ()
    )

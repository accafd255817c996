"""What an adventure's own goals bring to its summary: an ending, rewards and variables."""

from django.utils.translation import gettext as _

from adventures import library
from campaigns.models import Campaign, Chapter, Outing
from campaigns.services.chronicle import Refused
from campaigns.services.goals import variables
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.party import Aftermath, Earning
from tqt.dungeon.rules.goals import endings


def adventure_of(
    campaign: Campaign, chapter: Chapter | None, game: Aftermath | None
) -> Adventure | None:
    """The table's own copy, or with no map in play the library's."""
    if game and game.adventure.map:
        return game.adventure
    entry = chapter and chapter.adventure and library.find(campaign.owner, chapter.adventure)
    return entry.adventure if entry else None


def lasting_values(
    campaign: Campaign, adventure: Adventure | None, game: Aftermath | None
) -> dict[str, int]:
    """What the game has left alone is the campaign's, which the EW may have corrected meanwhile."""
    values = variables.values(campaign) | (game.variables if game else {})
    lasting = (each for each in adventure.variables if each.lasts) if adventure else ()
    return {each.name: values.get(each.name, each.start) for each in lasting}


def record(outing: Outing, adventure: Adventure | None, game: Aftermath | None, name: str) -> None:
    """Put the ending on the outing, whose result is already there."""
    ending = endings.called(adventure, name) if adventure else None
    if name and not ending:
        raise Refused(_("That adventure has no such ending."))
    if ending and ending.won != outing.won:
        win = _("That ending is a win. Tick that the mission was accomplished, or choose another.")
        loss = _("That ending is a loss. Untick the mission, or choose another.")
        raise Refused(win if ending.won else loss)
    outing.ending = name
    outing.epilogue = endings.told(adventure, ending, won=outing.won) if adventure else ""
    outing.rewards = "\n".join(reward_lines(outing.campaign, game))


def reward_lines(campaign: Campaign, game: Aftermath | None) -> list[str]:
    """A line for each reward: why, and who gets what."""
    lines: dict[str, list[str]] = {}
    for kind, home in game.party.items() if game else ():
        for earning in home.earnings:
            who = _(campaign.content.sheets[kind].name)
            lines.setdefault(earning.text, []).append(f"{who}: {_amount(campaign, earning)}")
    return [f"{' '.join(_(why).split())} ({'; '.join(parts)})" for why, parts in lines.items()]


def _amount(campaign: Campaign, earning: Earning) -> str:
    gold = [_("%(gold)s gold") % {"gold": campaign.gold(earning.gold)}] if earning.gold else []
    return ", ".join([*gold, *map(campaign.item_name, earning.items)])

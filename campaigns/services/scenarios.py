"""What a new table is given to play, in a campaign or outside one."""

from collections.abc import Collection, Iterable

from adventures.formats import backdrops
from tqt.accounts.models import Account
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Content
from tqt.dungeon.model.party import Recruit
from tqt.dungeon.rules import compatibility


def scenario_for(
    account: Account,
    adventure: Adventure,
    content: Content,
    chosen: Collection[str],
    party: Iterable[Recruit] = (),
) -> Scenario:
    return Scenario(
        backdrops.whole(account, adventure),
        content,
        party=tuple(party),
        switches=compatibility.for_adventure(adventure, chosen),
        overruled=compatibility.overruled(adventure, chosen),
    )

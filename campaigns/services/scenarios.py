"""What a new table is given to play, in a campaign or outside one."""

from collections.abc import Collection

from adventures.formats import backdrops
from tqt.accounts.models import Account
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules import compatibility


def scenario_for(
    account: Account,
    adventure: Adventure,
    content: Content,
    chosen: Collection[str],
) -> Scenario:
    return Scenario(
        backdrops.whole(account, adventure),
        content,
        switches=compatibility.for_adventure(adventure, chosen),
        overruled=compatibility.overruled(adventure, chosen),
    )

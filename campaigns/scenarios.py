"""What a new table is given to play, in a campaign or outside one."""

from collections.abc import Collection, Iterable

from adventures import backdrops
from tqt.accounts.models import Account
from tqt.dungeon import switches
from tqt.dungeon.adventure import Adventure
from tqt.dungeon.content import Content
from tqt.dungeon.game import Scenario
from tqt.dungeon.party import Recruit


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
        switches=switches.for_adventure(adventure, chosen),
        overruled=switches.overruled(adventure, chosen),
    )

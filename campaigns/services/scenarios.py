"""What a new table is given to play, in a campaign or outside one."""

from collections.abc import Collection

from adventures.formats import backdrops, media
from tqt.accounts.models import Account
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules import compatibility
from tqt.tables.media import files
from tqt.tables.models import Table


def give_files(table: Table, adventure: Adventure) -> None:
    """Its own copies of the pictures and sounds, which its scenario only names."""
    files.store(table, media.of(media.whole(table.owner, adventure)))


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

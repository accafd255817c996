"""For the importers and the commands, which take an adventure of either game."""

from adventures import library
from adventures.library import Entry, quests
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import Adventure
from tqt.questcards.quest import Quest

AnyEntry = Entry[Adventure] | Entry[Quest]


def entries(owner: Account) -> list[AnyEntry]:
    both: list[AnyEntry] = [*library.listed(owner), *quests.entries(owner)]
    return sorted(both, key=lambda entry: not entry.bundled)


def add(owner: Account, adventure: Adventure | Quest) -> AnyEntry:
    if isinstance(adventure, Quest):
        return quests.add(owner, adventure)
    return library.add(owner, adventure)

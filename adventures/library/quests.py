"""The Quest Cards adventures that an account can play: the bundled ones, then its own."""

from functools import cache

from adventures.formats import quest_files
from adventures.library import QUEST_CARDS, Entry, insert, rows, shipped
from adventures.models import StoredAdventure
from tqt.accounts.models import Account
from tqt.questcards.quest import Quest


@cache
def bundled() -> tuple[Entry[Quest], ...]:
    return tuple(
        Entry(id, QUEST_CARDS, quest_files.checked(quest_files.read(text)), bundled=True)
        for id, text in shipped(QUEST_CARDS)
    )


def entries(owner: Account) -> list[Entry[Quest]]:
    """Drafts included."""
    return [*bundled(), *map(_entry, rows(owner, QUEST_CARDS))]


def find(owner: Account, id: str) -> Entry[Quest] | None:
    stored = rows(owner, QUEST_CARDS).filter(slug=id).first()
    return _entry(stored) if stored else next((e for e in bundled() if e.id == id), None)


def add(owner: Account, quest: Quest) -> Entry[Quest]:
    return _entry(insert(owner, QUEST_CARDS, quest.title, quest_files.write(quest)))


def change(owner: Account, id: str, quest: Quest) -> None:
    source = quest_files.write(quest)
    rows(owner, QUEST_CARDS).filter(slug=id).update(title=quest.title, source=source)


def _entry(stored: StoredAdventure) -> Entry[Quest]:
    return Entry(stored.slug, stored.game, quest_files.read(stored.source), bundled=False)

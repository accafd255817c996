"""What an account has in the places that a pack can fill, each kind behind the same few methods."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import msgspec
from django.db.models import F
from django.utils.translation import gettext as _

from adventures import library
from adventures.boards import format as board_format
from adventures.boards import store as boards
from adventures.boards.format import Board
from adventures.compendium import changes
from adventures.content import file_cards, store
from adventures.content.store import Ref
from adventures.formats import files, quest_files
from adventures.models import OwnCard
from campaigns.packs.schema import Held
from campaigns.services import diagram, preferences
from tqt.accounts.models import Account
from tqt.dungeon.checking.texts import UNPRINTABLE
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import FUMBLE_TABLES, Content, Readings
from tqt.questcards.quest import Quest

V = TypeVar("V")

CARD, BOARD, ADVENTURE, SETTING = "card", "board", "adventure", "setting"
DICE, READINGS = "dice", "readings"


class Kind(ABC, Generic[V]):
    """The things of one kind, as they were when this was made."""

    owner: Account
    present: dict[str, V]
    """By their places."""

    @abstractmethod
    def dump(self, place: str, value: V) -> str: ...

    @abstractmethod
    def load(self, place: str, text: str) -> V | None:
        """Values are compared, and not their texts, which an upgrade may spell differently."""

    @abstractmethod
    def name(self, place: str, value: V) -> str: ...

    def is_as_shipped(self, place: str) -> bool:
        """Whether what is there is tqt's, so that replacing it loses nobody's work."""
        return False


def ref_of(place: str) -> Ref:
    section, _dot, key = place.partition(".")
    return section, key


def place_of(ref: Ref) -> str:
    return ".".join(ref)


class Cards(Kind[Card]):
    def __init__(self, owner: Account) -> None:
        self.owner, self.content = owner, store.content_of(owner)
        self.present = {place_of(ref): card for ref, card in store.every(self.content).items()}

    def dump(self, place: str, value: Card) -> str:
        return json.dumps(store.difference(ref_of(place), value))

    def load(self, place: str, text: str) -> Card | None:
        return store.cards_from([(*ref_of(place), text)]).get(ref_of(place))

    def name(self, place: str, value: Card) -> str:
        return card_name(ref_of(place), value)

    def is_as_shipped(self, place: str) -> bool:
        ref, card = ref_of(place), self.present[place]
        return card == store.card_in(bundled(), ref) or store.is_only_retired(ref, card)

    def put(self, cards: Mapping[Ref, Card]) -> None:
        if cards:
            changes.save(self.owner, cards)

    def put_in_order(self, refs: list[Ref]) -> None:
        """Decks are dealt in the order of the rows, which must be the same as the maker's."""
        rows = {(row.section, row.key): row for row in self.owner.cards.order_by("pk")}
        wanted = {ref: rows[ref] for ref in refs if ref in rows and store.is_own(ref[1])}
        if list(wanted) != [ref for ref in rows if ref in wanted]:
            for row in wanted.values():
                row.delete()
            OwnCard.objects.bulk_create(wanted.values())


def card_name(ref: Ref, card: Card) -> str:
    """The rows of the fumble tables share their names."""
    sections = {table: section for section, table in FUMBLE_TABLES.items()}
    return f"{_(card.name)} ({sections[ref[0]]})" if ref[0] in sections else _(card.name)


class Boards(Kind[Board]):
    def __init__(self, owner: Account) -> None:
        entries = {each.board.name.casefold(): each for each in boards.entries(owner)}
        self.owner, self._ids = owner, {place: each.id for place, each in entries.items()}
        self.present = {place: each.board for place, each in entries.items()}

    def dump(self, place: str, value: Board) -> str:
        return board_format.write(value)

    def load(self, place: str, text: str) -> Board:
        return board_format.read(text)

    def name(self, place: str, value: Board) -> str:
        return value.name

    def put(self, place: str, value: Board | None) -> None:
        if value is None:
            boards.remove(self.owner, self._ids[place])
        elif place in self._ids:
            boards.change(self.owner, self._ids[place], value)
        else:
            boards.add(self.owner, value)


class Adventures(Kind[Held]):
    """A place is a row's key, since the id of a deleted adventure is used again."""

    def __init__(self, owner: Account) -> None:
        self.owner = owner
        self.rows = {row.key: row for row in owner.adventures.order_by("pk")}
        self.present = {
            place: _held(row.game, row.source, row.cards) for place, row in self.rows.items()
        }
        secret = diagram.secret_maps(owner.campaigns.filter(discarded=False))
        self.secret = {place for place, row in self.rows.items() if row.slug in secret}
        """The places of those that are still to be played against the app."""

    def dump(self, place: str, value: Held) -> str:
        return json.dumps(_columns(value))

    def load(self, place: str, text: str) -> Held:
        return _held(*json.loads(text))

    def name(self, place: str, value: Held) -> str:
        if place in self.secret:
            return _("An adventure that you are still to play against the app")
        return _title(value)

    def put(self, place: str, value: Held) -> str:
        """Returns its place, which a new one gets only now."""
        game, source, cards = _columns(value)
        if place not in self.rows:
            return library.insert(self.owner, game, _title(value), source, cards).key
        fields = {"title": _title(value), "source": source, "cards": cards}
        row = self.rows[place]
        self.owner.adventures.filter(pk=row.pk).update(edition=F("edition") + 1, **fields)
        return place

    def remove(self, place: str) -> None:
        row = self.rows[place]
        self.owner.tables.filter(playtest=row.slug).update(playtest="")
        row.delete()


def adventure_key(game: str, id: str) -> str:
    """With its game, as a pack's maker may use a deleted adventure's id for the other one."""
    return f"{game}/{id}"


def game_of(value: Held) -> str:
    return library.QUEST_CARDS if isinstance(value.adventure, Quest) else library.TSEUQUEST


def _title(value: Held) -> str:
    return UNPRINTABLE.sub("?", value.adventure.title)


def _columns(value: Held) -> tuple[str, str, str]:
    adventure = value.adventure
    source = (
        quest_files.write(adventure) if isinstance(adventure, Quest) else files.write(adventure)
    )
    return game_of(value), source, value.cards.write()


def _held(game: str, source: str, cards: str) -> Held:
    read = quest_files.read if game == library.QUEST_CARDS else files.read
    return Held(read(source), file_cards.read(cards))


class Settings(Kind[Any]):
    def __init__(self, owner: Account) -> None:
        self.owner, self.present = owner, _settings_in(preferences.content_for(owner))

    def dump(self, place: str, value: Any) -> str:
        return msgspec.json.encode(value).decode()

    def load(self, place: str, text: str) -> Any:
        return msgspec.json.decode(text, type=Readings if place == READINGS else dict)

    def name(self, place: str, value: Any) -> str:
        return _("The dice") if place == DICE else _("The readings of the rules")

    def is_as_shipped(self, place: str) -> bool:
        return bool(self.present[place] == _settings_in(bundled())[place])

    def put(self, place: str, value: Any) -> None:
        values = _settings_in(preferences.content_for(self.owner)) | {place: value}
        dice = preferences.weighted(values[DICE])
        preferences.store(self.owner, preferences.customised(values[READINGS], dice))


def _settings_in(content: Content) -> dict[str, Any]:
    return {DICE: preferences.weights_of(content), READINGS: content.readings}


class Holdings:
    def __init__(self, owner: Account) -> None:
        self.owner = owner
        self.cards, self.boards = Cards(owner), Boards(owner)
        self.adventures, self.settings = Adventures(owner), Settings(owner)

    def __getitem__(self, kind: str) -> Kind[Any]:
        kinds: dict[str, Kind[Any]] = {
            CARD: self.cards,
            BOARD: self.boards,
            ADVENTURE: self.adventures,
            SETTING: self.settings,
        }
        return kinds[kind]

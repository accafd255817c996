"""Making a pack, or its next edition, from what an account has."""

from collections.abc import Iterable, Mapping

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import Raw, Struct
from msgspec.structs import replace

from adventures import library
from adventures.boards import format as board_format
from adventures.boards import store as boards
from adventures.compendium import changes
from adventures.content import card_export, portraits, store
from adventures.content.references import named_by, reached
from adventures.content.store import Ref
from adventures.formats import backdrops, media, quest_files
from adventures.formats import files as adventure_files
from adventures.formats.errors import BadFile
from adventures.library import both_games
from adventures.library.both_games import AnyEntry
from campaigns.models import MadePack
from campaigns.packs import diagrams, files, reading
from campaigns.packs.schema import VERSION, Document, Listed
from campaigns.services import preferences
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import VERSION_WITH_CARDS, Adventure
from tqt.dungeon.model.cards import Card, Packed
from tqt.dungeon.model.content import Content
from tqt.questcards.quest import Quest


class Choice(Struct, frozen=True, kw_only=True):
    """What goes into a pack. Whatever has been deleted since is passed over."""

    about: str = ""
    cards: tuple[Ref, ...] | None = None
    """None is all of them, with those that are added later."""
    boards: tuple[int, ...] = ()
    adventures: tuple[str, ...] = ()
    campaign: int | None = None
    """Whose diagram it takes."""
    dice: bool = False
    readings: bool = False


def choice_of(made: MadePack) -> Choice:
    return msgspec.json.decode(made.choice, type=Choice)


def usual_choice(owner: Account) -> Choice:
    """The box: every card and board, and the settings if they are not the defaults."""
    content = preferences.content_for(owner)
    return Choice(
        boards=tuple(each.id for each in boards.entries(owner)),
        dice=preferences.dice_of(content) != preferences.dice_of(bundled()),
        readings=content.readings != bundled().readings,
    )


def packable(owner: Account) -> list[AnyEntry]:
    """Its own adventures. No file can hold a draft of Quest Cards."""
    return [
        entry
        for entry in both_games.entries(owner)
        if not entry.bundled
        and not (isinstance(entry.adventure, Quest) and quest_files.lacks(entry.adventure))
    ]


@transaction.atomic
def make(owner: Account, title: str, choice: Choice, pk: int | None = None) -> MadePack:
    """The next edition of the pack `pk`, or else of the one with this title, or a new pack.

    Raises `BadFile` rather than make a file that could not be installed.
    """
    changes.lock(owner)
    namesake = owner.made_packs.defer("file").filter(title=title).first()
    made = (
        owner.made_packs.defer("file").filter(pk=pk or 0).first()
        or namesake
        or MadePack(owner=owner)
    )
    if namesake and namesake != made:
        raise BadFile(_("You have made another pack called “%s”.") % title)
    made.title, made.edition = title, made.edition + 1
    made.choice = msgspec.json.encode(choice).decode()
    made.file = data = _Builder(owner, choice).file(made)
    reading.read(data)
    made.save()
    return made


class _Builder:
    def __init__(self, owner: Account, choice: Choice) -> None:
        self._owner, self._choice = owner, choice
        self._content = preferences.content_for(owner)
        self._pictures: dict[str, bytes] = {}

    def file(self, made: MadePack) -> bytes:
        choice, content = self._choice, self._content
        campaign = self._owner.campaigns.filter(pk=choice.campaign or 0).first()
        diagram = diagrams.of(campaign) if campaign else ()
        wanted = {*choice.adventures, *(chapter.adventure for chapter in diagram)}
        entries = [entry for entry in packable(self._owner) if entry.id in wanted]
        chosen = _changed(content, store.changed(content) if choice.cards is None else choice.cards)
        cards = _changed(content, [*chosen, *(ref for each in entries for ref in _needs(each))])
        played = store.laid_over(bundled(), cards)
        document = Document(
            format="tqt-pack",
            version=VERSION,
            id=made.uid,
            edition=made.edition,
            title=made.title,
            about=choice.about,
            cards=tuple(Raw(msgspec.json.encode(each)) for each in self._cards(cards)),
            unlisted=tuple(ref for ref in cards if ref not in chosen),
            boards=tuple(
                Raw(board_format.write(each.board))
                for each in boards.entries(self._owner)
                if each.id in choice.boards
            ),
            adventures=tuple(self._listed(entry, played) for entry in entries),
            diagram=diagram,
            dice=preferences.weights_of(content) if choice.dice else None,
            readings=content.readings if choice.readings else None,
        )
        return files.write(document, self._pictures)

    def _cards(self, cards: Mapping[Ref, Card]) -> tuple[Packed, ...]:
        return tuple(map(self._naming_its_portrait, card_export.pack(cards)))

    def _naming_its_portrait(self, card: Packed) -> Packed:
        if not card.portrait:
            return card
        self._pictures[name := portraits.name_of(card.portrait)] = card.portrait
        return replace(card, fields=card.fields | {"portrait": name}, portrait=b"")

    def _listed(self, entry: AnyEntry, played: Content) -> Listed:
        if isinstance(entry.adventure, Quest):
            return Listed(
                id=entry.id, game="questcards", file=Raw(quest_files.write(entry.adventure))
            )
        if entry.file_cards:
            adventure = library.packed(self._owner, entry.adventure, entry.content(self._content))
            cards = tuple(map(self._naming_its_portrait, adventure.cards or ()))
            adventure = replace(adventure, cards=cards)
        else:
            draft = library.is_draft(entry.adventure, played)
            adventure = media.whole(self._owner, backdrops.whole(self._owner, entry.adventure))
            adventure = replace(adventure, version=VERSION_WITH_CARDS, draft=draft)
        self._pictures |= {each.digest: each.data for each in backdrops.of(adventure)}
        self._pictures |= {media.name_of(each): each.data for each in media.of(adventure)}
        source = adventure_files.write(media.bare(backdrops.bare(adventure)))
        return Listed(id=entry.id, game="tseuquest", file=Raw(source))


def _needs(entry: AnyEntry) -> Iterable[Ref]:
    """One that came with cards of its own takes those along instead."""
    if isinstance(entry.adventure, Adventure) and not entry.file_cards:
        return named_by(entry.adventure)
    return ()


def _changed(content: Content, wanted: Iterable[Ref]) -> dict[Ref, Card]:
    """With those that they name, in the compendium's order, from which decks are dealt."""
    found = reached(content, wanted)
    return {ref: card for ref, card in store.changed(content).items() if ref in found}

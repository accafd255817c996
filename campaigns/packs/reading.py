"""From somebody's file to a pack that is safe to install."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter

import msgspec
from django.utils import translation
from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures import library
from adventures.boards import format as board_format
from adventures.boards.format import Board
from adventures.content import card_export, portraits, store
from adventures.content.file_cards import NO_CARDS, FileCards
from adventures.formats import backdrops, media, pictures, quest_files
from adventures.formats import files as adventure_files
from adventures.formats.bad_fields import explain
from adventures.formats.errors import BadFile
from adventures.importers import limits as import_limits
from campaigns.packs import files, limits
from campaigns.packs.schema import Chapter, Document, Held, Listed, Pack, Weights
from campaigns.services.preferences import MAX_WEIGHT, dice_of
from tqt.dungeon.checking import check
from tqt.dungeon.checking.texts import excerpt, text_faults, unknown
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import TIERS, VERSION_WITH_CARDS, Adventure, Backdrop, Side
from tqt.dungeon.model.cards import Packed
from tqt.dungeon.model.content import Content
from tqt.dungeon.views.tiles import TILE
from tqt.engine.words import Message, speak
from tqt.questcards import quest
from tqt.questcards.quest import Quest


def read(data: bytes) -> Pack:
    """The pack in a file, or `BadFile`. Nothing is stored."""
    document, named = files.read(data)
    _refuse_any(_text_faults(document))
    _check_dice(document.dice)
    _check_bulk(document.adventures)
    parsed = _adventures(document.adventures)
    _check_diagram(document.diagram, parsed)
    boards, gallery = _boards(document), _Pictures(named)
    cards = gallery.cards(_packed(document.cards)).cards
    content, adventures = store.laid_over(bundled(), cards), {}
    for number, (id, each) in enumerate(parsed.items(), 1):
        with _in_adventure(number):
            adventures[id] = _held(each, content, gallery)
    if not (
        cards or boards or adventures or document.diagram or document.dice or document.readings
    ):
        raise BadFile(_("That pack is empty."))
    return Pack(document, cards, boards, adventures, gallery.vetted)


class _Pictures:
    """Gives the cards and the adventures their pictures, and keeps those that were asked for."""

    def __init__(self, named: Mapping[str, bytes]) -> None:
        self._named = named
        self.vetted: dict[str, bytes] = {}

    def cards(self, packed: Sequence[Packed]) -> FileCards:
        if len({(each.section, each.key) for each in packed}) < len(packed):
            raise BadFile(_("That pack has a card twice."))
        return card_export.unpack([self._card(each) for each in packed])

    def _card(self, packed: Packed) -> Packed:
        fields = dict(packed.fields)
        name = fields.pop("portrait", "")
        if not (data := self._data(name) if name else packed.portrait):
            return replace(packed, fields=fields)
        data = portraits.vetted(data)
        self.vetted[portraits.name_of(data)] = data
        return replace(packed, fields=fields, portrait=data)

    def under(self, adventure: Adventure) -> Adventure:
        both = adventure.picture, adventure.tracing
        floor, tracing = (each and self._backdrop(each) for each in both)
        adventure = backdrops.vetted(replace(adventure, picture=floor, tracing=tracing))
        self.vetted |= {each.digest: each.data for each in backdrops.of(adventure)}
        adventure = media.vetted(media.filled(adventure, self._data))
        self.vetted |= {each.digest: each.data for each in media.of(adventure)}
        return adventure

    def _backdrop(self, picture: Backdrop) -> Backdrop:
        """Its pixels must match its squares, or the limit on those would not bound the work."""
        data = picture.data or self._data(picture.digest)
        try:
            size = pictures.opened(data, ("JPEG",)).size
        except (OSError, ValueError):
            size = (0, 0)
        if size != (picture.size[0] * TILE, picture.size[1] * TILE):
            raise BadFile(_("Its picture is damaged, or is not the size of its map."))
        return replace(picture, data=data)

    def _data(self, name: object) -> bytes:
        if not (data := self._named.get(str(name))):
            raise BadFile(_("The pack lacks one of its pictures. Use the whole file, as it came."))
        return data


def _packed(cards: Iterable[msgspec.Raw]) -> list[Packed]:
    try:
        return [msgspec.convert(import_limits.document(_text(each)), Packed) for each in cards]
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadFile(_("A field of that pack is wrong: %s.") % explain(error, Packed)) from error


def _text(raw: msgspec.Raw) -> str:
    return bytes(raw).decode()


def _boards(document: Document) -> tuple[Board, ...]:
    boards = tuple(board_format.read(bytes(each)) for each in document.boards)
    for board in boards:
        board_format.check(board)
    if len({board.name.casefold() for board in boards}) < len(boards):
        raise BadFile(_("That pack has two boards of one name."))
    return boards


@contextmanager
def _in_adventure(number: int) -> Iterator[None]:
    """By its number, as its title may be a secret."""
    try:
        yield
    except BadFile as error:
        message = _("Adventure %(n)s of the pack is wrong. %(fault)s")
        raise BadFile(message % {"n": number, "fault": error}) from error


class _Extent(msgspec.Struct):
    size: tuple[Side, Side]


class _Bulk(msgspec.Struct):
    picture: _Extent | None = None
    tracing: _Extent | None = None
    cards: list[msgspec.Raw] | None = None
    handouts: list[msgspec.Raw] = []
    sounds: list[msgspec.Raw] = []


def _check_bulk(listed: Sequence[Listed]) -> None:
    """From a glance at each adventure, since reading them all may take a second or two."""
    cards = squares = files = 0
    for number, each in enumerate(listed, 1):
        if each.game == library.TSEUQUEST:
            with _in_adventure(number):
                bulk = _glance(each.file)
            cards += len(bulk.cards or ())
            files += len(bulk.handouts) + len(bulk.sounds)
            squares += sum(p.size[0] * p.size[1] for p in (bulk.picture, bulk.tracing) if p)
    limits.carried_cards(cards)
    limits.squares(squares)
    limits.media(files)


def _glance(file: msgspec.Raw) -> _Bulk:
    try:
        return msgspec.json.decode(file, type=_Bulk, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        cause = explain(error, _Bulk)
        raise BadFile(_("A field of the adventure is wrong: %s.") % cause) from error


def _adventures(listed: Sequence[Listed]) -> dict[str, Adventure | Quest]:
    found: dict[str, Adventure | Quest] = {}
    for number, each in enumerate(listed, 1):
        with _in_adventure(number):
            if each.id in found:
                raise BadFile(_("It repeats an earlier row."))
            file = import_limits.document(_text(each.file))
            if each.game == library.QUEST_CARDS:
                found[each.id] = adventure_files.convert(
                    file, quest_files.FORMAT, quest.VERSION, Quest
                )
            else:
                found[each.id] = dungeon = adventure_files.convert(
                    file, adventure_files.FORMAT, VERSION_WITH_CARDS, Adventure
                )
                adventure_files.refuse_any(check.sizes(dungeon))
    return found


def _held(adventure: Adventure | Quest, content: Content, gallery: _Pictures) -> Held:
    if isinstance(adventure, Quest):
        return Held(quest_files.checked(adventure))
    cards = NO_CARDS if adventure.cards is None else gallery.cards(adventure.cards)
    adventure = gallery.under(adventure)
    if not adventure.draft:
        adventure_files.refuse_any(check.faults(adventure, cards.over(content)))
    # As it will be read back, or a draft with half a character in it would always seem edited.
    return Held(adventure_files.read(adventure_files.write(library.as_stored(adventure))), cards)


def _text_faults(document: Document) -> Iterator[Message]:
    yield from text_faults("title", document.title, one_line=True)
    yield from text_faults("about", document.about)
    tiers = [tier for each in TIERS.values() for tier in each]
    for place, chapter in enumerate(document.diagram):
        for name in ("title", "code", "teaser", "if_ending", "if_variable"):
            yield from text_faults(f"diagram[{place}].{name}", getattr(chapter, name))
        if chapter.tier and chapter.tier not in tiers:
            yield unknown(f"diagram[{place}].tier", chapter.tier, tiers)


def _refuse_any(faults: Iterator[Message]) -> None:
    if fault := next(faults, None):
        cause = speak(fault, translation).rstrip(".")
        raise BadFile(_("A field of that pack is wrong: %s.") % cause)


def _check_dice(dice: Weights | None) -> None:
    if dice is None:
        return
    faces = {name: set(die.faces) for name, die in dice_of(bundled()).items()}
    sound = {name: set(weights) for name, weights in dice.items()} == faces and all(
        min(each.values()) >= 0 and 0 < max(each.values()) <= MAX_WEIGHT for each in dice.values()
    )
    if not sound:
        message = _(
            "The pack's dice are wrong. Each face needs a weight from 0 to %s, and each die one "
            "above 0."
        )
        raise BadFile(message % MAX_WEIGHT)


def _check_diagram(diagram: Sequence[Chapter], adventures: Mapping[str, Adventure | Quest]) -> None:
    maps = {id for id, _source in library.shipped(library.TSEUQUEST)} - adventures.keys()
    maps |= {id for id, each in adventures.items() if isinstance(each, Adventure)}
    for chapter in diagram:
        if chapter.adventure and chapter.adventure not in maps:
            message = _("The pack's diagram needs the adventure “%s”, which is not in it.")
            raise BadFile(message % excerpt(chapter.adventure))
        if len(set(chapter.after).intersection(range(len(diagram)))) < len(chapter.after):
            raise BadFile(_("A path of the pack's diagram is there twice, or comes from nowhere."))
    try:
        TopologicalSorter({place: each.after for place, each in enumerate(diagram)}).prepare()
    except CycleError:
        raise BadFile(_("The paths of the pack's diagram go round in a circle.")) from None

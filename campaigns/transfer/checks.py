"""Checking that an export is consistent, so that no page fails on what it brings."""

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from typing import Any

from django.db.models import Field, Model, UniqueConstraint
from django.utils import translation
from django.utils.translation import gettext as _
from msgspec import DecodeError, msgpack
from msgspec.structs import asdict, replace

from adventures import library
from adventures.content import card_export, portraits
from adventures.formats import media, pictures
from adventures.formats.errors import BadFile
from campaigns import models
from campaigns.services.chronicle import FOLLOWER_LOSSES, ITEM_LOSSES, MOST_GOLD, RECORDED_FIELDS
from campaigns.services.diagram import MOST_CHAPTERS
from campaigns.services.goals.variables import MOST_VARIABLES
from campaigns.services.players import MOST_PLAYERS
from campaigns.transfer import library_adventures
from campaigns.transfer.schema import SECTIONS, Export, Section
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.checking import check as maps
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.map_editing import soundness
from tqt.dungeon.model import copies
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules.heroic.states.addiction import VIAL
from tqt.dungeon.rules.house.campaign.followers import for_hire
from tqt.dungeon.rules.house.dice import COMBAT
from tqt.dungeon.rules.switches import SWITCHES
from tqt.dungeon.rules.training.skills import SKILLS
from tqt.engine.match import Match
from tqt.engine.media import MOST_FILES
from tqt.engine.words import speak
from tqt.tables import personas
from tqt.tables.media.files import added_in
from tqt.tables.media.shown import ByHand
from tqt.tables.storage import attachments, validation
from tqt.tables.storage.copies import Record, TableCopy

Faults = Iterator[tuple[str, str]]

MOST_ROWS = {
    "players": MOST_PLAYERS,
    "chapters": MOST_CHAPTERS,
    "outings": 10_000,
    "variables": MOST_VARIABLES,
}
MOST_OTHER_ROWS = 500_000

_REVERSIBLE = (*ITEM_LOSSES, *FOLLOWER_LOSSES, "mark", "freshness")
_LOSS_ONLY = ("spoiled", "cashed", "fallen")
_NUMBER = re.compile("[0-9]{1,10}").fullmatch


def check(export: Export) -> None:
    """Raises `BadFile` with the first fault, and where it is."""
    content = card_export.unpack(export.cards).over(bundled())
    for where, fault in chain(
        _rows(export, content),
        _chronicle(export, content),
        _personas(export),
        _diagram(export),
        _outings(export),
        _adventures(export, content),
        _tables(export, content),
    ):
        message = _("That export is damaged at %(where)s. %(fault)s")
        raise BadFile(message % {"where": where, "fault": fault})


def _rows(export: Export, content: Content) -> Faults:
    known: dict[str, Container[str]] = {
        "item": content.items,
        "kind": [id for id, sheet in content.sheets.items() if sheet.rank == "adventurer"],
        "sheet": for_hire(content),
        "skill": SKILLS,
        "rule": SWITCHES,
        "face": ("", *content.movement_die.faces),
        "adventure": {"", *export.adventures, *(entry.id for entry in library.bundled())},
    }
    labels = _Labels(content)
    in_lots = known | {"item": labels}
    yield from _fields("campaign", export.campaign, models.Campaign, known)
    for section in SECTIONS:
        rows = section.of(export)
        if len(rows) > (most := MOST_ROWS.get(section.name, MOST_OTHER_ROWS)):
            yield section.name, _("It has more than the limit of %s rows.") % most
        for place, row in enumerate(rows):
            where = f"{section.name}[{place}]"
            yield from _fields(
                where, row, section.model, in_lots if section.name == "lots" else known
            )
            for field, target in section.links.items():
                link = getattr(row, field)
                if link is not None and link >= len(getattr(export, target)):
                    yield f"{where}.{field}", _("It refers to something that is not in the file.")
        yield from _repeats(section, rows)
    for place, adventurer in enumerate(export.adventurers):
        if adventurer.gold > MOST_GOLD:
            yield f"adventurers[{place}].gold", _("No purse holds more than %s gold.") % MOST_GOLD
    for place, deal in enumerate(export.deals):
        if deal.partner == deal.adventurer:
            yield f"deals[{place}]", _("An adventurer trades with themselves.")
        subjects = labels if deal.service == models.Deal.Service.ENCHANT else known["sheet"]
        if deal.service and deal.subject not in subjects:
            yield f"deals[{place}].subject", _unknown(deal.subject)


class _Labels:
    """Contains every possible label of a copy of any card, or of the card `only`."""

    def __init__(self, content: Content, *others: str, only: str = "") -> None:
        self._content, self._others, self._only = content, others, only

    def __contains__(self, label: object) -> bool:
        fits = self._only in ("", copies.card_of(str(label)))
        return label in self._others or (fits and copies.is_known(self._content, str(label)))


def _fields(
    where: str, row: Record, model: type[Model], known: dict[str, Container[str]]
) -> Faults:
    for name, value in asdict(row).items():
        field = model._meta.get_field(name)
        assert isinstance(field, Field)
        if name in known and value not in known[name]:
            yield f"{where}.{name}", _unknown(value)
        if field.choices and value not in dict(field.flatchoices) and (value or not field.blank):
            valid = _("Choose from: %s.") % ", ".join(map(str, dict(field.flatchoices)))
            yield f"{where}.{name}", f"{_unknown(value)} {valid}"
        if isinstance(value, str) and len(value) > (field.max_length or len(value)):
            yield f"{where}.{name}", _("It is longer than %s characters.") % field.max_length
        if isinstance(value, datetime) and not validation.plausible(value):
            yield f"{where}.{name}", _("The date is out of range.")


def _repeats(section: Section, rows: list[Any]) -> Faults:
    meta, carried = section.model._meta, section.record.__struct_fields__
    uniques = [each.fields for each in meta.constraints if isinstance(each, UniqueConstraint)]
    uniques += [(field.name,) for field in meta.fields if field.one_to_one]
    for names in uniques:
        seen = set()
        for place, row in enumerate(rows):
            values = tuple(getattr(row, name) for name in names if name in carried)
            if values in seen and None not in values:
                yield f"{section.name}[{place}]", _("It repeats an earlier row.")
            seen.add(values)


def _chronicle(export: Export, content: Content) -> Faults:
    yes_or_no = ("True", "False")
    labels = _Labels(content)
    known: dict[str, Container[str]] = {
        **dict.fromkeys(ITEM_LOSSES, _Labels(content, "")),
        **dict.fromkeys(FOLLOWER_LOSSES, ("", *for_hire(content))),
        "cards": ("", "yes"),
        "mark": labels,
        "freshness": labels,
        "skill": {"", *SKILLS},
        "dose": _Labels(content, "", "yes", only=VIAL),
        "face": {"", *content.movement_die.faces},
        "status": models.Status.values,
        "in_party": yes_or_no,
        "detoxed": yes_or_no,
    }
    for place, entry in enumerate(export.entries):
        where = f"entries[{place}]"
        if entry.change > export.campaign.edition:
            yield f"{where}.change", _("It is later than the campaign's edition.")
        # Taking a summary back undoes its entries, and knows only these.
        reversible = entry.reason == models.Entry.Reason.ADVENTURE
        if entry.what not in (*RECORDED_FIELDS, *(_REVERSIBLE if reversible else known)):
            yield f"{where}.what", _unknown(entry.what)
        if not (entry.old or entry.new):
            yield where, _("It tells of no change.")
        for side, value in (("old", entry.old), ("new", entry.new)):
            sound = value in known[entry.what] if entry.what in known else _NUMBER(value)
            if side == "new" and entry.what == "freshness":
                sound = value in COMBAT.faces
            elif side == "new" and (
                entry.what in _LOSS_ONLY or (reversible and entry.what in FOLLOWER_LOSSES)
            ):
                sound = not value
            if not sound and entry.what != "heroic_dice":
                yield f"{where}.{side}", _unknown(value)


def _personas(export: Export) -> Faults:
    wanted = {each.picture for each in personas.portraits(export.campaign.personas)}
    for place, data in enumerate(export.portraits):
        # One that holds more than its pixels comes back from vetting under another name.
        if portraits.name_of(data) not in wanted or portraits.vetted(data) != data:
            yield f"portraits[{place}]", _("It is not the portrait that an adventurer names.")
    if wanted - set(map(portraits.name_of, export.portraits)):
        yield "campaign.personas", _("It refers to something that is not in the file.")


def _diagram(export: Export) -> Faults:
    order: TopologicalSorter[int] = TopologicalSorter()
    for path in export.paths:
        order.add(path.target, path.source)
    try:
        order.prepare()
    except CycleError:
        yield "paths", _("The diagram runs in a circle.")


def _outings(export: Export) -> Faults:
    for place, outing in enumerate(export.outings):
        where = f"outings[{place}]"
        if outing.number != place + 1:
            yield f"{where}.number", _("The adventures are not numbered in order from 1.")
        if not outing.settled and outing is not export.outings[-1]:
            yield f"{where}.settled", _("Only the last adventure can be unsettled.")


def _adventures(export: Export, content: Content) -> Faults:
    for id in export.adventures:
        try:
            library.validate(library_adventures.adventure_in(export, id), content)
        except BadFile as error:
            yield f"adventures.{excerpt(id)}", str(error)


def _tables(export: Export, content: Content) -> Faults:
    played = {outing.table for outing in export.outings}
    for place, table in enumerate(export.tables):
        where = f"tables[{place}]"
        if place not in played:
            yield where, _("No adventure was played at it.")
        try:
            validation.check_outline(table)
            _check_map(table)
            _check_attachment(table)
            _check_files(table)
            validation.check_game(table, partial(_check_match, content))
        except validation.BadTable as error:
            yield where, str(error)


def _check_attachment(table: TableCopy) -> None:
    if not table.attachment:
        return
    with suppress(OSError, ValueError, SyntaxError, EOFError):
        image = pictures.opened(table.attachment, ("WEBP",))
        if max(image.size) <= attachments.LONGEST_SIDE:
            image.load()
            return
    raise validation.BadTable(_("Its attached picture is damaged."))


def _check_files(table: TableCopy) -> None:
    """Each must be just as an upload would have left it."""
    with suppress(BadFile, DecodeError):
        ByHand.read(table.shown or "")
        media.check_room(each.file for each in added_in(table.added or ""))
        stored = table.files or []
        if len(stored) <= 2 * MOST_FILES and all(media.vetted_file(f) == f for f in stored):
            return
    raise validation.BadTable(_("Its handouts or sounds are damaged."))


def _check_map(table: TableCopy) -> None:
    """Before the game is built on it, which takes memory in proportion to its size."""
    try:
        scenario = msgpack.decode(table.scenario, type=Scenario)
    except (DecodeError, RecursionError, UnicodeError):
        # Loading the game will tell whether it is damaged or newer.
        return
    adventure = scenario.adventure
    rules = {"rules_on": adventure.rules_on, "rules_off": adventure.rules_off}
    bare = replace(adventure, handouts=(), sounds=())
    if bare == replace(Adventure.from_the_book(adventure.title), **rules):
        return
    if fault := next(maps.faults(adventure, scenario.content), None):
        raise validation.BadTable(speak(fault, translation))


def _check_match(content: Content, match: Match[Any, Any]) -> None:
    """Its map may have been changed in play, and the summary is filled in from it."""
    assert isinstance(match.game, TseuQuesT)
    if fault := next(
        soundness.faults(match.game.scenario.adventure, match.game.scenario.content, match.state),
        None,
    ):
        raise validation.BadTable(speak(fault, translation))
    for home in aftermath(match.game.scenario, match.state).party.values():
        for item in (*home.recruit.items, *home.items):
            if item not in content.items:
                raise validation.BadTable(_unknown(item))
        for label in (*home.recruit.labels, *home.labels):
            if not copies.is_known(content, label):
                raise validation.BadTable(_unknown(label))


def _unknown(value: object) -> str:
    return _("This tqt does not know “%s”.") % excerpt(str(value))

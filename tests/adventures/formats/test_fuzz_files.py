"""Every kind of file, damaged: it is refused in words, or what it brings can be used."""

import json
import sqlite3
import zlib
from base64 import b64decode, b64encode
from contextlib import closing, contextmanager
from functools import cache
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from adventures import importers, library
from adventures.content import card_export, portraits
from adventures.formats import files
from adventures.formats.errors import BadFile
from adventures.printing.plan import plan
from campaigns.transfer import checks, importing
from campaigns.transfer import files as exports
from tests.support.adventures.maps import box, paint, two_rooms
from tests.support.adventures.quests import CELLAR, WELL, begin
from tests.support.fuzz import fuzzing, mutated, scratched
from tests.support.server import ROOT
from tqt.accounts.models import Account
from tqt.backups import archive
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER
from tqt.questcards import content as cards
from tqt.questcards.game import QuestCards, Scenario
from tqt.tables.storage import copies

BUNDLED, SAVED = ROOT / "adventures/bundled", ROOT / "tests/saves/v1"


@contextmanager
def refused_in_words(refusal=BadFile):
    try:
        yield
    except refusal as error:
        assert 10 < len(str(error).encode()) < 1000


def assert_refused_or_playable(file):
    adventure = None
    with refused_in_words():
        adventure = importers.read(file, "quest").adventure
    if isinstance(adventure, Adventure):
        content = card_export.unpack(adventure.cards).over(bundled())
        plan(adventure, content)
        assert files.read(files.write(adventure)).title == adventure.title
        if not (adventure.cards or library.is_draft(adventure, content)):
            begin(adventure).view(GAME_MASTER)
    elif adventure:
        Match.start(QuestCards(Scenario(adventure, cards.bundled())), b"seed").view(GAME_MASTER)


@cache
def sample(kind):
    if kind == "adventure with cards":
        picture = b64encode(portraits.shrink(paint((2, 2)))).decode()
        card = {"section": "sheets", "key": "goblin", "version": 1, "portrait": picture}
        fields = {"name": "Gob", "lp": 3, "attack": 2, "items": ["dagger"], "tags": ["orc"]}
        painted = json.loads(files.write(importers.read(two_rooms((7, 3)), "mill").adventure))
        return painted | {"cards": [card | {"fields": fields}]}
    if kind == "Universal VTT":
        return json.loads(two_rooms((7, 3), objects=[box(1, 1, 2, 2)]))
    paths = {
        "adventure": BUNDLED / "II-2-a.json",
        "One Page": WELL,
        "Quest Cards": BUNDLED / "cards/mansion.json",
    }
    return json.loads(paths[kind].read_bytes())


@pytest.mark.parametrize(
    "kind", ["adventure", "adventure with cards", "Universal VTT", "One Page", "Quest Cards"]
)
@fuzzing(30)
@given(data=st.data())
def test_a_json_file(kind, data):
    assert_refused_or_playable(json.dumps(mutated(data, sample(kind))).encode())


def tree_of(element):
    inner = [tree_of(child) for child in element]
    return {element.tag: {"@": element.attrib, "text": element.text or "", "inner": inner}}


def xml_of(tree):
    for tag, parts in tree.items() if isinstance(tree, dict) else ():
        parts = parts if isinstance(parts, dict) else {}
        attributes, inner = parts.get("@"), parts.get("inner")
        pairs = attributes.items() if isinstance(attributes, dict) else ()
        element = ElementTree.Element(tag, {name: str(value) for name, value in pairs})
        element.text = str(parts.get("text", ""))
        for child in inner if isinstance(inner, list) else ():
            element.extend(list(xml_of(child)))
        yield element


@fuzzing(30)
@given(st.data())
def test_a_heroscribe_quest(data):
    tree = mutated(data, tree_of(ElementTree.parse(CELLAR).getroot()))
    assert_refused_or_playable(b"".join(map(ElementTree.tostring, xml_of(tree))))


@fuzzing(60)
@given(st.data(), st.sampled_from(["PNG", "JPEG", "WEBP", "GIF"]))
def test_a_picture(data, format):
    with refused_in_words():
        assert portraits.shrink(scratched(data, paint((2, 2), format=format, pixels=4)))


def zipped(entries):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in entries.items():
            packed.writestr(name, content)
    return file.getvalue()


def damaged_export(data):
    whole = (SAVED / "campaign.zip").read_bytes()
    export = json.loads(ZipFile(BytesIO(whole)).read(exports.DOCUMENT))
    table = export["tables"][-1]
    part = data.draw(st.sampled_from(["rows", "rows", "rows", "scenario", "snapshot", "zip"]))
    if part == "zip":
        return scratched(data, whole)
    if part == "rows":
        return json.dumps(mutated(data, export)).encode()
    holder = table if part == "scenario" else table["revisions"][-1]
    unpack, pack = (bytes, bytes) if part == "scenario" else (zlib.decompress, zlib.compress)
    inner = mutated(data, msgspec.msgpack.decode(unpack(b64decode(holder[part]))))
    try:
        holder[part] = b64encode(pack(msgspec.msgpack.encode(inner))).decode()
    except (UnicodeError, OverflowError):
        assume(False)
    table["digest"] = copies.digest(msgspec.convert(table, copies.TableCopy))
    return json.dumps(export).encode()


@fuzzing(15)
@given(data=st.data())
def test_a_campaigns_export(transactional_db, client, data):
    owner, campaign = Account.first(), None
    with refused_in_words():
        checks.check(export := exports.read(BytesIO(damaged_export(data))))
        campaign = importing.unpack(owner, export, as_copy=True).campaign
    if campaign:
        client.force_login(owner)
        for page in ("", "chronicle/", "story/", "market/", "summary/"):
            assert client.get(f"/campaigns/{campaign.pk}/{page}").status_code < 500


def damaged_backup(data):
    manifest, database = {"format": archive.FORMAT, "version": 1}, SAVED / "tqt.sqlite3"
    content = database.read_bytes()
    part = data.draw(st.sampled_from(["manifest", "bytes", "tables", "zip"]))
    if part == "manifest":
        manifest = mutated(data, manifest)
    elif part == "bytes":
        content = scratched(data, content)
    elif part == "tables":
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            # An image in memory cannot be in WAL mode.
            copy.deserialize(content[:18] + b"\1\1" + content[20:])
            names = copy.execute("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE TABLE \"%'")
            [name] = data.draw(st.sampled_from(names.fetchall()))
            copy.execute(f"DROP TABLE {name}")
            content = copy.serialize()
    file = zipped({archive.MANIFEST: json.dumps(manifest), archive.DATABASE: content})
    return scratched(data, file) if part == "zip" else file


def tables_in(database):
    with closing(sqlite3.connect(f"file:{database}?immutable=1", uri=True)) as connection:
        return set(connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'"))


@fuzzing(25)
@given(data=st.data())
def test_a_backup(db, data):
    file = BytesIO(damaged_backup(data))
    with refused_in_words(archive.BadBackup), archive.unpacked(file) as database:
        assert tables_in(database) >= tables_in(SAVED / "tqt.sqlite3")

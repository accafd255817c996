"""Exporting one campaign and importing it: what is carried, going back, and what is refused."""

import codecs
import html
import io
import json
import random
import re
import zipfile
import zlib
from base64 import b64decode, b64encode
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import pytest
from django.apps import apps
from django.db import OperationalError
from django.test import Client
from msgspec import msgpack
from websockets.exceptions import ConnectionClosed

from adventures import library
from adventures.errors import BadFile
from adventures.models import LabRun
from campaigns import departure, players, roster
from campaigns.models import Campaign
from campaigns.transfer import checks, files, schema, unpacking
from campaigns.transfer.packing import pack
from tests.adventures.compendium import photo
from tests.campaigns.kit import form_in
from tests.clients import Cast, Visitor
from tests.saves.rows import carried, rows
from tests.saves.story import tell
from tests.server import ROOT, quick_server
from tqt.accounts.models import Account
from tqt.backups import archive, postgres
from tqt.tables import copies, devices
from tqt.tables.models import Claim, Device, Revision, Sitting, Table
from tqt.tables.protocol import TURNED_AWAY

IMPORT = "/campaigns/import/"
NASTY = "=<script>\"'{{ 7 }}\\ 🐉 שלום"


@pytest.fixture
def owner(transactional_db):
    return Account.objects.create_user("warlock")


@pytest.fixture
def campaign(owner):
    return tell(owner)


THE_ACCOUNTS_OWN = {
    model
    for model in apps.get_app_config("campaigns").get_models()
    if model.__module__.endswith((".preferences", ".cards"))
}


def browser(account):
    client = Client()
    client.force_login(account)
    return client


def exported(campaign):
    return files.write(pack(campaign))


def document(campaign):
    return json.loads(msgspec.json.encode(pack(campaign)))


def read(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    export = files.read(io.BytesIO(content))
    checks.check(export)
    return export


def take_in(owner, content, **options):
    return unpacking.unpack(owner, read(content), **options)


def upload(client, content, path=IMPORT, **fields):
    return client.post(path, {"file": io.BytesIO(content), **fields}, follow=True)


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def stored():
    if not postgres.in_use():
        return rows(archive.database_path())
    with TemporaryDirectory() as folder:
        postgres.dump(copy := Path(folder, "copy"))
        return rows(copy)


def live_table(campaign):
    return campaign.outings.last().table


def correct(campaign, kind, **values):
    roster.correct(campaign, kind, campaign.adventurers.get(kind=kind).edition, "Why", values)


def told(server):
    """The story on a real server: its EW, and the key and code of the game in progress."""
    warlock = Visitor(server).claim()
    done = server.run("shell", "-c", "from tests.saves.story import tell; tell(Account.first())")
    assert done.returncode == 0, done.stderr
    table = rows(server.data / "tqt.sqlite3")["tables_table"][-1]
    return warlock, table["key"], table["code"]


def test_every_field_of_every_model_is_carried_or_left_out_on_purpose():
    records = {section.model: section.record for section in schema.SECTIONS} | {
        Campaign: schema.Campaign,
        Table: copies.TableCopy,
        Revision: copies.RevisionCopy,
        Device: copies.DeviceCopy,
    }
    implied = {"id", "owner", "campaign"}
    left_out = {"Campaign.discarded", "Player.key", "Revision.table", "Device.table"}
    left_out |= {"Table.playtest", "Table.halt", "Table.halt_at", "Table.edition"}
    as_seats = {f"{Claim.__name__}.{name}" for name in ("table", "seat", "device")}
    missing = {
        f"{model.__name__}.{field.name}"
        for app in ("campaigns", "tables")
        for model in apps.get_app_config(app).get_models()
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if model not in (*THE_ACCOUNTS_OWN, Sitting)
        and field.name not in getattr(records.get(model), "__struct_fields__", ())
        and not (field.name in implied and (model in records or model is Claim))
    }
    assert missing == left_out | as_seats


def test_an_empty_install_gets_an_equal_campaign_and_plays_on(own_server, tmp_path_factory):
    warlock, key, code = told(own_server)
    ben = Visitor(own_server).join(code, "Ben")
    socket = ben.socket(key, "phone")
    socket.do("take", seat="dwarf")
    socket.close()
    goblin = "/compendium/sheets/goblin/"
    warlock.post(goblin, form_in(warlock.get(goblin), "stamp"), files={"upload": photo()})
    file = warlock.get("/campaigns/1/export/").content
    before = carried(own_server.data / "tqt.sqlite3")
    empty = {name for name, table in before.items() if not table}
    assert empty == {model._meta.db_table for model in (*THE_ACCOUNTS_OWN, LabRun, Sitting)}

    with quick_server(tmp_path_factory.mktemp("elsewhere")) as other:
        warlock = Visitor(other).claim()
        page = warlock.post(IMPORT, files={"file": file})
        assert (page.url.path, "is imported" in page.text) == ("/campaigns/1/", True)
        assert carried(other.data / "tqt.sqlite3") == before
        ben.server = other
        ew, phone = warlock.socket(key, "master"), ben.socket(key, "phone")
        ew.roll(3, 4)
        assert "Barbarian may move 7 squares" in phone.catch_up().log
        assert "#t-dwarf" in phone.parts["vitals"]
        ew.close()
        phone.close()
    assert "Traceback" not in other.output


@pytest.mark.rule("T18")
def test_going_back_sticks_with_phones_connected_and_a_cut_off_file_does_nothing(own_server):
    database = own_server.data / "tqt.sqlite3"
    warlock, key, code = told(own_server)
    bystanders = Cast(warlock).begin()
    ew = warlock.socket(key, "master")
    ben, thrown_out = (Visitor(own_server).join(code, name) for name in ("Ben", "Eve"))
    phone = ben.socket(key, "phone")
    phone.do("take", seat="dwarf")
    file = warlock.get("/campaigns/1/export/").content

    ew.do("expel", device=len(rows(database)["tables_device"]))
    newcomer = Visitor(own_server).join(code, "Cleo")
    late = newcomer.socket(key, "phone")
    ew.do("assign", seat="barbarian", device=None)
    late.do("take", seat="barbarian")
    ew.roll(6, 6)
    ew.play("lp", "dwarf", value=1)
    assert "LP 1/" in phone.catch_up().parts["vitals"]

    assert warlock.post(IMPORT, files={"file": file}).url.path == "/campaigns/1/"
    for socket in (ew, phone, late):
        with pytest.raises(ConnectionClosed) as closed:
            socket.attempt("end_turn", "barbarian")
        assert closed.value.rcvd.code != TURNED_AWAY
    bystanders.ana.play("move", "barbarian")
    assert thrown_out.get(f"/t/{key}/phone/").status_code == 404
    ew = warlock.socket(key, "master")
    phone, late = ben.socket(key, "phone"), newcomer.socket(key, "phone")
    assert ew.code == code
    assert re.search(r"LP (\d+)/\1", phone.parts["vitals"])
    late.roll(1, 2)

    before = rows(database)
    refused = warlock.post(IMPORT, files={"file": file[:-200]})
    assert "cut off or damaged. Nothing has changed." in refused.text
    assert rows(database) == before
    assert "may move 3 squares" in phone.catch_up().log

    own_server.kill()
    own_server.start()
    again = warlock.socket(key, "master")
    assert ("may move 3 squares" in again.log, "may move 12" in again.log) == (True, False)
    for each in (again, ew, phone, late, bystanders):
        each.close()


def test_going_back_keeps_what_was_there_and_outdates_open_pages(owner, campaign):
    file, was = exported(campaign), document(campaign)
    for gold in (1, 2, 3):
        correct(campaign, "dwarf", gold=gold)
    now, seen = document(campaign), campaign.adventurers.get(kind="dwarf").edition

    arrival = take_in(owner, file)

    back, aside = document(arrival.campaign), document(arrival.set_aside)
    assert arrival.campaign.pk == campaign.pk
    assert back["campaign"].pop("edition") > now["campaign"]["edition"]
    for new, old in zip(back["adventurers"], now["adventurers"], strict=True):
        assert new.pop("edition") > old["edition"]
    for row in (was["campaign"], *was["adventurers"]):
        del row["edition"]
    assert back == was
    with pytest.raises(roster.StaleSheet):
        roster.correct(campaign, "dwarf", seen, "From an open tab", {"gold": 4})

    assert Campaign.objects.get(discarded=True) == arrival.set_aside
    assert aside["campaign"].pop("name").startswith("Friday nights (before the import of ")
    assert aside["campaign"].pop("uid") != now["campaign"].pop("uid")
    del now["campaign"]["name"]
    for table in (*aside["tables"], *now["tables"]):
        del table["key"], table["code"], table["devices"]
    assert aside == now
    assert take_in(owner, file).set_aside.name != arrival.set_aside.name


def test_going_back_revives_no_link_and_no_code(owner, campaign):
    file = exported(campaign)
    ana, ben = campaign.players.all()
    assert ana.key not in json.dumps(document(campaign))
    players.revoke(campaign, ana.pk)
    renewed = players.token(campaign.players.get(name="Ana"))
    players.remove(campaign, ben.pk)
    Table.objects.filter(pk=live_table(campaign).pk).update(code="ZZZZZ")

    take_in(owner, file)

    assert players.recognise(renewed) == campaign.players.get(name="Ana")
    assert [players.recognise(players.token(old)) for old in (ana, ben)] == [None, None]
    assert live_table(campaign).code == "ZZZZZ"


def test_a_table_that_was_called_off_returns_with_its_phones_and_a_deleted_one_empty(
    owner, campaign
):
    file, key = exported(campaign), live_table(campaign).key
    departure.call_off(campaign, 7)
    take_in(owner, file)
    table = live_table(campaign)
    assert (table.key, list(devices.roster(table).claims)) == (key, ["barbarian"])
    table.delete()
    take_in(owner, file)
    assert (live_table(campaign).key, live_table(campaign).devices.count()) == (key, 0)


def test_a_deleted_campaign_is_brought_back_by_its_export(owner, campaign):
    file = exported(campaign)
    Campaign.objects.update(discarded=True)
    take_in(owner, file)
    assert Campaign.objects.get(discarded=False) == campaign


@pytest.mark.parametrize("who", ["a copy", "another account"])
def test_a_second_import_on_one_install_leaves_the_first_alone(owner, campaign, who):
    before, table = stored(), live_table(campaign)
    taker = owner if who == "a copy" else Account.objects.create_user("rival")
    choice = "copy" if who == "a copy" else "back"
    assert upload(browser(taker), exported(campaign), existing=choice).status_code == 200

    after, second = stored(), Campaign.objects.latest("pk")
    assert {name: after[name][: len(before[name])] for name in before} == before
    assert (second.owner, live_table(second).owner) == (taker, taker)
    assert (second.uid == campaign.uid) == (who == "another account")
    assert second.name == ("Friday nights (copy)" if who == "a copy" else "Friday nights")
    assert live_table(second).revisions.count() == table.revisions.count()
    assert taker.adventures.count() == 1

    if who == "another account":
        key = live_table(second).key
        take_in(taker, exported(campaign))
        assert (live_table(second).key, live_table(campaign).key) == (key, table.key)


def test_a_chapter_finds_its_adventure_whatever_the_library_calls_it(owner, campaign):
    rival, mine = Account.objects.create_user("rival"), library.entries(owner)[-1]
    namesake = msgspec.structs.replace(
        library.find(owner, "0-b").adventure, title="The Second Cellar"
    )
    assert library.add(rival, namesake).id == mine.id
    chapter = take_in(rival, exported(campaign)).campaign.chapters.get(title="The Second Cellar")
    assert library.find(rival, chapter.adventure).adventure == mine.adventure

    owner.adventures.all().delete()
    assert read(exported(campaign)).chapters[len(library.bundled())].adventure == ""


def test_a_failure_halfway_changes_nothing(owner, campaign, monkeypatch):
    def full(*args):
        raise OperationalError("database or disk is full")

    file, before = exported(campaign), stored()
    monkeypatch.setattr(unpacking, "_fill", full)
    assert "disk is full. Nothing has changed." in upload(browser(owner), file).text
    assert stored() == before


def test_only_the_owner_exports_and_only_the_signed_in_import(campaign):
    path = f"/campaigns/{campaign.pk}/export/"
    assert browser(Account.objects.create_user("rival")).get(path).status_code == 404
    for response in (Client().get(path), Client().post(IMPORT)):
        assert response.url.startswith("/login/")


@pytest.mark.rule("T13")
def test_names_and_notes_stay_text(owner):
    campaign = tell(owner, name=NASTY + "\r\nX: y/../", note=NASTY, ben=NASTY)
    response = browser(owner).get(f"/campaigns/{campaign.pk}/export/")
    assert re.fullmatch(r'attachment; filename="[a-z0-9_.-]+"', response["Content-Disposition"])

    page = upload(browser(owner), response.content).text
    assert "<script>\"'" not in page
    assert f"bring back “{NASTY}" in html.unescape(page)
    assert Campaign.objects.get(discarded=False).name == campaign.name
    assert campaign.players.last().name == campaign.outings.first().recap == NASTY

    damaged = document(campaign)
    damaged["lots"][0]["item"] = "<script>{{ 7 }}"
    assert "“&lt;script&gt;{{ 7 }}”" in upload(browser(owner), json.dumps(damaged).encode()).text


def test_an_export_reads_the_same_however_it_was_saved_again(owner):
    export = pack(tell(owner, note=NASTY))
    text = zipfile.ZipFile(io.BytesIO(files.write(export))).read(files.DOCUMENT).decode()
    for content in [
        text.encode(),
        codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        text.encode("utf-16"),
        text.encode("utf-16-be"),
        json.dumps(json.loads(text), sort_keys=True).encode(),
        zipped({"A/": "", "A/campaign.json": text, "__MACOSX/A/._campaign.json": b"\0\5"}),
        zipped({"Renamed.JSON": text.encode("utf-16"), "notes.txt": "Ours"}),
    ]:
        assert read(content) == export


def test_a_file_of_another_kind_is_refused_by_its_cause(owner, campaign, tmp_path, monkeypatch):
    good, text = exported(campaign), json.dumps(document(campaign)).encode()
    archive.write(tmp_path / "all.tqt")
    client, before = browser(owner), stored()
    for content, cause in [
        (b"", "is empty"),
        (b"Dear diary", "not the export of a tqt campaign"),
        (bytes(range(256)), "not the export of a tqt campaign"),
        (b'{"format": "other"}', "not the export of a tqt campaign"),
        (zipped({"letter.txt": "Hello"}), "not the export of a tqt campaign"),
        (zipped({"a/campaign.json": text, "b/campaign.json": text}), "several files"),
        ((tmp_path / "all.tqt").read_bytes(), "on the Backups page"),
        ((ROOT / "adventures/bundled/0-a.json").read_bytes(), "adventure file"),
        ((ROOT / "tests/adventures/quests/the-damp-cellar.xml").read_bytes(), "adventure file"),
        (good[:-1000], "cut off"),
        (good[:300] + bytes(200) + good[500:], "damaged"),
        (text[:-1000], "cut off"),
        (b'{"a":' * 100_000, "damaged"),
        (b'{"format": "tqt-campaign", "version": 2, "new": 1}', "newer version"),
        (b'{"format": "tqt-campaign"}', "which version"),
    ]:
        response = upload(client, content)
        assert (response.status_code, cause in response.text) == (400, True), cause
    assert "Choose a file" in client.post(IMPORT).text
    for content in (good, text):
        assert "export of one campaign" in upload(client, content, "/backups/").text

    monkeypatch.setattr(files, "MOST_BYTES", len(good) + 1)
    for content in (good, text):
        assert "larger than the limit" in upload(client, content).text
    assert "Use a backup" in client.get(f"/campaigns/{campaign.pk}/export/", follow=True).text
    assert stored() == before


def put(document, path, value):
    *steps, last = (int(step) if re.fullmatch(r"-?\d+", step) else step for step in path.split("."))
    for step in steps:
        document = document[step]
    document[last] = value(document[last]) if callable(value) else value


def resealed(document):
    """As if the damage had been there before the export was made."""
    for table in document["tables"]:
        table["digest"] = copies.digest(msgspec.convert(table, copies.TableCopy))
    return document


def blob(content):
    return b64encode(content).decode()


def inside(path, value, *, compressed=True):
    def change(text):
        data = msgpack.decode(zlib.decompress(b64decode(text)) if compressed else b64decode(text))
        put(data, path, value)
        return blob(zlib.compress(msgpack.encode(data)) if compressed else msgpack.encode(data))

    return change


def twice(rows):
    return [*rows, rows[0]]


def entry(**fields):
    return lambda row: row | {"reason": "correction"} | fields


SAVE = "tables.1.revisions.-1.snapshot"
DAMAGE = [
    ("belongings.0.item", "laser", r"belongings\[0\].item.*“laser”"),
    ("wares.0.item", "laser", "“laser”"),
    ("adventurers.0.kind", "goblin", "“goblin”"),
    ("picks.0.skill", "flying", "“flying”"),
    ("adventurers.0.face", "7", "face.*“7”"),
    ("attendances.0.face", "skull", "face.*“skull”"),
    ("attendances.0.fate", "", "fate"),
    ("adventurers.0.stage", 4, "stage.*“4”"),
    ("adventurers.0.gold", -1, ">= 0.*gold"),
    ("adventurers.0.gold", 100_000, "No purse"),
    ("adventurers.0.lp", 10**30, "lp"),
    ("campaign.name", "x" * 81, "longer than 80"),
    ("campaign.created", "0001-01-01T00:00:00+09:00", "out of range"),
    ("campaign.colour", "red", "unknown field `colour`"),
    ("campaign.edition", 0, "later than the campaign's edition"),
    ("chapters.0.adventure", "elsewhere", "“elsewhere”"),
    ("chapters.0.tier", "9-z", "“9-z”"),
    ("adventurers.0.player", 2, r"adventurers\[0\].player.*not in the file"),
    ("outings.0.table", 2, "not in the file"),
    ("outings.0.table", 1, "repeats"),
    ("outings.0.table", None, "No adventure was played at it"),
    ("players", twice, "repeats"),
    ("votes", twice, "repeats"),
    ("players", [{"name": str(n)} for n in range(17)], "limit of 16"),
    ("deals.1", lambda deal: deal | {"partner": deal["adventurer"]}, "with themselves"),
    ("paths.0", {"source": 3, "target": 0}, "circle"),
    ("paths.0", {"source": 0, "target": 0}, "circle"),
    ("outings.2.settled", False, "Only the last"),
    ("outings.6.number", 9, "numbered in order"),
    ("entries.0", entry(what="campaign_id"), "“campaign_id”"),
    ("entries.0", entry(what="gold", old="0", new="lots"), "“lots”"),
    ("entries.0", entry(what="item", old="", new=""), "no change"),
    ("entries.0", entry(what="status", old="fit", new="bored"), "“bored”"),
    ("entries.0", entry(reason="adventure", what="skill", old="", new="epic_move"), "“skill”"),
    ("adventures.the-second-cellar", lambda text: text[:-50], "cut short"),
    ("tables.1.game", "chess", "game that this tqt does not know"),
    ("tables.1.key", "../x", "key"),
    ("tables.1.created", "9999-12-31T23:00:00-09:00", "out of range"),
    ("tables.1.devices.0.seats", ["ew"], "seat that it cannot have"),
    ("tables.1.devices", twice, "seat that it cannot have"),
    ("tables.1.revisions", [], "history is broken"),
    ("tables.1.revisions", lambda rows: rows[:1] + rows[2:], "history is broken"),
    ("tables.1.revisions.1.previous", 1, "history is broken"),
    ("tables.1.revisions.1.previous", None, "history is broken"),
    ("tables.1.revisions.1.head", 2, "history is broken"),
    ("tables.1.revisions.1.redo", 99, "history is broken"),
    (SAVE, lambda text: text[:-8] + "AAAAAAAA", "checksum"),
]
SEALED_DAMAGE = [
    ("tables.0.revisions.0.snapshot", blob(zlib.compress(b"\xc1")), r"tables\[0\].*It is damaged"),
    (SAVE, blob(b"coffee"), "does not load"),
    (SAVE, blob(zlib.compress(bytes(5_000_000))), "limit of 4 MB"),
    (SAVE, inside("version", 99), "newer version"),
    (SAVE, inside("state.figures.dwarf.kind", "dragon"), "does not load.*dragon"),
    ("tables.1.revisions.1.events", blob(msgpack.encode([{"message": {"key": "?"}}])), "not load"),
    ("tables.1.scenario", blob(b"coffee"), "It is damaged"),
    ("tables.1.scenario", inside("version", 99, compressed=False), "newer version"),
    ("tables.1.scenario", inside("adventure.starts", [], compressed=False), "no square to start"),
]


def test_damage_is_refused_by_its_cause_and_place(campaign):
    good = document(campaign)
    read(resealed(deepcopy(good)))
    for cases, finish in ((DAMAGE, dict), (SEALED_DAMAGE, resealed)):
        for path, value, cause in cases:
            bad = deepcopy(good)
            put(bad, path, value)
            with pytest.raises(BadFile, match=cause):
                read(finish(bad))
                pytest.fail(f"{path} was accepted, despite: {cause}")


def visit_every_page(client, campaign):
    """Follow the campaign's links, and each player's."""
    roots = [f"/campaigns/{campaign.pk}/", *map(players.link, campaign.players.all())]
    queue, seen = ["/", *roots], set()
    while queue:
        if (path := queue.pop()) not in seen:
            seen.add(path)
            response = client.get(path)
            assert response.status_code < 500
            if "html" in response["Content-Type"]:
                links = re.findall(r'(?:href|hx-get)="(/[^"#]*)', response.text)
                queue += [html.unescape(link) for link in links if link.startswith(tuple(roots))]
    return seen


def mutate(document, chance):
    values = [None, True, False, 0, 1, 2, 3, 7, -1, 32767, 2**31 - 1, "", "x", "dead", "crown", []]
    name = chance.choice([name for name in document if name not in ("format", "version")])
    holder = document[name]
    while isinstance(holder, list) and holder:
        if chance.random() < 0.25:
            place = chance.randrange(len(holder))
            holder[place : place + 1] = chance.choice([[], [holder[place]] * 2])
            return
        siblings, holder = holder, chance.choice(holder)
        if name == "tables" and "devices" in holder and chance.random() < 0.6:
            holder = holder[chance.choice(["devices", "revisions"])]
    if holder:
        field = chance.choice(list(holder))
        if isinstance(document[name], list):
            values += [sibling[field] for sibling in siblings[:8]]
        alike = [value for value in values if type(value) is type(holder[field])]
        holder[field] = chance.choice(alike if alike and chance.random() < 0.8 else values)


@pytest.mark.slow
def test_a_mutated_export_is_refused_or_gives_working_pages(owner, campaign):
    client, chance = browser(owner), random.Random(1)
    during = document(campaign)
    assert len(visit_every_page(client, campaign)) > 8
    departure.call_off(campaign, 7)
    between = document(campaign)
    for good in (during, between):
        # Damage that is let through piles up, so that one visit to the pages tries all of it.
        refused = 0
        for _round in range(2):
            mutant = deepcopy(good)
            for _try in range(60):
                trial = deepcopy(mutant)
                mutate(trial, chance)
                try:
                    read(trial)
                    mutant = trial
                except BadFile:
                    refused += 1
            assert mutant != good
            visit_every_page(client, take_in(owner, mutant, as_copy=True).campaign)
        assert refused > 20


def test_a_file_with_a_wrong_byte_is_refused_or_reads_the_same(campaign):
    export, chance = pack(campaign), random.Random(1)
    good = files.write(export)
    edges = [*range(60), *range(len(good) - 90, len(good))]
    for place in [*edges, *chance.sample(range(len(good)), 50)]:
        bad = bytearray(good)
        bad[place] ^= chance.randrange(1, 256)
        try:
            assert files.read(io.BytesIO(bad)) == export
        except BadFile as error:
            assert re.search("damaged|not the export|empty", str(error))

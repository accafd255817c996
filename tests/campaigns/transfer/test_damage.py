"""Exports that can be read, but do not hang together."""

import html
import random
import re
import zlib
from base64 import b64decode, b64encode
from copy import deepcopy

import msgspec
import pytest
from msgspec import msgpack

from adventures.formats.errors import BadFile
from campaigns.services import departure, players
from tests.support.campaigns.transfer import browser, document, read, take_in
from tqt.tables.storage import copies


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
    ("attendances.0.fate", "", r"fate.*Choose from: \w+, "),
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

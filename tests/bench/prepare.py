"""Fills a data folder with games under way, and prints the commands that each will be sent next.

It reads a JSON list of [name, map, commands played, commands to come], each of which may end with
a preset of optional rules. The folder is TQT_DATA.
"""

import json
import sys
from hashlib import sha256
from itertools import islice

import django
import msgspec

django.setup()

from django.conf import settings  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.http import HttpResponse  # noqa: E402
from django.test import Client  # noqa: E402

from campaigns.services import preferences  # noqa: E402
from tests.bench import arena, recording  # noqa: E402
from tqt.accounts.models import Account  # noqa: E402
from tqt.backups import startup  # noqa: E402
from tqt.dungeon.game import Scenario, TseuQuesT  # noqa: E402
from tqt.dungeon.model.adventure import Adventure  # noqa: E402
from tqt.dungeon.rules import switches  # noqa: E402
from tqt.engine.match import Match  # noqa: E402
from tqt.engine.seats import MASTER  # noqa: E402
from tqt.tables import devices  # noqa: E402
from tqt.tables.storage import history  # noqa: E402

MAPS = {"usual": arena.adventure, "vast": arena.vast}


def prepare(owner, sign_in, name, size, played, coming, preset=None):
    adventure = msgspec.convert(MAPS[size](), Adventure)
    rules = switches.PRESETS[preset] if preset else switches.DEFAULT
    scenario = Scenario(adventure, preferences.content_for(owner), switches=rules)
    table = history.open_table(owner, "tseuquest", name, scenario)
    table.phones_act = True
    table.save()
    match = Match.start(TseuQuesT(scenario), sha256(name.encode()).digest())
    position = history.latest(table)
    for step in recording.opening(match):
        position = history.append(position, step)
    game = recording.commands(step.match, name)
    for seat, _command, step in game:
        position = history.append(position, step)
        # The EW's upkeep comes in a rush at the start, which is not what is to be timed.
        if (played := played - bool(seat)) < 0:
            break
    screens = {MASTER: ("master", sign_in), "tv": ("tv", sign_in)}
    for seat in arena.PARTY:
        response = HttpResponse()
        devices.hand_over(table, seat, devices.register(table, response, seat, is_tv=False).pk)
        [cookie] = response.cookies.values()
        screens[seat] = "phone", f"{cookie.key}={cookie.value}"
    script, revealed = [], step.match.state.revealed
    for seat, command, step in islice(game, coming):
        reveals, revealed = step.match.state.revealed != revealed, step.match.state.revealed
        script.append((seat or MASTER, command, "reveal" if reveals else command.verb))
    return {"key": table.key, "revision": position.row.number, "screens": screens, "script": script}


def stored_bytes():
    with connection.cursor() as cursor:
        pages, size = (
            cursor.execute(f"PRAGMA {n}").fetchone()[0] for n in ("page_count", "page_size")
        )
    return pages * size


def main():
    startup.prepare()
    owner, browser = Account.first(), Client()
    owner.set_password("nobody signs in with this")
    owner.save()
    browser.force_login(owner)
    name = settings.SESSION_COOKIE_NAME
    sign_in, tables = f"{name}={browser.cookies[name].value}", []
    for order in json.load(sys.stdin):
        before = stored_bytes()
        with transaction.atomic():
            tables.append(prepare(owner, sign_in, *order) | {"bytes": stored_bytes() - before})
    sys.stdout.buffer.write(msgspec.json.encode(tables))


main()

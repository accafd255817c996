"""No page fails axe, scrolls sideways or cuts anything off, from a phone to a TV."""

import pytest

from tests.support.browser import audit
from tests.support.browser.screens import Warlock
from tests.support.routes import ROUTES

pytestmark = pytest.mark.slow

FILES = ("healthz", "backup-file", "table-qr", "-export")
FILES += ("-photos", "-photo", "-outline", "-camera")
FRAGMENTS = ("quest-card", "signed-in", "player-own")
# test_every_screen.py has the tables, in play.
PAGES = [
    name
    for name, (method, allowed) in ROUTES.items()
    if method == "get" and "ew" in allowed and not name.endswith(FILES + FRAGMENTS)
    if not name.startswith("table")
]


def assert_no_faults(screen, addresses):
    found = []
    for name, path in addresses.items():
        screen.page.goto(path)
        found += [f"{name}: {fault}" for fault in audit.faults(screen.page)]
    assert not found, "\n".join(found)


def test_the_pages_of_an_account(room, server, paths):
    ew = room.warlock(server, server.warlock)
    assert_no_faults(ew, {name: paths[name] for name in PAGES})


def test_the_pages_of_a_stranger(room, own_server):
    addresses = {"welcome": own_server.welcome_path, "lost": "/nowhere/", "join": "/j/XXXXX/"}
    assert_no_faults(room.screen(Warlock, own_server.url), addresses)


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<button></button>", "button-name"),
        (f"<p>{'m' * 60}</p>", "at 360 px, the page scrolls sideways"),
    ],
)
def test_the_audit_finds_a_planted_fault(room, server, markup, fault):
    screen = room.screen(Warlock, server.url)
    screen.page.set_content(f'<html lang="en"><title>Test</title><main>{markup}</main>')
    assert any(found.startswith(fault) for found in audit.faults(screen.page))

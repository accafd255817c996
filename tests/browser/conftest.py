import os

import pytest

from tests.support.browser.loading import steps_wait_for_loading
from tests.support.browser.screens import TV, Player, Warlock, chromium, find_chromium
from tests.support.clients import Visitor, new_account


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        reason = "the browser tests need Chromium on the PATH, or its path in TQT_CHROMIUM"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium() as launched, steps_wait_for_loading():
        yield launched


class Room:
    """Hands out screens, and checks afterwards that none had a script fail or broke the policy."""

    def __init__(self, browser):
        self._browser = browser
        self._accounts = {}
        self.screens = []

    def screen(self, kind, site, *args, **options):
        self.screens.append(kind(self._browser, site, *args, **options))
        return self.screens[-1]

    def account(self, server):
        """This test's alone, so that it finds no other test's adventures by their titles."""
        if server not in self._accounts:
            claimed = hasattr(server, "warlock")
            self._accounts[server] = new_account(server) if claimed else Visitor(server).claim()
        return self._accounts[server]

    def warlock(self, server, visitor=None, **options):
        """Signed in already."""
        visitor = visitor or self.account(server)
        ew = self.screen(Warlock, server.url, **options)
        session = {"name": "tqt_session", "value": visitor.http.cookies["tqt_session"]}
        ew.page.context.add_cookies([{**session, "url": server.url}])
        return ew

    def phone(self, ew, name, *adventurers, prepare=None):
        phone = self.screen(Player, ew.site)
        if prepare:
            prepare(phone.page)
        phone.join(ew.code, name)
        for adventurer in adventurers:
            phone.take(adventurer)
        return phone

    def tv(self, ew):
        tv = self.screen(Player, ew.site, TV)
        tv.join(ew.code, button="TV")
        return tv


@pytest.fixture
def room(browser):
    room = Room(browser)
    yield room
    for screen in room.screens:
        screen.close()
    assert [error for screen in room.screens for error in screen.errors] == []


@pytest.fixture
def cheat(server):
    """An EW with loaded dice, and like the room's account this test's alone."""
    return new_account(server).load_the_dice()


@pytest.fixture
def ew(room, server):
    """The EW in the lobby of a quick game, with real dice and phones that may act."""
    ew = room.warlock(server)
    ew.quick_game()
    ew.choose("Real dice")
    ew.choose("Play their turns")
    return ew

"""The table's owner on a phone, with the app as the Warlock."""

import json
import re

from tests.support.browser.screens import Player


def owner_on_a_phone(room, server, visitor=None, **options):
    """Signed in, and in the hall."""
    visitor = visitor or room.account(server)
    phone = room.screen(Player, server.url, **options)
    session = {"name": "tqt_session", "value": visitor.http.cookies["tqt_session"]}
    phone.page.context.add_cookies([{**session, "url": server.url}])
    phone.page.goto("/")
    return phone


def open_solo(phone, adventure):
    """From the hall, by the adventure's id."""
    phone(f'form[action="/play/{adventure}/"] [name="automatic"]').first.click()
    phone.settle()


def solo_lobby(room, server, adventure, visitor=None, **options):
    """Of an adventure that the owner has imported."""
    visitor = visitor or room.account(server)
    page = visitor.upload(json.dumps(adventure)).text
    phone = owner_on_a_phone(room, server, visitor, **options)
    open_solo(phone, re.search(r'action="/play/([\w-]+)/"', page)[1])
    return phone


def square_size(screen):
    screen.point(0, 0)
    return screen.page.evaluate("board.getScreenCTM().a")

"""`make screenshots`: plays a little of everything, and saves the README's pictures."""

import tempfile
from io import BytesIO

from PIL import Image

from tests.support.browser import mapless
from tests.support.browser.dungeon import fight, move, roll
from tests.support.browser.editor import EditorPage
from tests.support.browser.questcards import start, turn_a_card
from tests.support.browser.screens import Player, Warlock, chromium
from tests.support.server import ROOT, Server

PICTURES = ROOT / "docs" / "pictures"


def save(screen, name):
    screen.page.mouse.move(0, 0)
    Image.open(BytesIO(screen.page.screenshot())).save(PICTURES / f"{name}.png", optimize=True)


def table(ew, ana):
    ew.quick_game()
    ana.join(ew.code, "Ana")
    ana.take("Barbarian")
    for friend in ("dwarf", "ranger", "knight"):
        ew.tap(f'[data-place="{friend}"] [data-verb="join"]')
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ew.begin()
    ew.tap('.tip:visible [data-tips="none"]')
    move(ana, (5, 4), "3E1", (6, 1))
    fight(ana, ew, (7, 1), ("skull", "skull", "kite", "oval"), ("skull",))
    move(ew, (6, 2), (7, 2))
    fight(ew, ew, (7, 3), ("skull", "crown", "kite"), ("oval",))
    for square in ((5, 1), (4, 1)):
        move(ew, (3, 4), square)
        ew.act("end_turn")
    move(ana, (6, 3), "7E1", (10, 1))
    while ana(".tip:visible").count():
        ana.tap('.tip:visible [data-tips="next"]')
    ana("#ticker:empty").wait_for(state="attached")
    save(ew, "warlock")
    save(ana, "phone")


def from_the_book(ew):
    mapless.sit_down(ew, "barbarian", "dwarf", "ranger", "wizard")
    ew.choose("Real dice")
    mapless.begin(ew)
    mapless.bring(ew, "orc", "orc", "orc", "goblin_archer", "skeleton", "mummy", "ogre", "hexer")
    for figure, kind in (("dwarf", "lp"), ("dwarf", "lp"), ("wizard", "mp"), ("m2", "lp")):
        mapless.turn(ew, figure, dial=kind)
    mapless.attack(ew, "m1", "ranger")
    roll(ew, "Orc 1 attacks", "skull", "skull", rest="oval")
    roll(ew, "defends", "kite", rest="skull")
    mapless.attack(ew, "barbarian", "m8")
    roll(ew, "Barbarian attacks", "skull", "crown", "skull", rest="kite")
    roll(ew, "defends", "oval", rest="skull")
    mapless.send(ew, "posture", "m3", value=1)
    ew.tap(f"{mapless.card('barbarian')} .name")
    ew.tap('.tip:visible [data-tips="none"]')
    save(ew, "from-the-book")


def campaign(ew):
    ew.page.goto("/campaigns/new/")
    ew.page.get_by_label("Name of the campaign").fill("The Bell of Millbrook")
    ew.page.get_by_role("button", name="Begin the campaign").click()
    ew("#party").wait_for()
    save(ew, "campaign")


def editor(ew):
    ew.page.goto("/adventures/")
    ew('[name="source"][value="0-b"]').click()
    EditorPage(ew).ready().put("select", 18, 8)
    save(ew, "editor")


def quest_cards(ew):
    start(ew, "mansion")
    ew.choose("App dice")
    for character in ("duelist", "seer", "tinker"):
        ew.tap(f'[data-place="{character}"] [data-verb="join"]')
    ew.act("begin")
    ew.tap('.tip:visible [data-tips="none"]')
    turn_a_card(ew)
    save(ew, "quest-cards")


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        ew, ana = Warlock(browser, server.url), Player(browser, server.url, device_scale_factor=2)
        ew.claim(server.welcome_path)
        table(ew, ana)
        from_the_book(ew)
        campaign(ew)
        editor(ew)
        quest_cards(ew)


if __name__ == "__main__":
    main()

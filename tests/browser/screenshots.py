"""`make screenshots`: plays into the first adventure and saves the README's pictures."""

import tempfile

from tests.browser.screens import Player, Warlock, chromium
from tests.browser.test_first_adventure import fight, move
from tests.server import ROOT, Server

PICTURES = ROOT / "docs" / "pictures"


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        ew, ana = Warlock(browser, server.url), Player(browser, server.url, device_scale_factor=2)
        ew.claim(server.welcome_path)
        ew.quick_game()
        ana.join(ew.code, "Ana")
        ana.take("Barbarian")
        for friend in ("dwarf", "ranger", "knight"):
            ew.tap(f'[data-place="{friend}"] [data-verb="join"]')
        ew.choose("Real dice")
        ew.choose("Play their turns")
        ew.begin()
        move(ana, (5, 4), "3E1", (6, 1))
        fight(ana, ew, (7, 1), ("skull", "skull", "kite", "oval"), ("skull",))
        move(ew, (6, 2), (7, 2))
        fight(ew, ew, (7, 3), ("skull", "crown", "kite"), ("oval",))
        for square in ((5, 1), (4, 1)):
            move(ew, (3, 4), square)
            ew.act("end_turn")
        move(ana, (6, 3), "7E1", (10, 1))
        ana.page.wait_for_timeout(6500)
        ew.page.screenshot(path=PICTURES / "warlock.png")
        ana.page.screenshot(path=PICTURES / "phone.png")


if __name__ == "__main__":
    main()

"""An EW imports a friend's adventure, looks at its cards, and adopts one."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser import audit
from tests.support.server import ROOT

pytestmark = pytest.mark.slow

BOSS = {"name": "Moth King", "art": "rat", "rank": "antagonist", "lp": 5}
BOSS |= {"attack": 3, "defense": 2, "max_move": 8}
CARDS = {"goblin": {"lp": 3}, "barbarian": {"lp": 2}, "own_king": BOSS}


def test_a_card_of_a_friends_adventure_is_adopted(
    room, server, own_account, first_adventure, tmp_path
):
    cards = [{"section": "sheets", "key": k, "version": 1, "fields": v} for k, v in CARDS.items()]
    (file := tmp_path / "lair.json").write_text(
        json.dumps(first_adventure | {"version": 2, "cards": cards})
    )
    ew = room.warlock(server, own_account)
    page = ew.page
    ew.upload(file)
    page.get_by_role("link", name="See or adopt its cards").click()
    expect(ew(".face").filter(has_text="Goblin")).to_contain_text("Life points 1 → 3")
    assert audit.faults(page) == []
    page.get_by_label("Adopt Barbarian").uncheck()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Adopt the ticked cards").click()
    expect(ew(".success")).to_contain_text("2 cards are adopted.")
    expect(ew(".face h3")).to_have_text(["Barbarian"])
    page.goto("/compendium/?show=yours")
    expect(ew(".face h3")).to_have_text(["Moth King", "Goblin"])


def test_the_menu_of_a_campaign_with_cards_is_two_even_rows_on_a_phone(room, server, own_account):
    file = (ROOT / "tests/saves/v1/campaign.zip").read_bytes()
    home = own_account.post("/campaigns/import/", files={"file": file}).url.path
    cards = json.dumps({"version": 1, "cards": [], "complete": True})
    script = f"Campaign.objects.filter(pk={home.split('/')[2]}).update(cards={cards!r})"
    assert server.run("shell", "-c", script).returncode == 0
    ew = room.warlock(server, own_account)
    ew.page.set_viewport_size({"width": 360, "height": 740})
    ew.page.goto(home)
    tops = ew("header nav a").evaluate_all("tabs => tabs.map((tab) => tab.offsetTop)")
    assert list(Counter(tops).values()) == [4, 4]
    assert audit.faults(ew.page) == []

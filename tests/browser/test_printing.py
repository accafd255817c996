"""What Chromium sends to a printer."""

import re

import pytest

from adventures.printing.cards import DECKS

pytestmark = pytest.mark.slow

CARD = pytest.approx((63, 88), abs=0.5)
SIZES = """cards => cards.map(card => {
  const { width, height } = card.getBoundingClientRect();
  return [card.firstElementChild.textContent, [width, height].map(px => px * 25.4 / 96)];
})"""


def pages(page, paper):
    page.evaluate("document.fonts.ready")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_page_takes_two_sheets_or_nine_cards(room, server, paper):
    page = room.warlock(server).page
    for deck, per_page in (("adventurers", 2), ("spells", 9)):
        page.goto(f"{server.url}/adventures/print/cards/?deck={deck}")
        assert pages(page, paper) == -(-page.locator("article").count() // per_page)


def test_every_bundled_card_fits_a_sleeve(room, server):
    page = room.warlock(server).page
    page.goto(f"{server.url}/adventures/print/cards/?deck=" + "&deck=".join(DECKS))
    page.evaluate("document.fonts.ready")
    sizes = page.locator(".printed-card").evaluate_all(SIZES)
    assert len(sizes) > 100
    assert [name for name, size in sizes if size != CARD] == []

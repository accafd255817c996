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
    page.wait_for_selector("[data-fitted]")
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
    page.wait_for_selector("[data-fitted]")
    sizes = page.locator(".printed-card").evaluate_all(SIZES)
    assert len(sizes) > 100
    assert [name for name, size in sizes if size != CARD] == []
    assert page.get_by_text("Continued").count() == 0


@pytest.mark.parametrize(
    ("text", "gear", "is_continued"),
    [
        ("A long tale of woe. " * 15, [], False),
        ("W" * 600, ["Dagger", "Buckler"], True),
        ("\n".join(f"Line {n}" for n in range(60)), ["Dagger"], True),
    ],
    ids=["prose", "one word", "many lines"],
)
def test_a_long_text_is_printed_whole_on_cards_that_fit_a_sleeve(
    room, server, own_account, text, gear, is_continued
):
    page = room.warlock(server, own_account).page
    page.goto("/compendium/sheets/goblin/copy/")
    page.get_by_label("Name").fill("Windbag")
    page.locator("[name=about]").fill(text)
    for n, item in enumerate(gear):
        page.locator("select[name=items]").nth(n).select_option(item.lower())
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_text("is saved").wait_for()

    page.goto("/adventures/print/cards/?deck=monsters")
    page.wait_for_selector("[data-fitted]")
    page.emulate_media(media="print")

    cards = page.locator(".printed-card", has_text="Windbag")
    assert [size for _name, size in cards.evaluate_all(SIZES)] == [CARD] * cards.count()
    assert (cards.count() > 1) == is_continued
    printed = "".join("".join(cards.locator("p").all_inner_texts()).split())
    assert printed.startswith("".join(text.split()))
    assert all(item in printed for item in gear)

"""Playing the printed Book, from the hall and in a campaign."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import audit, mapless
from tests.support.browser.campaign import end_as_won, hand_out_links, look, press

pytestmark = pytest.mark.slow


def test_two_clicks_lead_from_the_hall_to_a_running_table(room, server, own_account):
    ew = room.warlock(server, own_account)
    clicks = []
    ew.page.expose_function("counted", lambda: clicks.append(1))
    ew.page.add_init_script("addEventListener('click', () => counted(), {capture: true})")
    ew.play_from_the_book()
    ew.act("begin")
    expect(ew("#phase")).to_have_attribute("data-phase", "playing")
    expect(ew('[data-verb="proceed"]')).to_have_count(0)
    assert len(clicks) == 2


def test_a_double_click_opens_one_table(room, server, own_account):
    ew = room.warlock(server, own_account)
    ew.page.goto("/")
    ew.page.get_by_role("button", name="Play from the Book").dblclick(delay=40)
    ew.settle()
    ew.page.goto("/")
    expect(ew.page.get_by_role("link", name="Continue")).to_have_count(1)


def found(ew):
    ew.page.goto("/")
    press(ew, "New campaign")
    ew.page.get_by_label("Name of the campaign").fill("Our box")
    ew.page.get_by_label("We play the printed Book").check()
    press(ew, "Begin the campaign")


def found_for_the_book(ew, room, **holders):
    """A campaign whose one adventure runs into the next with no rest, and the players' phones."""
    found(ew)
    phones = hand_out_links(ew, room, **holders)
    press(ew, "Next adventure")
    look(ew, "book-title")
    ew.page.get_by_label("Title of an adventure").fill("The Trial")
    press(ew, "Play this next")
    press(ew, "Party", "nav")
    press(ew, "The Trial", "#diagram")
    ew.page.get_by_label("no rest").check()
    press(ew, "Save")
    press(ew, "Next adventure")
    press(ew, "Approve all gear")
    look(ew, "book-set-out")
    # It has moved under the pointer, and the page ignores the second half of a double tap.
    ew.page.wait_for_timeout(410)
    press(ew, "Set out from the Book")
    ew.settle()
    return phones


def go_to_the_table(phone):
    phone.page.reload()
    press(phone, "Go to the table")
    phone.settle()


def shown(screen, figure, kind="lp"):
    return int(mapless.dial(screen, figure, kind).text_content())


@pytest.mark.rule("T24")
def test_an_adventure_from_the_printed_book_fills_in_the_summary(room, server, own_account):
    ew = room.warlock(server, own_account)
    ana, ben = found_for_the_book(ew, room, Ana="wizard", Ben="dwarf")
    for phone in (ana, ben):
        go_to_the_table(phone)
        assert "The Trial" not in phone.page.content()
    ew.act("begin")
    ana.act("pick", "ignis")
    ew.act("deal")
    expect(ben("#log")).to_contain_text("The Trial")
    ew.tap('button:has-text("Add monsters")')
    ew.tap('[aria-label="3 × Orc"]')
    ew.act("slay")

    # Only two cards of Ignis are free, so one of the three that were drawn costs MP.
    mind = shown(ew, "wizard", "mp")
    ana.tap('#actions [data-menu="magic"]')
    ana.tap('#menus .spell:has(.cost.ignis):not(:has-text("0 MP"))')
    if ana("#targets").count():
        orcs = '#targets button:has-text("Orc")'
        ana.tap(orcs if ana(orcs).count() else "#targets button[data-verb]")
    expect(mapless.dial(ew, "wizard", "mp")).not_to_have_text(str(mind))
    while ew("#prompt .options button").count():
        ew.tap("#prompt .options button")

    # Wounds, treasure and a vial, all on the player's own phone.
    life = shown(ew, "dwarf")
    for dial in ("lp", "lp", "mp"):
        mapless.turn(ben, "dwarf", dial=dial)
    ben.tap('[data-menu="finds"]')
    ben('[name="amount"]').fill("25")
    ben.tap('.amount [type="submit"]')
    for item in ("lantern", "liquid_silver"):
        ben.tap('[data-menu="finds"]')
        ben.act("find_item", item)
    ben.tap('[data-menu="special"]')
    ben.tap('[data-verb="use:liquid_silver"]:visible')
    expect(ew("#log")).to_contain_text("Dwarf Delver uses Liquid Silver")

    for _wound in range(shown(ew, "ranger")):
        mapless.turn(ew, "ranger")
    expect(ew(mapless.card("ranger"))).to_contain_text("Eliminated")
    mind = shown(ew, "wizard", "mp")
    end_as_won(ew)
    look(ew, "book-summary")
    filled = {
        "dwarf-lp": life - 2,
        "dwarf-gold": 25,
        "dwarf-vials": 1,
        "wizard-mp": mind,
        "ranger-fate": "dead",
        "barbarian-fate": "survived",
    }
    for name, value in filled.items():
        expect(ew(f'[name="{name}"]')).to_have_value(str(value))
    press(ew, "Settle the adventure")

    story = ew(".recap-card")
    for words in (
        "The Trial",
        "Mission accomplished",
        "25 gold, Bullseye Lantern, addiction stage 1",
    ):
        expect(story).to_contain_text(words)
    expect(story).to_contain_text(re.compile("[1-3] monsters? slain"))
    expect(ew("#absent #member-ranger")).to_contain_text("Dead")
    expect(ew("#member-dwarf .dial.lp .value")).to_have_text(str(life - 2))
    expect(ew("#member-wizard .dial.mp .value")).to_have_text(str(mind))


def test_a_late_player_is_seated_in_one_tap_and_a_leaver_excused_in_two(room, server, own_account):
    ew = room.warlock(server, own_account)
    found_for_the_book(ew, room)
    mapless.begin(ew)
    table = ew.page.url
    ew.page.goto("/")
    press(ew, "Open")
    (cleo,) = hand_out_links(ew, room, Cleo="witch")
    ew.page.goto(table)
    go_to_the_table(cleo)
    look(cleo, "late-asking")
    expect(ew("#asks")).to_contain_text("Cleo asks to play")
    look(ew, "late-asked")
    ew.tap("#asks .primary")
    expect(cleo("#prompt")).to_contain_text("picks an element")
    look(cleo, "late-picking")
    cleo.tap('#prompt button:has-text("Terra")')
    cleo.tap('#prompt button:has-text("at random")')
    expect(cleo(f"#own {mapless.card('witch')}")).to_be_visible()
    look(cleo, "late-seated")

    ew.tap('[data-open="lobby"]')
    ew.tap('[data-place="witch"] [data-verb="excuse_player"]')
    expect(cleo(mapless.card("witch"))).to_contain_text("Excused")
    look(ew, "late-seats")
    look(cleo, "late-excused")
    assert not audit.faults(ew.page)
    ew.tap('[data-place="witch"] [data-verb="readmit"]')
    expect(cleo(mapless.card("witch"))).not_to_contain_text("Excused")
    ew.tap("#lobby [data-close]")
    end_as_won(ew)
    expect(ew("#part-witch")).to_be_visible()


def test_a_typed_title_outlasts_the_checklist_and_is_set_out_on(room, server, own_account):
    ew = room.warlock(server, own_account)
    found(ew)
    press(ew, "Next adventure")
    expect(ew.page.get_by_role("button", name="Set out", exact=True)).to_have_count(0)
    ew("#next-title").fill("The Trial")
    for button in ("Set out from the Book", "Approve all gear"):
        press(ew, button)
        ew.page.wait_for_timeout(410)
        expect(ew("#next-title")).to_have_value("The Trial")
    press(ew, "Set out from the Book")
    ew.settle()
    mapless.begin(ew)
    expect(ew("#log")).to_contain_text("The Trial")
    ew.page.goto("/")
    press(ew, "Open")
    expect(ew("#diagram .stop")).to_have_count(1)


def test_a_missing_player_is_excused_in_the_lobby_and_is_back_in_one_tap(room, server, own_account):
    ew = room.warlock(server, own_account)
    found_for_the_book(ew, room)
    ew.tap('[data-place="barbarian"] [data-verb="excuse_player"]')
    expect(ew('[data-place="barbarian"]')).to_contain_text("Excused")
    mapless.begin(ew)
    expect(ew("#turn")).to_contain_text("Dwarf Delver")
    ew.tap(f'{mapless.card("barbarian")} [data-verb="readmit"]')
    expect(ew(mapless.card("barbarian"))).not_to_contain_text("Excused")

    ew.tap('[data-open="lobby"]')
    for seat in ("knight", "cutpurse"):
        ew.tap(f'[data-place="{seat}"] [data-verb="join"]')
    ew.tap("#lobby [data-close]")
    first, sixth = (ew(mapless.card(seat)).bounding_box() for seat in ("barbarian", "cutpurse"))
    assert first["y"] == sixth["y"]

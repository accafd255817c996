"""Clicking through a campaign's pages."""

import os
import time

from playwright.sync_api import expect

from tests.support.browser.screens import Player

DOUBLE_TAP_S = 0.41


def is_answer_to_a_form(response):
    return response.request.method == "POST" or response.request.is_navigation_request()


def press(screen, name, within="body"):
    """Press a button or a link, and wait until the page has its answer."""
    place = screen(within)
    target = place.get_by_role("button", name=name).or_(place.get_by_role("link", name=name)).first
    if target.get_attribute("type") == "submit":
        # The page ignores the second half of a double tap, and a quick machine presses that fast.
        rest = getattr(screen, "submitted_at", 0) + DOUBLE_TAP_S - time.monotonic()
        time.sleep(max(0, rest))
        # A form that was typed in is sent only once the server has vouched for the sign-in.
        with screen.page.expect_response(is_answer_to_a_form):
            target.click()
        screen.submitted_at = time.monotonic()
    else:
        target.click()
    expect(screen(".action.htmx-request, .htmx-settling")).to_have_count(0)
    screen.page.wait_for_load_state()


def look(screen, name):
    """Set TQT_PICTURES to a folder to see each step."""
    if folder := os.environ.get("TQT_PICTURES"):
        screen.page.screenshot(
            path=f"{folder}/campaign-{name}.png", full_page=True, caret="initial"
        )
    assert screen.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name


def found(ew, room, **holders):
    ew.page.goto("/")
    press(ew, "New campaign")
    ew.page.get_by_label("Name of the campaign").fill("The Bell of Millbrook")
    look(ew, "found")
    press(ew, "Begin the campaign")
    press(ew, "Rules")
    ew.page.get_by_label("Supernatural Training").check()
    look(ew, "rules")
    press(ew, "Save")
    return hand_out_links(ew, room, **holders)


def hand_out_links(ew, room, **holders):
    press(ew, "Players", "nav")
    phones = []
    for name, kind in holders.items():
        ew.page.get_by_label("Name", exact=True).fill(name)
        ew.page.get_by_label("Plays", exact=True).select_option(kind)
        press(ew, "Add a player")
        phones.append(room.screen(Player, ew.site))
        phones[-1].page.goto(ew(f'.pass:has(h3:text-is("{name}")) .address').text_content())
    look(ew, "players")
    press(ew, "Party", "nav")
    return phones


def set_out(ew):
    press(ew, "Approve all gear")
    ew.page.get_by_role("button", name="Set out", exact=True).click()
    ew.settle()


def start_playing(ew):
    ew.act("begin")
    ew.act("deal")
    ew.act("proceed")


def end_as_won(ew):
    ew.tap('[data-open="book"]')
    ew.act("finish", "won")
    press(ew, "On to the summary")


def lay_the_table(ew):
    ew.page.get_by_role("button", name="Lay the table").click()
    ew.settle()
    ew.choose("Play their turns")

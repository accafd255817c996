"""The browser tests' helpers do not run ahead of a slow server."""

import pytest

from tests.support.browser.campaign import press

pytestmark = pytest.mark.slow


def delay(page, pattern):
    def answer_late(route):
        page.wait_for_timeout(700)
        route.continue_()

    page.route(pattern, answer_late)


def test_a_step_waits_for_the_scripts_of_the_page_that_a_click_led_to(room, server):
    ew = room.warlock(server)
    ew.page.goto("/")
    delay(ew.page, "**/forms/guard*.js*")
    ew('a[href="/campaigns/new/"]').first.click()
    assert ew.page.evaluate("[location.pathname, document.readyState]") == [
        "/campaigns/new/",
        "complete",
    ]


def test_a_press_waits_for_a_form_that_is_sent_late(room, server):
    ew = room.warlock(server)
    ew.page.goto("/campaigns/new/")
    delay(ew.page, "**/signed-in/")
    ew.page.get_by_label("Name of the campaign").fill("The Bell")
    press(ew, "Begin the campaign")
    assert "The Bell" in ew("h1").text_content()

"""Forms whose sign-in ends, or whose server stops, while they are being typed in."""

import pytest
from playwright.sync_api import expect

from tests.support.adventures.compendium import photo
from tests.support.clients import PASSWORD

pytestmark = pytest.mark.slow


@pytest.fixture
def page(room, server, own_account):
    return room.warlock(server, own_account).page


@pytest.fixture
def sign_in(server, own_account):
    name = server.run("shell", "-v0", "-c", "print(Account.objects.latest('pk').username)").stdout

    def through(link):
        with link.page.context.expect_page() as opened:
            link.click()
        door = opened.value
        door.locator("[name=username]").fill(name.strip())
        door.get_by_label("Password").fill(PASSWORD)
        with door.expect_navigation():
            door.keyboard.press("Enter")
        door.close()

    return through


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def test_a_card_and_its_portrait_outlast_the_sign_in(page, sign_in):
    page.goto("/compendium/sheets/goblin/")
    page.get_by_label("Name").fill("Snotling")
    # The form comes back, and nothing more is typed into it.
    with page.expect_navigation():
        press(page, "More lines")
    page.context.clear_cookies()
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("you are signed out")
    sign_in(page.get_by_role("link", name="Sign in"))
    upload = {"name": "snot.png", "mimeType": "image/png", "buffer": photo().read()}
    page.get_by_label("Portrait").set_input_files(upload)
    press(page, "Save")
    page.get_by_role("link", name="Edit Snotling").click()
    expect(page.get_by_alt_text("Its portrait")).to_be_visible()


def test_a_campaigns_form_outlasts_the_server_and_the_sign_in(page, sign_in):
    page.goto("/campaigns/new/")
    page.locator("[name=name]").fill("The Long Night")
    page.route("**/signed-in/", lambda route: route.abort(), times=1)
    press(page, "Begin the campaign")
    expect(page.get_by_role("dialog")).to_contain_text("tqt does not answer")
    press(page, "Close")
    page.context.clear_cookies(name="tqt_session")
    press(page, "Begin the campaign")
    sign_in(page.get_by_role("link", name="Sign in"))
    press(page, "Begin the campaign")
    expect(page.locator("#ledger h1")).to_have_text("The Long Night")


def test_the_quest_cards_editor_saves_by_itself_after_a_new_sign_in(page, sign_in):
    page.goto("/cards/")
    press(page, "Copy")
    page.get_by_label("Story").wait_for()
    page.context.clear_cookies()
    page.get_by_label("Story").fill("Typed outside.")
    sign_in(page.get_by_role("link", name="Sign in"))
    expect(page.locator("#signed-out")).to_be_hidden()
    expect(page.locator("#unreachable")).to_be_hidden()
    page.reload()
    expect(page.get_by_label("Story")).to_have_value("Typed outside.")


def test_a_pasted_text_is_not_cut_to_fit_its_box(page):
    page.goto("/adventures/")
    title = page.get_by_label("Title")
    title.fill("T" * 205)
    expect(title).to_have_value("T" * 205)
    assert "205 characters, and the limit is 200" in title.evaluate("box => box.validationMessage")

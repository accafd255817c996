"""A page of the Book beside a game with no map."""

import pytest
from playwright.sync_api import expect

from tests.support.adventures.maps import paint
from tests.support.browser import audit
from tests.support.browser.mapless import begin, sit_down
from tests.support.browser.screens import PHONE
from tests.support.tables.secret_pictures import pdf

pytestmark = pytest.mark.slow


def page_of(width):
    return paint((width, 10), pixels=10)


def choose(screen, button, content, name="page.png"):
    with screen.page.expect_file_chooser() as chooser:
        screen.page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})
    return chooser.value.element


def bring(screen, how, content):
    script = """([how, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "page.png"));
        const Kind = how === "drop" ? DragEvent : ClipboardEvent;
        const options = { bubbles: true, clipboardData: data, dataTransfer: data };
        document.body.dispatchEvent(new Kind(how, options));
    }"""
    screen.page.evaluate(script, [how, list(content)])


def assert_shows(screen, width):
    expect(screen(".attachment .miniature img")).to_have_js_property("naturalWidth", width * 10)


def test_it_is_chosen_dropped_pasted_enlarged_and_removed(room, server):
    ew = sit_down(room.warlock(server), "dwarf")
    ana = room.phone(ew, "Ana", "Barbarian")
    choose(ew, "Attach a page of the Book", page_of(7))
    expect(ew.page.get_by_text("Peek at the attached picture")).to_be_visible()
    expect(ew(".attachment img:visible")).to_have_count(0)
    begin(ew)
    assert_shows(ew, 7)
    assert not audit.faults(ew.page)
    ew.page.once("dialog", lambda question: question.dismiss())
    bring(ew, "drop", page_of(6))
    ew.page.get_by_role("button", name="Turn", exact=True).click()
    expect(ew(".miniature img")).to_have_js_property("naturalHeight", 70)
    ew.page.on("dialog", lambda question: question.accept())
    bring(ew, "drop", page_of(8))
    assert_shows(ew, 8)
    bring(ew, "paste", page_of(9))
    assert_shows(ew, 9)
    choose(ew, "Replace", b"Two orcs", "notes.jpg")
    expect(ew(".attachment .refused")).to_contain_text("no JPEG, PNG")
    assert_shows(ew, 9)

    narrow = ew(".miniature").bounding_box()["width"]
    ew.page.get_by_role("button", name="Wider").click()
    assert ew(".miniature").bounding_box()["width"] > 2 * narrow
    ew(".miniature").click()
    assert ew(".leaf img").bounding_box()["height"] == 768
    ew(".leaf img").click()
    assert ew(".leaf img").bounding_box()["height"] > 1200
    ew.page.keyboard.press("Escape")

    ew.tap("#preview")
    expect(ew(".attachment")).to_have_count(0)
    bring(ew, "paste", page_of(5))
    ew.tap("#preview")
    assert_shows(ew, 9)
    assert "attach" not in ana.page.content()

    ew(".attachment").get_by_role("button", name="Remove", exact=True).click()
    ew.page.get_by_role("button", name="Remove the picture").click()
    expect(ew.page.get_by_role("button", name="Attach a page of the Book")).to_be_visible()


def test_the_ews_phone_takes_it_and_a_pdf_has_pages_to_choose_from(room, server):
    ew = sit_down(room.warlock(server), "dwarf")
    begin(ew)
    phone = room.warlock(server, **PHONE)
    phone.page.goto(ew.page.url)
    camera = choose(phone, "Take a photo", page_of(6))
    assert_shows(ew, 6)
    assert camera.get_attribute("capture") == "environment"

    choose(ew, "Replace", pdf(page_of(10), page_of(5)), "book.pdf")
    page = ew.page.get_by_label("Page of the PDF").locator("visible=true")
    expect(page).to_have_attribute("max", "2")
    page.fill("2")
    page.press("Enter")
    ew.page.wait_for_function(
        """() => {
            const { naturalWidth, naturalHeight } = document.querySelector(".miniature img");
            return Math.round(naturalHeight / naturalWidth) === 2;
        }"""
    )
    expect(page).to_have_value("2")

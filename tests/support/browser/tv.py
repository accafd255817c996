"""Measuring a TV, and steering it from the laptop."""

import os

from playwright.sync_api import expect

SIZES = [(1280, 720), (3840, 2160)]

# Every word and picture that is shown, against the screen and against the place that it belongs in.
CLIPPED = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const places = "#surround > *, .figures, .scroll, .lobby, #draft, #asked, #spoken, .story-card";
    const faults = [];
    const check = (node, box, name) => {
        const shown = node.checkVisibility({ visibilityProperty: true });
        if (!box.width || !shown || node.closest("#board, #reader, .art")) return;
        const frames = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
        for (let each = node; each !== document.body; each = each.parentElement) {
            if (each.matches(places) || getComputedStyle(each).overflow !== "visible")
                frames.push(each.getBoundingClientRect());
        }
        // A letter's box is taller than its ink.
        const give = 2 + Math.min(box.width, box.height) / 6;
        const out = ({ left, top, right, bottom }) => box.left < left - give
            || box.top < top - give || box.right > right + give || box.bottom > bottom + give;
        if (frames.some(out)) faults.push(`${node.closest("[id]")?.id}: ${name.slice(0, 30)}`);
    };
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); texts.nextNode(); ) {
        const { data, parentElement } = texts.currentNode;
        range.selectNode(texts.currentNode);
        if (data.trim()) check(parentElement, range.getBoundingClientRect(), data.trim());
    }
    for (const each of document.querySelectorAll("svg, img"))
        check(each, each.getBoundingClientRect(), `a picture, ${each.getAttribute("class")}`);
    return faults;
}"""


def look(screen, name):
    """Set TQT_PICTURES to a folder to see each step."""
    if folder := os.environ.get("TQT_PICTURES"):
        screen.page.screenshot(path=f"{folder}/tv-{name}.png")


def clipped(tv, name, sizes=SIZES):
    """What is cut off, or lies outside its own place, at each size."""
    usual, faults = tv.page.viewport_size, []
    for width, height in sizes:
        tv.page.set_viewport_size({"width": width, "height": height})
        faults += [f"{name} at {width} px, {fault}" for fault in tv.page.evaluate(CLIPPED)]
        if (width, height) == sizes[0]:
            look(tv, name)
    tv.page.set_viewport_size(usual)
    return faults


def grid(tv):
    """Where the map's first square lies on the screen, and how the next two lie from it."""
    script = """async () => {
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        const { a, b, c, d, e, f } = board.getScreenCTM();
        return [e, f, a, b, c, d].map((each) => Math.round(each * 100) / 100 + 0);
    }"""
    return tv.page.evaluate(script)


def open_tv_pane(ew):
    ew.tap('[data-open="screens"]')
    ew.tap('[data-pane="screens-tv"]')
    expect(ew("#screens-tv")).to_have_css("display", "grid")


def press(ew, name):
    ew("#screens-tv").get_by_role("button", name=name, exact=True).click()
    ew.settle()
    # The page would take a click on the same spot for the second half of a double one.
    ew.page.wait_for_timeout(410)


def enter(ew, label, length):
    ew.page.get_by_label(label).fill(length)
    ew.page.get_by_label(label).press("Enter")
    ew.settle()


def send(screen, request):
    """A request without its buttons, for setting the scene."""
    script = """async (request) => {
        const page = document.querySelector("script[src*='dungeon/main']").src;
        (await import(new URL("../table/controls.js", page))).request(request);
    }"""
    screen.page.evaluate(script, request)
    screen.settle()

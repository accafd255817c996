"""The people at the table, each with a browser of their own."""

import os
import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.clients import PASSWORD

OTHER_NAME = "warlock-laptop.test"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}
SKIP_THE_STORY = """document.addEventListener("table-update", () => {
    const button = document.querySelector("body:not(.tv) .story-card .primary:not(.pressed)");
    button?.classList.add("pressed");
    button?.click();
})"""

expect.set_options(timeout=15_000)


def find_chromium():
    # The shell has no window to draw, and takes half the processor time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("TQT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    rules = f"--host-resolver-rules=MAP {OTHER_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[rules, "--no-proxy-server", "--font-render-hinting=none"],
        )
        yield browser
        browser.close()


class Screen:
    def __init__(self, browser, site, device, reads=False, **options):
        """Unless its test `reads` the story cards, it puts each away as it comes."""
        context = browser.new_context(
            base_url=site, **{"reduced_motion": "reduce", **device, **options}
        )
        if not reads:
            context.add_init_script(SKIP_THE_STORY)
        self.page = context.new_page()
        self.site = site
        self.errors = []
        context.on("weberror", lambda failure: self.errors.append(failure.error))
        context.on("console", self._note_violation)
        self._touch = device.get("has_touch", False)
        self._last = None

    def _note_violation(self, message):
        if re.search("Content.Security.Policy", message.text):
            self.errors.append(f"{message.text} {message.location}")

    def __call__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        """Wait for the answer to this screen's last request."""
        self.page.wait_for_selector("body:not([aria-busy]):not(.stale) #phase", state="attached")

    def tap_at(self, x, y):
        # The page ignores the second half of a double tap.
        if self._last and abs(x - self._last[0]) < 30 and abs(y - self._last[1]) < 30:
            self.page.wait_for_timeout(410)
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(x, y)
        self._last = x, y
        self.settle()

    def tap(self, selector):
        # An update from another screen may replace the element just as it is measured.
        measure = """node => {
            node.scrollIntoView({block: "nearest", inline: "nearest"});
            return node.getBoundingClientRect().toJSON();
        }"""
        target = self(selector).first
        for _attempt in range(5):
            target.wait_for()
            if (box := target.evaluate(measure))["width"]:
                break
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def act(self, verb, value=None):
        chosen = "" if value is None else f':is([data-value="{value}"],[data-number="{value}"])'
        self.tap(f'button[data-verb="{verb}"]{chosen}:visible')

    def roll(self, *faces):
        for face in faces:
            self(f'[data-face="{face}"]').click()
        self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def point(self, x, y):
        """Where a place on the map is on the screen, once the camera has caught up."""
        script = """async ([x, y]) => {
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            const p = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
            return [p.x, p.y];
        }"""
        return self.page.evaluate(script, [x, y])

    def tap_square(self, x, y):
        self.tap_at(*self.point(x + 0.5, y + 0.5))

    def tap_door(self, door):
        self.point(0, 0)
        self.tap(f"#door-{door}")

    def drag(self, start, end):
        self.page.mouse.move(*self.point(start[0] + 0.5, start[1] + 0.5))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(end[0] + 0.5, end[1] + 0.5), steps=4)
        self.page.mouse.up()
        self.settle()

    def sees(self, figure, x, y):
        expect(self(f"#f-{figure}")).to_have_attribute("transform", f"translate({x} {y})")

    def close(self):
        self.page.context.close()


class Warlock(Screen):
    def __init__(self, browser, site, **options):
        super().__init__(browser, site, LAPTOP, **options)

    def claim(self, welcome_path):
        self.page.goto(welcome_path)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.page.get_by_role("button", name="Claim the table").click()

    def quick_game(self):
        self.page.goto("/")
        self.page.get_by_role("button", name="Quick game").click()
        self.settle()

    def play_from_the_book(self):
        self.page.goto("/")
        self.page.get_by_role("button", name="Play from the Book").click()
        self.settle()

    def upload(self, path):
        self.page.goto("/")
        self.page.get_by_label("Quest file").set_input_files(path)
        self.page.get_by_role("button", name="Import").click()

    def play_upload(self, path):
        self.upload(path)
        self.page.get_by_role("button", name="Play it").click()
        self.settle()

    def begin(self):
        self.act("begin")
        self.act("proceed")

    def choose(self, option):
        """Pick one of the table's options, in the lobby."""
        self.tap(f'#options button:text-is("{option}")')

    @property
    def code(self):
        return self("#invitation .code").text_content()


class Player(Screen):
    def __init__(self, browser, site, device=PHONE, **options):
        super().__init__(browser, site, device, **options)

    def join(self, code, name="", button="Join"):
        self.page.goto("/")
        self.page.get_by_label("Table code").fill(code.lower())
        self.page.get_by_role("button", name="Find the table").click()
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name=button).click()
        self.settle()

    def take(self, adventurer):
        self.tap(f'#picker button:has-text("{adventurer}")')

    def tab(self, name):
        self(f'[data-tab="{name}"]').click()

"""Clicking and typing in the adventure editor."""

import json

from playwright.sync_api import expect


class EditorPage:
    def __init__(self, ew):
        self.ew, self.page = ew, ew.page
        self.panel = ew("#panel")

    def __call__(self, selector):
        return self.ew(selector)

    def start(self, title, size=None):
        """On a blank board of that size, or else on the classic one."""
        self.page.goto("/adventures/")
        self.page.get_by_label("Title").fill(title)
        for label, side in zip(("Squares across", "Squares down"), size or (), strict=False):
            self.page.get_by_label(label).fill(str(side))
        self(f'button[value="{"blank" if size else "classic"}"]').click()
        return self.ready()

    def two_rooms_and_an_orc(self, title, door, orc):
        self.start(title, (12, 8))
        self.rooms(((1, 1), (4, 4)), ((5, 1), (9, 4)))
        self.put("start", 2, 2)
        self.put("exit", 1, 1)
        self.put("door", *door)
        self.put("monster", *orc, kind="orc")
        self.tool("select")
        return self

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def load(self, document):
        """Opens a new adventure made from this file."""
        self.page.goto("/adventures/")
        token = self("[name=csrfmiddlewaretoken]").first.input_value()
        work = {"name": "a", "mimeType": "text/plain", "buffer": json.dumps(document).encode()}
        form = {"csrfmiddlewaretoken": token, "work": work}
        answer = self.page.request.post("/adventures/new/", multipart=form)
        assert 'id="board"' in answer.text()
        return self.open(answer.url)

    def ready(self):
        self.page.wait_for_selector("#board[viewBox]")
        return self

    def tool(self, name, kind=None):
        self(f'[data-tool="{name}"]').click()
        if kind:
            self(f'#palette [data-kind="{kind}"]').click()

    def tab(self, name):
        self(f'[data-tab="{name}"]').click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        self.panel.get_by_role("button", name=name).last.click()

    def _point(self, place):
        x, y, *side = place
        return self.ew.point(x + (1 if side == ["E"] else 0.5), y + (1 if side == ["S"] else 0.5))

    def click(self, *place):
        """A square, or an edge."""
        self.page.mouse.click(*self._point(place))

    def hover(self, *place):
        self.page.mouse.move(*self._point(place))

    def click_with(self, key, *place):
        self.page.keyboard.down(key)
        self.click(*place)
        self.page.keyboard.up(key)

    def drag(self, start, end):
        self.page.mouse.move(*self._point(start))
        self.page.mouse.down()
        self.page.mouse.move(*self._point(end), steps=2)
        self.page.mouse.up()

    def put(self, tool, *place, kind=None):
        self.tool(tool, kind)
        self.click(*place)

    def rooms(self, *corners):
        self.tool("room")
        for start, end in corners:
            self.drag(start, end)

    def then(self, effect):
        self.panel.get_by_label("Add what happens…").last.select_option(f"do:{effect}")

    def only_if(self, predicate):
        self.panel.get_by_label("Add a condition…").last.select_option(f"if:{predicate}")

    def field(self, path):
        """The control of the value at a path such as `triggers.0.when`."""
        return self(f"#f-{path.replace('.', '-')}")

    def choose(self, path, label):
        self.field(path).select_option(label=label)

    def overview(self):
        self.tab("triggers")
        if self("#all-rules").count():
            self("#all-rules").click()

    def rule(self, when):
        self.overview()
        self.button("Add a rule")
        self.panel.get_by_label("When", exact=True).select_option(when)

    def saved(self):
        expect(self("#status")).to_have_text("Saved")

    def stored(self):
        """The adventure as the server has it, once it is saved."""
        self.saved()
        return json.loads(self.page.request.get(self("#export").get_attribute("href")).text())

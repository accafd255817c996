"""Terrain and levels, on the three screens, in the editor and on paper."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.dungeon import move
from tests.support.browser.editor import EditorPage
from tests.support.dungeon.special.cookbook import file_of

pytestmark = pytest.mark.slow

SHOWN = '#levels [aria-pressed="true"]'
GAS = {"name": "Gas", "look": "gas", "ending": [{"do": "wound", "lp": 1}]}
TERRAINS = [
    {"name": "Water", "cost": 2, "squares": [[0, 0], [0, 1], [0, 2]]},
    GAS | {"squares": [[8, 2], [9, 2], [8, 3], [9, 3]]},
]


def test_every_screen_follows_a_figure_down_the_stairs(room, server, tmp_path):
    path = tmp_path / "crypt.json"
    path.write_text(json.dumps(json.loads(file_of("W26").read_text()) | {"terrains": TERRAINS}))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    for screen in (ew, ana, tv):
        expect(screen(SHOWN)).to_have_text("Chapel")
    for secret in ("Crypt", "Gas"):
        assert secret in ew(".stage").inner_html()
        assert secret not in ana(".stage").inner_html().replace("Down to the Crypt", "")
    expect(tv("#terrain-key")).to_contain_text("A square costs 2 points.")
    move(ana, ["3", "3"], (4, 1))
    look(ana, "ground-stairs-phone")
    ana.act("climb")
    for name, screen in (("ew", ew), ("phone", ana), ("tv", tv)):
        expect(screen(SHOWN)).to_have_text("Crypt")
        expect(screen("#terrain-key")).to_contain_text("The figure loses 1 LP.")
        look(screen, f"ground-crypt-{name}")
    ana.tap('#levels [aria-pressed="false"]')
    expect(ana(SHOWN)).to_have_text("Chapel")
    ana.tap_square(3, 1)
    expect(tv(SHOWN)).to_have_text("Chapel")

    ew.tap("#improvise-button")
    ew.tap('[data-section="map"]')
    ew.tap('[data-piece="terrain"]')
    ew.tap('[data-map-action="remove"]')
    ew('[name="terrain-room"]').check()
    look(ew, "ground-tool")
    ew.tap_square(1, 1)
    expect(tv("#terrain-key")).not_to_contain_text("Water")


def test_an_author_adds_a_level_links_it_and_paints_terrain(room, server):
    ew = room.warlock(server)
    editor = EditorPage(ew).start("Two floors", (8, 6))
    editor.button("Add a level")
    editor.panel.get_by_label("Name").fill("Cellar")
    editor.rooms(((0, 0), (5, 4)), ((10, 0), (16, 4)))
    editor.put("start", 0, 0)
    editor.put("exit", 16, 4)
    editor.put("link", 5, 4, kind="ladder")
    editor.click(10, 0)
    for x, kind in enumerate(("water", "fog", "ice", "gas", "fire", "darkness", "mud"), 10):
        editor.tool("terrain", kind)
        editor.drag((x, 1), (x, 3))
    editor.drag((16, 1), (16, 2))
    stored = editor.stored()
    look(ew, "ground-editor")
    assert [level["name"] for level in stored["levels"]] == ["Level 1", "Cellar"]
    assert stored["links"] == [{"at": [5, 4], "to": [10, 0], "kind": "ladder"}]
    assert [len(terrain["squares"]) for terrain in stored["terrains"]] == [3] * 6 + [1]
    expect(editor("#count")).to_be_hidden()
    ew.page.goto(editor("#print").get_attribute("href"))
    expect(ew("main")).to_contain_text("Ladder to [1] (Cellar).")
    expect(ew("main")).to_contain_text("Mud. A square costs 3 points.")
    look(ew, "ground-print")

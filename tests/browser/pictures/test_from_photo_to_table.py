"""An owner's whole job: photograph a page of the Book, trace it on a saved board, and play it."""

import json
from base64 import b64decode, b64encode
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.adventures.photographs import by_hand, photograph, printed
from tests.support.browser.editor import EditorPage
from tests.support.browser.pictures import SLOW, as_file, drag_corner, lay_it, paste_text
from tests.support.browser.screens import Player
from tests.support.clients import new_account

pytestmark = pytest.mark.slow

MOST_CLICKS = 120
# The browser sees none of those in a phone's camera: the code, its link, the shutter, and "Use".
CLICKS_IN_THE_CAMERA = 4
BOARD = [
    "......................",
    *[".AAAAABBBBBCCCCCDDDDD."] * 4,
    *[".EEEEEFFFFFGGGGGHHHHH."] * 4,
    "......................",
    *[".IIIIIJJJJJKKKKKLLLLL."] * 4,
    "......................",
]
USED = [row.translate(str.maketrans("DHL", "###")) for row in BOARD]
USED[9] = "................#####."
DOORS = [
    *([0, 2, "E"], [5, 2, "E"], [10, 3, "E"], [3, 4, "S"], [5, 6, "E"]),
    *([10, 7, "E"], [8, 8, "S"], [2, 9, "S"], [5, 12, "E"], [10, 11, "E"]),
]
MONSTERS = {
    "goblin": [[7, 2], [9, 3], [2, 6], [4, 7], [2, 12]],
    "orc": [[12, 2], [14, 3], [7, 6], [9, 7]],
    "skeleton": [[12, 6], [14, 7], [7, 11]],
    "zombie": [[9, 12], [12, 12]],
    "ogre": [[14, 11]],
}
NOTES = {
    "A": ([4, 1], "The stairs are slick with moss."),
    "B": ([13, 1], "A loose brick hides 20 coins."),
    "C": ([1, 8], "A goblin snores under the table."),
    "D": ([15, 5], "The bones rise when the door shuts."),
    "E": ([13, 13], "The ogre holds the cellar key."),
}
START, EXIT = [1, 2], [1, 1]


def document(title, map, **more):
    return {"format": "tqt-adventure", "version": 1, "title": title, "map": map} | more


def page_of_the_book(room, server):
    """Printed by another account, so that the owner has nothing but the photograph."""
    author = new_account(server)
    adventure = document(
        "Nine Rooms",
        USED,
        starts=[START],
        exits=[EXIT],
        doors=[{"edge": edge} for edge in DOORS],
        monsters=[{"kind": kind, "at": at} for kind, each in MONSTERS.items() for at in each],
        notes=[{"letter": key, "at": [at], "text": text} for key, (at, text) in NOTES.items()],
    )
    author.upload(json.dumps(adventure))
    return photograph(printed(room.warlock(server, author).page, "nine-rooms"), seed=3)


def save_the_board(editor):
    editor.load(document("Our board", BOARD, starts=[]))
    editor("#save-board").click()
    editor.page.get_by_role("button", name="Save as a new board").click()
    expect(editor(".own-sides button")).to_have_count(1)


def count_clicks(page, clicks):
    page.expose_function("clicked", lambda: clicks.append(1))
    page.add_init_script("addEventListener('pointerdown', () => clicked(), true)")


def listen(page, heard):
    page.on("response", lambda response: heard.append(response))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: heard.append(it)))


def bytes_of(heard):
    for each in heard:
        if isinstance(each, str | bytes):
            yield each.encode() if isinstance(each, str) else each
        # A page that has been left no longer has its body, so it is asked for again.
        elif each.request.method == "GET" and "/static/" not in each.url:
            yield each.frame.page.request.get(each.url).body()


def photograph_it(room, editor, photo, clicks, heard):
    editor("#picture").click()
    expect(editor("#camera-link svg")).to_be_visible()
    camera = room.screen(Player, editor.ew.site)
    count_clicks(camera.page, clicks)
    listen(camera.page, heard)
    camera.page.goto(editor("#camera-link").get_attribute("href"))
    with camera.page.expect_file_chooser() as asked:
        camera("input[capture]").tap()
    asked.value.set_files(as_file(photo.jpeg, "IMG_0042.jpg"))
    expect(camera(".success")).to_contain_text("It has arrived", **SLOW)
    expect(editor("#placing")).to_be_visible(**SLOW)


def trace(editor, photo):
    for n, corner in enumerate(by_hand(photo.grid, slip=0.1).corners):
        drag_corner(editor, n, corner)
    lay_it(editor)
    editor("#accept").click(**SLOW)
    editor.tool("door")
    for edge in DOORS:
        editor.click(*edge)
    for kind, squares in MONSTERS.items():
        editor.tool("monster", kind)
        for square in squares:
            editor.click(*square)
    editor.put("start", *START)
    editor.put("exit", *EXIT)
    paste_text(editor.page, "\n".join(f"{key}. {text}" for key, (_at, text) in NOTES.items()))
    for at, _text in NOTES.values():
        editor.click(*at)


def test_a_photographed_page_is_traced_on_a_saved_board_and_played(room, server):
    photo, clicks, heard = page_of_the_book(room, server), [], []
    ew = room.warlock(server)
    editor = EditorPage(ew)
    save_the_board(editor)

    count_clicks(ew.page, clicks)
    ew.page.goto("/adventures/")
    ew.page.get_by_label("Title").click()
    ew.page.keyboard.type("From the Book")
    ew(".own-sides button").click()
    photograph_it(room, editor.ready(), photo, clicks, heard)
    trace(editor, photo)

    stored = editor.stored()
    assert stored["map"] == USED
    assert [door["edge"] for door in stored["doors"]] == DOORS
    assert len(stored["monsters"]) == 15
    assert {note["letter"]: (*note["at"], note["text"]) for note in stored["notes"]} == NOTES
    assert "picture" not in stored

    editor("#library").click()
    ew('a[href="/play/from-the-book/"]').click()
    ew("form button.primary").click()
    ew.settle()
    ew.choose("Real dice")
    room.phone(ew, "Ana", "Barbarian", prepare=lambda page: listen(page, heard))
    tv = room.tv(ew)
    listen(tv.page, heard)
    tv.page.reload()
    ew.begin()
    ew.act("move")
    ew.roll(6, 6)
    ew.tap_door("5E2")
    expect(tv("#log")).to_contain_text("Goblin 1, Goblin 2")
    expect(ew("image#tracing")).to_be_visible()
    served = urljoin(ew.page.url, ew("image#tracing").get_attribute("href"))
    ew.tap_square(*EXIT)
    ew.act("leave")
    expect(tv("#ending")).to_be_visible()
    spent = len(clicks) + CLICKS_IN_THE_CAMERA
    assert 45 < spent <= MOST_CLICKS

    sent = list(bytes_of(heard))
    assert any(b"Goblin" in each for each in sent)
    tracing = b64decode(stored["tracing"]["data"])
    middle = tracing[len(tracing) // 6 * 3 :][:48]
    signs = [b"\xff\xd8\xff", b"WEBP", b"tracing", stored["tracing"]["digest"].encode()]
    for sign in (*signs, middle, b64encode(middle)):
        assert not [each for each in sent if sign in each]
    assert ew.page.request.get(served).ok
    assert not tv.page.request.get(served, max_redirects=0).ok

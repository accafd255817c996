import json

import pytest
from playwright.sync_api import expect

from adventures import importers
from tests.support.adventures.maps import paint, two_rooms
from tests.support.browser.editor import EditorPage
from tests.support.clients import PASSWORD

pytestmark = pytest.mark.slow


@pytest.fixture
def editor(room, server):
    editor = EditorPage(room.warlock(server)).start("Fragile", (8, 6))
    editor.page.on("dialog", lambda dialog: dialog.accept())
    return editor


def write(editor, intro):
    editor.tab("story")
    editor.panel.get_by_label("Introduction").fill(intro)


def test_work_done_offline_is_saved_when_the_server_is_back(editor):
    editor.page.context.set_offline(True)
    write(editor, "In the dark")
    expect(editor("#status")).to_have_text("Offline")
    editor.page.context.set_offline(False)
    assert editor.stored()["intro"] == "In the dark"


def test_unsaved_work_outlives_the_page(editor):
    editor.page.route("**/edit/?edition=*", lambda route: route.abort())
    write(editor, "Nearly lost")
    expect(editor("#status")).to_have_text("Offline")
    url = editor.page.url
    editor.page.goto("/")
    editor.page.unroute_all()
    editor.open(url)
    expect(editor("#toast")).to_contain_text("unsaved changes")
    assert editor.stored()["intro"] == "Nearly lost"


def test_a_save_whose_answer_is_lost_is_no_conflict(editor):
    def lose_answer(route):
        route.fetch()
        route.abort()

    # The page spells out a chest's size and facing, which the server leaves out.
    editor.put("room", 1, 1)
    editor.put("prop", 1, 1, kind="chest")
    editor.saved()
    editor.page.route("**/edit/?edition=*", lose_answer, times=1)
    with editor.page.expect_event("requestfailed"):
        write(editor, "First")
    write(editor, "Second")
    assert editor.stored()["intro"] == "Second"


@pytest.fixture
def overtaken(room, server, editor):
    """Another browser saves first."""
    other = EditorPage(room.warlock(server)).open(editor.page.url)
    write(other, "Theirs")
    other.saved()
    write(editor, "Mine")
    expect(editor("#trouble")).to_contain_text("changed in another tab")
    return other


def test_a_conflict_can_keep_both_versions(editor, overtaken):
    with editor.page.expect_navigation():
        editor.page.get_by_role("button", name="Both").click()
    assert editor.ready().stored()["intro"] == "Mine"
    assert overtaken.stored()["intro"] == "Theirs"


@pytest.mark.parametrize(
    ("choice", "kept", "other"), [("This one", "Mine", "Theirs"), ("The other", "Theirs", "Mine")]
)
def test_the_version_that_loses_a_conflict_is_one_undo_away(editor, overtaken, choice, kept, other):
    editor.page.get_by_role("button", name=choice).click()
    assert editor.stored()["intro"] == kept
    editor("#undo").click()
    assert editor.stored()["intro"] == other


def test_changes_that_a_closed_tab_left_are_told_from_the_saved_ones(editor, overtaken):
    editor.page.reload()
    expect(editor("#trouble")).to_contain_text("unsaved changes that a tab left behind")
    editor.page.get_by_role("button", name="The saved one").click()
    assert editor.stored()["intro"] == "Theirs"


def test_signing_in_again_saves_the_work_and_allows_a_play_test(room, server, own_account):
    ew = room.warlock(server, own_account)
    editor, page = EditorPage(ew).start("Locked out"), ew.page
    name = server.run("shell", "-v0", "-c", "print(Account.objects.latest('pk').username)").stdout
    editor.put("start", 1, 1)
    editor.saved()
    page.context.clear_cookies()
    write(editor, "Still here")
    with page.context.expect_page() as door:
        editor("#trouble").get_by_role("link", name="Sign in").click()
    door.value.locator("[name=username]").fill(name.strip())
    door.value.get_by_label("Password").fill(PASSWORD)
    door.value.keyboard.press("Enter")
    editor.saved()
    with page.expect_popup() as table:
        editor("#playtest").click()
    expect(table.value.locator("#prologue")).to_contain_text("Still here")


def delete(editor):
    """From another tab."""
    tab = editor.page.context.new_page()
    tab.goto(f"/play/{editor.page.url.split('/')[-3]}/delete/")
    tab.get_by_role("button", name="Delete for good").click()
    tab.get_by_text("is deleted").wait_for()
    tab.close()


def test_a_deleted_adventures_tab_leaves_a_new_one_of_its_name_alone(room, server, editor):
    delete(editor)
    namesake = EditorPage(room.warlock(server)).start("Fragile", (5, 5))
    assert namesake.page.url == editor.page.url
    write(editor, "Stale")
    expect(editor("#trouble")).to_contain_text("has been deleted")
    assert "intro" not in namesake.stored()


def test_the_work_of_a_deleted_picture_map_keeps_its_picture(editor, tmp_path):
    page, file = editor.page, two_rooms(image=paint((12, 4), lambda x, y: (20 * x, 90, 7)))
    (path := tmp_path / "Lost Mill.dd2vtt").write_bytes(file)
    editor.ew.upload(path)
    with page.expect_response("**/file/"):
        page.get_by_text("Open it in the editor").click()
    picture = editor.ready().stored()["picture"]
    delete(editor)
    write(editor, "Rescued")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download my work").click()
    imported = importers.read(download.value.path().read_bytes(), "").adventure
    assert (imported.intro, imported.picture.digest) == ("Rescued", picture["digest"])

    with page.expect_navigation():
        page.get_by_role("button", name="Save it as a new adventure").click()
    stored = editor.ready().stored()
    assert (stored["intro"], stored["picture"]) == ("Rescued", picture)


@pytest.mark.parametrize(
    ("typed", "entered", "size"),
    [
        ("Title", "Title", (26, 19)),
        ("Title", "Squares down", (30, 24)),
        ("Squares across", "Squares across", (12, 24)),
        ("Squares across", "Title", (12, 24)),
    ],
)
def test_enter_makes_the_board_that_was_being_typed_about(room, server, typed, entered, size):
    editor = EditorPage(room.warlock(server))
    editor.page.goto("/adventures/")
    editor.page.get_by_label(typed).fill("12")
    editor.page.get_by_label(entered).press("Enter")
    rows = editor.ready().stored()["map"]
    assert (len(rows[0]), len(rows)) == size


def test_the_work_of_a_deleted_adventure_keeps_the_cards_that_came_with_it(
    room, server, own_account, editor, tmp_path
):
    friend = room.warlock(server, own_account).page
    friend.goto("/compendium/sheets/goblin/")
    friend.get_by_label("Name").fill("Hobgoblin")
    friend.keyboard.press("Enter")
    friend.get_by_text("is saved").wait_for()
    gift = own_account.get("/adventures/0-a/file/").json() | {"title": "A Gift"}
    (path := tmp_path / "gift.json").write_text(json.dumps(gift))
    editor.ew.upload(path)
    with editor.page.expect_response("**/file/"):
        editor.page.get_by_text("Open it in the editor").click()
    delete(editor.ready())
    write(editor, "Rescued")

    with editor.page.expect_navigation():
        editor.page.get_by_role("button", name="Save it as a new adventure").click()
    assert "Hobgoblin" in json.dumps(editor.ready().stored()["cards"])

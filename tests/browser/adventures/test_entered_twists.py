"""Three twists, each entered through the editor's forms alone and then played at a table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.dungeon import move, roll
from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow


@pytest.fixture
def editor(room, server):
    """Three rooms in a row, from x = 0, 3 and 6, with doors on row 1."""
    editor = EditorPage(room.warlock(server)).start("Entered by hand", (9, 3))
    editor.rooms(((0, 0), (2, 2)), ((3, 0), (5, 2)), ((6, 0), (8, 2)))
    editor.put("door", 2, 1, "E")
    editor.put("door", 5, 1, "E")
    editor.put("start", 2, 1)
    editor.put("exit", 1, 1)
    editor.tool("select")
    return editor


def add(editor, field, name):
    editor.overview()
    editor(f"#add-{field}").click()
    editor.page.keyboard.type(name)


def play(editor, room):
    """The EW's screen, the Barbarian's phone and the TV, once the game has begun."""
    editor.saved()
    expect(editor("#count")).to_be_hidden()
    ew = editor.ew
    id = editor("body").get_attribute("data-id")
    editor("#library").click()
    ew(f"#book-{id}").get_by_role("link", name="Play").click()
    ew("main form button.primary").click()
    ew.settle()
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    return ew, ana, tv


def strike_the_statue(ana, ew, square):
    ana.tap_square(*square)
    roll(ana, "attacks", rest="skull")
    roll(ew, "Statue defends", rest="skull")


@pytest.mark.rule("W5")
def test_a_statue(editor, room):
    editor.put("monster", 4, 0, kind="orc")
    editor.panel.get_by_label("Its own name").fill("Statue")
    editor.rule("open")
    editor.field("triggers.0.door").click()
    editor.click(5, 1, "E")
    editor.then("set")
    editor.choose("triggers.0.then.0.variable", "New…")
    editor.page.keyboard.type("awake")
    expect(editor("#sentence")).to_have_text(re.compile("door at.*opens: “awake” becomes 1."))

    add(editor, "standing", "Asleep")
    editor.choose("standing.0.who", "Pick a monster on the map…")
    editor.click(4, 0)
    editor.field("standing.0.have.more").select_option("dormant")
    editor.only_if("compare")
    editor.choose("standing.0.provided.0.this", "A variable")
    editor.field("standing.0.provided.0.that.plain").fill("0")
    expect(editor("#sentence")).to_contain_text("while “awake” is 0")
    look(editor.ew, "editor-standing")

    add(editor, "standing", "Still stone")
    editor.choose("standing.1.who", "The group “orc1”")
    editor.field("standing.1.have.more").select_option("invulnerable")
    editor.only_if("has_acted")
    for tick in ("actions.movement", "actions.attack", "yet_to"):
        editor.field(f"standing.1.provided.0.{tick}").check()

    ew, ana, _tv = play(editor, room)
    move(ana, ("3", "3"), "2E1", (4, 1))
    ana.act("end_turn")
    # The Warlock has nothing that can act, so the next round follows at once.
    move(ana, ("3", "3"), "5E1", (4, 1))
    strike_the_statue(ana, ew, (4, 0))
    expect(ew("#log")).to_contain_text("That cannot harm Statue.")
    ew.tap_square(4, 0)
    ew.tap_square(3, 1)
    ana.sees("m1", 3, 1)
    ew.act("end_turn")
    strike_the_statue(ana, ew, (3, 1))
    expect(ana("#f-m1")).to_have_count(0)


@pytest.mark.rule("W13")
def test_heavy_chests(editor, room):
    add(editor, "objects", "Iron chest")
    editor.choose("objects.0.drawing", "Chest")
    editor.field("objects.0.heavy").check()
    editor.field("objects.0.move_dice").fill("1")
    editor.button("Pick squares")
    for square in ((1, 0), (0, 1), (1, 2)):
        editor.click(*square)
    add(editor, "objectives", "Carry the three chests out.")
    editor.field("objectives.0.achieved_if").select_option("if:all_delivered")
    editor.field("objectives.0.progress").select_option("number:objects")
    editor.choose("objectives.0.progress.object", "Iron chest")
    editor.field("objectives.0.progress.that_are").select_option("delivered")
    editor.choose("objectives.0.total", "A number")
    editor.field("objectives.0.total.plain").fill("3")
    look(editor.ew, "editor-objective")
    editor.tab("story")
    editor.panel.get_by_label("It ends as soon as").check()

    ew, ana, tv = play(editor, room)
    move(ana, ("3", "3"), (1, 1))
    ana.act("pick_up_object")
    expect(ana('#f-barbarian use[href="#i-o-chest"]')).to_be_attached()
    expect(ana('button[data-verb="pick_up_object"]:not([aria-disabled])')).to_have_count(0)
    ana.act("move")
    expect(ana("#prompt [data-slot]")).to_have_count(1)
    ana.roll("1")
    ana.act("deliver_object")
    expect(tv.page.get_by_role("list", name="Objectives")).to_contain_text("1 of 3")
    for _chest in range(2):
        ana.act("end_turn")
        ana.act("pick_up_object")
        ana.act("deliver_object")
    expect(ew("body")).to_contain_text("Mission accomplished")


@pytest.mark.rule("W27")
def test_spreading_gas(editor, room):
    editor.rule("round")
    editor.only_if("compare")
    editor.choose("triggers.0.provided.0.this", "The round")
    editor.choose("triggers.0.provided.0.relation", "is at least")
    editor.field("triggers.0.provided.0.that.plain").fill("3")
    editor.then("spread_terrain")
    editor.choose("triggers.0.then.0.terrain", "New…")
    editor.page.keyboard.type("Gas")
    editor.choose("terrains.0.look", "Gas")
    editor.field("terrains.0.ending").select_option("do:wound")
    editor.field("triggers.0.then.0.at").click()
    editor.click(4, 1)
    editor.choose("triggers.0.times.how", "Every time")
    look(editor.ew, "editor-gas")

    ew, ana, tv = play(editor, room)
    move(ana, ("1", "1"), "2E1", (2, 1))
    ana.act("end_turn")
    expect(tv("#terrain-key")).to_have_count(0)
    ana.act("end_turn")
    for screen in (ew, ana, tv):
        expect(screen("#terrain-key")).to_contain_text("Gas")
    ana.act("end_turn")
    expect(ew("#log")).not_to_contain_text("loses 1 LP")
    ana.act("end_turn")
    expect(ew("#log")).to_contain_text("Barbarian loses 1 LP")


def test_new_parts_start_with_values_that_mean_something(editor):
    editor.put("monster", 4, 0)
    add(editor, "standing", "Drumbeat")
    editor.field("standing.0.have.more").select_option("attack")
    editor.only_if("stands")
    editor.choose("standing.0.provided.0.where", "The room that a certain monster is in…")
    editor.click(4, 0)
    editor.only_if("is")
    expect(editor.field("standing.0.provided.1.like").locator(":checked")).to_have_text("Anybody")
    expect(editor("#sentence")).to_have_text(re.compile(r"the room .*attack dice \+1"))

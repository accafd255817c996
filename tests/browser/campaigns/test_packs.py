"""One EW makes a pack, and another installs it, updates it and removes it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.adventures.documents import SOUND
from tests.support.browser import audit
from tests.support.browser.campaign import press
from tests.support.campaigns.playing import form_in
from tests.support.clients import new_account

pytestmark = pytest.mark.slow


def set_lp(visitor, sheet, lp):
    path = f"/compendium/sheets/{sheet}/"
    visitor.post(path, form_in(visitor.get(path), "stamp") | {"lp": lp})


def lp_of(visitor, sheet):
    return int(form_in(visitor.get(f"/compendium/sheets/{sheet}/"), "stamp")["lp"][0])


def download(ew, folder):
    with ew.page.expect_download() as started:
        press(ew, "Download")
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def test_a_pack_is_made_installed_updated_and_removed(room, server, tmp_path):
    maker, friend = new_account(server), new_account(server)
    for sheet, lp in (("goblin", 4), ("orc", 5), ("zombie", 6)):
        set_lp(maker, sheet, lp)
    maker.upload(json.dumps(SOUND | {"title": "The Drowned King"}))
    begun = maker.post("/campaigns/new/", {"name": "Ours", "party": "dwarf", "own_diagram": "on"})
    chapter = {"adventure": "the-drowned-king", "onward": "any"}
    maker.post(f"{begun.url.path}diagram/new/", chapter)
    set_lp(friend, "goblin", 9)

    ew = room.warlock(server, maker)
    ew.page.goto("/")
    press(ew, "Packs")
    press(ew, "Make a pack")
    ew.page.get_by_label("Name of the pack").fill("Our box")
    press(ew, "No cards")
    monsters = ew(
        "summary",
    ).filter(has_text="Monsters")
    expect(monsters).to_contain_text("0 / 3")
    monsters.click()
    ew.page.get_by_label("Goblin").check()
    ew.page.get_by_label("Orc").check()
    expect(monsters).to_contain_text("2 / 3")
    ew.page.get_by_label("A campaign's diagram").select_option(label="Ours")
    assert not audit.faults(ew.page)
    press(ew, "Make the pack")
    first = download(ew, tmp_path)
    assert first.name == "our-box_1.tqt-pack"

    other = room.warlock(server, friend)
    other.page.goto("/")
    other("input[type=file]").first.set_input_files(first)
    other("form[action='/adventures/import/'] button[type=submit]").first.click()
    expect(other(".packs h2")).to_have_text("Our box")
    other.page.reload()
    expect(other("main")).to_contain_text("1 name is kept back")
    expect(other("main")).not_to_contain_text("Drowned")
    expect(other.page.get_by_label("Goblin")).not_to_be_checked()
    assert not audit.faults(other.page)
    other.page.get_by_label("Goblin").check()
    press(other, "Install the pack")
    expect(other("#installed")).to_contain_text("Edition 1")
    assert [lp_of(friend, each) for each in ("goblin", "orc", "zombie")] == [4, 5, 2]
    other.page.go_back()
    expect(other("main")).to_contain_text("Nothing more was done")

    set_lp(maker, "goblin", 3)
    set_lp(maker, "orc", 2)
    set_lp(friend, "orc", 7)
    press(ew, "New edition")
    press(ew, "Make the pack")
    press(other, "See your packs")
    other.page.get_by_label("Pack file").set_input_files(download(ew, tmp_path))
    press(other, "Look inside")
    expect(other.page.get_by_label(re.compile("Orc.*You have edited it"))).not_to_be_checked()
    press(other, "Update the pack")
    expect(other("main")).to_contain_text("These stay as you had them: Orc.")
    assert [lp_of(friend, each) for each in ("goblin", "orc")] == [3, 7]

    press(other, "Begin its campaign")
    other.page.get_by_label("Name of the campaign").fill("Sundays")
    press(other, "Begin the campaign")
    expect(other("#diagram")).to_contain_text("The Drowned King")

    other.page.goto("/packs/")
    press(other, "Remove")
    kept = other("details").filter(has_text="It is used by the campaign “Sundays”.")
    expect(kept).to_contain_text("The Drowned King")
    assert not audit.faults(other.page)
    press(other, "Remove the pack")
    expect(other("main")).to_contain_text("“Our box” is removed.")
    assert [lp_of(friend, each) for each in ("goblin", "orc")] == [9, 7]

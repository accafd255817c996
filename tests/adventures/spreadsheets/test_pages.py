"""The preview of an import, and what the grid posts."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from adventures.compendium import retiring
from adventures.content.store import content_of
from adventures.models import OwnCard
from tests.support.adventures.compendium import remove, save, signed_in
from tests.support.adventures.spreadsheets import MONSTERS, as_csv, named
from tests.support.campaigns.playing import form_in

PAGE = "/compendium/spreadsheet/"


@pytest.fixture
def ew(db):
    return signed_in("ew")


def preview(ew, *rows):
    return ew.post(PAGE, {"file": SimpleUploadedFile("box.csv", as_csv(*rows))})


def test_a_preview_stores_nothing_and_is_carried_out_once(ew):
    page = preview(ew, *MONSTERS, ["<b>Bold</b>", "henchman"])
    assert "&lt;b&gt;Bold" in page.text
    assert not OwnCard.objects.exists()
    form = form_in(page, "cells")
    assert "no longer valid" in signed_in("rival").post(PAGE, form).text
    assert "New cards: 3. Changed: 1." in ew.post(PAGE, form, follow=True).text
    assert "already as box.csv has them" in ew.post(PAGE, form).text
    assert OwnCard.objects.count() == 4


@pytest.mark.slow
def test_a_preview_that_another_tab_has_outdated_is_shown_again(ew):
    form = form_in(preview(ew, *MONSTERS), "cells")
    save(ew, "sheets/goblin", lp=7)
    again = ew.post(PAGE, form)
    assert "have changed since the preview" in again.text
    assert content_of(ew.account).sheets["goblin"].lp == 7
    save(ew, "sheets/orc", lp=7)
    ew.post(PAGE, form_in(again, "cells"))
    assert [content_of(ew.account).sheets[key].lp for key in ("goblin", "orc")] == [1, 7]


@pytest.mark.slow
def test_a_preview_has_new_cards_first_and_one_line_for_those_that_only_come_back(ew):
    retiring.mark(ew.account, [("sheets", "orc"), ("sheets", "zombie")], retired=True)
    page = preview(ew, *(row[:-1] for row in MONSTERS), ["Orc"], ["Zombie"]).text
    assert page.index("<bdi>Cave Newt") < page.index("<bdi>Goblin")
    assert "Changed: 1. The same as before: 0. Back from retirement" in page
    assert ("2 (Orc, Zombie)" in page, "<bdi>Orc" in page) == (True, False)
    assert "Rusty Blade (Attack +1)" in page


def test_a_bad_file_has_no_button_to_import_it(ew):
    page = preview(ew, *MONSTERS, ["Orc", "henchman", "many"])
    assert "Row 5, column C (Attack)" in page.text
    assert 'name="cells"' not in page.text
    assert "Choose a file" in ew.post(PAGE).text


def post(ew, grid, *rows, language="en"):
    typed = [{"id": id, "number": n, "cells": cells} for n, (id, cells) in enumerate(rows, 1)]
    answer = ew.post(f"/compendium/grid/{grid}/", {"rows": json.dumps(typed), "language": language})
    return answer.json() if answer.status_code == 200 else answer.status_code


def new(**cells):
    return {key.replace("_", " "): ["", text] for key, text in cells.items()}


def test_the_grid_renames_and_adds_and_a_request_sent_twice_adds_once(ew):
    rows = ("sheets/goblin", {"name": ["Goblin", "Snotling"]}), ("abc123", new(name="Newt", lp="3"))
    for _twice in range(2):
        answer = post(ew, "monsters", *rows)
    key, newt = named(ew.account, "Newt")
    assert (named(ew.account, "Snotling")[0], newt.lp, newt.rank) == ("goblin", 3, "henchman")
    assert answer["rows"][-1]["id"] == f"sheets/{key}"


def test_the_grid_marks_each_error_at_its_cell_and_stores_nothing(ew):
    answer = post(
        ew,
        "items",
        ("items/dagger", {"name": ["Dagger", "Dirk"]}),
        ("000001", new(name="Tonic", use_effects="Regain LP (lots)")),
        ("000002", new(price="3")),
        ("000003", new(name="Cleaver")),
        ("000004", new(name="Zap", kind="spell")),
    )
    places = [(each["id"][-1], each["key"]) for each in answer["errors"]]
    assert places == [("1", "use effects"), ("2", "name"), ("3", "name"), ("4", "kind")]
    assert not OwnCard.objects.exists()


def test_the_grid_says_what_a_save_did(ew):
    assert post(ew, "monsters")["message"] == "There was nothing to save."
    answer = post(ew, "monsters", ("sheets/goblin", {"attack": ["1", "2"]}))
    assert answer["message"] == "Saved."
    assert "Rusty Blade (Attack +1)" in answer["remarks"]
    assert "delete it from the “Equipment” cell" in answer["remarks"]


@pytest.mark.slow
def test_a_grid_offers_and_takes_only_its_own_kinds(ew):
    rows = ("000001", new(name="Newt", kind="reptile")), ("000002", new(name="Al", kind="follower"))
    assert [each["why"] for each in post(ew, "monsters", *rows)["errors"]] == [
        "“reptile” is not one of: henchman; antagonist.",
        "A card of that kind belongs in another grid.",
    ]
    assert post(ew, "items", ("000003", new(name="Tonic", kind="potion")))["ids"]


@pytest.mark.slow
def test_the_grid_tells_of_a_card_that_was_changed_or_deleted_elsewhere(ew):
    save(ew, "sheets/goblin", lp=7)
    remove(ew, f"sheets/{(gone := save(ew, 'sheets/orc/copy'))}")
    rows = ("sheets/goblin", {"lp": ["1", "2"]}), (f"sheets/{gone}", {"lp": ["2", "3"]})
    changed, deleted = post(ew, "monsters", *rows)["errors"]
    assert (changed["stored"], deleted["gone"]) == ("7", True)
    post(ew, "monsters", ("sheets/goblin", {"attack": ["1", "4"]}))
    goblin = content_of(ew.account).sheets["goblin"]
    assert (goblin.lp, goblin.attack) == (7, 4)


def test_the_grid_hides_a_retired_card_until_its_name_is_typed(ew):
    retiring.mark(ew.account, [("sheets", "goblin")], retired=True)
    assert '"sheets/goblin"' not in ew.get("/compendium/grid/monsters/").text
    answer = post(ew, "monsters", ("abc123", new(name="goblin", lp="2")))
    assert answer["ids"] == {"abc123": "sheets/goblin"}
    assert '"sheets/goblin"' in ew.get("/compendium/grid/monsters/").text


@pytest.mark.slow
def test_a_fumble_is_edited_in_the_language_of_the_page(ew):
    answer = post(ew, "fumbles", ("attack_fumbles/2", {"text": ["", ""]}), language="es")
    was = answer["errors"][0]["stored"]
    post(ew, "fumbles", ("attack_fumbles/2", {"text": [was, "¡Uy!"]}), language="es")
    assert content_of(ew.account).attack_fumbles["2"].text == "¡Uy!"
    assert post(ew, "fumbles", ("abc123", new(name="More"))) == 400
    assert post(ew, "monsters", ("sheets/orc", new(colour="red"))) == 400

"""The compendium's pages, and what they store."""

import json
from io import BytesIO

import pytest
from django.http import QueryDict
from django.utils.html import escape
from msgspec.structs import replace

from adventures.compendium.categories import CATEGORIES
from adventures.compendium.editing import CardEditor
from adventures.content import checks, store
from adventures.content.store import content_of
from adventures.fields.describe import Fields
from adventures.models import OwnCard
from tests.support.adventures.compendium import photo, remove, save, send, signed_in
from tests.support.campaigns.playing import form_in
from tqt.dungeon.content import bundled
from tqt.dungeon.model.effects import effects_for
from tqt.dungeon.rules.effects.figures.points import Drain, Heal


@pytest.fixture
def ew(db):
    return signed_in("ew")


def test_every_bundled_card_is_sound_and_on_one_category(ew):
    content, fields = bundled(), Fields(bundled())
    pages = "".join(ew.get(f"/compendium/?show={id}").text for id in (*CATEGORIES, "fumbles"))
    for section in store.TYPES:
        for key, card in store.section_of(content, section).items():
            assert not list(checks.of_card(fields, (section, key), card)), key
            assert pages.count(f'id="{section}-{key}"') == 1


@pytest.mark.slow
@pytest.mark.parametrize("section", store.TYPES)
def test_an_untouched_form_keeps_every_value(ew, section):
    """Tried on each card that fills in a field which none before it did."""
    seen, fields = set(), Fields(bundled())
    for key, card in store.section_of(bundled(), section).items():
        before = store.values_of(card)
        used = {b.label for _p, b, v in fields.walk(type(card), before) if v != b.initial}
        used.add(getattr(card, "deck", getattr(card, "rank", "")))
        if not used <= seen:
            seen |= used
            save(ew, f"{section}/{key}")
            after = store.values_of(store.card_in(content_of(ew.account), (section, key)))
            assert after == before | {"edited": True}


def test_an_edit_belongs_to_its_ew_until_it_is_reset(ew):
    save(ew, "sheets/goblin", name="<b>Grot</b>", attack=" 4 ")
    goblin = content_of(ew.account).sheets["goblin"]
    assert (goblin.name, goblin.attack) == ("<b>Grot</b>", 4)
    for page in ("/compendium/?show=yours", "/compendium/?q=GROT"):
        assert "&lt;b&gt;Grot" in ew.get(page).text
    assert content_of(signed_in("rival").account) == bundled()
    assert "is the stand-in again" in remove(ew, "sheets/goblin")
    assert content_of(ew.account) == bundled()


def test_an_upgrade_changes_no_value_of_an_edited_card(ew, monkeypatch):
    save(ew, "sheets/goblin", attack=4)
    old = bundled().sheets
    newer = {("sheets", kind): replace(old[kind], defense=5) for kind in ("goblin", "orc")}
    upgraded = store.laid_over(bundled(), newer)
    monkeypatch.setattr(store, "bundled", lambda: upgraded)
    monkeypatch.setattr(store, "_content", store._content.__wrapped__)
    sheets = content_of(ew.account).sheets
    assert (sheets["goblin"].attack, sheets["goblin"].defense) == (4, old["goblin"].defense)
    assert sheets["orc"].defense == 5


@pytest.mark.parametrize(
    ("card", "wrong", "error"),
    [
        *(
            ("sheets/dwarf", {"lp": lp}, "Enter a whole number from 1 to 30.")
            for lp in ("", "0", "31", "2.5", "six", "9" * 5000)
        ),
        ("sheets/dwarf", {"mp": ""}, "An adventurer needs mind points."),
        ("sheets/dwarf", {"items": ["nothing"]}, "no longer, among the choices"),
        ("sheets/dwarf", {"about": "a\0b"}, "cannot be printed"),
        ("sheets/goblin", {"rank": "adventurer"}, "Only a monster can change its rank"),
        ("spells/spark", {"power.effects": []}, "Add at least one effect."),
        ("spells/spark", {"power.target": ""}, "no longer, among the choices"),
        ("spells/blink", {"power.target": "enemy"}, "must be aimed at a free square"),
        ("spells/spark", {"element": "chaos", "reaction": 1}, "cannot cast a Chaos spell"),
        ("props/stairs", {"passable": []}, "unplayable"),
    ],
)
def test_a_mistake_is_named_with_the_input_kept_and_nothing_saved(ew, card, wrong, error):
    response = send(ew, card, wrong, name="Typed with care")
    assert error in response.text
    kept = form_in(response, "stamp")
    assert kept["name"] == ["Typed with care"]
    assert "lp" not in wrong or kept["lp"] == [wrong["lp"]]
    assert not OwnCard.objects.exists()


def test_a_portrait_waits_in_the_form_while_a_mistake_is_mended(ew):
    refused = send(ew, "sheets/goblin", upload=BytesIO(b"not a picture"), attack=3)
    assert "The picture is damaged" in refused.text
    again = form_in(send(ew, "sheets/goblin", upload=photo(), lp="x"), "stamp")
    save(ew, "sheets/goblin", again, lp=2)
    name = content_of(ew.account).sheets["goblin"].portrait
    assert ew.get(f"/compendium/portraits/{name}.webp").content[8:12] == b"WEBP"
    assert name in ew.get("/adventures/print/cards/?deck=monsters").text
    save(ew, "sheets/goblin", no_portrait="on")
    assert not content_of(ew.account).sheets["goblin"].portrait


def test_effects_are_added_and_removed_before_anything_is_saved(ew):
    added = send(ew, "spells/spark", {"power.effects.new": "heal", "remove": "power.effects.0"})
    assert not OwnCard.objects.exists()
    form = form_in(added, "stamp")
    last = len(form["power.effects"]) - 1
    save(ew, "spells/spark", form | {f"power.effects.{last}.lp": 3})
    rest = bundled().spells["spark"].power.effects[1:]
    assert content_of(ew.account).spells["spark"].power.effects == (*rest, Heal(3))


def test_a_mistake_moves_up_with_its_effect_when_an_earlier_one_is_removed(ew):
    typed = {"effects": ["gold", "heal"], "effects.0.coins": 5, "effects.1.lp": "two"}
    form = form_in(send(ew, "treasure/old_sock", typed, remove="effects.0"), "stamp")
    assert (form["effects"], form["effects.0.lp"]) == (["heal"], ["two"])
    assert "Enter a whole number from 1 to 99." in send(ew, "treasure/old_sock", form).text


def test_an_effect_that_is_not_on_offer_is_refused_and_not_dropped(ew):
    page = send(ew, "treasure/old_sock", {"effects.new": "teleport"})
    assert "One of these effects cannot be used here." in page.text
    assert not OwnCard.objects.exists()


def test_every_effect_on_offer_has_a_form(ew):
    for effect in effects_for("power"):
        kind, label = effect.__struct_config__.tag, effect.card_label or effect.label
        editor = CardEditor(ew.account, bundled(), ("spells", "spark"), copying=False)
        assert not editor.submit(QueryDict(f"power.effects.new={kind}"), None)
        power = next(row for row in editor.rows() if row.path == "power")
        assert power.rows[0].rows[0].field.label == label


def test_a_second_tab_does_not_overwrite_unasked(ew):
    stale = form_in(ew.get("/compendium/sheets/goblin/"), "stamp")
    save(ew, "sheets/goblin", attack=4)
    warned = send(ew, "sheets/goblin", stale, attack=5)
    assert "has changed since you opened it" in warned.text
    assert content_of(ew.account).sheets["goblin"].attack == 4
    save(ew, "sheets/goblin", form_in(warned, "stamp"))
    assert content_of(ew.account).sheets["goblin"].attack == 5


@pytest.mark.parametrize("original", ["sheets/goblin", "sheets/barbarian", "spells/spark"])
def test_a_card_that_another_tab_deleted_keeps_the_typing_and_can_be_brought_back(ew, original):
    ref = original.partition("/")[0], save(ew, f"{original}/copy")
    path, card = f"/compendium/{'/'.join(ref)}/", store.card_in(content_of(ew.account), ref)
    stale = form_in(ew.get(path), "stamp") | {"name": "Typed"}
    remove(ew, "/".join(ref))
    warned = ew.post(path, stale)
    assert "was deleted after you opened it" in warned.text
    assert not OwnCard.objects.exists()
    assert signed_in("rival").post(path, stale).status_code == 404
    ew.post(path, form_in(warned, "stamp"))
    assert store.card_in(content_of(ew.account), ref) == replace(card, name="Typed")


def test_a_deleted_card_does_not_come_back_with_an_item_that_was_deleted_after_it(ew):
    knife = save(ew, "items/dagger/copy")
    key = save(ew, "sheets/goblin/copy", items=[knife])
    path = f"/compendium/sheets/{key}/"
    stale = form_in(ew.get(path), "stamp") | {"name": "Typed"}
    remove(ew, f"sheets/{key}")
    remove(ew, f"items/{knife}")
    warned = ew.post(path, stale)
    assert "Not saved yet" in warned.text and 'value="Typed"' in warned.text


def test_a_copy_outlives_the_card_that_it_was_opened_from(ew):
    key = save(ew, "sheets/goblin/copy")
    path = f"/compendium/sheets/{key}/copy/"
    stale = form_in(ew.get(path), "stamp") | {"name": "Typed"}
    remove(ew, f"sheets/{key}")
    ew.post(path, stale)
    assert [card.name for card in store.changed(content_of(ew.account)).values()] == ["Typed"]


def test_deleting_a_card_twice_says_that_it_is_gone(ew):
    key = save(ew, "sheets/goblin/copy")
    remove(ew, f"sheets/{key}")
    assert "has been deleted already" in remove(ew, f"sheets/{key}")


def test_a_copy_sent_twice_is_one_card_which_nobody_else_has(ew):
    form = form_in(ew.get("/compendium/sheets/goblin/copy/"), "stamp")
    (key,) = {save(ew, "sheets/goblin/copy", form) for _tap in range(2)}
    assert list(store.changed(content_of(ew.account))) == [("sheets", key)]
    assert signed_in("rival").get(f"/compendium/sheets/{key}/").status_code == 404


def test_a_card_is_deleted_only_when_nothing_names_it(ew):
    knife = save(ew, "items/dagger/copy", name="Shiv")
    save(ew, "sheets/goblin", items=[knife])
    assert "used by: the card “Goblin”" in remove(ew, f"items/{knife}")
    remove(ew, "sheets/goblin")
    assert "“Shiv” is deleted" in remove(ew, f"items/{knife}")
    assert not OwnCard.objects.exists()


def test_a_monster_that_appears_is_a_goblin_until_another_is_chosen(ew):
    form = form_in(send(ew, "treasure/old_sock", {"effects.new": "raise"}, more=""), "stamp")
    assert [kind for name, kind in form.items() if name.endswith(".kind")] == [["goblin"]]


def test_an_empty_treasure_deck_is_saved_with_a_warning(ew):
    path, warning = "/compendium/decks/treasure/", "The treasure deck is empty"
    form = form_in(ew.get(path), "old_sock.was") | {
        f"{key}.copies": 0 for key in bundled().treasure
    }
    assert warning not in ew.post(path, form | {"old_sock.copies": 1}, follow=True).text
    assert warning in ew.post(path, form, follow=True).text
    assert not any(card.copies for card in content_of(ew.account).treasure.values())
    assert warning not in remove(ew, "treasure/old_sock")


def test_the_deck_page_sets_what_is_printed(ew):
    path, sock = "/compendium/decks/treasure/", escape(bundled().treasure["old_sock"].name)
    form = form_in(ew.get(path), "old_sock.was") | {"old_sock.copies": 3, "needle.copies": 0}
    refused = ew.post(path, form | {"mousetrap.copies": "many"})
    assert "Enter a whole number from 0 to 12." in refused.text
    assert form_in(refused, "old_sock.was")["old_sock.copies"] == ["3"]
    assert not OwnCard.objects.exists()
    ew.post(path, form)
    assert OwnCard.objects.count() == 2
    printed = ew.get("/adventures/print/cards/?deck=treasure").text
    assert printed.count(f"<bdi>{sock}</bdi>") == 3
    assert escape(bundled().treasure["needle"].name) not in printed


def test_a_deck_page_left_open_changes_only_what_was_changed_on_it(ew):
    path = "/compendium/decks/treasure/"
    opened = form_in(ew.get(path), "old_sock.was")
    ew.post(path, opened | {"old_sock.copies": 3, "mousetrap.copies": 0})
    ew.post(path, opened | {"needle.copies": 5})
    deck = content_of(ew.account).treasure
    assert [deck[key].copies for key in ("old_sock", "mousetrap", "needle")] == [3, 0, 5]


@pytest.mark.parametrize("card", ["treasure/old_sock", "treasure/old_sock/copy"])
def test_save_with_an_effect_chosen_in_the_menu_saves_the_card_and_shows_the_effect(ew, card):
    page = ew.get(send(ew, card, {"name": "Wet Sock", "effects.new": "drain"}).url)
    [saved] = [each for each in content_of(ew.account).treasure.values() if each.name == "Wet Sock"]
    assert saved.effects[-1] == Drain(1)
    assert "is saved" in page.text and "It has gained: Lose MP." in page.text
    assert form_in(page, "stamp")["effects"][-1] == "drain"


def test_save_with_an_effect_that_needs_a_choice_asks_for_it(ew):
    page = send(ew, "treasure/old_sock", {"name": "Wet Sock", "effects.new": "ban"})
    assert "Not saved yet" in page.text and "Tick at least one." in page.text
    assert form_in(page, "stamp")["name"] == ["Wet Sock"]


def test_the_deck_page_of_a_full_compendium_can_be_saved(ew):
    path, sock = "/compendium/decks/treasure/", bundled().treasure["old_sock"]
    source = json.dumps(store.values_of(sock))
    OwnCard.objects.bulk_create(
        OwnCard(owner=ew.account, section="treasure", key=f"own_{n}", source=source)
        for n in range(store.MOST_CARDS)
    )
    ew.post(path, form_in(ew.get(path), "old_sock.was") | {"own_7.copies": 4})
    assert content_of(ew.account).treasure["own_7"].copies == 4

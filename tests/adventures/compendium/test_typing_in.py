"""Blank cards, "Save and next", and tags that the EW makes up."""

import pytest

from adventures.compendium.blanks import BLANKS
from adventures.content import card_export, store
from adventures.content.store import content_of
from adventures.fields.describe import Fields
from adventures.models import OwnCard
from tests.support.adventures.compendium import save, send
from tests.support.campaigns.playing import form_in
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.views import portraits

NEEDED = {
    "spell": {"power.effects.new": "wound"},
    "treasure": {"effects.new": "gold"},
    "fate": {"face": "skull"},
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", BLANKS)
def test_a_blank_card_needs_little_but_a_name(ew, kind):
    assert "Give it a name." in send(ew, f"new/{kind}").text
    save(ew, f"new/{kind}", NEEDED.get(kind), name="Dragón")
    [(ref, card)] = store.changed(content_of(ew.account)).items()
    assert (ref[0], ref[1][:11], card.name) == (BLANKS[kind].section, "own_dragon_", "Dragón")


def test_a_blank_form_that_is_sent_twice_makes_one_card(ew):
    path = "/compendium/new/monster/"
    form = form_in(ew.get(path), "stamp") | {"name": "Grue", "art": "ogre"}
    assert [ew.post(path, form).status_code for _time in range(2)] == [302, 302]
    [card] = store.changed(content_of(ew.account)).values()
    assert card.art == "ogre"


def token(ew, key):
    return ew.get("/compendium/").text.split(f'<symbol id="t-{key}"')[1].split("</symbol>")[0]


@pytest.mark.slow
def test_a_new_figure_shows_its_initials_in_the_frame_of_its_rank(ew):
    newt = save(ew, "new/monster", name="Cave Newt")
    assert all(each in token(ew, newt) for each in (">CN<", "#t-rim-iron"))
    wisp = save(ew, f"sheets/{newt}/copy", name="wisp", rank="antagonist")
    assert all(each in token(ew, wisp) for each in (">Wi<", "#t-rim-spiked"))
    save(ew, f"sheets/{wisp}", art="ogre")
    assert "#t-ogre" in token(ew, wisp)
    save(ew, f"sheets/{wisp}", art="", name="<>")
    assert ">&lt;&gt;<" in token(ew, wisp)
    assert not list(portraits.of_figures(content_of(ew.account), known=()))


def test_save_and_next_opens_the_card_that_followed_it_and_at_last_a_blank(ew):
    assert send(ew, "sheets/barbarian", name="Zed", next="").url == "/compendium/sheets/cutpurse/"
    assert send(ew, "sheets/barbarian", next="").url.startswith("/compendium/new/adventurer/")
    assert send(ew, "attack_fumbles/crown", next="").url == "/compendium/defense_fumbles/fumble/"


def test_the_next_blank_is_of_the_same_deck(ew):
    following = send(ew, "new/item", name="Tonic", deck="potion", slot="pack", next="").url
    form = form_in(ew.get(following), "stamp")
    assert [form[name] for name in ("name", "deck", "slot")] == [[""], ["potion"], ["pack"]]


def test_a_made_up_tag_is_offered_to_other_cards_and_to_rules(ew):
    save(ew, "sheets/orc", {"tags.new": "Dragón  rojo, UNDEAD"})
    save(ew, "items/dagger", {"against.new": "dragon rojo"})
    content = content_of(ew.account)
    assert {"dragón_rojo", "undead"} <= set(content.sheets["orc"].tags)
    assert content.items["dagger"].against == "dragón_rojo"
    [field] = [f for f in Fields(content, on_cards=False).of(Who) if f.name == "counts_as"]
    assert field.choices["dragón_rojo"] == "Dragón rojo"
    changed = store.changed(content)
    assert card_export.unpack(card_export.pack(changed)).cards == changed


@pytest.mark.parametrize("tag", ["<b>", "x" * 31, "50%"])
def test_a_tag_that_is_no_name_is_refused_and_kept_in_the_form(ew, tag):
    answer = send(ew, "sheets/orc", {"tags.new": tag})
    assert "A tag is a word or a few" in answer.text
    assert tag in form_in(answer, "stamp")["tags"]
    assert not OwnCard.objects.exists()

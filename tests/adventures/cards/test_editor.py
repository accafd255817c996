"""The Quest Cards editor, through its pages."""

import pytest
from msgspec.structs import replace

from adventures import importers
from adventures.cards import mixing
from adventures.cards.card_form import CardForm
from adventures.formats import quest_files
from adventures.library import quests
from tqt.accounts.models import Account
from tqt.questcards.cards import Ability, Card
from tqt.questcards.game import QuestCards
from tqt.tables.models import Table

MANSION, MOUNTAIN = (entry.adventure for entry in quests.bundled())
MOX = MANSION.cards["mox"]
CAT = {"name": "Cat", "type": "monster", "morale": 3, "level": 2, "copies": 2, "art": "wolf"}
CAT |= {"number-0": 5, "number-1": 6, "number-2": 9}


def filled_in(form):
    return {field.name: field.value() for field in form if field.value() is not None}


class Editor:
    def __init__(self, client, source=""):
        self.client, self.path = client, client.post("/adventures/cards/", {"source": source}).url
        self.id = self.path.split("/")[3]

    @property
    def quest(self):
        return quests.find(Account.first(), self.id).adventure

    def post(self, fields=None, **more):
        return self.client.post(self.path, self.opened() | (fields or {}) | more)

    def opened(self):
        page = self.client.get(self.path).context
        return filled_in(page["form"]) | {"stamp": page["stamp"]}

    def write(self, fields, card=None):
        return self.client.post(self.card_path(card), fields)

    def card_path(self, card):
        return f"{self.path}card/{mixing.key(card)}/" if card else f"{self.path}card/"

    def play(self):
        key = self.client.post(f"/cards/play/{self.id}/").url.split("/")[2]
        return Table.objects.get(key=key)


@pytest.fixture
def host(db, client):
    client.force_login(Account.first())
    return client


def count_of(card):
    return f"n-{mixing.key(card)}"


@pytest.mark.rule("qc/custom-adventures")
def test_a_new_adventure_mixes_both_sets_with_a_new_card_and_is_dealt_as_written(host):
    editor, troll = Editor(host), next(iter(MOUNTAIN.cards.values()))
    editor.post(title="Mine", back="cave", goal="boss", prize=14, size=3, do="shape:cross")
    ability = {"ability-1-symbol": 2, "ability-1-low": 3, "ability-1-effects": ["F", "I"]}
    editor.write(CAT | ability)
    editor.post({count_of(MOX): 1, count_of(troll): 2})
    quest = QuestCards.load(bytes(editor.play().scenario)).scenario.quest
    assert (quest.title, quest.back, quest.goal, quest.prize) == ("Mine", "cave", "boss", 14)
    assert quest.map == ("#S#", "#.#", "...", "#.#", "#S#")
    sly = (Ability("prowess", (3, 3), ("F", "I")),)
    cat = Card("Cat", "monster", "", "wolf", (5, 6, 9), 3, 2, sly)
    assert mixing.counts(quest) == {cat: 2, MOX: 1, troll: 2}


@pytest.mark.parametrize("source", [MANSION, MOUNTAIN], ids=["mansion", "mountain"])
def test_saving_a_copy_and_each_of_its_cards_untouched_changes_nothing(host, source):
    editor = Editor(host, "mansion" if source is MANSION else "mountain")
    assert editor.post(title=source.title).status_code == 302
    for card in source.cards.values():
        assert editor.write(filled_in(CardForm(card, 1, None)), card).status_code == 302
    assert editor.quest == source


def test_a_draft_says_what_it_lacks_and_cannot_be_played(host):
    editor = Editor(host)
    assert editor.post(do="play").url == editor.path
    for page in (host.get(editor.path), host.get("/cards/"), editor.post(live=1)):
        assert "Cards: 0. Places: 25." in page.text
    assert host.post(f"/cards/play/{editor.id}/").status_code == 400
    assert not Table.objects.exists()


def test_a_bad_field_is_named_and_shown_again_while_the_others_are_saved(host):
    editor = Editor(host, "mansion")
    page = editor.post({count_of(MOX): "lots", "reward-12": 0}, title="", intro="New\r\nstory")
    for words in ("Title: This field", "Mox Darkdabbler: Enter", "value 12: Ensure", '"lots"'):
        assert words in page.text
    assert editor.quest == replace(MANSION, title="Copy of Mox's Mansion", intro="New\nstory")


@pytest.mark.parametrize("rows", ["S.. ..", "S<b>", "S" + "." * 20, ""])
def test_a_malformed_board_is_not_stored(host, rows):
    editor = Editor(host, "mansion")
    assert "Board: " in editor.post(map=rows).text
    assert editor.quest.map == MANSION.map


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"morale": 7}, "Morale or Stages: Ensure"),
        ({"ability-0-low": 9, "ability-0-high": 4, "ability-0-effects": "F"}, "backward"),
        ({"ability-0-effects": "F"}, "its range starts"),
        ({"ability-0-low": 3}, "no effect"),
        ({"art": "unicorn"}, "Picture: Select"),
        ({"type": "dragon"}, "Type: Select"),
    ],
)
def test_a_bad_card_comes_back_as_typed(host, change, cause):
    editor = Editor(host)
    page = editor.write(CAT | {"text": "Long in the writing."} | change).text
    assert cause in page and "Long in the writing.</textarea>" in page
    assert editor.quest.cards == {}


def test_fields_that_its_type_hides_do_not_count(host):
    editor = Editor(host)
    editor.write(CAT | {"type": "dead_end", "morale": "", "boss": "on", "ability-0-low": 3})
    assert editor.quest.cards == {"cat": Card("Cat", "dead_end", art="wolf")}


def test_a_preview_stores_nothing_and_a_card_sent_twice_is_stored_once(host):
    editor = Editor(host)
    assert "Cat" in editor.write(CAT | {"live": 1}).text
    assert editor.quest.cards == {}
    editor.write(CAT)
    editor.write(CAT)
    assert editor.quest.deck == ("cat", "cat")


def test_a_written_card_outlasts_a_count_of_none_and_can_be_mixed_into_another(host):
    first, second = Editor(host), Editor(host)
    first.write(CAT)
    cat = first.quest.cards["cat"]
    first.post({count_of(cat): 0})
    second.post({count_of(cat): 3})
    assert (first.quest.cards, first.quest.deck) == ({"cat": cat}, ())
    first.write({"delete": 1}, cat)
    assert first.quest.cards == {}
    assert mixing.counts(second.quest) == {cat: 3}


def test_editing_and_deleting_reach_neither_a_running_game_nor_the_original(host):
    editor = Editor(host, "mansion")
    table = editor.play()
    editor.write(CAT, MOX)
    assert MOX not in editor.quest.cards.values()
    host.post(f"{editor.path}delete/")
    assert [entry.adventure for entry in quests.entries(Account.first())] == [MANSION, MOUNTAIN]
    table.refresh_from_db()
    assert QuestCards.load(bytes(table.scenario)).scenario.quest.cards["mox"] == MOX
    assert host.get(f"/t/{table.key}/").status_code == 200
    for path in ("", "card/", "delete/"):
        assert host.post(f"/adventures/cards/mansion/{path}", CAT).status_code == 404


def test_text_stays_text_in_the_pages_and_the_export(host):
    editor, text = Editor(host), '<x-b a="1">100% %(n)s {{ é }}'
    editor.write(CAT | {"name": text, "text": text})
    editor.post(title=text, intro=f"</textarea>{text}", do="fill")
    editor.play()
    card = next(iter(editor.quest.cards.values()))
    for path in ("/", "/cards/", editor.path, editor.card_path(card), Editor(host).path):
        page = host.get(path).text
        assert "<x-b" not in page and "&lt;x-b a=&quot;1&quot;&gt;100% %(n)s {{ é }}" in page
    export = host.get(f"{editor.path}file/")
    assert export["Content-Disposition"].isascii()
    assert importers.read(export.content, "").adventure == editor.quest
    assert quest_files.lacks(editor.quest) == []


@pytest.mark.parametrize("how", [{"live": 1}, {"do": "fill"}])
def test_a_page_left_open_overwrites_another_tabs_work_only_when_told_to(host, how):
    editor = Editor(host, "mansion")
    stale = editor.opened() | {"title": "Second"}
    editor.post(intro="First")
    page = host.post(editor.path, stale | how).text
    assert "changed in another tab" in page and "Saved" not in page
    assert (editor.quest.title, editor.quest.intro) == ("Copy of Mox's Mansion", "First")
    host.post(editor.path, stale | {"do": "overwrite"})
    assert (editor.quest.title, editor.quest.intro) == ("Second", MANSION.intro)


def test_a_page_goes_on_saving_after_its_own_saves_and_a_card_written_elsewhere(host):
    editor = Editor(host, "mansion")
    page = editor.opened() | {"live": 1}
    page["stamp"] = host.post(editor.path, page | {"intro": "One"}).context["stamp"]
    editor.write(CAT)
    host.post(editor.path, page | {"intro": "Two"})
    assert (editor.quest.intro, editor.quest.deck.count("cat")) == ("Two", 2)


@pytest.mark.parametrize("page", ["", "card/", "delete/"])
def test_a_deleted_adventures_page_cannot_reach_a_new_one_of_its_name(host, page):
    old = Editor(host)
    typed = old.opened() | CAT | {"intro": "Stale", "do": "overwrite"}
    key = host.get(old.path).context["key"]
    host.post(f"{old.path}delete/")
    new = Editor(host)
    before = new.quest
    assert host.post(f"{new.path}{page}?key={key}", typed).status_code == 404
    assert (new.path, new.quest) == (old.path, before)

"""Elven and Chaos scrolls, spell books, and the treasure cards that bring the pack's items."""

import msgspec
import pytest

from tests.support.dungeon.card_stage import StackedStage, settle
from tests.support.dungeon.stage import Stage
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Book
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.party import Recruit

CONTENT = bundled()
FOE = (3, 0)
RUIN, DEW, PLAIN = "chaos_scroll_of_ruin", "elven_scroll_of_dew", "scroll_of_mending"
scrolls, books = pytest.mark.rule("house/scrolls"), pytest.mark.rule("house/spell-books")


def holding(item, *switches, **hero):
    sheets = {"hero": {"items": (item,), **hero}, "villain": {"lp": 20}}
    stage = Stage("H . . v\nF . . .", switches=switches, sheets=sheets)
    stage.do("lp", "friend", value=1)
    return stage


@scrolls
@pytest.mark.parametrize(
    ("drunk", "face", "works", "kept"),
    [
        (False, "skull", False, True),
        (False, "kite", True, False),
        (False, "oval", False, False),
        (True, "skull", False, False),
        (True, "kite", False, True),
        (True, "oval", True, False),
    ],
)
def test_a_chaos_scroll_takes_a_die_even_for_an_elf(drunk, face, works, kept):
    stage = holding(RUIN, "foreign_scrolls", "drunk", tags=("elf",))
    if drunk:
        stage.do("ail", "hero", value="drunk")
    stage.do(f"recite:{RUIN}", "hero", square=FOE)
    stage.roll(face)
    hero = stage["hero"]
    assert (stage["m1"].lp, RUIN in hero.items, hero.ap) == (17 if works else 20, kept, 1)


@scrolls
@pytest.mark.parametrize(
    ("item", "tags", "drunk", "die", "lp"),
    [
        (DEW, ("elf",), False, "", 5),
        (DEW, (), False, "kite", 5),
        (DEW, ("elf",), True, "kite", 5),
        (DEW, (), True, "oval", 5),
        (PLAIN, (), False, "", 4),
        (PLAIN, (), True, "kite", 4),
    ],
)
def test_who_needs_which_face(item, tags, drunk, die, lp):
    stage = holding(item, "foreign_scrolls", "drunk", tags=tags)
    if drunk:
        stage.do("ail", "hero", value="drunk")
    stage.do(f"recite:{item}", "hero", square=(0, 1))
    stage.roll(*die.split())
    assert (stage["friend"].lp, stage["hero"].items) == (lp, [])


def test_disdain_rolls_four_dice():
    stage = holding("elven_scroll_of_disdain", "foreign_scrolls", tags=("elf",))
    stage.do("recite:elven_scroll_of_disdain", "hero", square=FOE)
    assert (settle(stage), stage["m1"].lp) == ([("blast", 4)], 16)


@scrolls
@pytest.mark.parametrize(
    ("face", "then", "kept"), [("skull", [], True), ("kite", ["chant"], False)]
)
def test_the_die_comes_before_the_chant(face, then, kept):
    stage = holding(RUIN, "foreign_scrolls", "incantamentum")
    assert not stage.offer(f"recite:{RUIN}", "hero")
    stage.do(f"read:{RUIN}", "hero", square=FOE)
    stage.roll(face)
    assert ([key for key, _n in settle(stage)], RUIN in stage["hero"].items) == (then, kept)


@scrolls
def test_with_the_rule_off_there_is_no_die_and_no_plain_reading():
    stage = holding(RUIN, "incantamentum")
    stage.do(f"read:{RUIN}", "hero", square=FOE)
    assert stage.prompt.key == "chant"
    assert not holding(RUIN, "drunk").offer(f"recite:{RUIN}", "hero")


@books
@pytest.mark.parametrize(("deck", "pages"), [(1, 1), (6, 6), (7, 4), (8, 4), (9, 3)])
def test_the_size_of_a_book(deck, pages):
    spells = {str(n): CONTENT.spells["spark"] for n in range(deck)}
    assert Book("aer").size(spells) == pages


@books
@pytest.mark.parametrize("element", ["aer", "ignis", "terra", "aqua", "chaos"])
def test_a_book_is_opened_to_spells_of_its_deck(element):
    (id,) = holding(f"book_of_{element}", "spell_books")["hero"].items
    pages = [CONTENT.spells[page] for page in CONTENT.items[id].book.pages]
    assert len(set(pages)) == (3 if element == "chaos" else 4)
    assert {(page.element, page.deck) for page in pages} == {(element, "common")}
    assert holding(f"book_of_{element}")["hero"].items == [f"book_of_{element}"]


@books
def test_each_page_is_read_once_for_no_mp_and_the_rest_change_hands_whole():
    book = "book_of_aer~gust~lightning~spark"
    stage = holding(book, "spell_books")
    stage.do(f"recite:{book}:lightning", "hero", square=FOE)
    settle(stage)
    assert (stage["hero"].mp, stage["m1"].lp < 20) == (3, True)
    stage.do("exchange", "hero", value="friend")
    assert stage.options == {"give:book_of_aer~gust~spark", "done"}
    stage.choose("give:book_of_aer~gust~spark")
    assert stage["friend"].items == ["book_of_aer~gust~spark"]


@books
@pytest.mark.parametrize(
    "page", [id for id, s in CONTENT.spells.items() if s.deck == "common" and not s.switch]
)
def test_any_page_can_be_read_and_leaves_no_card_behind(page):
    spell = CONTENT.spells[page]
    book = f"book_of_{spell.element}~{page}"
    stage = holding(book, "spell_books", tags=("undead",))
    stage.do("lp", "friend", value=8)
    squares = stage.offer(f"recite:{book}:{page}", "hero").squares
    stage.do(f"recite:{book}:{page}", "hero", square=squares and squares[-1])
    while settle(stage) or stage.prompt:
        if stage.prompt:
            stage.choose(stage.prompt.options[0].id)
    assert bool(stage.state.spells) == bool(spell.rounds or page.startswith("summon"))
    if stage.state.spells:
        stage.do("end_spell", "hero", value=page)
    assert (stage["hero"].items, stage["hero"].hand or []) == ([], [])


@books
def test_a_garbled_page_leaves_the_others():
    book = "book_of_chaos~hex~spite"
    stage = holding(book, "spell_books", "foreign_scrolls", "incantamentum")
    stage.do(f"read:{book}:hex", "hero", square=FOE)
    stage.roll("oval")
    assert stage["hero"].items == ["book_of_chaos~spite"]


@books
def test_the_pages_left_go_home_and_a_spell_on_the_board_does_not():
    book = "book_of_terra~pebble~stone_skin"
    scenario = holding(book, "spell_books").scenario
    scenario = msgspec.structs.replace(scenario, party=(Recruit("hero", 8, 3, (book,)),))
    stage = Stage(scenario)
    stage.do(f"recite:{book}:stone_skin", "hero", square=(0, 0))
    home = aftermath(stage.scenario, stage.state).party["hero"]
    assert stage.state.spells
    assert (home.items, home.carryover.hand or ()) == (("book_of_terra~pebble",), ())


@pytest.mark.parametrize(
    "id", ["book_of_aer~", "book_of_aer~hex", "book_of_aer~gust~gust", "sling~gust", "~gust"]
)
def test_a_stored_content_knows_real_books_only(id):
    items = msgspec.msgpack.decode(msgspec.msgpack.encode(CONTENT), type=Content).items
    assert "book_of_aer~gust" in items
    assert id not in items


FINDS = {
    "guards_ration": ("drunk", "dwarven_stout"),
    "not_water": ("drunk", ""),
    "window_box": ("high", "dreamleaf"),
    "puffball": ("high", ""),
    "idols_eye": ("high", "garnet"),
    "elven_post": ("foreign_scrolls", DEW),
    "shelf_lining": ("foreign_scrolls", RUIN),
    "overdue": ("spell_books", "book_of_ignis"),
}


@pytest.mark.parametrize("card", FINDS)
def test_a_treasure_card_is_in_the_deck_only_with_its_rule(card):
    switch, item = FINDS[card]
    on, off = (
        StackedStage("H .", treasure=[card], hoards=[[0, 0]], switches=s) for s in ([switch], [])
    )
    for stage in (on, off):
        stage.do("search", "hero", value="treasure")
    assert [id.partition("~")[0] for id in on["hero"].items] == item.split()
    assert item or f"Hero is now {switch.title()}." in on.log()
    assert not any("Treasure card" in line for line in off.log())

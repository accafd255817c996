import pytest

from tests.support.dungeon.book_stage import BookStage, treasure_deck_of
from tests.support.dungeon.stage import phone, words
from tqt.dungeon.rules.basic.book.prepared import MOST_PREPARED, PREPARED
from tqt.engine.seats import GAME_MASTER


def prepare(stage, title="", id="", **counts):
    entries = {f"count:{kind}": n for kind, n in counts.items()}
    stage.do("prepare_monsters", "book", title=title, id=id, **entries)


def monsters(stage):
    return {t.id: words(t.name) for t in stage.view().tokens if t.id not in stage.state.party}


def fill_up(stage, free=0):
    """The hero has one of the 64 places."""
    prepare(stage, rat=20, goblin=20, wolf=20, zombie=3 - free)
    stage.do("show_monsters", "book", value=PREPARED[stage.state][0].id)


def test_several_monsters_come_with_one_command():
    stage = BookStage()
    stage.do("bring_monsters", "book", value="orc:3")
    assert monsters(stage) == {"m1": "Orc 1", "m2": "Orc 2", "m3": "Orc 3"}
    assert stage.log()[-1] == "Revealed: Orc 1, Orc 2, Orc 3."


def test_a_prepared_monster_gets_its_number_and_place_only_when_it_is_shown():
    stage, plain = BookStage(), BookStage()
    prepare(stage, "Room B", orc=2, goblin=1)
    for each in (stage, plain):
        each.do("bring_monsters", "book", value="orc:1")
    assert (stage.view(), stage.log()) == (plain.view(), plain.log())
    assert "Prepared in secret: Room B (1 × Goblin, 2 × Orc)." in stage.log(GAME_MASTER)

    stage.do("show_monsters", "book", value="p1")
    assert monsters(stage) == {"m1": "Orc 1", "m2": "Goblin 1", "m3": "Orc 2", "m4": "Orc 3"}
    assert stage.offer("show_monsters", "book") is None


def test_groups_are_prepared_edited_and_discarded_before_the_start():
    stage = BookStage(begin=False)
    prepare(stage, "A", orc=1)
    prepare(stage, "B", rat=1)
    prepare(stage, "Cellar", id="p1", goblin=2)
    stage.do("discard_prepared", "book", value="p2")
    assert stage.offer("show_monsters", "book") is None
    with stage.refused("book.gone"):
        prepare(stage, id="p2", rat=2)
    stage.do("begin")
    assert [(e.title, e.monsters) for e in PREPARED[stage.state]] == [("Cellar", (("goblin", 2),))]


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ({"orc": 0}, "book.no-monsters"),
        ({"orc": 21}, "entry.range"),
        ({"orc": "-1"}, "entry.range"),
        ({"orc": "²"}, "entry.range"),
        ({"hero": 1}, "not-a-choice"),
        ({"orc": 1, "title": "x" * 41}, "entry.too-long"),
        ({"orc": 20, "rat": 20, "wolf": 20, "goblin": 4}, "book.table-full"),
    ],
)
def test_a_bad_group_is_refused(entries, code):
    stage = BookStage()
    with stage.refused(code):
        prepare(stage, **entries)
    assert PREPARED[stage.state] == ()


def test_only_so_much_can_be_prepared():
    stage = BookStage()
    for _n in range(MOST_PREPARED):
        prepare(stage, rat=1)
    with stage.refused("book.too-many-prepared"):
        prepare(stage, rat=1)
    prepare(stage, id="p1", rat=2)
    assert len(PREPARED[stage.state]) == MOST_PREPARED


def test_a_full_table_refuses_until_a_place_is_free():
    stage = BookStage()
    fill_up(stage, free=1)
    with stage.refused("book.table-full"):
        stage.do("bring_monsters", "book", value="orc:2")
    stage.do("remove", "m1")
    stage.do("bring_monsters", "book", value="orc:2")
    assert len(monsters(stage)) == 63
    with stage.refused("no-room"):
        stage.do("bring_back", "m1")
    with stage.refused("no-room"):
        stage.bring("orc")


def test_a_treasure_card_brings_its_wandering_monster_or_says_why_not():
    stage = BookStage(content=treasure_deck_of("the_owner"))
    fill_up(stage, free=1)
    stage.do("draw_treasure", "hero")
    assert monsters(stage)["m63"] == "Orc 1"
    stage.do("draw_treasure", "hero")
    assert stage.log()[-1] == "The table is full, so this monster does not appear: Orc."


@pytest.mark.rule("13.6")
def test_a_caster_can_cast_as_soon_as_it_is_shown():
    stage = BookStage()
    stage.do("bring_monsters", "book", value="hexer:1")
    assert (stage.state.turn, len(stage["m1"].hand)) == ("hero", 3)
    offers = (stage.offer(f"cast:{spell}", "m1") for spell in stage["m1"].hand)
    offer, mp = next(each for each in offers if not each.barred), stage["m1"].mp
    stage.do(offer.verb, "m1", square=offer.squares and offer.squares[0])
    assert (stage.state.turn, stage["m1"].mp < mp) == ("ew", True)


def test_no_tool_of_the_warlock_is_about_a_map():
    stage = BookStage(monsters="minion")
    verbs = {offer.verb for offer in stage.match.offers(GAME_MASTER)}
    assert verbs.isdisjoint({"place", "shift", "reveal", "conceal", "tell", "score", "unscore"})
    assert stage.offer("add", "cast").squares is None
    assert stage.match.offers(phone("hero"), "book") == []

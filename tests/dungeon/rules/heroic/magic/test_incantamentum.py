"""Reading scrolls, and playing blind (H11.12)."""

import pytest

from tests.support.dungeon.secrecy import is_square, leaves
from tests.support.dungeon.spells import SpellStage, spell
from tests.support.dungeon.stage import phone
from tqt.dungeon import screens
from tqt.dungeon.rules.effects.figures.points import Heal, Wound
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, MASTER

FORMULA = {
    "element": "aer",
    "mp": 2,
    "hits": 2,
    "power": {"target": "enemy", "effects": [{"do": "wound", "lp": 1}]},
}
ITEMS = {
    "scroll": {"name": "Scroll", "slot": "pack", "text": "It stings.", "formula": FORMULA},
    "ring": {"name": "Ring", "slot": "trinket", "text": "It stings.", "formula": FORMULA},
}
ROOM = """
    H . . . m
    . . . . F
"""
FOE = (4, 0)


def reader(picture=ROOM, *, mp=5, magic=0, switches=("incantamentum",), spells=None, **drawing):
    hero = {"mp": mp, "magic": magic, "items": ("scroll", "ring", "sling")}
    return SpellStage(
        picture, spells or {}, *switches, hero=hero, content={"items": ITEMS}, **drawing
    )


def read(stage, faces, item="scroll", at=FOE):
    stage.do(f"read:{item}", "hero", square=at)
    stage.roll(faces)
    return stage


def blinded(*args, at=FOE, **options):
    return read(reader(*args, **options), "fumble fumble kite", at=at)


def is_dark(stage, *seats):
    return stage.view(phone(*seats or ["hero"])).dark is not None


def screen(stage, selected="", menu=""):
    window = Window(stage.match, phone("hero"))
    return screens.present(window, Selection("phone", selected, menu)).fragments


@pytest.mark.rule("H11.12A")
@pytest.mark.parametrize(
    ("faces", "wounds"),
    [("skull skull kite", 1), ("skull crown oval", 1), ("crown kite oval", 0)],
)
def test_anybody_rolls_their_spare_mp_for_the_hits_and_spends_none(faces, wounds):
    stage = read(reader(), faces)
    assert (stage["m1"].lp, stage["hero"].mp, stage["hero"].ap) == (3 - wounds, 5, 1)


@pytest.mark.rule("H11.12A")
def test_it_is_the_mp_on_the_dial_that_count():
    stage = reader()
    stage.do("mp", "hero", value=1)
    with stage.refused("read.too-dull", "H11.12·A"):
        stage.do("read:scroll", "hero", square=FOE)
    stage.do("mp", "hero", value=2)
    stage.do("read:scroll", "hero", square=FOE)
    assert (stage.prompt, stage["m1"].lp) == (None, 3)
    assert "scroll" not in stage["hero"].items


@pytest.mark.rule("H11.12A")
def test_without_the_rule_nothing_can_be_read():
    stage = reader(switches=())
    with stage.refused("not-offered"):
        stage.do("read:scroll", "hero", square=FOE)


@pytest.mark.rule("H11.12B")
@pytest.mark.parametrize(
    ("magic", "fumbles", "turns"), [(0, 0, 0), (0, 1, 1), (0, 2, 2), (1, 1, 0), (1, 2, 1)]
)
def test_each_fumble_botches_and_blinds_for_a_turn_but_a_casters_first(magic, fumbles, turns):
    stage = read(reader(mp=4 + fumbles, magic=magic), "skull skull" + " fumble" * fumbles)
    assert stage["m1"].lp == (3 if turns else 2)
    assert is_dark(stage) == bool(turns)
    dark = []
    for _round in range(3):
        stage.skip_to("hero")
        dark.append(is_dark(stage))
    assert dark == [True] * turns + [False] * (3 - turns)


@pytest.mark.rule("H11.12D")
@pytest.mark.parametrize("faces", ["skull skull skull", "kite kite kite", "fumble kite kite"])
@pytest.mark.parametrize("item", ["scroll", "ring"])
def test_a_scroll_burns_whatever_happens_and_an_item_does_not(item, faces):
    stage = read(reader(), faces, item)
    assert (item in stage["hero"].items) == (item == "ring")


@pytest.mark.rule("H11.12C")
@pytest.mark.parametrize("menu", ["", "special", "heroic", "magic"])
def test_nothing_of_the_board_is_sent_to_the_blind(menu):
    stage = blinded(props=[{"kind": "chest", "at": (2, 1)}])
    stage.move("hero", "3 3")
    fragments = screen(stage, "m1", menu)
    assert "darkness" in {each.id for each in fragments}
    assert not [each for each in fragments if "/board/" in each.template]
    sent = set(leaves([each.data for each in fragments]))
    assert not set(filter(is_square, sent))
    assert sent.isdisjoint({"m1", "minion", "2,1"})


@pytest.mark.rule("H11.12C")
def test_only_the_blind_players_board_is_dark():
    stage = blinded()
    assert stage.shown(phone("hero")) == set()
    assert len(stage.shown(phone("friend"))) == len(stage.shown(GAME_MASTER)) == 10
    assert is_dark(stage, "hero", "friend")
    stage.end_turn()
    assert (is_dark(stage), is_dark(stage, "hero", "friend")) == (True, False)


@pytest.mark.rule("H11.12C")
def test_the_warlocks_device_is_dark_in_the_hands_of_the_blind():
    stage = blinded(magic=1, spells={"mend": spell(Heal(1))})
    stage.do("pass_device", "hero")
    assert stage.shown(GAME_MASTER) == set()
    stage.do("take_back", "hero")
    assert len(stage.shown(GAME_MASTER)) == 10


@pytest.mark.rule("H11.12C")
def test_the_blind_cannot_shoot_search_read_or_aim_a_spell():
    spells = {"bolt": spell(Wound(1), target="enemy"), "mend": spell(Heal(1))}
    stage = blinded(magic=1, spells=spells)
    stage.skip_to("hero")
    for verb in ("shoot", "search", "read:ring", "cast:bolt"):
        assert stage.offer(verb, "hero").barred.rule == "H11.12·C", verb
    assert not stage.offer("cast:mend", "hero").barred


@pytest.mark.rule("H11.12C")
def test_the_blind_feel_their_way_and_fight_whom_they_meet():
    stage = blinded("H . . m\n. F . .", at=(3, 0))
    stage.do("place", "friend", square=(1, 0))
    stage.skip_to("hero")
    stage.move("hero", "3 3")
    stage.do("grope:N", "hero")
    assert (stage["hero"].square, stage.state.move.points) == ((0, 0), 6)
    stage.do("grope:E", "hero")
    assert stage["hero"].square == (2, 0)
    assert ("attack", "m1") in {(f.data.verb, f.data.value) for f in buttons(stage)}
    stage.attack("hero", "m1", "skull kite", "kite kite")
    assert stage["m1"].lp == 2


def buttons(stage):
    return [each for each in screen(stage) if each.parent == "actions"]


@pytest.mark.rule("H11.12C")
def test_the_blind_open_a_chest_with_no_board_to_tap():
    gold = [{"at": (0, 1), "then": [{"do": "gold", "coins": 35}]}]
    stage = blinded(props=[{"kind": "chest", "at": (0, 1)}], treasures=gold)
    stage.skip_to("hero")
    [button] = [each.data for each in buttons(stage) if "chest" in each.data.verb]
    # The page sends a lone square without waiting for a tap.
    assert button.squares == "0,1"
    stage.do(button.verb, "hero", square=(0, 1))
    assert stage["hero"].gold == 35


def test_the_warlock_can_lift_blindness():
    stage = blinded()
    stage.skip_to(MASTER)
    stage.do("unmark", "hero", value="blind")
    assert not is_dark(stage)


@pytest.mark.rule("H11.12C", "H12.9")
def test_a_guard_who_botches_is_blind_for_no_more_turns_than_anybody():
    stage = reader("H . . . m", switches=("incantamentum", "on_guard"))
    stage.do("on_guard", "hero")
    stage.step("m1", (3, 0))
    stage.choose("yes")
    read(stage, "fumble kite kite", at=(3, 0))
    dark = []
    for _round in range(2):
        stage.skip_to("hero")
        dark.append(is_dark(stage))
    assert dark == [True, False]

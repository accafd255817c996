"""Each kind of figure on the party's side, against each way of being hurt or losing actions."""

import pytest

from tests.support.dungeon.spells import SpellStage, cast, spell
from tqt.dungeon.model.cards import Sheet
from tqt.dungeon.rules.effects.figures.actions import Ban, Slow
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.fall import Fall
from tqt.dungeon.rules.effects.figures.points import Drain, Wound
from tqt.dungeon.rules.effects.magic.summon import Summon
from tqt.engine.seats import MASTER

LP = 8
SHEETS = {
    "gust": Sheet("Gust", rank="elemental", attack=1, defense=2, max_move=4, lp=LP),
    "squire": Sheet("Squire", rank="follower", attack=1, defense=2, max_move=4, lp=LP, mp=3),
}
KINDS = ["adventurer", "latecomer", "follower", "elemental", "carried", "helpless", "large"]
ABLE = [kind for kind in KINDS if kind != "helpless"]


def _bring(stage, kind):
    """The id of a figure of that kind, in the hero's first turn."""
    if kind == "latecomer":
        stage.do("add", "cast", square=(2, 1), value="third")
        return "third"
    if kind == "follower":
        stage.do("follower", "friend", value="squire")
        return "f-friend-0"
    if kind == "elemental":
        cast(stage, "call")
        return "e-call"
    if kind == "carried":
        stage.do("carry", "hero", value="friend")
        stage.choose("yes")
    if kind == "helpless":
        stage.do("mp", "friend", value=-1)
    if kind == "large":
        stage.do("add", "cast", square=(3, 0), value="minion")
        assert len(stage.view().tokens[-1].squares) == 2
        return "m2"
    return "friend"


def cursed(kind, *effects):
    """The villain has cast a spell with these effects on that figure, in the Warlock's turn."""
    aim = {"target": "figure", "area": int(kind in ("carried", "large"))}
    spells = {"call": spell(Summon("gust")), "curse": spell(*effects, element="chaos", **aim)}
    large = {"minion": {"tags": ("large",), "lp": LP, "mp": 3}}
    switches = ("training", "followers", "transport", "large")
    picture = "H . . . . v\nF . . . . .\n. . . . . ."
    stage = SpellStage(picture, spells, *switches, sheets=SHEETS | large)
    id = _bring(stage, kind)
    while stage.state.turn != MASTER:
        stage.do("end_turn", stage.state.turn)
    squares = next(token.squares for token in stage.view().tokens if token.id == id)
    cast(stage, "curse", max(squares), "m1")
    return stage, id


def next_turn(stage, id):
    """With an elemental under control, so that it has its points."""
    stage.end_turn()
    while stage.state.turn != stage[id].seat:
        stage.end_turn()
    if stage[id].summoner:
        stage.do(f"control:{id}", "hero")


@pytest.mark.parametrize("kind", KINDS)
def test_a_wound_is_taken_once(kind):
    stage, id = cursed(kind, Wound(3))
    assert stage[id].lp == LP - 3


@pytest.mark.parametrize("kind", KINDS)
def test_a_blast_is_blocked_with_the_shield_of_its_side(kind):
    stage, id = cursed(kind, Blast(2, "melee"))
    while stage.prompt:
        blast = stage.prompt.key.startswith("blast")
        stage.roll("skull skull" if blast else "kite " * stage.prompt.roll.count)
    assert stage[id].lp == (LP - 2 if kind in ("helpless", "large") else LP)


@pytest.mark.parametrize("kind", KINDS)
def test_only_adventurers_outlast_their_last_lp(kind):
    stage, id = cursed(kind, Wound(LP))
    assert stage[id].on_board == (kind not in ("follower", "elemental", "large"))


@pytest.mark.parametrize("kind", ["follower", "elemental", "large"])
def test_an_empty_mind_eliminates_the_others_unless_they_have_none(kind):
    stage, id = cursed(kind, Drain(9))
    assert stage[id].on_board == (kind == "elemental")
    cited = [event.rule for event in stage.events if event.message.key == "eliminated"]
    assert cited == ["11.7"] * (kind != "elemental")


@pytest.mark.parametrize("kind", KINDS)
def test_poison_works_once(kind):
    stage, id = cursed(kind, Afflict("poisoned"))
    if kind == "helpless":
        stage.skip_to(MASTER)
    else:
        next_turn(stage, id)
        stage.skip_to(MASTER)
    assert (stage[id].lp, stage[id].conditions) == (LP - 1, [])


@pytest.mark.parametrize("effect", [Slow(1), Afflict("chilled")])
@pytest.mark.parametrize("kind", ABLE)
def test_a_lost_point_is_missing_from_its_next_activation(kind, effect):
    stage, id = cursed(kind, effect)
    if (kind, effect) != ("large", Slow(1)):
        next_turn(stage, id)
    assert stage[id].ap == 1


@pytest.mark.parametrize("effect", [Ban(("attack",)), Afflict("asleep")])
@pytest.mark.parametrize("kind", ["adventurer", "latecomer", "elemental"])
def test_a_ban_holds_for_its_next_turn(kind, effect):
    stage, id = cursed(kind, effect)
    next_turn(stage, id)
    assert stage.offer("attack", id).barred.code in ("banned", "prevented")


@pytest.mark.parametrize("kind", ABLE)
def test_one_who_is_felled_is_up_for_its_next_turn(kind):
    stage, id = cursed(kind, Fall())
    assert stage[id].prone
    next_turn(stage, id)
    assert (stage[id].prone, stage[id].ap) == (False, 2)

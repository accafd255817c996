import random

import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.random_forms import filled
from tests.support.dungeon.screens import screen
from tests.support.dungeon.stage import Stage, door, phone, words
from tqt.dungeon.model.effects import effects_for
from tqt.dungeon.rules.basic.improvising.entries import tag_of
from tqt.engine.commands import Refusal
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER

DARK = "H m .+m"


def apply(stage, effect, *figures, **fields):
    stage.do(f"effect:{effect}", "effects", figures=figures, **fields)


def offered(stage):
    verbs = (offer.verb for offer in stage.match.offers(GAME_MASTER, "effects"))
    return {verb.removeprefix("effect:") for verb in verbs if verb.startswith("effect:")}


def reason(stage, effect, *figures, **fields):
    before = stage.match.dump()
    with pytest.raises(Refusal) as caught:
        apply(stage, effect, *figures, **fields)
    assert stage.match.dump() == before
    return words(caught.value.reason.message)


@pytest.mark.parametrize("make", [lambda: Stage("H m"), lambda: BookStage("hero", "minion")])
def test_a_monster_put_to_sleep_cannot_attack_until_it_wakes(make):
    stage = make()
    apply(stage, "afflict", "m1", condition="asleep")
    assert "The Warlock rules on Minion 1: They get a condition." in stage.log()
    stage.end_turn()
    assert words(stage.offer("attack", "m1").barred.message) == "Minion 1 cannot do that: Asleep."

    stage.end_turn()
    assert "Minion 1 is no longer under: Asleep." in stage.log()


def test_a_turn_in_which_the_monster_has_acted_does_not_count():
    stage = BookStage("hero", "minion")
    stage.attack("m1", "hero", "kite kite", "skull skull")
    apply(stage, "afflict", "m1", condition="asleep")
    stage.end_turn()
    assert [(each.condition, each.turns) for each in stage["m1"].conditions] == [("asleep", 1)]


def test_haste_given_in_a_turn_is_still_there_when_points_are_next_dealt():
    stage = Stage("H m")
    apply(stage, "afflict", "hero", condition="hasted")
    stage.skip_to("hero")
    assert stage["hero"].ap == 3


def test_it_reaches_each_ticked_figure_once():
    stage = Stage("H F m m")
    apply(stage, "wound", "hero", "m1", "m1", "m2", lp=2)
    assert [stage[id].lp for id in ("hero", "friend", "m1", "m2")] == [6, 8, 1, 1]


def test_a_blast_asks_for_the_rolls_of_each_and_survives_a_restart():
    stage = BookStage("hero friend")
    apply(stage, "blast", "hero", "friend", dice=2)
    stage.roll("skull skull")
    stage.match = Match.load(stage.match.game, stage.match.dump())
    stage.roll("kite kite")
    assert (stage["hero"].lp, stage["friend"].lp, stage.prompt) == (6, 8, None)
    assert "Nothing has changed for Friend." in stage.log(GAME_MASTER)


def test_a_blast_that_misses_stands():
    stage = Stage("H m")
    apply(stage, "blast", "hero", dice=1)
    stage.roll("kite")
    assert (stage["hero"].lp, stage.prompt) == (8, None)


def test_the_party_learns_nothing_of_an_effect_on_a_hidden_monster():
    stage = Stage(DARK)
    [hidden] = stage.state.hidden_monsters
    log, view = stage.log(), stage.view()
    apply(stage, "afflict", hidden, condition="asleep")
    apply(stage, "blast", hidden, dice=1)
    stage.roll("skull")
    assert (stage.log(), stage.view()) == (log, view)

    stage.do("reveal", square=(3, 0))
    assert (stage["m2"].lp, stage["m2"].conditions[0].condition) == (2, "asleep")


def test_a_hidden_monster_is_not_named_beside_one_in_view_and_can_die_unseen():
    stage = Stage(DARK)
    [hidden] = stage.state.hidden_monsters
    told = len(stage.log())
    apply(stage, "wound", "m1", hidden, lp=3)
    assert stage.log()[told:] == [
        "The Warlock rules on Minion 1: They lose life points.",
        "Minion 1 loses 3 LP.",
        "Minion 1 is eliminated.",
    ]
    assert not stage.state.hidden_monsters


def test_those_on_whom_it_is_wasted_are_passed_over_with_the_reason():
    stage = Stage("H m")
    apply(stage, "gold", "hero", "m1", coins=20)
    assert (stage["hero"].gold, stage["m1"].gold) == (20, 0)
    assert "Nothing happens to Minion 1: Minion 1 is not an adventurer." in stage.log(GAME_MASTER)


@pytest.mark.parametrize(
    ("effect", "figure", "fields", "why"),
    [
        ("gold", "m1", {"coins": 5}, "Minion 1 is not an adventurer"),
        ("heal", "hero", {"lp": 1}, "Hero has lost no LP"),
        ("restore", "hero", {"mp": 1}, "Hero has lost no MP"),
        ("drain", "m1", {"mp": 1}, "Minion 1 has no mind points"),
        ("afflict", "m1", {"condition": "asleep"}, "Minion 1 is immune"),
        ("hinder", "hero", {}, "no friend is in the way"),
        ("cure", "hero", {}, "everything would stay as it is"),
        ("noise", "hero", {}, "everything would stay as it is"),
        (
            "disarm",
            "hero",
            {"slots": "weapon"},
            "with no enemy adjacent, Hero picks it up at once",
        ),
    ],
)
def test_what_would_do_nothing_is_refused_with_the_reason(effect, figure, fields, why):
    stage = Stage(
        "H . m",
        sheets={"hero": {"items": ("dagger",)}, "minion": {"abilities": ("awake",)}},
        content={"abilities": {"awake": {"name": "Awake", "immune": ["sleep"]}}},
    )
    assert reason(stage, effect, figure, **fields) == f"That would do nothing: {why}."


@pytest.mark.parametrize(
    ("effect", "figures", "fields", "why"),
    [
        ("wound", (), {"lp": 1}, "Figures: tick at least one."),
        ("wound", ("m9",), {"lp": 1}, "Figures: that is not one of the choices here."),
        ("wound", ("m1",), {}, "Life points: fill this in."),
        ("wound", ("m1",), {"lp": (1, 2)}, "Life points: give only one."),
        *(
            ("wound", ("m1",), {"lp": lp}, "Life points: enter a whole number from 1 to 99.")
            for lp in (0, 100, 1.5, "two", "NaN", "9" * 30)
        ),
        ("wound", ("m1",), {"lp": 1, "mp": 1}, "That is not one of the choices on offer."),
        (
            "wound",
            ("m1",),
            {"lp": 1, "temporary": "on"},
            "That is not one of the choices on offer.",
        ),
        ("afflict", ("m1",), {"condition": "x"}, "Condition: that is not one of the choices here."),
        ("ban", ("m1",), {}, "Actions: tick at least one."),
        ("read", (), {"text": " "}, "Text: fill this in."),
        ("read", (), {"text": "a" * 501}, "Text: use at most 500 characters."),
        ("read", (), {"text": "a\0"}, "Text: use only characters that can be shown."),
        ("spawn", (), {"kind": "rat", "at": "9,9"}, "Where: pick a floor square."),
        ("spawn", (), {"kind": "hero", "at": "2,0"}, "Kind: that is not one of the choices here."),
    ],
)
def test_a_bad_entry_is_named(effect, figures, fields, why):
    assert reason(Stage("H m ."), effect, *figures, **fields) == why


def test_only_what_works_at_this_table_is_offered():
    with_map = offered(Stage(DARK, objectives=[{"id": "win", "text": "Win."}]))
    optional = {tag_of(kind) for kind in effects_for("adventure") if kind.requires}
    assert (
        with_map == {tag_of(kind) for kind in effects_for("adventure") if kind.by_hand} - optional
    )
    on_the_map = {"spawn", "reveal", "open", "achieve", "noise"}
    assert offered(BookStage()) == with_map - on_the_map
    assert {"open", "achieve"}.isdisjoint(offered(Stage("H m")))


def test_a_player_is_offered_none_of_it():
    stage = Stage("H m")
    assert stage.match.offers(phone("hero"), "effects") == []
    with stage.refused("not-offered"):
        stage.do("effect:wound", "effects", figures="m1", lp=1, by=phone("hero"))


def test_story_effects_change_the_map_and_the_objectives():
    stage = Stage(DARK, objectives=[{"id": "win", "text": "Win."}])
    log = stage.log()
    apply(stage, "spawn", kind="rat", at="3,0")
    apply(stage, "achieve", objective="win")
    apply(stage, "open", door=door((2, 0), (3, 0)))
    assert sorted(each.kind for each in stage.view().tokens) == ["hero", "minion", "minion", "rat"]
    assert stage.state.achieved == ["win"]
    assert not any("The Warlock rules" in line for line in stage.log()[len(log) :])

    apply(stage, "end", won="False")
    assert (stage.state.phase, stage.state.won) == ("ended", False)


def test_a_house_ailment_is_a_choice_only_while_its_switch_is_on():
    stage = Stage("H m", switches=["drunk"])
    assert "choices here" in reason(stage, "inflict", "hero", condition="diseased")
    apply(stage, "inflict", "hero", condition="drunk")
    assert "Hero is now Drunk." in stage.log()
    apply(stage, "relieve", "hero", condition="drunk")
    assert "Hero is no longer Drunk." in stage.log()


def test_an_anxiety_check_carries_what_a_failure_costs():
    stage = BookStage("hero friend", switches=["anxiety"])
    cost = {"then": ("wound", "fall"), "then.wound.lp": 2}
    assert "not ticked" in reason(stage, "anxiety", "hero", handicap=1, **{"then.wound.lp": 2})
    apply(stage, "anxiety", "hero", "friend", handicap=1, **cost)
    stage.roll("kite kite kite", "skull kite kite")
    assert [(stage[id].lp, stage[id].prone) for id in stage.state.party] == [(6, True), (8, False)]


def test_gold_is_typed_as_the_table_counts_it():
    stage = Stage("H m", switches=["small_gold"])
    apply(stage, "gold", "hero", coins="2.4")
    assert "Hero gains 2.4 gold." in stage.log()
    assert "in steps of 0.2" in reason(stage, "gold", "hero", coins="2.5")


def test_while_a_roll_waits_an_effect_works_unless_it_needs_dice_of_its_own():
    stage = Stage("H m")
    stage.do("attack", "hero", value="m1")
    apply(stage, "afflict", "hero", condition="keen")
    assert stage.prompt.roll.count == 3
    with stage.refused("answer-first"):
        apply(stage, "blast", "m1", dice=1)


def test_one_condition_is_lifted_by_itself():
    stage = Stage("H m")
    for condition in ("asleep", "cursed"):
        apply(stage, "afflict", "m1", condition=condition)
    asleep, _cursed = stage.view(GAME_MASTER, "m1").survey.sheet.badges
    stage.do("unmark", "m1", value=asleep.lifts)
    assert [each.condition for each in stage["m1"].conditions] == ["cursed"]
    assert "The Warlock lifts this from Minion 1: Asleep" in stage.log()


def test_every_form_accepts_values_within_its_own_limits():
    switches = ["anxiety", "blood_spells", "holy_water", "drunk", "temporary"]
    stage = Stage(DARK, switches=switches, mode="app", objectives=[{"id": "a", "text": "A."}])
    start, rng, refusals = stage.match, random.Random(1), set()
    for offer in start.offers(GAME_MASTER, "effects"):
        stage.match, fields = start, {}
        for name, text in filled(rng, offer, start):
            fields[name] = (*fields.get(name, ()), text)
        try:
            stage.do(offer.verb, "effects", **fields)
        except Refusal as refusal:
            refusals.add(refusal.reason.code)
    assert refusals <= {"effect.useless", "entry.no-floor"}


def test_the_forms_are_sent_only_to_the_ew_who_has_them_open():
    def forms(viewer, section):
        return {id for id in screen(stage, viewer, section=section) if id.startswith("effect-")}

    stage = Stage(DARK, switches=["anxiety", "drunk"])
    [hidden] = stage.state.hidden_monsters
    section = f"effects:{hidden}"
    assert forms(GAME_MASTER, section) >= {
        *(f"effect-do-{name}" for name in offered(stage)),
        f"effect-unseen-{hidden}",
        f"effect-monster-of-{hidden}",
    }
    assert not forms(GAME_MASTER, "") | forms(phone("hero"), section)

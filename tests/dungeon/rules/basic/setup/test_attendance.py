"""Players who arrive late, and players who leave early."""

import pytest
from msgspec import msgpack, to_builtins
from msgspec.structs import replace

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage, draw, phone
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.party import Dose, Recruit
from tqt.dungeon.rules.basic.combat.weapons import CHOSEN
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.switches import PRESETS, SWITCHES
from tqt.dungeon.rules.training.fighting.heroic_dice import HEROIC_DICE
from tqt.dungeon.rules.training.skills import RESISTANCE_ALPHA
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

HALL = """
    H F . . . . m
    . . . . . . .
    . . . . . . >
"""
OTHERS = ["barbarian", "dwarf", "ranger", "hero"]
RULE_SETS = {**PRESETS, "Volume II": (*PRESETS["Veteran"], "ill_fated", "followers")}
VIAL = "liquid_silver"


def scenario(*, mapped=True):
    drawn = draw(HALL)[0]
    return drawn if mapped else replace(drawn, adventure=Adventure.from_the_book("A Rehearsal"))


def recruit(content, kind, **fields):
    sheet = content.sheets[kind]
    return replace(Recruit(kind, sheet.lp, sheet.mp, sheet.items), **fields)


def seasoned_wizard(content, **fields):
    follower = next(id for id, sheet in content.sheets.items() if sheet.rank == "follower")
    return recruit(
        content,
        "wizard",
        lp=3,
        gold=70,
        items=(VIAL,),
        craving=-1,
        skills=(RESISTANCE_ALPHA, "heroic_cards", "heroic_dice"),
        heroic_dice=(next(iter(content.heroic_dice)),),
        followers=(follower,),
        **fields,
    )


def campaign_stage(switches=("liquid_silver",), **fields):
    drawn = scenario()
    party = tuple(recruit(drawn.content, kind) for kind in ("hero", "friend"))
    sent = replace(drawn, party=party, reserve=(seasoned_wizard(drawn.content, **fields),))
    return Stage(sent, switches=switches)


def answer_everything(stage):
    """The first element on offer, and a 3 on every die."""
    while stage.prompt or stage.state.phase == "drafting":
        if not stage.prompt:
            picker = stage.view().draft.picker
            stage.do("pick", picker, value=next(iter(stage.offer("pick", picker).values)))
        elif roll := stage.prompt.roll:
            face = "3" if "3" in roll.die.faces else roll.die.faces[0]
            stage.answer(faces=(face,) * roll.count)
        else:
            stage.answer(stage.prompt.options[0].id)


def play_until(stage, done):
    answer_everything(stage)
    for _turn in range(60):
        if done(stage.state):
            return
        stage.end_turn()
        answer_everything(stage)
    raise AssertionError("play never got there")


def holdings(stage):
    """All that the Wizard has as their turn begins, with cards dealt by chance only counted."""
    wizard, spells = stage["wizard"], stage.scenario.content.spells
    values = to_builtins(replace(wizard, square=(0, 0), trail=[]))
    values["hand"] = sorted(spells[id].element for id in wizard.hand)
    for mark in (fate.HEROIC, HEROIC_DICE):
        values.setdefault("lists", {})[mark.name] = len(mark[wizard])
    values["followers"] = [(f.kind, f.lp) for f in stage.state.figures.values() if f.controller]
    values["ill_fated"] = len(fate.ILL_FATED[stage.state])
    values["offers"] = {
        offer.verb.partition(":")[0]
        for offer in stage.match.offers(phone("wizard"), "@wizard")
        if not offer.verb.count(":")
    }
    return values


@pytest.mark.rule("T29")
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("where", ["map", "book", "campaign"])
def test_one_who_arrives_in_round_three_has_all_that_they_would_have_had(rules, where):
    assert set(RULE_SETS[rules]) <= set(SWITCHES)
    drawn = replace(scenario(mapped=where != "book"), switches=RULE_SETS[rules])
    if where == "campaign":
        others = tuple(recruit(drawn.content, kind) for kind in OTHERS)
        wizard = seasoned_wizard(drawn.content)
        punctual = Stage(replace(drawn, party=(*others, wizard)))
        late = Stage(replace(drawn, party=others, reserve=(wizard,)))
    else:
        punctual, late = Stage(drawn, party=[*OTHERS, "wizard"]), Stage(drawn, party=OTHERS)
    play_until(late, lambda state: state.round == 3)
    late.do("join", "wizard")
    for stage in (punctual, late):
        play_until(stage, lambda state: state.turn == "wizard")
    assert (punctual.state.round, late.state.round) == (1, 3)
    assert len(late["wizard"].hand) == 6
    assert holdings(late) == holdings(punctual)


def test_a_latecomer_makes_their_own_blind_picks_even_where_phones_only_watch():
    stage = Stage(HALL)
    stage.do("join", "wizard")
    watcher = phone("wizard", acts=False)
    for element in ("terra", "aqua", "aer"):
        stage.answer(element, by=watcher)
    spells = stage.scenario.content.spells
    drawn = [spells[id].element for id in stage["wizard"].hand]
    assert drawn == ["terra"] * 3 + ["aqua"] * 2 + ["aer"]
    for viewer in (GAME_MASTER, SPECTATOR, phone("hero")):
        told = msgpack.encode(stage.view(viewer).hands) + " ".join(stage.log(viewer)).encode()
        assert not [id for id in stage["wizard"].hand if spells[id].name.encode() in told]


def test_the_rest_of_a_latecomers_spells_can_be_dealt_at_random():
    stage = Stage(HALL)
    stage.do("join", "wizard")
    stage.answer("random", by=GAME_MASTER)
    assert (len(stage["wizard"].hand), stage.prompt) == (6, None)


def test_only_the_warlock_seats_and_excuses():
    stage = Stage(HALL)
    for verb, seat in (("join", "third"), ("excuse_player", "hero")):
        with stage.refused("not-offered"):
            stage.do(verb, seat, by=phone(seat))
    assert stage.state.party == ["hero", "friend"]


def test_a_latecomer_appears_beside_the_party_and_never_on_the_way_out():
    stage = Stage(HALL)
    stage.do("place", "hero", square=(5, 2))
    stage.do("join", "third")
    assert stage["third"].square in {(4, 2), (5, 1)}


def test_one_who_arrives_in_the_warlocks_turn_waits_for_the_next_round():
    stage = Stage(HALL)
    stage.skip_to(MASTER)
    stage.do("join", "third")
    stage.end_turn()
    assert (stage.state.round, stage.state.turn) == (2, "hero")


def test_a_campaign_seats_only_its_reserve():
    stage = campaign_stage()
    assert [seat.id for seat in stage.match.seats if seat.late] == ["wizard"]
    with stage.refused("not-offered"):
        stage.do("join", "third")


def test_adding_the_figure_of_one_of_the_reserve_brings_the_campaigns_own():
    stage = campaign_stage()
    stage.do("add", "cast", square=(3, 2), value="wizard")
    assert (stage["wizard"].gold, stage["wizard"].lp, stage["wizard"].square) == (70, 3, (3, 2))


@pytest.mark.rule("H25.2")
@pytest.mark.parametrize(("choice", "vials", "tested"), [("dose", 0, False), ("none", 1, True)])
def test_an_addict_who_arrives_late_drinks_a_dose_or_takes_the_test(choice, vials, tested):
    stage = campaign_stage(dose=Dose(VIAL, carried=True))
    stage.do("join", "wizard")
    stage.answer("random")
    stage.answer(choice)
    stage.skip_to("wizard")
    assert (stage["wizard"].items.count(VIAL), bool(stage.prompt)) == (vials, tested)


def test_one_who_is_excused_has_no_turn_and_comes_back_as_they_were():
    stage = Stage(HALL)
    stage.do("lp", "hero", value=3)
    stage.do("gold", "hero", value=25)
    stage.do("posture", "hero", value=1)
    stage.do("excuse_player", "hero")
    assert (stage.state.turn, "hero" in stage.tokens()) == ("friend", False)
    stage.skip_to(MASTER)
    stage.end_turn()
    assert stage.state.turn == "friend"
    stage.do("readmit", "hero")
    hero = stage["hero"]
    assert (hero.on_board, hero.lp, hero.gold, hero.prone) == (True, 3, 25, True)


def test_the_last_adventurer_cannot_be_excused():
    stage = Stage(HALL)
    stage.do("excuse_player", "hero")
    with stage.refused("late.last-one"):
        stage.do("excuse_player", "friend")


def test_one_who_is_excused_has_neither_died_nor_escaped():
    stage = campaign_stage(switches=("losses", "surrender"))
    stage.do("excuse_player", "friend")
    assert not stage["hero"].debt
    stage.do("lp", "hero", value=0)
    assert (stage.state.phase, stage.state.won) == ("ended", False)
    assert aftermath(stage.scenario, stage.state).party["friend"].status == "excused"


@pytest.mark.parametrize("waiting", ["move", "attack", "defense", "pick"])
def test_a_question_does_not_wait_for_one_who_is_excused(waiting):
    stage, leaver = Stage("m H F . ."), "hero"
    if waiting == "move":
        stage.do("move", "hero")
    elif waiting == "attack":
        stage.do("attack", "hero", value="m1")
    elif waiting == "defense":
        stage.skip_to(MASTER)
        stage.attack("m1", "hero", "skull skull")
    else:
        stage.do("join", leaver := "wizard")
    assert stage.prompt.seat == leaver
    lp = stage[leaver].lp
    stage.do("excuse_player", leaver)
    assert (stage.prompt, stage[leaver].lp, stage[leaver].status) == (None, lp, "excused")


def test_one_excused_from_the_draft_holds_nobody_up_and_is_given_everything_later():
    drawn = scenario()
    wizard = seasoned_wizard(drawn.content)
    sent = replace(drawn, party=(recruit(drawn.content, "hero"), wizard))
    punctual, late = (Stage(sent, switches=RULE_SETS["Volume II"]) for _each in range(2))
    late.do("excuse_player", "wizard")
    assert late.state.phase == "playing"
    assert aftermath(late.scenario, late.state).party["wizard"].heroic_dice == wizard.heroic_dice
    late.do("readmit", "wizard")
    for stage in (punctual, late):
        play_until(stage, lambda state: state.turn == "wizard")
    assert holdings(late) == holdings(punctual)


def lobby(*, mapped):
    drawn = scenario(mapped=mapped)
    party = (seasoned_wizard(drawn.content), recruit(drawn.content, "hero"))
    return Stage(replace(drawn, party=party), switches=RULE_SETS["Volume II"], begin=False)


@pytest.mark.parametrize("mapped", [True, False])
def test_one_excused_in_a_campaigns_lobby_misses_the_start_and_is_given_everything_later(mapped):
    punctual, late = lobby(mapped=mapped), lobby(mapped=mapped)
    for stage in (punctual, late):
        stage.do("excuse_player", "wizard")
    punctual.do("readmit", "wizard")
    for stage in (punctual, late):
        stage.do("begin")
    assert (punctual.state.phase, late.state.phase) == ("drafting", "playing")
    assert late.state.figures["wizard"].status == "excused"
    home = aftermath(late.scenario, late.state).party["wizard"]
    assert (home.status, home.items, home.fallen) == ("on_board", (VIAL,), ())
    late.do("readmit", "wizard")
    for stage in (punctual, late):
        play_until(stage, lambda state: state.turn == "wizard")
    assert holdings(late) == holdings(punctual)


def test_a_correction_to_one_who_never_came_reaches_the_summary():
    stage = lobby(mapped=False)
    stage.do("excuse_player", "wizard")
    stage.do("begin")
    stage.do("lp", "wizard", value=2)
    home = aftermath(stage.scenario, stage.state).party["wizard"]
    assert (home.gold, home.items, home.lp) == (70, (VIAL,), 2)


def test_a_campaigns_lobby_does_not_excuse_everybody():
    stage = lobby(mapped=False)
    stage.do("excuse_player", "wizard")
    assert stage.offer("excuse_player", "hero").barred


def test_followers_leave_and_return_with_one_who_is_excused():
    stage = campaign_stage(switches=("followers",))
    stage.do("join", "wizard")
    answer_everything(stage)
    stage.do("excuse_player", "wizard")
    assert not stage["f-wizard-0"].on_board
    stage.do("place", "wizard", square=(3, 2))
    assert stage["f-wizard-0"].on_board


def test_the_turn_of_one_who_is_excused_ends_as_any_other_does():
    stage = Stage("m H F . .", sheets={"hero": {"items": ("arming_sword", "dagger")}})
    stage.do("wield", "hero", value="dagger")
    assert CHOSEN[stage["hero"]]
    stage.do("excuse_player", "hero")
    stage.do("readmit", "hero")
    assert not CHOSEN[stage["hero"]]


@pytest.mark.parametrize("stage", [lambda: Stage("H F ."), lambda: BookStage("hero friend")])
def test_playing_on_after_the_last_death_brings_back_the_excused(stage):
    stage = stage()
    stage.do("excuse_player", "friend")
    stage.do("lp", "hero", value=0)
    assert stage.state.phase == "ended"

    stage.do("resume")

    assert (stage.state.phase, stage.state.turn) == ("playing", "friend")

"""An adventurer whom a special rule hands to the Warlock."""

import pytest

from tests.support.dungeon.spells import cast, castable
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.bots import bot_for
from tqt.dungeon.screens import hints
from tqt.engine.bots import next_command, usable, window_of
from tqt.engine.lab.games import play_out
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

SIDE_BY_SIDE = "H F . . >"
POTION, SPELL = "healing_draught", "spark"


def possessed(picture=SIDE_BY_SIDE, *, turns=0, then=(), **have):
    gain = {"do": "give_trait", "name": "Ghost", "have": {"controlled": True} | have}
    effects = [gain | {"turns": turns}, *then]
    rule = {"when": "start", "then": [{"do": "for", "who": {"kind": "hero"}, "then": effects}]}
    stage = Stage(picture, triggers=[rule])
    stage.do("proceed")
    return stage


def bots_of(stage):
    primer = stage.match.game.primer
    return {seat: bot_for(primer, seat) for seat in (*stage.state.party, MASTER)}


@pytest.mark.rule("17.3")
def test_the_warlock_attacks_a_friend_with_him_and_rolls_his_dice():
    stage = possessed()
    stage.do("attack", "hero", value="friend", by=GAME_MASTER)
    stage.match = Match.load(stage.match.game, stage.match.dump())
    assert stage.prompt.seat == MASTER
    with stage.refused("not-offered"):
        stage.roll("oval oval", by=phone("hero"))
    stage.roll("skull skull")
    assert stage.prompt.seat == "friend"
    stage.roll("oval oval")
    assert stage["friend"].lp == 6


def test_his_friends_may_attack_him_and_the_warlock_defends():
    stage = possessed()
    stage.end_turn()
    stage.attack("friend", "hero", "skull skull")
    assert stage.prompt.seat == MASTER
    stage.roll("oval oval")
    assert stage["hero"].lp == 6


def test_his_phone_cannot_act_and_says_why_without_naming_the_rule():
    stage = possessed()
    window = window_of(stage.match, "hero")
    assert not [each for each in window.offers(None) if usable(each) and not each.tool]
    assert words(hints.hint(window, window.view()).message) == "The Warlock plays Hero for now."
    assert "Ghost" not in repr((window.view(), window.offers(None), stage.log(phone("hero"))))


def test_the_warlock_drinks_his_potion():
    stage = possessed(then=[{"do": "give", "item": POTION}, {"do": "wound", "lp": 5}])
    offer = stage.offer(f"use:{POTION}", "hero")
    square = stage["hero"].square if offer.squares else None
    stage.mode = "app"
    stage.do(offer.verb, "hero", square=square, by=GAME_MASTER)
    assert offer.seat == MASTER
    assert stage["hero"].lp > 3


def test_it_ends_when_the_rule_says():
    stage = possessed(turns=1)
    stage.end_turn()
    assert stage.offer("attack", "friend").barred
    stage.skip_to("hero")
    stage.do("move", "hero", by=phone("hero"))
    assert stage.prompt.seat == "hero"


def test_lifting_it_gives_a_waiting_question_back_to_the_player():
    stage = possessed()
    stage.do("move", "hero", by=GAME_MASTER)
    stage.do("trait", "hero", value="Ghost", by=GAME_MASTER)
    assert stage.prompt.seat == "hero"


def holding_a_spell(**have):
    return possessed(then=[{"do": "give_spell", "spell": SPELL}], **have)


def test_his_hand_stays_secret_unless_the_author_opens_it():
    stage = holding_a_spell()
    assert not stage.view(GAME_MASTER).hands
    assert not castable(stage, GAME_MASTER)
    with stage.refused("controlled"):
        cast(stage, SPELL, stage["friend"].square)


def test_a_player_who_is_passed_the_device_cannot_cast_either():
    stage = holding_a_spell()
    stage.do("pass_device", "hero")
    assert stage.offer(f"cast:{SPELL}", "hero").barred.code == "controlled"


def test_an_open_hand_is_the_warlocks_to_cast_only_while_it_lasts():
    stage = holding_a_spell(open_hand=True)
    assert [hand.figure for hand in stage.view(GAME_MASTER).hands] == ["hero"]
    assert not stage.view(SPECTATOR).hands + stage.view(phone("friend")).hands
    before, stage.mode = stage.match, "app"
    stage.do(f"cast:{SPELL}", "hero", square=stage["friend"].square, by=GAME_MASTER)
    assert not stage["hero"].hand
    stage.match = before
    stage.end_turn()
    stage.do("trait", "hero", value="Ghost", by=GAME_MASTER)
    assert not stage.view(GAME_MASTER).hands


def test_the_automatic_warlock_walks_up_and_attacks_with_him():
    stage = possessed("H . . F >")
    stage.mode, bots = "app", bots_of(stage)
    for _command in range(12):
        if stage.state.turn == "hero":
            seat, command = next_command(stage.match, bots)
            assert seat == MASTER or stage.prompt
            stage.send(phone(seat), command)
    assert any(line.startswith("Hero attacks Friend") for line in stage.log())
    assert stage.state.turn == "friend"


def test_the_automatic_warlock_ends_a_game_in_which_it_plays_everybody():
    stage = possessed("H . . >")
    match, stalled = play_out(stage.match, bots_of(stage), 20)
    assert (stalled, match.state.won) == ("", False)

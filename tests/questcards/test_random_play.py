"""Seeded random games. TQT_SEEDS=300, or a range such as 40-60, plays more of them."""

import os
import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.dungeon.stage import phone, words
from tests.support.questcards.random_play import QUESTS, dealt, moves, nonsense, sensible
from tests.support.tables.open_screens import OpenScreens
from tqt.engine.commands import Reason, Refusal
from tqt.engine.match import Match
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.questcards.content import bundled
from tqt.questcards.game import QuestCards
from tqt.questcards.screens import present
from tqt.questcards.state import Veteran
from tqt.questcards.switches import SWITCHES

pytestmark = pytest.mark.slow

SEEDS = range(*map(int, os.environ.get("TQT_SEEDS", "12").split("-")))
MOST_COMMANDS = 5000
CARD_OF = {side: card for card in bundled().item_cards for side in card.sides}


def switches_for(seed, rng):
    """In turn: none, all for rivals, all for friends, and any."""
    if seed % 4 < 3:
        left_out = (SWITCHES, ["cooperative"], ["assault"])[seed % 4]
    else:
        left_out = [*rng.sample(list(SWITCHES), 4), rng.choice(["cooperative", "assault"])]
    return [id for id in SWITCHES if id not in left_out]


def veterans_for(rng):
    """Some come laden, so that Items are traded, stolen and lost early."""
    cards = rng.sample(bundled().item_cards, len(bundled().item_cards))
    return {
        seat: Veteran(
            rng.randint(1, 3),
            items=tuple(rng.choice(cards.pop().sides) for _item in range(rng.choice([2, 6]))),
        )
        for seat in rng.sample(list(bundled().characters), 4)
    }


def reshuffled(match, rng, keep=None):
    """The same game with other cards face down, except at `keep` and any just met or put back."""
    pending = match.save.pending
    fixed = {keep, *(each.square for each in match.state.board if each.face_up or each.paid)}
    if pending and pending.prompt.key != "side":
        fixed |= {pending.script.command.square}
        fixed |= {each.square for each in pending.before.board if each.face_up}
    hidden = [each for each in match.state.board if each.square not in fixed]
    cards = rng.sample([each.card for each in hidden], len(hidden))
    swapped = {each.square: replace(each, card=cards.pop()) for each in hidden}

    def swap(state):
        return replace(state, board=[swapped.get(each.square, each) for each in state.board])

    pending = pending and replace(pending, before=swap(pending.before))
    return Match(match.game, replace(match.save, state=swap(match.state), pending=pending))


def seen(match):
    """The host is offered all that anybody is."""
    return match.view(GAME_MASTER), match.offers(GAME_MASTER), match.prompt


def drawn(match):
    """All that the templates of the three screens are given."""
    viewers = {"master": GAME_MASTER, "phone": phone(match.state.party[0]), "tv": SPECTATOR}
    return [present(Window(match, who), Selection(role)).fragments for role, who in viewers.items()]


def attempt(match, viewer, command, mode):
    try:
        return match.submit(viewer, command, mode)
    except Refusal as refusal:
        return refusal.reason


def check_players(match):
    state = match.state
    players = state.players.values()
    held = Counter(CARD_OF[item] for player in players for item in player.items)
    assert set(held.values()) <= {1}
    for player in players:
        # A seventh Item is held only while its owner, or the partner in a trade, picks a discard.
        assert len(player.items) <= 6 or match.prompt.key.startswith("limit")
        assert set(player.wielded) <= set(player.items)
        assert 0 <= player.secondary_level <= player.level <= 4
        assert player.status != "playing" or 1 <= player.health <= 6
        assert not player.rescuer or state.players[player.rescuer].space == player.space
    for group in state.groups:
        assert len({state.players[id].space for id in group}) == 1


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("quest", QUESTS)
def test_a_random_game_keeps_every_promise(quest, seed):
    """Twelve seeds pair each size of party with each kind of switches."""
    rng = random.Random(f"{quest} {seed}")
    veterans = veterans_for(rng) if rng.random() < 0.7 else {}
    match = dealt(quest, (1, 4, 8)[seed % 3], switches_for(seed, rng), seed, veterans)
    twin_game = QuestCards.load(msgspec.msgpack.encode(match.game.scenario))
    mode = ("app", "real")[(seed // 12 + seed + (quest == "mansion")) % 2]
    turns, settled, screens = Counter(), match.state, OpenScreens(present, seed)

    for number in range(MOST_COMMANDS):
        if match.state.phase == "ended":
            break
        assert match.prompt or any(offer.verb != "accuse" for offer in moves(match))
        other = reshuffled(match, rng)
        assert seen(other) == seen(match)
        assert number % 10 or drawn(other) == drawn(match)

        viewer, command = nonsense(match, rng)
        step = attempt(match, viewer, command, mode)
        if isinstance(step, Reason):
            assert attempt(other, viewer, command, mode) == step
            viewer, command = sensible(match, rng, homesick=(number / 150) ** 3 + 0.001)
            step = match.submit(viewer, command, mode)

        action = match.save.pending.script.command if match.prompt else command
        other = reshuffled(match, rng, keep=action.square).submit(viewer, command, mode)
        assert (other.events, other.match.prompt) == (step.events, step.match.prompt)
        again = Match.load(twin_game, match.dump()).submit(viewer, command, mode)
        assert (again.match.save, again.events) == (step.match.save, step.events)
        assert all(words(event.message) for event in step.events)
        match = step.match
        check_players(match)
        menus = [f"{verb}-{seat}" for verb in ("items", "exit") for seat in match.state.party]
        screens.assert_patched_as_if_built_afresh(match, twin_game, match.state.party, menus)
        if not match.prompt:
            if action.verb in ("turn", "walk", "stay", "forfeit") and command.verb != "cancel":
                turns.update((settled.round, seat) for seat in settled.band)
            settled = match.state

    assert match.state.phase == "ended"
    assert set(turns.values()) <= {1}
    assert not moves(match)

"""Whatever comes down a socket is carried out or refused in words."""

import json
import random
from functools import cache

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dungeon.random_games import start
from tests.support.dungeon.random_play import pick
from tests.support.dungeon.stage import phone
from tests.support.fuzz import ODD, fuzzing, mutated
from tests.support.questcards import random_play as cards
from tqt.engine.commands import ANSWER, CANCEL, REAIM, STRIKE, Refusal
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR
from tqt.tables.publishing.rendering import render_line, words
from tqt.tables.sockets import protocol

SAMPLES = {"at": 0, "on": True, "automatic": False, "bot": False, "phones_act": True}
SAMPLES |= {"seat": "dwarf", "selected": "dwarf", "figure": "dwarf", "name": "tools"}
SAMPLES |= {"square": [1, 1], "screen": "laptop", "volume": 50, "language": "es"}
SAMPLES |= {"voice": True, "ambience": False, "captions": True}
SAMPLES |= {"tv": "0" * 16, "change": {"is": "pan", "by": [1, 0]}}
SAMPLES |= {"ref": "items:dagger", "to": "tv", "id": "0", "withdraw": True}
SAMPLES |= {"card": "0" * 12, "everybody": True, "skip": 3}
SAMPLES |= {"device": 1, "dice": "app", "command": {"verb": "move", "subject": "dwarf"}}


@cache
def moments(game):
    """A random game, as it stood before each of its commands."""
    rng, found = random.Random(1), []
    match = cards.dealt("mansion", 3, (), 1) if game == "cards" else start(game, 1, rng)
    for _attempt in range(60):
        viewer, command = (
            cards.sensible(match, rng, 0.01)
            if game == "cards"
            else pick(rng, match, nonsense=0)[:2]
        )
        try:
            found.append((match, command))
            match = match.submit(viewer, command, "real").match
        except Refusal:
            pass
    return found


def like_an_offer(data, match, played):
    """The command that was played, or one for any offer or amendment."""
    command = msgspec.to_builtins(played)
    command |= {name: list(command.get(name) or ()) or None for name in ("square", "faces")}
    offers = match.offers(GAME_MASTER, played.subject) + match.offers(GAME_MASTER)
    kind = data.draw(st.sampled_from(["played", "offer", "offer", ANSWER, CANCEL, STRIKE, REAIM]))
    if kind == "offer":
        offer = offers[data.draw(st.integers(0, len(offers) - 1))]
        value, square = (next(iter(each or ()), None) for each in (offer.values, offer.squares))
        command = {"verb": offer.verb, "subject": offer.subject, "stamp": match.stamp(offer.seat)}
        command |= {"value": value, "square": square and list(square)}
    elif kind != "played":
        asked = match.prompt and kind in (ANSWER, CANCEL)
        subject = match.prompt.key if asked else next(iter(match.strikable), "")
        stamp = match.stamp(match.prompt.seat if asked else MASTER)
        value = data.draw(st.integers(-2, 9) | st.sampled_from(ODD))
        command = {"verb": kind, "subject": subject, "stamp": stamp, "value": value}
    return command


@pytest.mark.parametrize("game", ["cramped", "deathtrap", "cards"])
@fuzzing(100)
@given(data=st.data())
def test_a_damaged_command(game, data):
    match, played = moments(game)[data.draw(st.integers(0, len(moments(game)) - 1))]
    command = like_an_offer(data, match, played)
    command = mutated(data, command) if data.draw(st.integers(0, 3)) else command
    dice = data.draw(st.sampled_from([None, "app", "real", "outcome"]))
    viewer = data.draw(st.sampled_from([*[GAME_MASTER] * 4, phone(played.subject), SPECTATOR]))
    before = match.dump()
    try:
        request = protocol.read(json.dumps({"do": "play", "command": command, "dice": dice}))
        step = match.submit(viewer, request.command, "real", request.dice)
    except Refusal as refusal:
        assert words(refusal.reason.message, "en").encode()
    else:
        Match.load(match.game, step.match.dump()).view(viewer)
        assert all(render_line(event, "en") for event in step.events)
    assert match.dump() == before


def test_damaged_requests_of_every_kind_at_a_real_table(cast):
    requests = [
        {"do": kind.__struct_config__.tag}
        | {name: SAMPLES[name] for name in kind.__struct_fields__}
        for kind in protocol.Request.__args__
        # A ping has no `done`, and the fuzzer would sooner or later remove its own phone.
        if kind not in (protocol.Ping, protocol.Expel)
    ]
    cast.begin()

    @fuzzing(100)
    @given(st.data(), st.sampled_from(requests), st.sampled_from(["ew", "ew", "ana", "tv"]))
    def send(data, request, who):
        fields = mutated(data, {name: value for name, value in request.items() if name != "do"})
        refusal = getattr(cast, who).ask({"do": request["do"], **fields})
        assert refusal is None or (refusal["text"] and refusal["code"] != "broke")

    send()

"""Seeded random games. TQT_SEEDS=500, or a range such as 40-60, plays more of them."""

import os
import random
from collections.abc import Collection, Mapping
from dataclasses import is_dataclass
from pathlib import Path

import msgspec
import pytest
from msgspec import Struct
from msgspec.structs import replace

import adventures
from tests.dungeon.random_play import MODES, pick, usable
from tests.dungeon.stage import draw, phone, words
from tqt.dungeon.adventure import Adventure
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.grid import sides
from tqt.engine.commands import Command, Refusal
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR
from tqt.engine.words import Message

ATTEMPTS = 200
SEEDS = range(*map(int, os.environ.get("TQT_SEEDS", "5").split("-")))


def teaching_adventure():
    file = Path(adventures.__file__).parent / "bundled" / "0-a.json"
    return Scenario(msgspec.json.decode(file.read_bytes(), type=Adventure), bundled()), []


def cramped_map():
    def when(event, *effects, **where):
        return {"when": event, "then": effects, **where}

    return draw(
        """
        > H F+m .|m
        B T v|= m?.
        / - + - - -
        , , m , ,+v
        """,
        sheets={
            "hero": {"items": ("arming_sword", "heater_shield"), "tags": ("barbarian",)},
            "minion": {"items": ("cleaver",)},
        },
        notes=[{"text": "Mind the step."}],
        objectives=[{"id": "rout", "text": "Rout them."}],
        triggers=[
            when("enter", {"do": "push"}, {"do": "wound", "lp": 1}, at=[1, 2]),
            when("enter", {"do": "fall"}, {"do": "hinder"}, at=[0, 2]),
            when("enter", {"do": "wound", "lp": 99}, at=[3, 2]),
            when("enter", {"do": "spawn", "kind": "minion", "at": [3, 0]}, at=[3, 0]),
            when("noise", {"do": "open", "door": [4, 1, "E"]}, {"do": "push"}, at=[4, 0]),
            when("noise", {"do": "disarm", "slots": ["weapon", "shield"]}, at=[0, 0]),
            when("open", {"do": "push"}, {"do": "heal", "lp": 2}, door=[2, 0, "E"]),
            when("reveal", {"do": "spawn", "kind": "villain", "at": [5, 2]}, at=[4, 2]),
            when("round", {"do": "reveal", "at": [5, 0]}, round=4),
            when("eliminated", {"do": "achieve", "objective": "rout"}, tag="villain"),
        ],
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("setting", [teaching_adventure, cramped_map])
def test_a_random_game_keeps_every_promise(setting, seed):
    rng, (scenario, party) = random.Random(seed), setting()
    game, twin_game = TseuQuesT(scenario), TseuQuesT(scenario)
    match = Match.start(game, seed.to_bytes(4))
    for seat in party:
        match = match.submit(GAME_MASTER, Command("join", seat)).match
    mode, tools = MODES[seed % len(MODES)], rng.choice([0.05, 0.2, 0.45])

    for _attempt in range(ATTEMPTS):
        if rng.random() < 0.02:
            mode = rng.choice(MODES)
        viewer, command, once, offered = pick(rng, match, tools=tools)
        stored = match.dump()
        twin = Match.load(twin_game, stored)
        assert twin.save == match.save
        try:
            step = match.submit(viewer, command, mode, once)
        except Refusal as refusal:
            assert words(refusal.reason.message)
            # A tool can find that it needs a question of its own, or that the map is full.
            assert not offered or refusal.reason.code in ("answer-first", "no-room"), command
            step = None
        assert match.dump() == stored
        if step is None:
            continue
        echo = twin.submit(viewer, command, mode, once)
        assert (echo.match.save, echo.events) == (step.match.save, step.events)
        match = step.match

        assert all(event.message.key != "restarted" for event in step.events)
        assert_somebody_can_go_on(match)
        assert_nobody_shares_a_square(match)
        assert_all_can_be_said([step.events, step.label, match.prompt, match.save.tray])
        assert_all_can_be_said(match.view(GAME_MASTER, rng.choice(everyone(match))).survey)
        assert_no_secret_is_shown(rng, scenario, match, step.events)


def everyone(match):
    return ["", *match.state.figures, *match.state.lurkers]


def assert_somebody_can_go_on(match):
    if prompt := match.prompt:
        assert prompt.roll.count if prompt.roll else len(prompt.options) > 1
    elif match.state.phase != "ended":
        assert any(usable(offer) and not offer.tool for offer in match.offers(GAME_MASTER))


def assert_nobody_shares_a_square(match):
    state = match.state
    squares = [f.square for f in (*state.figures.values(), *state.lurkers.values()) if f.on_board]
    assert match.prompt or len(squares) == len(set(squares))


def assert_all_can_be_said(things):
    for message in leaves(things):
        if isinstance(message, Message):
            words(message)


def assert_no_secret_is_shown(rng, scenario, match, events):
    state, width = match.state, scenario.adventure.width
    lit = {(n % width, n // width) for n, revealed in enumerate(state.revealed) if revealed}
    viewer = rng.choice([SPECTATOR, phone(*state.party)])
    view, offers = match.view(viewer, rng.choice(everyone(match))), match.offers(viewer)
    prompt = match.prompt if match.prompt and match.prompt.seat != MASTER else None
    told = [event for event in events if event.reaches(viewer)]
    shown = list(leaves([replace(view, patches=(), props=()), offers, prompt, told]))

    assert lit.isdisjoint(lurker.square for lurker in state.lurkers.values())
    assert view.book is None
    assert all(isinstance(words(leaf), str) for leaf in shown if isinstance(leaf, Message))
    assert {leaf for leaf in shown if is_square(leaf)} <= lit
    assert state.lurkers.keys().isdisjoint(shown)
    for patch in view.patches:
        runs = (run for _style, runs in patch.floors for run in runs)
        assert {(x + n, y) for x, y, length in runs for n in range(length)} <= lit
        assert not patch.dark
        assert not any(lit.isdisjoint(sides(wall)) for wall in patch.walls)
    assert not any(lit.isdisjoint(prop.squares) for prop, _name in view.props)
    assert not any(
        door.state == "secret" or lit.isdisjoint(sides(door.edge)) for door in view.doors
    )

    def names(figures):
        return {f.name or scenario.content.sheets[f.kind].name for f in figures}

    unmet = names(state.lurkers.values()) - names(state.figures.values())
    assert unmet.isdisjoint(shown)


def is_square(thing):
    return isinstance(thing, tuple) and [type(each) for each in thing] == [int, int]


def leaves(thing):
    """Every message, square and string in a structure, whatever fields it gains later."""
    if isinstance(thing, str) or is_square(thing):
        yield thing
    elif isinstance(thing, Message):
        yield thing
        yield from leaves([value for _name, value in thing.params])
    elif isinstance(thing, Struct):
        yield from leaves(list(msgspec.structs.astuple(thing)))
    elif is_dataclass(thing):
        yield from leaves(vars(thing))
    elif isinstance(thing, Mapping):
        yield from leaves(list(thing.items()))
    elif isinstance(thing, Collection) and not isinstance(thing, range):
        for each in thing:
            yield from leaves(each)

"""Seeded random games. TQT_SEEDS=500, or a range such as 40-60, plays more of them."""

import os
import random
from functools import partial
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import adventures
from tests.dungeon.random_play import MODES, pick, usable
from tests.dungeon.secrecy import Secrecy, leaves
from tests.dungeon.stage import draw, words
from tqt.dungeon.adventure import Adventure
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.party import Carryover, Recruit
from tqt.engine.commands import REAIM, STRIKE, Command, Refusal
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER
from tqt.engine.words import Message

ATTEMPTS = 180
SEEDS = range(*map(int, os.environ.get("TQT_SEEDS", "1").split("-")))


def teaching_adventure(file, rng):
    return Scenario(msgspec.json.decode(file.read_bytes(), type=Adventure), bundled()), []


def cramped_map(rng):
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


def deathtrap(rng):
    """Every kind of trap and prop, among casters and archers who carry a bit of everything."""
    content = bundled()
    monsters = [kind for kind, s in content.sheets.items() if s.rank in ("henchman", "antagonist")]

    def loaded():
        items = ("sling", *rng.sample(sorted(content.items), 5))
        return {"items": tuple(dict.fromkeys(items)), "magic": 3, "mp": 9, "lp": 9}

    def trap(kind, x, y, **fields):
        return {"kind": kind, "at": [x, y], **fields}

    return draw(
        """
        > H . . = . m|. x
        F . . ~ . . .+. C
        . T . . . I v|y .
        - / - - - / - - ?
        L , , , , , , ,+m
        """,
        legend={"~": "abyss", "C": "chest", "L": "lever"}
        | dict(zip("xy", rng.sample(monsters, 2), strict=True)),
        sheets={kind: loaded() for kind in ("hero", "friend", "third", "villain")}
        | {"minion": {"items": ("sling", "buckler")}},
        content={
            "readings": {
                "metric": rng.choice(["manhattan", "euclidean", "chebyshev"]),
                "monsters_fumble": rng.random() < 0.8,
                "open_hands": rng.random() < 0.2,
            }
        },
        doors=[
            {"edge": [6, 1, "E"]},
            {"edge": [1, 2, "S"], "state": "open"},
            {"edge": [5, 2, "S"], "state": "open"},
            {"edge": [8, 2, "S"], "state": "secret"},
            {"edge": [7, 3, "E"], "lever": [0, 3]},
        ],
        rubble=[[6, 0, "E"]] if rng.random() < 0.3 else [],
        traps=[
            trap("pit", 2, 0),
            trap("deep_pit", 2, 2),
            trap("rock", 4, 1, also=[[4, 2]]),
            trap("spear", 1, 1),
            trap("spear", 8, 1),
            trap("axe", 1, 2, side="S"),
            trap("axe", 5, 0),
            trap("arrow", 3, 3, also=[[4, 3], [5, 3]]),
            trap("magic", 2, 1, then=[{"do": "forget"}, {"do": "push"}, {"do": "drain", "mp": 1}]),
            trap("magic", 7, 1),
        ],
        treasures=[
            {"at": [8, 1], "then": [{"do": "give", "item": "liquid_silver"}]},
            {"at": [3, 0], "then": [{"do": "gold", "coins": 77}]},
        ],
        hoards=[[0, 0], [7, 0]],
        lethal_abyss=rng.random() < 0.3,
    )


def campaign(rng):
    """The deathtrap again, for addicts who come straight from another adventure."""
    scenario, party = deathtrap(rng)
    spells = [id for id, spell in scenario.content.spells.items() if spell.element != "chaos"]
    carried = Carryover(tuple(rng.sample(spells, 4)), jammed=("sling",))
    recruits = [
        Recruit(
            kind,
            lp=rng.randint(4, 9),
            mp=rng.randint(4, 9),
            items=(*scenario.content.sheets[kind].items, "liquid_silver"),
            craving=craving,
            carryover=carryover,
        )
        for kind, craving, carryover in zip(
            party, rng.sample([1, -2, -6], 3), (carried, Carryover(), Carryover()), strict=True
        )
    ]
    rng.shuffle(recruits)
    return replace(scenario, party=tuple(recruits), switches=("liquid_silver",)), []


BUNDLED = sorted((Path(adventures.__file__).parent / "bundled").glob("*.json"))
SETTINGS = {file.stem: partial(teaching_adventure, file) for file in BUNDLED}
SETTINGS |= {"cramped": cramped_map, "deathtrap": deathtrap, "campaign": campaign}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("setting", SETTINGS)
def test_a_random_game_keeps_every_promise(setting, seed):
    rng = random.Random(f"{setting} {seed}")
    scenario, party = SETTINGS[setting](rng)
    secrecy = Secrecy(scenario)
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
            excuses = ["answer-first", "no-room"]
            # An amendment is refused if it would lose the question at which an override was made.
            action = match.save.pending or match.save.last
            if command.verb in (STRIKE, REAIM) and action and action.script.overrides:
                excuses.append("too-late")
            assert not offered or refusal.reason.code in excuses, command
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
        assert_the_campaign_can_read_it(scenario, match)
        secrecy.check(match, step.events, rng.choice(everyone(match)))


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


def assert_the_campaign_can_read_it(scenario, match):
    state = match.state
    for kind, home in aftermath(scenario, state).party.items():
        if (state.phase, state.turn, home.status) == (
            "playing",
            kind,
            "on_board",
        ) and not match.prompt:
            assert home.face, f"{kind} got out of the Addiction Test"


def assert_all_can_be_said(things):
    for message in leaves(things):
        if isinstance(message, Message):
            words(message)

"""Seeded random games. TQT_SEEDS=500, or a range such as 40-60, plays more of them."""

import os
import random
from collections import Counter
from functools import partial
from itertools import product

import pytest
from msgspec.structs import replace

from tests.support.adventures.random_boxes import with_cards_retired, with_random_fumbles
from tests.support.dungeon import random_forms
from tests.support.dungeon.invariants import Change, invariants
from tests.support.dungeon.random_games import (
    BUNDLED,
    SETTINGS,
    cramped_map,
    start,
)
from tests.support.dungeon.random_play import MODES, pick, some_switches, usable
from tests.support.dungeon.secrecy import Secrecy, leaves
from tests.support.dungeon.special.random_cards import random_cards
from tests.support.dungeon.stage import phone, words
from tests.support.tables.open_screens import OpenScreens
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.special_actions import on_guard
from tqt.dungeon.rules.switches import SWITCHES, rules_for
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.dungeon.screens import present
from tqt.dungeon.screens.controls import MENUS
from tqt.engine.commands import REAIM, STRIKE, Command, Offer, Refusal
from tqt.engine.match import Match
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR
from tqt.engine.words import Message, term
from tqt.tables.publishing.rendering import render, render_line

ATTEMPTS = 180
LOOKS = 0.1
BOOK_MENUS = "finds", "pack", "fumbles", "monsters", "prepare-monsters", "traps", "prepare-trap"
INVARIANTS = invariants()
SEEDS = range(*map(int, os.environ.get("TQT_SEEDS", "1").split("-")))


OPTIONAL_PROMPTS = {
    *("drunk", "high", "rummage", "decipher"),
    *("affinity", "risk-fire", "risk-ice", "risk-lightning", "risk-toxin", "poisoned", "diseased"),
    *("downed", "holy_water", "holy_pips"),
    *("initiative", "impose", "charge", "rerolled", "who-is-hit", "chant", "learn", "consent"),
    *("addiction", "anxiety", "surrender", "fate", "heroic?", "heroic_dice"),
    *("reroll", "reroll-which", "epic_dodge", "resist", "counter_spell"),
    *("order", "cut_in"),
    *("reinforce", on_guard.AFAR, on_guard.BESIDE),
    "run",
}


@pytest.mark.parametrize(
    ("setting", "seed"), [("book", 0), ("book-campaign", 1), ("following-everything", 2)]
)
def test_a_short_random_game_with_miniatures_keeps_every_promise(setting, seed):
    assert play(setting, seed, attempts=50).verbs.keys() > {"begin", "answer"}


@pytest.mark.parametrize("seed", range(2))
def test_a_short_game_of_random_special_rules_neither_crashes_nor_hangs_nor_leaks(seed):
    assert play("special-rules", seed, attempts=40).commands


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1000, 1010))
def test_a_long_game_of_random_special_rules_neither_crashes_nor_hangs_nor_leaks(seed):
    assert play("special-rules", seed, attempts=120).commands


@pytest.mark.slow
@pytest.mark.parametrize("table", ["screen", "following", "book"])
@pytest.mark.parametrize("seed", [SEEDS.stop, *SEEDS])
def test_nor_does_a_game_with_random_rules_on_cards(monkeypatch, table, seed):
    setting = f"{table}-card-rules"
    monkeypatch.setitem(SETTINGS, setting, partial(random_cards, has_map=table != "book"))
    assert play(setting, seed, attempts=80).commands


@pytest.mark.slow
@pytest.mark.parametrize("change", [with_random_fumbles, with_cards_retired])
@pytest.mark.parametrize("base", ["everything", "book-everything"])
@pytest.mark.parametrize("seed", SEEDS)
def test_nor_does_one_with_edited_fumbles_or_retired_cards(monkeypatch, change, base, seed):
    monkeypatch.setitem(SETTINGS, base, partial(change, SETTINGS[base]))
    assert play(base, seed, attempts=100).commands


def test_a_form_with_no_sample_entries_fails_the_game():
    offer = Offer("novelty", "", "ew", term("Novelty"), fields=("text",))

    with pytest.raises(AssertionError, match="novelty has fields"):
        random_forms.filled(random.Random(0), offer, None)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("setting", SETTINGS)
def test_a_random_game_keeps_every_promise(setting, seed):
    # There are many bundled adventures, so each gets a short game unless more seeds are asked for.
    brief = len(SEEDS) == 1 and setting in {file.stem for file in BUNDLED}
    assert play(setting, seed, attempts=50 if brief else ATTEMPTS).commands


@pytest.mark.slow
@pytest.mark.skipif(len(SEEDS) < 30, reason="needs TQT_SEEDS=30 or more")
def test_random_games_reach_every_optional_verb_and_question():
    reached = Reached()
    for seed, setting in product(SEEDS, ("campaign", "arena", "everything", "wake", "book")):
        play(setting, seed, reached, attempts=300, looks=0)
    assert reached.missing() == ([], [])


@pytest.mark.slow
def test_the_switches_drawn_are_valid_and_leave_none_out():
    drawn = [some_switches(random.Random(seed), 0.5) for seed in range(40)]
    for switches in drawn:
        TseuQuesT(replace(cramped_map(None)[0], switches=switches))
    assert set().union(*drawn) == set(SWITCHES)


class Reached:
    def __init__(self):
        self.commands, self.verbs, self.prompts = 0, Counter(), Counter()

    def missing(self):
        used = {hook for rule in rules_for(SWITCHES) for hook, _handler in rule.handlers}
        verbs = {hook.name for hook in used if hook is hooks.verb(hook.name)}
        assert "on_guard" in verbs
        asked = {name for key in self.prompts for name in (key, key.rpartition("-")[0])}
        # The EW can lift an urge in about one random state in a thousand.
        return sorted(verbs - {"excuse", *self.verbs}), sorted(OPTIONAL_PROMPTS - asked)


def lessons(rng, match):
    """The EW's commands that give each adventurer a random share of the skills."""
    offers = [offer for offer in match.offers(GAME_MASTER) if offer.verb == "teach"]
    return [
        Command("teach", offer.subject, value=skill)
        for offer, share in ((offer, rng.choice([0.2, 0.6, 0.9])) for offer in offers)
        for skill in offer.values
        if rng.random() < share and skill not in KNOWN[match.state.figures[offer.subject]]
    ]


def play(setting, seed, reached=None, *, attempts=ATTEMPTS, looks=LOOKS):
    """`looks` is the share of commands that get the dear checks. It does not change the game."""
    rng, glance = random.Random(f"{setting} {seed}"), random.Random(seed)
    reached, tried, taught = reached or Reached(), Counter(), False
    match = start(setting, seed, rng)
    scenario = match.game.scenario
    screens = OpenScreens(present, seed)
    secrecy, twin_game = Secrecy(scenario), TseuQuesT(scenario)
    mode, tools = rng.choice(MODES), rng.choice([0.03, 0.03, 0.1, 0.3])

    for _attempt in range(attempts):
        if not taught and match.state.phase == "playing" and not match.prompt:
            taught = True
            for lesson in lessons(rng, match):
                match = match.submit(GAME_MASTER, lesson, mode).match
            # Initiative in the first round must be called for before anybody acts.
            calls = [o for o in match.offers(GAME_MASTER) if o.verb == "initiative" and usable(o)]
            if calls and rng.random() < 0.4:
                call = Command("initiative", rng.choice(calls).subject)
                match = match.submit(GAME_MASTER, call, mode).match
        if match.prompt:
            reached.prompts[match.prompt.key.partition("#")[0]] += 1
        if rng.random() < 0.02:
            mode = rng.choice(MODES)
        viewer, command, once, offered = pick(rng, match, tools=tools, nonsense=0.1, tried=tried)
        stored = match.dump()
        twin = Match.load(twin_game, stored)
        assert twin.save == match.save
        try:
            step = match.submit(viewer, command, mode, once)
        except Refusal as refusal:
            assert words(refusal.reason.message)
            # A tool can find that it needs a question of its own, or that the map is full.
            excuses = ["answer-first", "no-room", *random_forms.EXCUSES]
            # An amendment is refused if it would lose the question at which an override was made.
            action = match.save.pending or match.save.last
            if command.verb in (STRIKE, REAIM) and action and action.script.overrides:
                excuses.append("too-late")
            assert not offered or refusal.reason.code in excuses, command
            step = None
        assert match.dump() == stored
        if step is None:
            continue
        change = Change(match, command, step.match, step.events)
        match, verb = step.match, command.verb.partition(":")[0]
        tried[verb] += 1
        reached.commands += 1
        reached.verbs[verb] += 1

        assert all(event.message.key != "restarted" for event in step.events)
        assert_somebody_can_go_on(match)
        for invariant in INVARIANTS:
            invariant(change)
        assert_all_can_be_said([step.events, step.label, match.prompt, match.save.tray])
        assert_the_campaign_can_read_it(scenario, match)
        secrecy.check_the_news(match, step.events)
        screens.assert_patched_as_if_built_afresh(match, twin_game, everyone(match), menus(match))
        if glance.random() < looks:
            seen = [match.view(viewer) for viewer in (GAME_MASTER, SPECTATOR)]
            afresh = Match(TseuQuesT(scenario), match.save)
            assert seen == [afresh.view(viewer) for viewer in (GAME_MASTER, SPECTATOR)]
            echo = twin.submit(viewer, command, mode, once)
            assert (echo.match.save, echo.events) == (match.save, step.events)
            assert_all_can_be_said(match.view(GAME_MASTER, glance.choice(everyone(match))).survey)
            secrecy.check(match, step.events, glance.choice(everyone(match)))
            assert_the_screens_can_be_drawn(glance, match, step.events)
            assert_the_odds_are_chances_or_absent(glance, match)
    return reached


def everyone(match):
    return ["", *match.state.figures, *match.state.hidden_monsters]


def offers_of_all(match):
    return match.offers(phone(MASTER, *match.state.party))


def menus(match):
    """With miniatures, an offer that has targets or chips also has a menu."""
    if not match.view(SPECTATOR).miniatures:
        return list(MENUS)
    aimed = [
        each for each in offers_of_all(match) if not each.barred and (each.chips or each.aimed)
    ]
    return [*MENUS, *BOOK_MENUS, *(f"aim/{each.subject}/{each.verb}/" for each in aimed)]


def assert_the_odds_are_chances_or_absent(rng, match):
    offers = [each for each in offers_of_all(match) if each.aimed or each.verb.startswith("cast:")]
    offers = [offer for offer in offers if usable(offer)]
    for offer in rng.sample(offers, min(3, len(offers))):
        target = rng.choice(list(offer.values or match.state.figures))
        odds = Window(match, phone(MASTER, offer.seat)).odds()
        if forecast := odds.of(offer.subject, offer.verb, target):
            assert 0 <= forecast.odds.kill <= forecast.odds.wound <= 1


def assert_somebody_can_go_on(match):
    if prompt := match.prompt:
        # An adventure's own question, or its shop, is put even if it has only one answer.
        fewest = 1 if prompt.key.startswith(("question", "shop")) else 0 if prompt.letters else 2
        assert prompt.roll.count if prompt.roll else len(prompt.options) >= fewest
    elif match.state.phase != "ended":
        assert any(usable(offer) and not offer.tool for offer in match.offers(GAME_MASTER))


def assert_the_screens_can_be_drawn(rng, match, events):
    phones = (
        [(phone(seat), "phone") for seat in rng.sample(match.state.party, 1)]
        if match.state.party
        else []
    )
    for viewer, role in [(GAME_MASTER, "master"), (SPECTATOR, "tv"), *phones]:
        selection = Selection(role, rng.choice(everyone(match)), rng.choice(["", *menus(match)]))
        for fragment in present(Window(match, viewer), selection).fragments:
            assert fragment.id in render(fragment, "en")
    assert all(render_line(event, "en") for event in events)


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

"""Random games in which the EW keeps changing the map. TQT_SEEDS=40 plays more of them."""

import os
import random

import pytest

from tests.support.dungeon.invariants import Change, invariants
from tests.support.dungeon.random_games import start
from tests.support.dungeon.random_play import MODES, pick
from tests.support.dungeon.stage import words
from tests.support.tables.open_screens import OpenScreens
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.map_editing import soundness
from tqt.dungeon.map_editing.map_tools import PIECES, SUBJECT
from tqt.dungeon.model.adventure import TRAP_NAMES
from tqt.dungeon.model.grid import sides
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.screens import present
from tqt.engine.commands import Command, Refusal
from tqt.engine.seats import GAME_MASTER, SPECTATOR

pytestmark = pytest.mark.slow

SEEDS = range(*map(int, os.environ.get("TQT_SEEDS", "1").split("-")))


def an_edit(rng, scene):
    a, piece = scene.adventure, rng.choice(list(PIECES))
    places = {
        "door": [door.edge for door in a.doors],
        "wall": sorted(e for e in scene.board.walls if set(sides(e)) <= scene.board.marks.keys()),
        "prop": [prop.at for prop in (*a.props, *scene.new_props())],
        "trap": [(trap.id,) for trap in a.traps],
        "treasure": [treasure.at for treasure in a.treasures],
        "note": [at for note in a.notes for at in note.at],
    }[piece]
    action = rng.choice(["add", "add", "move", "move", "remove"]) if places else "add"
    fields = {
        "door": {"state": rng.choice(["open", "closed", "secret"])},
        "prop": {"kind": rng.choice([*scene.content.props, *["chest"] * 9]), "width": "1112"},
        "trap": {"kind": rng.choice(list(TRAP_NAMES))},
        "treasure": {"gold": "5", "kept": rng.choice(["hidden", "chest"])},
        "note": {"text": "Look up."},
    }.get(piece, {})
    if "width" in fields:
        fields["width"] = rng.choice(fields["width"])
    if action != "add":
        fields = {"origin": " ".join(map(str, rng.choice(places)))}
    on_edge = piece in ("door", "wall") or (piece == "trap" and rng.random() < 0.3)
    if on_edge and action != "remove":
        fields["side"] = rng.choice("NESW")
    square = None if action == "remove" else rng.choice(list(scene.board.marks))
    return Command(f"{action}_piece:{piece}", SUBJECT, square=square, fields=tuple(fields.items()))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("setting", ["cramped", "deathtrap", "everything", "following-campaign"])
def test_a_game_goes_on_whatever_is_done_to_its_map(setting, seed):
    rng = random.Random(f"edits {setting} {seed}")
    match, mode, edits = start(setting, seed, rng), rng.choice(MODES), 0
    screens, twin = OpenScreens(present, seed), TseuQuesT(match.game.scenario)
    for _attempt in range(220):
        viewer, command, once, _offered = pick(rng, match, tools=0.03, nonsense=0)
        editing = match.state.phase == "playing" and rng.random() < 0.4
        if editing:
            viewer, command = GAME_MASTER, an_edit(rng, Scene(match.game._setting, match.state))
        try:
            step = match.submit(viewer, command, mode, once)
        except Refusal as refusal:
            assert words(refusal.reason.message)
            continue
        change = Change(match, command, step.match, step.events)
        match, edits = step.match, edits + editing
        assert all(
            event.message.key != "restarted" and words(event.message) for event in step.events
        )
        for invariant in invariants():
            invariant(change)
        assert_the_state_fits_the_map(change.scene)
        if editing:
            assert_the_party_is_told_only_of_what_it_sees(change)
        screens.assert_patched_as_if_built_afresh(match, twin, ["", *match.state.figures], [""])
    assert edits


def assert_the_state_fits_the_map(scene):
    assert list(scene.state.doors) == list(scene.board.doors)
    assert {trap.id for trap in scene.known_traps()} <= scene.board.traps.keys()
    faults = soundness.faults(scene.setting.adventure, scene.content, scene.state)
    assert list(map(words, faults)) == []


def assert_the_party_is_told_only_of_what_it_sees(change):
    told = any(event.reaches(SPECTATOR) for event in change.events)
    assert told == (change.before.view(SPECTATOR) != change.match.view(SPECTATOR)), change.command

"""With no board to tap, whatever a figure may do must have a button."""

import os
import re
from contextlib import suppress
from random import Random

import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.random_play import pick, some_switches, usable
from tests.support.dungeon.stage import phone
from tqt.dungeon.screens import present
from tqt.engine.commands import Refusal
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER
from tqt.tables.publishing.rendering import render

SEEDS = int(os.environ.get("TQT_SEEDS", 2))


def buttons(match, viewer, selected):
    """The data of each control that sends a command, in every menu that can be opened."""
    window, menus = Window(match, viewer), [""]
    for menu in menus:
        selection = Selection("master" if viewer.is_master else "phone", selected, menu)
        html = "".join(render(each, "en") for each in present(window, selection).fragments)
        for tag in re.findall(r"<(?:button|select|input|form)[^>]*>", html):
            data = dict(re.findall(r'data-(\w+)(?:="([^"]*)")?', tag))
            if "arm" in data:
                value = data.get("value", data.get("number", ""))
                data = {"menu": f"aim/{data.get('subject', '')}/{data['verb']}/{value}"}
            if "verb" in data:
                yield data
            elif data.get("menu", "") not in menus:
                menus.append(data["menu"])


def without_a_button(match, viewer, figure):
    found = list(buttons(match, viewer, figure))
    for offer in filter(usable, match.offers(viewer, figure)):
        own = [b for b in found if (b["verb"], b.get("subject")) == (offer.verb, figure)]
        values = {b.get("value", b.get("number")) for b in own}
        if offer.tool:
            continue
        if not own or not values >= {str(value) for value in offer.values or ()}:
            yield offer.verb
        elif offer.squares and not all("square" in each for each in own):
            yield f"{offer.verb} has no target"


@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_action_of_a_random_game_has_a_button(seed):
    rng = Random(seed)
    switches = some_switches(rng, 0.8 if seed else 0)
    stage = BookStage("wizard ranger dwarf", switches=switches, mode="app")
    stage.do("deal")
    for kind in ("orc", "hexer", "bone_archer", "lich"):
        stage.bring(kind)
    missing, looked = set(), 0
    for turn in range(60):
        attempt = pick(rng, stage.match, tools=0.1, nonsense=0)
        with suppress(Refusal):
            stage.send(attempt.viewer, attempt.command)
        state = stage.state
        if turn % 6 or stage.prompt or state.phase != "playing" or state.passed:
            continue
        figure = rng.choice([each for each in state.figures.values() if each.on_board])
        viewer = phone(figure.seat) if figure.friendly and rng.random() < 0.6 else GAME_MASTER
        missing.update(without_a_button(stage.match, viewer, figure.id))
        looked += 1
    assert looked
    assert not missing

"""Every screen can be drawn at every moment of a random game, with a way to take each offer."""

import random

import pytest

from adventures import library
from tests.support.dungeon.random_play import pick, usable
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.screens import present
from tqt.dungeon.screens.controls import MENUS
from tqt.engine.commands import Command, Refusal
from tqt.engine.match import Match
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR, Viewer
from tqt.tables.publishing.rendering import render, render_line

PARTY = ("wizard", "witch", "ranger", "barbarian")


def draw(match, viewer, role, selected=""):
    """Every fragment of a screen, with each of its menus open in turn."""
    screens = (present(Window(match, viewer), Selection(role, selected, menu)) for menu in MENUS)
    fragments = dict.fromkeys(fragment for screen in screens for fragment in screen.fragments)
    return "".join(render(fragment, "en") for fragment in fragments)


@pytest.mark.parametrize(
    "entry",
    [
        pytest.param(entry, id=entry.id, marks=() if entry.id == "0-a" else pytest.mark.slow)
        for entry in library.bundled()
    ],
)
def test_each_action_on_offer_has_something_to_tap(entry):
    rng = random.Random(entry.id)
    match = Match.start(TseuQuesT(Scenario(entry.adventure, bundled())), b"screens")
    for seat in PARTY:
        match = match.submit(GAME_MASTER, Command("join", seat)).match
    phone = Viewer(frozenset(PARTY))
    # The teaching adventures have most kinds of action between them, and the rest get a glance.
    for _attempt in range(100 if entry.id.startswith("0-") else 25):
        viewer, command, once, _offered = pick(rng, match, nonsense=0)
        try:
            step = match.submit(viewer, command, "app", once)
        except Refusal:
            continue
        match, state = step.match, step.match.state
        assert all(render_line(event, "en") for event in step.events)
        selected = rng.choice(["", *state.figures, *state.hidden_monsters])
        assert draw(match, SPECTATOR, "tv")
        assert draw(match, phone, "phone", selected)
        master = draw(match, GAME_MASTER, "master", selected)
        if state.turn == MASTER and not state.passed:
            html, offers = master, match.offers(GAME_MASTER, selected)
        else:
            active = match.view(phone).active
            html, offers = draw(match, phone, "phone"), match.offers(phone, active)
        if html is master and match.view(GAME_MASTER).following:
            # There the EW walks a figure by dragging it.
            offers = [offer for offer in offers if offer.verb != "step"]
        for offer in filter(usable, offers):
            # With miniatures a button may first open the list of targets.
            controls = f'data-verb="{offer.verb}"', f'data-menu="aim/{offer.subject}/{offer.verb}/'
            if offer.verb == "leave":
                controls += ('data-menu="leave"',)
            assert offer.tool or any(each in html for each in controls), offer

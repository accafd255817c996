"""A translated message is no use if a page shows it without asking for the translation."""

from itertools import count

import pytest

from adventures.lab import subjects
from tests.support.clients import Visitor
from tests.support.english import english_in
from tests.support.routes import ROUTES
from tqt.accounts.models import Account
from tqt.dungeon import content
from tqt.dungeon.screens.controls import MENUS
from tqt.engine import bots
from tqt.engine.lab import games
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.tables.games import GAMES
from tqt.tables.publishing.rendering import render, render_line

SPANISH = {"Accept-Language": "es-AR,es;q=0.9,en;q=0.5"}


def test_the_search_finds_english():
    page = '<p title="Goblin Boss">Rondas</p><b>Hay una torch of the dead</b><i>3 · Skeleton</i>'
    assert english_in(page) == {"Goblin Boss", "Hay una torch of the dead", "3 · Skeleton"}


def test_a_device_starts_in_its_browsers_language_and_keeps_its_choice(server):
    visitor = Visitor(server)
    visitor.http.headers.update(SPANISH)
    assert '<html lang="es">' in visitor.get("/login/").text
    visitor.post("/language/", {"language": "en"})
    assert '<html lang="en">' in visitor.get("/login/").text


@pytest.mark.slow
def test_no_page_has_english_left(server, paths):
    left = {}
    for name, (method, allowed) in ROUTES.items():
        page = server.warlock.http.get(paths[name], headers=SPANISH)
        if method == "get" and "html" in page.headers["content-type"]:
            whole = allowed and "<html" in page.text
            assert '<html lang="es">' in page.text or not whole, name
            # That title was made in English, and is the account's own text.
            left[name] = english_in(page.text.replace("Copy of Mox&#x27;s Mansion", ""))
    assert [(name, text) for name, texts in left.items() for text in texts] == []


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("adventure", "rules"), [("0-b", "heroic"), ("3-a", "house"), ("mountain", "house")]
)
def test_no_screen_of_a_game_has_english_left(adventure, rules, monkeypatch):
    subject = subjects.find(Account.first(), adventure, content.bundled())
    kind = GAMES["questcards" if subject.is_quest else "tseuquest"]
    shown, steps, play_out = set(), count(), games.play_out

    def look(step):
        shown.update(render_line(event, "es") for event in step.events)
        if (number := next(steps)) % 5 and not step.match.prompt:
            return
        seats = [seat.id for seat in step.match.game.seats(step.match.state) if seat.playing]
        seat, menu = seats[number % len(seats)], ["", *MENUS][number % (len(MENUS) + 1)]
        for window, selection in (
            (Window(step.match, GAME_MASTER), Selection("master", seat, menu)),
            (bots.window_of(step.match, seat), Selection("phone", menu=menu)),
            (Window(step.match, SPECTATOR), Selection("tv")),
        ):
            shown.update(render(part, "es") for part in kind.present(window, selection).fragments)

    def watched(match, players, _most_rounds, watch):
        return play_out(match, players, 10, lambda step: look(step) or watch(step))

    monkeypatch.setattr(games, "play_out", watched)
    subject.experiment(rules).play(1)
    assert len(shown) > 100
    assert set().union(*map(english_in, shown)) == set()

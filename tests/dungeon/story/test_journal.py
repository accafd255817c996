"""What the journal takes from a log."""

from msgspec.structs import replace

from tests.support.dungeon.stage import Stage
from tqt.dungeon.screens.journal import journal
from tqt.engine.screen import Window
from tqt.engine.seats import SPECTATOR
from tqt.tables.publishing.rendering import render


def test_a_log_from_before_there_were_cards_has_a_journal_too():
    stage = Stage(
        "H . m",
        intro="It was a dark night.",
        notes=[{"text": "The key is in the soup."}],
        objectives=[{"id": "a", "text": "Eat."}],
    )
    stage.do("tell", value=0)
    stage.do("score", value="a")
    old = [replace(event, card=None) for event in stage.events]
    html = render(journal(Window(stage.match, SPECTATOR), old), "en")
    told = ("It was a dark night.", "Round 1", "The key is in the soup.", "achieved: Eat.")
    places = [html.index(each) for each in told]
    assert places == sorted(places)
    assert "Revealed" not in html

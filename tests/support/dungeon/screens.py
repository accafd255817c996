"""The text that a stage shows on somebody's screen."""

import re
from html import unescape

from tests.support.dungeon.stage import phone
from tqt.dungeon.screens import present
from tqt.engine.screen import Selection, Window
from tqt.tables.publishing.rendering import render

HERO = phone("hero")


def screen(stage, viewer=HERO, selected="", menu="", section=""):
    """Each fragment's text."""
    role = "master" if viewer.is_master else "phone" if viewer.seats else "tv"
    selection = Selection(role, selected, menu, section)
    fragments = present(Window(stage.match, viewer), selection).fragments
    return {f.id: " ".join(re.sub("<[^>]*>", " ", render(f, "en")).split()) for f in fragments}


def quoted(*args, **options):
    return {id: text for id, text in screen(*args, **options).items() if "%" in text}


def shown(stage, viewer, menu="", parent=None):
    """The HTML of the whole screen, or of the fragments in one of its slots."""
    selection = Selection("master" if viewer.is_master else "phone", "", menu)
    fragments = present(Window(stage.match, viewer), selection).fragments
    return unescape("".join(render(f, "en") for f in fragments if parent in (None, f.parent)))

"""Fragments and log lines as HTML."""

import re
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache

from django.template import Context, Engine
from django.utils import translation
from msgspec import Struct

from tqt.engine.events import Event
from tqt.engine.screen import Fragment
from tqt.engine.seats import Viewer
from tqt.engine.words import Message, speak
from tqt.tables.personas import Names
from tqt.tables.publishing import own_names

_BETWEEN_TAGS = re.compile(r"(?<=>)\n\s*(?=<)")
_INDENT = re.compile(r"\s*\n\s*")


class Element(Struct, frozen=True, gc=False):
    id: str
    parent: str
    html: str


@lru_cache(maxsize=2048)
def element(fragment: Fragment, language: str, names: Names) -> Element:
    """Buttons, hints and dials come back again and again, at this table and at others."""
    template = Engine.get_default().get_template(fragment.template)
    # Localised numbers would put commas into SVG coordinates.
    context = Context({"id": fragment.id, "it": fragment.data}, use_l10n=False)
    with _speaking(language), own_names.using(names):
        html = template.render(context).strip()
    return Element(fragment.id, fragment.parent, _INDENT.sub(" ", _BETWEEN_TAGS.sub("", html)))


def render(fragment: Fragment, language: str, names: Names = ()) -> str:
    return element(fragment, language, names).html


def render_once(fragment: Fragment, language: str, names: Names = ()) -> str:
    """For one that is too large to keep."""
    return element.__wrapped__(fragment, language, names).html


def render_line(event: Event, language: str, names: Names = ()) -> str:
    return render(Fragment("", "log", "tables/line.html", event), language, names)


def log_lines(
    events: Iterable[Event], viewer: Viewer, language: str, names: Names = ()
) -> list[str]:
    return [render_line(event, language, names) for event in events if event.reaches(viewer)]


def words(message: Message, language: str, names: Names = ()) -> str:
    with _speaking(language), own_names.using(names):
        return speak(message, own_names.translator())


def _speaking(language: str) -> AbstractContextManager[None]:
    return (
        nullcontext() if translation.get_language() == language else translation.override(language)
    )

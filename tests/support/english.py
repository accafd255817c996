"""Finds what was left in English on a Spanish page."""

import re
from functools import cache
from html.parser import HTMLParser

from tqt.devtools import catalogues

SPOKEN = ("title", "aria-label", "alt", "placeholder", "hx-confirm")
VERBATIM = ("script", "style", "textarea", "code")
COMMON = re.compile(r"\b(the|and|of|with|is|your|from|for)\b", re.IGNORECASE)


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._inside = [], ""

    def handle_starttag(self, tag, attrs):
        self._inside = tag
        self.texts += [value for name, value in attrs if name in SPOKEN and value]

    def handle_endtag(self, tag):
        self._inside = ""

    def handle_data(self, data):
        if self._inside not in VERBATIM:
            self.texts.append(data)


@cache
def _only_english():
    known = catalogues.translations("es")
    spanish = {text.lower() for text in known.values() if isinstance(text, str)}
    return {text for text, _ in known if isinstance(text, str) and text.lower() not in spanish}


def english_in(html):
    """Each text that is a whole English message, or has a common English word in it."""
    reader = _Reader()
    reader.feed(html)
    return {
        text.strip()
        for text in reader.texts
        if COMMON.search(text)
        or any(part.strip() in _only_english() for part in (text, *re.split("[,:·()«»]", text)))
    }

"""`make messages`: updates the catalogues in tqt/locale/ from the source, and compiles them.

It needs no GNU gettext. A message belongs to the first catalogue that uses it.
"""

import json
import sys
import tomllib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, extract, mofile, pofile
from django.conf import settings
from django.utils.translation import templatize

ROOT = Path(__file__).resolve().parents[2]
LOCALE = ROOT / "tqt" / "locale"
PLURALS = {"es": "nplurals=2; plural=(n != 1);"}
"""For each language but English."""
SOURCES = {
    "cards": ("tqt/dungeon/content/*.toml", "tqt/questcards/content/*.toml"),
    "dungeon": ("tqt/engine/**/*.py", "tqt/dungeon/**/*.py", "templates/dungeon/**/*.html"),
    "questcards": ("tqt/questcards/**/*.py", "templates/questcards/**/*.html"),
    "workshop": ("adventures/**/*.py", "adventures/lab/*.toml", "templates/adventures/**/*.html"),
    "site": ("tqt/**/*.py", "campaigns/**/*.py", "templates/**/*.html"),
    "story": (
        "adventures/bundled/**/*.json",
        "adventures/bundled/*.toml",
        "adventures/cookbook/*.json",
    ),
}
PROSE = {
    *("name", "text", "about", "title", "teaser", "intro", "instructions"),
    *("epilogue", "epilogue_won", "epilogue_lost", "label", "question", "reason", "hint"),
}
"""The keys whose values people read. A key that only refers to a name is never translated."""
KEYWORDS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop", "lazy")),
    **dict.fromkeys(("ngettext", "ngettext_lazy"), (1, 2)),
    **dict.fromkeys(("pgettext", "pgettext_lazy", "pgettext_noop"), ((1, "c"), 2)),
}


Text = Any
"""A string, or a tuple of its singular and plural forms."""
Key = tuple[Text, str | None]
"""A message and its context."""
Users = dict[Key, dict[str, None]]


def _prose(data: object, key: str = "") -> Iterator[Key]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _prose(value, name)
    elif isinstance(data, list):
        for value in data:
            yield from _prose(value, key)
    elif key in PROSE and isinstance(data, str) and data:
        yield data, None


def _messages(path: Path) -> Iterable[Key]:
    text = path.read_text(encoding="utf-8")
    if path.suffix in (".json", ".toml"):
        return _prose((json if path.suffix == ".json" else tomllib).loads(text))
    if path.suffix == ".html":
        # What is left of a template is no longer indented as Python must be.
        text = "\n".join(line.lstrip() for line in templatize(text).splitlines())
    found = extract.extract("python", BytesIO(text.encode()), KEYWORDS)
    return ((message, context) for _line, message, _comments, context in found)


def wanted() -> dict[str, Users]:
    """For each catalogue, its messages and the files that use them."""
    catalogues: dict[str, Users] = {name: {} for name in SOURCES}
    homes: dict[Key, str] = {}
    read: set[Path] = set()
    for name, patterns in SOURCES.items():
        for path in (p for pattern in patterns for p in sorted(ROOT.glob(pattern))):
            if path in read or "migrations" in path.parts:
                continue
            read.add(path)
            for message, context in _messages(path):
                home = homes.setdefault((message, context), name)
                users = catalogues[home].setdefault((message, context), {})
                users[path.relative_to(ROOT).as_posix()] = None
    return catalogues


def path_of(name: str, language: str) -> Path:
    return LOCALE / name / language / "LC_MESSAGES" / "django.po"


def stored(name: str, language: str) -> Catalog:
    path = path_of(name, language)
    return pofile.read_po(BytesIO(path.read_bytes() if path.exists() else b""), language)


def translations(language: str) -> dict[Key, Text]:
    """By message and context, whichever catalogue holds it."""
    every = (message for name in SOURCES for message in stored(name, language) if message.id)
    return {(m.id, m.context): m.string for m in every if not m.fuzzy}


def is_translated(string: Text) -> bool:
    return bool(string) and all(string if isinstance(string, tuple) else [string])


def _write(name: str, language: str, messages: Users, known: dict[Key, Text]) -> None:
    catalogue = Catalog()
    for (message, context), users in messages.items():
        string = known.get((message, context), "")
        entry = catalogue.add(message, string, [(next(iter(users)), 0)], context=context)
        entry.flags.clear()
    body = BytesIO()
    pofile.write_po(body, catalogue, width=0, omit_header=True)
    path = path_of(name, language)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Our own header has no dates, so only a changed message changes the files.
    path.write_bytes(
        '# A model made this translation.\nmsgid ""\nmsgstr ""\n'
        f'"Language: {language}\\n"\n'
        '"Content-Type: text/plain; charset=UTF-8\\n"\n'
        f'"Plural-Forms: {PLURALS[language]}\\n"\n\n'.encode()
        + body.getvalue().rstrip()
        + b"\n"
    )
    path.with_suffix(".mo").write_bytes(compiled(name, language))


def compiled(name: str, language: str) -> bytes:
    catalogue, output = stored(name, language), BytesIO()
    catalogue.creation_date = catalogue.revision_date = datetime(2026, 1, 1, tzinfo=UTC)
    mofile.write_mo(output, catalogue)
    return output.getvalue()


def main() -> bool:
    settings.configure()
    missing, catalogues = 0, wanted()
    for language in PLURALS:
        known = translations(language)
        for name, messages in catalogues.items():
            _write(name, language, messages, known)
            if blank := sum(not is_translated(known.get(key)) for key in messages):
                print(f"{path_of(name, language).relative_to(ROOT)}: {blank} to translate")
            missing += blank
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())

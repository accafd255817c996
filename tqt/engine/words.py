"""Words as data. Rules emit messages; they become text, in the reader's language, when shown."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Protocol

from msgspec import Struct


def gettext_noop(text: str) -> str:
    """Mark text for extraction without translating it yet."""
    return text


def pgettext_noop(context: str, text: str) -> tuple[str, str]:
    """Marks a word whose translation depends on what it describes."""
    return context, text


def ngettext(singular: str, plural: str) -> tuple[str, str]:
    """Mark both forms of a phrase for extraction. The parameter `n` picks between them."""
    return singular, plural


class Message(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    key: str
    params: tuple[tuple[str, int | str | Message | tuple[Message, ...]], ...] = ()


Param = int | str | Message | tuple[Message, ...]

_WORDINGS: dict[str, str | tuple[str, str]] = {}


def phrase(key: str, wording: str | tuple[str, str]) -> Callable[..., Message]:
    """Declare a phrase and return its maker. Saved logs hold the key, so it must not change."""
    if _WORDINGS.setdefault(key, wording) != wording:
        raise ValueError(f"the phrase {key!r} is declared twice")

    bare = Message(key)

    def say(**params: Param) -> Message:
        return Message(key, tuple(params.items())) if params else bare

    return say


@lru_cache(maxsize=4096)
def term(text: str) -> Message:
    """Text from content or an adventure: translated if a translation exists, else kept as is."""
    return Message("term", (("text", text),))


def verbatim(text: str) -> Message:
    """What somebody typed. It is never translated."""
    return Message("verbatim", (("text", text),))


def term_in(context: str, text: str) -> Message:
    """A word that was marked with `pgettext_noop`."""
    return Message("term-in", (("context", context), ("text", text)))


def worded(text: str, /, *inner: Param, **values: Param) -> Message:
    """A sentence that is put together when it is shown, and never stored.

    Its translation is filled like this: `%s` from `inner`, or else `%(name)s` from `values`.
    """
    params = {str(n): each for n, each in enumerate(inner)} | values
    return Message("worded", (("", text), *params.items()))


def joined(sentences: Iterable[Param]) -> Message:
    return Message("joined", _numbered(sentences))


def steps(sentences: Iterable[Message]) -> Message:
    """What follows a colon. On one line they become one sentence. See also `outline.py`."""
    return Message("steps", _numbered(sentences))


def options(sentences: Iterable[Message]) -> Message:
    """The rows of a table, or the answers to a question."""
    return Message("options", _numbered(sentences))


def holds_list(message: Param) -> bool:
    return isinstance(message, Message) and (
        message.key in ("steps", "options") or any(holds_list(p) for _name, p in message.params)
    )


def _numbered(parts: Iterable[Param]) -> tuple[tuple[str, Param], ...]:
    return tuple((str(n), each) for n, each in enumerate(parts))


def with_blanks(text: str, blanks: Mapping[str, Param]) -> Message:
    """An adventure's text, in which `{name}` stands for each of these."""
    used = ((name, each) for name, each in blanks.items() if f"{{{name}}}" in text)
    return Message("with-blanks", (("", term(text)), *used))


def capitalized(message: Message) -> Message:
    """With a capital first letter, in whatever language it is shown."""
    return Message("capitalized", (("text", message),))


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, n: int, /) -> str: ...


def speak(message: Param, translator: Translator) -> str:
    """Put a message into words. The result is plain text, never markup."""
    if isinstance(message, int | str):
        return str(message)
    if isinstance(message, tuple):
        return ", ".join(speak(item, translator) for item in message)
    if message.key == "steps":
        return _in_one_sentence([part for _name, part in message.params], translator)
    words = {name: speak(value, translator) for name, value in message.params}
    if message.key == "verbatim":
        return words["text"]
    if message.key == "with-blanks":
        return re.sub(r"{(\w+)}", lambda blank: words.get(blank[1], blank[0]), words[""])
    if message.key == "capitalized":
        return words["text"][:1].upper() + words["text"][1:]
    if message.key in ("joined", "options"):
        return " ".join(words.values())
    if message.key == "worded":
        text = translator.gettext(words.pop(""))
        return text % (tuple(words.values()) if "0" in words else words)
    if message.key == "term":
        return translator.gettext(words["text"]) if words["text"] else ""
    if message.key == "term-in":
        # Catalogues join a context to its text with this character.
        joined = f"{words['context']}\x04{words['text']}"
        return translator.gettext(joined).rpartition("\x04")[2]
    wording = _WORDINGS[message.key]
    if isinstance(wording, tuple):
        return translator.ngettext(*wording, int(words["n"])) % words
    return translator.gettext(wording) % words


def _in_one_sentence(parts: list[Param], translator: Translator) -> str:
    clauses = []
    for part in parts:
        said = speak(part, translator)
        clauses.append(said if _opens_with_name(part, translator) else said[:1].lower() + said[1:])
    text = "; ".join([*(each.removesuffix(".") for each in clauses[:-1]), *clauses[-1:]])
    return f"({text.removesuffix('.')})." if any(map(holds_list, parts)) else text


def _opens_with_name(message: Param, translator: Translator) -> bool:
    if not isinstance(message, Message) or message.key not in ("worded", "capitalized"):
        return True
    parts = dict(message.params)
    if message.key == "capitalized":
        return _opens_with_name(parts["text"], translator)
    blank = re.match(r"%(?:\((\w+)\))?s", translator.gettext(str(parts[""])))
    return bool(blank and _opens_with_name(parts[blank[1] or "0"], translator))

"""A message whose nested lists are set out on indented lines, where there is room for that."""

import re

from tqt.engine.words import Message, Param, Translator, holds_list, joined, speak, verbatim

INDENT = "  "
BULLET = "• "

_IN, _NEXT, _OUT = "\x0e", "\x1e", "\x0f"
_DEEPER = {_IN: 1, _NEXT: 0, _OUT: -1}


def outlined(message: Param, translator: Translator) -> str:
    """Plain text. Each line but the first has an `INDENT` for each level, and then a `BULLET`."""
    first, *rest = re.split(f"([{_IN}{_NEXT}{_OUT}])", speak(_marked(message), translator))
    lines, depth = [" ".join(first.split())], 0
    for mark, text in zip(rest[::2], rest[1::2], strict=True):
        depth = max(0, depth + _DEEPER[mark])
        if words := text.split():
            lines.append(INDENT * depth + BULLET * bool(depth) + " ".join(words))
    return "\n".join(lines)


def levels(text: str) -> list[tuple[int, str]]:
    """The lines of `outlined`, each with its depth and without its bullet."""
    return [
        ((len(line) - len(line.lstrip(" "))) // len(INDENT), line.lstrip(" ").removeprefix(BULLET))
        for line in text.split("\n")
    ]


def _marked(message: Param) -> Param:
    if not (isinstance(message, Message) and holds_list(message)):
        return message
    if not _takes_lines(message):
        return Message(message.key, tuple((name, _marked(part)) for name, part in message.params))
    lines = [each for _name, part in message.params for each in (verbatim(_NEXT), _marked(part))]
    return joined([verbatim(_IN), *lines, verbatim(_OUT)])


def _takes_lines(message: Message) -> bool:
    """Whether each of its parts gets a line. One plain step stays on the line of its "if"."""
    parts = [part for _name, part in message.params]
    if message.key == "steps":
        return len(parts) > 1 or any(map(holds_list, parts))
    if message.key == "joined":
        return holds_list(message) and (len(parts) > 1 or any(map(_has_lines, parts)))
    return message.key == "options"


def _has_lines(message: Param) -> bool:
    return isinstance(message, Message) and (
        _takes_lines(message) or any(_has_lines(part) for _name, part in message.params)
    )

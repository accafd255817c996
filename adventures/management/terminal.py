"""Writing to a terminal that may not have every character."""

from django.core.management.base import OutputWrapper


def say(stream: OutputWrapper, line: str) -> None:
    encoding = getattr(stream._out, "encoding", None) or "utf-8"
    # `str` keeps Django from painting everything on stderr as an error.
    stream.write(line.encode(encoding, "replace").decode(encoding), style_func=str)

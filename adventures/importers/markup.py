"""Parsing a stranger's XML. No DTD or entity is ever loaded."""

import re
from html.entities import name2codepoint
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError
from django.utils.translation import gettext as _

from adventures.formats.errors import BadFile
from adventures.formats.files import MAX_DEPTH
from tqt.dungeon.checking.texts import excerpt

MAX_ELEMENTS = 50_000
MAX_ATTRIBUTES = 200_000
MAX_TAG = 1_000_000


class _Builder(TreeBuilder):
    """Refuses as soon as a limit is passed, and leaves namespaces out of the tags."""

    def __init__(self, root: str) -> None:
        super().__init__()
        self._root, self._count, self._depth = root, 0, 0

    def start(self, tag: Any, attrs: dict[Any, Any], /) -> Element:
        name = tag.rpartition("}")[2]
        if not self._count and name != self._root:
            message = _("The file is not a quest: it begins with <%(found)s>, not <%(wanted)s>.")
            raise BadFile(message % {"found": excerpt(name), "wanted": self._root})
        self._count += 1
        self._depth += 1
        if self._count > MAX_ELEMENTS:
            raise _too_many_elements()
        if self._depth > MAX_DEPTH:
            raise BadFile(_("The file is nested deeper than the limit of %s levels.") % MAX_DEPTH)
        return super().start(name, attrs)

    def end(self, tag: Any, /) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2])


def parse(text: str, root: str) -> Element:
    """The document's top element, which must be called `root`."""
    # Comments and attributes never reach the builder's count.
    if text.count("<") > 2 * MAX_ELEMENTS:
        raise _too_many_elements()
    if text.count("=") > MAX_ATTRIBUTES:
        raise BadFile(_("The file has more than the limit of %s attributes.") % MAX_ATTRIBUTES)
    if re.search(f"<[^<]{{{MAX_TAG}}}", text.rstrip()):
        raise BadFile(_("A tag or text is longer than the limit of %s characters.") % MAX_TAG)
    parser = DefusedXMLParser(target=_Builder(root))
    parser.parser.StartDoctypeDeclHandler = _doctype
    # Notes are pasted from web pages. Expat asks for these only in a file that names a DTD.
    parser.entity.update({name: chr(code) for name, code in name2codepoint.items()})
    # XML allows nothing before its declaration, but pasting leaves blank lines there.
    body = text.lstrip()
    try:
        parser.feed(body)
        element: Element = parser.close()
    except DefusedXmlException as error:
        raise _own_dtd() from error
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(body))
        message = _("The XML is broken or cut short at line %(line)s: %(cause)s.")
        raise BadFile(message % {"line": line, "cause": expat.ErrorString(error.code)}) from error
    return element


def _doctype(name: str, system: str | None, public: str | None, has_subset: bool) -> None:
    # A DOCTYPE that only names a DTD is harmless, as nothing fetches it.
    if has_subset:
        raise _own_dtd()


def _too_many_elements() -> BadFile:
    return BadFile(_("The file has more than the limit of %s elements.") % MAX_ELEMENTS)


def _own_dtd() -> BadFile:
    return BadFile(_("The file defines its own DTD or entities, which are never loaded."))

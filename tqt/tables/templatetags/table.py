from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template import Context, Engine
from django.utils import translation
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from tqt.engine.commands import Value
from tqt.engine.outline import levels, outlined
from tqt.engine.words import Message, Param, speak
from tqt.tables.personas import Names
from tqt.tables.publishing import own_names

DEEPEST = 4
"""The stylesheet indents no step further."""

register = template.Library()

FACES = {
    "skull": _("skull"),
    "kite": _("kite shield"),
    "oval": _("oval shield"),
    "crown": _("crown"),
    "fumble": _("fumble"),
    "blank": _("cancelled die"),
}


@register.filter
def say(message: Param | None) -> str:
    """A message in the reader's language, as text that the template then escapes."""
    if message is None:
        return ""
    return _spoken(message, translation.get_language(), own_names.current.get())


@register.filter
def printed(name: Message) -> str:
    """What an adventurer's sheet calls them, if their player calls them something else."""
    plain = speak(name, translation)
    return "" if plain == say(name) else plain


@register.filter
def outline(text: Message | str) -> SafeString:
    """A rule's words, or what `outlined` made of them, with each nested step on its own line."""
    spoken = text if isinstance(text, str) else outlined(text, own_names.translator())
    (_depth, first), *rest = levels(spoken)
    lines = ((min(depth, DEEPEST), line) for depth, line in rest)
    return format_html(
        "{}{}", first, format_html_join("", ' <span class="step-{}">{}</span>', lines)
    )


@lru_cache(maxsize=4096)
def _spoken(message: Param, language: str, names: Names) -> str:
    return speak(message, own_names.translator())


@register.simple_tag
def part(name: str, /, **values: Hashable) -> SafeString:
    """Like `include … only`, but the same values are not rendered twice."""
    return _part(name, tuple(values.items()), translation.get_language(), own_names.current.get())


@lru_cache(maxsize=2048)
def _part(
    name: str, values: tuple[tuple[str, Hashable], ...], language: str, names: Names
) -> SafeString:
    context = Context(dict(values), use_l10n=False)
    return Engine.get_default().get_template(name).render(context)


@register.filter
def face_name(face: str) -> str:
    return str(FACES.get(face, face))


@register.filter
def upto(last: int, first: int = 1) -> range:
    return range(first, last + 1)


@register.simple_tag
@lru_cache(maxsize=512)
def art(symbol: str, variant: str = "") -> SafeString:
    """A drawing from templates/art/, such as `i-undo` or `t-` with `goblin`."""
    kind = symbol.partition("-")[0]
    return format_html('<svg class="{}"><use href="#{}{}"/></svg>', kind, symbol, variant)


@register.simple_tag
@lru_cache(maxsize=2048, typed=True)
def does(verb: str, subject: str = "", seat: str = "", value: Value | None = None) -> SafeString:
    """The attributes from which static/table/controls.js makes a command. Tools need no seat."""
    kind = "number" if isinstance(value, int) else "value"
    parts = {"verb": verb, "subject": subject, "seat": seat, kind: value}
    given = ((name, part) for name, part in parts.items() if part not in (None, ""))
    return format_html_join(" ", 'data-{}="{}"', given)

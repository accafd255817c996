import json
import re

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def first_words(text: str) -> str:
    """Up to the colon or full stop that begins the explanation."""
    return re.split(r"[:.](?:\s|\Z)", text, maxsplit=1)[0]


@register.simple_tag
def steers(tv: str, kind: str, **fields: object) -> SafeString:
    """The attribute from which static/table/controls.js asks for one of `tv.changes`."""
    request = {"do": "steer", "tv": tv, "change": {"is": kind} | fields}
    return format_html('data-send="{}"', json.dumps(request, separators=(",", ":")))


@register.simple_tag
def pans(tv: str, x: int, y: int, squares: int) -> SafeString:
    return steers(tv, "pan", by=(x * squares, y * squares))

"""What the page of a table with no map needs to refuse a file before it sends it."""

from django import template

from adventures.photos import pages
from tqt.site.guards.bodies import MB

register = template.Library()


@register.simple_tag
def most_attached_megabytes() -> int:
    return pages.MAX_BYTES // MB

"""What a table's page needs to state the limits of pictures and sounds."""

from django import template

from adventures.photos import media_uploads

register = template.Library()
register.simple_tag(media_uploads.limits, name="media_limits")

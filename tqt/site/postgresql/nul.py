"""PostgreSQL can neither store nor look for a NUL character, which SQLite takes in its stride."""

from django.db import DataError
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _


class RefuseNul(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, DataError) and "NUL (0x00)" in str(error):
            message = _("That text has a NUL character in it, which cannot be stored.")
            return HttpResponseBadRequest(message, content_type="text/plain; charset=utf-8")
        return None

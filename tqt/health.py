"""A monitor asks for /healthz by IP address and without TLS, which a hosted site would refuse."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from tqt.urls import healthz


class HealthFirst(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return healthz(request) if request.path == "/healthz" else None

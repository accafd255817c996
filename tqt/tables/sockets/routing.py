from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.contrib.auth import user_logged_out
from django.urls import re_path

from tqt.tables.live import registry
from tqt.tables.sockets.consumers import TableConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


_table: Any = TableConsumer.as_asgi()
_unknown: Any = NoSuchSocket.as_asgi()
_routes: Any = [
    re_path(r"^ws/(?P<key>[0-9a-f]{12})/(?P<role>master|phone|tv)/$", _table),
    re_path("", _unknown),
]

sockets = AuthMiddlewareStack(URLRouter(_routes))
user_logged_out.connect(registry.sign_out)

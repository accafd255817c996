import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tqt.settings")
pages = get_asgi_application()

from tqt.tables.routing import sockets  # noqa: E402 (it needs the apps that were just loaded)

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})

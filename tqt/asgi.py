import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tqt.settings")
pages = get_asgi_application()

from tqt.site.guards.bodies import limit_bodies  # noqa: E402
from tqt.site.storage_faults.uploads import catch_upload_faults  # noqa: E402
from tqt.tables.sockets.consumers import TableConsumer  # noqa: E402 (it needs the loaded apps)

http = limit_bodies(catch_upload_faults(pages))
application = ProtocolTypeRouter({"http": http, "websocket": TableConsumer.as_asgi()})

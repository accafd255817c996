import io
import os
import socket
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import AbstractContextManager
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _
from uvicorn.supervisors import Multiprocess

from tqt import datadir
from tqt.accounts.claiming import claim_path
from tqt.backups import automatic, locks
from tqt.cli import DataCommand
from tqt.site import address
from tqt.site.address import home_addresses, is_local
from tqt.site.interpreter import prepare_to_serve, share_one_heap
from tqt.tables.cluster import pubsub

EVERYWHERE = "0.0.0.0"
LARGEST_MESSAGE = 1024 * 1024


class Command(DataCommand):
    help = "Run the table."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1" if settings.SITE else EVERYWHERE)
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--no-browser", action="store_true")
        parser.add_argument("--workers", type=int, default=1)

    def lock(self) -> AbstractContextManager[None]:
        return locks.serving(shared=pubsub.shared())

    def handle(self, *args: Any, host: str, port: int, no_browser: bool, **options: Any) -> None:
        share_one_heap()
        workers = options["workers"]
        if workers < 1:
            raise CommandError(_("--workers must be at least 1."))
        if workers > 1 and not pubsub.shared():
            raise CommandError(_("Several workers need Redis. Set REDIS_URL, or drop --workers."))
        self._serve(host, port, no_browser, workers)

    def _serve(self, host: str, port: int, no_browser: bool, workers: int) -> None:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server((host, port), family=family, backlog=512)
        except (OSError, OverflowError) as error:
            message = _("Cannot listen on %(host)s port %(port)s (%(cause)s). Try another --port.")
            raise CommandError(message % {"host": host, "port": port, "cause": error}) from error
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address.loopback_only = is_local(host) and host not in (EVERYWHERE, "::")
        start = self.announce(host, listener.getsockname()[1])
        if not claim_path():
            automatic.back_up_soon("start")
        if not (no_browser or settings.SITE):
            threading.Thread(target=webbrowser.open, args=[start], daemon=True).start()
        config = uvicorn.Config(
            "tqt.worker:application" if workers > 1 else "tqt.asgi:application",
            factory=workers > 1,
            workers=workers,
            # A worker that is busy starting is not a dead one.
            timeout_worker_healthcheck=60,
            log_level="warning",
            lifespan="off",
            forwarded_allow_ips=settings.PROXIES,
            ws_max_size=LARGEST_MESSAGE,
            # Updates are too small to be worth a compressor for each socket.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        if workers > 1:
            os.environ[address.LOOPBACK_ENV] = "1" if address.loopback_only else ""
            Multiprocess(config, sockets=[listener]).run()
            self.stdout.write(_("Stopped. Every game is saved."))
            return
        config.load()
        prepare_to_serve()
        try:
            uvicorn.Server(config).run([listener])
        except KeyboardInterrupt:
            self.stdout.write(_("Stopped. Every game is saved."))

    def announce(self, host: str, port: int) -> str:
        """Print the addresses, and return the one for the EW's own browser."""

        def site(name: str) -> str:
            return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"

        everywhere = host in (EVERYWHERE, "::")
        shared = home_addresses() if everywhere else [] if is_local(host) else [host]
        lines = ["", _("tqt is running. Your games are kept in %s") % datadir.folder(), ""]
        if settings.SITE:
            lines += [_("The proxy should pass its requests to %s") % site(host), ""]
        elif shared:
            lines += [_("Phones on this network: %s") % _(" or ").join(map(site, shared))]
            lines += [self._qr_code(site(shared[0]))]
        else:
            lines += [_("Only this computer can reach it."), ""]
        start = settings.SITE or site("localhost" if everywhere else host)
        locks.record_address(start)
        if path := claim_path():
            start += path
            lines += [_("Open this link to create the Warlock's account. It works once:"), start]
        else:
            lines += [_("The Warlock's screen: %s") % start]
        self.stdout.write("\n".join([*lines, "", _("Press Ctrl+C to stop.")]))
        self.stdout.flush()
        return start

    def _qr_code(self, site: str) -> str:
        drawing = io.StringIO()
        # Half blocks make it small, where the terminal can print them.
        compact = (getattr(self.stdout, "encoding", "") or "").lower().startswith("utf")
        segno.make_qr(site).terminal(drawing, border=2, compact=compact)
        return drawing.getvalue()

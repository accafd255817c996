"""What each process of `tqt serve --workers` starts with."""

import multiprocessing
import os
import signal
import threading
from typing import Any

from tqt.site.interpreter import prepare_to_serve, share_one_heap


def application() -> Any:
    share_one_heap()
    threading.Thread(target=_follow_parent, daemon=True).start()
    from tqt import asgi
    from tqt.site import address

    address.loopback_only = bool(os.environ.get(address.LOOPBACK_ENV))
    prepare_to_serve()
    return asgi.application


def _follow_parent() -> None:
    """A server that is killed cannot stop its workers, and they would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

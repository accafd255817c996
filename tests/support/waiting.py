"""Waiting for what another thread or process does."""

import time

from tests.support.clients import PATIENCE


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)

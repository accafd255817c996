"""Every game that a test opens gets the same seed, so that no test passes or fails by chance."""

import os
from hashlib import shake_256
from importlib import import_module
from types import SimpleNamespace

from django.apps import AppConfig

SEEDING_MODULES = (
    "campaigns.services.house_rules",
    "campaigns.services.preparation",
    "tqt.tables.storage.history",
)


class FixedLuck(AppConfig):
    """An app, because it has to run in the tests' real servers too."""

    name = __name__

    def ready(self):
        seed = shake_256(os.environ.get("TQT_LUCK", "0").encode())
        for name in SEEDING_MODULES:
            import_module(name).secrets = SimpleNamespace(token_bytes=seed.digest)

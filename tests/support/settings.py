"""The product's settings, on a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="tqt-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["TQT_DATA"] = _folder
# Tests must never reach the services of a real site.
for _name in ("DATABASE_URL", "REDIS_URL", "TQT_SECRET_KEY", "TQT_SITE"):
    os.environ.pop(_name, None)
# Set by `tests/on_postgres.py`.
if _postgres := os.environ.get("TQT_TEST_POSTGRES"):
    os.environ["DATABASE_URL"] = _postgres

from tests.support.quick_settings import *  # noqa: E402, F403
from tqt.settings import DATABASES, MIDDLEWARE  # noqa: E402

# Each test client would list the static files anew, and start an event loop for each request.
# The tests that use a real server keep it.
MIDDLEWARE.remove("tqt.site.assets.CompressedStatic")

if not _postgres:
    # On disk, because live tables use the database from a thread of their own.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}

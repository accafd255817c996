"""Runs the storage tests on a PostgreSQL of their own: `python -m tests.on_postgres`.

Arguments go to pytest, in place of the usual files.
"""

import os
import sys

import pytest

from tests.support.services import Postgres

FILES = [
    "tests/tables/storage/test_history.py",
    "tests/tables/storage/test_commits.py",
    "tests/site/test_nul_text.py",
    *(f"tests/adventures/{name}.py" for name in ("test_library", "importers/test_upload")),
    *(
        f"tests/campaigns/services/test_{name}.py"
        for name in ("roster", "market", "settling", "own_cards")
    ),
    "tests/campaigns/pages/test_players.py",
    "tests/campaigns/transfer",
    "tests/campaigns/packs/test_installing.py",
    "tests/adventures/photos/test_views.py",
    "tests/adventures/boards",
    # It spends its time drawing pages.
    *("-k", "not mutated_export"),
]


class OnlyStorage:
    """Leaves out the tests that store nothing, or that open SQLite's file themselves."""

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, config, items):
        def stores(item):
            used = {"db", "transactional_db", "server"}.intersection(item.fixturenames)
            marks = {mark.name for mark in item.iter_markers()}
            return (used or "django_db" in marks) and "sqlite" not in marks

        config.hook.pytest_deselected(items=[item for item in items if not stores(item)])
        items[:] = filter(stores, items)


if __name__ == "__main__":
    with Postgres() as postgres:
        os.environ["TQT_TEST_POSTGRES"] = postgres.url()
        status = pytest.main(sys.argv[1:] or FILES, plugins=[OnlyStorage()])
    sys.exit(status)

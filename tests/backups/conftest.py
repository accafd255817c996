from datetime import UTC, datetime, timedelta

import pytest


@pytest.fixture
def folder(transactional_db, tmp_path, monkeypatch):
    """A data folder for the backups of the tests' own database."""
    monkeypatch.setenv("TQT_DATA", str(tmp_path))
    return tmp_path


@pytest.fixture
def clock(monkeypatch):
    """Set its `now`. It ticks a little at each look."""

    class Clock:
        now = datetime(2030, 6, 1, 20, tzinfo=UTC)

        def look(self):
            self.now += timedelta(milliseconds=1)
            return self.now

    clock = Clock()
    monkeypatch.setattr("django.utils.timezone.now", clock.look)
    return clock

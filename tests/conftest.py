import json
import os

import pytest

from tests.support.clients import Cast, Visitor, new_account
from tests.support.routes import addresses
from tests.support.server import ROOT, quick_server
from tests.support.services import Postgres, Redis, new_database
from tqt.engine.garbage import collect_seldom


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Starting a server takes seconds, so a test that needs one to itself is slow."""
    for item in items:
        if "own_server" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    collect_seldom()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for the tests that leave it running. Each opens a table of its own."""
    postgres = os.environ.get("TQT_TEST_POSTGRES")
    env = {"DATABASE_URL": new_database(postgres)} if postgres else {}
    with quick_server(tmp_path_factory.mktemp("server"), env=env) as running:
        running.warlock = Visitor(running).claim()
        yield running


@pytest.fixture(autouse=True)
def no_tracebacks(request):
    if "server" not in request.fixturenames:
        yield
        return
    server = request.getfixturevalue("server")
    start = len(server.output)
    yield
    assert "Traceback" not in server.output[start:]


@pytest.fixture(autouse=True)
def no_background_backups(monkeypatch):
    """In the tests' own process one would outlive its test. A real server still makes them."""
    monkeypatch.setattr("tqt.backups.automatic.back_up_soon", lambda occasion: None)


@pytest.fixture
def own_server(tmp_path):
    """An install that nobody has claimed, and that the test may restart."""
    with quick_server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def database_url(postgres):
    """An empty PostgreSQL database, for `Server(folder, env={"DATABASE_URL": ...})`."""
    return postgres.new_database()


@pytest.fixture(scope="session")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def own_account(server):
    """Another EW on the shared server, whose settings reach no other test's tables."""
    return new_account(server)


@pytest.fixture(scope="session")
def cheat(server):
    """Another EW, with loaded dice."""
    return new_account(server).load_the_dice()


@pytest.fixture
def seat_cast(server):
    casts = []

    def seat(*args, warlock=server.warlock, **options):
        casts.append(Cast(warlock, *args, **options))
        return casts[-1]

    yield seat
    for cast in casts:
        cast.close()


@pytest.fixture
def cast(seat_cast):
    return seat_cast()


@pytest.fixture
def first_adventure():
    return json.loads((ROOT / "adventures/bundled/0-a.json").read_text())


@pytest.fixture
def paths(server, cast, first_adventure):
    return addresses(server, cast, first_adventure)

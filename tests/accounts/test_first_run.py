"""From an empty folder to an account."""

import stat

import pytest

from tests.support.clients import PASSWORD, Visitor
from tests.support.server import Server, quick_server
from tqt import settings


@pytest.fixture
def own_server(tmp_path):
    """With none of the other tests' short cuts."""
    with Server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.output


def test_only_the_printed_link_claims_the_table_and_only_once(own_server):
    guest = Visitor(own_server)
    takeover = {"username": "guest", "new_password": PASSWORD}
    assert guest.get("/").url.path == "/join/"
    assert guest.post(f"/welcome/{'0' * 32}/", takeover).status_code == 404
    assert guest.post("/login/", {"username": "warlock", "password": ""}).url.path == "/login/"

    warlock = Visitor(own_server)
    short = warlock.post(own_server.welcome_path, {"username": "warlock", "new_password": "x"})
    assert "too short" in short.text
    assert "Quick game" in warlock.claim().get("/").text
    assert guest.post(own_server.welcome_path, takeover).status_code == 404


def test_the_secret_key_is_kept_privately_and_outlives_a_restart(own_server):
    warlock = Visitor(own_server).claim()
    assert stat.S_IMODE((own_server.data / "secret-key").stat().st_mode) == 0o600
    own_server.kill()
    own_server.start()
    assert "Quick game" in warlock.get("/").text
    assert own_server.output.count("/welcome/") == 1
    assert not settings.DEBUG


def test_what_was_imported_before_the_first_visit_belongs_to_the_warlock(own_server):
    assert (
        own_server.run("import", "tests/support/adventures/samples/the-damp-cellar.xml").returncode
        == 0
    )
    assert "Damp Cellar" in Visitor(own_server).claim().get("/").text


def test_a_port_in_use_is_named(server, tmp_path):
    other = quick_server(tmp_path)
    result = other.run("serve", "--host", "127.0.0.1", "--port", server.port, "--no-browser")
    assert result.returncode == 1
    assert f"port {server.port}" in result.stderr
    assert "Traceback" not in result.stderr

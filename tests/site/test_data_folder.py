"""The data folder: its secret key, who may read it, and how many servers it has."""

import stat

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.support.clients import Visitor
from tests.support.server import Server, quick_server
from tqt import datadir


@pytest.fixture
def key_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TQT_DATA", str(tmp_path))
    return tmp_path / "secret-key"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_key_that_an_editor_saved_reads_the_same(key_file, encoding):
    key = datadir.secret_key()
    key_file.write_bytes(f"{key}\r\n".encode(encoding))
    assert datadir.secret_key() == key


@pytest.mark.parametrize(
    "content", [b"", b" \n", b"cut", bytes(67), bytes(68), b"half" + bytes(63), b"\x80" * 9]
)
def test_a_damaged_key_is_neither_used_nor_replaced(key_file, content):
    key_file.write_bytes(content)
    with pytest.raises(ImproperlyConfigured, match=r"secret-key is empty or damaged.*new links"):
        datadir.secret_key()
    assert key_file.read_bytes() == content


def test_a_missing_key_is_news_only_where_there_are_games(key_file, capsys):
    datadir.secret_key()
    assert capsys.readouterr().err == ""
    key_file.unlink()
    key_file.with_name("tqt.sqlite3").write_text("games")
    datadir.secret_key()
    assert "players need new links" in capsys.readouterr().err


def test_a_mistyped_folder_is_not_backed_up(tmp_path):
    result = Server(tmp_path).run("backup", tmp_path / "all.tqt")
    assert (result.returncode, "There is no tqt database in" in result.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_only_its_owner_reads_the_database_in_a_folder_that_others_can(tmp_path):
    install = quick_server(tmp_path)
    install.data.chmod(0o755)
    (install.data / "tqt.sqlite3").chmod(0o644)
    with install:
        warlock = Visitor(install).claim()
        socket = warlock.socket(warlock.open_table(), "master")
        modes = {p.name: stat.S_IMODE(p.stat().st_mode) for p in install.data.glob("tqt.sqlite3*")}
        socket.close()
    assert modes == {f"tqt.sqlite3{part}": 0o600 for part in ("", "-wal", "-shm")}


def test_a_second_server_is_refused_and_told_where_the_first_is(server):
    result = server.run("serve", "--host", "127.0.0.1", "--port", 0, "--no-browser")
    assert result.returncode == 1
    assert f"already serving {server.data}, at {server.url}." in result.stderr

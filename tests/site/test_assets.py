import gzip
import os

import pytest
from asgiref.sync import async_to_sync

from tests.support.clients import Visitor
from tests.support.server import ROOT
from tqt import datadir
from tqt.site.assets import CompressedStatic


@pytest.mark.parametrize("name", ["css/master.css", "dungeon/pointer.js"])
def test_scripts_and_styles_are_compressed_for_those_who_can_read_that(server, name):
    http, source = Visitor(server).http, (ROOT / "static" / name).read_bytes()
    packed = http.get(f"/static/{name}", headers={"Accept-Encoding": "gzip"})
    plain = http.get(f"/static/{name}", headers={"Accept-Encoding": "identity"})
    assert packed.content == plain.content == source
    assert packed.num_bytes_downloaded < len(source) / 2 < plain.num_bytes_downloaded
    assert packed.headers["Content-Type"] == plain.headers["Content-Type"]
    again = http.get(f"/static/{name}", headers={"If-None-Match": packed.headers["ETag"]})
    assert again.status_code == 304


@pytest.fixture
def script(tmp_path, settings, monkeypatch):
    """The only static file of an install with an empty data folder."""
    (tmp_path / "static").mkdir()
    settings.STATICFILES_DIRS = [tmp_path / "static"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    monkeypatch.setenv(datadir.ENV, str(tmp_path / "data"))
    return tmp_path / "static" / "page.js"


@async_to_sync
async def fetch_after_a_start(rf, **headers):
    async def no_page(request):
        raise AssertionError(request.path)

    request = rf.get("/static/page.js", headers={"Accept-Encoding": "gzip", **headers})
    response = await CompressedStatic(no_page)(request)
    body = b"".join([chunk async for chunk in response])
    return response, gzip.decompress(body) if "Content-Encoding" in response else body


def test_a_changed_script_is_sent_again_even_with_its_old_date_and_size(script, rf):
    etag = "none"
    for text in (b"old();" * 100, b"new();" * 100, b"tiny();"):
        script.write_bytes(text)
        os.utime(script, (1e9, 1e9))
        response, body = fetch_after_a_start(rf, **{"If-None-Match": etag})
        assert (response.status_code, body) == (200, text)
        etag = response["ETag"]
        assert fetch_after_a_start(rf, **{"If-None-Match": etag})[0].status_code == 304
    assert list(script.parent.iterdir()) == [script]


def test_a_script_is_served_when_the_data_folder_cannot_be_written(script, rf):
    script.write_bytes(b"run();" * 100)
    datadir.folder().touch()
    response, body = fetch_after_a_start(rf)
    assert (response.status_code, body) == (200, script.read_bytes())
    assert "Content-Encoding" not in response

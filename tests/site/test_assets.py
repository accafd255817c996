import pytest

from tests.support.clients import Visitor
from tests.support.server import ROOT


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

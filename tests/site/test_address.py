"""The address that phones are given."""

import io
from types import SimpleNamespace

import pytest

from tqt.site import address
from tqt.tables.management.commands.serve import Command


@pytest.fixture
def laptop(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.1.1",
        "wlan0": "10.0.0.7",
    }
    listed = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1", 0, 0))]
        )
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: listed)


@pytest.mark.parametrize(
    ("opened_at", "for_phones"),
    [
        ("localhost:8000", "http://10.0.0.7:8000"),
        ("[::1]:8000", "http://10.0.0.7:8000"),
        ("laptop.local:9000", "http://laptop.local:9000"),
    ],
)
def test_phones_get_an_address_that_works_beyond_this_machine(laptop, rf, opened_at, for_phones):
    assert address.site_for_phones(rf.get("/", headers={"host": opened_at})) == for_phones


@pytest.mark.django_db
def test_the_terminal_shows_the_wifi_address_first_with_a_qr_code(laptop):
    output = io.StringIO()
    Command(stdout=output).announce("0.0.0.0", 8000)
    text = output.getvalue()
    assert "Phones on this network: http://10.0.0.7:8000 or http://172.17.0.1:8000" in text
    assert sum("\x1b[7m" in line for line in text.splitlines()) >= 21
    assert "http://localhost:8000/welcome/" in text

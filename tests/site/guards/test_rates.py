"""Limits on guessing codes and passwords, and on joining."""

import pytest
from django.core.cache import caches
from django.test import Client

from tests.support.clients import PASSWORD, Visitor
from tests.support.server import quick_server
from tests.support.services import Redis
from tqt.accounts.models import Account
from tqt.site.guards import rates
from tqt.site.guards.signing_in import FOR_NAME, FROM_ADDRESS, FROM_BROWSER
from tqt.tables.models import Device, Table
from tqt.tables.pages.views import JOINS, WRONG_CODES

HERE, THERE = "192.0.2.1", "192.0.2.2"


@pytest.fixture
def clock(monkeypatch):
    """Four minutes before the counts start again."""
    now = [10 * rates.PERIOD - 240]
    monkeypatch.setattr(rates, "time", lambda: now[0])
    yield now
    caches["local"].clear()


@pytest.fixture
def code(db, clock):
    owner = Account.objects.create_user("warlock", password=PASSWORD)
    return Table.objects.create(owner=owner, code="BCDFG", game="tseuquest").code


def at(address):
    return Client(REMOTE_ADDR=address)


def sign_in(browser, password="wrong", name="warlock"):
    return browser.post("/login/", {"username": name, "password": password}).status_code


def test_wrong_codes_bar_that_address_from_every_code_for_a_time(code, clock):
    guesser = at(HERE)
    for _pair in range(WRONG_CODES.most // 2):
        assert guesser.get("/j/XXXXX/").status_code == 404
        assert "No table has that code" in guesser.get("/join/?code=XXXXX").text
        assert guesser.get(f"/j/{code}/").status_code in (200, 429)
    for path in ("/j/XXXXX/", f"/j/{code}/", f"/join/?code={code}"):
        page = guesser.get(path)
        assert (page.status_code, page["Retry-After"]) == (429, "240")
        assert "wrong table codes" in page.text
        assert "Try again in 4 minutes." in page.text
    assert at(THERE).get(f"/j/{code}/").status_code == 200
    clock[0] += 240
    assert guesser.get(f"/j/{code}/").status_code == 200


def test_one_address_cannot_fill_a_table(code):
    answers = [at(HERE).post(f"/j/{code}/").status_code for _phone in range(JOINS.most + 1)]
    assert answers == [302] * JOINS.most + [429]
    assert Device.objects.count() == JOINS.most
    assert at(THERE).post(f"/j/{code}/").status_code == 302


def test_a_household_on_ipv6_is_one_address(code):
    for n in range(WRONG_CODES.most):
        at(f"2001:db8::{n + 1}").get("/j/XXXXX/")
    assert at("2001:db8::ffff").get("/j/XXXXX/").status_code == 429
    assert at("2001:db8:1::1").get("/j/XXXXX/").status_code == 404


def test_wrong_passwords_bar_their_address_and_not_the_name(code, clock):
    answers = [sign_in(at(HERE)) for _guess in range(FOR_NAME.most + 1)]
    assert answers.index(429) == FROM_ADDRESS.most
    assert sign_in(at(HERE), PASSWORD) == 429
    assert sign_in(at(THERE), PASSWORD) == 302
    clock[0] += 240
    assert {sign_in(at(HERE), PASSWORD) for _visit in range(FROM_ADDRESS.most + 1)} == {302}


def test_many_addresses_bar_the_name_but_not_for_its_owners_browser(code):
    Account.objects.create_user("rival", password=PASSWORD)
    owner, rival = at(HERE), at(THERE)
    assert sign_in(owner, PASSWORD) == sign_in(rival, PASSWORD, "rival") == 302
    owner.post("/logout/")
    for n in range(FOR_NAME.most):
        assert sign_in(at(f"198.51.100.{n}"), name=" ｗarlock" if n % 2 else "warlock") == 200
    assert sign_in(rival, PASSWORD) == 429
    assert sign_in(owner, PASSWORD) == 302
    assert [sign_in(owner) for _slip in range(FROM_BROWSER.most + 1)][-2:] == [200, 429]


def test_the_counts_take_bounded_memory(clock):
    local = caches["local"]
    for n in range(local._max_entries + 100):
        WRONG_CODES.spend(str(n))
    assert len(local._cache) <= local._max_entries <= 10_000


def test_workers_share_the_counts_in_redis_and_count_alone_without_it(code, settings):
    with Redis() as redis:
        shared = {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": redis.url}
        settings.CACHES = settings.CACHES | {"default": shared}
        for _guess in range(WRONG_CODES.most):
            at(HERE).get("/j/XXXXX/")
        caches["local"].clear()
        assert at(HERE).get(f"/j/{code}/").status_code == 429
    assert at(HERE).get(f"/j/{code}/").status_code == 200
    assert sign_in(at(HERE), PASSWORD) == 302
    assert [sign_in(at(HERE)) for _guess in range(FROM_ADDRESS.most + 1)][-2:] == [200, 429]


def test_behind_a_proxy_it_is_the_visitors_address_that_counts(tmp_path):
    def guess(chain):
        added = {"X-Forwarded-For": chain, "X-Forwarded-Proto": "https", "Host": "club.test"}
        return proxy.get("/j/AAAAA/", headers=added, follow_redirects=False).status_code

    with quick_server(tmp_path, env={"TQT_SITE": "https://club.test"}) as server:
        proxy = Visitor(server).http
        # The visitor makes up the first address. Twice the limit, as the counts may start again.
        assert 429 in (guess(f"198.51.100.{n}, {HERE}") for n in range(2 * WRONG_CODES.most + 1))
        assert guess(THERE) == 404

"""`TQT_SITE`, with the tests' client in the place of the proxy."""

import re
from io import BytesIO

import httpx
import pytest
import segno
from django.core.exceptions import ImproperlyConfigured

from tests.support.clients import PASSWORD, PATIENCE
from tests.support.server import Server, quick_server
from tqt.site import deployment

SITE = "https://tqt.example.org"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with quick_server(tmp_path_factory.mktemp("site"), env={"TQT_SITE": SITE}) as running:
        yield running


class Proxy(httpx.HTTPTransport):
    """Passes every request to the server on loopback, as plain HTTP."""

    def __init__(self, server):
        super().__init__()
        self._port, self.cookies = server.port, []

    def handle_request(self, request):
        inner = request.url.copy_with(scheme="http", host="127.0.0.1", port=self._port)
        headers = {**request.headers, "X-Forwarded-Proto": "https"}
        passed = httpx.Request(request.method, inner, headers=headers, content=request.read())
        response = super().handle_request(passed)
        self.cookies += response.headers.get_list("Set-Cookie")
        return response


def post(browser, path, form=(), origin=SITE):
    headers = {"X-CSRFToken": browser.cookies["tqt_csrf"], "Origin": origin}
    return browser.post(path, data=dict(form), headers=headers)


def direct(server, path, **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False, timeout=PATIENCE)


def test_the_deployment_check_is_clean(site):
    result = site.run("check", "--deploy", "--fail-level", "DEBUG")
    assert (result.returncode, result.stderr) == (0, "")
    assert "no issues (0 silenced)" in result.stdout


def test_every_link_has_the_sites_address_and_every_cookie_is_secure(site):
    proxy = Proxy(site)
    options = {"follow_redirects": True, "trust_env": False, "timeout": PATIENCE}
    browser = httpx.Client(base_url=SITE, transport=proxy, **options)
    assert SITE + site.welcome_path in site.output
    assert "max-age=31536000" in browser.get("/login/").headers["Strict-Transport-Security"]
    hall = post(browser, site.welcome_path, {"username": "keeper", "new_password": PASSWORD}).text
    assert 'href="/club/"' in hall
    assert post(browser, "/club/", {"days": 1}, "https://example.org").status_code == 403
    assert f"{SITE}/invitation/" in post(browser, "/club/", {"days": 1}).text
    assert site.run("invite").stdout.startswith(f"{SITE}/invitation/")

    table = post(browser, "/play/0-a/").url.path
    code = re.search(r"Code (\w+),", browser.get("/").text)[1]
    picture = BytesIO()
    qr = segno.make_qr(f"{SITE}/j/{code}/")
    qr.save(picture, kind="svg", border=2, light="#fff", omitsize=True)
    assert browser.get(f"{table}qr.svg").content == picture.getvalue()
    post(browser, f"/j/{code}/", {"name": "Ana"})

    home = post(browser, "/campaigns/new/", {"name": "Ours", "party": "dwarf"}).url.path
    page = post(browser, f"{home}players/", {"deed": "add_player", "name": "Ben"}).text
    assert browser.get(re.search(rf"{SITE}/p/[\w-]+/", page)[0]).status_code == 200
    cookies = [each for each in proxy.cookies if "Max-Age=0" not in each]
    assert len({each.partition("=")[0] for each in cookies}) >= 4
    assert [each for each in cookies if "; Secure" not in each] == []


def test_only_the_health_check_answers_without_tls_or_by_another_name(site):
    assert direct(site, "/healthz").text == "ok"
    assert direct(site, "/login/", Host="tqt.example.org").headers["Location"] == f"{SITE}/login/"
    assert direct(site, "/login/", **{"X-Forwarded-Proto": "https"}).status_code == 400


def test_only_the_proxy_is_believed(site, tmp_path):
    headers = {"Host": "tqt.example.org", "X-Forwarded-Proto": "https"}
    assert direct(site, "/login/", **headers).status_code == 200
    with quick_server(tmp_path, env={"TQT_SITE": SITE, "TQT_PROXY": "127.0.0.2"}) as other:
        assert direct(other, "/login/", **headers).status_code == 301


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (" HTTPS://Tqt.Example.org/ ", SITE),
        (f"{SITE}:443", SITE),
        (f"{SITE}:8443", f"{SITE}:8443"),
    ],
)
def test_the_address_is_read_as_a_browser_writes_it(monkeypatch, given, read):
    monkeypatch.setenv("TQT_SITE", given)
    assert deployment.site() == read


@pytest.mark.parametrize("given", ["http://a.org", "a.org", f"{SITE}/tqt", f"{SITE}:99999", "*"])
def test_an_address_that_cannot_work_is_refused(monkeypatch, given):
    monkeypatch.setenv("TQT_SITE", given)
    with pytest.raises(ImproperlyConfigured, match="must be https://"):
        deployment.site()


def test_a_bad_setting_stops_a_command_with_one_line(tmp_path):
    result = Server(tmp_path, env={"TQT_SITE": SITE, "TQT_PROXY": "*"}).run("adventures")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "TQT_PROXY" in result.stderr

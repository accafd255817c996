"""The Content-Security-Policy. The browser tests fail on any breach of it by a page."""

import re

import pytest

from tests.support.clients import Visitor
from tests.support.server import ROOT

TEMPLATES = {path: path.read_text() for path in (ROOT / "templates").rglob("*.*")}


def policy(response):
    rules = (rule.split() for rule in response.headers["Content-Security-Policy"].split(";"))
    return {name: sources for name, *sources in rules}


@pytest.mark.parametrize("path", ["/login/", "/", "/healthz", "/nowhere", "/static/favicon.svg"])
def test_every_response_allows_only_the_sites_own_files(server, path):
    rules = policy(Visitor(server).http.get(path, follow_redirects=False))
    assert rules.pop("connect-src") == ["'self'"]
    for name in ("default-src", "base-uri", "frame-ancestors"):
        assert rules.pop(name) == ["'none'"]
    assert "form-action" in rules
    assert all(sources == ["'self'"] for sources in rules.values())


def test_the_host_header_cannot_add_to_the_policy(client):
    secure = client.get("/login/", secure=True, headers={"Host": "club.test"})
    assert policy(secure)["connect-src"] == ["'self'"]
    odd = client.get("/login/", headers={"Host": "club.test; script-src *"})
    assert policy(odd)["connect-src"] == policy(odd)["script-src"] == ["'self'"]


def test_no_template_has_what_the_policy_would_block():
    inline = r"""\s(style|on[a-z]+|hx-on[\w:-]*)=["']|<style|<script(?![^>]*src=)|["'](data|js):"""
    assert [path for path, text in TEMPLATES.items() if re.search(inline, text)] == []


def test_every_form_that_posts_has_its_token():
    forms = [
        (path, form)
        for path, text in TEMPLATES.items()
        for form in re.findall(r'<form[^>]*method="post".*?(?:</form>|\Z)', text, re.DOTALL)
    ]
    assert forms
    parts = ROOT / "templates/campaigns/pages/parts"
    assert "csrf_token" in TEMPLATES[parts / "nonce.html"]
    assert "./nonce.html" in TEMPLATES[parts / "form.html"]
    assert [
        path for path, form in forms if not re.search("csrf_token|parts/(form|nonce)", form)
    ] == []

import pytest

from tests.support.clients import Visitor

NONSENSE = [
    ("", "malformed"),
    ("{", "malformed"),
    ("null", "malformed"),
    ("[" * 4000, "malformed"),
    ('{"do":"dance"}', "malformed"),
    ('{"do":"play"}', "malformed"),
    ('{"do":"look","selected":"\\ud800"}', "malformed"),
    ('{"do":"options","dice":"loaded"}', "malformed"),
    ('{"do":"play","command":{"verb":"lp","subject":"dwarf","value":1.5}}', "malformed"),
    ('{"do":"play","command":{"verb":"lp","subject":"dwarf","value":true}}', "malformed"),
    ('{"do":"play","command":{"verb":"place","subject":"dwarf","square":[1]}}', "malformed"),
    ('{"do":"play","command":{"verb":"lp","subject":"dwarf","value":-1}}', "off-the-dial"),
    ('{"do":"play","command":{"verb":"lp","subject":"dwarf","value":"3"}}', "off-the-dial"),
    ('{"do":"play","command":{"verb":"lp","subject":"dwarf"}}', "off-the-dial"),
    ('{"do":"play","command":{"verb":"place","subject":"dwarf","square":[-1,99]}}', "not-free"),
    ('{"do":"play","command":{"verb":"fly","subject":"dwarf"}}', "not-offered"),
    ('{"do":"play","command":{"verb":"answer","subject":"move"}}', "stale"),
    ('{"do":"play","command":{"verb":"move","subject":"barbarian","stamp":9}}', "stale"),
    ('{"do":"undo","at":0}', "stale"),
    ('{"do":"expel","device":99999999999999999999999}', "no-such-device"),
    ('{"do":"assign","seat":"orc","device":null}', "no-such-seat"),
    ('{"do":"take","seat":"dwarf"}', "phones-only"),
    ("x" * 500_000, "too-long"),
    (b"\x00\xff", "not-text"),
]


def test_nonsense_gets_a_reason_changes_nothing_and_drops_nobody(cast):
    cast.begin()
    revision, heard = cast.ew.revision, len(cast.ana.received)
    for message, code in NONSENSE:
        refusal = cast.ew.ask(message)
        assert refusal["code"] == code, message[:80]
        assert refusal["text"]
    assert cast.catch_up().ew.revision == revision
    assert len(cast.ana.received) == heard
    cast.ana.play("move", "barbarian")


def test_a_command_out_of_turn_is_refused_with_its_rule(cast):
    refusal = cast.begin().ben.attempt("move", "dwarf")
    assert (refusal["rule"], refusal["text"]) == ("4.1", "It is not the turn of Dwarf Delver.")


def test_at_a_watch_only_table_a_phone_is_told_why_it_cannot_act(cast):
    cast.ew.do("options", phones_act=False)
    assert cast.begin().ana.attempt("move", "barbarian")["code"] == "watch-only"
    assert "action-0" not in cast.ana.parts
    cast.ew.play("move", "barbarian")


@pytest.mark.parametrize(
    "content",
    [b"", b"<quest", b"\x89PNG\r\n\x1a\n", b"{}", b" " * 20_000_000],
    ids=["empty", "cut-off", "picture", "other-json", "huge"],
)
def test_a_bad_upload_gets_a_reason_and_adds_nothing(server, content):
    before = server.warlock.get("/").text.count("<article")
    response = server.warlock.upload(content, "quest.xml")
    assert response.status_code == 200
    assert 'class="error"' in response.text
    assert server.warlock.get("/").text.count("<article") == before


@pytest.mark.parametrize("path", ["/j/%00/", "/j/NOPE/", "/t/nope/tv/", "/welcome/%C3%A9/", "/x"])
def test_a_wrong_address_is_a_plain_not_found(server, path):
    assert Visitor(server).get(path).status_code == 404

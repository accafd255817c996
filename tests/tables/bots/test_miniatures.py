"""The app plays no seat at a table that follows miniatures."""

BARRED = "no-bots-with-miniatures"


def test_no_seat_is_handed_to_the_app_and_nothing_is_suggested(cast):
    ew = cast.ew
    ew.play("following", value="on")
    cast.begin()

    for request in (
        {"do": "chair", "automatic": True},
        {"do": "assign", "seat": "dwarf", "device": None, "bot": True},
        {"do": "suggest"},
    ):
        assert ew.ask(request)["code"] == BARRED


def test_a_table_with_a_bot_cannot_follow_miniatures_until_a_person_has_the_seat(cast):
    ew = cast.ew
    ew.do("assign", seat="ranger", device=None, bot=True)
    assert ew.attempt("following", value="on")["code"] == BARRED

    ew.do("assign", seat="ranger", device=None, bot=False)
    ew.play("following", value="on")
    assert 'data-on="true"' in ew.parts["following"]
    ew.undo()
    assert 'data-on="false"' in ew.parts["following"]

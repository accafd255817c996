import pytest
from django.utils.html import escape

from tqt.dungeon.content import bundled


@pytest.mark.parametrize("path", ["/rules/", "/rules/?panel"])
def test_anybody_gets_the_tables_as_the_content_has_them(client, path):
    page, cards = client.get(path).text, bundled()
    assert ("<html" in page) == (path == "/rules/")
    assert page.count('<svg class="die"') == 5 * 8
    for row in (*cards.movement_fumbles.values(), *cards.shot_defense_fumbles.values()):
        assert f"<b>{escape(row.name)}</b> {escape(row.text)}" in page
    for prop in cards.props.values():
        assert escape(prop.name) in page

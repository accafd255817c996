import re

import pytest

from tests.support.server import ROOT

TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
BY_NUMBER = re.compile(r"\b[a-z_]\w*\.\d+\b", re.IGNORECASE)


def read_by_number(source):
    return [
        found for tag in TAG.findall(source) for found in BY_NUMBER.findall(QUOTED.sub("", tag))
    ]


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("{{ it.3|say }}", ["it.3"]),
        ('{% include "a.html" with at=trap.values.0 %}', ["values.0"]),
        ('<use x="{{ x }}.5" d="h.8"/>{% translate "See v1.2" %}{{ n|add:0.5 }}', []),
    ],
)
def test_a_field_read_by_number_is_noticed(source, found):
    assert read_by_number(source) == found


def test_templates_read_fields_by_name():
    """Give the record named fields, unpack it in a `for`, or use `|first` on a list."""
    files = [path for path in (ROOT / "templates").rglob("*") if path.is_file()]
    found = {str(path): read_by_number(path.read_text(encoding="utf-8")) for path in files}
    assert found
    assert {path: reads for path, reads in found.items() if reads} == {}

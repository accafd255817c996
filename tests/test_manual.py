"""The manual shows every cookbook file and every term as they are. `make manual` rewrites it."""

import re

import pytest

from tests.support.dungeon.special.cookbook import FOLDER
from tqt.devtools import manual
from tqt.dungeon.model.effects import effects_for
from tqt.dungeon.model.predicates import PREDICATES, QUANTITIES
from tqt.dungeon.model.triggers import TRIGGER_KINDS

DOCS = manual.ROOT / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", manual.PAGES)
def test_what_is_derived_is_up_to_date(name):
    assert manual.rewritten(page(name)).splitlines() == page(name).splitlines(), "Run make manual."


def test_the_cookbook_shows_every_file_whole():
    shown = manual.parts_of(page("cookbook.md"))
    files = {path.stem: path.read_text(encoding="utf-8").strip() for path in FOLDER.glob("*.json")}
    assert set(shown) == set(files)
    assert [name for name, text in files.items() if text not in shown[name]] == []


def test_the_reference_has_a_row_for_every_term():
    parts = manual.parts_of(page("rule-reference.md"))
    for name, tags in (
        ("moments", TRIGGER_KINDS.all()),
        ("conditions", PREDICATES.all()),
        ("numbers", QUANTITIES.all()),
        ("effects", [kind.__struct_config__.tag for kind in effects_for("adventure")]),
    ):
        assert [tag for tag in tags if f"\n| `{tag}` |" not in parts[name]] == []


def test_a_stale_row_is_rewritten_and_keeps_its_note():
    stale = "<!-- begin Area -->\n| `path` | Old | old | Mine. |\n| `gone` | | | |\n<!-- end -->"
    fresh = manual.rewritten(f"Before\n{stale}\nAfter")
    assert "| `path` | It is a path, with its squares in order | tick | Mine. |" in fresh
    assert "gone" not in fresh
    assert fresh.startswith("Before\n")
    assert fresh.endswith("\nAfter")


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for path in (*manual.ROOT.glob("*.md"), *DOCS.glob("*.md")):
        links = re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", path.read_text(encoding="utf-8"))
        for file, heading in set(links):
            target = path.parent / file if file else path
            if not target.exists() or (heading and heading not in anchors(target)):
                broken.append(f"{path.name}: {file}#{heading}")
    assert broken == []

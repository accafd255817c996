"""`make manual`: rewrites the parts of docs/ that are derived from the code and the cookbook.

Such a part stands between `<!-- begin NAME -->` and `<!-- end -->`. A table's Notes are written
by hand, and stay with their row.
"""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import django
from django.utils import translation

ROOT = Path(__file__).resolve().parents[2]
PAGES = ("cookbook.md", "rule-reference.md", "special-rules.md")
MOST_CHOICES = 14
"""A longer menu is one of cards, which the compendium lists."""

Json = dict[str, Any]
Row = tuple[str, ...]

_PART = re.compile(r"<!-- begin ([\w-]+) -->\n(.*?)<!-- end -->", re.DOTALL)
_FAMILIES = {"conditions": "if", "numbers": "number", "effects": "do"}
_HOLDS = {"if": "conditions", "number": "any number", "do": "effects"}


def parts_of(page: str) -> dict[str, str]:
    return dict(_PART.findall(page))


def rewritten(page: str) -> str:
    # These need Django's apps, which `main` has to load first.
    from adventures.editor.schema import describe
    from tqt.dungeon.content import bundled

    with translation.override("en"):
        schema = describe(bundled())

        def part(found: re.Match[str]) -> str:
            name, old = found.groups()
            return "\n".join([f"<!-- begin {name} -->", *_part(name, old, schema), "<!-- end -->"])

        return _PART.sub(part, page)


def _part(name: str, old: str, schema: Json) -> Iterable[str]:
    notes = {row[0].strip(): row[-1].strip() for row in _rows(old)}
    if name == "gallery":
        return _gallery(schema)
    if name == "moments":
        return _grouped(("`when`", "In the menu", "Fields", "Who"), _moments(), notes)
    if key := _FAMILIES.get(name):
        return _grouped((f"`{key}`", "In the menu", "Fields"), _terms(key, schema), notes)
    if struct := schema["structs"].get(name):
        rows = ((f"`{f['key']}`", _label(f), _values(f)) for f in struct["fields"])
        return _table(("Key", "In the form", "Holds"), rows, notes)
    return _example(name)


def _rows(text: str) -> Iterator[list[str]]:
    return (line.split("|")[1:-1] for line in text.splitlines() if line.startswith("|"))


def _table(heads: Row, rows: Iterable[Row], notes: dict[str, str]) -> Iterator[str]:
    yield ""
    yield f"| {' | '.join(heads)} | Notes |"
    yield "|---" * (len(heads) + 1) + "|"
    yield from (f"| {' | '.join(row)} | {notes.get(row[0], '')} |" for row in rows)
    yield ""


def _grouped(heads: Row, rows: Iterable[tuple[str, Row]], notes: dict[str, str]) -> Iterator[str]:
    groups: dict[str, list[Row]] = {}
    for group, row in rows:
        groups.setdefault(group or "General", []).append(row)
    for group, members in groups.items():
        yield f"### {group}"
        yield from _table(heads, members, notes)


def _moments() -> Iterator[tuple[str, Row]]:
    from tqt.dungeon.model.triggers import trigger_kinds

    for kind in trigger_kinds():
        at = "`at` (its room)" if kind.whole_room else "`at`"
        fields = [
            (at if name == "at" else f"`{name}`") + "\\*" * (name in kind.needs)
            for name in (*kind.needs, *kind.takes)
        ]
        yield kind.group, (f"`{kind.when}`", kind.label, ", ".join(fields), kind.affected)


def _terms(key: str, schema: Json) -> Iterator[tuple[str, Row]]:
    from tqt.dungeon.model.effects import effects_for

    on_cards = {
        f"do:{each.__struct_config__.tag}": f"<br>In the compendium: {each.card_label}"
        for each in effects_for("card_rule")
        if each.card_label not in ("", each.label)
    }
    for name, struct in schema["structs"].items():
        if name.startswith(f"{key}:"):
            label = struct["label"] + on_cards.get(name, "")
            fields = "<br>".join(map(_field, struct["fields"]))
            yield struct["group"], (f"`{struct['tag']}`", label, fields)


def _field(field: Json) -> str:
    values = _values(field)
    return f"`{field['key']}` {_label(field)}" + (f" ({values})" if values else "")


def _label(field: Json) -> str:
    return str(field["label"]) + ("\\*" if field["required"] else "")


def _values(field: Json) -> str:
    default, said = field.get("default"), _type(field)
    if default and isinstance(default, str | int):
        return f"{said}; default `{str(default).lower()}`".removeprefix("; ")
    return said


def _type(shape: Json) -> str:
    match shape:
        case {"type": "list", "of": {"type": "union"} as each}:
            return _type(each)
        case {"type": "list", "of": each}:
            return f"list: {_type(each)}"
        case {"type": "union", "tagField": key}:
            return _HOLDS[key]
        case {"type": "struct", "name": name}:
            return f"[{name}](#{name.lower()})"
        case {"type": "number", "min": low, "max": high}:
            return f"{low:,} to {high:,}"
        case {"options": options, "type": kind}:
            ids = ", ".join(f"`{str(id).lower()}`" for id, _name in options)
            said = ids if len(options) <= MOST_CHOICES else "id"
            return f"list: {said}" if kind == "several" else said
        case {"from": _}:
            return "id" if shape["from"] == "objectives" else "name"
    return {"flag": "tick", "kept": ""}.get(shape["type"], str(shape["type"]))


def _gallery(schema: Json) -> Iterator[str]:
    yield from ("", "| Heading | Twists |", "|---|---|")
    for group, twists in schema["twists"]:
        yield f"| {group} | {' · '.join(twist['title'] for twist in twists)} |"
    yield ""


def _example(name: str) -> Iterator[str]:
    from adventures.editor.sentences import sentences
    from adventures.formats import files
    from adventures.printing import figures, things
    from tqt.dungeon.content import bundled
    from tqt.dungeon.wording import Wording
    from tqt.engine.outline import levels

    path = f"adventures/cookbook/{name}.json"
    text = (ROOT / path).read_text(encoding="utf-8")
    adventure = files.read(text)
    wording = Wording(adventure, bundled())
    said = [
        *(words for _at, words in figures.places(wording)),
        *(words for at, words in things.places(wording) if len(at) == 3),
        *(f"{title}: {words}" for _icon, title, words in things.descriptions(wording)),
    ]
    for where, words in sentences(adventure, bundled()).items():
        field, number = where.removesuffix("]").split("[")
        piece = getattr(adventure, field)[int(number)]
        title = getattr(piece, "name", "") or getattr(piece, "text", "")
        said.append(f"*{title}* — {words}".removesuffix(" — ") if title else words)
    yield from ("", f"**{adventure.title}.** {adventure.instructions}", "")
    for words in dict.fromkeys(said):
        for n, (depth, line) in enumerate(levels(words)):
            yield f"{'  ' * max(depth, bool(n))}- {line.strip()}"
    yield from ("", f'<details><summary>The file, <a href="../{path}">{name}.json</a></summary>')
    yield from ("", "```json", text.strip(), "```", "", "</details>", "")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tqt.settings")
    django.setup()
    for name in PAGES:
        path = ROOT / "docs" / name
        path.write_text(rewritten(path.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()

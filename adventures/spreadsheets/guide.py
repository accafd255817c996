"""The workbook's sheet that explains the others, and the hints of the grid."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from adventures.content import store
from adventures.fields.describe import Field
from adventures.spreadsheets import kinds, limits
from adventures.spreadsheets.columns import ID, KIND, RETIRED, Column, Columns
from adventures.spreadsheets.spelling import Spelling

Line = list[str]
_RULE = {"when": "attack_rolled", "then": [{"do": "reroll"}], "times": 1}


def rows(
    columns: Columns, sheets: Sequence[tuple[str, Sequence[Column]]]
) -> tuple[list[Line], list[int]]:
    """Its rows, and the places of those that are headers."""
    spelling, used = columns.spelling, [each for _title, all in sheets for each in all]
    chapters = [
        ([_("How to fill it in")], [[title, "", text] for title, text in _basics()]),
        ([_("Effects and rules")], [[title, "", text] for title, text in _effects(spelling)]),
        (
            [_("Column"), _("Sheets"), _("What it holds"), _("What to type")],
            _columns(spelling, sheets),
        ),
        ([_("Word"), _("Used as"), _("Its values (* must be given)")], _words(spelling, used)),
    ]
    lines: list[Line] = []
    headers = []
    for header, body in chapters:
        headers.append(len(lines))
        lines += [header, *body, []]
    return lines, headers


def _basics() -> Iterator[tuple[str, str]]:
    yield (
        _("Cards"),
        _(
            "Each row is a card. A name that you have already changes that card, and a new name "
            "adds one. Taking a row out deletes nothing."
        ),
    )
    yield (
        _("Columns"),
        _(
            "Only Name is needed. Where a column is missing, a card keeps its value, and a new "
            "card gets the usual one."
        ),
    )
    yield (
        _("Empty cells"),
        _(
            "An empty cell means none, 0 or no. Where a card cannot have none, as with its LP, it "
            "keeps its value."
        ),
    )
    yield (
        _("Other cards"),
        _("Write another card's name to refer to it. It may be new in this same file."),
    )
    yield _("Your own notes"), _("A column or a sheet whose name begins with # is left alone.")
    yield (
        _("Limits"),
        _("A file holds up to %(rows)s rows, in %(mb)s MB.")
        % {
            "rows": limits.MOST_ROWS,
            "mb": limits.MOST_BYTES // 10**6,
        },
    )


def _effects(spelling: Spelling) -> Iterator[tuple[str, str]]:
    yield (
        _("Spelling"),
        _(
            "Write an effect as the card's form names it, with its values in brackets. Put "
            "semicolons between effects, and between values. Each value but the first needs its "
            "name and a colon. A value that is left out is the usual one. Put a text in quotation "
            "marks. The easiest way is to copy the cell of a card that is like yours."
        ),
    )
    on_hit, rules = (_field(spelling, name) for name in ("on_hit", "rules"))
    wound, sleep = {"do": "wound", "lp": 2}, {"do": "afflict", "condition": "asleep", "turns": 2}
    yield _("One effect"), spelling.write(on_hit, [wound])
    yield _("Two effects"), spelling.write(on_hit, [wound, sleep])
    yield _("A special rule"), spelling.write(rules, [_RULE])


def _field(spelling: Spelling, name: str) -> Field:
    return next(each for each in spelling.of(store.TYPES["items"]) if each.name == name)


def _columns(spelling: Spelling, sheets: Sequence[tuple[str, Sequence[Column]]]) -> list[Line]:
    found: dict[tuple[str, str, str], dict[str, None]] = {}
    for title, columns in sheets:
        for each in columns:
            said = each.header, meaning(each), what_to_type(spelling, each)
            found.setdefault(said, {})[title] = None
    return [[header, ", ".join(titles), *rest] for (header, *rest), titles in found.items()]


def meaning(column: Column) -> str:
    if column.path == RETIRED:
        hint = _("Yes retires the card, No brings it back, and an empty cell leaves it as it is.")
        return f"{column.label}. {hint}"
    return f"{column.label.rstrip('.')}. {column.field.hint}".strip()


def what_to_type(spelling: Spelling, column: Column) -> str:
    if column.path == KIND:
        every = (*kinds.KINDS.values(), *kinds.ALSO_READ)
        return _("One of: %s.") % "; ".join(str(each.name) for each in every)
    if column.path == ID:
        return _("Leave it as it is, or empty for a new card.")
    return _values(spelling, column.field)


def _values(spelling: Spelling, field: Field) -> str:
    match field.kind:
        case "tick":
            return _("One of: %s.") % "; ".join(spelling.ticks.words.values())
        case "number" if field.low is not None and field.high is not None:
            return _("A number from %(low)s to %(high)s.") % {"low": field.low, "high": field.high}
        case "number":
            return _("A number.")
        case "term":
            return _("A number, or one of the worked-out numbers.")
        case "line" | "prose":
            return _("A text of up to %s characters.") % field.high
        case "affinities":
            return _("Such as “%(example)s”. Elements: %(elements)s. Levels: %(levels)s.") % {
                "example": spelling.write(field, [["fire", "resistance"], ["ice", "immunity"]]),
                "elements": "; ".join(spelling.elements.words.values()),
                "levels": "; ".join(spelling.choices(field).words.values()),
            }
        case "effects":
            return _("Entries with semicolons between them, such as: %s") % _example(
                spelling, field
            )
        case "part":
            return _("In brackets, the values of “%s”.") % _part_name(field)
        case "choice" if field.section:
            return _("The name of a card.")
        case "list":
            return _("Names of cards, with commas between them.")
    said = _("One of: %s.") if field.kind == "choice" else _("Any of these, with commas: %s.")
    said %= "; ".join(word for value, word in spelling.choices(field).words.items() if value != "")
    return (
        " ".join((said, _("You may make up a tag of your own."))) if field.takes_new_tags else said
    )


def _example(spelling: Spelling, field: Field) -> str:
    wound = {"do": "wound", "lp": 1}
    if "wound" in field.parts and field.tag_field == "do":
        return spelling.entry(field, wound)
    if field.tag_field == "when":
        return spelling.write(field, [_RULE])
    return next(iter(spelling.choices(field).words.values()))


def _part_name(field: Field) -> str:
    return _(getattr(field.parts[""], "label", "") or field.label)


def _words(spelling: Spelling, columns: Sequence[Column]) -> list[Line]:
    """Every effect, moment, condition, number and part that a cell can hold, however deep."""
    uses = {"do": _("Effect"), "when": _("Moment of a rule"), "if": _("Condition of a rule")}
    uses["number"] = _("Worked-out number")
    waiting, found = [each.field for each in columns], {}
    while waiting:
        field = waiting.pop(0)
        for tag, struct in field.parts.items():
            if (struct, tag) in found:
                continue
            keys, inner = spelling.within(field, tag)
            waiting += inner.values()
            values = (
                f"{keys.words[name]}{'*' * each.required}: {_nested(spelling, each)}"
                for name, each in inner.items()
            )
            word = spelling.choices(field).words[tag] if tag else _part_name(field)
            found[struct, tag] = [word, uses.get(field.tag_field, _("Part")), "\n".join(values)]
    order = [*uses.values(), _("Part")]
    return sorted(found.values(), key=lambda line: order.index(line[1]))


def _nested(spelling: Spelling, field: Field) -> str:
    if field.kind != "effects":
        return _values(spelling, field)
    lists = {"do": _("Effects."), "if": _("Conditions.")}
    return lists.get(field.tag_field) or "; ".join(spelling.choices(field).words.values())

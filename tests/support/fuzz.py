"""Damage that keeps a document's structure. TQT_FUZZ=20 tries twenty times as many cases."""

import os
from copy import deepcopy

from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st

ODD_NUMBERS = [0, 1, -1, 2, 7, 99, 101, 10**4, 2**31, 2**63, -(2**63), 0.5, -0.5, 1e308, 1e-320]
ODD_NUMBERS += [float("inf"), float("nan")]
ODD_TEXTS = [
    "",
    " ",
    "\0",
    "\ud800",
    "²",
    "-1",
    "1e999",
    "%(n)s %",
    "{0}",
    "../x",
    "🐉",
    "x" * 5000,
]
ODD = [None, True, [], {}, [[]], [None], {"": None}, *ODD_NUMBERS, *ODD_TEXTS]


def fuzzing(cases):
    return settings(
        max_examples=cases * int(os.environ.get("TQT_FUZZ", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def _places(node, shape=()):
    """Each value's shape (its path, less the positions), with its holder and its key there."""
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        path = (*shape, str(key) if isinstance(node, dict) else "")
        yield path, node, key
        if isinstance(value, (dict, list)):
            yield from _places(value, path)


def mutated(data, document):
    """A copy with a few changes. A rare field is as likely to be hit as a common one."""
    document = deepcopy(document)
    for _change in range(data.draw(st.integers(1, 3))):
        shapes = {}
        for shape, holder, key in _places(document):
            shapes.setdefault(shape, []).append((holder, key))
        if not shapes:
            break
        alike = shapes[shape := _one_of(data, list(shapes))]
        holder, key = _one_of(data, alike)
        old, how = holder[key], _one_of(data, ["near", "near", "swap", "odd", "drop", "repeat"])
        if how == "drop":
            del holder[key]
        elif how == "repeat" and isinstance(holder, list):
            holder.insert(key, deepcopy(old))
        elif how == "swap":
            other, its_key = _one_of(data, alike)
            holder[key] = deepcopy(other[its_key])
        else:
            holder[key] = deepcopy(_one_of(data, ODD if how == "odd" else _near(old)))
        note(f"{how} at {shape} {key}: {'' if how == 'drop' else ascii(holder[key])[:80]}")
    return document


def _one_of(data, options):
    return options[data.draw(st.integers(0, len(options) - 1))]


def _near(value):
    """Of the same type, so that it gets past the schema."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, (int, float)):
        return [value + 1, value - 1, -value, value * 10, *ODD_NUMBERS]
    if isinstance(value, str):
        cut = len(value) // 2
        return [
            value[:cut],
            value[::-1],
            value * 2,
            value[:cut] + "A" + value[cut + 1 :],
            *ODD_TEXTS,
        ]
    return [value[:1], value[::-1], value * 2, []] if isinstance(value, list) else ODD


def scratched(data, file):
    """A few bytes overwritten, and perhaps the end cut off."""
    file = bytearray(file)
    ends = st.integers(-min(len(file), 200), min(len(file), 200) - 1)
    for at in data.draw(st.lists(ends | st.integers(0, len(file) - 1), min_size=1, max_size=4)):
        file[at] = data.draw(st.integers(0, 255))
    return bytes(file[: data.draw(st.none() | st.none() | st.integers(0, len(file)))])

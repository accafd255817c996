"""Importing a spreadsheet, and finding the cards that it made."""

import csv
import re
from io import StringIO

from django.db import transaction

from adventures.compendium import changes
from adventures.content import store
from adventures.spreadsheets import importing, tables
from tests.support.adventures.workbook import box_sheets, workbook

MONSTERS = [
    ["Name", "Kind", "Attack", "Defense", "Move", "LP", "MP"],
    ["Goblin", "henchman", 2, 1, 10, 1, 1],
    ["Cave Newt", "henchman", 1, 2, 6, 2, None],
    ["Marsh King", "antagonist", 4, 4, 8, 6, 3],
]


def as_csv(*rows, separator=","):
    file = StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode()


def boxes(count, format):
    """So many boxes of 140 new cards, each of which names the cards of its own box."""
    box = box_sheets()
    names = sorted((row[0] for rows in box.values() for row in rows[1:]), key=len, reverse=True)
    name = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")

    def numbered(row, n):
        return [name.sub(rf"\g<0> {n}", cell) if isinstance(cell, str) else cell for cell in row]

    sheets = {
        title: [header, *(numbered(row, n) for n in range(count) for row in rows)]
        for title, (header, *rows) in box.items()
    }
    if format == "xlsx":
        return workbook(sheets)
    cards = [
        {"Kind": title} | dict(zip(header, row, strict=False))
        for title, (header, *rows) in sheets.items()
        for row in rows
    ]
    header = list(dict.fromkeys(key for card in cards for key in card))
    return as_csv(header, *([card.get(key) for key in header] for card in cards))


def plan_of(content, data):
    return importing.of_sheets(content, tables.sheets_in(data))


@transaction.atomic
def attempt(owner, data):
    """The plan that was carried out, or refused."""
    return importing.carry_out(owner, plan_of(changes.lock(owner), data))


def bring_in(owner, data):
    plan = attempt(owner, data)
    assert [str(each) for each in plan.faults] == []
    return plan


def named(owner, name, section="sheets"):
    """The key and the card."""
    cards = store.section_of(store.content_of(owner), section)
    [found] = [(key, card) for key, card in cards.items() if card.name == name]
    return found

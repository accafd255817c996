"""Importing a spreadsheet, and finding the cards that it made."""

import csv
from io import StringIO

from django.db import transaction

from adventures.compendium import changes
from adventures.content import store
from adventures.spreadsheets import importing, tables


def as_csv(*rows, separator=","):
    file = StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode()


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

"""The compendium's grid. Its rows are read as those of a file are, but each knows its card."""

from collections.abc import Iterator
from typing import Annotated

import msgspec
from django.conf import settings
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from adventures.compendium import categories, changes
from adventures.compendium.categories import CATEGORIES, FUMBLES
from adventures.content import store
from adventures.content.store import Ref
from adventures.spreadsheets import exporting, guide, importing, kinds, limits
from adventures.spreadsheets.columns import ID, KIND, Column, Columns
from adventures.spreadsheets.exporting import Table
from adventures.spreadsheets.spelling import Spelling
from adventures.spreadsheets.tables import Row
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.dungeon.model.content import Content
from tqt.site.forms import InvalidRequest

Json = dict[str, object]
_Text = Annotated[str, msgspec.Meta(max_length=limits.LONGEST_CELL)]


class Typed(msgspec.Struct):
    """A row that was typed in."""

    id: Annotated[str, msgspec.Meta(pattern=r"\A(?:\w{1,40}/\w{1,60}|[0-9a-f]{6})\Z")]
    """Its card's section and key. For a new card, the ending that its key is to have."""
    number: int
    cells: dict[str, tuple[_Text, _Text]]
    """What each cell had, and what it has now, by the key of its column."""

    @property
    def ref(self) -> Ref | None:
        section, _slash, key = self.id.partition("/")
        return (section, key) if key else None


@never_cache
def page(request: HttpRequest, deck: str) -> HttpResponse:
    if deck not in (*CATEGORIES, FUMBLES):
        raise Http404
    owner = account_of(request)
    if request.method == "POST":
        return _posted(request, owner, deck)
    grid = Grid(store.content_of(owner), deck)
    context = {
        "id": deck,
        "title": grid.table.title,
        "categories": CATEGORIES.items(),
        "back": categories.address(deck),
        "grid": {"columns": grid.described(), "headers": grid.headers(), "rows": grid.rows()},
    }
    return render(request, "adventures/spreadsheets/grid.html", context)


def _posted(request: HttpRequest, owner: Account, id: str) -> HttpResponse:
    # The cells are in the language of the page, which another tab may have changed since.
    language = request.POST.get("language", "")
    try:
        typed = msgspec.json.decode(request.POST.get("rows", ""), type=list[Typed])
    except msgspec.DecodeError as error:
        raise InvalidRequest(str(error)) from error
    if language not in dict(settings.LANGUAGES) or len(typed) > limits.MOST_ROWS:
        raise InvalidRequest
    with translation.override(language), transaction.atomic():
        return JsonResponse(Grid(changes.lock(owner), id).save(owner, typed))


class Grid:
    def __init__(self, content: Content, id: str) -> None:
        self.content, self.id = content, id
        self.all = Columns(Spelling(content))
        self.table: Table = exporting.table_of(self.all, id)
        self.columns = [c for c in self.table.columns if c.path != ID or id == FUMBLES]
        self.sections = list(dict.fromkeys(section for section, _key in self.table.rows))
        self.kinds = tuple(
            kind
            for kind in kinds.KINDS.values()
            if (
                kind.section in store.FUMBLES
                if id == FUMBLES
                else kinds.of_category(id).covers(kind)
            )
        )

    def rows(self) -> list[Json]:
        """In the compendium's own order, so that a new card stays at the end."""
        return [
            {"id": "/".join(ref), "cells": self._cells(ref)}
            for ref, card in store.every(self.content).items()
            if ref in self.table.rows and not card.retired
        ]

    def _cells(self, ref: Ref) -> dict[str, str]:
        cells = self.table.rows[ref]
        return {each.key: cells[each.header] for each in self.columns if each.header in cells}

    def described(self) -> list[Json]:
        return [
            {
                "key": each.key,
                "header": each.header,
                "kind": "choice" if each.path == KIND else each.field.kind,
                "hint": self._hint(each),
                "words": self._words(each),
                "fixed": self.id == FUMBLES and each.path in (KIND, ID),
            }
            for each in self.columns
        ]

    def _alike(self, column: Column) -> list[Column]:
        return [each for each in self.table.every if each.header == column.header]

    def _hint(self, column: Column) -> str:
        said = dict.fromkeys(map(guide.meaning, self._alike(column)))
        if column.path not in (KIND, ID) and not self._words(column):
            said[guide.what_to_type(self.all.spelling, column)] = None
        return " ".join(said)

    def _words(self, column: Column) -> list[str]:
        """Those that a click puts in a cell."""
        kind, spelling = column.field.kind, self.all.spelling
        if column.path == KIND:
            return [] if self.id == FUMBLES else [str(each.name) for each in self.kinds]
        if kind == "tick":
            return list(spelling.ticks.words.values())
        if kind not in ("choice", "ticks", "list"):
            return []
        words = (
            spelling.write(each.field, value if kind == "choice" else [value])
            for each in self._alike(column)
            for value in each.field.offered()
        )
        return list(dict.fromkeys(filter(None, words)))

    def headers(self) -> dict[str, str]:
        return {w: key for each in self.sections for w, key in self.all.words_for(each).items()}

    def save(self, owner: Account, typed: list[Typed]) -> Json:
        keys = [each.key for each in self.columns]
        if any(row.cells.keys() - keys or (self.id == FUMBLES and not row.ref) for row in typed):
            raise InvalidRequest
        if errors := [error for row in typed for error in self._conflicts(row)]:
            return {"errors": errors}
        rows = [self._row(each, keys) for each in typed]
        plan = importing.carry_out(owner, importing.of_rows(self.content, rows))
        if plan.faults:
            ids = {each.number: each.id for each in typed}
            by_header = {each.header: each.key for each in self.columns}
            return {
                "errors": [
                    {
                        "id": ids.get(f.row or 0),
                        "key": by_header.get(f.header, "name"),
                        "why": f.why,
                    }
                    for f in plan.faults
                ]
            }
        made = {each.row.number: "/".join(each.ref) for each in plan.changes}
        outcome = _("Saved.") if plan.changes else _("There was nothing to save.")
        return {
            "rows": Grid(store.content_of(owner), self.id).rows(),
            "ids": {each.id: made[each.number] for each in typed if each.number in made},
            "message": " ".join([outcome, *importing.retirements(plan)]),
            "remarks": " ".join(importing.remarks(plan)),
        }

    def _row(self, typed: Typed, keys: list[str]) -> Row:
        places = {keys.index(key): limits.tidied(now) for key, (_was, now) in typed.cells.items()}
        name = places.get(0, "")
        # A new row's key is settled by the page, so that a request sent twice makes one card.
        ref = typed.ref or (self.sections[0], changes.new_key(name, typed.id))
        headers = {n: self.columns[n].header for n in sorted(places)}
        cells = {n: text for n, text in places.items() if text}
        title = "" if typed.ref else self.table.title
        return Row(title, typed.number, headers, cells, ref, self.kinds)

    def _conflicts(self, typed: Typed) -> Iterator[Json]:
        """Cell by cell, so that two tabs can change different values of one card."""
        if typed.ref is None:
            return
        if typed.ref not in self.table.rows:
            why = _("This card was deleted after you opened it. Save again to bring it back.")
            yield {"id": typed.id, "key": "name", "why": why, "gone": True}
            return
        present = self._cells(typed.ref)
        for key, (was, now) in typed.cells.items():
            if key == "roll":
                why = _(
                    "A fumble table has one row for each face of the die, no more and no fewer."
                )
                yield {"id": typed.id, "key": key, "why": why}
            elif (stored := present.get(key, "")) not in (was, limits.tidied(now)):
                why = _("It was changed elsewhere to “%s”. Save again to replace that.") % stored
                yield {"id": typed.id, "key": key, "why": why, "stored": stored}

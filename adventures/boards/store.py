"""An account's boards. An adventure copies its side, so changing a board changes no adventure."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from adventures import models
from adventures.boards import format
from adventures.boards.format import Board
from adventures.formats.errors import BadFile
from tqt.accounts.models import Account

MAX_BOARDS = 30


@dataclass(frozen=True)
class Entry:
    id: int
    board: Board


def entries(owner: Account) -> list[Entry]:
    """The oldest first."""
    return [Entry(row.pk, format.read(row.source)) for row in owner.boards.order_by("pk")]


def find(owner: Account, id: int) -> Entry | None:
    return next((entry for entry in entries(owner) if entry.id == id), None)


def named(owner: Account, name: str) -> Entry | None:
    """In any letter case."""
    wanted = name.casefold()
    return next((each for each in entries(owner) if each.board.name.casefold() == wanted), None)


@transaction.atomic
def add(owner: Account, board: Board) -> Entry:
    """Raises `BadFile` if it has a fault, its name is taken, or there is no room for it."""
    _check(owner, board, None)
    if owner.boards.count() >= MAX_BOARDS:
        raise BadFile(_("You can keep %s boards. Delete one to make room.") % MAX_BOARDS)
    row = models.Board.objects.create(owner=owner, name=board.name, source=format.write(board))
    return Entry(row.pk, board)


@transaction.atomic
def change(owner: Account, id: int, board: Board) -> None:
    """Raises `BadFile` if it has a fault, or its name is another board's."""
    _check(owner, board, id)
    owner.boards.filter(pk=id).update(name=board.name, source=format.write(board))


def remove(owner: Account, id: int) -> None:
    owner.boards.filter(pk=id).delete()


def _check(owner: Account, board: Board, id: int | None) -> None:
    format.check(board)
    if (other := named(owner, board.name)) and other.id != id:
        raise BadFile(_("You already have a board called “%s”.") % other.board.name)

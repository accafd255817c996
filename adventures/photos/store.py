"""The pages that an adventure keeps, and the pictures that are cut from them."""

from dataclasses import dataclass
from io import BytesIO

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from adventures import library
from adventures.formats import backdrops, classic, pictures
from adventures.formats.errors import BadFile
from adventures.models import Photo, StoredAdventure
from adventures.photos.pages import Page
from adventures.tracing.grid import Grid
from tqt.dungeon.model.adventure import Backdrop

MOST_PHOTOS = 12
_WHOLE = (0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)


@dataclass(frozen=True)
class NewPhoto:
    """A page as it will be stored."""

    data: bytes
    text: str
    grid: Grid
    has_grid: bool
    """Whether the grid was found. If not, it is the whole picture."""


def prepare(page: Page, name: str, size: tuple[int, int] | None = None) -> NewPhoto:
    """`size` is that of the map, if there is one already."""
    from adventures.tracing import finding_grid

    found = finding_grid.propose(page.image, name, size)
    page.image.save(out := BytesIO(), "JPEG", quality=88)
    grid = found or Grid(_WHOLE, size or classic.SIZE)
    return NewPhoto(out.getvalue(), page.text, grid, found is not None)


@transaction.atomic
def add(stored: StoredAdventure, new: NewPhoto) -> Photo:
    """The same page a second time is the one that is there, with its corners as they were set."""
    values = {"data": new.data, "text": new.text, "grid": _written(new.grid)}
    photo, _is_new = stored.photos.get_or_create(
        digest=pictures.digest_of(new.data), defaults=values
    )
    if stored.photos.count() > MOST_PHOTOS:
        message = _("An adventure keeps at most %s pages. Delete one first.")
        raise BadFile(message % MOST_PHOTOS)
    return photo


def grid_of(photo: Photo) -> Grid:
    return msgspec.json.decode(photo.grid, type=Grid)


def straightened(data: bytes, grid: Grid) -> Backdrop:
    """The map on a stored page. Raises `BadFile`."""
    from adventures.tracing.straightening import straighten

    try:
        return backdrops.of_image(straighten(pictures.opened(data, ("JPEG",)), grid), grid.size)
    except ValueError as error:
        message = _("The corners cross or fold in. Put one on each corner of the map, clockwise.")
        raise BadFile(message) from error


def cut(photo: Photo, grid: Grid) -> Backdrop:
    """Store the map at these corners, and remember them. The picture comes with its data."""
    picture = straightened(bytes(photo.data), grid)
    with transaction.atomic():
        backdrops.store(photo.adventure.owner, picture)
        note_cut(photo, grid, picture)
    return picture


def note_cut(photo: Photo, grid: Grid, picture: Backdrop) -> None:
    cuts = " ".join(dict.fromkeys([*photo.cuts.split(), picture.digest]))
    Photo.objects.filter(pk=photo.pk).update(grid=_written(grid), cuts=cuts)


@transaction.atomic
def remove(photo: Photo) -> None:
    """A tracing or floor that is in use stays."""
    photo.delete()
    library.delete_unused_pictures(photo.adventure.owner, photo.cuts.split())


def _written(grid: Grid) -> str:
    return msgspec.json.encode(grid).decode()

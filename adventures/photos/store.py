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
from adventures.photos import fitting
from adventures.photos.pages import Page
from adventures.tracing.grid import WHOLE, Grid
from tqt.dungeon.checking.texts import UNPRINTABLE, excerpt
from tqt.dungeon.model.adventure import Backdrop

MOST_PHOTOS = 12


@dataclass(frozen=True)
class NewPhoto:
    """A page as it will be stored."""

    data: bytes
    name: str
    text: str
    grid: Grid
    has_grid: bool
    """Whether the grid was found. If not, it is the whole picture."""


def prepare(page: Page, name: str, drawn: fitting.Rows = ()) -> NewPhoto:
    """`name` is the file's, and `drawn` the adventure's map so far."""
    found = fitting.grid_on(page.image, name, drawn)
    page.image.save(out := BytesIO(), "JPEG", quality=88)
    grid = found or Grid(WHOLE, fitting.size_of(drawn) or classic.SIZE)
    label = excerpt(UNPRINTABLE.sub("?", name), 60)
    label += f" ({page.number}/{page.pages})" if page.pages > 1 else ""
    return NewPhoto(out.getvalue(), label, page.text, grid, found is not None)


@transaction.atomic
def add(stored: StoredAdventure, new: NewPhoto) -> Photo:
    """The same page a second time is the one that is there, with its corners as they were set."""
    values = vars(new) | {"grid": _written(new.grid)}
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
        note_cut(photo, picture)
        Photo.objects.filter(pk=photo.pk).update(grid=_written(grid), has_grid=True)
    return picture


def note_cut(photo: Photo, picture: Backdrop) -> None:
    cuts = " ".join(dict.fromkeys([*photo.cuts.split(), picture.digest]))
    Photo.objects.filter(pk=photo.pk).update(cuts=cuts)


@transaction.atomic
def remove(photo: Photo) -> None:
    """A tracing or floor that is in use stays."""
    photo.delete()
    library.delete_unused_pictures(photo.adventure.owner, photo.cuts.split())


def _written(grid: Grid) -> str:
    return msgspec.json.encode(grid).decode()

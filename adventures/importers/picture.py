"""A photograph, scan or page of a PDF, as a draft with that page as its tracing."""

from django.utils.translation import gettext as _

from adventures import library
from adventures.importers.report import AnyImport, Imported, Report
from adventures.photos import pages, store
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import ROCK, VERSION, Adventure


def read(data: bytes, name: str, title: str, number: int) -> Imported[Adventure]:
    """Its map is all rock: the editor proposes the walls, for the EW to accept."""
    page, report = pages.read(data, number), Report()
    photo = store.prepare(page, name)
    width, height = photo.grid.size
    adventure = Adventure(
        format="tqt-adventure",
        version=VERSION,
        title=title,
        map=(ROCK * width,) * height,
        starts=(),
        tracing=store.straightened(photo.data, photo.grid),
        draft=True,
    )
    if page.pages > 1:
        message = _("This is page %(page)s of the PDF's %(pages)s.")
        report.change(message % {"page": number, "pages": page.pages})
    if not photo.has_grid:
        report.change(_("No grid was found, so set the map's corners and size in the editor."))
    report.change(_("The picture is a tracing, which players never see."))
    return Imported(adventure, report.placed, [], report.changed, photo=photo)


def keep_page(owner: Account, id: str, imported: AnyImport) -> None:
    """Store the whole page beside the adventure that it became, so that its corners can move."""
    adventure, photo = imported.adventure, imported.photo
    if photo and isinstance(adventure, Adventure) and adventure.tracing:
        stored = library.rows(owner, library.TSEUQUEST).get(slug=id)
        store.note_cut(store.add(stored, photo), adventure.tracing)

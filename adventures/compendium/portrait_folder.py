"""Giving many cards their portraits at once, from files that are named after them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from msgspec.structs import replace

from adventures.compendium import changes
from adventures.content import portraits, store
from adventures.content.store import Ref
from adventures.fields.tags import folded
from adventures.formats.errors import BadFile
from adventures.printing.cards import face_of
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.dungeon.model.content import Content
from tqt.site.guards.bodies import takes_upload

MOST_AT_ONCE = 100_000_000
"""Bytes in one request. The page's script sends each file by itself, so no folder is too large."""
_OF_THE_SYSTEM = ("thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Line:
    """What became of one file."""

    file: str
    outcome: Literal["matched", "unmatched", "refused"]
    text: str
    portrait: str = ""
    cards: tuple[str, ...] = ()
    """Those that it was given to, each as `section.key`."""


class Names:
    """Finds cards by a name in any of tqt's languages, whatever its case, accents and signs."""

    def __init__(self, content: Content) -> None:
        self.cards = {r: c for r, c in store.every(content).items() if r[0] not in store.FUMBLES}
        self._named = defaultdict[str, list[Ref]](list)
        self._keyed = defaultdict[str, list[Ref]](list)
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                for ref, card in self.cards.items():
                    self._named[folded(_(card.name))].append(ref)
        for ref, card in self.cards.items():
            if not card.edited:
                self._keyed[folded(ref[1])].append(ref)

    def find(self, name: str) -> list[Ref]:
        """Among namesakes of a kind, a real card wins over a stand-in, and any over a retired."""
        # A name of signs alone would be like every other such name.
        wanted = folded(name) or "?"
        refs = dict.fromkeys(self._named.get(wanted) or self._keyed.get(wanted, []))
        offered = [ref for ref in refs if not self.cards[ref].retired] or list(refs)
        real = {ref[0] for ref in offered if self.cards[ref].edited}
        return [ref for ref in offered if self.cards[ref].edited or ref[0] not in real]


class Folder:
    def __init__(self, owner: Account, *, replacing: bool, given: Iterable[str] = ()) -> None:
        """`given` are the cards that earlier files of the same folder went to."""
        self.owner, self.replacing, self.given = owner, replacing, set(given)
        self.names = Names(store.content_of(owner))

    def take(self, file: "UploadedFile[bytes]") -> Line:
        """Each file is stored by itself, so a bad one costs no other."""
        name = file.name or ""
        if name.startswith(".") or name.lower() in _OF_THE_SYSTEM:
            return Line(name, "refused", _("It is a hidden file of the system, not a portrait."))
        if not (refs := self.names.find(PurePosixPath(name).stem)):
            return Line(name, "unmatched", _("No card has this name."))
        if (first := self.names.cards[refs[0]]).retired:
            return Line(name, "unmatched", _("“%s” is retired.") % _(first.name))
        if not (refs := [ref for ref in refs if ".".join(ref) not in self.given]):
            return Line(name, "refused", _("An earlier file went to “%s”.") % _(first.name))
        try:
            portrait, refs = self._give(
                refs, portraits.shrink(file.read(portraits.MOST_UPLOADED + 1))
            )
        except (BadFile, changes.Refused) as fault:
            return Line(name, "refused", str(fault))
        if not refs:
            return Line(name, "refused", _("“%s” keeps the portrait that it has.") % _(first.name))
        cards = tuple(".".join(ref) for ref in refs)
        self.given.update(cards)
        faces = (face_of(store.content_of(self.owner), *ref) for ref in refs)
        text = ", ".join(f"{face.name} ({face.kind.strip()})" for face in faces)
        return Line(name, "matched", text, portrait, cards)

    @transaction.atomic
    def _give(self, refs: list[Ref], picture: bytes) -> tuple[str, list[Ref]]:
        content, portrait = changes.lock(self.owner), portraits.name_of(picture)
        cards = {
            ref: replace(card, portrait=portrait)
            for ref in refs
            if (card := store.card_in(content, ref))
            and (self.replacing or card.portrait in ("", portrait))
        }
        if cards:
            portraits.store(self.owner, picture)
            changes.save(self.owner, cards)
        return portrait, list(cards)


@takes_upload(MOST_AT_ONCE)
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    files = request.FILES.getlist("files")
    lines: list[Line] = []
    if files:
        replacing, given = "replace" in request.POST, request.POST.getlist("given")
        folder = Folder(account_of(request), replacing=replacing, given=given)
        lines = [folder.take(each) for each in files]
    headings = {
        "refused": _("Not taken"),
        "unmatched": _("No card found"),
        "matched": _("Matched"),
    }
    context = {
        "report": [
            (outcome, heading, [line for line in lines if line.outcome == outcome])
            for outcome, heading in headings.items()
        ],
        "none_sent": request.method == "POST" and not files,
        "most_bytes": portraits.MOST_UPLOADED,
    }
    # The script asks for the report alone, as the page holds every portrait so far.
    name = "portrait_report" if "report" in request.GET else "portrait_folder"
    return render(request, f"adventures/compendium/{name}.html", context)

"""Editing one card: from what was posted to a stored card, or to its mistakes."""

from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.db import OperationalError, transaction
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from adventures.compendium import blanks, changes, layout
from adventures.compendium.form import EditForm, Submission
from adventures.compendium.rows import Row, rows
from adventures.content import checks, portraits, store
from adventures.content.store import Ref
from adventures.fields.describe import LONGEST_ON_CARDS, Fields
from adventures.library import tabs
from tqt.accounts.models import Account
from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import Content


def _salt(owner: Account, ref: Ref) -> str:
    return f"card-{owner.pk}-{ref[0]}-{ref[1]}"


def opened_on(owner: Account, ref: Ref, posted: QueryDict) -> Card | None:
    """The card that a form was filled in from, which may have been deleted since."""
    try:
        return store.build(ref, signing.loads(posted.get("opened_on", ""), salt=_salt(owner, ref)))
    except signing.BadSignature:
        return None


class CardEditor:
    def __init__(
        self,
        owner: Account,
        content: Content,
        source: Ref,
        *,
        copying: bool,
        deleted: Card | None = None,
    ) -> None:
        self.owner, self.fields, self.copying = owner, Fields(content), copying
        self.card: Card = deleted or store.card_in(content, source)
        self.opened_on = signing.dumps(store.values_of(self.card), salt=_salt(owner, source))
        self.ref = (source[0], changes.new_key(self.card.name)) if copying else source
        self.asked = layout.asked(self.fields, self.card)
        self.values = store.values_of(self.card) | {"edited": True, "retired": False}
        self.stamp = tabs.stamp(store.card_in(content, self.ref))
        self.errors: dict[str, str] = {}
        """By the path of the field, or under "" for the whole card."""
        self.added: list[str] = []
        """The names of the effects that were added and saved in one step."""
        if copying:
            self.values["name"] = (_("%s (copy)") % _(self.card.name))[: LONGEST_ON_CARDS["line"]]
            if source[0] in ("sheets", "props") and not store.is_own(source[1]):
                self.values["art"] = self.card.art or source[1]

    @property
    def key(self) -> str:
        return self.ref[1]

    @property
    def drawings(self) -> dict[str, Card]:
        """Those that it may have. A stand-in keeps its own."""
        return blanks.drawings(self.ref[0], self.card) if store.is_own(self.key) else {}

    def submit(
        self, posted: QueryDict, files: "MultiValueDict[str, UploadedFile[bytes]] | None"
    ) -> bool:
        """Whether the card was saved."""
        submission, page = Submission(self.fields, posted), EditForm(posted, files)
        page.full_clean()
        # Not `self.asked`, whose menus are shorter: the checks explain a choice outside them.
        names = {field.name for field in self.asked}
        self.values |= submission.read(
            [f for f in self.fields.of(type(self.card)) if f.name in names]
        )
        self._keep_order_of_ticks()
        self.stamp, self.added = page.cleaned_data.get("stamp", ""), submission.added
        # The copy's key is in its form, so that a form sent twice makes one card.
        if self.copying and (key := page.cleaned_data.get("key")):
            self.ref = self.ref[0], self._new_key(key)
        if (art := page.cleaned_data.get("art")) in self.drawings:
            self.values["art"] = art
        elif posted.get("art") == "" and self.ref[0] == "sheets":
            self.values["art"] = ""
        try:
            self._take_portrait(page)
            if "remove" in posted or "more" in posted:
                return False
            self.errors |= submission.errors
            if not self.errors:
                self._save(store.build(self.ref, self.values))
        except changes.Refused as refusal:
            self.errors[""] = str(refusal)
        except OperationalError as error:
            self.errors[""] = _("That could not be saved: %s") % error
        return not self.errors

    def rows(self) -> list[Row]:
        return rows(self.fields, self.asked, self.values, self.errors)

    def loose_errors(self) -> list[str]:
        """The errors that belong to no field on the form."""
        placed = {"portrait", *(field.name for field in self.asked)}
        return [text for path, text in self.errors.items() if path.split(".")[0] not in placed]

    def _new_key(self, posted: str) -> str:
        return posted

    def _keep_order_of_ticks(self) -> None:
        """A form posts them in the order of its menu, which would count as a change."""
        kind = type(self.card)
        before = {path: was for path, _f, was in self.fields.walk(kind, store.values_of(self.card))}
        for path, field, ticked in self.fields.walk(kind, self.values):
            if field.kind in ("ticks", "affinities") and isinstance(ticked, list):
                was = before.get(path) or ()
                if sorted(ticked, key=str) == sorted(was, key=str):
                    ticked[:] = was

    def _take_portrait(self, page: EditForm) -> None:
        """An upload is stored at once, as a browser would forget the file if the form came back."""
        given = page.cleaned_data
        kept = "" if given["no_portrait"] else given.get("portrait", "")
        self.values["portrait"] = kept if portraits.load(kept) else ""
        if "upload" in page.errors:
            self.errors["portrait"] = str(page.errors["upload"][0])
        elif given["upload"]:
            self.values["portrait"] = portraits.store(self.owner, given["upload"])
        elif kept and not self.values["portrait"]:
            # Saving another card drops the portraits that no card has yet.
            self.errors["portrait"] = _("That picture is no longer here. Choose it again.")

    @transaction.atomic
    def _save(self, card: Card) -> None:
        self.errors |= [*checks.ineffective(card), *checks.of_card(self.fields, self.ref, card)]
        present = store.card_in(changes.lock(self.owner), self.ref)
        if self.errors or present == card:
            return
        if present and checks.family(present) != checks.family(card):
            raise changes.Refused(_("You have a card of another kind in its place."))
        if self.stamp != tabs.stamp(present):
            self.stamp = tabs.stamp(present)
            raise changes.Refused(
                _("This card has changed since you opened it. Save again to replace it.")
                if present
                else _("This card was deleted after you opened it. Save again to bring it back.")
            )
        changes.save(self.owner, {self.ref: card})


class BlankEditor(CardEditor):
    def __init__(self, owner: Account, content: Content, section: str, blank: Card) -> None:
        super().__init__(owner, content, (section, store.OWN), copying=True, deleted=blank)
        self.values |= {"name": "", "art": blank.art}

    def _new_key(self, posted: str) -> str:
        """A key shows in files and commands, so it takes the name once there is one."""
        is_unnamed = posted.startswith(f"{store.OWN}_")
        return changes.new_key(str(self.values["name"]), posted[-6:]) if is_unnamed else posted

"""The compendium's pages."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotFound
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from adventures.compendium import categories, changes, layout
from adventures.compendium.categories import CATEGORIES, ShownCard
from adventures.compendium.editing import CardEditor, opened_on
from adventures.compendium.form import CopiesForm
from adventures.compendium.rows import Row
from adventures.content import portraits, store
from adventures.content.store import Ref, content_of
from adventures.fields.describe import Fields
from adventures.formats import pictures
from tqt.accounts.views import account_of
from tqt.dungeon.model.content import Content
from tqt.site.guards.bodies import takes_upload

YOURS = "yours"


@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    content, wanted = content_of(account_of(request)), request.GET.get("q", "").strip()
    id = "" if wanted else request.GET.get("show", "adventurers")
    if id in CATEGORIES:
        cards = list(categories.on(content, CATEGORIES[id]))
    elif id == YOURS:
        cards = [categories.shown(content, ref) for ref in store.changed(content)]
    else:
        every = (
            each for category in CATEGORIES.values() for each in categories.on(content, category)
        )
        cards = [each for each in every if wanted.casefold() in each.face.name.casefold()]
    context = {
        "categories": CATEGORIES.items(),
        "id": id,
        "category": CATEGORIES.get(id),
        "wanted": wanted,
    }
    no_treasure = id == "treasure" and not any(card.copies for card in content.treasure.values())
    return _page(
        request, "browse", **context, groups=categories.grouped(cards), no_treasure=no_treasure
    )


@takes_upload(portraits.MOST_UPLOADED)
@never_cache
def edit(request: HttpRequest, section: str, card: str, copying: bool = False) -> HttpResponse:
    account = account_of(request)
    content, ref = content_of(account), (section, card)
    source = _shown(content, ref)
    deleted = None if source else opened_on(account, ref, request.POST)
    if not (source or deleted):
        raise Http404
    editor = CardEditor(account, content, ref, copying=copying, deleted=deleted)
    back = _category_url(categories.category_of(ref, editor.card))
    if request.method == "POST" and editor.submit(request.POST, request.FILES):
        messages.success(request, _("“%s” is saved for your next game.") % editor.values["name"])
        if editor.added:
            news = _("It has gained: %s. Check the values below, and save again if you change any.")
            messages.success(request, news % ", ".join(editor.added))
            return redirect("compendium-edit", *editor.ref)
        return redirect(f"{back}#{section}-{editor.ref[1]}")
    rows, folded = layout.split(editor.rows())
    return _page(
        request,
        "edit",
        editor=editor,
        source=source,
        rows=rows,
        folded=folded,
        back=back,
        cautions=list(layout.cautions(content, ref, editor.card, copying=copying)),
    )


@require_POST
def remove(request: HttpRequest, section: str, card: str) -> HttpResponse:
    """Deletes a card that the account made, or resets a bundled one."""
    account = account_of(request)
    if (gone := _shown(content_of(account), (section, card))) is None:
        messages.success(request, _("That card has been deleted already."))
        return redirect("compendium")
    try:
        (changes.delete if gone.is_own else changes.reset)(account, gone.ref)
    except changes.Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("compendium-edit", section, card)
    news = _("“%s” is deleted.") if gone.is_own else _("“%s” is the stand-in again.")
    messages.success(request, news % gone.face.name)
    return redirect(_category_url(categories.category_of(gone.ref, gone.card)))


@never_cache
def deck(request: HttpRequest, deck: str) -> HttpResponse:
    account, category = account_of(request), CATEGORIES.get(deck)
    if category is None or not category.is_deck:
        raise Http404
    with transaction.atomic():
        content = changes.lock(account)
        cards, rows, after = list(categories.on(content, category)), {}, {}
        copies = next(
            f for f in Fields(content).of(store.TYPES[category.section]) if f.name == "copies"
        )
        for each in cards:
            line = CopiesForm([copies], request.POST, f"{each.key}.")
            stored = store.values_of(each.card)["copies"]
            row = rows[each.key] = Row(copies, line.add_prefix("copies"), stored)
            if line.has_changed():
                row.value, row.error = line.value("copies"), line.error("copies")
            if row.value != stored:
                after[each.ref] = replace(each.card, copies=row.value)
        refused = any(row.error for row in rows.values())
        if request.method == "POST" and not refused:
            try:
                changes.save(account, after)
            except changes.Refused as refusal:
                messages.error(request, str(refusal))
            else:
                messages.success(request, _("The decks are saved for your next game."))
                return redirect(_category_url(deck))
    groups = {
        name: [(each, rows[each.key]) for each in group]
        for name, group in categories.grouped(cards).items()
    }
    return _page(
        request, "deck", category=category, groups=groups, refused=refused, back=_category_url(deck)
    )


@login_not_required
@require_safe
def portrait(request: HttpRequest, portrait: str) -> HttpResponse:
    """Needs no sign-in, as phones have none. A screen learns the name only with its figure."""
    if (data := portraits.load(portrait)) is None:
        return HttpResponseNotFound()
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(portraits.redrawn(data), content_type=pictures.TYPE, headers=headers)


def _shown(content: Content, ref: Ref) -> ShownCard | None:
    if ref[0] not in store.TYPES:
        raise Http404
    return categories.shown(content, ref) if store.card_in(content, ref) else None


def _category_url(id: str) -> str:
    return f"{reverse('compendium')}?show={id}"


def _page(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    return render(request, f"adventures/compendium/{name}.html", context)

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

from adventures.compendium import categories, changes, faults, form, layout, portraits, store
from adventures.compendium.categories import RACKS, Shown
from adventures.compendium.editing import Sitting, opened_on
from adventures.compendium.fields import Blanks
from adventures.compendium.store import Ref, content_of
from adventures.formats import pictures
from tqt.accounts.views import account_of
from tqt.dungeon.model.cards import Content
from tqt.site.guards.bodies import takes_upload

YOURS = "yours"


@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    content, wanted = content_of(account_of(request)), request.GET.get("q", "").strip()
    id = "" if wanted else request.GET.get("show", "adventurers")
    if id in RACKS:
        cards = list(categories.on(content, RACKS[id]))
    elif id == YOURS:
        cards = [categories.shown(content, ref) for ref in store.changed(content)]
    else:
        every = (each for rack in RACKS.values() for each in categories.on(content, rack))
        cards = [each for each in every if wanted.casefold() in each.face.name.casefold()]
    context = {"racks": RACKS.items(), "id": id, "rack": RACKS.get(id), "wanted": wanted}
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
    sitting = Sitting(account, content, ref, copying=copying, deleted=deleted)
    back = _rack_url(categories.rack_of(ref, sitting.card))
    if request.method == "POST" and sitting.submit(request.POST, request.FILES.get("upload")):
        messages.success(request, _("“%s” is saved for your next game.") % sitting.fields["name"])
        if sitting.added:
            news = _("It has gained: %s. Check the values below, and save again if you change any.")
            messages.success(request, news % ", ".join(sitting.added))
            return redirect("compendium-edit", *sitting.ref)
        return redirect(f"{back}#{section}-{sitting.ref[1]}")
    rows, folded = layout.split(sitting.rows())
    return _page(
        request,
        "edit",
        sitting=sitting,
        source=source,
        rows=rows,
        folded=folded,
        back=back,
        cautions=list(layout.cautions(content, ref, sitting.card, copying=copying)),
    )


@require_POST
def remove(request: HttpRequest, section: str, card: str) -> HttpResponse:
    """Deletes one of the account's own, and resets any other."""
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
    return redirect(_rack_url(categories.rack_of(gone.ref, gone.card)))


@never_cache
def deck(request: HttpRequest, deck: str) -> HttpResponse:
    account, rack = account_of(request), RACKS.get(deck)
    if rack is None or not rack.is_deck:
        raise Http404
    with transaction.atomic():
        content = changes.lock(account)
        blanks, cards, rows = Blanks(content), list(categories.on(content, rack)), {}
        asked = [each for each in blanks.of(store.TYPES[rack.section]) if each.name == "copies"]
        for each in cards:
            prefix, fields = f"{each.key}.", store.fields_of(each.card)
            # Only what was changed on the page counts, as another tab may have changed the rest.
            typed = form.Reader(blanks, request.POST).fields(asked, prefix)
            if request.POST.get(f"{prefix}was") not in (None, str(typed["copies"])):
                fields |= typed
            errors = dict(faults.of_fields(blanks, type(each.card), fields, prefix))
            rows[each.key] = form.rows(blanks, asked, fields, errors, prefix)[0]
        refused = any(row.error for row in rows.values())
        if request.method == "POST" and not refused:
            touched = (c for c in cards if rows[c.key].value != store.fields_of(c.card)["copies"])
            after = {c.ref: replace(c.card, copies=rows[c.key].value) for c in touched}
            try:
                changes.save(account, after)
            except changes.Refused as refusal:
                messages.error(request, str(refusal))
            else:
                messages.success(request, _("The decks are saved for your next game."))
                return redirect(_rack_url(deck))
    groups = {
        name: [(each, rows[each.key]) for each in group]
        for name, group in categories.grouped(cards).items()
    }
    return _page(request, "deck", rack=rack, groups=groups, refused=refused, back=_rack_url(deck))


@login_not_required
@require_safe
def portrait(request: HttpRequest, portrait: str) -> HttpResponse:
    """Phones have no account. The name is the key, and a screen is told it only with the figure."""
    if (data := portraits.load(portrait)) is None:
        return HttpResponseNotFound()
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(portraits.redrawn(data), content_type=pictures.TYPE, headers=headers)


def _shown(content: Content, ref: Ref) -> Shown | None:
    if ref[0] not in store.TYPES:
        raise Http404
    return categories.shown(content, ref) if store.card_in(content, ref) else None


def _rack_url(id: str) -> str:
    return f"{reverse('compendium')}?show={id}"


def _page(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    return render(request, f"adventures/compendium/{name}.html", context)

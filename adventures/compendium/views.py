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

from adventures import library
from adventures.compendium import blanks, categories, changes, layout, retiring, shortages
from adventures.compendium.blanks import BLANKS
from adventures.compendium.categories import CATEGORIES, FUMBLES, RETIRED, YOURS, ShownCard
from adventures.compendium.editing import BlankEditor, CardEditor, opened_on
from adventures.compendium.form import CopiesForm
from adventures.compendium.rows import Row
from adventures.content import portraits, store
from adventures.content.store import Ref, content_of
from adventures.fields.describe import Fields
from adventures.formats import pictures
from adventures.printing.cards import FUMBLE_TITLES
from tqt.accounts.views import account_of
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import unretired
from tqt.dungeon.model.content import Content
from tqt.site.guards.bodies import takes_upload


@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    content, wanted = content_of(account_of(request)), request.GET.get("q", "").strip()
    id = "" if wanted else request.GET.get("show", "adventurers")
    category, retired = CATEGORIES.get(id), retiring.retired(content)
    if id == FUMBLES:
        groups = categories.fumbles(content)
    else:
        groups = categories.grouped(_listed(content, id, wanted))
    treasure, stand_ins = unretired(content.treasure).values(), retiring.stand_ins(content)
    return _page(
        request,
        "browse",
        categories=CATEGORIES.items(),
        id=id,
        category=category,
        wanted=wanted,
        groups=groups,
        blanks=[
            (kind, blank.title)
            for kind, blank in BLANKS.items()
            if category and category.holds((blank.section, ""), blank.card)
        ],
        retired=len(retired),
        shortages=shortages.of(content) if retired else [],
        no_treasure=id == "treasure" and treasure and not any(card.copies for card in treasure),
        stand_ins=stand_ins,
        bundled_retired=library.has_retired_bundled(account_of(request)),
        roster=len(content.roster),
        changed_tables=[
            name
            for name, rows in groups.items()
            if id == FUMBLES and any(r.is_changed for r in rows)
        ],
    )


def _listed(content: Content, id: str, wanted: str) -> list[ShownCard]:
    if id in CATEGORIES:
        return list(categories.on(content, CATEGORIES[id]))
    if id in (YOURS, RETIRED):
        refs = (r for r, card in store.changed(content).items() if card.retired == (id == RETIRED))
        return [categories.shown(content, ref) for ref in refs]
    every = (each for category in CATEGORIES.values() for each in categories.on(content, category))
    return [each for each in every if wanted.casefold() in each.face.name.casefold()]


@takes_upload(portraits.MOST_UPLOADED)
@never_cache
def edit(request: HttpRequest, section: str, card: str, copying: bool = False) -> HttpResponse:
    account = account_of(request)
    content, ref = content_of(account), (section, card)
    source = _shown(content, ref)
    deleted = None if source else opened_on(account, ref, request.POST)
    if not (source or deleted) or (copying and section in store.FUMBLES):
        raise Http404
    editor = CardEditor(account, content, ref, copying=copying, deleted=deleted)
    cautions = list(layout.cautions(content, ref, editor.card, copying=copying))
    return _form(request, content, editor, source=source, cautions=cautions)


@takes_upload(portraits.MOST_UPLOADED)
@never_cache
def new(request: HttpRequest, blank: str) -> HttpResponse:
    if blank not in BLANKS:
        raise Http404
    account = account_of(request)
    content = content_of(account)
    card = blanks.card_for(content, blank, request.GET.get("after", ""))
    editor = BlankEditor(account, content, BLANKS[blank].section, card)
    return _form(request, content, editor, title=BLANKS[blank].title)


def _form(
    request: HttpRequest, content: Content, editor: CardEditor, **context: object
) -> HttpResponse:
    category = categories.category_of(editor.ref, editor.card)
    # A new card that is opened again, to show the values of an effect, is still the new one.
    is_new = editor.copying or "new" in request.GET or "new" in request.POST
    if request.method == "POST" and editor.submit(request.POST, request.FILES):
        messages.success(request, _("“%s” is saved for your next game.") % editor.values["name"])
        if editor.added:
            news = _("It has gained: %s. Check the values below, and save again if you change any.")
            messages.success(request, news % ", ".join(editor.added))
            again = reverse("compendium-edit", args=editor.ref)
            return redirect(f"{again}?new" if is_new else again)
        following = _next_form(content, editor, is_new=is_new) if "next" in request.POST else ""
        return redirect(following or categories.address(category, editor.ref))
    rows, folded = layout.split(editor.rows())
    context |= {"editor": editor, "rows": rows, "folded": folded, "is_fumble": category == FUMBLES}
    return _page(request, "edit", **context, back=categories.address(category), is_new=is_new)


def _next_form(before: Content, editor: CardEditor, *, is_new: bool) -> str:
    """The card that followed it before it was renamed. After a new one, or the last, a blank."""
    section, was_there = editor.ref[0], not is_new and store.card_in(before, editor.ref)
    if was_there and (following := categories.following(before, editor.ref)):
        return reverse("compendium-edit", args=following)
    if section in store.FUMBLES:
        return ""
    blank = reverse("compendium-new", args=[blanks.kind_of(section, editor.card)])
    return f"{blank}?after={editor.key}"


@require_POST
def reset_table(request: HttpRequest, table: str) -> HttpResponse:
    if table not in store.FUMBLES:
        raise Http404
    rows = store.section_of(bundled(), table)
    changes.save(account_of(request), {(table, face): row for face, row in rows.items()})
    messages.success(request, _("“%s” is the stand-in again.") % FUMBLE_TITLES[table])
    return redirect(categories.address(FUMBLES))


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
    return redirect(categories.address(categories.category_of(gone.ref, gone.card)))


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
                return redirect(categories.address(deck))
    groups = {
        name: [(each, rows[each.key]) for each in group]
        for name, group in categories.grouped(cards).items()
    }
    return _page(
        request,
        "deck",
        category=category,
        groups=groups,
        refused=refused,
        back=categories.address(deck),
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


def _page(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    return render(request, f"adventures/compendium/{name}.html", context)

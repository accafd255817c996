"""The page that shows the cards which came with an adventure or a campaign."""

from collections.abc import Iterator
from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache

from adventures import library
from adventures.compendium import adopting, categories, changes
from adventures.content import store
from adventures.content.file_cards import FileCards
from adventures.content.references import always_in_play
from adventures.fields.describe import Fields
from tqt.accounts.views import account_of
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import Content


@dataclass(frozen=True)
class Offered:
    shown: categories.ShownCard
    differences: list[str]
    """How it differs from the compendium's card."""

    @property
    def id(self) -> str:
        return ".".join(self.shown.ref)


class AdoptionForm(forms.Form):
    stamp = forms.CharField()
    give_up = forms.BooleanField(required=False)

    def __init__(self, cards: FileCards, data: QueryDict) -> None:
        super().__init__(data)
        refs = {".".join(ref): ref for ref in cards.cards}
        self.fields["card"] = forms.TypedMultipleChoiceField(
            choices={id: id for id in refs}, coerce=refs.get, required=False
        )


@never_cache
def of_adventure(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    return page(
        request,
        adopting.AdventureHolder(account, entry.id, entry.adventure),
        title=_(entry.adventure.title),
        back=f"{reverse('library')}#book-{entry.id}",
        to_print=reverse("adventure-print-cards", args=[entry.id]),
    )


def page(request: HttpRequest, holder: adopting.Holder, **context: object) -> HttpResponse:
    if request.method == "POST":
        try:
            messages.success(request, _carry_out(request, holder))
        except changes.Refused as refusal:
            messages.error(request, str(refusal))
        return redirect(request.path)
    compendium, cards = store.content_of(holder.owner), holder.file_cards()
    played = cards.over(compendium)
    lacked = (ref for ref in always_in_play(compendium) if ref not in cards.cards)
    unused = (ref for ref in lacked if not store.card_in(compendium, ref).retired)
    context |= {
        "file_cards": cards,
        "drawn": played,
        "stamp": adopting.stamp(cards, compendium),
        "groups": [group for group in _groups(cards, compendium) if group[2]],
        "unused": [_(store.card_in(compendium, ref).name) for ref in unused if cards.complete],
    }
    return render(request, "adventures/compendium/file_cards.html", context)


def _carry_out(request: HttpRequest, holder: adopting.Holder) -> str:
    form = AdoptionForm(holder.file_cards(), request.POST)
    if not form.is_valid():
        raise adopting.outdated()
    given = form.cleaned_data
    if given["give_up"]:
        adopting.give_up(holder, given["stamp"])
        return _("It plays with your compendium.")
    count = adopting.adopt(holder, given["card"], given["stamp"])
    return ngettext("%s card is adopted.", "%s cards are adopted.", count) % count


def _groups(cards: FileCards, compendium: Content) -> list[tuple[str, bool, list[Offered]]]:
    """A heading, a tick and the cards. A group starts unticked if adopting would lose values."""
    played, fields = cards.over(compendium), Fields(compendium)
    new, over_stand_ins, over_own = list[Offered](), list[Offered](), list[Offered]()
    retired = list[Offered]()
    for ref in cards.cards:
        theirs, mine = categories.shown(played, ref), store.card_in(compendium, ref)
        if (
            mine
            and store.plays_alike(mine, theirs.card)
            and theirs.card.retired
            and not mine.retired
        ):
            retired.append(Offered(theirs, []))
        elif mine is None:
            new.append(Offered(theirs, []))
        elif mine != theirs.card:
            is_stand_in = mine == store.card_in(bundled(), ref) or store.is_only_retired(ref, mine)
            group = over_stand_ins if is_stand_in else over_own
            group.append(Offered(theirs, list(differences(fields, mine, theirs.card))))
    return [
        (_("New to you"), True, new),
        (_("In place of stand-ins"), True, over_stand_ins),
        (_("In place of your own values"), False, over_own),
        (_("Retired in the file"), False, retired),
    ]


def differences(fields: Fields, mine: Card, theirs: Card) -> Iterator[str]:
    for field in fields.of(type(theirs)):
        old, new = getattr(mine, field.name), getattr(theirs, field.name)
        if old != new and field.kind != "hidden":
            counted = field.kind == "number" and None not in (old, new)
            yield f"{field.label} {old} → {new}" if counted else field.label
    if mine.portrait != theirs.portrait:
        yield _("Portrait")
    if mine.retired != theirs.retired:
        yield _("Retired in the file") if theirs.retired else _("You have retired it")

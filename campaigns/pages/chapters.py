"""Adding an adventure to the diagram, and changing one."""

from collections import Counter
from collections.abc import Container, Mapping
from itertools import chain, count
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from adventures import library
from adventures.content.store import content_of
from campaigns.models import Chapter
from campaigns.pages.access import page
from campaigns.pages.forms import attempt, tier_field
from campaigns.pages.remembering import CONDITION_FIELDS, condition_fields
from campaigns.pages.viewer import Viewer
from campaigns.services import diagram
from tqt.dungeon.model.adventure import Adventure
from tqt.site.forms import posted

_Form = forms.ModelForm[Chapter] if TYPE_CHECKING else forms.ModelForm


def _map_choices(maps: Mapping[str, Adventure], ready: Container[str]) -> list[tuple[str, str]]:
    """Those that share a title are told apart by their ids."""
    titles = {
        id: str(_(adventure.title) if id in ready else _("%s (draft)") % adventure.title)
        for id, adventure in maps.items()
    }
    uses = Counter(titles.values())
    return [(id, f"{title} ({id})" if uses[title] > 1 else title) for id, title in titles.items()]


class ChapterForm(_Form):  # type: ignore[misc, valid-type]
    class Meta:
        model = Chapter
        fields = [
            "adventure", "title", "code", "teaser", "needs_all", "onward",
            "no_rest", "tier", "rescue", "waived",
        ]  # fmt: skip
        labels = {
            "title": _("Title"),
            "code": _("Number in the book"),
            "teaser": _("Hint for the players"),
            "needs_all": _("It needs all of those, not just one"),
            "onward": _("Afterwards"),
            "no_rest": _("It runs into the next with no rest (17.8)"),
            "rescue": _("It is a rescue: winning it frees the captives"),
            "waived": _("Count it as done, although it is not recorded"),
        }
        help_texts = {
            **dict.fromkeys(fields, ""),
            "title": _("Leave it empty to use the map's."),
            "teaser": _("They vote on this, and never see the title."),
        }

    def __init__(self, data: Any, chapter: Chapter) -> None:
        super().__init__(data, instance=chapter)
        campaign = chapter.campaign
        entries = library.entries(campaign.owner)
        self._maps = {entry.id: entry.adventure for entry in entries}
        ready = {entry.id for entry in library.without_drafts(entries, content_of(campaign.owner))}
        secret = diagram.secret_maps([campaign]) - {chapter.adventure}
        known = {id: adventure for id, adventure in self._maps.items() if id not in secret}
        if library.has_retired_bundled(campaign.owner):
            drawn = set(campaign.chapters.values_list("adventure", flat=True))
            retired = {entry.id for entry in library.bundled()} - drawn
            known = {id: adventure for id, adventure in known.items() if id not in retired}
        maps = _map_choices(known, ready)
        self.fields["title"].required = False
        self.fields["tier"] = tier_field()
        self.fields["adventure"] = forms.ChoiceField(
            label=_("Map"), choices=[("", _("None: played from the Book")), *maps], required=False
        )
        others = {str(other.pk): other for other in campaign.chapters.exclude(pk=chapter.pk)}
        names = {place.chapter.pk: place.name for place in diagram.survey(campaign)}
        # A model's choice field would hand any number to SQLite, which overflows.
        self.fields["after"] = forms.TypedMultipleChoiceField(
            choices=[(pk, names[other.pk]) for pk, other in others.items()],
            coerce=others.__getitem__,
            label=_("It comes after"),
            help_text=_("With none ticked, it is an independent adventure."),
            widget=forms.CheckboxSelectMultiple,
            initial=[path.source_id for path in chapter.entrances.all()] if chapter.pk else [],
            required=False,
        )
        in_diagram = {each.adventure for each in (chapter, *others.values())}
        self.fields |= condition_fields(chapter, (known[id] for id in in_diagram & known.keys()))
        for name in self.fields.keys() & CONDITION_FIELDS:
            self.fields[name].initial = getattr(chapter, name)
        first = ["adventure", "title", "code", "teaser", "after", "needs_all", *CONDITION_FIELDS]
        self.order_fields(first)

    def clean(self) -> dict[str, Any]:
        values: dict[str, Any] = super().clean()
        adventure = self._maps.get(values.get("adventure", ""))
        if adventure and "adventure" in self.changed_data:
            values["tier"] = values.get("tier") or adventure.tier
            values["rescue"] = values.get("rescue") or adventure.rescue
        if values.get("if_variable") and values.get("if_value", 0) is None:
            self.add_error("if_value", _("Give the number to compare it with."))
        for name in CONDITION_FIELDS:
            if values.get(name) is not None:
                setattr(self.instance, name, values[name])
        if "title" in values and not values["title"]:
            if adventure:
                values["title"] = self._unused_title(adventure.title)
            else:
                self.add_error("title", _("Give it a title, or choose a map."))
        return values

    def _unused_title(self, title: str) -> str:
        others = self.instance.campaign.chapters.exclude(pk=self.instance.pk)
        taken = set(others.values_list("title", flat=True))
        numbered = (f"{_(title)[:190]} ({n})" for n in count(2))
        return next(each for each in chain([title[:200]], numbered) if each not in taken)


@page
def chapter(viewer: Viewer, chapter: int | None = None) -> HttpResponse:
    campaign = viewer.campaign
    row = (
        get_object_or_404(campaign.chapters, pk=chapter) if chapter else Chapter(campaign=campaign)
    )
    if any(place.secret and place.chapter == row for place in diagram.survey(campaign)):
        secret = _("That adventure is a secret while the app plays the Warlock. See Options.")
        messages.error(viewer.request, secret)
        return redirect(f"{viewer.url()}#diagram")
    form = ChapterForm(posted(viewer.request), row)
    fields = [*ChapterForm.Meta.fields, *CONDITION_FIELDS]
    if attempt(form, lambda: diagram.store(row, form.cleaned_data["after"], fields)):
        return redirect(f"{viewer.url()}#diagram")
    return viewer.render("chapter", form=form, chapter=chapter)

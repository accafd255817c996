"""What the pages show of a campaign's variables, and of the conditions in its diagram."""

from collections.abc import Iterable

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Chapter, VariableChange
from campaigns.pages.viewer import Viewer
from campaigns.services.goals import variables
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.predicates import MOST

MOST_CHANGES = 50
"""How many of the latest the chronicle shows."""
CONDITION_FIELDS = ["if_ending", "if_variable", "if_relation", "if_value"]


def changes(viewer: Viewer) -> QuerySet[VariableChange]:
    campaign = viewer.campaign
    rows = campaign.variable_changes.select_related("outing").order_by("-pk")
    if viewer.player or campaign.automatic:
        rows = rows.filter(name__in=viewer.variables.values("name"))
    return rows[:MOST_CHANGES]


def condition_fields(chapter: Chapter, adventures: Iterable[Adventure]) -> dict[str, forms.Field]:
    """They offer only what the diagram's `adventures` can bring about, or the campaign has seen."""
    kept = variables.known(chapter.campaign, to_a_player=False).values_list("name", flat=True)
    names, endings = {*kept, chapter.if_variable}, {chapter.if_ending}
    endings.update(chapter.campaign.outings.filter(settled=True).values_list("ending", flat=True))
    hidden = chapter.campaign.automatic
    for adventure in adventures:
        names |= {v.name for v in adventure.variables if v.lasts and (v.shown or not hidden)}
        endings |= {each.name for each in adventure.endings if not hidden}
    fields: dict[str, forms.Field] = {}
    if choices := [(name, _(name)) for name in sorted(endings - {""})]:
        fields["if_ending"] = forms.ChoiceField(
            label=_("It opens only after this ending"),
            choices=[("", _("Whatever the ending")), *choices],
            required=False,
        )
    if choices := [(name, _(name)) for name in sorted(names - {""})]:
        fields["if_variable"] = forms.ChoiceField(
            label=_("It opens only if this variable"),
            choices=[("", _("Whatever the variables")), *choices],
            required=False,
        )
        fields["if_relation"] = forms.TypedChoiceField(
            label=_("Comparison"), choices=Chapter.RELATIONS, required=False, empty_value=">="
        )
        fields["if_value"] = forms.IntegerField(
            label=_("That number"),
            help_text=_("A variable that has never been set counts as 0."),
            min_value=-MOST,
            max_value=MOST,
            required=False,
        )
    return fields

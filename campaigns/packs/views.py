"""The pages that make, install, update and remove packs."""

from hashlib import sha256
from io import BytesIO
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Q
from django.db.models.functions import Length
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from adventures.compendium import changes
from adventures.fields.describe import Fields
from adventures.formats.errors import BadFile
from adventures.importers.views import uploaded
from campaigns.packs import contents, files, installing, limits, making, reading, removing
from campaigns.packs.forms import AnswerForm, MakeForm, Tick, Ticks, UploadForm
from campaigns.packs.holdings import ADVENTURE, BOARD, CARD, DICE, SETTING
from campaigns.packs.installing import OWN_WORK, Meets, Outcome, Plan
from tqt.accounts.views import account_of
from tqt.site import downloads
from tqt.site.forms import cleaned_or_400, posted
from tqt.site.guards.bodies import takes_upload

MOST_WAITING = 3
"""Uploads that have been neither installed nor cancelled."""


@never_cache
@takes_upload(limits.MOST_BYTES)
def index(request: HttpRequest) -> HttpResponse:
    owner, form, refusal = account_of(request), UploadForm(), ""
    if request.method == "POST" and (form := UploadForm(request.POST, request.FILES)).is_valid():
        try:
            return _hold(request, form.cleaned_data["file"])
        except BadFile as error:
            refusal = str(error)
    counts = {f"{k}s": Count("parts", filter=Q(parts__kind=k)) for k in (CARD, BOARD, ADVENTURE)}
    context = {
        "upload": form,
        "refusal": refusal,
        "installed": owner.packs.annotate(**counts).order_by("pk"),
        "made": owner.made_packs.defer("file").annotate(size=Length("file")),
    }
    return render(request, "campaigns/packs/index.html", context)


@receiver(uploaded)
def from_the_import_page(request: HttpRequest, data: bytes, **_signal: object) -> object:
    return _hold(request, data) if files.recognises(data) else None


def _hold(request: HttpRequest, data: bytes) -> HttpResponse:
    """Keeps a sound pack until the EW has answered, so that the page can be reloaded."""
    owner, digest = account_of(request), sha256(data).hexdigest()
    Plan(owner, reading.read(data))
    with transaction.atomic():
        changes.lock(owner)
        others = owner.pack_uploads.exclude(digest=digest).order_by("-pk")
        stale = list(others.values_list("pk", flat=True))[MOST_WAITING - 1 :]
        owner.pack_uploads.filter(pk__in=stale).delete()
        owner.pack_uploads.get_or_create(digest=digest, defaults={"file": data})
    return redirect("pack-review", digest)


@never_cache
def review(request: HttpRequest, digest: str) -> HttpResponse:
    owner = account_of(request)
    waiting = owner.pack_uploads.filter(digest=digest)
    if (upload := waiting.first()) is None:
        return _gone(request, _("That file has been installed or put away. Nothing more was done."))
    answer = cleaned_or_400(AnswerForm(request.POST)) if request.method == "POST" else None
    if answer and answer["cancel"]:
        waiting.delete()
        return redirect("packs")
    try:
        pack = reading.read(bytes(upload.file))
        plan = Plan(owner, pack)
    except BadFile as error:
        return _gone(request, str(error))
    if answer is None:
        return render(request, "campaigns/packs/review.html", _review(request, plan))
    try:
        with transaction.atomic():
            outcome = installing.install(owner, pack, answer["replace"], answer["stamp"])
            waiting.delete()
    except (BadFile, changes.Refused) as error:
        messages.error(request, _("Nothing was installed. %s") % error)
        return redirect(request.get_full_path())
    _tell(request, outcome)
    return redirect("packs")


def _review(request: HttpRequest, plan: Plan) -> dict[str, Any]:
    pack, spoilers = plan.pack, "spoilers" in request.GET
    groups = [
        *contents.cards_in(pack, spoilers=spoilers),
        *contents.boards_in(pack),
        *contents.adventures_in(plan, spoilers=spoilers),
    ]
    own, fields = [], Fields(plan.holdings.cards.content)
    for step in plan.meeting(*OWN_WORK):
        name = contents.name_of(plan, step, spoilers=spoilers)
        differs = contents.what_differs(plan, step, fields, spoilers=spoilers)
        own.append(Tick(step.id, name, False, f"{contents.why_asked(plan, step)} {differs}"))
    shipped = {CARD: list[Tick](), SETTING: list[Tick]()}
    for step in plan.meeting(Meets.SHIPPED):
        shipped[step.kind].append(
            Tick(step.id, contents.name_of(plan, step, spoilers=spoilers), True)
        )
    dice = next((step for step in plan.steps if (step.kind, step.key) == (SETTING, DICE)), None)
    return {
        "plan": plan,
        "pack": pack.document,
        "groups": groups,
        "withholds": any(group.unnamed for group in groups),
        "extras": list(contents.extras_in(pack)),
        "dice": contents.dice_lines(dice) if dice else (),
        "changes": contents.changes_in(plan, spoilers=spoilers),
        "own": Ticks("replace", _("Take the pack's in place of yours?"), own),
        "stand_ins": Ticks("replace", _("In place of stand-ins"), shipped[CARD]),
        "defaults": Ticks("replace", _("In place of the default settings"), shipped[SETTING]),
        "namesakes": contents.namesakes(plan),
    }


def _tell(request: HttpRequest, outcome: Outcome) -> None:
    messages.success(request, contents.headline(outcome))
    for line in contents.left_alone(outcome):
        messages.info(request, line)


@never_cache
def remove(request: HttpRequest, installed: int) -> HttpResponse:
    owner = account_of(request)
    if (pack := owner.packs.filter(pk=installed).first()) is None:
        return _gone(request, _("That pack is no longer installed."))
    if request.method != "POST":
        removal = removing.plan(pack)
        going, kept = contents.going_in(removal), contents.kept_in(removal)
        context = {"pack": pack, "removal": removal, "going": going, "kept": kept}
        return render(request, "campaigns/packs/remove.html", context)
    try:
        removal = removing.remove(owner, pack.pk, cleaned_or_400(AnswerForm(request.POST))["stamp"])
    except (BadFile, changes.Refused) as error:
        messages.error(request, str(error))
        return redirect(request.path)
    messages.success(request, _("“%s” is removed.") % pack.title)
    if removal.kept:
        names = contents.in_a_sentence(each.name for each in removal.kept)
        messages.info(request, _("Kept: %s.") % names)
    return redirect("packs")


def _gone(request: HttpRequest, why: str) -> HttpResponse:
    return render(request, "campaigns/packs/gone.html", {"why": why}, status=404)


@never_cache
def make(request: HttpRequest, made: int | None = None) -> HttpResponse:
    owner = account_of(request)
    earlier = None if made is None else get_object_or_404(owner.made_packs.defer("file"), pk=made)
    form = MakeForm(posted(request), owner, earlier)
    if form.is_valid():
        try:
            pack = making.make(owner, form.cleaned_data["title"], form.choice(), made)
        except BadFile as error:
            form.add_error(None, str(error))
        else:
            message = _("Edition %(edition)s of “%(title)s” is ready to download.")
            messages.success(request, message % {"edition": pack.edition, "title": pack.title})
            return redirect(f"{reverse('packs')}#made-{pack.pk}")
    return render(request, "campaigns/packs/make.html", {"form": form, "earlier": earlier})


@require_safe
@never_cache
def export(request: HttpRequest, made: int) -> HttpResponseBase:
    pack = get_object_or_404(account_of(request).made_packs, pk=made)
    name = files.name_for(pack.title, pack.edition)
    response = downloads.attachment(request, BytesIO(pack.file), name)
    # As a zip, some browsers would add .zip to its name.
    response["Content-Type"] = "application/octet-stream"
    return response


@require_POST
def delete(request: HttpRequest, made: int) -> HttpResponse:
    pack = get_object_or_404(account_of(request).made_packs.defer("file"), pk=made)
    pack.delete()
    messages.success(request, _("“%s” is deleted.") % pack.title)
    return redirect("packs")

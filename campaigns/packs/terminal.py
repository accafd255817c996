"""Installing a pack for `tqt import`, which cannot ask, and so is told beforehand."""

from collections.abc import Iterator
from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from adventures.compendium import changes
from adventures.importers.report import COUNTED
from campaigns.packs import contents, installing
from campaigns.packs.holdings import ADVENTURE, BOARD, CARD, SETTING
from campaigns.packs.installing import OWN_WORK, Meets, Outcome, Plan
from campaigns.packs.schema import Pack
from tqt.accounts.models import Account


@transaction.atomic
def install(owner: Account, pack: Pack, *, replace: bool) -> Outcome:
    """Stand-ins and default settings make way. The account's own work does only with `replace`."""
    changes.lock(owner)
    plan = Plan(owner, pack)
    if plan.installed and plan.is_older and not replace:
        message = _(
            "This is edition %(theirs)s, and you have edition %(yours)s. To go back to it, add "
            "--replace."
        )
        editions = {"theirs": pack.document.edition, "yours": plan.installed.edition}
        raise changes.Refused(message % editions)
    agreed = plan.steps if replace else plan.meeting(Meets.SHIPPED)
    return installing.install(owner, pack, [step.id for step in agreed], plan.stamp)


def report(outcome: Outcome) -> Iterator[str]:
    pack = outcome.plan.pack
    yield contents.headline(outcome)
    yield from (f"  {group.name}: {group.count}" for group in contents.cards_in(pack))
    for group in (*contents.boards_in(pack), *contents.adventures_in(outcome.plan)):
        names = f" ({', '.join(group.names)}{'…' if group.unnamed else ''})" if group.names else ""
        yield f"  {group.name}: {group.count}{names}"
    yield from (f"  {line}" for line in contents.extras_in(pack))
    yield from remarks(outcome)


def remarks(outcome: Outcome) -> Iterator[str]:
    yield from contents.left_alone(outcome)
    if outcome.declined:
        yield _("To take the pack's in place of yours, run this again with --replace.")
    if names := contents.namesakes(outcome.plan):
        yield _("The pack has cards of its own with these names, and you keep both: %s.") % (
            ", ".join(names)
        )


def summary(outcome: Outcome) -> dict[str, object]:
    """A pack has no map, and what its adventures place is a secret. So those keys hold nothing."""
    plan, document = outcome.plan, outcome.plan.pack.document
    left = {*outcome.declined, *plan.meeting(Meets.SPARED)}
    steps = [step for step in plan.steps if step not in left]

    def names(kind: str) -> list[str]:
        return [plan.holdings[kind].name(s.place, s.value) for s in steps if s.kind == kind]

    return {
        "id": str(document.id),
        "title": document.title,
        "width": 0,
        "height": 0,
        "placed": dict.fromkeys(COUNTED, 0),
        "dropped": [
            {"kind": "other", "what": plan.name(step), "why": contents.why_asked(plan, step)}
            for step in outcome.declined
        ],
        "edition": document.edition,
        "installed": {
            "cards": names(CARD),
            "boards": names(BOARD),
            "adventures": [outcome.ids[step.key] for step in steps if step.kind == ADVENTURE],
            "settings": [step.key for step in steps if step.kind == SETTING],
            "diagram": bool(document.diagram),
        },
        "replaced": [plan.name(step) for step in outcome.taken if step.meets in OWN_WORK],
        "kept": [asdict(each) for each in outcome.removal.kept] if outcome.removal else [],
    }

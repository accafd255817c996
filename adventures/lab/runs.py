"""Runs started from the page. A thread manages the workers, and reports through the run's row."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import timedelta
from hashlib import sha256

import msgspec
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from adventures.lab.inputs import inputs_of
from adventures.lab.subjects import Subject, Unplayable
from adventures.models import LabRun
from tqt.accounts.models import Account
from tqt.engine.lab import workers
from tqt.engine.lab.games import Experiment, Outcome, seeds
from tqt.engine.lab.report import Report, summarize

MOST_GAMES = 1000
KEPT = 6
"""Reports, for each adventure."""
BEAT = 1.0
SILENCE = timedelta(seconds=20)
"""After this long without a sign of life, a run's server is taken to have stopped."""

Status = LabRun.Status
Reporter = Callable[[list[Outcome]], msgspec.Struct]

_benches = threading.Semaphore(2)
"""However many accounts ask, further runs wait their turn."""


def under_way(owner: Account) -> LabRun | None:
    run = owner.lab_runs.filter(status=Status.RUNNING).first()
    if run and run.heard < timezone.now() - SILENCE:
        _running(run.pk).update(status=Status.INTERRUPTED)
        return None
    return run


def history(owner: Account, adventure: str) -> QuerySet[LabRun]:
    return owner.lab_runs.filter(adventure=adventure).order_by("-pk")


def report_of(run: LabRun) -> Report:
    return msgspec.json.decode(run.report, type=Report)


def digest(subject: Subject, rules: str, party: Sequence[str], kit: str) -> str:
    """A digest of all that decides how such a run goes, except its seed."""
    experiment = subject.experiment(rules, party, kit)
    return sha256(msgspec.json.encode(inputs_of(experiment))).hexdigest()


def is_current(subject: Subject, run: LabRun) -> bool:
    try:
        return run.digest == digest(subject, run.rules, run.party.split(), run.kit)
    except Unplayable:
        return False


def start(
    owner: Account,
    subject: Subject,
    *,
    rules: str,
    party: Sequence[str],
    kit: str,
    games: int,
    seed: int,
) -> LabRun:
    experiment = subject.experiment(rules, party, kit)
    run = LabRun(
        owner=owner,
        adventure=subject.id,
        stored=owner.adventures.filter(slug=subject.id).only("pk").first(),
        digest=digest(subject, rules, party, kit),
        rules=rules,
        party=" ".join(party),
        kit=kit,
        seed=seed,
        games=games,
    )
    launch(run, experiment, lambda played: summarize(experiment.party, played, experiment.judging))
    return run


def launch(run: LabRun, experiment: Experiment, report: Reporter) -> None:
    """Store a new run, and have it played."""
    under_way(run.owner)
    try:
        with transaction.atomic():
            run.heard = timezone.now()
            run.save()
            earlier = history(run.owner, run.adventure).exclude(pk=run.pk)
            kept = earlier.filter(status=Status.DONE).values_list("pk", flat=True)[: KEPT - 1]
            earlier.exclude(pk__in=list(kept)).delete()
    except IntegrityError as error:
        raise Unplayable(_("The bots are busy with another run. Wait, or cancel it.")) from error
    threading.Thread(target=_tend, args=[run, experiment, report], name="lab", daemon=True).start()


def cancel(owner: Account, number: int) -> None:
    _running(number).filter(owner=owner).update(status=Status.CANCELLED)


def _running(number: int) -> QuerySet[LabRun]:
    return LabRun.objects.filter(pk=number, status=Status.RUNNING)


def _goes_on(run: LabRun, played: int) -> bool:
    return bool(_running(run.pk).update(played=played, heard=timezone.now()))


def _tend(run: LabRun, experiment: Experiment, report: Reporter) -> None:
    with closing(connection):
        while not _benches.acquire(timeout=BEAT):
            if not _goes_on(run, 0):
                return
        try:
            with suppress(workers.WorkerDied):
                _play(run, experiment, report)
        finally:
            _benches.release()
            _running(run.pk).update(status=Status.INTERRUPTED)


def _play(run: LabRun, experiment: Experiment, report: Reporter) -> None:
    jobs = [(0, seed) for seed in seeds(run.seed, run.games)]
    outcomes: list[Outcome] = []
    told = time.monotonic()
    with closing(workers.in_workers([experiment], jobs, workers.cores())) as progress:
        for finished in progress:
            outcomes += (outcome for _place, outcome in finished)
            # Each write takes the database from the live tables for a moment.
            if time.monotonic() - told >= BEAT:
                if not _goes_on(run, len(outcomes)):
                    return
                told = time.monotonic()
    stored = msgspec.json.encode(report(outcomes)).decode()
    _running(run.pk).update(status=Status.DONE, played=run.games, report=stored)

"""`tqt simulate`: bots play an adventure. It is here because the account's dice are."""

import json
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from adventures.lab import subjects, terminal
from adventures.lab.subjects import Subject, Unplayable
from adventures.management.terminal import say
from campaigns.services.preferences import content_for
from tqt.accounts.terminal import add_account_option, chosen_account
from tqt.cli import DataCommand
from tqt.dungeon.checking.check import excerpt
from tqt.engine.lab import games, workers
from tqt.engine.lab.games import Experiment, Outcome
from tqt.engine.lab.report import Report, summarize

MOST_GAMES, MOST_JOBS = 100_000, 60
INTERRUPTED = 130


class Command(DataCommand):
    help = _("Have bots play an adventure many times, and report how it went.")

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("id", nargs="?", metavar="ID", help=_("as listed by tqt adventures"))
        add("--all", action="store_true", help=_("every bundled adventure, in one table"))
        add("--games", type=int, default=100, metavar="N", help=_("100 by default"))
        add("--seed", type=int, default=1, metavar="S", help=_("1 by default"))
        add("--rules", choices=subjects.RULES, default="basic")
        add("--party", default="", metavar="A,B", help=_("such as barbarian,wizard"))
        add("--kit", default="", help=_("the point of the story that they are equipped for"))
        add("--jobs", type=int, metavar="N", help=_("processes; by default one for each core"))
        add("--json", action="store_true", help=_("print the report as JSON"))
        add_account_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        _within("--games", options["games"], 1, MOST_GAMES)
        _within("--seed", options["seed"], 0, games.LARGEST_SEED)
        if options["jobs"] is not None:
            _within("--jobs", options["jobs"], 1, MOST_JOBS)
        party = options["party"].replace(",", " ").split()
        mixed = not (party or options["kit"])
        chosen = _subjects(options["id"], options["all"], options["account"], mixed=mixed)
        started = time.perf_counter()
        try:
            experiments = [s.experiment(options["rules"], party, options["kit"]) for s in chosen]
            reports = _run(experiments, options)
        except Unplayable as error:
            raise CommandError(error) from error
        except workers.WorkerDied as error:
            raise CommandError(_("A process of the lab was stopped from outside.")) from error
        except KeyboardInterrupt:
            raise CommandError(_("Cancelled."), returncode=INTERRUPTED) from None
        seconds = round(time.perf_counter() - started, 2)
        pairs = list(zip(chosen, reports, strict=True))
        if options["json"]:
            self.stdout.write(json.dumps({**_as_json(pairs, options["all"]), "seconds": seconds}))
            return
        for line in terminal.several(pairs) if options["all"] else terminal.one(*pairs[0]):
            say(self.stdout, line)


def _within(flag: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        wording = _("%(flag)s must be from %(least)s to %(most)s.")
        raise CommandError(wording % {"flag": flag, "least": least, "most": most})


def _subjects(id: str | None, every: bool, name: str | None, *, mixed: bool) -> list[Subject]:
    """A party or a kit belongs to one game, so with either `--all` leaves out Quest Cards."""
    if bool(id) == every:
        raise CommandError(_("Name one adventure, or give --all. tqt adventures lists them."))
    account = chosen_account(name)
    content, found = content_for(account), []
    for each in [id] if id else subjects.bundled_ids():
        subject = subjects.find(account, each, content)
        if subject is None:
            wording = _("There is no adventure “%s”. tqt adventures lists them.")
            raise CommandError(wording % excerpt(each))
        found.append(subject)
    return [each for each in found if id or mixed or not each.is_quest]


def _run(experiments: Sequence[Experiment], options: dict[str, Any]) -> list[Report]:
    seeds = games.seeds(options["seed"], options["games"])
    jobs = [(place, seed) for place in range(len(experiments)) for seed in seeds]
    if options["jobs"] == 1:
        running = workers.in_this_process(experiments, jobs)
    else:
        running = workers.in_workers(experiments, jobs, options["jobs"] or workers.cores())
    outcomes: list[list[Outcome]] = [[] for _each in experiments]
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    quiet = options["json"] or not console.is_terminal
    with (
        closing(running),
        Progress(*columns, console=console, transient=True, disable=quiet) as bar,
    ):
        task = bar.add_task(_("Playing"), total=len(jobs))
        for finished in running:
            for place, outcome in finished:
                outcomes[place].append(outcome)
            bar.advance(task, len(finished))
    played = zip(experiments, outcomes, strict=True)
    return [summarize(each.party, some, each.judging) for each, some in played]


def _as_json(pairs: Sequence[tuple[Subject, Report]], every: bool) -> dict[str, Any]:
    rows = [{"id": subject.id, **msgspec.to_builtins(report)} for subject, report in pairs]
    if not every:
        return rows[0]
    counts = "games", "won", "lost", "stalled", "errors"
    return {**{key: sum(row[key] for row in rows) for key in counts}, "adventures": rows}

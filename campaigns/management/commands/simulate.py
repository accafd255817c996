"""`tqt simulate`: bots play an adventure or a campaign, with the account's cards and dice."""

import json
import time
from collections.abc import Iterable, Sequence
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
from campaigns.lab import subject as campaign
from campaigns.lab.wording import as_text
from campaigns.services.preferences import content_for
from tqt.accounts.terminal import add_account_option, chosen_account
from tqt.cli import DataCommand
from tqt.dungeon.checking.texts import excerpt
from tqt.engine.lab import games, workers
from tqt.engine.lab.games import Experiment, Outcome
from tqt.engine.lab.report import Report, summarize

MOST_GAMES, MOST_JOBS = 100_000, 60
USUAL_GAMES = 100
INTERRUPTED = 130

Printed = tuple[dict[str, Any], Iterable[str]]
"""A report as JSON, and as lines of text."""


class Command(DataCommand):
    help = _("Have bots play an adventure many times, and report how it went.")

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("id", nargs="?", metavar="ID", help=_("as listed by tqt adventures"))
        add("--all", action="store_true", help=_("every bundled adventure, in one table"))
        add("--campaign", action="store_true", help=_("one roster through the bundled campaign"))
        add("--games", type=int, metavar="N", help=_("100 by default, or 20 whole campaigns"))
        add("--seed", type=int, default=1, metavar="S", help=_("1 by default"))
        add("--rules", choices=subjects.RULES, default="basic")
        add("--party", default="", metavar="A,B", help=_("such as barbarian,wizard"))
        add("--kit", default="", help=_("the point of the story that they are equipped for"))
        add("--jobs", type=int, metavar="N", help=_("processes; by default one for each core"))
        add("--json", action="store_true", help=_("print the report as JSON"))
        add_account_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["games"] is None:
            options["games"] = campaign.USUAL_CAMPAIGNS if options["campaign"] else USUAL_GAMES
        _within("--games", options["games"], 1, MOST_GAMES)
        _within("--seed", options["seed"], 0, games.LARGEST_SEED)
        if options["jobs"] is not None:
            _within("--jobs", options["jobs"], 1, MOST_JOBS)
        party = options["party"].replace(",", " ").split()
        started = time.perf_counter()
        try:
            data, lines = (_campaigns if options["campaign"] else _adventures)(party, options)
        except Unplayable as error:
            raise CommandError(error) from error
        except workers.WorkerDied as error:
            raise CommandError(_("A process of the lab was stopped from outside.")) from error
        except KeyboardInterrupt:
            raise CommandError(_("Cancelled."), returncode=INTERRUPTED) from None
        seconds = round(time.perf_counter() - started, 2)
        if options["json"]:
            self.stdout.write(json.dumps({**data, "seconds": seconds}))
            return
        for line in lines:
            say(self.stdout, line)


def _adventures(party: list[str], options: dict[str, Any]) -> Printed:
    mixed = not (party or options["kit"])
    chosen = _subjects(options["id"], options["all"], options["account"], mixed=mixed)
    experiments = [each.experiment(options["rules"], party, options["kit"]) for each in chosen]
    played = zip(experiments, _run(experiments, options), strict=True)
    reports = [summarize(each.party, some, each.judging) for each, some in played]
    pairs = list(zip(chosen, reports, strict=True))
    rows = [_row(subject.id, report) for subject, report in pairs]
    if options["all"]:
        return _summed(rows), terminal.several(pairs)
    return rows[0], terminal.one(*pairs[0])


def _campaigns(party: list[str], options: dict[str, Any]) -> Printed:
    if options["id"] or options["all"]:
        raise CommandError(_("--campaign follows the diagram, so it takes neither ID nor --all."))
    if options["kit"]:
        raise CommandError(_("--campaign takes no --kit: the party finds and buys its own gear."))
    experiment = campaign.experiment(chosen_account(options["account"]), options["rules"], party)
    report = campaign.summarize(experiment, _run([experiment], options)[0])
    rows = [_row(id, each) for id, each in report.adventures.items()]
    return msgspec.to_builtins(report) | _summed(rows), as_text(report)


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


def _run(experiments: Sequence[Experiment], options: dict[str, Any]) -> list[list[Outcome]]:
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
    return outcomes


def _row(id: str, report: Report) -> dict[str, Any]:
    return {"id": id, **msgspec.to_builtins(report)}


def _summed(rows: list[dict[str, Any]]) -> dict[str, Any]:
    counts = "games", "won", "lost", "stalled", "errors"
    return {**{key: sum(row[key] for row in rows) for key in counts}, "adventures": rows}

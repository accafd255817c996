"""`tqt cards`: export the compendium, import a spreadsheet into it, or list it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import DatabaseError, transaction
from django.utils.translation import gettext as _

from adventures.compendium import changes
from adventures.formats.errors import BadFile
from adventures.management.terminal import cannot_write, compendium_of, say
from adventures.spreadsheets import exporting, importing, limits, tables
from adventures.spreadsheets.importing import Plan
from adventures.spreadsheets.tables import Fault
from tqt.accounts.terminal import add_account_option, chosen_account
from tqt.cli import DataCommand
from tqt.dungeon.model.content import Content


class Command(DataCommand):
    help = _("Export, import or list the cards of the compendium.")

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        export = actions.add_parser("export", help=_("write them to an .xlsx or a .csv file"))
        export.add_argument("file", metavar="FILE", type=Path)
        read = actions.add_parser("import", help=_("add and change cards from such a file"))
        read.add_argument("file", metavar="FILE", type=Path)
        read.add_argument("--dry-run", action="store_true", help=_("only say what would change"))
        read.add_argument("--json", action="store_true", help=_("print the report as JSON"))
        listing = actions.add_parser("list", help=_("list them"))
        listing.add_argument("--json", action="store_true", help=_("print the list as JSON"))
        for each in (export, read, listing):
            add_account_option(each)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["action"] == "export":
            self._export(options["file"], compendium_of(options["account"]))
        elif options["action"] == "list":
            self._list(compendium_of(options["account"]), as_json=options["json"])
        else:
            plan = _imported(options["file"], options["account"], dry_run=options["dry_run"])
            self._report(plan, as_json=options["json"], dry_run=options["dry_run"])

    def _export(self, path: Path, content: Content) -> None:
        writers = {".xlsx": exporting.as_workbook, ".csv": exporting.as_csv}
        if (write := writers.get(path.suffix.lower())) is None:
            raise CommandError(_("The file's name must end in .xlsx or .csv."))
        try:
            path.write_bytes(write(content))
        except OSError as error:
            raise cannot_write(path, error) from error
        say(self.stdout, _("Wrote the cards to %s.") % path)

    def _list(self, content: Content, *, as_json: bool) -> None:
        cards = exporting.as_list(content)
        if as_json:
            self.stdout.write(json.dumps(cards))
            return
        width = max(len(str(card["kind"])) for card in cards)
        for card in cards:
            retired = " ({})".format(_("retired")) if card["retired"] else ""
            say(self.stdout, f"{card['kind']:{width}}  {card['name']}{retired}")

    def _report(self, plan: Plan, *, as_json: bool, dry_run: bool) -> None:
        if as_json:
            report = {
                "added": [each.name for each in plan.added],
                "changed": [each.name for each in plan.changed],
                "refused": [{"row": each.row, "why": str(each)} for each in plan.faults],
            }
            self.stdout.write(json.dumps(report))
            # The JSON has no place for these.
            for remark in importing.remarks(plan):
                say(self.stderr, remark)
        elif not plan.faults:
            say(
                self.stdout,
                "\n".join([*_lines(plan), importing.summary(plan), *importing.remarks(plan)]),
            )
            if dry_run:
                say(self.stdout, _("This was a dry run, so nothing was stored."))
        if plan.faults:
            say(self.stderr, "\n".join(map(str, plan.faults)))
            raise CommandError(_("Nothing was stored."))


def _imported(path: Path, account: str | None, *, dry_run: bool) -> Plan:
    try:
        with path.open("rb") as file:
            sheets = tables.sheets_in(file.read(limits.MOST_BYTES + 1))
        with transaction.atomic():
            owner = chosen_account(account)
            plan = importing.carry_out(owner, importing.of_sheets(changes.lock(owner), sheets))
            transaction.set_rollback(dry_run or not plan.changes)
            return plan
    except OSError as error:
        why = _("%(file)s cannot be read: %(cause)s.") % {"file": path, "cause": error.strerror}
    except (BadFile, CommandError) as error:
        why = str(error)
    except DatabaseError as error:
        why = _("That could not be saved: %s") % error
    return Plan(faults=[Fault(why)])


def _lines(plan: Plan) -> Iterator[str]:
    for change in (*plan.added, *plan.edited):
        yield f"{'+' if change.is_new else '~'} {change.name} ({change.kind})"
        for header, old, new in change.cells:
            said = new if change.is_new else f"{old or '-'} -> {new or '-'}"
            yield f"    {header}: {' '.join(said.split())}"

"""Opening a Quest Cards table."""

from collections.abc import Collection

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from adventures.formats import quest_files
from adventures.formats.errors import BadFile
from adventures.library import QUEST_CARDS
from campaigns.cards import kept_characters
from campaigns.models import ChosenSwitch
from campaigns.services.chronicle import Refused
from tqt.accounts.models import Account
from tqt.dungeon.checking.texts import excerpt
from tqt.engine.hooks import RulesClash
from tqt.engine.words import speak
from tqt.questcards import content
from tqt.questcards.game import Scenario
from tqt.questcards.quest import Quest
from tqt.questcards.switches import SWITCHES
from tqt.tables.live import seating
from tqt.tables.models import Table
from tqt.tables.storage.history import open_table


def last_switches(account: Account) -> list[str]:
    return list(account.switches.filter(switch__in=SWITCHES).values_list("switch", flat=True))


@transaction.atomic
def start(account: Account, quest: Quest, switches: Collection[str]) -> Table:
    if unknown := [id for id in switches if id not in SWITCHES]:
        raise Refused(_("There is no rule called “%s”.") % excerpt(unknown[0]))
    chosen = tuple(id for id in SWITCHES if id in switches)
    try:
        scenario = Scenario(
            quest_files.checked(quest), content.bundled(), chosen, kept_characters.kept(account)
        )
        table = open_table(account, QUEST_CARDS, quest.title, scenario)
    except RulesClash as clash:
        raise Refused(speak(clash.message, translation)) from clash
    except BadFile as error:
        raise Refused(str(error)) from error
    _invite_the_last_table(table)
    account.switches.all().delete()
    ChosenSwitch.objects.bulk_create(ChosenSwitch(owner=account, switch=id) for id in chosen)
    return table


def _invite_the_last_table(table: Table) -> None:
    """Its phones and TVs are given the new code, so a change of that code shuts them out too."""
    earlier = table.owner.tables.filter(game=QUEST_CARDS, pk__lt=table.pk).exclude(devices=None)
    if last := earlier.defer("scenario").order_by("pk").last():
        seating.lead_on(last, table)

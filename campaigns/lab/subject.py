"""The bundled campaign as the lab's command and page see it."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

import msgspec

from adventures import library
from adventures.lab import subjects
from campaigns.lab import scratch
from campaigns.lab.experiment import CampaignExperiment
from campaigns.lab.report import CampaignReport, summarize_campaigns
from campaigns.services import diagram
from campaigns.services.preferences import content_for
from tqt.accounts.models import Account
from tqt.dungeon.lab.experiment import PRESETS
from tqt.dungeon.rules import switches
from tqt.engine.lab.games import Outcome

USUAL_CAMPAIGNS = 20


def experiment(account: Account, rules: str, party: Sequence[str] = ()) -> CampaignExperiment:
    """Raises `Unplayable` for a party that could not set out."""
    content = content_for(account)
    roster = {id: sheet.name for id, sheet in content.roster.items()}
    party = party or content.default_party
    subjects.check_party(party, roster)
    chosen = tuple(switches.PRESETS[PRESETS[rules]])
    return CampaignExperiment(scratch.copy_of(account), chosen, tuple(party), roster)


def digest(account: Account) -> str:
    """Of what a run plays with, apart from its form."""
    adventures = [entry.adventure for entry in library.bundled()]
    inputs = content_for(account), adventures, diagram.bundled_chapters()
    return sha256(msgspec.json.encode(inputs)).hexdigest()


def titles() -> dict[str, str]:
    """Of its adventures, by id, in the order of the diagram."""
    adventures = {entry.id: entry.adventure for entry in library.bundled()}
    ids = (chapter["adventure"] for chapter in diagram.bundled_chapters())
    return {id: adventures[id].title for id in ids}


def summarize(played: CampaignExperiment, outcomes: Iterable[Outcome]) -> CampaignReport:
    return summarize_campaigns(played.party, list(titles()), diagram.bundled_finale(), outcomes)

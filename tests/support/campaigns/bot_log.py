"""The log of a seeded game of bots, as the first account of an install would see it played."""

from gettext import NullTranslations
from unittest.mock import patch

from adventures.lab import subjects
from campaigns.services import preferences
from tqt.accounts.models import Account
from tqt.engine.match import Match
from tqt.engine.words import speak


def print_log(adventure, seed):
    owner, submit = Account.first(), Match.submit

    def printing(*args):
        step = submit(*args)
        for event in step.events:
            print(speak(event.message, NullTranslations()), *event.faces)
        return step

    subject = subjects.find(owner, adventure, preferences.content_for(owner))
    with patch.object(Match, "submit", printing):
        print(subject.experiment("heroic").play(seed).verdict)

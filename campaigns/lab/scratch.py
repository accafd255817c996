"""A database in memory, so that a simulated campaign never touches the real one."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.core import serializers
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler

from campaigns.models import FaceWeight, Preferences
from tqt.accounts.models import Account

_IN_MEMORY = {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}


def copy_of(account: Account) -> str:
    """What the account has changed about the game: its cards, its dice and its readings."""
    rows = [
        Account(pk=account.pk, username="lab"),
        *account.cards.order_by("pk"),
        *Preferences.objects.filter(owner=account),
        *FaceWeight.objects.filter(preferences__owner=account),
    ]
    return str(serializers.serialize("json", rows))


@contextmanager
def database(copy: str) -> Iterator[Account]:
    """Inside the block, this thread's queries go to a new database that holds only the copy."""
    real = connections[DEFAULT_DB_ALIAS]
    scratch = ConnectionHandler({DEFAULT_DB_ALIAS: {**_IN_MEMORY}})[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = scratch
    try:
        with scratch.schema_editor() as editor:
            for model in apps.get_models():
                editor.create_model(model)
        for row in serializers.deserialize("json", copy):
            row.save()
        yield Account.objects.get()
    finally:
        connections[DEFAULT_DB_ALIAS] = real
        # Django itself never closes a database that is in memory.
        if scratch.connection:
            scratch.connection.close()

"""Backups of the first version hold the keys of these sessions, so none may stay valid."""

from typing import Any

from django.db import migrations


def end_sign_ins(apps: Any, editor: Any) -> None:
    apps.get_model("sessions", "Session").objects.using(editor.connection.alias).all().delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_invitations"), ("sessions", "0001_initial")]

    operations = [migrations.RunPython(end_sign_ins, migrations.RunPython.noop)]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_bots")]

    operations = [
        migrations.AddField(
            model_name="table",
            name="edition",
            field=models.PositiveIntegerField(
                default=0, help_text="Tells workers to read the table again."
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="halt",
            field=models.CharField(
                blank=True, help_text="Why the bots were last stopped.", max_length=10
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="halt_at",
            field=models.IntegerField(
                default=-1, help_text="The revision at which `halt` was set."
            ),
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(max_length=32, unique=True)),
                (
                    "online",
                    models.JSONField(default=list, help_text="The devices with a socket there."),
                ),
                (
                    "deputy",
                    models.BooleanField(default=False, help_text="It is playing a suggestion."),
                ),
                ("heard", models.DateTimeField()),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to="tables.table",
                    ),
                ),
            ],
        ),
    ]

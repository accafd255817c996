from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0007_sound"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="next_code",
            field=models.CharField(
                blank=True,
                help_text="The code of the table that its screens go on to.",
                max_length=8,
            ),
        ),
    ]

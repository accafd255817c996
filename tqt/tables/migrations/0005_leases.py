import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_links")]

    operations = [
        migrations.RenameModel("Sitting", "Lease"),
        migrations.RenameField("lease", "deputy", "executing"),
        migrations.RenameField("lease", "heard", "renewed"),
        migrations.AlterField(
            model_name="lease",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="leases",
                to="tables.table",
            ),
        ),
    ]

from django.apps import AppConfig
from django.db.models.signals import pre_delete


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.cards.veterans import read_before_deleting

        pre_delete.connect(read_before_deleting, sender="tables.Table")

from django.apps import AppConfig
from django.db.models.signals import pre_delete


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from adventures.compendium import changes
        from campaigns.cards.kept_characters import read_before_deleting
        from campaigns.services import own_cards, unused_portraits

        pre_delete.connect(read_before_deleting, sender="tables.Table")
        changes.changed.connect(own_cards.follow)
        changes.changed.connect(unused_portraits.after_change)
        for holder in ("tables.Table", "campaigns.Campaign", "adventures.StoredAdventure"):
            pre_delete.connect(unused_portraits.with_deletion, sender=holder)
        changes.in_use.connect(own_cards.users)
        changes.hidden_adventures.connect(own_cards.hidden_adventures)

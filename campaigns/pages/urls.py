from django.urls import include, path

from campaigns.pages import (
    attach_page,
    chapters,
    founding,
    history,
    home,
    market,
    player_home,
    player_list,
    rules,
    sheets,
    summary,
)
from campaigns.pages.journal import views as journal

warlock = [
    path("", home.home, name="campaign"),
    path("next/", home.next_adventure, name="campaign-next"),
    path("options/", founding.options, name="campaign-options"),
    path("rules/", rules.rules, name="campaign-rules"),
    path("delete/", founding.discard, name="campaign-discard"),
    path("purge/", founding.purge, name="campaign-purge"),
    path("summary/", summary.summary, name="campaign-summary"),
    path("diagram/new/", chapters.chapter, name="campaign-chapter-new"),
    path("diagram/<int:chapter>/", chapters.chapter, name="campaign-chapter"),
    path("adventurers/<slug:kind>/", sheets.sheet, name="campaign-sheet"),
    path("adventurers/<slug:kind>/correct/", sheets.correct, name="campaign-correct"),
    path("adventurers/<slug:kind>/print/", sheets.printable, name="campaign-print"),
    path("market/", market.market_page, name="campaign-market"),
    path("market/barter/", market.barter, name="campaign-barter"),
    path("market/stock/", market.stock, name="campaign-stock"),
    path("players/", player_list.players, name="campaign-players"),
    path("chronicle/", history.chronicle, name="campaign-chronicle"),
    path("story/", history.story, name="campaign-story"),
    path("story/<int:number>/", history.amend, name="campaign-outing"),
]
player = [
    path("", player_home.home, name="player"),
    path("adventurers/<slug:kind>/print/", sheets.printable, name="player-print"),
    path("market/", market.market_page, name="player-market"),
    path("market/barter/", market.barter, name="player-barter"),
    path("chronicle/", history.chronicle, name="player-chronicle"),
    path("story/", history.story, name="player-story"),
    path("journal/", journal.journal, name="player-journal"),
    path("own/<slug:part>/", journal.by_link, name="player-own"),
    path("story/<int:number>/replay/", history.replay, name="player-replay"),
    path("story/<int:number>/replay/picture/<name>", history.replay, name="player-replay-picture"),
]
urlpatterns = [
    path("campaigns/new/", founding.found, name="campaign-new"),
    path("campaigns/<int:pk>/", include(warlock)),
    path("p/<slug:token>/", include(player)),
    path("t/<slug:key>/after/", player_home.after, name="table-after"),
    path("t/<slug:key>/attach/", attach_page.attach, name="table-attach"),
    path("t/<slug:key>/own/<slug:part>/", journal.at_table, {"role": "master"}, name="table-own"),
    path(
        "t/<slug:key>/phone/own/<slug:part>/", journal.at_table, {"role": "phone"}, name="phone-own"
    ),
    path("t/<slug:key>/veto/", journal.veto, name="table-veto"),
]

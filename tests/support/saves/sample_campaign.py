"""A campaign with some of everything, played through the real services."""

from hashlib import sha256

from msgspec.structs import replace

from adventures import library
from campaigns.models import Chapter
from campaigns.services import (
    choosing,
    departure,
    diagram,
    market,
    players,
    preparation,
    roster,
    settling,
    switching,
    training,
)
from campaigns.services.summary import Part, Summary
from tqt.dungeon.rules.heroic.states.addiction import VIAL
from tqt.engine.commands import Command
from tqt.engine.seats import GAME_MASTER, MASTER
from tqt.tables.live.table import LiveTable
from tqt.tables.storage import history

ANAS_TOKEN = "the cookie of Ana's phone"


def play_sample(owner, name="Friday nights", note="Found under the sofa", ben="Ben"):
    """Six adventures are done. In the seventh, the Barbarian's movement roll is awaited."""
    campaign = roster.found(
        owner, name, ["barbarian", "dwarf"], rules=["liquid_silver", "training"]
    )
    ana, other = players.add(campaign, "Ana", "barbarian"), players.add(campaign, ben, "dwarf")
    chapters = {chapter.code: chapter for chapter in campaign.chapters.all()}

    table = _set_out(campaign)
    play(table, ("begin", ""))
    _settle(campaign, Part(gold=120), Part(gold=30, vials=1), revision=1, recap=note)
    settling.reverse(campaign, 1)
    _settle(campaign, Part(gold=900), Part(gold=30, vials=1), revision=1, attempt=1, recap=note)
    for code in ("0-b", "0-c", "0-d"):
        _settle(campaign, Part(), Part(vials=1, face="fumble"), chapter=chapters[code].pk)
    _settle(campaign, Part(), Part(face="4"), title=name, won=False)
    _settle(campaign, Part(kept=("lantern",)), Part(dosed=True), title="A night on paper")

    edition = campaign.adventurers.get(kind="dwarf").edition
    roster.correct(campaign, "dwarf", edition, note, {"gold": 55}, give=[VIAL, VIAL])
    market.restock(campaign, {"dagger": {"price": 20, "stock": 3}})
    market.propose(campaign, "barbarian", market.Terms(gets=("dagger",), gold=20), "a", ana)
    trade = market.Terms(gives=("lantern",), gold=-5, partner="dwarf")
    deal = market.propose(campaign, "barbarian", trade, "b", ana)
    market.answer(campaign, deal.pk, agree=True, player=other)
    preparation.dose(campaign, "dwarf", drinks=False)

    cellar = replace(library.find(owner, "0-a").adventure, title="The Second Cellar")
    own = Chapter(campaign=campaign, title=cellar.title, teaser=note, tier="2-x")
    own.adventure = library.add(owner, cellar).id
    diagram.store(own, [chapters["0-d"]], [])
    for tier in ("2-x", "3-x"):
        diagram.store(Chapter(campaign=campaign, title=tier, tier=tier, waived=True), [], [])
    switching.vary(campaign, ["liquid_silver", "training", "aim", "followers", "enchanting"])
    for service, subject, gold in (("hire", "linkboy", 60), ("enchant", "dagger", 10)):
        terms = market.Terms(gold=gold, service=service, subject=subject)
        market.propose(campaign, "barbarian", terms, "c", ana)
    training.pick(campaign, "barbarian", "epic_move", ana)

    table = _set_out(campaign)
    table.dice, table.phones_act = "real", True
    table.save()
    phone = table.devices.create(name="Ana", token_hash=sha256(ANAS_TOKEN.encode()).hexdigest())
    table.claims.create(seat="barbarian", device=phone)
    play(table, ("begin", ""), ("lp", "dwarf", 2))
    history.undo(history.latest(table))
    play(table, ("move", "barbarian"))
    # No service leaves a vote standing during an adventure, and the file should hold one.
    own.votes.create(player=ana)
    campaign.refresh_from_db()
    return campaign


def _set_out(campaign):
    preparation.approve(campaign)
    choosing.choose(campaign, choosing.options(diagram.survey(campaign))[0].pk)
    return departure.set_out(campaign).table


def _settle(campaign, barbarian, dwarf, **fields):
    number = campaign.outings.filter(settled=True).count() + 1
    if outing := campaign.outings.filter(settled=False).first():
        fields["chapter"] = outing.chapter_id
    parts = {"barbarian": barbarian, "dwarf": dwarf}
    settling.settle(campaign, Summary(number, parts=parts, **fields))


def play(table, *commands):
    for verb, subject, *value in commands:
        live = LiveTable(table)
        stamp = live.match.stamp(subject or MASTER)
        command = Command(verb, subject, stamp, None, *value)
        history.append(live.position, live.match.submit(GAME_MASTER, command, live.dice))

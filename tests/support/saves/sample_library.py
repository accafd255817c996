"""What an account keeps outside its campaigns: a card, three adventures and a Quest Cards game."""

from msgspec.structs import replace

from adventures import library
from adventures.content import card_export, store
from adventures.formats import quest_files
from adventures.library import quests
from campaigns.cards import starting
from tests.support.saves.sample_campaign import play
from tqt.dungeon import content
from tqt.engine import bots
from tqt.engine.seats import GAME_MASTER
from tqt.questcards.bots import bot_for
from tqt.tables.live.table import LiveTable
from tqt.tables.storage import history

OWN_CARD = "own_moth"


def adventure_file(owner):
    """The second teaching adventure, with a monster of the account's own in it."""
    moth = replace(content.bundled().sheets["rat"], name="Giant Moth", lp=3, art="rat")
    store.put(owner, ("sheets", OWN_CARD), moth)
    source = library.find(owner, "0-b").adventure
    monsters = (replace(source.monsters[0], kind=OWN_CARD), *source.monsters[1:])
    return library.export(owner, replace(source, title="Moth-eaten", monsters=monsters))


def add_a_friends_adventure(owner):
    """It came with a goblin of its own."""
    goblin = replace(content.bundled().sheets["goblin"], name="Borrowed Goblin", lp=3)
    source, cards = library.find(owner, "0-a").adventure, {("sheets", "goblin"): goblin}
    library.add(owner, replace(source, title="Borrowed", cards=card_export.pack(cards)))


def quest_file(owner):
    """Also leaves a game of it at the Duelist's first roll of real dice."""
    quest = replace(quests.find(owner, "mansion").adventure, title="The Second Mansion")
    quests.add(owner, quest)
    table = starting.start(owner, quest, [])
    table.dice = "real"
    table.save()
    play(table, ("join", "duelist"), ("begin", ""))
    bot = bot_for("duelist")
    while not ((live := LiveTable(table)).match.prompt and not live.match.prompt.options):
        command = bot.decide(bots.window_of(live.match, "duelist"))
        history.append(live.position, live.match.submit(GAME_MASTER, command, live.dice))
    return quest_files.write(quest)

"""The EW changes the name and the values of one monster, placed, hidden or prepared (19.1)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tqt.dungeon.model import changes
from tqt.dungeon.model.cards import MONSTERS, Sheet
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.book import prepared
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.improvising import entries, filled_in
from tqt.dungeon.rules.basic.improvising.entries import LONGEST_LINE, Entry, Form
from tqt.dungeon.rules.basic.setup import draft
from tqt.dungeon.rules.basic.spells import decks
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("changing_monsters", _("Errors play as well"), "19.1")

VALUES = ("attack", "defense", "shot_defense", "move_dice", "max_move", "lp", "mp", "magic")

CHANGE = phrase("monster.change", _("Change %(who)s"))
NAME = phrase("monster.name", _("Name"))
NONE = phrase("monster.none", _("None"))
RENAMED = phrase("monster.renamed", _("%(old)s is now called %(new)s."))
CHANGED = phrase("monster.changed", _("The Warlock changes %(who)s: %(values)s."))
VALUE = phrase("monster.value", _("%(what)s %(old)s → %(new)s"))
AS_BEFORE = phrase("monster.as-before", _("The name and the values are the same as before."))


@rule.on(hooks.actions.TOOLS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.rank in MONSTERS and figure.on_board:
        label, form = CHANGE(who=scene.name(figure)), Form(partial(_entries, scene, figure))
        yield Offer("change_monster", figure.id, MASTER, label, tool=True, fields=form)


def prepared_offers(scene: Scene, subject: str) -> Iterator[Offer]:
    if figure := prepared.monsters(scene).get(subject):
        yield from offer(scene, figure)


def _entries(scene: Scene, figure: Figure) -> Iterator[Entry]:
    """Whatever a command leaves out stays as it is."""
    sheet = scene.sheet(figure)
    yield Entry(
        "name",
        "text",
        NAME(),
        initial=figure.name,
        optional=True,
        unset=term(sheet.name),
        high=max(LONGEST_LINE, len(figure.name)),
    )
    for entry in entries.entries_of(scene, Sheet, VALUES):
        now = entries.starting_at(entry, getattr(sheet, entry.name))
        yield replace(now, required=False, unset=NONE() if entry.optional else None)


@rule.on(hooks.verb("change_monster"))
async def change(referee: Referee, command: Command) -> None:
    state = referee.state
    in_play = state.figures.get(command.subject) or state.hidden_monsters.get(command.subject)
    figure = in_play or prepared.monsters(referee)[command.subject]
    given, old = filled_in.read(referee, command, _entries(referee, figure)), referee.sheet(figure)
    name = given.get("name", figure.name) or ""
    values = {each: given.get(each, getattr(old, each)) for each in VALUES}
    changes.set_values(figure, referee.content.sheets[figure.kind], values)
    new = referee.sheet(figure)
    if (name, new) == (figure.name, old):
        raise Refusal(AS_BEFORE())
    if name != figure.name:
        rename(referee, figure, name, "19.1", "ruling")
    if new != old:
        message = CHANGED(who=referee.name(figure), values=tuple(differences(old, new)))
        referee.tell(figure, message, "19.1", "ruling")
    if not in_play:
        prepared.keep_changes(referee, figure)
    elif new != old:
        follow_dials(referee, figure, old, new)
        follow_magic(referee, figure, new.magic - old.magic)


def differences(old: Sheet, new: Sheet) -> Iterator[Message]:
    for name in VALUES:
        was, now = ("-" if (n := getattr(sheet, name)) is None else n for sheet in (old, new))
        if was != now:
            yield VALUE(what=term(described(Sheet)[name].label), old=was, new=now)


def rename(referee: Referee, figure: Figure, name: str, section: str, tone: str) -> None:
    old = referee.name(figure)
    figure.name, figure.number, changes.RENAMED[figure] = name, 0, bool(name)
    if figure.id in referee.state.figures:
        others = [each for each in referee.state.figures.values() if each is not figure]
        figure.number = placing.next_number(figure, others)
    referee.tell(figure, RENAMED(old=old, new=referee.name(figure)), section, tone)


def follow_dials(referee: Referee, figure: Figure, old: Sheet, new: Sheet) -> None:
    """It keeps its wounds. A new maximum neither kills it nor brings it round."""
    if figure.lp > 0:
        figure.lp = max(1, figure.lp + new.lp - old.lp)
    if new.mp is None or figure.mp is None:
        figure.mp = new.mp
    elif figure.mp > 0:
        figure.mp = max(1, figure.mp + new.mp - (old.mp or 0))
    referee.rules.notify(hooks.harm.DIALS_ADJUSTED, referee, figure)


def follow_magic(referee: Referee, figure: Figure, more: int) -> None:
    """Its magic level is its number of Chaos cards (13.6). With no hand yet, it draws as usual."""
    if figure.hand is None:
        if referee.state.turn == MASTER and figure.id in referee.state.figures:
            draft.fill_hand(referee, figure)
    elif more > 0:
        decks.draw(referee, figure, decks.pile(referee, ["chaos"], "common"), more)
    elif more < 0:
        for spell in decks.held(referee, figure, "common")[more:]:
            decks.discard(referee, figure, spell)

"""The EW's private notes."""

from collections.abc import Iterator
from hashlib import blake2b

from tqt.dungeon.model.marks import Names
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.improvising.talk import SUBJECT, typed
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("notepad", _("The Very Evil Warlock"), "19.1")

NOTEPAD = Names("notepad")
NOTE_CHARACTERS = 1000
MOST_NOTES = 30

WRITE = phrase("notepad.write", _("Write in the notepad"))
DELETE = phrase("notepad.delete", _("Delete from the notepad"))
FULL = phrase("notepad.full", _("The notepad holds at most %(most)s notes. Delete one first."))
GONE = phrase("notepad.gone", _("That note has been changed or deleted meanwhile."))
KEPT_AS_NEW = phrase(
    "notepad.kept-as-new",
    _("That note had been changed or deleted meanwhile, so your text is kept as a new one."),
)


def key_of(note: str) -> str:
    """By its text, so that a screen cannot overwrite or delete words that it has not shown."""
    return blake2b(note.encode(), digest_size=6).hexdigest()


def offers(scene: Scene) -> Iterator[Offer]:
    form, gone = ("text", "replaces"), Reason(GONE())
    yield Offer("notepad_write", SUBJECT, MASTER, WRITE(), tool=True, apart=True, fields=form)
    keys = [key_of(note) for note in NOTEPAD[scene.state]]
    yield Offer(
        "notepad_delete", SUBJECT, MASTER, DELETE(), values=keys, miss=gone, tool=True, apart=True
    )


@rule.on(hooks.verb("notepad_write"))
async def write(referee: Referee, command: Command) -> None:
    text, replaced = typed(command, NOTE_CHARACTERS), command.field("replaces")
    notes = list(NOTEPAD[referee.state])
    keys = [key_of(note) for note in notes]
    if replaced in keys:
        notes[keys.index(replaced)] = text
    elif len(notes) >= MOST_NOTES:
        raise Refusal(FULL(most=MOST_NOTES))
    else:
        notes.insert(0, text)
        if replaced:
            referee.log(KEPT_AS_NEW(), tone="ruling", public=False)
    NOTEPAD[referee.state] = notes


@rule.on(hooks.verb("notepad_delete"))
async def delete(referee: Referee, command: Command) -> None:
    note = next(note for note in NOTEPAD[referee.state] if key_of(note) == command.value)
    NOTEPAD.discard(referee.state, note)

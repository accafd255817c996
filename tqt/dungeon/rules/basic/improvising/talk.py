"""Lines that the EW types: for everybody, or whispered to one seat."""

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.referee import Referee
from tqt.engine.commands import Command, Offer, Refusal
from tqt.engine.events import WHISPER, Event
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, verbatim

rule = Rule("talk", _("The Very Evil Warlock"), "19.1")

SUBJECT = "talk"
"""Of every offer that is apart from the game: lines, notes and loose dice."""
LINE_CHARACTERS = 300
MOST_ROWS = 8
"""Any more would not fit on the TV."""

# Undo shows it to whoever looks at the laptop, so it does not tell a whisper from a line.
SAY = phrase("talk.say", _("Type a line"))
SAID = phrase("talk.said", _("The Warlock, to everybody"))
WHISPERED = phrase("talk.whispered", _("A whisper from the Warlock to %(who)s"))
EMPTY = phrase("talk.empty", _("Type something first."))
TOO_LONG = phrase("talk.too-long", _("That has %(n)s characters, and the limit is %(most)s."))
TOO_TALL = phrase("talk.too-tall", _("That has %(n)s lines, and the limit is %(most)s."))
NOT_IN_PARTY = phrase("talk.not-in-party", _("A whisper goes to one adventurer of the party."))


def offer() -> Offer:
    return Offer("say", SUBJECT, MASTER, SAY(), tool=True, apart=True, fields=("text", "to"))


def typed(command: Command, most: int) -> str:
    """The form's text, or a refusal if it is empty or too long."""
    text = "\n".join(command.field("text").splitlines())
    if not text:
        raise Refusal(EMPTY())
    if len(text) > most:
        raise Refusal(TOO_LONG(n=len(text), most=most))
    return text


@rule.on(hooks.verb("say"))
async def say(referee: Referee, command: Command) -> None:
    text, seat = typed(command, LINE_CHARACTERS), command.field("to")
    if (rows := text.count("\n") + 1) > MOST_ROWS:
        raise Refusal(TOO_TALL(n=rows, most=MOST_ROWS))
    if not seat:
        line = Event(verbatim(text), tone="said", detail=SAID())
    elif seat in referee.state.party:
        whom = WHISPERED(who=referee.seat_name(seat))
        line = Event(verbatim(text), tone=WHISPER, audience=(seat, MASTER), detail=whom)
    else:
        raise Refusal(NOT_IN_PARTY())
    referee.context.events.append(line)

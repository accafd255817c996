"""A question with answers to pick from, and a riddle whose answer is typed."""

import unicodedata
from contextlib import nullcontext
from typing import Annotated, Literal

from msgspec import Meta

from tqt.dungeon.model.effects import IN_RULES, Effect, Effects
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicates
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say, Term
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.effects.flow.branching import Then
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.quantities.rolling import Roll
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.firing import credited, run
from tqt.dungeon.rules.special.things import shops
from tqt.engine.prompts import Option, Prompt
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term, verbatim
from tqt.engine.words import gettext_noop as _

GROUP = _("Questions and messages")
MOST_LETTERS = 60

CHOOSES = phrase("rule.chooses", _("%(who)s: “%(answer)s”"))
PRICE = phrase("rule.price", _("%(gold)s gold"))
DECLINE = phrase("rule.decline", _("No, thank you"))
SAY_NOTHING = phrase("riddle.say-nothing", _("Say nothing"))
PUZZLE = phrase("riddle.puzzle", _("Puzzle it out: roll %(n)s or more"))
ACCEPT = phrase("riddle.accept", _("Count it as right"))
TYPED = phrase("riddle.typed", _("%(who)s has typed: “%(answer)s”"))
RIGHT = phrase("riddle.right", _("%(who)s gives the right answer."))
WRONG = phrase("riddle.wrong", _("%(who)s gives a wrong answer."))
SILENT = phrase("riddle.silent", _("%(who)s gives no answer."))

_ASKED = {
    "party": _("The party: all read it, and the figure's player answers"),
    "player": _("The figure's player, in private"),
    "warlock": _("The Warlock, in private"),
}
_WHO_ANSWERS = _("whoever answers")
_ASKS = {
    "party": _("Ask the party: “%(question)s” %(answers)s"),
    "player": _("Ask the player of %(figure)s in private: “%(question)s” %(answers)s"),
    "warlock": _("Ask the Warlock: “%(question)s” %(answers)s"),
}

Question = Annotated[str, Meta(max_length=600), about(_("Question"), long=True)]


def spokesman(referee: Referee, on: EffectContext) -> Figure | None:
    """Who answers for the party: the figure, or else the adventurer who would get the credit."""
    if on.target and on.target.friendly and on.target.on_board:
        return on.target
    return credited(referee, selecting.centre(on) or (0, 0))


class Answer(Term, frozen=True):
    text: Annotated[str, Meta(max_length=200), about(_("Answer"))]
    then: Then = ()
    gold: Annotated[int, Meta(ge=0, le=9999), about(_("It costs so much gold"))] = 0
    provided: Annotated[Predicates, about(_("Offered only if"), pure=True)] = ()

    label = _("Answer")

    def wording(self, say: Say) -> Message:
        said = say(_("“%(text)s”"))
        if self.gold:
            said = say(_("%(said)s, for %(gold)s gold"), said=said)
        if self.provided:
            said = say(_("%(said)s, offered if %(provided)s"), said=said)
        return say(_("%(said)s: %(then)s") if self.then else _("%(said)s: nothing."), said=said)


class Ask(Effect, frozen=True):
    question: Question
    answers: Annotated[tuple[Answer, ...], Meta(max_length=8), about(_("Answers"))]
    asked: Annotated[
        Literal["party", "player", "warlock"], about(_("Who is asked"), names=_ASKED)
    ] = "party"

    label = _("Ask a question")
    group = GROUP
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = spokesman(referee, on)
        if self.asked != "warlock" and figure:
            on = on.about(figure)
        seat = figure.seat if figure and self.asked != "warlock" else MASTER
        if not self._offered(referee, on):
            return
        readers = referee.context.audience if self.asked == "party" else (MASTER, seat)
        with referee.only_for(*readers) if readers else nullcontext():
            referee.log(term(self.question), tone="story")
            answer = await self._put(referee, seat, figure, on)
            if answer:
                who = referee.name(figure) if figure and seat != MASTER else referee.seat_name(seat)
                referee.log(CHOOSES(who=who, answer=term(answer.text)), on.section)
        if answer and answer.gold and figure:
            shops.pay(referee, figure, answer.gold)
        if answer:
            await run(referee, answer.then, on)

    def _offered(self, scene: Scene, on: EffectContext) -> list[Answer]:
        return [a for a in self.answers if all(each.holds(scene, on) for each in a.provided)]

    async def _put(
        self, referee: Referee, seat: str, payer: Figure | None, on: EffectContext
    ) -> Answer | None:
        """Only what is offered is numbered, so the ids tell nothing of the rest."""
        by_id: dict[str, Answer] = {}

        def question(key: str) -> Prompt:
            options, barred = [], []
            for number, answer in enumerate(self._offered(referee, on), 1):
                id, label = str(number), term(answer.text)
                gold = coins.shown(answer.gold, coins.unit(referee))
                if answer.gold <= (payer.gold if payer else 0):
                    by_id[id] = answer
                    options.append(Option(id, label, PRICE(gold=gold) if answer.gold else None))
                elif payer:
                    barred.append(Option(id, label, shops.too_dear(referee, payer, answer.gold)))
            if all(answer.gold for answer in by_id.values()):
                options.append(Option("no", DECLINE()))
            text, public = term(self.question), not referee.context.audience
            return Prompt(key, seat, text, "", tuple(options), barred=tuple(barred), public=public)

        given = await referee.context.ask("question", question)
        return by_id.get(str(given.value))

    def turns_to(self, field: str, say: Say) -> Message | None:
        return say(_WHO_ANSWERS) if field == "answers" and self.asked != "warlock" else None

    def wording(self, say: Say) -> Message:
        return say(_ASKS[self.asked])

    @property
    def is_empty(self) -> bool:
        return not (self.question.strip() and self.answers)


def bare(word: str) -> str:
    """Without its letter case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold()))).casefold()


class Riddle(Effect, frozen=True):
    """What is typed is shown to the EW alone, since it may be the word."""

    question: Question
    words: Annotated[
        tuple[Annotated[str, Meta(max_length=MOST_LETTERS)], ...],
        Meta(max_length=20),
        about(
            _("Right answers"),
            hint=_("Letter case, accents and spaces do not matter."),
            secret=True,
        ),
    ]
    then: Annotated[Effects, about(_("If it is right"), place="same")] = ()
    otherwise: Annotated[Effects, about(_("If it is wrong"), place="same")] = ()
    tries: Annotated[int, Meta(ge=1, le=9), about(_("Tries in a row"))] = 1
    compulsory: Annotated[bool, about(_("It cannot be left unanswered"))] = False
    roll: Annotated[
        Annotated[int, Meta(ge=2, le=6)] | None,
        about(
            _("A die may be rolled instead, and is right on"),
            hint=_("This is the only way in which bots can solve it."),
            unset=_("No roll"),
        ),
    ] = None

    label = _("Put a riddle")
    group = GROUP
    sentence = _("Put a riddle: “%(question)s” Right answers: %(words)s. If it is solved: %(then)s")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if not (figure := spokesman(referee, on)):
            return
        on, who = on.about(figure), referee.name(figure)
        referee.log(term(self.question), tone="story")
        for _try in range(self.tries):
            is_right = await self._put(referee, on)
            if is_right is None:
                referee.log(SILENT(who=who), on.section)
                return
            referee.log((RIGHT if is_right else WRONG)(who=who), on.section, "heal" * is_right)
            await run(referee, self.then if is_right else self.otherwise, on)
            if is_right or not figure.on_board or figure.helpless:
                return

    async def _put(self, referee: Referee, on: EffectContext) -> bool | None:
        """Whether it is answered rightly. None if it is not answered at all."""
        options = [Option("roll", PUZZLE(n=self.roll))] if self.roll else []
        options += [] if self.compulsory else [Option("no", SAY_NOTHING())]
        seat, text, rulings = on.figure.seat, term(self.question), (Option("right", ACCEPT()),)

        def question(key: str) -> Prompt:
            return Prompt(
                key,
                seat,
                text,
                options=tuple(options),
                letters=MOST_LETTERS,
                rulings=rulings,
                public=not referee.context.audience,
            )

        answer = await referee.context.ask("riddle", question)
        if answer.text:
            typed = TYPED(who=referee.name(on.figure), answer=verbatim(answer.text))
            referee.log(typed, on.section, public=False)
            return bare(answer.text) in filter(None, map(bare, self.words))
        if self.roll and answer.value == "roll":
            return await Roll().work_out(referee, on) >= self.roll
        return True if answer.value == "right" else None

    def turns_to(self, field: str, say: Say) -> Message | None:
        return say(_WHO_ANSWERS) if field in ("then", "otherwise") else None

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        for is_set, text in (
            (self.otherwise, _("%(said)s Otherwise: %(otherwise)s")),
            (self.tries > 1, _("%(said)s There are %(tries)s tries.")),
            (self.compulsory, _("%(said)s It must be answered.")),
            (self.roll, _("%(said)s A roll of %(roll)s or more on one die also solves it.")),
        ):
            said = say(text, said=said) if is_set else said
        return said

    @property
    def is_empty(self) -> bool:
        return not (self.question.strip() and any(map(bare, self.words)))

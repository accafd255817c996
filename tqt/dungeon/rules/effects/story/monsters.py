"""A monster appears, on the nearest free square to a place or to the target."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from tqt.dungeon.model import headings
from tqt.dungeon.model.adventure import MAX_MONSTERS, Monster, OwnValues
from tqt.dungeon.model.effects import IN_RULES, NOT_REPEATED, Effect, Effects, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.named import MAX_NAME
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.firing import run
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

BESIDE = phrase("by-hand.raised", _("Put it on the board, as near to %(who)s as it can stand."))
NO_PLACE = phrase("no-place", _("The table is full, so this monster does not appear: %(who)s."))
TOO_MANY = phrase(
    "too-many-monsters", _("This game has had %(n)s monsters, which is the limit. No more appear.")
)

MonsterKind = Annotated[
    str, about(_("Kind"), refers="monster", initial="goblin", on_cards=About(_("Figure")))
]


class Spawn(Effect, frozen=True):
    kind: MonsterKind
    at: Annotated[Square, about(_("Where"), refers="square")]

    label = _("A monster appears on a square")
    group = headings.MONSTERS
    sentence = _("%(kind)s appears at %(at)s.")
    order = 2, 35
    places = ("adventure",)
    needs_target = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await _bring(referee, self.kind, self.at)

    def impact(self) -> Impact:
        return Impact(monster=self.kind)


class Raise(Effect, frozen=True):
    kind: MonsterKind

    label = _("A monster appears beside them")
    group = headings.MONSTERS
    card_label = _("A monster appears")
    sentence = _("%(kind)s appears beside %(figure)s.")
    order = 10, 24
    places = NOT_REPEATED

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if await _bring(referee, self.kind, on.figure.square) and not referee.tracks(on.figure):
            referee.tell(on.figure, BESIDE(who=referee.name(on.figure)), on.section, "reminder")

    def impact(self) -> Impact:
        return Impact(monster=self.kind)


class Reinforce(Effect, frozen=True):
    """Each takes the first free square of the place, or else the nearest to it."""

    kind: MonsterKind
    where: Annotated[Where, about(_("Where"))]
    count: Annotated[Number, about(_("How many"))] = 1
    tag: Annotated[str, Meta(max_length=MAX_NAME), about(_("Group, for rules (one word)"))] = ""
    name: Annotated[str, Meta(max_length=MAX_NAME), about(_("Its own name"))] = ""
    then: Annotated[Effects, about(_("For each of them"), place="same")] = ()
    own: Annotated[OwnValues | None, about(_("Its own values"), unset=_("As on its sheet"))] = None

    label = _("Several monsters appear in a place")
    group = headings.MONSTERS
    sentence = _("Monsters appear at %(where)s: %(count)s × %(kind)s")
    order = 2, 36
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        brought = []
        for _each in range(await work_out(self.count, referee, on)):
            squares = await selecting.pick_squares(referee, self.where, on)
            near = next(iter(referee.safe(squares) or squares), None)
            if not (near and (monster := _add(referee, self.kind, near, self.own))):
                break
            monster.tag, monster.name = self.tag, self.name
            brought.append(monster)
        await placing.place_hidden_monsters(referee)
        for monster in brought if self.then else ():
            with referee.secret_if_unseen(monster):
                await run(referee, self.then, on.about(monster))

    def impact(self) -> Impact:
        return Impact(monster=self.kind, group=self.tag)

    def turns_to(self, field: str, say: Say) -> Message | None:
        return say(_("that monster")) if field == "then" else None

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        if self.own:
            said = say(_("%(said)s (%(own)s)"), said=said)
        if self.name:
            said = say(_("%(said)s, called “%(name)s”"), said=said)
        said = say(_("%(said)s, of the group “%(tag)s”.") if self.tag else "%(said)s.", said=said)
        return say(_("%(said)s For each of them: %(then)s"), said=said) if self.then else said


async def _bring(referee: Referee, kind: str, near: Square) -> bool:
    """Says whether there was room for it."""
    monster = _add(referee, kind, near)
    await placing.place_hidden_monsters(referee)
    return monster is not None


def _is_full(scene: Scene) -> bool:
    """Whoever has been teleported upon, and a token that lags behind, needs a square too."""
    everyone = scene.in_play()
    squares = [each.square for each in everyone if not each.carrier]
    displaced = len(squares) - len(set(squares))
    if not (displaced or scene.following):
        return False
    return len(set(scene.free(scene.board.marks)).difference(squares)) <= displaced


def _add(referee: Referee, kind: str, near: Square, own: OwnValues | None = None) -> Figure | None:
    if referee.state.hidden_made >= MAX_MONSTERS:
        referee.log(TOO_MANY(n=MAX_MONSTERS), "17.3", "ruling", public=False)
    elif (square := referee.nearest_free(near)) and not _is_full(referee):
        monster = Monster(kind, square, **asdict(own or OwnValues()))
        return placing.add_hidden_monster(referee, placing.as_placed(referee, monster))
    elif not referee.has_map:
        referee.log(NO_PLACE(who=term(referee.content.sheets[kind].name)), tone="ruling")
    return None

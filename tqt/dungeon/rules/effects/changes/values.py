"""Changing a figure's values, its name, its group, its kind and its side."""

from typing import Annotated, Literal

from msgspec import Meta

from tqt.dungeon.model import changes
from tqt.dungeon.model.cards import MONSTERS, Sheet
from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about, described
from tqt.dungeon.model.figures.qualities import ALLEGIANCES, Allegiance
from tqt.dungeon.model.named import MAX_NAME
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.improvising import changing_monsters
from tqt.dungeon.rules.effects.story.monsters import MonsterKind
from tqt.dungeon.rules.figures import allies
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

GROUP = _("Changing a figure")

CHANGES = phrase("figure.changes", _("%(who)s changes: %(values)s."))
BECOMES = phrase("figure.becomes", _("%(old)s turns into %(new)s."))
NO_MONSTER = phrase("useless.no-monster", _("%(who)s is one of the party"))

Value = Literal["lp", "mp", "attack", "defense", "shot_defense", "move_dice", "max_move"]
_VALUES = {
    "lp": _("Most LP"),
    "mp": _("Most MP"),
    "attack": _("Attack dice"),
    "defense": _("Defense dice"),
    "shot_defense": _("Dice against shots"),
    "move_dice": _("Movement dice"),
    "max_move": _("Longest move"),
}
_HOW = {"to": _("Set it to"), "add": _("Add"), "subtract": _("Subtract")}
_SENTENCES = {
    "to": _("The “%(what)s” of %(figure)s becomes %(value)s."),
    "add": _("Add %(value)s to the “%(what)s” of %(figure)s."),
    "subtract": _("Take %(value)s from the “%(what)s” of %(figure)s."),
}


def _why_not_a_monster(scene: Scene, on: EffectContext) -> Message | None:
    return None if on.figure.rank in MONSTERS else NO_MONSTER(who=scene.name(on.figure))


class ChangeValue(Effect, frozen=True):
    """For the rest of the adventure, and within the limits of a sheet. Its wounds stay."""

    what: Annotated[Value, about(_("Which value"), names=_VALUES)]
    how: Annotated[Literal["to", "add", "subtract"], about(_("How"), names=_HOW)] = "add"
    value: Annotated[Number, about(_("Number"))] = 1

    label = _("Change a value on their sheet")
    group = GROUP
    sentence = _SENTENCES["add"]
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, number = on.figure, await work_out(self.value, referee, on)
        old = referee.sheet(figure)
        was = getattr(old, self.what)
        if was is None and self.how != "to":
            return
        wanted = number if self.how == "to" else was + (number if self.how == "add" else -number)
        least, most = described(Sheet)[self.what].limits or (0, 0)
        value = max(least, min(most, wanted))
        changes.set_values(figure, referee.content.sheets[figure.kind], {self.what: value})
        if (new := referee.sheet(figure)) != old:
            differences = tuple(changing_monsters.differences(old, new))
            referee.tell(figure, CHANGES(who=referee.name(figure), values=differences), on.section)
            changing_monsters.follow_dials(referee, figure, old, new)

    def wording(self, say: Say) -> Message:
        return say(_SENTENCES[self.how])


class Rename(Effect, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME), about(_("New name"))]

    label = _("Give a monster another name")
    group = GROUP
    sentence = _("%(figure)s is now called “%(name)s”.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        name = " ".join(self.name.split())
        if on.figure.rank in MONSTERS and on.figure.name != name:
            changing_monsters.rename(referee, on.figure, name, on.section, "story")


class Regroup(Effect, frozen=True):
    tag: Annotated[str, Meta(max_length=MAX_NAME), about(_("Group, for rules (one word)"))] = ""

    label = _("Move them to another group")
    group = GROUP
    sentence = _("%(figure)s joins the group “%(name)s”.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        on.figure.tag = self.tag

    def impact(self) -> Impact:
        return Impact(group=self.tag)

    def wording(self, say: Say) -> Message:
        return (
            say(self.sentence, name=self.tag)
            if self.tag
            else say(_("%(figure)s is no longer in any group."))
        )


class Transform(Effect, frozen=True):
    """It keeps its name, its group, its side and whatever it carried besides its sheet's gear."""

    kind: MonsterKind
    wounded: Annotated[bool, about(_("It keeps its wounds"))] = False

    label = _("Turn a monster into another kind")
    group = GROUP
    sentence = _("%(figure)s turns into: %(kind)s.")
    places = IN_RULES
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        if self.obstacle(referee, on) or figure.kind == self.kind:
            return
        called, old = referee.name(figure), referee.sheet(figure)
        new, extras = referee.content.sheets[self.kind], placing.extra_items(referee, figure)
        figure.kind, figure.rank, figure.items = self.kind, new.rank, [*new.items, *extras]
        figure.dropped, figure.broken, figure.jammed = [], [], []
        changes.VALUES.pop(figure)
        if self.wounded:
            changing_monsters.follow_dials(referee, figure, old, new)
        else:
            figure.lp, figure.mp = new.lp, new.mp
            referee.rules.notify(hooks.harm.DIALS_ADJUSTED, referee, figure)
        changing_monsters.follow_magic(referee, figure, new.magic - old.magic)
        if figure.id in referee.state.figures:
            others = [each for each in referee.state.figures.values() if each is not figure]
            figure.number = placing.next_number(figure, others)
        referee.tell(figure, BECOMES(old=called, new=term(new.name)), on.section, "magic")

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        return _why_not_a_monster(scene, on)

    def wording(self, say: Say) -> Message:
        kept = _("%(figure)s turns into: %(kind)s. It keeps its wounds.")
        return say(kept if self.wounded else self.sentence)


_BECOMES = {
    "enemy": _("%(figure)s becomes an enemy."),
    "neutral": _("%(figure)s becomes neutral."),
    "neutral_target": _("%(figure)s becomes neutral, and may be attacked."),
    "ally": _("%(figure)s becomes an ally, moved by a player."),
}


class ChangeSide(Effect, frozen=True):
    side: Annotated[Allegiance, about(_("It becomes"), names=ALLEGIANCES)]
    leader: Annotated[
        Who | None, about(_("An ally is moved by the player of"), unset=_("The one who did it"))
    ] = None

    label = _("Make a monster an ally, neutral or an enemy")
    group = GROUP
    sentence = _BECOMES["ally"]
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if self.obstacle(referee, on):
            return
        named = [on.happening.actor]
        if self.leader and self.side == "ally":
            named = [*await selecting.pick_figures(referee, self.leader, on)]
        party = {figure.id: figure for figure in referee.adventurers()}
        leaders = (party[each.seat] for each in named if each and each.seat in party)
        await allies.change_side(referee, on.figure, self.side, next(leaders, None))

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        return _why_not_a_monster(scene, on)

    def wording(self, say: Say) -> Message:
        led = _("%(figure)s becomes an ally, moved by the player of %(leader)s.")
        return say(led if self.leader and self.side == "ally" else _BECOMES[self.side])

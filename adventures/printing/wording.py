"""An adventure's effects and triggers in plain words, for a table with no screen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _
from msgspec.structs import asdict

from tqt.dungeon.model import effects
from tqt.dungeon.model.adventure import Adventure, Trigger
from tqt.dungeon.model.cards import Content
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.rules.switches import SWITCHES

EFFECTS: dict[type, str] = {
    effects.Wound: _("The figure loses %(lp)s LP."),
    effects.Heal: _("The figure regains %(lp)s LP."),
    effects.Drain: _("The figure loses %(mp)s MP."),
    effects.Restore: _("The figure regains %(mp)s MP."),
    effects.Blast: _("Combat dice against the figure: %(dice)s, %(defense)s."),
    effects.Push: _("The Warlock may move the figure one square."),
    effects.Hinder: _("A friend beside the figure loses an action point."),
    effects.Slow: _("Action points lost: %(ap)s."),
    effects.Hasten: _("Action points gained: %(ap)s."),
    effects.Ban: _("Barred for the rest of the turn: %(actions)s."),
    effects.Disarm: _("The figure drops one of: %(slots)s."),
    effects.Fall: _("The figure falls, and loses the rest of its turn."),
    effects.Afflict: _("Condition: %(condition)s. Turns: %(turns)s."),
    effects.Cure: _("The figure's harmful conditions end."),
    effects.Inflict: _("The figure is %(condition)s, if that house rule is on."),
    effects.Relieve: _("The figure is no longer %(condition)s."),
    effects.Hallow: _("The figure is splashed with Holy Water."),
    effects.Dispel: _("Lasting spells on the figure, or cast by it, end."),
    effects.Forget: _("The figure loses a spell at random."),
    effects.Scry: _("Traps and secret doors are shown to a distance of %(radius)s."),
    effects.Raise: _("%(kind)s appears beside the figure."),
    effects.Gold: _("%(coins)s gold."),
    effects.Give: _("%(item)s."),
    effects.Noise: _("The figure makes noise."),
    effects.Anxiety: _("Anxiety Check at %(handicap)s (H22). On a failure: %(then)s"),
    effects.Learn: _("A Blood Spell is drawn (H28)."),
    effects.Tension: _("Movement is Tense from now on."),
    effects.Read: _("Read aloud: “%(text)s”"),
    effects.Reveal: _("Reveal the place at %(at)s."),
    effects.Spawn: _("%(kind)s appears at %(at)s."),
    effects.Open: _("The door at %(door)s opens."),
    effects.Achieve: _("Objective achieved: %(objective)s"),
    effects.End: _("The adventure ends."),
}
EVENTS = {
    "noise": _("The first noise at %(at)s"),
    "enter": _("An adventurer enters the place at %(at)s"),
    "step": _("An adventurer steps on %(at)s"),
    "reveal": _("The place at %(at)s is revealed"),
    "open": _("The door at %(door)s opens"),
    "lever": _("The lever at %(at)s is pulled"),
    "chest": _("The chest at %(at)s is opened"),
    "eliminated": _("No monster is left of those at %(tagged)s"),
    "death": _("The first adventurer is eliminated"),
    "round": _("Round %(round)s begins"),
}
AFFECTED = {
    "noise": _("It affects whoever made the noise."),
    "enter": _("It affects the adventurer who entered."),
    "step": _("It affects the adventurer who stepped there."),
    "reveal": _("It affects the adventurer who revealed the place."),
    "open": _("It affects whoever opened the door."),
    "lever": _("It affects the adventurer who pulled the lever."),
    "chest": _("It affects the adventurer who opened the chest."),
    "eliminated": _("It affects the adventurer who killed the last of them."),
    "death": _("It affects every adventurer who is left."),
    "round": _("It affects every adventurer."),
}
_ANYWHERE = {"noise": _("The first noise anywhere"), "enter": _("An adventurer first moves")}
_DEFENSES = {
    "none": _("with no defense"),
    "melee": _("defended as a blow"),
    "shot": _("defended as a shot"),
}
_ENDINGS = {True: _("The adventure ends, won."), False: _("The adventure ends, lost.")}


@dataclass(frozen=True)
class Wording:
    adventure: Adventure
    content: Content
    place: Callable[[Square | Edge], str]
    """What to call a square or a door."""

    def outcome(self, what: Iterable[effects.Effect]) -> str:
        return " ".join(map(self._effect, what))

    def consequence(self, trigger: Trigger) -> str:
        outcome = self.outcome(trigger.then)
        if any(map(effects.is_personal, trigger.then)):
            return f"{outcome} {gettext(AFFECTED[trigger.when])}"
        return outcome

    def event(self, trigger: Trigger) -> str:
        tagged = (m.at for m in self.adventure.monsters if trigger.tag and m.tag == trigger.tag)
        anywhere = None if trigger.at else _ANYWHERE.get(trigger.when)
        text = gettext(anywhere or EVENTS[trigger.when]) % {
            "at": trigger.at and self.place(trigger.at),
            "door": trigger.door and self.place(trigger.door),
            "tagged": ", ".join(map(self.place, tagged)),
            "round": trigger.round,
        }
        if trigger.after:
            values = {"event": text, "objective": self._objective(trigger.after)}
            return gettext("%(event)s, after “%(objective)s”") % values
        return text

    def _objective(self, id: str) -> str:
        return next(gettext(each.text) for each in self.adventure.objectives if each.id == id)

    def _effect(self, effect: effects.Effect) -> str:
        content, text, values = self.content, EFFECTS[type(effect)], asdict(effect)
        match effect:
            case effects.Blast(_dice, defense):
                values["defense"] = gettext(_DEFENSES[defense])
            case effects.Ban(names) | effects.Disarm(names):
                values = dict.fromkeys(values, ", ".join(map(gettext, names)))
            case effects.Afflict(condition):
                values["condition"] = gettext(content.conditions[condition].name)
            case effects.Inflict(condition) | effects.Relieve(condition):
                values["condition"] = gettext(SWITCHES[condition].name)
            case effects.Raise(kind) | effects.Spawn(kind):
                values["kind"] = gettext(content.sheets[kind].name)
            case effects.Give(item):
                values["item"] = gettext(content.items[item].name)
            case effects.Anxiety(_handicap, then):
                values["then"] = self.outcome(then)
            case effects.Read(prose):
                values["text"] = prose and gettext(prose)
            case effects.Achieve(objective):
                values["objective"] = self._objective(objective)
            case effects.End(won) if won is not None:
                text = _ENDINGS[won]
            case effects.Tension(on=False):
                text = _("Natural Movement is allowed again.")
        values |= {name: self.place(values[name]) for name in ("at", "door") if name in values}
        said = gettext(text) % values
        if values.get("everyone"):
            return gettext("For the whole party: %s") % said
        return gettext("%s It is temporary (H21).") % said if values.get("temporary") else said

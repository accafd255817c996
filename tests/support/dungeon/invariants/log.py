"""The log tells of things in the order in which they happened."""

from itertools import takewhile

WALKS = ("step", "open", "pivot")


def assert_a_walk_is_logged_before_what_it_brings_to_light(change):
    """Each of these needs a step first, unless a blow or a trap on the way out comes before."""
    keys = [event.message.key for event in change.events]
    if change.command.verb == "step" and "walked" in keys:
        # With miniatures a step can take the turn, and so begin a round before it.
        before = list(takewhile("turn".__ne__, reversed(keys[: keys.index("walked")])))
        # A special rule for the turn's start, for noise or for leaving the square also comes first.
        scene = change.scene
        moments = {*(each.when for each in scene.adventure.triggers), *scene.setting.card_rules}
        ruled = not moments.isdisjoint({"turn", "warlock_turn", "noise", "step_off"})
        if not ruled and {"area.breaks-away", "area.runs-past", "sprung"}.isdisjoint(before):
            assert {"appears", "area.engages", "falls-in", "rearmed"}.isdisjoint(before), keys
    if "falls-in" in keys and change.command.verb == "step":
        assert "walked" not in keys[keys.index("falls-in") :], keys


def assert_a_trap_s_wounds_cite_the_trap(change):
    keys = [event.message.key for event in change.events]
    blows = {"attacks", "shoots", "area.breaks-away", "area.runs-past"}
    if change.command.verb in WALKS and blows.isdisjoint(keys):
        wounds = (event for event in change.events if event.message.key == "wounded")
        assert {event.rule for event in wounds}.isdisjoint(("8.9", "9.9"))

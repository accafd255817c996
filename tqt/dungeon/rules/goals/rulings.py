"""The EW's last word on objectives, the ending and the rewards (17.6, 19.1)."""

from collections.abc import Iterator

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.turns import end_adventure
from tqt.dungeon.rules.goals import endings, objectives, rewards
from tqt.dungeon.rules.goals.objectives import NEVER_ACHIEVED, NEVER_FAILED, Standing
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("goals", _("Objectives"), "17.6")

SCORE = phrase("score", _("Mark an objective as achieved"))
UNSCORE = phrase("unscore", _("Take back an objective"))
UNSCORED = phrase("unscored", _("The Warlock takes back an objective."))
FAIL = phrase("objective.fail", _("Mark an objective as failed"))
REVEAL = phrase("objective.reveal", _("Reveal a secret objective"))
RELEASE = phrase("objective.release", _("Let the app judge an objective again"))
RELEASED = phrase("objective.released", _("The app judges this objective again: %(text)s"))
END_AS = phrase("ending.choose", _("Choose the ending"))
GRANT = phrase("reward.grant", _("Grant a reward"))
WITHHOLD = phrase("reward.withhold", _("Withhold a reward"))
GRANTED = phrase("reward.granted", _("The Warlock grants a reward: %(text)s"))
WITHHELD = phrase("reward.withheld", _("The Warlock withholds a reward: %(text)s"))


@rule.on(hooks.actions.TABLE_TOOLS)
def table_offers(scene: Scene, _nothing: None) -> Iterator[Offer]:
    state, adventure = scene.state, scene.adventure
    if not (adventure.objectives or adventure.endings or adventure.rewards):
        return
    now = {each.id: objectives.standing(state, each.id) for each in adventure.objectives}
    secrets = [each.id for each in adventure.objectives if not objectives.is_known(state, each)]
    names = [each.name for each in adventure.endings if each.name not in endings.REACHED[state]]
    paid = {share.reward for share in rewards.SHARES[state]}
    unpaid = [n for n in range(len(adventure.rewards)) if n not in paid and state.phase == "ended"]
    for verb, label, values in (
        ("score", SCORE, [id for id in now if now[id] != "achieved"]),
        ("unscore", UNSCORE, [id for id in now if now[id] != "open"]),
        ("fail_objective", FAIL, [id for id in now if now[id] != "failed"]),
        ("reveal_objective", REVEAL, secrets),
        ("release_objective", RELEASE, [id for id in now if objectives.is_overruled(state, id)]),
        ("choose_ending", END_AS, names),
        ("grant_reward", GRANT, unpaid if objectives.survivors(state) else []),
        ("withhold_reward", WITHHOLD, sorted(paid)),
    ):
        if values:
            yield Offer(verb, "", MASTER, label(), values=values, tool=True)


@rule.on(hooks.verb("score"))
async def score(referee: Referee, command: Command) -> None:
    _settle(referee, str(command.value), "achieved")


@rule.on(hooks.verb("fail_objective"))
async def fail(referee: Referee, command: Command) -> None:
    _settle(referee, str(command.value), "failed")


def _settle(referee: Referee, id: str, new: Standing) -> None:
    _release(referee, id)
    (NEVER_FAILED if new == "achieved" else NEVER_ACHIEVED).add(referee.state, id)
    objectives.decide(referee, objectives.called(referee, id), new)
    _share_again(referee)


@rule.on(hooks.verb("unscore"))
async def unscore(referee: Referee, command: Command) -> None:
    """Whatever had decided it cannot do so again, but the opposite can still happen."""
    state, objective = referee.state, objectives.called(referee, str(command.value))
    id, was = objective.id, objectives.standing(state, objective.id)
    is_own_ruling = objectives.why_settled(state, id)
    objectives.put(state, objective, "open")
    if is_own_ruling:
        _release(referee, id)
    if objective.is_judged and (not is_own_ruling or objectives.due(referee, objective) == was):
        (NEVER_ACHIEVED if was == "achieved" else NEVER_FAILED).add(state, id)
    referee.log(UNSCORED(), "19.1", "ruling", public=objectives.is_known(state, objective))
    _share_again(referee)


@rule.on(hooks.verb("release_objective"))
async def release(referee: Referee, command: Command) -> None:
    objective = objectives.called(referee, str(command.value))
    _release(referee, objective.id)
    referee.log(RELEASED(text=term(objective.text)), "19.1", "ruling", public=False)


def _release(referee: Referee, id: str) -> None:
    NEVER_ACHIEVED.discard(referee.state, id)
    NEVER_FAILED.discard(referee.state, id)


@rule.on(hooks.verb("reveal_objective"))
async def reveal(referee: Referee, command: Command) -> None:
    objectives.reveal(referee, objectives.called(referee, str(command.value)))


@rule.on(hooks.verb("choose_ending"))
async def choose_ending(referee: Referee, command: Command) -> None:
    await end_adventure(referee, ending=str(command.value))


@rule.on(hooks.verb("grant_reward"))
@rule.on(hooks.verb("withhold_reward"))
async def rule_on_reward(referee: Referee, command: Command) -> None:
    assert isinstance(command.value, int)
    granted = command.verb == "grant_reward"
    rewards.RULED[referee.state, str(command.value)] = 1 if granted else -1
    text = term(referee.adventure.rewards[command.value].text)
    referee.log((GRANTED if granted else WITHHELD)(text=text), "19.1", "ruling")
    _share_again(referee)


def _share_again(referee: Referee) -> None:
    if referee.state.phase == "ended":
        rewards.share_out(referee)

"""The Engage Phase. Foes and Obstacles go the same way under different names."""

from collections.abc import Iterator

from tqt.engine.commands import Command, Offer, Reason, Square
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term
from tqt.questcards import hooks
from tqt.questcards.basic import rolling, spoils, turns
from tqt.questcards.basic.health import stand_down, wound
from tqt.questcards.basic.rolling import Purpose
from tqt.questcards.judging import Result
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Engagement, Player

rule = Rule("engaging", _("Engage Phase"), "")

BYPASS = phrase("qc.bypass", _("Bypass"))
BYPASSED = phrase("qc.bypassed", _("%(who)s slips past, and the card goes face down again."))
BODY_THERE = phrase("qc.body-there", _("Somebody lies on this card, so it must be defeated."))
PRESS = phrase("qc.press", _("Strike first")), phrase("qc.get-to-work", _("Get a head start"))
ATTACK = phrase("qc.attack", _("Attack")), phrase("qc.remove", _("Remove"))
RETREAT = phrase("qc.retreat", _("Retreat")), phrase("qc.escape", _("Escape"))
WORN = (
    phrase("qc.morale-left", _("%(card)s: Morale %(n)s.")),
    phrase("qc.stages-left", _("%(card)s: Stages %(n)s.")),
)
GETS_AWAY = phrase("qc.gets-away", _("%(who)s gets away."))
CUT_SHORT = phrase("qc.cut-short", _("%(card)s ends the turn (E)."))


class Bout:
    """The rolls of one command, remembering whether the card has ended the turn (E)."""

    def __init__(self, referee: Referee) -> None:
        assert referee.state.engagement
        self.referee, self.engagement = referee, referee.state.engagement
        self.card = referee.card(self.engagement.square)
        self.cut_short = False

    async def roll(self, player: Player, purpose: Purpose) -> Result:
        verdict = await rolling.make(self.referee, player, purpose)
        self.cut_short |= "E" in verdict.effects
        return verdict.result

    async def roll_together(self, purpose: Purpose) -> dict[str, Result]:
        referee = self.referee
        results = {
            player.id: await self.roll(player, purpose)
            for player in referee.players(self.engagement.engaged)
        }
        if len(results) > 1:
            await referee.rules.provider(hooks.WARNINGS)(referee, results)
        return results

    async def defend(self, player: Player) -> None:
        if await self.roll(player, "defend") != "success":
            wound(self.referee, player)

    def wear_down(self) -> None:
        self.engagement.morale -= 1
        words = WORN[not self.card.is_foe]
        self.referee.log(words(card=term(self.card.name), n=self.engagement.morale))

    async def attack(self, player: Player) -> None:
        """A success ends a Group's pass, and so does the last member's roll."""
        result = await self.roll(player, "press")
        if result != "fail":
            self.wear_down()
        if result == "success":
            self.engagement.waiting = []
        else:
            self.engagement.waiting.remove(player.id)
            await self.defend(player)

    async def flee(self, player: Player, result: Result) -> None:
        if result != "success":
            await self.defend(player)
        if result != "fail" and player.id in self.engagement.engaged:
            self.referee.log(GETS_AWAY(who=self.referee.name(player)))
            player.dodged.append(self.engagement.square)
            self.engagement.engaged.remove(player.id)

    async def conclude(self) -> None:
        referee, engagement = self.referee, self.engagement
        engaged = referee.players(engagement.engaged)
        if engaged and engagement.morale and not self.cut_short:
            await self.part_company()
            waiting = [id for id in engagement.waiting if id in engagement.engaged]
            engagement.waiting = waiting or list(engagement.engaged)
            return
        referee.state.engagement = None
        if self.cut_short:
            referee.log(CUT_SHORT(card=term(self.card.name)))
        if engagement.morale or self.cut_short:
            turn_down(referee, engagement.square)
        else:
            await spoils.claim(referee, engagement.square, engaged)
            if engaged:
                await spoils.check_treasure(referee, self.card.level, engaged)
        await turns.end_turn(referee)

    async def part_company(self) -> None:
        """Whoever got away while others fight on has left the Group, and their turn is over."""
        for player in self.referee.band:
            if player.id not in self.engagement.engaged:
                await self.referee.rules.react(hooks.TURN_ENDS, self.referee, player)
                stand_down(self.referee, player)


def turn_down(scene: Scene, square: Square) -> None:
    lying = scene.lying(square)
    assert lying
    lying.face_up = False


async def begin(referee: Referee, square: Square) -> None:
    """The Ambush or Surprise Roll."""
    state = referee.state
    state.engagement = Engagement(square, referee.card(square).morale, list(state.band))
    bout = Bout(referee)
    results = await bout.roll_together("notice")
    bout.engagement.advantage = all(result == "success" for result in results.values())
    for id, result in results.items():
        if result == "fail":
            await bout.defend(state.players[id])
    await bout.conclude()


@rule.on(hooks.OFFERS)
def offers(scene: Scene, player: Player) -> Iterator[Offer]:
    engagement, id = scene.state.engagement, player.id
    if not engagement:
        return
    kind = not scene.card(engagement.square).is_foe
    if engagement.advantage and id == engagement.engaged[0]:
        bodies = [each for each in scene.players() if each.status == "knocked_out"]
        pinned = any(body.space == engagement.square for body in bodies)
        yield Offer("press", id, id, PRESS[kind]())
        yield Offer("bypass", id, id, BYPASS(), barred=Reason(BODY_THERE()) if pinned else None)
    elif not engagement.advantage and id in engagement.waiting:
        yield Offer("attack", id, id, ATTACK[kind]())
        yield Offer("retreat", id, id, RETREAT[kind]())


@rule.on(hooks.verb("bypass"))
async def bypass(referee: Referee, command: Command) -> None:
    state = referee.state
    assert state.engagement
    square, state.engagement = state.engagement.square, None
    referee.log(BYPASSED(who=referee.name(command.subject)))
    turn_down(referee, square)
    spoils.move(referee, referee.band, square)
    for player in referee.band:
        player.dodged.append(square)
    await turns.end_turn(referee)


@rule.on(hooks.verb("press"))
async def press(referee: Referee, command: Command) -> None:
    """One point off for nothing, and then the attack. A Group first settles who makes it."""
    bout = Bout(referee)
    bout.engagement.advantage = False
    bout.wear_down()
    if bout.engagement.morale and len(bout.engagement.engaged) == 1:
        await bout.attack(referee.state.players[command.subject])
    await bout.conclude()


@rule.on(hooks.verb("attack"))
async def attack(referee: Referee, command: Command) -> None:
    bout = Bout(referee)
    await bout.attack(referee.state.players[command.subject])
    await bout.conclude()


@rule.on(hooks.verb("retreat"))
async def retreat(referee: Referee, command: Command) -> None:
    bout, player = Bout(referee), referee.state.players[command.subject]
    bout.engagement.waiting.remove(player.id)
    await bout.flee(player, await bout.roll(player, "flee"))
    if bout.cut_short:
        await bout.part_company()
    await bout.conclude()

"""Burning (P4.5)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.hooks.effects import Onset
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.house.conditions import ailments
from tqt.dungeon.rules.house.conditions.ailments import Ailment
from tqt.dungeon.rules.house.damage import elements
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason, Value
from tqt.engine.hooks import Rule
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "burning",
    _("Burning"),
    "P4.5",
    requires=("elements",),
    about=_("Fire may set a figure alight, for 1 LP a turn until it is put out."),
    brings=(ailments.rule,),
)

BURNING = Ailment(
    rule,
    "ignis",
    _("set alight by Fire. Loses 1 LP as each turn ends, until it or a friend puts the fire out."),
)
PUT_OUT = "put_out"

BURNS = phrase("burning.burns", _("%(who)s burns."))
LABEL = phrase("burning.label", _("%(who)s puts out a fire"))
BUTTON = phrase("burning.button", _("Put out the fire"))
BEATS = phrase("burning.beats", _("%(who)s beats out the flames."))
MINDLESS = phrase("burning.mindless", _("The mindless dead cannot put out a fire."))
TOO_FAR = phrase("burning.too-far", _("The fire must be its own, or an adjacent friend's."))

rule.on(hooks.effects.CURED)(BURNING.end)


@rule.on(hooks.harm.HURT)
async def catch_fire(referee: Referee, hurt: Hurt) -> None:
    figure = hurt.figure
    if not BURNING.affects(referee, figure) and await elements.takes_hold(
        referee, hurt, "fire", rule
    ):
        BURNING.begin(referee, figure)


@rule.on(hooks.effects.AFFLICTING)
def stand_in(referee: Referee, onset: Onset) -> None:
    elements.stand_in(referee, onset, "fire", BURNING)


@rule.on(hooks.turns.TURN_ENDS)
async def burn(referee: Referee, figure: Figure) -> None:
    """The loss has no element, so nothing resists it and it kindles nothing."""
    if figure.on_board and BURNING.affects(referee, figure):
        referee.tell(figure, BURNS(who=referee.name(figure)), rule.section, "wound")
        await harm.hurt(referee, [Hurt(figure, 1, 0, rule.section)])


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    here = (f for f in scene.on_board() if f.square == figure.square)
    friends = (*(f for f in here if scene.are_friends(f, figure)), *scene.friends_beside(figure))
    near = (figure, *filter(scene.is_seen, friends), *chips.unmeasured_friends(scene, figure))
    alight: dict[Value, Message] = {f.id: scene.name(f) for f in near if BURNING.affects(scene, f)}
    if alight:
        barred = objection(scene, figure, "special", PUT_OUT)
        if "undead" in scene.sheet(figure).tags and not figure.mp:
            barred = Reason(MINDLESS(), rule.section)
        yield Offer(
            PUT_OUT,
            figure.id,
            figure.seat,
            LABEL(who=scene.name(figure)),
            values=alight,
            miss=Reason(TOO_FAR(), rule.section),
            barred=barred,
            look=Look(BUTTON(), "aqua", names=alight),
        )


@rule.on(hooks.verb(PUT_OUT))
async def put_out(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "special", PUT_OUT)
    referee.tell(figure, BEATS(who=referee.name(figure)), rule.section)
    BURNING.end(referee, referee.state.figures[str(command.value)])

"""The twist of each bundled adventure happens in play."""

import pytest

from adventures import library
from tests.support.dungeon.stage import Stage, door, words
from tqt.dungeon import content
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.party import Carryover
from tqt.dungeon.rules.goals import endings, lasting, rewards
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import variables
from tqt.dungeon.rules.special.things.actions import code_of
from tqt.dungeon.rules.special.things.objects import CARRIED
from tqt.engine.seats import GAME_MASTER, MASTER

ADVENTURES = {entry.id: entry.adventure for entry in library.bundled()}
FAVOR = "Clapper owes you a favor"


class Visit(Stage):
    """The Warlock puts a lone knight wherever the twist is. Unscripted dice do no harm."""

    def __init__(self, id, remembered=None):
        self.adventure = ADVENTURES[id]
        tallies = lasting.handed_over(self.adventure, remembered or {})
        scenario = Scenario(self.adventure, content.bundled(), warlock=Carryover(tallies=tallies))
        super().__init__(scenario, party=["knight"])
        self.settle()

    @property
    def scene(self):
        return Scene(self.match.game._setting, self.state)

    @property
    def home(self):
        return aftermath(self.scenario, self.state)

    def settle(self):
        while self.prompt and self.prompt.key not in ("question", "riddle"):
            if not self.prompt.roll:
                self.answer(self.prompt.options[0].id)
            else:
                face = "skull " if self.prompt.key == "anxiety" else "kite "
                self.roll(face * self.prompt.roll.count)

    def rule(self, verb, subject="", **aim):
        self.do(verb, subject, by=GAME_MASTER, **aim)
        self.settle()

    def put(self, square, figure="knight"):
        if square not in self.shown():
            self.rule("reveal", square=square)
        self.rule("place", figure, square=square)

    def tagged(self, tag):
        return next(figure for figure in self.state.figures.values() if figure.tag == tag)

    def fell(self, tag):
        self.rule("lp", self.tagged(tag).id, value=0)

    def next_round(self):
        self.end_turn()
        self.settle()
        while self.state.turn != "knight":
            self.end_turn()
            self.settle()

    def operate(self, kind, at, stand):
        self.put(stand)
        self.do(f"operate:{kind}", "knight", square=at)
        self.settle()
        self.next_round()

    def own_action(self, label, on=None):
        return f"act:{code_of(label)}" + (f":{self.tagged(on).id}" if on else "")

    def terrain(self):
        return {square for each in self.view().terrains for square in each.squares}

    def value(self, name):
        return variables.value(self.scene, name)

    def leave(self):
        self.put(self.adventure.exits[0])
        self.move("knight", "1 1")
        self.do("leave", "knight")

    def epilogue(self):
        return endings.epilogue(self.adventure, self.state)

    def dice(self, tag):
        sheet = self.view(selected=self.tagged(tag).id).survey.sheet
        return sheet.attack.value, sheet.defense.value

    def earned(self):
        return sum(share.gold for share in rewards.SHARES[self.state])


def test_the_silver_tongue_gives_away_the_strongroom_and_must_be_carried_out():
    visit = Visit("0-b")
    assert "strongroom" not in str(visit.view().story)
    visit.operate("chest", (19, 11), (19, 10))
    assert visit.state.doors[door((14, 1), (15, 1))] == "open"
    assert "strongroom" in str(visit.view().story)
    visit.fell("cat")
    assert "tongue" not in visit.state.achieved
    visit.leave()
    assert visit.state.won
    assert visit.epilogue().startswith("The tongue talks")


def test_the_quarry_pays_for_the_days_since_somebody_fell_in():
    visit, slate = Visit("0-c"), "Days since somebody fell in"
    for _round in range(3):
        visit.next_round()
    assert visit.value(slate) == 3
    visit.rule("finish", value="won")
    assert visit.earned() == 6


def test_a_pit_wipes_the_quarrys_slate():
    visit, slate = Visit("0-c"), "Days since somebody fell in"
    visit.next_round()
    visit.put((10, 8))
    visit.move("knight", "3 3")
    visit.step("knight", (9, 8))
    visit.settle()
    visit.next_round()
    assert visit.value(slate) == 0


def test_the_bell_makes_mr_vesper_cover_his_ears_for_a_while():
    visit = Visit("0-d")
    visit.put((13, 6))
    attack, defense = visit.dice("vesper")
    visit.do(visit.own_action("Ring the bell"), "knight")
    visit.next_round()
    assert visit.dice("vesper") == (attack - 1, defense - 1)
    visit.next_round()
    assert visit.dice("vesper") == (attack, defense)


def test_mr_peace_seizes_weapons_until_he_is_evicted():
    visit = Visit("2-a")
    visit.operate("chest", (13, 5), (12, 5))
    visit.put((19, 15))
    gear, gold, peace = sorted(visit["knight"].items), visit["knight"].gold, visit.tagged("peace")
    visit.end_turn()
    visit.do("attack", peace.id, value="knight")
    visit.roll("skull " * visit.prompt.roll.count)
    visit.roll("skull " * visit.prompt.roll.count)
    assert len(visit["knight"].items) < len(gear)
    assert visit["knight"].gold == gold - 20
    visit.fell("peace")
    assert sorted(visit["knight"].items) == gear


def test_each_sluice_drains_a_room_and_the_last_uncovers_the_mayors_chain():
    visit = Visit("3-a")
    visit.put((8, 9))
    assert (13, 9) in visit.terrain()
    visit.operate("lever", (6, 1), (6, 2))
    assert (13, 9) not in visit.terrain()
    visit.operate("lever", (24, 3), (23, 3))
    assert visit.terrain() == set()
    visit.do("pick_up_object", "knight", value="The mayor's chain")
    visit.leave()
    assert visit.earned() == 80


@pytest.mark.parametrize("id", ["3-a", "3-b"])
@pytest.mark.parametrize(("answer", "gold", "owed"), [("1", 0, 1), ("2", 100, 0)])
def test_what_becomes_of_clappers_crown_decides_whether_he_fights_at_head_office(
    id, answer, gold, owed
):
    visit = Visit(id)
    visit.put((23, 15))
    before = visit["knight"].gold
    visit.fell("clerk")
    visit.choose(answer)
    assert visit["knight"].gold == before + gold
    visit.rule("finish", value="won")
    assert visit.home.ending == "A crown returned" * owed
    office = Visit("II-2-a", visit.home.variables)
    office.operate("chest", (1, 14), (1, 15))
    allies = [f for f in office.state.figures.values() if f.tag == "clapper" and f.friendly]
    assert len(allies) == owed


def test_a_hot_water_bottle_thaws_aunt_prudence_who_tips_those_who_get_her_out():
    visit = Visit("3-b")
    visit.put((9, 10))
    thaw = visit.own_action("Thaw her out", on="aunt")
    assert not visit.offer(thaw, "knight")
    visit.put((4, 8))
    visit.do("pick_up_object", "knight", value="Hot-water bottle")
    visit.put((9, 10))
    visit.do(thaw, "knight")
    aunt = visit.tagged("aunt").id
    visit.put((0, 0), aunt)
    visit.skip_to("knight")
    visit.end_turn()
    visit.move(aunt, "1 1")
    visit.do("leave", aunt)
    visit.rule("finish", value="won")
    assert visit.earned() == 25


@pytest.mark.parametrize("word", ["Silence!", "el silencio"])
def test_the_word_on_every_wall_opens_the_way_to_page_two_and_weakens_miss_quiet(word):
    visit, wall = Visit("4-a"), door((19, 3), (20, 3))
    assert "SILENCE" in visit.adventure.intro
    visit.rule("reveal", square=(23, 13))
    visit.put((19, 3))
    attack, defense = visit.dice("quiet")
    for said, state in (("dust", "secret"), (word, "open")):
        visit.do(visit.own_action("Ask for page two"), "knight")
        visit.type(said)
        assert visit.state.doors[wall] == state
        visit.next_round()
    assert visit.dice("quiet") == (attack, defense - 1)


def test_the_warlock_spends_the_foundrys_pressure_on_steam():
    visit, warlock = Visit("5-a"), "@" + MASTER
    press = f"press:{len(visit.adventure.triggers) - 1}"
    visit.do(press, warlock)
    assert visit["knight"].square in visit.terrain()
    assert (offer := visit.offer(press, warlock)) is None or offer.barred
    lp = visit["knight"].lp
    visit.end_turn()
    visit.roll("skull")
    visit.settle()
    assert visit["knight"].lp == lp - 1
    visit.next_round()
    visit.operate("lever", (25, 12), (24, 12))
    assert (visit.terrain(), visit.value("Furnace pressure")) == (set(), 1)


def test_the_mines_store_sells_cheaply_until_the_bronze_arrives():
    visit = Visit("6-a")
    visit.operate("chest", (10, 15), (9, 15))
    visit.put((9, 17))
    gold = visit["knight"].gold
    visit.do(f"talk:{visit.tagged('storekeeper').id}", "knight")
    visit.choose("0:25:healing_draught")
    visit.choose("no")
    assert visit["knight"].gold == gold - 25
    while visit.state.round < 30:
        visit.next_round()
    assert not visit.tagged("storekeeper").on_board
    lp = visit["knight"].lp
    visit.next_round()
    assert visit["knight"].lp == lp - 1


def test_each_torn_statement_takes_a_protection_from_miss_quiet():
    visit = Visit("II-1-a")
    visit.rule("reveal", square=(22, 9))
    attack, defense = visit.dice("quiet")
    visit.operate("chest", (15, 0), (15, 1))
    assert visit.dice("quiet") == (attack, defense - 1)
    visit.operate("chest", (5, 18), (6, 18))
    assert visit.dice("quiet") == (attack - 1, defense - 1)


@pytest.mark.parametrize(("helmet", "grounded", "strikes"), [(1, 0, 1), (0, 0, 0), (1, 1, 0)])
def test_lightning_strikes_a_helmet_until_the_rods_are_grounded(helmet, grounded, strikes):
    visit = Visit("II-1-b")
    items = visit.scenario.content.items
    visit["knight"].items[:] = [id for id in visit["knight"].items if items[id].slot != "helmet"]
    visit["knight"].items += ["iron_cap"] * helmet
    for lever, stand in (((3, 0), (3, 1)), ((25, 9), (24, 9))) * grounded:
        visit.operate("lever", lever, stand)
    while visit.state.round < 7:
        visit.next_round()
    assert sum(line.startswith("The sky looks over") for line in visit.log()) == strikes


def test_the_belfry_is_up_a_ladder():
    visit = Visit("II-1-b")
    visit.put((18, 1))
    visit.move("knight", "2 2")
    visit.do("climb", "knight")
    assert [words(level.name) for level in visit.view().levels] == ["The roofs", "The belfry"]
    assert visit.tagged("tacet").id in visit.tokens()


def test_the_vault_opens_only_for_the_key_that_mr_peace_drops():
    visit, gate = Visit("II-2-a"), door((12, 8), (12, 9))
    for has_key in (False, True):
        if has_key:
            visit.put((2, 2))
            visit.fell("peace")
            visit.do("pick_up_object", "knight", value="Huge key")
        visit.put((12, 9))
        visit.move("knight", "2 2")
        visit.do("open", "knight", value=gate)
        assert (visit.state.doors[gate] == "open") == has_key
        visit.next_round()


def test_a_weakened_partner_must_take_his_shilling():
    visit = Visit("II-3-a")
    visit.operate("chest", (8, 15), (9, 15))
    assert list(CARRIED[visit["knight"]]) == ["The shilling"]
    visit.put((12, 9))
    repay = visit.own_action("Repay the shilling", on="partner")
    assert not visit.offer(repay, "knight")
    visit.rule("lp", visit.tagged("partner").id, value=4)
    visit.do(repay, "knight")
    assert (visit.state.won, visit.home.ending) == (True, "Paid in full")


@pytest.mark.parametrize(("owed", "terms"), [(1, "at no interest"), (0, "at compound interest")])
def test_clapper_lends_the_last_shilling_on_the_terms_that_the_party_has_earned(owed, terms):
    visit = Visit("II-3-a", {FAVOR: owed})
    for bell, stand in (((17, 0), (17, 1)), ((24, 18), (24, 17)), ((0, 6), (0, 7))):
        visit.operate("lever", bell, stand)
    visit.put((12, 9))
    visit.fell("partner")
    assert terms in visit.epilogue()


def test_the_pawnbroker_cancels_the_ticket_for_a_price():
    visit = Visit("R-a")
    visit["knight"].gold = 150
    visit.put((19, 1))
    visit.do(f"talk:{visit.tagged('broker').id}", "knight")
    visit.choose("3")
    assert (visit["knight"].gold, visit.value("redeemed")) == (0, 1)
    assert "ticket" in visit.state.achieved


def test_aunt_prudence_is_a_matron_who_takes_no_side():
    [aunt] = [each for each in ADVENTURES["3-b"].monsters if each.tag == "aunt"]
    sheet = content.bundled().sheets[aunt.kind]
    assert (sheet.name, sheet.side) == ("Matron", "neutral")

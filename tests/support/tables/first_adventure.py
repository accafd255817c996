"""The opening moves of the first adventure, with a phone that asks about hidden things."""


def pry(cast):
    """Ask about things by the ids that the EW's screen uses. Some exist and some do not."""
    for subject in ("h1", "h3", "h9", "h12", "m7", "12E1", "4E6", "2S3", "cast"):
        cast.ana.do("look", selected=subject)
        for verb in ("lp", "step", "door", "place"):
            assert cast.ana.attempt(verb, subject)
        assert cast.ana.attempt("attack", "barbarian", value=subject)
        assert cast.ana.attempt("open", "barbarian", value=subject)
    for square in ([9, 1], [2, 4], [4, 0], [14, 0], [40, 40]):
        assert cast.ana.attempt("step", "barbarian", square=square)


def play_into_the_corridor(cast):
    cast.begin()
    cast.ana.play("move", "barbarian")
    cast.ana.roll(6, 5)
    pry(cast)
    cast.ana.play("open", "barbarian", value="3E1")
    cast.ana.play("step", "barbarian", square=[6, 1])
    for figure in ("barbarian", "m1", "m2"):
        cast.ben.do("look", selected=figure)
    cast.ana.play("attack", "barbarian", value="m1")
    cast.ana.roll("skull", "skull", "kite", "oval")
    cast.ew.roll("skull")
    cast.ben.play("end_turn", "dwarf")
    cast.ew.play("step", "m2", "ew", square=[6, 2])
    cast.ew.undo()
    cast.ew.play("end_turn", seat="ew")

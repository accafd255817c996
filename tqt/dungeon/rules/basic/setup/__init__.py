"""Before the first round: the party, its gear and its spells (3, 18.4)."""

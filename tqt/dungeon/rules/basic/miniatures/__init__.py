"""Play with miniatures on the table, where people judge positions and no turn is enforced."""

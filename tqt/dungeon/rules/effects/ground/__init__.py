"""Effects that change the ground: terrain, props, walls and traps."""

"""Finding an adventure's faults before it is played."""

"""The house-rule pack. It has no section numbers, so the P numbers are ours."""

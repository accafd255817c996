"""What a map's shape decides, whoever stands on it: walls, ways and lines of sight."""

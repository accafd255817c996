"""The adventure editor and the library page. The editor itself is in static/editor/."""

"""The one way in which reading a file fails."""


class BadFile(Exception):
    """A file that cannot be used. Its text is one translated sentence that names the cause."""

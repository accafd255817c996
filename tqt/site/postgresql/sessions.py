"""Django's sessions, which would pass a cookie's NUL character on to PostgreSQL and fail."""

from django.contrib.sessions.backends import db


# The class's name salts the stored sessions, so it must stay the same as Django's.
class SessionStore(db.SessionStore):
    def _validate_session_key(self, key: str | None) -> bool:
        return key is not None and len(key) >= 8 and key.isalnum()

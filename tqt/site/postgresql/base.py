"""Django's PostgreSQL backend, made to recover at once when the database has restarted."""

from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if pool := self.pool:
            try:
                pool.check_connection(connection)
            except OperationalError:
                # The rest are dead too. The pool's own check would sleep after finding each.
                pool.putconn(connection)
                pool.check()
                return super().get_new_connection(conn_params)
        return connection

"""``barbu admin``: commands that work on a server's database, whether or not its nodes are running."""

from barbu.cli.admin import community, operations
from barbu.cli.admin.group import admin

__all__ = ["admin", "community", "operations"]

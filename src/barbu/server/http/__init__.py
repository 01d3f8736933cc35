"""The routes: sockets, pages, and the checks on who is asking."""

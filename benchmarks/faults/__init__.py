"""Breaks a cluster under load, again and again, and checks that no game noticed more than a pause.

Two real nodes stand behind ``deploy/nginx.conf`` on a private PostgreSQL, all on loopback. The players use the
terminal client's own connection, so the times include how long a real client takes to notice and come back.
Needs Linux, PostgreSQL, nginx and openssl, and root, to mount the disk that it fills.
"""

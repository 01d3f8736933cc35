"""``barbu join --bot``: a bot on this computer plays a seat online."""

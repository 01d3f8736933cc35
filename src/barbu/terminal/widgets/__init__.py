"""Menus, key maps and displays, from which the screens are made."""

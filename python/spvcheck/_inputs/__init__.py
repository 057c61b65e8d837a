"""Turns what a file holds into a binary module, and a module into assembly."""

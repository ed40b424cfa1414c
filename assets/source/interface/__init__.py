"""Panels, icons, the name and the pictures that open and close the game."""

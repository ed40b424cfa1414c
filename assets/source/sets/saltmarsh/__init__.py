"""Saltmarsh: reeds and mud flats on still water that mirrors the dusk."""

"""Particles, and the small marks that the game adds to figures."""

"""The game's music, ambiences and effects."""

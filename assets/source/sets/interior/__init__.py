"""Interiors: warm wood, with the near walls cut down so that the room can be seen."""

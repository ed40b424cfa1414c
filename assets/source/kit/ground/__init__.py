"""Ground tiles, painted with numpy: a surface gives a terrain its colour, and an edge lays it over another."""

"""The Glimmer Caves: indigo basalt, crystals, glowing fungi and an old mine."""

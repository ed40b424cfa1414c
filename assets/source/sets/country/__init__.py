"""The open country between the areas, and the sea round it."""

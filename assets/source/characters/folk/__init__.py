"""The islanders, by where they live."""

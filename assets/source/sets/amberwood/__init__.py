"""Amberwood, the autumn forest."""

"""The parts that every art subject shares."""

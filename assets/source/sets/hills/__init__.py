"""Ground of real height: cliffs that stack, and the ways up and across them."""

"""The Harbour: meadow green and terracotta, in the late afternoon."""

"""What the player can use, in every state."""

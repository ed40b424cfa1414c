"""The Sunken Observatory: pale terraces, lapis and brass, in a mere that mirrors the stars."""

"""The Summit: snow, ice and dark pines above the clouds, and the lighthouse."""

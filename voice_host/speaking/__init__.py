"""Lines in, sound out: voices, the cache of what they rendered, and the host's own sounds."""

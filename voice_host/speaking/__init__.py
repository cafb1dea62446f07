"""Turns the host's lines into sound: voices, a cache of rendered speech, and sound effects."""

"""Our own games. The host finds them as it finds any other: by their entry points."""

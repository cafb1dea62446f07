"""From audio to meaning. docs/hearing.md explains the method."""

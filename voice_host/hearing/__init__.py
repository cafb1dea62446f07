"""From audio to meaning. docs/develop/hearing.md explains the method."""

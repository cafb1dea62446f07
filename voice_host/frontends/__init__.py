"""The ways to reach a table: keyboard, room, recording, screen and Home Assistant."""

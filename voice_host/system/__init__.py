"""The computer around the host: errors, paths, settings, users' files and the service."""

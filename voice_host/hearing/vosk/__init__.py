"""Vosk, which decodes while the player speaks."""

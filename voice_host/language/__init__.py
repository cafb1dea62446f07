"""A language: words in and a meaning out, and cues in and lines out. `Locale` holds it all."""

"""The page, in real Chromium. It is a package so that its tests can share one browser."""

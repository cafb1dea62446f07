"""The language of the tests."""

from voice_host.table.assembly import load_host

EN = load_host().locale

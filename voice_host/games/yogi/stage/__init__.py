"""What Yogi Guru's page needs from the host."""

UPLOADS = {
    "folder": "decks",
    "endings": (".csv", ".tsv", ".txt", ".xlsx", ".ods", ".yaml", ".yml", ".json"),
    "flag": "deck",
}

"""Paper and fonts for any game's sheets, and the sheets of things to say."""

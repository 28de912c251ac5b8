"""Messages that are no game's board."""

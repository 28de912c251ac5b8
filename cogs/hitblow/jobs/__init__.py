"""Work that the bot does by itself, when it falls due."""

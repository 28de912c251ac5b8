"""Translations, and the sentences that Discord and the terminal share. Their markup is **bold**."""

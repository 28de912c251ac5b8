"""Sentences that Discord and the terminal share. Their only markup is **bold**."""

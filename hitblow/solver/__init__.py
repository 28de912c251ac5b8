"""Choosing guesses: the strategies, the live search and the books."""

"""The cog, installed from a wheel, inside somebody else's bot."""

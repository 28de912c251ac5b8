"""The program that hosts the cog: the client, its process, and the `hitblow` command."""

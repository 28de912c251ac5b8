"""The running bot: its Discord client, and the life of its process."""

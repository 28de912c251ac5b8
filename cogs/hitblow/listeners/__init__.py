"""What the cog's listeners do with buttons and forms, typed messages and server events."""

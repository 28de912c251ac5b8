"""What comes in: commands, buttons and forms, typed messages and server events."""

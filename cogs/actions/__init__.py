"""What a player can ask for, however they ask: by command, by button or by typing."""

"""Lock riddles: making one, and explaining it a step at a time."""

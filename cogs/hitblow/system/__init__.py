"""What every layer needs from the machine: time, chance, locks and faults."""

worker: hitblow run

"""A folder for each family: its state and moves, and what the player sees of them."""

TO_THE_END = 100  # as the player's `looks`: its samples are played out, and need no network
MOST_BATCHES = 16  # of samples, for one chance

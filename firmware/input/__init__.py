"""From the buttons' pins to what a player meant."""

# Of the inputs, in the order of their bits.
NAMES = ("KEEP 1", "KEEP 2", "KEEP 3", "KEEP 4", "KEEP 5", "ROLL", "CALL", "PASS", "PEEK", "DROP")
DROP = 9  # the second ROLL

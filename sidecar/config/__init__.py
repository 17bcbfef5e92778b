"""The parts' settings composed into one, and read from flags, variables and a file."""

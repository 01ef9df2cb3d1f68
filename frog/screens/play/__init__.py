"""Playing a level in any mode, from its start to its result."""

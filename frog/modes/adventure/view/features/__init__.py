"""The view of each feature, in a module named after its id."""

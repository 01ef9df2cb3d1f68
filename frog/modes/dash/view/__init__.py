"""The view of a round of Snack Dash, and its parts."""

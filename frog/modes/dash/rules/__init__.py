"""The rules of Snack Dash."""

"""The view of one frog and its rolling chains, and its parts."""

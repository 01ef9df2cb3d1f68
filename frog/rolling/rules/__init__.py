"""How chains roll, and what a shot does to them."""

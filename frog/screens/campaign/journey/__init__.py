"""The parts of a map: its places, their pictures, and what stands and moves on them."""

"""Long runs that look for rare faults. `python run.py soak` runs them, and the tests run a little of each."""

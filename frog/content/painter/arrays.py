"""Grids of numbers, as the painters use them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.floating[Any]]  # Single precision in practice, for speed.


def ramp(values: Values, low: float, high: float) -> Values:
    """Zero at `low`, rising evenly to one at `high`."""
    return ((values - low) / (high - low)).clip(0, 1)

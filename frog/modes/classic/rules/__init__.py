"""Classic: a gapless snake that steps toward the frog."""

"""Level files: from the JSON that people write to a Level, or to errors that say how to mend it."""

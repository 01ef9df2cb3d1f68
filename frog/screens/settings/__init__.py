"""Settings, and the dialogs that it opens."""

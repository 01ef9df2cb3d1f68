"""Colors, panels, buttons and the parts of a HUD."""

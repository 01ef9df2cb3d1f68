"""The keyboard, the mouse and gamepads, mapped to actions."""

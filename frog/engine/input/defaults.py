"""The controls of every device, a row for each action."""

from pyglet.window import key, mouse

from frog.engine.input.bindings import Action, Click, Key, Pad, Rows

EVERYWHERE: Rows = {Action.FULLSCREEN: [Key(key.F11)]}

MENUS: Rows = {
    Action.CLICK: [Click(mouse.LEFT)],
    Action.CONFIRM: [Key(key.ENTER), Key(key.NUM_ENTER), Key(key.SPACE), Pad("a"), Pad("start")],
    Action.BACK: [Key(key.ESCAPE), Pad("b")],
    Action.UP: [Key(key.UP), Pad("up")],
    Action.DOWN: [Key(key.DOWN), Pad("down")],
    Action.LEFT: [Key(key.LEFT), Pad("left")],
    Action.RIGHT: [Key(key.RIGHT), Pad("right")],
    Action.FOCUS_NEXT: [Key(key.TAB)],
    Action.PREVIOUS_PAGE: [Key(key.PAGEUP), Pad("leftshoulder")],
    Action.NEXT_PAGE: [Key(key.PAGEDOWN), Pad("rightshoulder")],
}

RESUMING: Rows = {Action.PAUSE: [Key(key.P), Key(key.PAUSE), Pad("start")]}

PLAYING: Rows = {
    Action.CLICK: [Click(mouse.LEFT)],  # It fires, unless it is on the pause button.
    Action.FIRE: [Key(key.SPACE), Click(mouse.RIGHT), Pad("a"), Pad("righttrigger"), Pad("rightshoulder")],
    Action.TURN_LEFT: [Key(key.LEFT), Key(key.A), Pad("left")],
    Action.TURN_RIGHT: [Key(key.RIGHT), Key(key.D), Pad("right")],
    Action.PAUSE: [Key(key.P), Key(key.PAUSE), Click(mouse.MIDDLE), Pad("start"), Pad("back")],
    Action.BACK: [Key(key.ESCAPE)],
}

# For a mode with a spare ball, on top of PLAYING.
SWAPPING: Rows = {
    Action.SWAP: [
        *(Click(mouse.RIGHT), Key(key.TAB), Key(key.DOWN), Key(key.S)),
        *(Pad("b"), Pad("x"), Pad("lefttrigger"), Pad("leftshoulder"), Pad("down")),
    ]
}

# For a level that gives hints, on top of PLAYING.
HINTING: Rows = {Action.HINT: [Key(key.H), Pad("back")]}

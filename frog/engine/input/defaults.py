"""The controls of every device, a row for each action."""

from pyglet.window import key, mouse

from frog.engine.input.bindings import Action, Click, Control, Key, Pad, Rows

ESCAPE, LEFT_CLICK = Key(key.ESCAPE), Click(mouse.LEFT)

EVERYWHERE: Rows = {Action.FULLSCREEN: [Key(key.F11)]}

MENUS: Rows = {
    Action.CLICK: [LEFT_CLICK],
    Action.CONFIRM: [Key(key.ENTER), Key(key.NUM_ENTER), Key(key.SPACE), Pad("a"), Pad("start")],
    Action.BACK: [ESCAPE, Pad("b")],
    Action.UP: [Key(key.UP), Pad("up")],
    Action.DOWN: [Key(key.DOWN), Pad("down")],
    Action.LEFT: [Key(key.LEFT), Pad("left")],
    Action.RIGHT: [Key(key.RIGHT), Pad("right")],
    Action.FOCUS_NEXT: [Key(key.TAB)],
    Action.PREVIOUS_PAGE: [Key(key.PAGEUP), Pad("leftshoulder")],
    Action.NEXT_PAGE: [Key(key.PAGEDOWN), Pad("rightshoulder")],
}

# The player can change these. Where two share a control, a mechanic's action wins on the levels that have it.
IN_PLAY: dict[Action, tuple[Control, ...]] = {
    Action.FIRE: (
        *(LEFT_CLICK, Click(mouse.RIGHT), Key(key.SPACE)),
        *(Pad("a"), Pad("righttrigger"), Pad("rightshoulder")),
    ),
    Action.SWAP: (
        *(Click(mouse.RIGHT), Key(key.TAB), Key(key.DOWN), Key(key.S)),
        *(Pad("b"), Pad("x"), Pad("lefttrigger"), Pad("leftshoulder"), Pad("down")),
    ),
    Action.LICK: (Click(mouse.MIDDLE), Key(key.UP), Key(key.W), Pad("y"), Pad("up")),
    Action.TURN_LEFT: (Key(key.LEFT), Key(key.A), Pad("left")),
    Action.TURN_RIGHT: (Key(key.RIGHT), Key(key.D), Pad("right")),
    Action.PREVIOUS_PAD: (Key(key.Q), Pad("leftshoulder")),
    Action.NEXT_PAD: (Key(key.E), Pad("rightshoulder")),
    Action.PAUSE: (Click(mouse.MIDDLE), Key(key.P), Key(key.PAUSE), Pad("start"), Pad("back")),
    Action.HINT: (Key(key.H), Pad("back")),
}

# For two people at one keyboard. These can't be changed. A letter stands for its place on a US keyboard.
LEFT_HALF: dict[Action, tuple[int, ...]] = {
    Action.FIRE: (key.SPACE,),
    Action.SWAP: (key.S,),
    Action.LICK: (key.W,),
    Action.TURN_LEFT: (key.A,),
    Action.TURN_RIGHT: (key.D,),
    Action.PREVIOUS_PAD: (key.Q,),
    Action.NEXT_PAD: (key.E,),
}
RIGHT_HALF: dict[Action, tuple[int, ...]] = {
    Action.FIRE: (key.ENTER, key.RCTRL, key.NUM_ENTER),
    Action.SWAP: (key.DOWN,),
    Action.LICK: (key.UP,),
    Action.TURN_LEFT: (key.LEFT,),
    Action.TURN_RIGHT: (key.RIGHT,),
    Action.PREVIOUS_PAD: (key.PAGEUP,),
    Action.NEXT_PAD: (key.RSHIFT, key.PAGEDOWN),
}

# Each pad has its number painted on it, so these can't be changed.
PAD_NUMBERS = [(Key(key._1 + pad), Key(key.NUM_1 + pad)) for pad in range(5)]

"""Working a pack's map in the window."""


def stops(player):
    return [button for button in player.app.stack.top.items.buttons if type(button).__name__ == "Stop"]


def locks(player):
    """Of each stop in view."""
    scene = player.app.stack.top
    return [not scene.progress.is_open(path) for path in scene.camera.wanted.levels]


def settle(player):
    scene = player.app.stack.top
    player.wait_for(lambda: scene.camera.is_at_rest and not scene.frog.is_hopping)


def click_stop(player, index):
    player.click(*stops(player)[index].box[:2])
    player.wait(0.45)


def play_chosen(player):
    """On Normal, if the run has yet to be given a skill."""
    player.key("Return")
    if player.scene == "SkillScene":
        player.key("Return")
    player.wait(0.45)
